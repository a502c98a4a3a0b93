package auth

import (
	"bytes"
	"context"
	"crypto"
	"crypto/rsa"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/MicahParks/jwkset"
	"github.com/MicahParks/keyfunc/v3"
	"github.com/golang-jwt/jwt/v5"
	"golang.org/x/time/rate"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	maxKeySetBytes = 1 << 20
	minRSABits     = 2048
	fetchTimeout   = 5 * time.Second
	maxRedirects   = 5
	// refetchAfter is the least time between reads that unknown key ids prompt,
	// since anyone can make one up. It is also the wait after a read that failed.
	refetchAfter = 5 * time.Second
)

var asymmetricMethods = []string{"RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"}

// keySet follows a JWKS. It does the reading itself, where keyfunc could, so
// that all who bring a new key at once wait for one read, and so that it can
// tell when a key has gone.
type keySet struct {
	url     string
	refresh time.Duration
	log     *slog.Logger
	// current is nil before the first good read.
	current atomic.Pointer[keyVersion]
	// wanted asks watch for a read.
	wanted  chan struct{}
	prompts *rate.Limiter

	mutex sync.Mutex
	// pending, if a read has been asked for, is closed when it is over.
	pending chan struct{}
}

// keyVersion is a JWKS as it was once read.
type keyVersion struct {
	document []byte
	lookup   keyfunc.Keyfunc
	keys     []publicKey
}

// publicKey is what every asymmetric key is, and no secret.
type publicKey interface{ Equal(crypto.PublicKey) bool }

func newKeySet(url string, refresh time.Duration, log *slog.Logger) *keySet {
	if strings.HasPrefix(strings.ToLower(url), "http:") {
		log.Warn("--jwks-url has no TLS, so whoever is on the way to it can forge tokens")
	}
	return &keySet{
		url: url, refresh: refresh, log: log,
		wanted: make(chan struct{}, 1), prompts: rate.NewLimiter(rate.Every(refetchAfter), 1), pending: make(chan struct{}),
	}
}

// find returns the key that a token names, reading the JWKS again if it is new.
func (s *keySet) find(ctx context.Context, token *jwt.Token) (crypto.PublicKey, error) {
	if id, _ := token.Header["kid"].(string); id == "" {
		return nil, unauthenticated(`the token's header needs a "kid"`)
	}
	if version := s.current.Load(); version != nil {
		if key, err := version.lookup.Keyfunc(token); !errors.Is(err, jwkset.ErrKeyNotFound) {
			return key, err
		}
	}
	if read := s.prompt(); read != nil {
		select {
		case <-read:
		case <-ctx.Done():
			return nil, errNoKeys()
		}
	}
	version := s.current.Load()
	if version == nil {
		return nil, errNoKeys()
	}
	return version.lookup.Keyfunc(token)
}

func errNoKeys() error {
	return refusal.New(messages.CodeUnavailable, "", "this gateway could not read its JWKS; try another")
}

// prompt returns the read to wait for, or nil if it is too soon for another.
func (s *keySet) prompt() <-chan struct{} {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.pending == nil && s.prompts.Allow() {
		s.pending = make(chan struct{})
		select {
		case s.wanted <- struct{}{}:
		default:
		}
	}
	return s.pending
}

func (s *keySet) holds(key crypto.PublicKey) bool {
	return slices.ContainsFunc(s.current.Load().keys, func(held publicKey) bool { return held.Equal(key) })
}

func (s *keySet) watch(ctx context.Context, changed func()) {
	client := &http.Client{Timeout: fetchTimeout, CheckRedirect: func(next *http.Request, via []*http.Request) error {
		if len(via) > maxRedirects || via[0].URL.Scheme == "https" && next.URL.Scheme != "https" {
			return errors.New("too many redirects, or one away from TLS")
		}
		return nil
	}}
	for ctx.Err() == nil {
		// Whoever asks during a read needs the next: this one may be older than their key.
		s.mutex.Lock()
		serving := s.pending
		s.mutex.Unlock()
		wait, before := s.refresh, s.current.Load()
		if err := s.read(ctx, client); err != nil && ctx.Err() == nil {
			s.log.Warn("JWKS not read; the keys are as they were", "error", err)
			wait = min(wait, refetchAfter)
		}
		if serving != nil {
			s.mutex.Lock()
			s.pending = nil
			s.mutex.Unlock()
			close(serving)
		}
		if s.current.Load() != before {
			changed()
		}
		select {
		case <-time.After(wait):
		case <-s.wanted:
		case <-ctx.Done():
		}
	}
}

func (s *keySet) read(ctx context.Context, client *http.Client) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, s.url, nil)
	if err != nil {
		return err
	}
	request.Close = true
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	document, err := io.ReadAll(io.LimitReader(response.Body, maxKeySetBytes+1))
	switch known := s.current.Load(); {
	case err != nil:
		return err
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("its server answered %d", response.StatusCode)
	case len(document) > maxKeySetBytes:
		return fmt.Errorf("it has more than %d bytes", maxKeySetBytes)
	case known != nil && bytes.Equal(known.document, document):
		return nil
	default:
		return s.install(ctx, document)
	}
}

// install passes over keys that it cannot use, as RFC 7517 says to.
func (s *keySet) install(ctx context.Context, document []byte) (err error) {
	var set struct{ Keys []json.RawMessage }
	if json.Unmarshal(document, &set) != nil || set.Keys == nil {
		return errors.New(`it is not a JSON object with a list of "keys"`)
	}
	version, storage := &keyVersion{document: document}, jwkset.NewMemoryStorage()
	for i, raw := range set.Keys {
		key, err := signingKey(raw)
		if err == nil {
			err = storage.KeyWrite(ctx, key)
		}
		if err != nil {
			s.log.Warn("passed over a key of the JWKS", "index", i, "error", err)
			continue
		}
		version.keys = append(version.keys, key.Key().(publicKey))
	}
	if version.lookup, err = keyfunc.New(keyfunc.Options{Storage: storage}); err != nil {
		return err
	}
	s.current.Store(version)
	s.log.Info("read the JWKS", "keys", len(version.keys))
	return nil
}

func signingKey(raw json.RawMessage) (jwkset.JWK, error) {
	key, err := jwkset.NewJWKFromRawJSON(raw, jwkset.JWKMarshalOptions{}, jwkset.JWKValidateOptions{})
	if err != nil {
		return key, err
	}
	if _, public := key.Key().(publicKey); !public || key.Marshal().USE == jwkset.UseEnc {
		return key, errors.New("it is not a public key for signatures")
	}
	if modulus, ok := key.Key().(*rsa.PublicKey); ok && modulus.N.BitLen() < minRSABits {
		return key, fmt.Errorf("it has fewer than %d bits", minRSABits)
	}
	return key, nil
}
