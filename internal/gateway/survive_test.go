package gateway

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/coder/websocket"

	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func TestAPanicOverAFrameClosesItsSocket(t *testing.T) {
	for name, work := range map[string]func(*socket){
		"in reading": func(s *socket) { s.receive(t.Context(), wire.JSON, []byte("{}")) },
		"in serving": func(s *socket) { s.serve(t.Context(), &messages.ClientFrame{}, wire.JSON, nil) },
	} {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if conn, err := websocket.Accept(w, r, nil); err == nil {
				// It has no pass, which both need.
				work(&socket{gateway: &gateway{log: slog.New(slog.DiscardHandler)}, outbox: &outbox{conn: conn}})
			}
		}))
		client, _, err := websocket.Dial(t.Context(), server.URL, nil) //nolint:bodyclose // the socket owns it
		if err == nil {
			_, _, err = client.Read(t.Context())
		}
		if websocket.CloseStatus(err) != websocket.StatusInternalError {
			t.Errorf("%s: %v", name, err)
		}
		server.Close()
	}
}
