package gateway_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/frayserver/fray/internal/gateway"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/messages"
)

const rollRoute = "/fray.v1.CombatService/RollDice"

// fetched is a response, with the "message" of its body if that is a refusal.
type fetched struct {
	status  int
	header  http.Header
	Message string
}

// fetch sends a roll as the host. The header's names and values alternate.
func (s *stack) fetch(t *testing.T, method, path string, header ...string) fetched {
	t.Helper()
	request, err := http.NewRequestWithContext(gt.Context(t), method, s.url+path, strings.NewReader(`{"expression": "d6"}`))
	if err != nil {
		t.Fatal(err)
	}
	request.Close, request.Header = true, http.Header{"Authorization": {"Bearer " + gt.HostToken(t)}, "Content-Type": {"application/json"}}
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	got := fetched{status: response.StatusCode, header: response.Header}
	_ = json.NewDecoder(response.Body).Decode(&got) // a preflight has no body
	return got
}

func TestOrigins(t *testing.T) {
	t.Parallel()
	plain := newStack(t)
	s := newEdge(t, func(e *gateway.Edge) {
		e.Origins = []string{"https://Game.example:443", "https://*.play.example", "http://localhost:*"}
	})
	plain.tryOrigin(t, plain.url, true)
	plain.tryOrigin(t, "https://game.example", false)
	for origin, allowed := range map[string]bool{
		s.url: true, "https://game.example": true, "https://a.b.play.example": true, "http://localhost": true, "http://localhost:5173": true,
		"http://game.example": false, "https://game.example:8443": false, "https://game.example.other.test": false, "https://gamexexample": false,
		"https://play.example": false, "https://replay.example": false, "http://localhost.other.test": false, "http://127.0.0.1:1": false, "null": false,
	} {
		s.tryOrigin(t, origin, allowed)
	}
	newEdge(t, func(e *gateway.Edge) { e.Origins = []string{"*"} }).tryOrigin(t, "null", true)
}

func (s *stack) tryOrigin(t *testing.T, origin string, allowed bool) {
	t.Helper()
	code, shared := "ok", origin
	if !allowed {
		code, shared = messages.CodePermissionDenied, ""
	}
	if _, got := s.tryDial(t, "", http.Header{"Origin": {origin}}); got != code {
		t.Errorf("a socket from %s got %q", origin, got)
	}
	call := s.fetch(t, http.MethodPost, rollRoute, "Origin", origin)
	refused := s.fetch(t, http.MethodPost, rollRoute, "Origin", origin, "Authorization", "")
	if (call.status == http.StatusOK) != allowed || (refused.header.Get("Access-Control-Expose-Headers") == messages.HeaderErrorCode) != allowed {
		t.Errorf("calls from %s got %v and %v", origin, call, refused)
	}
	preflight := func(path, method, headers string) fetched {
		return s.fetch(t, http.MethodOptions, path, "Origin", origin, "Authorization", "", "Access-Control-Request-Method", method, "Access-Control-Request-Headers", headers)
	}
	for _, got := range []fetched{
		call, refused, preflight(rollRoute, http.MethodPost, "authorization,connect-protocol-version,content-type"), preflight("/v1/events", http.MethodGet, "authorization,last-event-id"),
	} {
		if got.header.Get("Access-Control-Allow-Origin") != shared || got.header.Get("Access-Control-Allow-Credentials") != "" {
			t.Errorf("%s got %v", origin, got)
		}
	}
}

func TestRefusalsByLibrariesHaveCodes(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	for _, c := range []struct {
		method, path string
		header       []string
		status       int
		code, says   string
	}{
		{http.MethodGet, rollRoute, nil, 405, messages.CodeMalformed, "takes POST"},
		{http.MethodPost, rollRoute, []string{"Content-Type", "text/plain"}, 415, messages.CodeMalformed, "Content-Type: "},
		{http.MethodPost, rollRoute, []string{"Content-Type", "application/connect+json"}, 415, messages.CodeMalformed, "Content-Type: "},
		{http.MethodPost, rollRoute, []string{"Content-Encoding", "br"}, 415, messages.CodeMalformed, "Content-Encoding: "},
		{http.MethodPost, rollRoute, []string{"Content-Encoding", "gzip"}, 400, messages.CodeMalformed, "gzip"},
		{http.MethodPost, rollRoute, []string{"Connect-Timeout-Ms", "soon"}, 400, messages.CodeMalformed, "timeout"},
		{http.MethodPost, rollRoute, []string{"Connect-Timeout-Ms", "0"}, 503, messages.CodeUnavailable, "resend"},
		{http.MethodGet, "/v1/ws", nil, 426, messages.CodeMalformed, "WebSocket"},
		{http.MethodPost, "/v1/ws", nil, 405, messages.CodeMalformed, "takes GET"},
		{http.MethodGet, "/elsewhere", nil, 404, messages.CodeUnknownCall, "/elsewhere"},
	} {
		got := s.fetch(t, c.method, c.path, c.header...)
		if got.status != c.status || got.header.Get(messages.HeaderErrorCode) != c.code || !strings.Contains(got.Message, c.says) {
			t.Errorf("%s %s %v: got %v", c.method, c.path, c.header, got)
		}
	}
}
