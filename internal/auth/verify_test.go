package auth_test

import (
	"context"
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"errors"
	"maps"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/auth/authtest"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

func verifier(t *testing.T, current auth.Key, keys auth.Keys) *auth.Verifier {
	t.Helper()
	v := must(auth.NewVerifier(current, keys, testbed.Logger(t)))
	ctx, cancel := context.WithCancel(t.Context())
	var watching sync.WaitGroup
	watching.Go(func() { v.WatchKeys(ctx, func() {}) })
	t.Cleanup(func() {
		cancel()
		watching.Wait()
	})
	return v
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func hostClaims(changes jwt.MapClaims) jwt.MapClaims {
	claims := jwt.MapClaims{"role": "host", "aud": "fray", "exp": time.Now().Add(time.Hour).Unix()}
	maps.Copy(claims, changes)
	return claims
}

func wantCode(t *testing.T, v *auth.Verifier, what, token, code string) {
	t.Helper()
	if _, err := v.Verify(t.Context(), token); refusal.Code(err) != code {
		t.Errorf("%s: got %v, want %s", what, err, code)
	}
}

func TestPreviousSecretsAreTaken(t *testing.T) {
	v := verifier(t, key, auth.Keys{Previous: []string{"older", "", "oldest"}})
	for secret, code := range map[string]string{string(key): "ok", "older": "ok", "oldest": "ok", "other": messages.CodeUnauthenticated, "": messages.CodeUnauthenticated} {
		if token, err := auth.Key(secret).Sign(auth.Claims{Role: auth.Host}, time.Hour); err == nil {
			wantCode(t, v, "signed with "+secret, token, code)
		} else if secret != "" {
			t.Fatal(err)
		}
	}
}

func TestMintedTokensDiffer(t *testing.T) {
	v := verifier(t, key, auth.Keys{})
	mint := func() *auth.Claims {
		return must(v.Verify(t.Context(), must(key.Sign(auth.Claims{Role: auth.Host}, time.Hour))))
	}
	if a, b := mint(), mint(); a.ID == "" || a.ID == b.ID || a.Fingerprint() == b.Fingerprint() {
		t.Errorf("the ids are %q and %q", a.ID, b.ID)
	}
}

func TestKeysThatCannotWorkAreRefused(t *testing.T) {
	for want, keys := range map[string]auth.Keys{
		"need --jwks-url": {Issuer: "me"},
		"https://":        {URL: "file:///keys.json", Refresh: time.Minute},
		"--jwks-refresh":  {URL: "http://127.0.0.1/keys"},
	} {
		if err := keys.Check(key); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestJWKSTokens(t *testing.T) {
	t.Parallel()
	rsaKey, weak := must(rsa.GenerateKey(rand.Reader, 2048)), must(rsa.GenerateKey(rand.Reader, 1024))
	ecKey, edKey, shared := must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader)), authtest.NewKey(t), []byte("a secret that the set gives away")
	issuer := authtest.NewIssuer(t, map[string]any{"rsa": rsaKey.Public(), "weak": weak.Public(), "ec": ecKey.Public(), "ed": edKey.Public(), "oct": shared})
	keys := auth.Keys{URL: issuer.URL, Issuer: "games", Audience: "combat", Refresh: time.Hour}
	const refused = messages.CodeUnauthenticated
	for _, v := range []*auth.Verifier{verifier(t, nil, keys), verifier(t, key, keys)} {
		for _, c := range []struct {
			name, id string
			method   jwt.SigningMethod
			key      crypto.PrivateKey
			changes  jwt.MapClaims
			code     string
		}{
			{"RS256", "rsa", jwt.SigningMethodRS256, rsaKey, nil, "ok"},
			{"PS384", "rsa", jwt.SigningMethodPS384, rsaKey, nil, "ok"},
			{"ES256", "ec", jwt.SigningMethodES256, ecKey, nil, "ok"},
			{"EdDSA", "ed", jwt.SigningMethodEdDSA, edKey, nil, "ok"},
			{"a clock a little ahead", "ed", jwt.SigningMethodEdDSA, edKey, jwt.MapClaims{"nbf": time.Now().Unix() + 2}, "ok"},
			{"not yet", "ed", jwt.SigningMethodEdDSA, edKey, jwt.MapClaims{"nbf": time.Now().Unix() + 600}, refused},
			{"expired", "ed", jwt.SigningMethodEdDSA, edKey, jwt.MapClaims{"exp": time.Now().Unix() - 1}, refused},
			{"another issuer", "ed", jwt.SigningMethodEdDSA, edKey, jwt.MapClaims{"iss": "others"}, refused},
			{"another audience", "ed", jwt.SigningMethodEdDSA, edKey, jwt.MapClaims{"aud": "fray"}, refused},
			{"no kid", "", jwt.SigningMethodEdDSA, edKey, nil, refused},
			{"another key's kid", "ec", jwt.SigningMethodEdDSA, edKey, nil, refused},
			{"forged", "ed", jwt.SigningMethodEdDSA, authtest.NewKey(t), nil, refused},
			{"a weak key", "weak", jwt.SigningMethodRS256, weak, nil, refused},
			{"none", "rsa", jwt.SigningMethodNone, jwt.UnsafeAllowNoneSignatureType, nil, refused},
			{"an RSA key as a secret", "rsa", jwt.SigningMethodHS256, must(x509.MarshalPKIXPublicKey(rsaKey.Public())), nil, refused},
			{"an Ed25519 key as a secret", "ed", jwt.SigningMethodHS256, []byte(edKey.Public().(ed25519.PublicKey)), nil, refused},
			{"a secret from the set", "oct", jwt.SigningMethodHS256, shared, jwt.MapClaims{"aud": []string{"fray", "combat"}}, refused},
		} {
			claims := hostClaims(jwt.MapClaims{"iss": "games", "aud": "combat"})
			maps.Copy(claims, c.changes)
			wantCode(t, v, c.name, authtest.Sign(t, c.method, c.id, c.key, claims), c.code)
		}
	}
	wantCode(t, verifier(t, key, keys), "a secret beside a JWKS", must(key.Sign(auth.Claims{Role: auth.Host}, time.Hour)), "ok")
	wantCode(t, verifier(t, key, auth.Keys{}), "no JWKS", authtest.Sign(t, jwt.SigningMethodEdDSA, "ed", edKey, hostClaims(nil)), refused)
}

func TestUnknownKeysPromptFewReads(t *testing.T) {
	t.Parallel()
	issuer, next := authtest.NewIssuer(t, nil), authtest.NewKey(t)
	v := verifier(t, nil, auth.Keys{URL: issuer.URL, Refresh: time.Hour})
	testbed.Eventually(t, "the JWKS is read", func() bool { return v.Ready() == nil })
	issuer.Publish(map[string]any{"next": next.Public()})
	began := time.Now()
	var bearers sync.WaitGroup
	for range 20 {
		token := authtest.Sign(t, jwt.SigningMethodEdDSA, "next", next, hostClaims(nil))
		bearers.Go(func() { wantCode(t, v, "a new key", token, "ok") })
	}
	bearers.Wait()
	for range 50 {
		wantCode(t, v, "a made-up key", authtest.Sign(t, jwt.SigningMethodEdDSA, rand.Text(), next, hostClaims(nil)), messages.CodeUnauthenticated)
	}
	if reads, allowed := issuer.Reads(), 2+int(time.Since(began)/(5*time.Second)); reads > allowed {
		t.Errorf("the JWKS was read %d times, want at most %d", reads, allowed)
	}
}

func TestKeysOutlastAnOutageButNotTheirRemoval(t *testing.T) {
	t.Parallel()
	signer := authtest.NewKey(t)
	issuer, token := authtest.NewIssuer(t, nil), authtest.Sign(t, jwt.SigningMethodEdDSA, "k", signer, hostClaims(nil))
	issuer.Serve("<html>")
	v := verifier(t, nil, auth.Keys{URL: issuer.URL, Refresh: 10 * time.Millisecond})
	if wantCode(t, v, "before the first read", token, messages.CodeUnavailable); v.Ready() == nil {
		t.Error("ready with no keys")
	}
	issuer.Publish(map[string]any{"k": signer.Public()})
	testbed.Eventually(t, "the JWKS is read", func() bool { return v.Ready() == nil })
	claims := must(v.Verify(t.Context(), token))
	for _, broken := range []string{"", "{}", `{"keys": []}` + strings.Repeat(" ", 1<<20)} {
		issuer.Serve(broken)
		reads := issuer.Reads()
		testbed.Eventually(t, "it is read again", func() bool { return issuer.Reads() > reads+1 })
		wantCode(t, v, "during an outage", token, "ok")
	}
	issuer.Publish(map[string]any{"k": authtest.NewKey(t).Public()})
	testbed.Eventually(t, "a key replaced under its id is gone", func() bool { return errors.Is(v.Check(claims), auth.ErrKeyRemoved) })
}

func TestWhatARevocationCovers(t *testing.T) {
	now := time.Now()
	at, before, after := timestamppb.New(now), now.Unix(), now.Unix()+1
	v := verifier(t, key, auth.Keys{})
	v.Revoked.Add(
		&messages.Revocation{TokenId: "anywhere", RevokedAt: at}, &messages.Revocation{SessionId: "s", TokenId: "here", RevokedAt: at},
		&messages.Revocation{Subject: "ann", RevokedAt: at}, &messages.Revocation{SessionId: "s", Subject: "bob", RevokedAt: at},
		&messages.Revocation{Subject: "ann", RevokedAt: timestamppb.New(now.Add(-time.Hour))}, // an older one, heard late
		&messages.Revocation{TokenId: "lapsed", RevokedAt: at, ExpiresAt: timestamppb.New(now.Add(-time.Second))},
	)
	v.Revoked.DropExpired()
	for _, c := range []struct {
		claims  jwt.MapClaims
		revoked bool
	}{
		{jwt.MapClaims{}, false},
		{jwt.MapClaims{"jti": "anywhere"}, true},
		{jwt.MapClaims{"jti": "anywhere", "session": "t"}, true},
		{jwt.MapClaims{"sub": "anywhere", "jti": "ann"}, false},
		{jwt.MapClaims{"jti": "here", "session": "s"}, true},
		{jwt.MapClaims{"jti": "here", "session": "t"}, false},
		{jwt.MapClaims{"jti": "here"}, false},
		{jwt.MapClaims{"jti": "lapsed"}, false},
		{jwt.MapClaims{"sub": "ann", "iat": before}, true},
		{jwt.MapClaims{"sub": "ann", "iat": after}, false},
		{jwt.MapClaims{"sub": "ann", "session": "t"}, true},
		{jwt.MapClaims{"sub": "bob", "session": "s"}, true},
		{jwt.MapClaims{"sub": "bob", "session": "t"}, false},
		{jwt.MapClaims{"sub": "bob"}, false},
	} {
		_, err := v.Verify(t.Context(), authtest.Sign(t, jwt.SigningMethodHS256, "", []byte(key), hostClaims(c.claims)))
		if errors.Is(err, auth.ErrRevoked) != c.revoked || !c.revoked && err != nil {
			t.Errorf("%v: got %v, want revoked to be %t", c.claims, err, c.revoked)
		}
	}
}
