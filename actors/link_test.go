package actors

import (
	"log/slog"
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/frayserver/fray/internal/bus"
	"github.com/frayserver/fray/internal/testbed"
)

// newLink returns a link to the server at url, and a node's connection through it.
func newLink(t *testing.T, url string) (*testbed.Link, *nats.Conn) {
	t.Helper()
	link := testbed.NewLink(t, url)
	conn, err := bus.Connect(bus.Config{URL: link.URL}, "node", slog.New(slog.DiscardHandler))
	must(t, err)
	t.Cleanup(conn.Close)
	return link, conn
}
