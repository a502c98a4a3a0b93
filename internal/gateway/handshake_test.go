package gateway_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/golang-jwt/jwt/v5"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/auth/authtest"
	"github.com/frayserver/fray/internal/gateway"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func lasting(t *testing.T, claims auth.Claims, lifetime time.Duration) string {
	t.Helper()
	token, err := auth.Key(gt.Secret).Sign(claims, lifetime)
	if err != nil {
		t.Fatal(err)
	}
	return token
}

func TestFirstFrameAuthenticates(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	token, socket := gt.Token(t, playerClaims("ann", "")), s.dialBare(t)
	socket.write(t, websocket.MessageText, fmt.Sprintf(`{"id": 1, "authenticate": {"token": %q}}`, token))
	socket.write(t, websocket.MessageText, `{"id": 2, "roll_dice": {"expression": "d6"}}`+strings.Repeat(" ", 20<<10))
	claims, _ := gt.Claims(t, token)
	if frame := socket.read(t); frame.GetId() != 1 || !frame.GetAuthenticate().GetExpiresAt().AsTime().Equal(claims.ExpiresAt.Time) {
		t.Errorf("the token got %v", frame)
	}
	if frame := socket.read(t); frame.GetId() != 2 || frame.GetRollDice() == nil {
		t.Errorf("the long frame behind it got %v", frame)
	}
	socket.ask(t, gt.Duel("s"), messages.CodePermissionDenied)
}

func TestBadFirstFramesCloseTheSocket(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	expired := lasting(t, auth.Claims{Role: auth.Host}, -time.Minute)
	for first, field := range map[string]string{
		`{"id": 1, "authenticate": {"token": "open-sesame"}}`:     "token",
		`{"id": 1, "authenticate": {"token": "` + expired + `"}}`: "token",
		`{"id": 1, "authenticate": {}}`:                           "token",
		`{"id": 1, "roll_dice": {"expression": "d6"}}`:            "authenticate",
		`{"id": 1, "ping": {}}`:                                   "authenticate",
		`{"id": 1, "hello": {}}`:                                  "authenticate",
	} {
		socket, _ := s.tryDial(t, "?token="+gt.HostToken(t)+"&access_token="+gt.HostToken(t), nil)
		socket.write(t, websocket.MessageText, first)
		socket.send(t, 2, gt.Duel("s"))
		frame := socket.read(t)
		if wantRefusal(t, frame.GetError(), messages.CodeUnauthenticated, field); frame.GetId() != 1 {
			t.Errorf("%s got %v", first, frame)
		}
		socket.wantClosed(t, 4003)
	}
	long := s.dialBare(t)
	long.write(t, websocket.MessageText, strings.Repeat(" ", 10<<10))
	long.wantClosed(t, websocket.StatusMessageTooBig)
	if batches := s.batches(t); len(batches) > 0 {
		t.Errorf("a socket with no token committed %v", batches)
	}
}

func TestSilentSocketIsTurnedAway(t *testing.T) {
	t.Parallel()
	s := newEdge(t, func(e *gateway.Edge) { e.AuthTimeout = 20 * time.Millisecond })
	socket := s.dialBare(t)
	wantRefusal(t, socket.read(t).GetError(), messages.CodeUnauthenticated, "authenticate")
	socket.wantClosed(t, 4003)
	s.awaitMetric(t, "refusals_total", "auth_timeout", 1)
}

func TestRefreshMovesTheExpiry(t *testing.T) {
	t.Parallel()
	s, ann := newStack(t), playerClaims("ann", "")
	// On a busy machine a short token can expire before it is replaced.
	for lifetime := 2 * time.Second; lifetime < gt.Patience; lifetime *= 2 {
		short := lasting(t, ann, lifetime)
		shortened, lengthened := gt.Dial(t, s.url, gt.Token(t, ann), wire.JSON), gt.Dial(t, s.url, gt.Token(t, ann), wire.JSON)
		gt.Must[*messages.Subscribed](t, gt.OverSocket(t, lengthened), &messages.Subscribe{SessionId: "s"})
		refresh := func(client *gt.Socket, token string) bool {
			_, err := gt.OverSocket(t, client)(&messages.Authenticate{Token: token})
			return err == nil
		}
		if !refresh(lengthened, short) || !refresh(lengthened, gt.Token(t, ann)) || !refresh(shortened, short) {
			continue
		}
		if _, err := shortened.NextBatch(gt.Context(t)); websocket.CloseStatus(err) != 4001 {
			t.Errorf("the socket with the short token ended with %v", err)
		}
		handle := gt.Start(t, s.host, gt.Duel("s")).GetHandle()
		gt.Must[*messages.SubmitPlayerIntentResponse](t, gt.OverSocket(t, lengthened), gt.Pass(handle, 0))
		if batch := gt.Next(t, lengthened); batch.GetHandle() != handle {
			t.Errorf("the subscription brought %v", batch)
		}
		return
	}
	t.Error("no token was replaced")
}

func TestRefreshIsForTheSameBearer(t *testing.T) {
	t.Parallel()
	s := newStack(t)
	socket := s.dialRaw(t, gt.Token(t, playerClaims("ann", "first")))
	for _, change := range []func(*auth.Claims){
		func(c *auth.Claims) { c.Subject = "bob" },
		func(c *auth.Claims) { c.Session = "t" },
		func(c *auth.Claims) { c.Actors = []string{"hero", "bandit"} },
		func(c *auth.Claims) { c.Role, c.Actors = auth.GM, nil },
	} {
		claims := playerClaims("ann", "")
		change(&claims)
		socket.ask(t, &messages.Authenticate{Token: gt.Token(t, claims)}, messages.CodePermissionDenied)
	}
	socket.ask(t, &messages.Authenticate{Token: "forged"}, messages.CodeUnauthenticated)
	socket.ask(t, gt.Duel("s"), messages.CodePermissionDenied)
	socket.ask(t, d6(), "ok")
	revoke(t, s.host, &messages.RevokeTokenRequest{TokenId: "first"})
	socket.wantClosed(t, 4003)
}

func TestSocketClosesWhenItsKeyLeavesTheJWKS(t *testing.T) {
	t.Parallel()
	old, next := authtest.NewKey(t), authtest.NewKey(t)
	issuer := authtest.NewIssuer(t, map[string]any{"old": old.Public(), "next": next.Public()})
	s := newStackWith(t, gateway.Options{Keys: auth.Keys{URL: issuer.URL, Refresh: 20 * time.Millisecond}})
	claims := jwt.MapClaims{"role": "gm", "session": "s", "aud": "fray", "exp": time.Now().Add(time.Hour).Unix()}
	token := authtest.Sign(t, jwt.SigningMethodEdDSA, "old", old, claims)
	stale, renewed := s.dialRaw(t, token), s.dialRaw(t, token)
	renewed.ask(t, &messages.Authenticate{Token: authtest.Sign(t, jwt.SigningMethodEdDSA, "next", next, claims)}, "ok")
	issuer.Publish(map[string]any{"next": next.Public()})
	stale.wantClosed(t, 4003)
	wantRoll(t, s.url, token, messages.CodeUnauthenticated)
	renewed.ask(t, d6(), "ok")
}
