package main

import (
	"context"
	"os"
	"time"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/document"
	"github.com/frayserver/fray/internal/play"
	"github.com/frayserver/fray/internal/program"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/internal/wsclient"
	"github.com/frayserver/fray/messages"
)

type playCommand struct {
	program.KeyFlags

	File   string `arg:"" help:"A StartCombat request, such as examples/goblin-ambush.json."`
	Server string `default:"http://127.0.0.1:8080" placeholder:"URL" help:"The gateway."`
	Token  string `help:"A host's or GM's token. If absent, one is made with the key."`
}

func (c *playCommand) Run(ctx context.Context) error {
	start := &messages.StartCombatRequest{}
	if err := document.ReadMessage(c.File, start); err != nil {
		return err
	}
	if c.Token == "" {
		key, err := auth.FindKey(c.JWTSecret, c.Data)
		if err != nil {
			return err
		}
		if c.Token, err = key.Sign(auth.Claims{Role: auth.Host}, time.Hour); err != nil {
			return err
		}
	}
	client, err := wsclient.Dial(ctx, c.Server, c.Token, wire.Protobuf)
	if err != nil {
		return err
	}
	defer client.Close()
	return play.Run(ctx, client, start, os.Stdout)
}
