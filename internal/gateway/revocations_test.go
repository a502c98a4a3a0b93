package gateway_test

import (
	"net/http"
	"strconv"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/gateway"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func revoke(t *testing.T, host gt.Caller, request *messages.RevokeTokenRequest) {
	t.Helper()
	gt.Must[*messages.RevokeTokenResponse](t, host, request)
}

func TestRevokedTokenIsRefusedEverywhere(t *testing.T) {
	t.Parallel()
	s, other := newEdge(t, func(*gateway.Edge) {}), &stack{}
	other.url, _ = gt.Serve(t, s.broker.URL())
	token, spared := gt.Token(t, playerClaims("ann", "a.b *>")), gt.Token(t, playerClaims("ann", ""))
	here, there, refreshed := s.dialRaw(t, token), other.dialRaw(t, token), s.dialRaw(t, token)
	refreshed.ask(t, &messages.Authenticate{Token: spared}, "ok")
	revoke(t, s.host, &messages.RevokeTokenRequest{TokenId: "a.b *>"})
	wantRoll(t, s.url, token, messages.CodeUnauthenticated)
	here.wantClosed(t, 4003)
	there.wantClosed(t, 4003)
	wantRoll(t, other.url, token, messages.CodeUnauthenticated)
	refreshed.ask(t, &messages.Authenticate{Token: token}, messages.CodeUnauthenticated)
	refreshed.ask(t, d6(), "ok")
	s.awaitMetric(t, "cutoffs_total", "revoked", 1)
	s.awaitMetric(t, "refusals_total", "revoked", 2)
}

func TestRevokingASubjectSparesLaterTokensAndOtherSessions(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	host := gt.OverConnect(t, s.url, gt.Token(t, auth.Claims{Role: auth.Host, Session: "s"}), wire.JSON)
	for _, session := range []string{"", "t"} {
		_, err := host(&messages.RevokeTokenRequest{SessionId: session, Subject: "ann"})
		wantRefusal(t, err, messages.CodePermissionDenied, "session_id")
	}
	ann := jwt.RegisteredClaims{Subject: "ann"}
	earlier := gt.Token(t, playerClaims("ann", ""))
	spared := []string{gt.Token(t, auth.Claims{Role: auth.GM, Session: "t", RegisteredClaims: ann}), gt.Token(t, auth.Claims{Role: auth.Host, RegisteredClaims: ann})}
	revoke(t, host, &messages.RevokeTokenRequest{SessionId: "s", Subject: "ann"})
	for _, token := range append(spared, gt.Token(t, playerClaims("ann", "")), gt.Token(t, playerClaims("bob", ""))) {
		wantRoll(t, s.url, token, "ok")
	}
	wantRoll(t, s.url, earlier, messages.CodeUnauthenticated)
}

func TestGatewayWaitsForTheRevocationsOfBefore(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	const morePages = 260
	for i := range morePages {
		revoke(t, s.host, &messages.RevokeTokenRequest{TokenId: strconv.Itoa(i)})
	}
	s.stop()
	s.node.Close()
	url, _ := gt.Serve(t, s.broker.URL())
	answered := make(chan struct{})
	for id, code := range map[int]string{0: messages.CodeUnauthenticated, morePages - 1: messages.CodeUnauthenticated, morePages: "ok"} {
		token := gt.Token(t, playerClaims("", strconv.Itoa(id)))
		go func() {
			wantRoll(t, url, token, code)
			answered <- struct{}{}
		}()
	}
	if status, _ := testbed.Get(t, url+"/readyz"); status != http.StatusServiceUnavailable {
		t.Errorf("with no node, /readyz is %d", status)
	}
	s.startNode(t)
	for range 3 {
		<-answered
	}
}

func TestUnannouncedRevocationIsFoundAndLapses(t *testing.T) {
	t.Parallel()
	s := newEdge(t, func(*gateway.Edge) {})
	socket := s.dialRaw(t, gt.Token(t, playerClaims("", "quiet")))
	revoke(t, s.host, &messages.RevokeTokenRequest{TokenId: "brief", ExpiresAt: timestamppb.New(time.Now().Add(2500 * time.Millisecond))})
	// This is what a node leaves if it dies between storing and announcing.
	ledger, err := journal.OpenLedger(t.Context(), testbed.Connect(t, s.broker.URL()), 1)
	if err == nil {
		_, err = ledger.Put(t.Context(), journal.Note{Key: "revoked.x", Value: []byte(encode(t, &messages.Revocation{TokenId: "quiet", RevokedAt: timestamppb.Now()}))})
	}
	if err != nil {
		t.Fatal(err)
	}
	socket.wantClosed(t, 4003)
	s.awaitMetric(t, "revocations", "", 1)
}
