package gatewaytest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"github.com/coder/websocket"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

const maxFrameBytes = 4 << 20

// Socket is a plain WebSocket to a gateway, for one goroutine. It does not retry or
// reconnect, and answers the gateway's pings only while it waits for a frame.
type Socket struct {
	conn   *websocket.Conn
	format wire.Format
	lastID uint32
	// batches arrived while a call was waiting for its answer.
	batches []*messages.EventBatch
}

// Dial opens a socket that lasts as long as the test.
func Dial(tb testing.TB, url, token string, format wire.Format) *Socket {
	tb.Helper()
	socket, err := TryDial(Context(tb), url, token, format)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(socket.Close)
	return socket
}

// TryDial opens a socket. A refusal is a *messages.Error.
func TryDial(ctx context.Context, url, token string, format wire.Format) (*Socket, error) {
	conn, response, err := websocket.Dial(ctx, url+"/v1/ws", &websocket.DialOptions{HTTPHeader: http.Header{"Authorization": {"Bearer " + token}}})
	if err == nil {
		conn.SetReadLimit(maxFrameBytes)
		return &Socket{conn: conn, format: format}, nil
	}
	if response != nil {
		defer func() { _ = response.Body.Close() }()
		var body struct{ Message string }
		if code := response.Header.Get(messages.HeaderErrorCode); code != "" && json.NewDecoder(response.Body).Decode(&body) == nil {
			return nil, &messages.Error{Code: code, Message: body.Message}
		}
	}
	return nil, fmt.Errorf("open a socket to %s: %w", url, err)
}

// OverSocket calls on an open socket. It also takes a Subscribe or an Unsubscribe.
func OverSocket(tb testing.TB, socket *Socket) Caller {
	tb.Helper()
	return func(request proto.Message) (proto.Message, error) { return socket.call(Context(tb), request) }
}

func (s *Socket) call(ctx context.Context, request proto.Message) (proto.Message, error) {
	s.lastID++
	data, err := s.format.Marshal(api.WithBody(&messages.ClientFrame{Id: s.lastID}, request))
	if err != nil {
		return nil, err
	}
	kind := websocket.MessageText
	if s.format == wire.Protobuf {
		kind = websocket.MessageBinary
	}
	if err := s.conn.Write(ctx, kind, data); err != nil {
		return nil, err
	}
	for {
		switch frame, err := s.read(ctx); {
		case err != nil:
			return nil, err
		case frame.GetError() != nil:
			return nil, frame.GetError()
		case frame.GetId() == s.lastID:
			return api.Body(frame), nil
		}
	}
}

// NextBatch waits for the next batch of any subscription.
func (s *Socket) NextBatch(ctx context.Context) (*messages.EventBatch, error) {
	for len(s.batches) == 0 {
		if _, err := s.read(ctx); err != nil {
			return nil, err
		}
	}
	batch := s.batches[0]
	s.batches = s.batches[1:]
	return batch, nil
}

func (s *Socket) read(ctx context.Context) (*messages.ServerFrame, error) {
	_, data, err := s.conn.Read(ctx)
	if err != nil {
		return nil, fmt.Errorf("read from the gateway: %w", err)
	}
	frame := &messages.ServerFrame{}
	if err := s.format.Unmarshal(data, frame); err != nil {
		return nil, err
	}
	if batch := frame.GetBatch(); batch != nil {
		s.batches = append(s.batches, batch)
	}
	return frame, nil
}

// Close drops the socket.
func (s *Socket) Close() { _ = s.conn.CloseNow() }
