package gateway_test

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"go.uber.org/goleak"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/actors"
	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/broker"
	"github.com/frayserver/fray/internal/gateway"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// stack is a broker, a node and a gateway.
type stack struct {
	broker *broker.Broker
	node   *actors.Node
	url    string
	stop   func()
	// host calls over Connect, with a token for every session.
	host gt.Caller
}

func newStack(t *testing.T) *stack {
	t.Helper()
	return newStackWith(t, gateway.Options{})
}

func newStackWith(t *testing.T, options gateway.Options) *stack {
	t.Helper()
	s := &stack{broker: testbed.Broker(t)}
	s.startNode(t)
	s.url, s.stop = gt.ServeWith(t, s.broker.URL(), options)
	s.host = gt.OverConnect(t, s.url, gt.HostToken(t), wire.Protobuf)
	// Its answer shows that the gateway has the revocations, so a test may now stop the node.
	gt.Must[*messages.RollDiceResponse](t, s.host, &messages.RollDiceRequest{Expression: "d6"})
	return s
}

func (s *stack) startNode(t *testing.T) {
	t.Helper()
	var err error
	if s.node, err = actors.Start(t.Context(), testbed.Connect(t, s.broker.URL()), actors.Options{Logger: testbed.Logger(t)}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.node.Close)
}

// subscribe opens a socket with one subscription.
func (s *stack) subscribe(t *testing.T, token string, format wire.Format, request *messages.Subscribe) *gt.Socket {
	t.Helper()
	client := gt.Dial(t, s.url, token, format)
	gt.Must[*messages.Subscribed](t, gt.OverSocket(t, client), request)
	return client
}

// batches lists the whole of the session "s".
func (s *stack) batches(t *testing.T) (batches []*messages.EventBatch) {
	t.Helper()
	for page := (&messages.ListSessionEventsResponse{More: true}); page.GetMore(); {
		page = gt.Must[*messages.ListSessionEventsResponse](t, s.host, &messages.ListSessionEventsRequest{SessionId: "s", Cursor: page.GetCursor()})
		batches = append(batches, page.GetBatches()...)
	}
	return batches
}

type transport struct {
	name   string
	socket bool
	format wire.Format
}

var transports = []transport{
	{"Connect JSON", false, wire.JSON},
	{"Connect protobuf", false, wire.Protobuf},
	{"WebSocket JSON", true, wire.JSON},
	{"WebSocket binary", true, wire.Protobuf},
}

func (s *stack) caller(t *testing.T, over transport, token string) gt.Caller {
	t.Helper()
	if over.socket {
		return gt.OverSocket(t, gt.Dial(t, s.url, token, over.format))
	}
	return gt.OverConnect(t, s.url, token, over.format)
}

// post sends any bytes to a call's route as the host. The header's names and values alternate.
func (s *stack) post(t *testing.T, call, body string, header ...string) ([]byte, error) {
	t.Helper()
	h := http.Header{"Authorization": {"Bearer " + gt.HostToken(t)}, "Content-Type": {"application/json"}}
	for i := 0; i < len(header); i += 2 {
		h.Set(header[i], header[i+1])
	}
	return gt.Post(gt.Context(t), s.url+"/fray.v1.CombatService/"+call, h, []byte(body))
}

// rawSocket sends any frames, and reads only when told to.
type rawSocket struct{ conn *websocket.Conn }

func (s *stack) dialRaw(t *testing.T, token string) rawSocket {
	t.Helper()
	options := &websocket.DialOptions{HTTPHeader: http.Header{"Authorization": {"Bearer " + token}}}
	conn, _, err := websocket.Dial(gt.Context(t), s.url+"/v1/ws", options) //nolint:bodyclose // the body is the socket
	if err != nil {
		t.Fatal(err)
	}
	conn.SetReadLimit(-1)
	t.Cleanup(func() { _ = conn.CloseNow() })
	return rawSocket{conn}
}

func (r rawSocket) write(t *testing.T, kind websocket.MessageType, data string) {
	t.Helper()
	if err := r.conn.Write(gt.Context(t), kind, []byte(data)); err != nil {
		t.Fatal(err)
	}
}

func (r rawSocket) send(t *testing.T, id int, body proto.Message) {
	t.Helper()
	r.write(t, websocket.MessageBinary, encode(t, api.WithBody(&messages.ClientFrame{Id: uint32(id)}, body)))
}

func (r rawSocket) tryRead(t *testing.T) (*messages.ServerFrame, error) {
	t.Helper()
	kind, data, err := r.conn.Read(gt.Context(t))
	if err != nil {
		return nil, err
	}
	format, frame := wire.JSON, &messages.ServerFrame{}
	if kind == websocket.MessageBinary {
		format = wire.Protobuf
	}
	if err := format.Unmarshal(data, frame); err != nil {
		t.Fatal(err)
	}
	return frame, nil
}

func (r rawSocket) read(t *testing.T) *messages.ServerFrame {
	t.Helper()
	frame, err := r.tryRead(t)
	if err != nil {
		t.Fatal(err)
	}
	return frame
}

func (r rawSocket) wantClosed(t *testing.T, want websocket.StatusCode) {
	t.Helper()
	if frame, err := r.tryRead(t); websocket.CloseStatus(err) != want {
		t.Errorf("got %v, %v; want the socket closed with %d", frame, err, want)
	}
}

func encode(t *testing.T, m proto.Message) string {
	t.Helper()
	data, err := proto.Marshal(m)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func wantRefusal(t *testing.T, err error, code, field string) {
	t.Helper()
	refused, _ := errors.AsType[*messages.Error](err)
	if refused.GetCode() != code || refused.GetField() != field || !strings.HasPrefix(refused.GetMessage(), field) {
		t.Errorf("got %v, of the field %q; want %s, of %q", err, refused.GetField(), code, field)
	}
}
