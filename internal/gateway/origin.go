package gateway

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/rs/cors"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// preflightSeconds is how long a browser may remember that an origin is allowed.
const preflightSeconds = 600

// originPattern has a scheme, perhaps "*." for any subdomain, a host, and perhaps a port or ":*".
var originPattern = regexp.MustCompile(`^([a-z][a-z0-9+.-]*://)(\*\.)?([a-z0-9_.-]+|\[[0-9a-f:]+\])(:\d+|:\*)?$`)

func parseOriginPattern(pattern string) (*regexp.Regexp, error) {
	if pattern == "*" {
		return regexp.MustCompile(""), nil
	}
	parts := originPattern.FindStringSubmatch(strings.ToLower(strings.TrimSpace(pattern)))
	if parts == nil {
		return nil, fmt.Errorf("%s is not like https://game.example, https://*.game.example or http://localhost:*", refusal.Quote(pattern))
	}
	scheme, subdomain, host, port := parts[1], parts[2], parts[3], parts[4]
	if subdomain != "" {
		subdomain = `([a-z0-9_-]+\.)+`
	}
	switch {
	case port == ":*":
		port = `(:\d+)?`
	case scheme+port == "https://:443", scheme+port == "http://:80": // browsers leave these out
		port = ""
	}
	return regexp.Compile("^" + regexp.QuoteMeta(scheme) + subdomain + regexp.QuoteMeta(host) + port + "$")
}

// checkOrigin lets through requests from no page, from the gateway's own origin
// and from those listed, and answers their preflights. It refuses the rest
// outright: CORS alone would let them act, and would not cover WebSockets.
func (g *gateway) checkOrigin(next http.Handler) http.Handler {
	var patterns []*regexp.Regexp
	for _, origin := range g.edge.Origins {
		pattern, _ := parseOriginPattern(origin) // Validate has seen it
		patterns = append(patterns, pattern)
	}
	allowed := func(r *http.Request, origin string) bool {
		origin = strings.ToLower(origin)
		// Behind a proxy that ends TLS, the gateway cannot know its own scheme.
		_, host, _ := strings.Cut(origin, "://")
		return origin == "" || host != "" && strings.EqualFold(host, r.Host) ||
			slices.ContainsFunc(patterns, func(pattern *regexp.Regexp) bool { return pattern.MatchString(origin) })
	}
	shared := cors.New(cors.Options{
		AllowOriginFunc: func(string) bool { return true }, // the others never get here
		AllowedMethods:  []string{http.MethodGet, http.MethodPost},
		AllowedHeaders: []string{
			"Authorization", "Cache-Control", "Connect-Protocol-Version", "Connect-Timeout-Ms", "Content-Encoding", "Content-Type", "Last-Event-ID",
		},
		ExposedHeaders: []string{messages.HeaderErrorCode}, MaxAge: preflightSeconds,
	}).Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if origin := r.Header.Get("Origin"); !allowed(r, origin) {
			w.Header().Set("Vary", "Origin")
			writeError(w, r, g.metrics.refused("origin", refusal.New(messages.CodePermissionDenied, "Origin", "%s is not among this gateway's --origins", refusal.Quote(origin))))
			return
		}
		shared.ServeHTTP(w, r)
	})
}
