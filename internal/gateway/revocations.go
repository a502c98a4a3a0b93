package gateway

import (
	"context"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	// pollEvery bounds how long a revocation goes unnoticed if its announcement is lost.
	pollEvery = 3 * time.Second
	// reloadAfter is the wait after a failure to load the revocations at the start.
	reloadAfter = 100 * time.Millisecond
)

// learn takes in revocations, and ends the requests of their tokens.
func (g *gateway) learn(revocations ...*messages.Revocation) {
	if g.verifier.Revoked.Add(revocations...) {
		g.review()
	}
}

func (g *gateway) hearRevocation(message *nats.Msg) {
	revocation := &messages.Revocation{}
	if err := proto.Unmarshal(message.Data, revocation); err != nil {
		g.log.Warn("an announced revocation could not be read", "error", err)
		return
	}
	g.learn(revocation)
}

// settleRevocation comes before the reply to RevokeToken, after which the caller
// may count on old tokens failing here, and on new ones working.
func (g *gateway) settleRevocation(ctx context.Context, revocation *messages.Revocation) {
	g.learn(revocation)
	if revocation.GetSubject() == "" {
		return
	}
	// "iat" is in whole seconds, so a token issued in what is left of this one would be taken for an old one.
	rest := time.Until(revocation.GetRevokedAt().AsTime().Truncate(time.Second).Add(time.Second))
	select {
	case <-time.After(min(rest, time.Second)):
	case <-ctx.Done():
	}
}

// pollRevocations loads the revocations, and then reads on until ctx is done.
func (g *gateway) pollRevocations(ctx context.Context) {
	cursor, wait, failing := "", reloadAfter, false
	for ctx.Err() == nil {
		response, err := g.sender.Call(ctx, "", &messages.ListRevocationsRequest{Cursor: cursor})
		if err != nil && !failing && ctx.Err() == nil {
			g.log.Warn("revocations not read; trying on", "error", err)
		}
		if failing = err != nil; !failing {
			page := response.(*messages.ListRevocationsResponse)
			g.learn(page.GetRevocations()...)
			if cursor = page.GetCursor(); page.GetMore() {
				continue
			}
			// Only now is it known that no later revocation has taken an expired one's place.
			g.verifier.Revoked.DropExpired()
			if wait != pollEvery {
				wait = pollEvery
				close(g.loaded)
			}
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
}

// awaitRevocations holds up a token until it can be known whether it is revoked.
func (g *gateway) awaitRevocations(ctx context.Context) error {
	select {
	case <-g.loaded:
		return nil
	default:
	}
	select {
	case <-g.loaded:
		return nil
	case <-g.stopping.Done():
		return cutDraining
	case <-ctx.Done():
	case <-time.After(g.patience):
	}
	return refusal.New(messages.CodeUnavailable, "", "no combat node has told this gateway which tokens are revoked; resend unchanged")
}
