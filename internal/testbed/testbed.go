// Package testbed starts real parts of Fray for tests, on loopback ports of the
// system's choosing, and stops them when the test ends.
package testbed

import (
	"log/slog"
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/frayserver/fray/internal/broker"
)

// Logger writes to the test's output.
func Logger(tb testing.TB) *slog.Logger {
	tb.Helper()
	return slog.New(slog.NewTextHandler(tb.Output(), nil))
}

// Broker starts a NATS server with JetStream.
func Broker(tb testing.TB) *broker.Broker {
	tb.Helper()
	b, err := broker.Start("127.0.0.1:0", tb.TempDir(), slog.New(slog.DiscardHandler))
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(b.Close)
	return b
}

// Connect opens a plain NATS connection.
func Connect(tb testing.TB, url string) *nats.Conn {
	tb.Helper()
	conn, err := nats.Connect(url)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(conn.Close)
	return conn
}
