package auth_test

import (
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

func hostFor(lifetime time.Duration) *auth.Claims {
	return &auth.Claims{Role: auth.Host, RegisteredClaims: jwt.RegisteredClaims{ExpiresAt: jwt.NewNumericDate(time.Now().Add(lifetime))}}
}

func TestEveryCallIsOpenToAHostUntilItsTokenExpires(t *testing.T) {
	for _, call := range api.Calls {
		if err := hostFor(time.Hour).Authorize(call.NewRequest()); refusal.Is(err, messages.CodePermissionDenied) {
			t.Errorf("%s: %v", call.Name, err)
		}
		if err := hostFor(-time.Second).Authorize(call.NewRequest()); !refusal.Is(err, messages.CodeUnauthenticated) {
			t.Errorf("%s, once expired: %v", call.Name, err)
		}
	}
}

func TestCallerTellsBearersApart(t *testing.T) {
	caller := func(role auth.Role, subject string, actors ...string) string {
		return (&auth.Claims{Role: role, Actors: actors, RegisteredClaims: jwt.RegisteredClaims{Subject: subject}}).Caller()
	}
	seen := map[string]bool{}
	for _, name := range []string{
		caller(auth.Host, ""), caller(auth.GM, ""), caller(auth.GM, "ann"), caller(auth.Player, "ann", "a"), caller(auth.Player, "bob", "a"),
		caller(auth.Player, "", "a"), caller(auth.Player, "", "a", "b"), caller(auth.Player, "", "a b"),
	} {
		if seen[name] {
			t.Errorf("two bearers are both %q", name)
		}
		seen[name] = true
	}
	if caller(auth.Player, "", "a", "b") != caller(auth.Player, "", "b", "a") || caller(auth.Player, "ann", "a") != caller(auth.Player, "ann", "b") {
		t.Error("a renewed token is taken for another bearer")
	}
}
