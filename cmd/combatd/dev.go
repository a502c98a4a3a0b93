package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"strings"

	"github.com/frayserver/fray/internal/admin"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/dev"
	"github.com/frayserver/fray/internal/gateway"
	"github.com/frayserver/fray/internal/program"
)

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

%[7]s  %[6]s play%[4]s%[5]s examples/goblin-ambush.json

Or start one yourself:

  TOKEN=$(%[6]s token%[5]s --role host)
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
		combatctl, first := "combatctl", ""
		if exists("cmd/combatctl") { // in a clone, where nothing need be installed
			combatctl = "go run ./cmd/combatctl"
		} else if !exists("examples/goblin-ambush.json") {
			first = "  combatctl examples\n"
		}
		fmt.Printf(welcome, at.Gateway, at.NATS, c.Data,
			unlessDefault("--server", at.Gateway, "http://127.0.0.1:8080"), unlessDefault("--data", c.Data, ".fray"), combatctl, first)
		if c.JWTSecret != "" {
			fmt.Print("Set the same FRAY_JWT_SECRET there.\n\n")
		}
	})
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func unlessDefault(flag, value, standard string) string {
	if value == standard {
		return ""
	}
	// Within single quotes, a shell expands nothing.
	return " " + flag + " '" + strings.ReplaceAll(value, "'", `'\''`) + "'"
}
