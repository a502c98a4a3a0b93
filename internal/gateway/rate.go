package gateway

import (
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// maxRates bounds the tokens whose use is remembered. The one that has been
// quiet longest is forgotten, which gives it no more than a new burst.
const maxRates = 100_000

// restedFor keeps tokens that are in use from being forgotten between their calls.
const restedFor = 10 * time.Second

type rates = *lru.Cache[auth.Fingerprint, *rate.Limiter]

func newRates() rates {
	cache, _ := lru.New[auth.Fingerprint, *rate.Limiter](maxRates) // fails only for a size below 1
	return cache
}

// spend counts a request or a frame against its token's rate.
func (g *gateway) spend(claims *auth.Claims) error {
	perSecond := g.edge.Rate
	if claims.BackEnd() {
		perSecond = g.edge.BackEndRate
	}
	if perSecond == 0 {
		return nil
	}
	limiter, known := g.rates.Get(claims.Fingerprint())
	if !known {
		g.forgetRested()
		limiter = rate.NewLimiter(rate.Limit(perSecond), g.edge.RateBurst)
		if first, raced, _ := g.rates.PeekOrAdd(claims.Fingerprint(), limiter); raced {
			limiter = first
		}
	}
	if !limiter.Allow() {
		return g.metrics.refused("rate", refusal.New(messages.CodeOverloaded, "", "this token may make %d calls a second; resend shortly", perSecond))
	}
	return nil
}

// forgetRested drops a few of the quietest tokens, if they have long had their whole burst again, as a new one would.
func (g *gateway) forgetRested() {
	for range 2 {
		token, limiter, found := g.rates.GetOldest()
		if !found || limiter.TokensAt(time.Now().Add(-restedFor)) < float64(limiter.Burst()) {
			return
		}
		g.rates.Remove(token)
	}
}
