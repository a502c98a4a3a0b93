package auth

import (
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/frayserver/fray/messages"
)

// Revocations are those in force. The zero value is ready, and safe for concurrent use.
type Revocations struct {
	mutex  sync.RWMutex
	latest map[target]*messages.Revocation
}

// target has an id or a subject. With no session, it is a token of any.
type target struct{ session, id, subject string }

// Add takes in revocations, in any order and any number of times. It reports whether one was news.
func (r *Revocations) Add(revocations ...*messages.Revocation) (news bool) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.latest == nil {
		r.latest = map[target]*messages.Revocation{}
	}
	for _, revocation := range revocations {
		at := target{revocation.GetSessionId(), revocation.GetTokenId(), revocation.GetSubject()}
		if known := r.latest[at]; known == nil || revocation.GetRevokedAt().AsTime().After(known.GetRevokedAt().AsTime()) {
			r.latest[at], news = revocation, true
		}
	}
	return news
}

// DropExpired forgets the revocations whose tokens have all expired.
func (r *Revocations) DropExpired() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	now := time.Now()
	maps.DeleteFunc(r.latest, func(_ target, revocation *messages.Revocation) bool {
		return revocation.GetExpiresAt() != nil && revocation.GetExpiresAt().AsTime().Before(now)
	})
}

// Len counts the revocations.
func (r *Revocations) Len() int {
	r.mutex.RLock()
	defer r.mutex.RUnlock()
	return len(r.latest)
}

func (r *Revocations) covers(c *Claims) bool {
	r.mutex.RLock()
	defer r.mutex.RUnlock()
	names := func(token Sponsor) bool { return r.names(c.Session, token) }
	return names(c.asSponsor()) || slices.ContainsFunc(c.Sponsors, names)
}

func (r *Revocations) names(ownSession string, c Sponsor) bool {
	for _, session := range [...]string{"", ownSession} {
		if c.ID != "" && r.latest[target{session: session, id: c.ID}] != nil {
			return true
		}
		// A token that does not say when it was issued may be an old one.
		if of := r.latest[target{session: session, subject: c.Subject}]; c.Subject != "" && of != nil &&
			(c.IssuedAt == nil || !c.IssuedAt.After(of.GetRevokedAt().AsTime())) {
			return true
		}
	}
	return false
}
