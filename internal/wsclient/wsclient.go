// Package wsclient is a plain client of the gateway's WebSocket, for one
// goroutine. It does not retry or reconnect, and answers the gateway's pings only
// while it waits for a frame.
package wsclient

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

const (
	maxFrameBytes = 4 << 20
	dialTimeout   = 30 * time.Second
)

// Client is one socket.
type Client struct {
	conn   *websocket.Conn
	format wire.Format
	lastID uint32
	// batches arrived while a call was waiting for its answer.
	batches []*messages.EventBatch
}

// Dial opens a socket to a gateway such as "http://127.0.0.1:8080".
func Dial(ctx context.Context, gateway, token string, format wire.Format) (*Client, error) {
	if !strings.Contains(gateway, "://") {
		gateway = "http://" + gateway
	}
	url := strings.TrimSuffix(strings.TrimSuffix(gateway, "/"), "/v1/ws") + "/v1/ws"
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	conn, response, err := websocket.Dial(ctx, url, &websocket.DialOptions{HTTPHeader: http.Header{"Authorization": {"Bearer " + strings.TrimSpace(token)}}})
	if err == nil {
		conn.SetReadLimit(maxFrameBytes)
		return &Client{conn: conn, format: format}, nil
	}
	if response == nil {
		return nil, fmt.Errorf(`no gateway answers at %s; is "combatd dev" running? %w`, gateway, err)
	}
	defer func() { _ = response.Body.Close() }()
	var body struct{ Message string }
	if code := response.Header.Get(messages.HeaderErrorCode); code != "" && json.NewDecoder(response.Body).Decode(&body) == nil {
		return nil, &messages.Error{Code: code, Message: body.Message}
	}
	return nil, fmt.Errorf("open %s: %w", url, err)
}

// Call sends a request, a Subscribe or an Unsubscribe, and waits for its answer.
// A refusal is a *messages.Error.
func Call[Response proto.Message](ctx context.Context, c *Client, request proto.Message) (response Response, err error) {
	c.lastID++
	data, err := c.format.Marshal(api.WithBody(&messages.ClientFrame{Id: c.lastID}, request))
	if err != nil {
		return response, err
	}
	kind := websocket.MessageText
	if c.format == wire.Protobuf {
		kind = websocket.MessageBinary
	}
	if err := c.conn.Write(ctx, kind, data); err != nil {
		return response, err
	}
	for {
		frame, err := c.read(ctx)
		if err != nil {
			return response, err
		}
		if frame.GetError() != nil {
			return response, frame.GetError()
		}
		if response, ok := api.Body(frame).(Response); ok && frame.GetId() == c.lastID {
			return response, nil
		}
	}
}

// NextBatch waits for the next batch of any subscription.
func (c *Client) NextBatch(ctx context.Context) (*messages.EventBatch, error) {
	for len(c.batches) == 0 {
		if _, err := c.read(ctx); err != nil {
			return nil, err
		}
	}
	batch := c.batches[0]
	c.batches = c.batches[1:]
	return batch, nil
}

func (c *Client) read(ctx context.Context) (*messages.ServerFrame, error) {
	_, data, err := c.conn.Read(ctx)
	if err != nil {
		return nil, fmt.Errorf("read from the gateway: %w", err)
	}
	frame := &messages.ServerFrame{}
	if err := c.format.Unmarshal(data, frame); err != nil {
		return nil, err
	}
	if batch := frame.GetBatch(); batch != nil {
		c.batches = append(c.batches, batch)
	}
	return frame, nil
}

// Close drops the socket.
func (c *Client) Close() { _ = c.conn.CloseNow() }
