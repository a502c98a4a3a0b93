// Package auth signs and checks tokens, and says what each role may do. It
// knows no transport.
package auth

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/golang-jwt/jwt/v5"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	audience        = "fray"
	maxTokenBytes   = 8 << 10
	maxSubjectBytes = 200
)

// Claims are what a token says of its bearer.
type Claims struct {
	jwt.RegisteredClaims

	Role Role `json:"role"`
	// Session is empty in a token for every session.
	Session string `json:"session,omitempty"`
	// Actors are the creatures that a player controls.
	Actors []string `json:"actors,omitempty"`
}

// Validate refuses claims that make no sense together. The jwt package calls it.
func (c *Claims) Validate() error {
	switch {
	case !slices.Contains(roles, c.Role):
		return fmt.Errorf("its role %s is none of %q", refusal.Quote(string(c.Role)), roles)
	case c.Session == "" && c.Role != Host && c.Role != Narrator:
		return fmt.Errorf("a %s's token needs a session", c.Role)
	case c.Role != Player && len(c.Actors) > 0:
		return fmt.Errorf("only a player's token names actors, not a %s's", c.Role)
	case slices.Contains(c.Actors, ""):
		return errors.New("the id of an actor may not be empty")
	case len(c.Subject) > maxSubjectBytes || strings.ContainsFunc(c.Subject, unicode.IsControl):
		return fmt.Errorf("its subject must be at most %d bytes, with no control characters", maxSubjectBytes)
	case c.Session != "":
		return address.CheckSession(c.Session)
	default:
		return nil
	}
}

// Key signs and checks tokens with HS256.
type Key []byte

// Sign returns a token with the claims, good for lifetime from now.
func (k Key) Sign(claims Claims, lifetime time.Duration) (string, error) {
	if err := claims.Validate(); err != nil {
		return "", err
	}
	now := time.Now()
	claims.Audience = jwt.ClaimStrings{audience}
	claims.IssuedAt, claims.ExpiresAt = jwt.NewNumericDate(now), jwt.NewNumericDate(now.Add(lifetime))
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, &claims).SignedString([]byte(k))
	if len(token) > maxTokenBytes {
		return "", fmt.Errorf("the token would have %d bytes, and a gateway takes %d; name fewer actors", len(token), maxTokenBytes)
	}
	return token, err
}

var parser = jwt.NewParser(jwt.WithValidMethods([]string{"HS256"}), jwt.WithAudience(audience), jwt.WithExpirationRequired())

// Authenticate checks the value of an Authorization header.
func (k Key) Authenticate(authorization string) (*Claims, error) {
	scheme, token, _ := strings.Cut(authorization, " ")
	if !strings.EqualFold(scheme, "Bearer") || len(token) > maxTokenBytes {
		return nil, unauthenticated(fmt.Sprintf(`must be "Bearer" and a token of at most %d bytes; "combatctl token" makes one`, maxTokenBytes))
	}
	claims := &Claims{}
	_, err := parser.ParseWithClaims(strings.TrimSpace(token), claims, func(*jwt.Token) (any, error) { return []byte(k), nil })
	switch {
	case err == nil:
		return claims, nil
	case errors.Is(err, jwt.ErrTokenExpired):
		return nil, errExpired()
	case errors.Is(err, jwt.ErrTokenInvalidClaims):
		return nil, unauthenticated(cmp.Or(claims.Validate(), err).Error())
	default:
		return nil, unauthenticated("the token is not an HS256 JWT signed with this gateway's key")
	}
}

func errExpired() error { return unauthenticated("the token has expired") }

func unauthenticated(why string) error {
	return refusal.New(messages.CodeUnauthenticated, "Authorization", "%s", why)
}
