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
	Session *string       `placeholder:"ID" help:"The session that it covers. A host's or narrator's may omit it, and then covers all."`
	Actor   []string      `placeholder:"ID" sep:"none" help:"A creature that the player controls. Repeat for more."`
	Subject string        `placeholder:"NAME" help:"Who bears it. Request ids are scoped to this."`
	TokenID string        `name:"token-id" placeholder:"ID" help:"Its \"jti\", by which it can be revoked. Random by default."`
	TTL     time.Duration `name:"ttl" default:"24h" help:"How long it lasts."`

	output
}

// Help is kong's hook.
func (*tokenCommand) Help() string {
	return `With --json, it prints the token with its id and when it expires.

Examples:

  combatctl token --role host
  combatctl token --role player --session crypt --actor rogue --subject ann --ttl 4h`
}

func (c *tokenCommand) Run() error {
	// All that can go wrong is in the flags.
	token, err := c.sign()
	if err != nil {
		return program.Exit(program.Usage, err)
	}
	if !c.JSON {
		_, err = fmt.Println(token)
		return err
	}
	claims, err := readClaims(token)
	if err != nil {
		return err
	}
	return printJSON(map[string]any{"token": token, "token_id": claims.ID, "expires_at": claims.ExpiresAt.UTC()})
}

func (c *tokenCommand) sign() (string, error) {
	if c.TTL < time.Second {
		return "", errors.New("--ttl must be at least 1s")
	}
	claims := auth.Claims{Role: auth.Role(c.Role), Actors: c.Actor}
	claims.Subject, claims.ID = c.Subject, c.TokenID
	if c.Session != nil {
		// A script's unset variable must not widen a token to every session.
		if claims.Session = *c.Session; claims.Session == "" {
			return "", errors.New("--session is empty; name one, or leave the flag out")
		}
	}
	key, err := auth.FindKey(c.JWTSecret, c.Data)
	if err != nil {
		return "", err
	}
	return key.Sign(claims, c.TTL)
}
