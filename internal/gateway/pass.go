package gateway

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// authenticate returns the claims of a token that is good now.
func (g *gateway) authenticate(ctx context.Context, token string) (*auth.Claims, error) {
	claims, err := g.verifier.Verify(ctx, token)
	if err == nil {
		err = g.awaitRevocations(ctx)
	}
	if err == nil {
		err = g.verifier.Check(claims)
	}
	switch {
	case err == nil:
		return claims, nil
	case errors.Is(err, auth.ErrRevoked):
		return nil, g.metrics.refused("revoked", err)
	case refusal.Is(err, messages.CodeUnauthenticated):
		return nil, g.metrics.refused("token", err)
	default:
		return nil, g.metrics.refused("not_ready", err)
	}
}

// pass lets a long-lived request, a WebSocket or an event stream, stay.
type pass struct {
	// ctx ends with the request. If the gateway ended it, its cause is a *cutoff: the token
	// expired, was revoked or lost its key, or the gateway is draining or has lost NATS.
	ctx context.Context

	gateway *gateway
	cancel  context.CancelCauseFunc
	token   atomic.Pointer[auth.Claims]
	expiry  *time.Timer
	unwatch []func() bool
}

// admit checks a request's Authorization header, and counts the request against
// the limits on sockets until its pass is released.
func (g *gateway) admit(r *http.Request) (*pass, error) {
	return g.admitToken(r.Context(), auth.Bearer(r.Header.Get("Authorization")))
}

func (g *gateway) admitToken(ctx context.Context, token string) (*pass, error) {
	linked := g.link.current()
	if err := g.checkOpen(); err != nil {
		return nil, err
	}
	claims, err := g.authenticate(ctx, token)
	if err == nil {
		err = g.spend(claims)
	}
	if err != nil {
		return nil, err
	}
	p := &pass{gateway: g}
	p.ctx, p.cancel = context.WithCancelCause(context.WithoutCancel(ctx))
	if err := g.passes.seat(p, claims); err != nil {
		p.cancel(nil)
		return nil, err
	}
	p.expiry = time.AfterFunc(time.Until(claims.ExpiresAt.Time), func() { p.cut(cutExpired) })
	p.unwatch = []func() bool{
		context.AfterFunc(g.stopping, func() { p.cut(cutDraining) }),
		context.AfterFunc(linked, func() { p.cut(cutAdrift) }),
		context.AfterFunc(ctx, func() { p.cancel(nil) }),
	}
	p.review() // a revocation may have come before the pass was there to be found
	return p, nil
}

// checkOpen refuses a long-lived request that would be cut off at once.
func (g *gateway) checkOpen() error {
	switch {
	case g.stopping.Err() != nil:
		return g.metrics.refused("not_ready", cutDraining)
	case g.link.current().Err() != nil:
		return g.metrics.refused("not_ready", cutAdrift)
	default:
		return nil
	}
}

// claims are those of the token in force.
func (p *pass) claims() *auth.Claims { return p.token.Load() }

// cut ends the request, unless something else has.
func (p *pass) cut(cause *cutoff) { p.cancel(cause) }

// review reports whether the token is still good, and ends the request if it is not.
func (p *pass) review() bool {
	err := p.gateway.verifier.Check(p.claims())
	if err != nil {
		p.cut(lapse(err))
	}
	return err == nil
}

// review ends the requests whose tokens are good no longer.
func (g *gateway) review() {
	for _, p := range g.passes.all() {
		p.review()
	}
}

// refresh puts another token of the same bearer in force. If it fails, the old one stays.
func (p *pass) refresh(token string) error {
	claims, err := p.gateway.authenticate(p.gateway.overdue, token)
	if err != nil {
		return err
	}
	if !claims.SameBearer(p.claims()) {
		return p.gateway.metrics.refused("token", refusal.New(messages.CodePermissionDenied, "token",
			"must have the role, subject, session and actors of the socket's token; open another socket for it"))
	}
	if err := p.gateway.passes.seat(p, claims); err != nil {
		return err
	}
	p.expiry.Reset(time.Until(claims.ExpiresAt.Time))
	p.review()
	return nil
}

// release counts the request out. Its handler calls it once.
func (p *pass) release() {
	p.expiry.Stop()
	for _, stop := range p.unwatch {
		stop()
	}
	p.cancel(nil)
	if cause, ok := errors.AsType[*cutoff](context.Cause(p.ctx)); ok {
		p.gateway.metrics.cutoffs.WithLabelValues(cause.reason).Inc()
	}
	p.gateway.passes.remove(p)
}

// passes are those that have not been released. The zero value is ready.
type passes struct {
	mutex   sync.Mutex
	open    map[*pass]struct{}
	byToken map[auth.Fingerprint]int
}

// seat gives a pass, new or not, its token, if the limits allow.
func (s *passes) seat(p *pass, claims *auth.Claims) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	g, old := p.gateway, p.claims()
	switch {
	case old != nil && old.Fingerprint() == claims.Fingerprint():
		return nil
	case old == nil && over(len(s.open)+1, g.edge.MaxSockets):
		return g.metrics.refused("sockets", refusal.New(messages.CodeOverloaded, "", "this gateway has %d sockets; try another", len(s.open)))
	case !claims.BackEnd() && over(s.byToken[claims.Fingerprint()]+1, g.edge.MaxSocketsPerToken):
		return g.metrics.refused("sockets_per_token", refusal.New(messages.CodeOverloaded, "", "a token may have %d sockets; close one", g.edge.MaxSocketsPerToken))
	case old != nil:
		s.uncount(old)
	case s.open == nil:
		s.open, s.byToken = map[*pass]struct{}{}, map[auth.Fingerprint]int{}
	}
	p.token.Store(claims)
	s.open[p] = struct{}{}
	s.byToken[claims.Fingerprint()]++
	return nil
}

func (s *passes) remove(p *pass) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.open, p)
	s.uncount(p.claims())
}

func (s *passes) uncount(claims *auth.Claims) {
	token := claims.Fingerprint()
	if s.byToken[token]--; s.byToken[token] == 0 {
		delete(s.byToken, token)
	}
}

func (s *passes) all() []*pass {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Collect(maps.Keys(s.open))
}

func (s *passes) count() int {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return len(s.open)
}
