// Command gateway serves Fray's calls and events over Connect and WebSocket.
package main

import (
	"cmp"
	"context"
	"log/slog"

	"github.com/frayserver/fray/internal/admin"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/bus"
	"github.com/frayserver/fray/internal/gateway"
	"github.com/frayserver/fray/internal/program"
)

func main() {
	program.Main("gateway", "Fray's WebSocket and HTTP edge.", &command{})
}

type command struct {
	Listen    string `default:"127.0.0.1:8080" help:"Address to serve on."`
	JWTSecret string `name:"jwt-secret" placeholder:"KEY" help:"Key for HS256 tokens; required without --jwks-url. Prefer the variable: other users can see flags."`

	Keys  auth.Keys        `embed:""`
	Edge  gateway.Edge     `embed:""`
	NATS  bus.Config       `embed:""`
	Admin admin.Config     `embed:""`
	Log   program.LogFlags `embed:""`
}

func (c *command) Validate() error {
	return cmp.Or(c.Keys.Check(auth.Key(c.JWTSecret)), c.Edge.Validate())
}

func (c *command) Run(ctx context.Context, log *slog.Logger) error {
	monitor, err := admin.Start(ctx, c.Admin, log)
	if err != nil {
		return err
	}
	defer monitor.Close()
	conn, err := bus.Connect(c.NATS, "gateway", log)
	if err != nil {
		return err
	}
	defer conn.Close()
	listener, err := program.Listen(ctx, c.Listen)
	if err != nil {
		return err
	}
	log.Info("serving", "listen", listener.Addr().String())
	return gateway.Serve(ctx, listener, conn, gateway.Options{Key: auth.Key(c.JWTSecret), Keys: c.Keys, Edge: &c.Edge, Log: log, Admin: monitor})
}
