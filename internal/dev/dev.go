// Package dev runs NATS, a combat node and a gateway in one process.
package dev

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/frayserver/fray/actors"
	"github.com/frayserver/fray/internal/admin"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/broker"
	"github.com/frayserver/fray/internal/bus"
	"github.com/frayserver/fray/internal/gateway"
	"github.com/frayserver/fray/internal/program"
)

// Config says where the parts listen and keep their data.
type Config struct {
	Listen, NATSListen, DataDir string
	// Secret is the key for tokens. If empty, one is kept in DataDir.
	Secret string
	// Keys and Edge are the gateway's.
	Keys auth.Keys
	Edge *gateway.Edge
	// Retention and IdleLimit are the node's.
	Retention, IdleLimit time.Duration
	Admin                admin.Config
	Log                  *slog.Logger
}

// Addresses are where a running server can be reached.
type Addresses struct {
	Gateway, NATS string
	// Table is a link that signs the GM in, unless the table is off.
	Table string
	// Loopback is whether that link works on this machine alone.
	Loopback bool
}

// Run serves until ctx is done. It calls ready once calls are being served.
func Run(ctx context.Context, config Config, ready func(Addresses)) error {
	unlock, err := lock(config.DataDir)
	if err != nil {
		return err
	}
	defer unlock()
	key, err := auth.EnsureKey(config.Secret, config.DataDir)
	if err != nil {
		return err
	}
	if err := config.Keys.Check(key); err != nil {
		return err
	}
	listener, err := program.Listen(ctx, config.Listen)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }()
	monitor, err := admin.Start(ctx, config.Admin, config.Log)
	if err != nil {
		return err
	}
	defer monitor.Close()
	nats, err := broker.Start(config.NATSListen, config.DataDir, config.Log)
	if err != nil {
		return fmt.Errorf("--nats-listen: %w", err)
	}
	defer nats.Close()
	conn, err := bus.Connect(bus.Config{URL: nats.URL()}, "dev", config.Log)
	if err != nil {
		return err
	}
	defer conn.Close()
	node, err := actors.Start(ctx, conn, actors.Options{Retention: config.Retention, IdleLimit: config.IdleLimit, Metrics: monitor.Metrics, Logger: config.Log})
	if err != nil {
		return err
	}
	defer node.Close()
	public := reachable(listener.Addr())
	at := Addresses{Gateway: "http://" + listener.Addr().String(), NATS: nats.URL(), Loopback: public.Addr().IsLoopback()}
	if cmp.Or(config.Edge, gateway.DefaultEdge()).Table {
		if at.Table, err = gmLink(key, public); err != nil {
			return err
		}
	}
	ready(at)
	return gateway.Serve(ctx, listener, conn, gateway.Options{Key: key, Keys: config.Keys, Edge: config.Edge, Log: config.Log, Admin: monitor})
}

// lock keeps a second server out of a data folder, where two would corrupt the
// journal. The system releases it however the process ends.
func lock(dir string) (unlock func(), err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("--data: %w", err)
	}
	file := flock.New(filepath.Join(dir, "lock"))
	locked, err := file.TryLock()
	if err == nil && !locked {
		err = errors.New(`another "combatd dev" or "combatctl mcp" is using this folder`)
	}
	if err != nil {
		return nil, fmt.Errorf("--data %s: %w", dir, err)
	}
	return func() { _ = file.Unlock() }, nil
}
