package auth

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// clockSkew is how far ahead an issuer's clock may be. It excuses "nbf", and never "exp".
const clockSkew = 5 * time.Second

// The ways in which a token that was good stops being so.
var (
	ErrExpired    = unauthenticated("the token has expired")
	ErrRevoked    = unauthenticated("the token has been revoked")
	ErrKeyRemoved = unauthenticated("the token's key has been withdrawn")
)

// Keys are those that a gateway trusts beside its current secret. The tags make them a program's flags.
type Keys struct {
	// Any other separator could cut a passphrase into words, each of them a key.
	Previous []string      `name:"jwt-previous-secrets" sep:"\n" placeholder:"KEY" help:"Earlier keys whose tokens are still taken, one to a line. Prefer the variable."`
	URL      string        `name:"jwks-url" placeholder:"URL" help:"A JWKS whose keys sign tokens."`
	Issuer   string        `name:"jwks-issuer" placeholder:"ISS" help:"The \"iss\" that those tokens must have. Any by default."`
	Audience string        `name:"jwks-audience" placeholder:"AUD" help:"The \"aud\" that they must have, in place of \"fray\"."`
	Refresh  time.Duration `name:"jwks-refresh" default:"1m" help:"How often the JWKS is read again."`
}

// Check refuses keys that, with the current secret, would not work as they say.
func (k Keys) Check(current Key) error {
	at, err := url.Parse(k.URL)
	switch {
	case k.URL == "" && len(current) == 0:
		return errors.New("set FRAY_JWT_SECRET or --jwks-url: the gateway has no mode without tokens")
	case k.URL == "" && k.Issuer+k.Audience != "":
		return errors.New("--jwks-issuer and --jwks-audience need --jwks-url")
	case k.URL == "":
		return nil
	case err != nil || at.Host == "" || at.Scheme != "https" && at.Scheme != "http":
		return errors.New("--jwks-url must be an https:// or http:// URL")
	case k.Refresh <= 0:
		return errors.New("--jwks-refresh must be more than 0")
	default:
		return nil
	}
}

// Verifier checks tokens. It is safe for concurrent use.
//
// An HS256 token meets only the secrets, and any other only the JWKS, so a
// public key can never be taken for a secret.
type Verifier struct {
	Revoked Revocations

	secrets jwt.VerificationKeySet
	// keySet is nil if there is no JWKS.
	keySet           *keySet
	issuer, audience string
	methods          []string
	parser           *jwt.Parser
}

// NewVerifier trusts a secret, which may be empty, and other keys. A JWKS is read by WatchKeys.
func NewVerifier(current Key, keys Keys, log *slog.Logger) (*Verifier, error) {
	if err := keys.Check(current); err != nil {
		return nil, err
	}
	v := &Verifier{issuer: keys.Issuer, audience: cmp.Or(keys.Audience, audience)}
	for _, secret := range append([]string{string(current)}, keys.Previous...) {
		if secret == "" {
			continue
		}
		if len(secret) < StrongKeyBytes {
			log.Warn("FRAY_JWT_SECRET, or a previous one, is short enough to guess", "bytes", len(secret), "recommended", StrongKeyBytes)
		}
		v.secrets.Keys, v.methods = append(v.secrets.Keys, []byte(secret)), []string{"HS256"}
	}
	if keys.URL != "" {
		v.keySet, v.methods = newKeySet(keys.URL, keys.Refresh, log), append(v.methods, asymmetricMethods...)
	}
	v.parser = jwt.NewParser(jwt.WithValidMethods(v.methods), jwt.WithoutClaimsValidation())
	return v, nil
}

// WatchKeys keeps the JWKS, if there is one, up to date until ctx is done. It calls changed after each new version.
func (v *Verifier) WatchKeys(ctx context.Context, changed func()) {
	if v.keySet != nil {
		v.keySet.watch(ctx, changed)
	}
}

// Ready returns why some good tokens cannot be checked yet, or nil.
func (v *Verifier) Ready() error {
	if v.keySet != nil && v.keySet.current.Load() == nil {
		return errors.New("the JWKS has not been read")
	}
	return nil
}

// Bearer returns the token in the value of an Authorization header, or "".
func Bearer(authorization string) string {
	if scheme, token, _ := strings.Cut(authorization, " "); strings.EqualFold(scheme, "Bearer") {
		return token
	}
	return ""
}

// Verify returns the claims of a token that is good now.
func (v *Verifier) Verify(ctx context.Context, token string) (*Claims, error) {
	if token == "" || len(token) > MaxTokenBytes {
		return nil, unauthenticated(fmt.Sprintf(`needs a bearer token of at most %d bytes; "combatctl token" makes one`, MaxTokenBytes))
	}
	token = strings.TrimSpace(token)
	claims := &Claims{}
	_, err := v.parser.ParseWithClaims(token, claims, func(parsed *jwt.Token) (key any, err error) {
		if parsed.Method == jwt.SigningMethodHS256 {
			return v.secrets, nil
		}
		claims.signer, err = v.keySet.find(ctx, parsed)
		return claims.signer, err
	})
	if refused, ok := errors.AsType[*messages.Error](err); ok {
		return nil, refused
	}
	if err != nil {
		return nil, unauthenticated("the token is not a JWT signed with this gateway's key, by " + strings.Join(v.methods, ", "))
	}
	claims.fingerprint = sha256.Sum256([]byte(token[:strings.LastIndexByte(token, '.')]))
	if err := v.validate(claims); err != nil {
		return nil, err
	}
	if err := v.Check(claims); err != nil {
		return nil, err
	}
	return claims, nil
}

func (v *Verifier) validate(claims *Claims) error {
	wantAudience, wantIssuer := audience, ""
	if claims.signer != nil {
		wantAudience, wantIssuer = v.audience, v.issuer
	}
	err := jwt.NewValidator(jwt.WithExpirationRequired(), jwt.WithLeeway(clockSkew), jwt.WithAudience(wantAudience), jwt.WithIssuer(wantIssuer)).Validate(claims)
	switch {
	case err == nil:
		return nil
	case errors.Is(err, jwt.ErrTokenExpired):
		return ErrExpired
	default:
		return unauthenticated(cmp.Or(claims.Validate(), err).Error())
	}
}

// Check returns why a token that Verify took is good no longer, or nil.
func (v *Verifier) Check(claims *Claims) error {
	switch {
	case !time.Now().Before(claims.ExpiresAt.Time):
		return ErrExpired
	case v.Revoked.covers(claims):
		return ErrRevoked
	case claims.signer != nil && !v.keySet.holds(claims.signer):
		return ErrKeyRemoved
	default:
		return nil
	}
}

func unauthenticated(why string) error {
	return refusal.New(messages.CodeUnauthenticated, "Authorization", "%s", why)
}
