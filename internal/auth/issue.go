package auth

import (
	"crypto/rand"
	"slices"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Sponsor is what a revocation can name of a token.
type Sponsor struct {
	ID       string           `json:"jti,omitempty"`
	Subject  string           `json:"sub,omitempty"`
	IssuedAt *jwt.NumericDate `json:"iat,omitempty"`
}

func (c *Claims) asSponsor() Sponsor { return Sponsor{c.ID, c.Subject, c.IssuedAt} }

// lesser are the roles that each may issue.
var lesser = map[Role][]Role{Host: {GM, Player, Spectator, Narrator}, GM: {Player, Spectator}}

// Issue signs a token for a caller whose request has been authorized.
func (k Key) Issue(caller *Claims, request *messages.IssueTokenRequest) (*messages.IssueTokenResponse, error) {
	claims := Claims{
		Role: Role(request.GetRole()), Session: request.GetSessionId(), Actors: request.GetActorIds(),
		Sponsors: append(slices.Clip(caller.Sponsors), caller.asSponsor()),
	}
	claims.ID, claims.Subject = rand.Text(), request.GetSubject()
	switch {
	case claims.Role == "":
		return nil, refusal.Missing("role")
	case !slices.Contains(roles, claims.Role):
		return nil, refusal.Unknown(messages.CodeInvalidField, "role", "role", request.GetRole(), []string{"gm", "player", "spectator", "narrator"})
	case !slices.Contains(lesser[caller.Role], claims.Role):
		return nil, refusal.New(messages.CodePermissionDenied, "role", "a %s may not issue a %s's token", caller.Role, claims.Role)
	}
	if err := (&Claims{RegisteredClaims: claims.RegisteredClaims, Role: Host}).Validate(); err != nil {
		return nil, refusal.Invalid("subject", "%s", err)
	}
	now, expiry := time.Now(), caller.ExpiresAt.Time
	if asked := now.Add(time.Duration(request.GetTtlSeconds()) * time.Second); request.GetTtlSeconds() > 0 && asked.Before(expiry) {
		expiry = asked.Truncate(time.Second)
	}
	token, err := k.sign(claims, now, expiry)
	if err != nil {
		return nil, refusal.Invalid("actor_ids", "%s", err)
	}
	return &messages.IssueTokenResponse{Token: token, TokenId: claims.ID, ExpiresAt: timestamppb.New(expiry)}, nil
}
