package gateway

import (
	"errors"
	"fmt"
	"time"

	"github.com/alecthomas/kong"
)

// Edge says whom a gateway serves, how much and for how long. Its tags make it
// a program's flags, and hold its defaults.
type Edge struct {
	Origins []string `placeholder:"ORIGIN" help:"Origins whose pages may call, beside the gateway's own: https://game.example, https://*.game.example, http://localhost:* or *."`

	Table       bool `default:"true" negatable:"" help:"Serve the table, a page that plays fights, at /table/."`
	IssueTokens bool `help:"Let hosts and GMs call IssueToken, as the table does for its links. Each token has its own rate and sockets."`

	Rate        int `default:"100" help:"Calls and frames a second for each token, except a back end's; 0 for no limit."`
	BackEndRate int `default:"0" help:"The same for a host's token, or a narrator's for all sessions."`
	RateBurst   int `default:"1000" help:"How many of them a token may make at once."`

	MaxSockets                int `default:"20000" help:"WebSockets and event streams on this gateway; 0 for no limit."`
	MaxSocketsPerToken        int `default:"256" help:"The same for each token, except a back end's."`
	MaxUnauthenticatedSockets int `default:"4096" help:"WebSockets that have yet to show a token; 0 for no limit."`

	AuthTimeout   time.Duration `default:"5s" help:"How long a WebSocket has to show a token."`
	HeaderTimeout time.Duration `default:"5s" help:"How long a request has to send its headers."`
	PingAfter     time.Duration `default:"30s" help:"Silence after which a WebSocket is pinged. It is dropped after as long again."`
	DrainTimeout  time.Duration `default:"10s" help:"How long a stopping gateway waits for the calls in hand."`
}

// DefaultEdge is an Edge with no flag given.
func DefaultEdge() *Edge {
	edge := &Edge{}
	if err := kong.ApplyDefaults(edge); err != nil {
		panic(err) // a tag is wrong
	}
	return edge
}

// Validate refuses settings that could not work.
func (e *Edge) Validate() error {
	switch {
	case min(e.Rate, e.BackEndRate, e.MaxSockets, e.MaxSocketsPerToken, e.MaxUnauthenticatedSockets) < 0:
		return errors.New("no rate, and no limit on sockets, may be negative")
	case e.RateBurst < 1:
		return errors.New("--rate-burst must be at least 1")
	case min(e.AuthTimeout, e.HeaderTimeout, e.PingAfter, e.DrainTimeout) <= 0:
		return errors.New("--auth-timeout, --header-timeout, --ping-after and --drain-timeout must be more than 0")
	}
	for _, origin := range e.Origins {
		if _, err := parseOriginPattern(origin); err != nil {
			return fmt.Errorf("--origins: %w", err)
		}
	}
	return nil
}

// over reports whether a count breaks a limit, of which 0 is none.
func over(count, limit int) bool { return limit > 0 && count > limit }
