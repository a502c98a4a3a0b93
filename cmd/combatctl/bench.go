package main

import (
	"cmp"
	"context"
	"log/slog"
	"os"
	"time"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/bench"
	"github.com/frayserver/fray/internal/bus"
	"github.com/frayserver/fray/internal/program"
)

type benchCommand struct {
	Duel       duelCommand       `cmd:"" help:"Play rooms of two fighters and two spectators on WebSockets, as fast as they go."`
	Intents    intentsCommand    `cmd:"" help:"Keep an intent in flight in each of many combats, over NATS."`
	Latency    latencyCommand    `cmd:"" help:"Time one intent after another, from a WebSocket until both fighters have its events."`
	Spectators spectatorsCommand `cmd:"" help:"Play one combat to many spectators, one of whom does not read."`
	Sockets    socketsCommand    `cmd:"" help:"Hold idle sockets, and then check that each gets a move."`
	Combats    combatsCommand    `cmd:"" help:"Start ten-creature combats, and play a few turns of each."`
	Soak       soakCommand       `cmd:"" help:"Start, play, watch and delete fights for a long time."`
}

// Help is kong's hook.
func (*benchCommand) Help() string {
	return `A load checks every answer and event, and exits with 1 if one is missing, repeated or out of order. Its sessions are named bench-…, ` +
		`and it deletes them at the end, also when interrupted. It slows any fights that share the cluster.

Examples:

  combatctl bench duel --rooms 200 --duration 10s
  combatctl bench intents --nats nats://127.0.0.1:4222 --raw`
}

func benchExample(words string) string { return "Example:\n\n  combatctl bench " + words }

// benchGateways is the flags of a load on gateways. It takes the key and no token, since each socket has its own.
type benchGateways struct {
	program.KeyFlags

	Server []string      `default:"http://127.0.0.1:8080" placeholder:"URL" help:"The gateway, or several with commas between."`
	Wait   time.Duration `default:"3s" help:"How long to try to reach the server at first."`

	output
}

func (g *benchGateways) target(ctx context.Context) (bench.Target, error) {
	key, err := auth.FindKey(g.JWTSecret, g.Data)
	if err != nil {
		return bench.Target{}, program.Exit(program.Usage, err)
	}
	// A wrong address or key then fails as it does for any command.
	fray, err := (&remote{KeyFlags: g.KeyFlags, Server: g.Server, Wait: g.Wait}).dial(ctx)
	if err != nil {
		return bench.Target{}, err
	}
	fray.Close()
	return bench.Target{Gateways: g.Server, Key: key}, nil
}

func loadGateways[Result any](ctx context.Context, g *benchGateways, drive func(context.Context, bench.Target) (Result, error)) error {
	target, err := g.target(ctx)
	if err != nil {
		return err
	}
	return g.report(drive(ctx, target))
}

func (o output) report(result any, err error) error {
	switch {
	case err != nil:
		return fromServer(err)
	case o.JSON:
		return printJSON(result)
	default:
		return bench.Print(os.Stdout, result)
	}
}

// benchNATS is the flags of a load that uses NATS.
type benchNATS struct {
	NATS bus.Config `embed:""`
}

// connect gives a target its connection. A user hears replies under its own name.
func (n *benchNATS) connect(target *bench.Target, log *slog.Logger) (err error) {
	target.NATS, err = bus.Connect(n.NATS, cmp.Or(n.NATS.User, "host"), log)
	return program.Exit(program.Unreachable, err)
}

type intentsCommand struct {
	bench.Intents
	benchNATS
	output
}

// Help is kong's hook.
func (*intentsCommand) Help() string { return benchExample("intents --combats 1024 --raw") }

func (c *intentsCommand) Run(ctx context.Context, log *slog.Logger) error {
	var target bench.Target
	if err := c.connect(&target, log); err != nil {
		return err
	}
	defer target.NATS.Close()
	return c.report(c.Drive(ctx, target))
}

type latencyCommand struct {
	bench.Latency
	benchGateways
	benchNATS
}

// Help is kong's hook.
func (*latencyCommand) Help() string { return benchExample("latency --duration 10s --raw") }

func (c *latencyCommand) Run(ctx context.Context, log *slog.Logger) error {
	target, err := c.target(ctx)
	if err != nil {
		return err
	}
	if c.Raw {
		if err := c.connect(&target, log); err != nil {
			return err
		}
		defer target.NATS.Close()
	}
	return c.report(c.Drive(ctx, target))
}

type duelCommand struct {
	bench.Duel
	benchGateways
}

// Help is kong's hook.
func (*duelCommand) Help() string { return benchExample("duel --rooms 200 --duration 10s") }

func (c *duelCommand) Run(ctx context.Context) error {
	return loadGateways(ctx, &c.benchGateways, c.Drive)
}

type spectatorsCommand struct {
	bench.Spectators
	benchGateways
}

// Help is kong's hook.
func (*spectatorsCommand) Help() string { return benchExample("spectators --spectators 1000") }

func (c *spectatorsCommand) Run(ctx context.Context) error {
	return loadGateways(ctx, &c.benchGateways, c.Drive)
}

type socketsCommand struct {
	bench.Sockets
	benchGateways
}

// Help is kong's hook.
func (*socketsCommand) Help() string { return benchExample("sockets --sockets 1000 --hold 1m") }

func (c *socketsCommand) Run(ctx context.Context) error {
	return loadGateways(ctx, &c.benchGateways, c.Drive)
}

type combatsCommand struct {
	bench.Combats
	benchGateways
}

// Help is kong's hook.
func (*combatsCommand) Help() string { return benchExample("combats --combats 10000 --turns 3") }

func (c *combatsCommand) Run(ctx context.Context) error {
	return loadGateways(ctx, &c.benchGateways, c.Drive)
}

type soakCommand struct {
	bench.Soak
	benchGateways
}

// Help is kong's hook.
func (*soakCommand) Help() string { return benchExample("soak --tables 50 --duration 20m") }

func (c *soakCommand) Run(ctx context.Context) error {
	return loadGateways(ctx, &c.benchGateways, c.Drive)
}
