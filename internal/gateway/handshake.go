package gateway

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// maxFirstFrameBytes is all that a client with no token can make the gateway hold.
const maxFirstFrameBytes = auth.MaxTokenBytes + 1<<10

// open makes a request a WebSocket, and admits it by its Authorization header or,
// since a browser can set none, by its first frame. It returns nil if it has turned the client away.
func (s *socket) open(w http.ResponseWriter, r *http.Request, transport net.Conn) *pass {
	g := s.gateway
	if r.Header.Get("Authorization") != "" {
		// The socket outlives the request's context, and must hear of a drain from its pass alone.
		p, err := g.admit(r.WithContext(g.halted))
		if err != nil {
			writeError(w, r, err)
			return nil
		}
		if !s.upgrade(w, r, transport) {
			p.release()
			return nil
		}
		return p
	}
	strangers, err := int(g.strangers.Add(1)), g.checkOpen()
	defer g.strangers.Add(-1)
	if err == nil && over(strangers, g.edge.MaxUnauthenticatedSockets) {
		err = g.metrics.refused("unauthenticated_sockets", refusal.New(messages.CodeOverloaded, "", "too many sockets have yet to show a token; try again shortly"))
	}
	if err != nil {
		writeError(w, r, err)
		return nil
	}
	if !s.upgrade(w, r, transport) {
		return nil
	}
	p := s.awaitToken()
	if p == nil {
		_ = s.outbox.conn.CloseNow()
	}
	return p
}

// upgrade has answered the request if it reports false.
func (s *socket) upgrade(w http.ResponseWriter, r *http.Request, transport net.Conn) bool {
	out := &line{transport: transport}
	conn, err := websocket.Accept(handover{w, out}, r, &websocket.AcceptOptions{
		InsecureSkipVerify: true, // checkOrigin has done it
		OnPingReceived:     func(context.Context, []byte) bool { s.heartbeat.hear(); return true },
		OnPongReceived:     func(context.Context, []byte) { s.heartbeat.hear() },
	})
	s.outbox = &outbox{conn: conn, line: out, tooSlow: s.gateway.metrics.cutoffs.WithLabelValues("too_slow")}
	return err == nil
}

// awaitToken reads the first frame, and leaves those behind it unread until it has its answer.
func (s *socket) awaitToken() *pass {
	g := s.gateway
	s.outbox.conn.SetReadLimit(maxFirstFrameBytes)
	late := time.AfterFunc(g.edge.AuthTimeout, func() {
		s.turnAway(s.replyTo(nil, wire.JSON), g.metrics.refused("auth_timeout",
			refusal.New(messages.CodeUnauthenticated, "authenticate", "must come within %s", g.edge.AuthTimeout)))
	})
	unwatch := context.AfterFunc(g.stopping, func() { s.outbox.close(cutDraining.code, cutDraining.why) })
	kind, data, err := s.outbox.conn.Read(context.Background())
	if inTime, serving := late.Stop(), unwatch(); err != nil || !inTime || !serving {
		return nil
	}
	format, frame := formatOf(kind), &messages.ClientFrame{}
	answer := s.replyTo(salvageID(format, data), format)
	if format.ReadRequest(data, frame) != nil || frame.GetAuthenticate() == nil {
		s.turnAway(answer, g.metrics.refused("token", refusal.New(messages.CodeUnauthenticated, "authenticate",
			`must be the first frame of a socket that has no Authorization header: {"authenticate": {"token": "…"}}`)))
		return nil
	}
	answer = s.replyTo(new(frame.GetId()), format)
	p, err := g.admitToken(g.halted, frame.GetAuthenticate().GetToken())
	if err != nil {
		s.turnAway(answer, ofToken(err))
		return nil
	}
	answer(authenticated(p), nil)
	return p
}

// turnAway answers with a refusal, and closes with a code that says whether to try the same token again.
func (s *socket) turnAway(answer reply, err error) {
	answer(nil, err)
	code := websocket.StatusTryAgainLater
	if cause, ok := errors.AsType[*cutoff](err); ok {
		code = cause.code
	} else if refusal.Is(err, messages.CodeUnauthenticated) {
		code = closeTokenRefused
	}
	s.outbox.finish(code, refusal.Code(err))
}

func authenticated(p *pass) *messages.Authenticated {
	return &messages.Authenticated{ExpiresAt: timestamppb.New(p.claims().ExpiresAt.Time)}
}

// ofToken moves a refusal of the Authorization header to the field of a frame that stands for it.
func ofToken(err error) error {
	if refused, ok := errors.AsType[*messages.Error](err); ok && refused.GetField() == "Authorization" {
		return refusal.Rename(refused, "token")
	}
	return err
}
