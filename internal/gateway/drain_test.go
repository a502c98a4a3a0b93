package gateway_test

import (
	"context"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/frayserver/fray/internal/gateway"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// strand stops the node, and leaves a socket with frames 0 to 2 in hand.
func (s *stack) strand(t *testing.T) rawSocket {
	t.Helper()
	handle := gt.Start(t, s.host, gt.Duel("s")).GetHandle()
	s.node.Close()
	socket := s.dialRaw(t, gt.HostToken(t))
	for turn := range 3 {
		socket.send(t, turn, gt.Pass(handle, turn))
	}
	// A ping overtakes them, and so shows that they have been read.
	socket.ask(t, &messages.Ping{}, "ok")
	return socket
}

func TestDrainAnswersTheFramesInHand(t *testing.T) {
	t.Parallel()
	s := newEdge(t, func(e *gateway.Edge) { e.DrainTimeout, e.AuthTimeout = gt.Patience, gt.Patience })
	socket, idle, stranger := s.strand(t), s.dialRaw(t, gt.HostToken(t)), s.dialBare(t)
	go s.stop()
	idle.wantClosed(t, websocket.StatusGoingAway)
	stranger.wantClosed(t, websocket.StatusGoingAway)
	if _, err := gt.TryDial(gt.Context(t), s.url, gt.HostToken(t), wire.JSON); err == nil {
		t.Error("a draining gateway took a socket")
	}
	testbed.Eventually(t, "a later frame is refused", func() bool {
		socket.send(t, 8, &messages.Unsubscribe{SessionId: "s"})
		return socket.read(t).GetError().GetCode() == messages.CodeUnavailable
	})
	s.startNode(t)
	for turn := range uint32(3) {
		if frame := socket.read(t); frame.GetId() != turn || frame.GetSubmitPlayerIntent() == nil {
			t.Errorf("frame %d got %v", turn, frame)
		}
	}
	socket.wantClosed(t, websocket.StatusGoingAway)
}

func TestDrainIsBounded(t *testing.T) {
	t.Parallel()
	s := newEdge(t, func(e *gateway.Edge) { e.DrainTimeout = 50 * time.Millisecond })
	socket := s.strand(t)
	// The client reads nothing, not even the close frame, until the gateway is gone.
	s.stop()
	for range 3 {
		wantRefusal(t, socket.read(t).GetError(), messages.CodeUnavailable, "")
	}
	socket.wantClosed(t, websocket.StatusGoingAway)
	s.awaitMetric(t, "cutoffs_total", "draining", 1)
}

func TestHeartbeatKeepsTheLivingAndDropsTheDead(t *testing.T) {
	t.Parallel()
	s := newEdge(t, func(e *gateway.Edge) { e.PingAfter = 700 * time.Millisecond })
	var pings atomic.Int32
	living, _, err := websocket.Dial(gt.Context(t), s.url+"/v1/ws", &websocket.DialOptions{ //nolint:bodyclose // the body is the socket
		HTTPHeader:     http.Header{"Authorization": {"Bearer " + gt.HostToken(t)}},
		OnPingReceived: func(context.Context, []byte) bool { return pings.Add(1) > 0 },
	})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = living.CloseNow() }()
	closed := living.CloseRead(t.Context())
	s.dialRaw(t, gt.HostToken(t)) // it never reads, and so never answers
	s.awaitMetric(t, "cutoffs_total", "dead", 1)
	testbed.Eventually(t, "the living is pinged on", func() bool { return pings.Load() >= 3 || closed.Err() != nil })
	if closed.Err() != nil {
		t.Error("a socket that answered its pings was dropped")
	}
	s.awaitMetric(t, "sockets", "", 1)
}
