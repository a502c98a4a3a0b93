package gateway_test

import (
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/golang-jwt/jwt/v5"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/admin"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/gateway"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// edgeStack is a stack with other settings, whose metrics can be read.
type edgeStack struct {
	*stack
	admin *admin.Server
}

func newEdge(t *testing.T, change func(*gateway.Edge)) edgeStack {
	t.Helper()
	monitor, err := admin.Start(t.Context(), admin.Config{}, testbed.Logger(t))
	if err != nil {
		t.Fatal(err)
	}
	edge := gateway.DefaultEdge()
	change(edge)
	return edgeStack{newStackWith(t, gateway.Options{Edge: edge, Admin: monitor}), monitor}
}

// awaitMetric waits until fray_gateway_<name>, with a reason if it has labels, has a value.
func (s edgeStack) awaitMetric(t *testing.T, name, reason string, want float64) {
	t.Helper()
	testbed.Eventually(t, name+" "+reason+" has its value", func() bool {
		families, err := s.admin.Metrics.Gather()
		if err != nil {
			t.Fatal(err)
		}
		for _, family := range families {
			for _, m := range family.GetMetric() {
				if family.GetName() == "fray_gateway_"+name && (reason == "" || m.GetLabel()[0].GetValue() == reason) {
					return m.GetCounter().GetValue()+m.GetGauge().GetValue() == want
				}
			}
		}
		return false
	})
}

func playerClaims(subject, id string) auth.Claims {
	return auth.Claims{Role: auth.Player, Session: "s", Actors: []string{"hero"}, RegisteredClaims: jwt.RegisteredClaims{Subject: subject, ID: id}}
}

func d6() proto.Message { return &messages.RollDiceRequest{Expression: "d6"} }

// wantRoll makes a call over Connect, which must go as code says.
func wantRoll(t *testing.T, url, token, code string) {
	t.Helper()
	if _, err := gt.OverConnect(t, url, token, wire.JSON)(d6()); refusal.Code(err) != code {
		t.Errorf("a call got %v, want %s", err, code)
	}
}

// tryDial opens a socket with any headers. If it is refused, it returns the code.
func (s *stack) tryDial(t *testing.T, query string, header http.Header) (socket rawSocket, code string) {
	t.Helper()
	conn, response, err := websocket.Dial(gt.Context(t), s.url+"/v1/ws"+query, &websocket.DialOptions{HTTPHeader: header}) //nolint:bodyclose // the body is the socket
	if response == nil {
		t.Fatal(err)
	}
	if err != nil {
		return rawSocket{}, response.Header.Get(messages.HeaderErrorCode)
	}
	t.Cleanup(func() { _ = conn.CloseNow() })
	return rawSocket{conn}, "ok"
}

// dialBare opens a socket as a browser does, with no token.
func (s *stack) dialBare(t *testing.T) rawSocket {
	t.Helper()
	socket, code := s.tryDial(t, "", nil)
	if code != "ok" {
		t.Fatalf("a socket got %q", code)
	}
	return socket
}

// ask sends a frame and reads the next, which must go as code says.
func (r rawSocket) ask(t *testing.T, body proto.Message, code string) {
	t.Helper()
	r.send(t, 7, body)
	frame := r.read(t)
	if got := frame.GetError().GetCode(); frame.GetId() != 7 || got != code && (got != "" || code != "ok") {
		t.Fatalf("%T got %v, want %s", body, frame, code)
	}
}

func TestRateIsPerTokenAcrossTransports(t *testing.T) {
	t.Parallel()
	const burst = 6
	s := newEdge(t, func(e *gateway.Edge) { e.Rate, e.RateBurst = 1, burst })
	token, began := gt.Token(t, playerClaims("ann", "")), time.Now()
	socket := s.dialRaw(t, token)
	overSocket := func(request proto.Message) (proto.Message, error) {
		socket.send(t, 1, request)
		if refused := socket.read(t).GetError(); refused != nil {
			return nil, refused
		}
		return request, nil
	}
	served, refused := 1, [2]int{}
	for i, calls := 0, []gt.Caller{overSocket, gt.OverConnect(t, s.url, token, wire.JSON)}; min(refused[0], refused[1]) < 3; i++ {
		if _, err := calls[i%2](d6()); err != nil {
			wantRefusal(t, err, messages.CodeOverloaded, "")
			refused[i%2]++
		} else if served++; served > burst+int(time.Since(began).Seconds()) {
			t.Fatalf("%d calls were served", served)
		}
	}
	if served < burst {
		t.Errorf("only %d calls were served", served)
	}
	s.awaitMetric(t, "refusals_total", "rate", float64(refused[0]+refused[1]))
	socket.ask(t, &messages.Ping{}, "ok")
	wantRoll(t, s.url, gt.Token(t, playerClaims("bob", "")), "ok")
	for range 3 * burst {
		gt.Must[proto.Message](t, s.host, d6())
	}
	testbed.Eventually(t, "the token is served again", func() bool {
		_, err := overSocket(d6())
		return err == nil
	})
}

func TestFloodClosesTheSocket(t *testing.T) {
	t.Parallel()
	s := newEdge(t, func(e *gateway.Edge) { e.BackEndRate, e.RateBurst = 1, 2 })
	socket := s.dialRaw(t, gt.HostToken(t))
	go func() {
		for i := 0; i < 20_000 && socket.conn.Write(t.Context(), websocket.MessageText, []byte(`{"ping": {}}`)) == nil; i++ {
			continue
		}
	}()
	var err error
	for err == nil {
		_, _, err = socket.conn.Read(gt.Context(t))
	}
	if websocket.CloseStatus(err) != websocket.StatusPolicyViolation {
		t.Errorf("the socket ended with %v", err)
	}
	s.awaitMetric(t, "cutoffs_total", "flooding", 1)
}

func TestSocketsAreCounted(t *testing.T) {
	t.Parallel()
	s := newEdge(t, func(e *gateway.Edge) {
		e.MaxSockets, e.MaxSocketsPerToken, e.MaxUnauthenticatedSockets, e.AuthTimeout = 6, 2, 1, gt.Patience
	})
	wantFull := func(token, reason string) {
		t.Helper()
		_, err := gt.TryDial(gt.Context(t), s.url, token, wire.JSON)
		wantRefusal(t, err, messages.CodeOverloaded, "")
		s.awaitMetric(t, "refusals_total", reason, 1)
	}
	token, renewed, host := gt.Token(t, playerClaims("ann", "")), gt.Token(t, playerClaims("ann", "")), gt.HostToken(t)
	first, second := s.dialRaw(t, token), s.dialRaw(t, token)
	wantFull(token, "sockets_per_token")
	first.ask(t, &messages.Authenticate{Token: token}, "ok")
	first.ask(t, &messages.Authenticate{Token: renewed}, "ok")
	s.dialRaw(t, token)
	first.ask(t, &messages.Authenticate{Token: token}, messages.CodeOverloaded)
	for range 3 {
		s.dialRaw(t, host)
	}
	wantFull(host, "sockets")

	stranger := s.dialBare(t)
	if _, code := s.tryDial(t, "", nil); code != messages.CodeOverloaded {
		t.Errorf("a second socket with no token got %s", code)
	}
	stranger.ask(t, &messages.Authenticate{Token: host}, messages.CodeOverloaded)
	stranger.wantClosed(t, websocket.StatusTryAgainLater)
	_ = second.conn.CloseNow()
	s.awaitMetric(t, "sockets", "", 5)
	s.awaitMetric(t, "unauthenticated_sockets", "", 0)
	s.dialBare(t).ask(t, &messages.Authenticate{Token: token}, "ok")
}

func TestSlowHeadersAreDropped(t *testing.T) {
	t.Parallel()
	edge := gateway.DefaultEdge()
	edge.HeaderTimeout = 50 * time.Millisecond
	url, _ := gt.ServeWith(t, testbed.Broker(t).URL(), gateway.Options{Edge: edge})
	conn, err := net.Dial("tcp", strings.TrimPrefix(url, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = conn.Close() }()
	_, _ = io.WriteString(conn, "GET /healthz HTTP/1.1\r\nHost: fray\r\n")
	// A whole request has 30 s, so an end before then is the headers' own.
	_ = conn.SetReadDeadline(time.Now().Add(25 * time.Second))
	if answer, err := io.ReadAll(conn); err != nil || strings.Contains(string(answer), "200") {
		t.Errorf("got %q, %v", answer, err)
	}
}

func TestSettingsThatCannotWorkAreRefused(t *testing.T) {
	for want, change := range map[string]func(*gateway.Edge){
		"negative":           func(e *gateway.Edge) { e.MaxSockets = -1 },
		"--rate-burst":       func(e *gateway.Edge) { e.RateBurst = 0 },
		"--ping-after":       func(e *gateway.Edge) { e.PingAfter = 0 },
		`"game.example"`:     func(e *gateway.Edge) { e.Origins = []string{"game.example"} },
		`"https://*example"`: func(e *gateway.Edge) { e.Origins = []string{"https://*example"} },
		`"https://a.test/"`:  func(e *gateway.Edge) { e.Origins = []string{"https://a.test/"} },
	} {
		edge := gateway.DefaultEdge()
		change(edge)
		if err := edge.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
