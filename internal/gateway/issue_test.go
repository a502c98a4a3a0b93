package gateway_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/gateway"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func issuing(edge *gateway.Edge) { edge.IssueTokens = true }

func (s *stack) issue(t *testing.T, by string, request *messages.IssueTokenRequest) *messages.IssueTokenResponse {
	t.Helper()
	return gt.Must[*messages.IssueTokenResponse](t, gt.OverConnect(t, s.url, by, wire.JSON), request)
}

func TestAnIssuedTokenIsAsAskedAndEndsWithItsSponsor(t *testing.T) {
	t.Parallel()
	s := newEdge(t, issuing)
	gm := s.issue(t, gt.HostToken(t), &messages.IssueTokenRequest{SessionId: "s", Role: "gm", TtlSeconds: 600})
	if left := time.Until(gm.GetExpiresAt().AsTime()); left > 10*time.Minute || left < 5*time.Minute {
		t.Errorf("a token of ten minutes has %v left", left)
	}
	for _, seconds := range []uint32{0, 86_400} {
		issued := s.issue(t, gm.GetToken(), &messages.IssueTokenRequest{SessionId: "s", Role: "player", ActorIds: []string{"hero"}, Subject: "ann", TtlSeconds: seconds})
		c, err := gt.Claims(t, issued.GetToken())
		if err != nil || c.Role != auth.Player || c.Session != "s" || c.Subject != "ann" || !slices.Equal(c.Actors, []string{"hero"}) ||
			c.ID != issued.GetTokenId() || !c.ExpiresAt.Equal(gm.GetExpiresAt().AsTime()) {
			t.Errorf("the token says %+v (%v)", c, err)
		}
	}
}

func TestAnIssuedTokenIsRevokedWithAnyOfItsSponsors(t *testing.T) {
	t.Parallel()
	s := newEdge(t, issuing)
	for _, session := range []string{"by-id", "by-subject", "by-host"} {
		host := auth.Claims{Role: auth.Host}
		host.ID = "host-" + session
		gm := s.issue(t, gt.Token(t, host), &messages.IssueTokenRequest{SessionId: session, Role: "gm", Subject: "gail"})
		player := s.issue(t, gm.GetToken(), &messages.IssueTokenRequest{SessionId: session, Role: "player"}).GetToken()
		open := s.dialRaw(t, player)
		open.ask(t, d6(), "ok")
		revoke(t, s.host, map[string]*messages.RevokeTokenRequest{
			"by-id": {TokenId: gm.GetTokenId()}, "by-subject": {SessionId: session, Subject: "gail"}, "by-host": {TokenId: host.ID},
		}[session])
		wantRoll(t, s.url, player, messages.CodeUnauthenticated)
		open.wantClosed(t, 4003)
	}
}

func TestWhatIsNotIssued(t *testing.T) {
	t.Parallel()
	s := newEdge(t, issuing)
	gm := gt.OverConnect(t, s.url, gt.Token(t, auth.Claims{Role: auth.GM, Session: "s"}), wire.JSON)
	for _, c := range []struct {
		by          gt.Caller
		request     *messages.IssueTokenRequest
		code, field string
	}{
		{gm, &messages.IssueTokenRequest{SessionId: "s", Role: "gm"}, messages.CodePermissionDenied, "role"},
		{gm, &messages.IssueTokenRequest{SessionId: "s", Role: "narrator"}, messages.CodePermissionDenied, "role"},
		{s.host, &messages.IssueTokenRequest{SessionId: "s", Role: "host"}, messages.CodePermissionDenied, "role"},
		{s.host, &messages.IssueTokenRequest{Role: "narrator"}, messages.CodeMissingField, "session_id"},
		{gm, &messages.IssueTokenRequest{SessionId: "s"}, messages.CodeMissingField, "role"},
		{gm, &messages.IssueTokenRequest{SessionId: "s", Role: "king"}, messages.CodeInvalidField, "role"},
		{gm, &messages.IssueTokenRequest{SessionId: "s", Role: "player", Subject: "a\nb"}, messages.CodeInvalidField, "subject"},
		{gm, &messages.IssueTokenRequest{SessionId: "s", Role: "spectator", ActorIds: []string{"hero"}}, messages.CodeInvalidField, "actor_ids"},
		{gm, &messages.IssueTokenRequest{SessionId: "s", Role: "player", ActorIds: []string{strings.Repeat("x", 9000)}}, messages.CodeInvalidField, "actor_ids"},
		{newStack(t).host, &messages.IssueTokenRequest{SessionId: "s", Role: "player"}, messages.CodeNotAllowed, ""},
	} {
		_, err := c.by(c.request)
		wantRefusal(t, err, c.code, c.field)
	}
}
