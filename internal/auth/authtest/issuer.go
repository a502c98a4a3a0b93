// Package authtest is for tests that need someone else to issue tokens.
package authtest

import (
	"crypto/ed25519"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/MicahParks/jwkset"
	"github.com/golang-jwt/jwt/v5"
)

// Issuer serves a JWKS on loopback until the test ends.
type Issuer struct {
	URL string

	tb       testing.TB
	document atomic.Pointer[string]
	reads    atomic.Int32
}

// NewIssuer serves keys, by their ids.
func NewIssuer(tb testing.TB, keys map[string]any) *Issuer {
	tb.Helper()
	i := &Issuer{tb: tb}
	i.Publish(keys)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		i.reads.Add(1)
		_, _ = io.WriteString(w, *i.document.Load())
	}))
	tb.Cleanup(server.Close)
	i.URL = server.URL
	return i
}

// Publish replaces the keys. With them goes one of a type that nobody knows.
func (i *Issuer) Publish(keys map[string]any) {
	i.tb.Helper()
	list := []any{map[string]string{"kty": "future", "kid": "future"}}
	for id, key := range keys {
		jwk, err := jwkset.NewJWKFromKey(key, jwkset.JWKOptions{Metadata: jwkset.JWKMetadataOptions{KID: id}, Marshal: jwkset.JWKMarshalOptions{Private: true}})
		if err != nil {
			i.tb.Fatal(err)
		}
		list = append(list, jwk.Marshal())
	}
	document, err := json.Marshal(map[string]any{"keys": list})
	if err != nil {
		i.tb.Fatal(err)
	}
	i.Serve(string(document))
}

// Serve puts any text in place of the JWKS.
func (i *Issuer) Serve(document string) { i.document.Store(&document) }

// Reads counts the requests so far.
func (i *Issuer) Reads() int { return int(i.reads.Load()) }

// NewKey makes a key for EdDSA.
func NewKey(tb testing.TB) ed25519.PrivateKey {
	tb.Helper()
	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		tb.Fatal(err)
	}
	return key
}

// Sign makes a token of any claims, with a "kid" unless keyID is empty.
func Sign(tb testing.TB, method jwt.SigningMethod, keyID string, key any, claims jwt.MapClaims) string {
	tb.Helper()
	token := jwt.NewWithClaims(method, claims)
	if keyID != "" {
		token.Header["kid"] = keyID
	}
	signed, err := token.SignedString(key)
	if err != nil {
		tb.Fatal(err)
	}
	return signed
}
