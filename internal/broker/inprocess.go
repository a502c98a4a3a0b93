package broker

import (
	"log/slog"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
)

// StartInProcess is Start with no port: only Connect reaches the server.
func StartInProcess(dir string, log *slog.Logger) (*Broker, error) {
	return launch(&server.Options{DontListen: true}, dir, log)
}

// Connect opens a connection that never leaves the process.
func (b *Broker) Connect() (*nats.Conn, error) {
	return nats.Connect("", nats.InProcessServer(b.server))
}
