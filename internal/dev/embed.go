package dev

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/frayserver/fray/actors"
	"github.com/frayserver/fray/internal/broker"
)

// embeddedRetention is how long an ended combat is kept: combatd's default.
const embeddedRetention = 30 * 24 * time.Hour

// Embed runs NATS and a node, with no port and no gateway, for as long as use does.
// The journal is kept in dir or, if that is empty, in a temporary folder that is then removed.
func Embed(ctx context.Context, dir string, log *slog.Logger, use func(*nats.Conn) error) (err error) {
	if dir == "" {
		if dir, err = os.MkdirTemp("", "fray-"); err != nil {
			return fmt.Errorf("make a temporary folder, or give --data: %w", err)
		}
		defer func() { _ = os.RemoveAll(dir) }()
	}
	unlock, err := lock(dir)
	if err != nil {
		return err
	}
	defer unlock()
	server, err := broker.StartInProcess(dir, log)
	if err != nil {
		return err
	}
	defer server.Close()
	conn, err := server.Connect()
	if err != nil {
		return fmt.Errorf("connect to the embedded NATS: %w", err)
	}
	defer conn.Close()
	node, err := actors.Start(ctx, conn, actors.Options{Retention: embeddedRetention, Logger: log})
	if err != nil {
		return err
	}
	defer node.Close()
	return use(conn)
}
