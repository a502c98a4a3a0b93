package gateway

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/feed"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// Close codes of our own. After either, a client reconnects and resumes.
const (
	closeTokenExpired websocket.StatusCode = 4001
	closeTooSlow      websocket.StatusCode = 4008
)

// socket is one client's WebSocket.
type socket struct {
	gateway *gateway
	claims  *auth.Claims
	outbox  *outbox
	lanes   lanes

	mutex         sync.Mutex
	subscriptions map[feed.Key]*subscription
}

func (g *gateway) serveSocket(w http.ResponseWriter, r *http.Request) {
	claims, err := g.key.Authenticate(r.Header.Get("Authorization"))
	linked := g.link.current()
	if err == nil && linked.Err() != nil {
		err = refusal.New(messages.CodeUnavailable, "", "this gateway has lost NATS; try another")
	}
	if err != nil {
		writeError(w, r, err)
		return
	}
	g.sockets.Add(1)
	defer g.sockets.Done()
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return // Accept has answered
	}
	defer func() { _ = conn.CloseNow() }()
	g.metrics.sockets.Inc()
	defer g.metrics.sockets.Dec()
	conn.SetReadLimit(2 * wire.MaxRequestBytes)
	s := &socket{gateway: g, claims: claims, outbox: &outbox{conn: conn}, subscriptions: map[feed.Key]*subscription{}}
	defer time.AfterFunc(time.Until(claims.ExpiresAt.Time), func() { s.outbox.close(closeTokenExpired, "the token has expired") }).Stop()
	defer context.AfterFunc(g.stopping, func() { s.outbox.close(websocket.StatusGoingAway, "the gateway is stopping") })()
	defer context.AfterFunc(linked, func() { s.outbox.close(websocket.StatusTryAgainLater, "the gateway has lost NATS") })()

	ctx, cancel := context.WithCancel(context.WithoutCancel(r.Context()))
	for {
		kind, data, err := conn.Read(context.WithoutCancel(ctx))
		if err != nil {
			break
		}
		s.receive(ctx, formatOf(kind), data)
	}
	cancel()
	s.lanes.wait()
	for _, sub := range s.subscriptions {
		sub.end()
	}
}

func formatOf(kind websocket.MessageType) wire.Format {
	if kind == websocket.MessageBinary {
		return wire.Protobuf
	}
	return wire.JSON
}

// reply sends the one answer to a frame.
type reply func(body proto.Message, err error)

func (s *socket) replyTo(id *uint32, format wire.Format) reply {
	return func(body proto.Message, err error) {
		if err != nil {
			body = refusal.From(err)
		}
		frame, err := format.Marshal(api.WithBody(&messages.ServerFrame{Id: id}, body))
		if err != nil {
			s.gateway.log.Error("reply not encoded", "error", err)
			s.outbox.close(websocket.StatusInternalError, "a reply could not be encoded")
			return
		}
		s.outbox.Send(format, frame)
	}
}

func (s *socket) receive(ctx context.Context, format wire.Format, data []byte) {
	frame := &messages.ClientFrame{}
	if err := format.ReadRequest(data, frame); err != nil {
		s.replyTo(salvageID(format, data), format)(nil, withinBody(err))
		return
	}
	answer, body := s.replyTo(new(frame.GetId()), format), api.Body(frame)
	if body == nil {
		answer(nil, refusal.New(messages.CodeMissingField, "", `a frame needs a call such as "get_combat", or "subscribe"`))
		return
	}
	envelope := api.EnvelopeOf(body)
	if !s.lanes.run(envelope.Handle+" "+envelope.SessionID, func() { s.serve(ctx, body, format, answer) }) {
		answer(nil, refusal.New(messages.CodeOverloaded, "", "this socket has %d frames unanswered; resend shortly", maxInFlight))
	}
}

func (s *socket) serve(ctx context.Context, body proto.Message, format wire.Format, answer reply) {
	switch body := body.(type) {
	case *messages.Subscribe:
		s.subscribe(ctx, body, format, answer)
	case *messages.Unsubscribe:
		answer(&messages.Unsubscribed{}, s.unsubscribe(body))
	default:
		answer(s.gateway.call(ctx, s.claims, body))
	}
}

// salvageID reads what it can of a refused frame, so that its sender can match
// the refusal to it.
func salvageID(format wire.Format, data []byte) *uint32 {
	if format == wire.JSON {
		var frame struct {
			ID json.RawMessage `json:"id"`
		}
		var id wrapperspb.UInt32Value
		if json.Unmarshal(data, &frame) != nil || format.Unmarshal(frame.ID, &id) != nil {
			return nil
		}
		return &id.Value
	}
	// A UInt32Value is field 1 alone, as the id is, and skips the rest unread.
	var frame wrapperspb.UInt32Value
	if proto.Unmarshal(data, &frame) != nil {
		return nil
	}
	return &frame.Value
}

// withinBody names a field from the call's request down, as other transports do.
func withinBody(err error) error {
	refused := refusal.From(err)
	if call, field, found := strings.Cut(refused.GetField(), "."); found && !strings.HasPrefix(call, `"`) {
		return refusal.Rename(refused, field)
	}
	return err
}
