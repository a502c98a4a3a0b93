package main

import (
	"context"
	"log/slog"
	"time"

	"github.com/frayserver/fray/actors"
	"github.com/frayserver/fray/internal/admin"
	"github.com/frayserver/fray/internal/bus"
	"github.com/frayserver/fray/internal/program"
)

type serveCommand struct {
	Replicas        int           `default:"1" enum:"1,2,3,4,5" help:"Copies of the journal, if this node creates it."`
	MaxJournalBytes int64         `placeholder:"N" help:"Size at which the journal refuses commands, if this node creates it. No limit by default."`
	EventsFormat    string        `default:"json" enum:"json,protobuf" help:"Format of the batches on fray.events.*: json or protobuf."`
	UnloadAfter     time.Duration `default:"5m" help:"How long a combat stays in memory with no call."`
	MaxLoaded       int           `default:"200000" help:"How many combats stay in memory between calls."`
	FailoverAfter   time.Duration `default:"750ms" help:"Silence after which other nodes take over from this one."`

	Lifetimes lifetimeFlags    `embed:""`
	NATS      bus.Config       `embed:""`
	Admin     admin.Config     `embed:""`
	Log       program.LogFlags `embed:""`
}

type lifetimeFlags struct {
	Retention time.Duration `default:"720h" help:"How long an ended combat is kept; 0 for ever."`
	IdleLimit time.Duration `default:"0" help:"End any combat, even a paused one, that has had no caller's command for this long; 0 for never."`
}

func (c *serveCommand) Run(ctx context.Context, log *slog.Logger) error {
	monitor, err := admin.Start(ctx, c.Admin, log)
	if err != nil {
		return err
	}
	defer monitor.Close()
	conn, err := bus.Connect(c.NATS, "node", log)
	if err != nil {
		return err
	}
	defer conn.Close()
	node, err := actors.Start(ctx, conn, actors.Options{
		Replicas: c.Replicas, ProtobufEvents: c.EventsFormat == "protobuf", MaxJournalBytes: c.MaxJournalBytes,
		UnloadAfter: c.UnloadAfter, MaxLoaded: c.MaxLoaded, FailoverAfter: c.FailoverAfter,
		Retention: c.Lifetimes.Retention, IdleLimit: c.Lifetimes.IdleLimit, Metrics: monitor.Metrics, Logger: log,
	})
	if err != nil {
		return err
	}
	defer node.Close()
	monitor.SetReady(node.Ready)
	log.Info("serving", "nats", conn.ConnectedUrlRedacted())
	<-ctx.Done()
	return nil
}
