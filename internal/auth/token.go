// Package auth signs and checks tokens, and says what each role may do. It
// knows no transport.
package auth

import (
	"cmp"
	"crypto"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/golang-jwt/jwt/v5"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/refusal"
)

const (
	audience = "fray"
	// MaxTokenBytes bounds a token.
	MaxTokenBytes = 8 << 10
	// maxNameBytes bounds a token's subject and its id. A revocation can name any such.
	maxNameBytes = 200
)

// Claims are what a token says of its bearer.
type Claims struct {
	jwt.RegisteredClaims

	Role Role `json:"role"`
	// Session is empty in a token for every session.
	Session string `json:"session,omitempty"`
	// Actors are the creatures that a player controls.
	Actors []string `json:"actors,omitempty"`
	// Sponsors are the tokens that had this one issued, the first first. It is revoked with any of them.
	Sponsors []Sponsor `json:"sponsors,omitempty"`

	fingerprint Fingerprint
	// signer is the key of a JWKS that vouched for the token, or nil.
	signer crypto.PublicKey
}

// Fingerprint tells one token from another. It leaves out the signature, which
// a bearer can write in more ways than one.
type Fingerprint [sha256.Size]byte

// Fingerprint is that of the token that a Verifier read the claims from.
func (c *Claims) Fingerprint() Fingerprint { return c.fingerprint }

// BackEnd reports whether the bearer is a service, which acts for many people at once.
func (c *Claims) BackEnd() bool { return c.Role == Host || c.Session == "" }

// SameBearer reports whether two tokens are of one caller, who may do and know the same by either.
func (c *Claims) SameBearer(other *Claims) bool {
	return c.Role == other.Role && c.Subject == other.Subject && c.Session == other.Session &&
		slices.Equal(slices.Sorted(slices.Values(c.Actors)), slices.Sorted(slices.Values(other.Actors)))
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
	case len(c.Subject) > maxNameBytes || strings.ContainsFunc(c.Subject, unicode.IsControl):
		return fmt.Errorf("its subject must be at most %d bytes, with no control characters", maxNameBytes)
	case len(c.ID) > maxNameBytes:
		return fmt.Errorf("its id must be at most %d bytes", maxNameBytes)
	case c.Session != "":
		return address.CheckSession(c.Session)
	default:
		return nil
	}
}

// Key signs tokens with HS256.
type Key []byte

// Sign returns a token with the claims, good for lifetime from now. It makes an
// id if they have none, so that any token can be revoked by itself.
func (k Key) Sign(claims Claims, lifetime time.Duration) (string, error) {
	now := time.Now()
	return k.sign(claims, now, now.Add(lifetime))
}

func (k Key) sign(claims Claims, now, expiry time.Time) (string, error) {
	if err := claims.Validate(); err != nil {
		return "", err
	}
	claims.ID, claims.Audience = cmp.Or(claims.ID, rand.Text()), jwt.ClaimStrings{audience}
	claims.IssuedAt, claims.ExpiresAt = jwt.NewNumericDate(now), jwt.NewNumericDate(expiry)
	token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, &claims).SignedString([]byte(k))
	if len(token) > MaxTokenBytes {
		return "", fmt.Errorf("the token would have %d bytes, and a gateway takes %d; name fewer actors", len(token), MaxTokenBytes)
	}
	return token, err
}
