package gateway

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"runtime/debug"
	"strconv"
	"strings"
	"sync"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/wrapperspb"

	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/feed"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

const (
	// maxPingBytes is the longest frame that is read, in case it is a ping, when its token is over its rate.
	maxPingBytes = 128
	// A socket is closed if it goes on sending over its token's rate, by more than these.
	floodRate, floodBurst = 100, 5000
)

// socket is one client's WebSocket.
type socket struct {
	gateway *gateway
	pass    *pass
	// claims say who the client is, which no refresh changes. The pass has the token in force.
	claims    *auth.Claims
	outbox    *outbox
	lanes     lanes
	heartbeat heartbeat
	// excess counts the frames over the token's rate. It is nil before the first.
	excess *rate.Limiter

	mutex         sync.Mutex
	subscriptions map[feed.Key]*subscription
}

func (g *gateway) serveSocket(w http.ResponseWriter, r *http.Request) {
	s := &socket{gateway: g, subscriptions: map[feed.Key]*subscription{}}
	g.sockets.Add(1)
	defer g.sockets.Done()
	transport := r.Context().Value(transportKey{}).(net.Conn)
	defer context.AfterFunc(g.halted, func() { _ = transport.Close() })()
	if s.pass = s.open(w, r, transport); s.pass != nil {
		// Returning frees the request, and the stack that checking its token has grown.
		g.sockets.Go(s.read)
	}
}

// read serves a socket that has been admitted, until it closes.
func (s *socket) read() {
	g := s.gateway
	defer context.AfterFunc(g.halted, s.outbox.drop)()
	defer func() { _ = s.outbox.conn.CloseNow() }()
	defer s.pass.release()
	s.claims = s.pass.claims()
	defer g.attend(s.claims)()
	s.outbox.conn.SetReadLimit(2 * wire.MaxRequestBytes)
	defer context.AfterFunc(s.pass.ctx, s.dismiss)()
	s.heartbeat.start(s.outbox.conn, g.edge.PingAfter, func() { s.pass.cut(cutDead) })
	defer s.heartbeat.stop()

	ctx, cancel := context.WithCancel(g.overdue)
	for {
		kind, data, err := s.outbox.conn.Read(context.Background())
		if err != nil {
			break
		}
		s.heartbeat.hear()
		s.receive(ctx, formatOf(kind), data)
	}
	cancel()
	s.lanes.close()
	for _, sub := range s.subscriptions {
		sub.end()
	}
}

// dismiss closes a socket whose pass has been cut off.
func (s *socket) dismiss() {
	switch cause, _ := errors.AsType[*cutoff](context.Cause(s.pass.ctx)); cause {
	case nil, cutDead:
		s.outbox.drop()
	case cutDraining:
		s.lanes.close()
		s.outbox.finish(cause.code, cause.why)
	default:
		s.outbox.close(cause.code, cause.why)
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

// survive is deferred, so that a panic over one frame costs its socket and not the process.
func (s *socket) survive() {
	if cause := recover(); cause != nil {
		s.gateway.log.Error("panic over a frame", "cause", cause, "stack", string(debug.Stack()))
		s.outbox.close(websocket.StatusInternalError, "the gateway failed")
	}
}

func (s *socket) receive(ctx context.Context, format wire.Format, data []byte) {
	defer s.survive()
	overRate := s.spend()
	if overRate != nil && len(data) > maxPingBytes {
		s.replyTo(salvageID(format, data), format)(nil, overRate)
		return
	}
	frame := &messages.ClientFrame{}
	if err := format.ReadRequest(data, frame); err != nil {
		s.replyTo(salvageID(format, data), format)(nil, withinBody(err))
		return
	}
	answer, body := s.replyTo(new(frame.GetId()), format), api.Body(frame)
	switch {
	case frame.GetPing() != nil:
		answer(&messages.Pong{}, nil)
	case overRate != nil:
		answer(nil, overRate)
	case body == nil:
		answer(nil, refusal.New(messages.CodeMissingField, "", `a frame needs a call such as "get_combat", or "subscribe"`))
	case frame.GetOmitEvents() && !api.Of(body).Plays():
		answer(nil, refusal.Invalid("omit_events", "goes with a command on a combat"))
	case frame.GetAuthenticate() != nil:
		// It goes ahead of the lanes, where it could wait until the old token had expired.
		err := s.pass.refresh(frame.GetAuthenticate().GetToken())
		answer(authenticated(s.pass), ofToken(err))
	default:
		envelope := api.EnvelopeOf(body)
		lane := envelope.Handle + " " + envelope.SessionID
		if frame.GetReadFeed() != nil { // it may be waiting for an acknowledgement that is behind it
			lane = strconv.FormatUint(uint64(frame.GetId()), 10)
		}
		err := s.lanes.run(lane, func() { s.serve(ctx, frame, format, answer) })
		if errors.Is(err, errLanesFull) {
			err = s.gateway.metrics.refused("unanswered_frames", err)
		}
		if err != nil {
			answer(nil, err)
		}
	}
}

// spend counts a frame against its token's rate, and cuts off a client that takes no notice.
func (s *socket) spend() error {
	err := s.gateway.spend(s.pass.claims())
	if err == nil {
		return nil
	}
	if s.excess == nil {
		s.excess = rate.NewLimiter(floodRate, floodBurst)
	}
	if !s.excess.Allow() {
		s.pass.cut(cutFlooding)
	}
	return err
}

func (s *socket) serve(ctx context.Context, frame *messages.ClientFrame, format wire.Format, answer reply) {
	defer s.survive()
	// The frame may have waited in its lane. If the token has lapsed since, the close code answers it.
	if !s.pass.review() {
		return
	}
	switch body := api.Body(frame).(type) {
	case *messages.Subscribe:
		s.subscribe(ctx, body, format, answer)
	case *messages.Unsubscribe:
		answer(&messages.Unsubscribed{}, s.unsubscribe(body))
	default:
		answer(s.gateway.call(ctx, s.claims, body, frame.GetOmitEvents()))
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
