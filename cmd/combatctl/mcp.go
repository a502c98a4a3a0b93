package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os/signal"
	"syscall"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/nats-io/nats.go"

	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/dev"
	"github.com/frayserver/fray/internal/mcpserver"
	"github.com/frayserver/fray/internal/program"
)

const defaultMCPSession = "mcp"

type mcpCommand struct {
	program.LogFlags

	Server  []string `placeholder:"URL" help:"A gateway, or several with commas between. If absent, fights run in this process."`
	Token   string   `help:"A host's or GM's token, for --server. Prefer the variable: other users can see flags."`
	Session string   `placeholder:"ID" help:"The session for fights and rolls. By default the token's, or else \"mcp\"."`
	Data    string   `placeholder:"DIR" help:"Keeps the party, the current fight and, with no --server, every fight across restarts."`
	JSON    bool     `name:"json" help:"Taken as by every command. MCP is JSON with or without it."`
}

// Help is kong's hook.
func (*mcpCommand) Help() string {
	return `An MCP client starts this command itself; docs/mcp.md tells how to set one up.

Example:

  combatctl mcp --data campaign`
}

// Validate is kong's hook.
func (c *mcpCommand) Validate() error {
	if (len(c.Server) == 0) != (c.Token == "") {
		return errors.New("--server and --token go together")
	}
	if err := address.CheckSession(cmp.Or(c.Session, defaultMCPSession)); err != nil {
		return fmt.Errorf("--session: %w", err)
	}
	return nil
}

func (c *mcpCommand) Run(ctx context.Context, log *slog.Logger) error {
	// A client that goes away must not end the process before it has cleaned up.
	signal.Ignore(syscall.SIGPIPE)
	serve := func(fray *client.Client, claims *auth.Claims) error {
		defer fray.Close()
		return mcpserver.Serve(ctx, &mcp.StdioTransport{}, fray, mcpserver.Options{
			Session: cmp.Or(c.Session, claims.Session, defaultMCPSession), Caller: claims.Caller(), Dir: c.Data, Log: log,
		})
	}
	if len(c.Server) == 0 {
		return dev.Embed(ctx, c.Data, log, func(conn *nats.Conn) error { return serve(client.OverNATS(conn), &auth.Claims{Role: auth.Host}) })
	}
	// The gateway checks the token. It is read here only for its session and caller.
	claims, err := readClaims(c.Token)
	if err != nil {
		return err
	}
	if c.Session != "" && claims.Session != "" && c.Session != claims.Session {
		return program.Exit(program.Usage, fmt.Errorf("--session is %q, and the token is for %q", c.Session, claims.Session))
	}
	fray, err := client.Dial(ctx, c.Server, c.Token)
	if err != nil {
		return dialError(ctx, err)
	}
	return serve(fray, claims)
}
