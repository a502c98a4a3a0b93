package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/program"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// ownTokenTTL is how long a token made with the key lasts. The client renews it.
const ownTokenTTL = time.Hour

// remote is the flags of a command that calls a server.
type remote struct {
	program.KeyFlags

	Server []string      `default:"http://127.0.0.1:8080" placeholder:"URL" help:"The gateway, or several with commas between."`
	Token  string        `help:"A token for it. If absent, a host's is made with the key. Prefer the variable: other users can see flags."`
	Wait   time.Duration `default:"3s" help:"How long to try to reach the server at first."`
}

// dial connects. Its error has an exit code; give those of calls theirs with fromServer.
func (r *remote) dial(ctx context.Context) (*client.Client, error) {
	if r.Wait <= 0 {
		return nil, program.Exit(program.Usage, errors.New("--wait must be above 0"))
	}
	var options []client.Option
	if r.Token == "" {
		key, err := auth.FindKey(r.JWTSecret, r.Data)
		if err != nil {
			return nil, program.Exit(program.Usage, fmt.Errorf("no --token, and %w", err))
		}
		options = append(options, client.WithTokenSource(func(context.Context) (string, error) {
			return key.Sign(auth.Claims{Role: auth.Host}, ownTokenTTL)
		}))
	}
	waiting, cancel := context.WithTimeout(ctx, r.Wait)
	defer cancel()
	fray, err := client.Dial(waiting, r.Server, r.Token, options...)
	return fray, dialError(ctx, err)
}

// dialError gives an error of client.Dial its exit code. Nil stays nil.
func dialError(ctx context.Context, err error) error {
	refused, fromGateway := errors.AsType[*messages.Error](err)
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case !fromGateway:
		return program.Exit(program.Usage, fmt.Errorf("--server: %w", err))
	case refused.GetCode() == messages.CodeUnavailable:
		return fromServer(fmt.Errorf(`%w; is "combatd dev" running?`, refused))
	default:
		return fromServer(refused)
	}
}

// claims says who is calling. The gateway checks the token; it is only read here.
func (r *remote) claims() (*auth.Claims, error) {
	if r.Token == "" {
		return &auth.Claims{Role: auth.Host}, nil
	}
	return readClaims(r.Token)
}

func readClaims(token string) (*auth.Claims, error) {
	claims := &auth.Claims{}
	if _, _, err := jwt.NewParser().ParseUnverified(strings.TrimSpace(token), claims); err != nil {
		return nil, program.Exit(program.Usage, errors.New(`--token is no JWT; "combatctl token" makes one`))
	}
	return claims, nil
}

// session is the one named, or else the token's.
func (r *remote) session(named string) (string, error) {
	if named != "" {
		return named, program.Exit(program.Usage, address.CheckSession(named))
	}
	claims, err := r.claims()
	if err != nil {
		return "", err
	}
	if claims.Session == "" {
		return "", program.Exit(program.Usage, errors.New("name a session, such as the session_id of an encounter file, or give a --token for one"))
	}
	return claims.Session, nil
}

// fromServer gives the error of a call its exit code. Nil stays nil.
func fromServer(err error) error {
	refused, ok := errors.AsType[*messages.Error](err)
	switch {
	case !ok:
		return err
	case refusal.Is(refused, messages.CodeUnavailable):
		return program.Exit(program.Unreachable, err)
	default:
		return program.Exit(program.Refused, err)
	}
}
