package gateway

import (
	"errors"

	"github.com/coder/websocket"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Close codes of our own.
const (
	closeTokenExpired websocket.StatusCode = 4001
	closeTokenRefused websocket.StatusCode = 4003
	closeTooSlow      websocket.StatusCode = 4008
)

// cutoff is why the gateway ends a long-lived request. To refusal.From, it is a refusal.
type cutoff struct {
	// reason labels the metric.
	reason string
	code   websocket.StatusCode
	// refusalCode and why are what the client is told.
	refusalCode, why string
}

var (
	cutExpired    = &cutoff{"expired", closeTokenExpired, messages.CodeUnauthenticated, "the token has expired"}
	cutRevoked    = &cutoff{"revoked", closeTokenRefused, messages.CodeUnauthenticated, "the token has been revoked"}
	cutKeyRemoved = &cutoff{"key_removed", closeTokenRefused, messages.CodeUnauthenticated, "the token's key has been withdrawn"}
	cutDraining   = &cutoff{"draining", websocket.StatusGoingAway, messages.CodeUnavailable, "this gateway is stopping; try another"}
	cutAdrift     = &cutoff{"no_nats", websocket.StatusTryAgainLater, messages.CodeUnavailable, "this gateway has lost NATS; try another"}
	cutFlooding   = &cutoff{"flooding", websocket.StatusPolicyViolation, messages.CodeOverloaded, "far too many frames over the token's rate"}
	cutDead       = &cutoff{"dead", websocket.StatusAbnormalClosure, messages.CodeUnavailable, "a ping got no answer"}
)

func (c *cutoff) Error() string { return c.why }

func (c *cutoff) Unwrap() error { return refusal.New(c.refusalCode, "", "%s", c.why) }

// lapse is the cutoff for an error from Verifier.Check.
func lapse(err error) *cutoff {
	switch {
	case errors.Is(err, auth.ErrExpired):
		return cutExpired
	case errors.Is(err, auth.ErrRevoked):
		return cutRevoked
	default:
		return cutKeyRemoved
	}
}
