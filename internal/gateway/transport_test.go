package gateway

import (
	"bytes"
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/coder/websocket"

	"github.com/frayserver/fray/internal/wire"
)

func TestFramesOfEverySizeArriveWholeAmongPings(t *testing.T) {
	var frames []outgoing
	for i, size := range []int{0, 1, 125, 126, 127, 65535, 65536, 1 << 20} {
		frames = append(frames, outgoing{wire.Format(i % 2), bytes.Repeat([]byte{'a' + byte(i)}, size)})
	}
	const rounds = 8
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		out := &line{transport: r.Context().Value(transportKey{}).(net.Conn)}
		conn, err := websocket.Accept(handover{w, out}, r, nil)
		if err != nil {
			t.Error(err)
			return
		}
		open := conn.CloseRead(t.Context())
		go func() {
			for conn.Ping(open) == nil {
				continue
			}
		}()
		for range rounds {
			if err := out.writeFrames(frames); err != nil {
				t.Error(err)
			}
		}
	}))
	server.Config.ConnContext = func(ctx context.Context, conn net.Conn) context.Context {
		return context.WithValue(ctx, transportKey{}, conn)
	}
	server.Start()
	defer server.Close()
	client, _, err := websocket.Dial(t.Context(), server.URL, nil) //nolint:bodyclose // the socket owns it
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = client.CloseNow() }()
	client.SetReadLimit(-1)
	for i := range rounds * len(frames) {
		want := frames[i%len(frames)]
		if kind, data, err := client.Read(t.Context()); err != nil || formatOf(kind) != want.format || !bytes.Equal(data, want.data) {
			t.Fatalf("frame %d, of %d bytes, came as %v with %d: %v", i, len(want.data), kind, len(data), err)
		}
	}
}
