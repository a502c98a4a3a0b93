package gateway_test

import (
	"net"
	"net/http"
	"regexp"
	"runtime/pprof"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/gateway"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func TestReadyzFollowsNATS(t *testing.T) {
	s := newStack(t)
	client := &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	status := func() int {
		response, err := client.Get(s.url + "/readyz")
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = response.Body.Close() }()
		return response.StatusCode
	}
	if got := status(); got != http.StatusOK {
		t.Errorf("with NATS, /readyz is %d", got)
	}
	s.node.Close()
	s.broker.Close()
	testbed.Eventually(t, "/readyz is 503", func() bool { return status() == http.StatusServiceUnavailable })
}

func TestSubscriptionOutlivesItsNode(t *testing.T) {
	s := newStack(t)
	handle := gt.Start(t, s.host, gt.Duel("s")).GetHandle()
	client := s.subscribe(t, gt.HostToken(t), wire.JSON, &messages.Subscribe{Handle: handle})
	s.node.Close()
	hasty, _ := gt.ServeWith(t, s.broker.URL(), gateway.Options{Patience: time.Millisecond})
	_, err := gt.OverConnect(t, hasty, gt.HostToken(t), wire.JSON)(gt.Pass(handle, 0))
	wantRefusal(t, err, messages.CodeUnavailable, "")
	delayed := make(chan error, 1)
	go func() {
		_, err := s.host(gt.Pass(handle, 0))
		delayed <- err
	}()
	s.startNode(t)
	if err := <-delayed; err != nil {
		t.Fatalf("a call that waited for a node got %v", err)
	}
	want := gt.History(t, s.host, handle)
	gt.Same(t, "events", gt.Follow(t, client, 0, len(want)), want)
}

func TestDroppedSocketsLeaveNoGoroutine(t *testing.T) {
	s := newStack(t)
	handle := gt.Start(t, s.host, gt.Duel("s")).GetHandle()
	running := func() bool {
		var stacks strings.Builder
		if err := pprof.Lookup("goroutine").WriteTo(&stacks, 1); err != nil {
			t.Fatal(err)
		}
		return strings.Contains(stacks.String(), "fray/internal/feed.") || regexp.MustCompile(`fray/internal/gateway\.\(\*(gateway\)\.serveSocket|socket|outbox|lanes|heartbeat|pass)`).MatchString(stacks.String())
	}
	var sockets []rawSocket
	for range 10 {
		socket := s.dialRaw(t, gt.HostToken(t))
		socket.send(t, 1, &messages.Subscribe{Handle: handle})
		socket.send(t, 2, &messages.Subscribe{SessionId: "s"})
		socket.send(t, 3, &messages.Subscribe{Handle: absentHandle})
		socket.read(t)
		sockets = append(sockets, socket)
	}
	if !running() {
		t.Fatal("open sockets have no goroutine that this test can see")
	}
	for _, socket := range sockets {
		_ = socket.conn.CloseNow()
	}
	testbed.Eventually(t, "the sockets' goroutines end", func() bool { return !running() })
}

func TestStoppingTellsSocketsToGoAway(t *testing.T) {
	s := newStack(t)
	socket := s.dialRaw(t, gt.HostToken(t))
	socket.send(t, 1, &messages.Subscribe{SessionId: "s"})
	socket.read(t)
	go s.stop()
	socket.wantClosed(t, websocket.StatusGoingAway)
}

func TestFailedListenerClosesSockets(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	conn, served := testbed.Connect(t, newStack(t).broker.URL()), make(chan error, 1)
	go func() {
		served <- gateway.Serve(t.Context(), listener, conn, gateway.Options{Key: auth.Key(gt.Secret), Log: testbed.Logger(t)})
	}()
	socket := (&stack{url: "http://" + listener.Addr().String()}).dialRaw(t, gt.HostToken(t))
	_ = listener.Close()
	socket.wantClosed(t, websocket.StatusGoingAway)
	if <-served == nil {
		t.Error("Serve did not report that its listener failed")
	}
}

func TestNoModeWithoutAKey(t *testing.T) {
	if err := gateway.Serve(t.Context(), nil, nil, gateway.Options{Log: testbed.Logger(t)}); err == nil || !strings.Contains(err.Error(), "FRAY_JWT_SECRET") {
		t.Errorf("got %v", err)
	}
}

func TestAGatewayWithoutNATSSendsItsSocketsElsewhere(t *testing.T) {
	t.Parallel()
	link := testbed.NewLink(t, newStack(t).broker.URL())
	url, _ := gt.Serve(t, link.URL)
	socket := (&stack{url: url}).dialRaw(t, gt.HostToken(t))
	dial := func() error {
		client, err := gt.TryDial(t.Context(), url, gt.HostToken(t), wire.JSON)
		if err == nil {
			client.Close()
		}
		return err
	}
	link.SetDown(true)
	socket.wantClosed(t, websocket.StatusTryAgainLater)
	if err := dial(); !refusal.Is(err, messages.CodeUnavailable) {
		t.Errorf("a new socket got %v", err)
	}
	link.SetDown(false)
	testbed.Eventually(t, "it takes sockets again", func() bool { return dial() == nil })
}
