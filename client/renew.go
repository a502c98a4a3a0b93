package client

import (
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/frayserver/fray/messages"
)

// shortestRenewal keeps a token's last moments from being spent on asking for the next.
const shortestRenewal = 100 * time.Millisecond

// renew gives the socket a fresh token once half of what is left of its own has gone.
// A source that fails, or has only the same token, is so asked ever more often. If the
// token expires all the same, the gateway closes the socket, and the next dial asks again.
func (s *socket) renew(with settings) {
	for token := s.token; ; {
		wait := time.Until(expiry(token)) / 2
		if wait < shortestRenewal {
			return
		}
		select {
		case <-time.After(wait):
		case <-s.alive.Done():
			return
		}
		if fresh, err := with.token(s.alive); err == nil && fresh != token {
			if _, err := s.exchange(s.alive, &messages.Authenticate{Token: fresh}, nil); err == nil {
				token = fresh
			}
		}
	}
}

// expiry is the zero time for a token that does not say. Checking it is the gateway's job.
func expiry(token string) time.Time {
	var claims jwt.RegisteredClaims
	if _, _, err := jwt.NewParser().ParseUnverified(token, &claims); err != nil || claims.ExpiresAt == nil {
		return time.Time{}
	}
	return claims.ExpiresAt.Time
}
