package auth_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

var key = auth.Key("a key for tests, and for nothing else")

func TestSignedClaimsComeBack(t *testing.T) {
	token, err := key.Sign(auth.Claims{Role: auth.Player, Session: "s", Actors: []string{"hero", "wolf"}}, time.Hour)
	if err != nil {
		t.Fatal(err)
	}
	for _, scheme := range []string{"Bearer ", "bearer  "} {
		claims, err := verifier(t, key, auth.Keys{}).Verify(t.Context(), auth.Bearer(scheme+token))
		if err != nil || claims.Role != auth.Player || claims.Session != "s" || !slices.Equal(claims.Actors, []string{"hero", "wolf"}) {
			t.Errorf("after %q: got %+v, %v", scheme, claims, err)
		}
	}
	for _, header := range []string{"", token, "Basic " + token, "Bearer " + token + strings.Repeat(" ", 8<<10)} {
		if _, err := verifier(t, key, auth.Keys{}).Verify(t.Context(), auth.Bearer(header)); !refusal.Is(err, messages.CodeUnauthenticated) {
			t.Errorf("the header %.20q got %v", header, err)
		}
	}
}

func TestSignMakesNoTokenThatCannotWork(t *testing.T) {
	for want, claims := range map[string]auth.Claims{
		"is none of":        {Role: "king", Session: "s"},
		"needs a session":   {Role: auth.GM},
		"only a player":     {Role: auth.Spectator, Session: "s", Actors: []string{"hero"}},
		"may not be empty":  {Role: auth.Player, Session: "s", Actors: []string{""}},
		"session_id":        {Role: auth.Host, Session: "*"},
		"control character": {Role: auth.Host, RegisteredClaims: jwt.RegisteredClaims{Subject: "a\r\nb"}},
		"fewer actors":      {Role: auth.Player, Session: "s", Actors: slices.Repeat([]string{strings.Repeat("a", 64)}, 200)},
	} {
		if _, err := key.Sign(claims, time.Hour); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTokensOfOtherIssuersAreChecked(t *testing.T) {
	hour := time.Now().Add(time.Hour).Unix()
	for _, c := range []struct {
		want   string
		method jwt.SigningMethod
		claims jwt.MapClaims
	}{
		{"HS256", jwt.SigningMethodHS512, jwt.MapClaims{"role": "host", "aud": "fray", "exp": hour}},
		{"exp", jwt.SigningMethodHS256, jwt.MapClaims{"role": "host", "aud": "fray"}},
		{"aud", jwt.SigningMethodHS256, jwt.MapClaims{"role": "host", "exp": hour}},
		{"not valid yet", jwt.SigningMethodHS256, jwt.MapClaims{"role": "host", "aud": "fray", "exp": hour, "nbf": hour}},
		{"expired", jwt.SigningMethodHS256, jwt.MapClaims{"role": "host", "aud": "fray", "exp": 1}},
		{"expired", jwt.SigningMethodHS256, jwt.MapClaims{"role": "host", "aud": "fray", "exp": time.Now().Unix() - 1}},
		{"its id", jwt.SigningMethodHS256, jwt.MapClaims{"role": "host", "aud": "fray", "exp": hour, "jti": strings.Repeat("a", 201)}},
		{"is none of", jwt.SigningMethodHS256, jwt.MapClaims{"aud": "fray", "exp": hour}},
		{"needs a session", jwt.SigningMethodHS256, jwt.MapClaims{"role": "player", "aud": "fray", "exp": hour}},
	} {
		token, err := jwt.NewWithClaims(c.method, c.claims).SignedString([]byte(key))
		if err != nil {
			t.Fatal(err)
		}
		if _, err := verifier(t, key, auth.Keys{}).Verify(t.Context(), token); !refusal.Is(err, messages.CodeUnauthenticated) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v: got %v, want %q", c.claims, err, c.want)
		}
	}
}
