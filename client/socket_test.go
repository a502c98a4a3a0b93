package client_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/internal/auth"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/messages"
)

func TestATokenIsRenewedOnTheOpenSocket(t *testing.T) {
	s := newStack(t)
	handle, p := s.duel(), s.proxy(s.url)
	c := s.dial([]string{p.address}, client.WithTokenSource(func(context.Context) (string, error) { return shortToken() }))
	r := s.reader(c.Follow(s.ctx, handle, 0))
	r.live(handle)
	time.Sleep(3500 * time.Millisecond) // the first token has expired by then
	s.pass(c, handle, 0, 2)
	r.expect(handle)
	if dials := p.accepted.Load(); dials != 1 {
		t.Errorf("dialled %d times", dials)
	}
}

func TestARevokedTokenEndsFollowersAndCalls(t *testing.T) {
	s, claims := newStack(t), auth.Claims{Role: auth.GM, Session: "s"}
	claims.Subject = "kim"
	handle, c := s.duel(), s.dialAs(s.url, claims)
	r := s.reader(c.Follow(s.ctx, handle, 0))
	r.live(handle)
	_, err := s.host.RevokeToken(s.ctx, &messages.RevokeTokenRequest{Subject: "kim"})
	s.check(err)
	s.refused(r.failure(), messages.CodeUnauthenticated)
	s.refused(<-s.beginPass(s.ctx, c, handle, 0), messages.CodeUnauthenticated)
}

// No gateway of this release sends such frames, so one of a later release is played here.
func TestUnknownFramesAreIgnored(t *testing.T) {
	var sockets atomic.Int32
	later := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer func() { _ = conn.CloseNow() }()
		sockets.Add(1)
		for _, data, err := conn.Read(r.Context()); err == nil; _, data, err = conn.Read(r.Context()) {
			asked := &messages.ClientFrame{}
			_ = proto.Unmarshal(data, asked)
			_ = conn.Write(r.Context(), websocket.MessageText, []byte(`{"notice": {}}`))
			for _, frame := range []*messages.ServerFrame{
				{},
				{Id: new(asked.GetId())},
				{Body: &messages.ServerFrame_Presence{Presence: &messages.Presence{SessionId: "unasked"}}},
				{Id: new(asked.GetId()), Body: &messages.ServerFrame_RollDice{RollDice: &messages.RollDiceResponse{Total: 7}}},
			} {
				data, _ := proto.Marshal(frame)
				_ = conn.Write(r.Context(), websocket.MessageBinary, protowire.AppendString(protowire.AppendTag(data, 9999, protowire.BytesType), "new"))
			}
		}
	}))
	defer later.Close()
	c, err := client.Dial(gt.Context(t), []string{later.URL}, "any")
	if err != nil {
		t.Fatal(err)
	}
	defer c.Close()
	if rolled, err := c.RollDice(gt.Context(t), &messages.RollDiceRequest{Expression: "2d6"}); err != nil || rolled.GetTotal() != 7 || sockets.Load() != 1 {
		t.Errorf("got %v, %v, over %d sockets", rolled, err, sockets.Load())
	}
}
