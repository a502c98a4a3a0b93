package main

import (
	"errors"
	"fmt"
	"time"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/program"
)

type tokenCommand struct {
	program.KeyFlags

	Role    string        `required:"" enum:"host,gm,player,spectator,narrator" help:"One of host, gm, player, spectator and narrator."`
	Session string        `placeholder:"ID" help:"The session that it covers. A host's or narrator's may omit it, and then covers all."`
	Actor   []string      `placeholder:"ID" sep:"none" help:"A creature that the player controls. Repeat for more."`
	Subject string        `placeholder:"NAME" help:"Who bears it. Request ids are scoped to this."`
	TTL     time.Duration `name:"ttl" default:"24h" help:"How long it lasts."`
}

func (c *tokenCommand) Run() error {
	if c.TTL <= 0 {
		return errors.New("--ttl must be more than 0")
	}
	key, err := auth.FindKey(c.JWTSecret, c.Data)
	if err != nil {
		return err
	}
	claims := auth.Claims{Role: auth.Role(c.Role), Session: c.Session, Actors: c.Actor}
	claims.Subject = c.Subject
	token, err := key.Sign(claims, c.TTL)
	if err != nil {
		return err
	}
	_, err = fmt.Println(token)
	return err
}
