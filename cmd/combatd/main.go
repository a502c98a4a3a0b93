// Command combatd is a combat node. "combatd dev" runs all of Fray in one process.
package main

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/frayserver/fray/actors"
	"github.com/frayserver/fray/internal/admin"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/bus"
	"github.com/frayserver/fray/internal/dev"
	"github.com/frayserver/fray/internal/gateway"
	"github.com/frayserver/fray/internal/program"
)

func main() {
	program.Main("combatd", "A Fray combat node.", &struct {
		Serve serveCommand `cmd:"" default:"withargs" help:"Serve combats from a NATS server with JetStream (the default)."`
		Dev   devCommand   `cmd:"" help:"Run NATS, a node and a gateway in one process."`
	}{})
}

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

type devCommand struct {
	program.KeyFlags

	Listen     string `default:"127.0.0.1:8080" help:"Address of the gateway."`
	NATSListen string `name:"nats-listen" default:"127.0.0.1:4222" help:"Loopback address of the embedded NATS."`

	Keys      auth.Keys        `embed:""`
	Edge      gateway.Edge     `embed:""`
	Lifetimes lifetimeFlags    `embed:""`
	Admin     admin.Config     `embed:""`
	Log       program.LogFlags `embed:""`
}

func (c *devCommand) Validate() error { return c.Edge.Validate() }

const invitation = `Open this link to play in a browser, as the GM:

  %s

`

const (
	forFriendsLater = "It works on this machine alone. On a network, \"combatd dev --listen :8080\" prints one that lets friends in.\n\n"
	forFriendsNow   = "Keep it to yourself. The table gives you a link for each friend on your network.\n\n"
)

const welcome = `Fray is serving.

  gateway  %[1]s
  NATS     %[2]s
  data     %[3]s

In another terminal, watch the AI play a fight:

  go run ./cmd/combatctl play%[4]s%[5]s examples/goblin-ambush.json

Or start one yourself:

  TOKEN=$(go run ./cmd/combatctl token%[5]s --role host)
  curl %[1]s/fray.v1.CombatService/StartCombat \
    -H "Authorization: Bearer $TOKEN" --json @examples/goblin-ambush.json

`

func (c *devCommand) Run(ctx context.Context, log *slog.Logger) error {
	c.Edge.IssueTokens = true
	config := dev.Config{
		Listen: c.Listen, NATSListen: c.NATSListen, DataDir: c.Data, Secret: c.JWTSecret, Keys: c.Keys, Edge: &c.Edge,
		Retention: c.Lifetimes.Retention, IdleLimit: c.Lifetimes.IdleLimit, Admin: c.Admin, Log: log,
	}
	return dev.Run(ctx, config, func(at dev.Addresses) {
		switch {
		case at.Table == "":
		case at.Loopback:
			fmt.Printf(invitation+forFriendsLater, at.Table)
		default:
			fmt.Printf(invitation+forFriendsNow, at.Table)
		}
		fmt.Printf(welcome, at.Gateway, at.NATS, c.Data,
			unlessDefault("--server", at.Gateway, "http://127.0.0.1:8080"), unlessDefault("--data", c.Data, ".fray"))
		if c.JWTSecret != "" {
			fmt.Print("Set the same FRAY_JWT_SECRET there.\n\n")
		}
	})
}

func unlessDefault(flag, value, standard string) string {
	if value == standard {
		return ""
	}
	// Within single quotes, a shell expands nothing.
	return " " + flag + " '" + strings.ReplaceAll(value, "'", `'\''`) + "'"
}
