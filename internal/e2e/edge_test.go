package e2e

import (
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/frayserver/fray/internal/auth"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func TestRotatedKeysAndRevocationsOutlastARestart(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	serve := func(env ...string) (*process, string) {
		p := launch(t, env, "combatd", "dev", "--listen", anyPort, "--nats-listen", anyPort, "--data", data)
		return p, p.await(t, `gateway +(\S+)\n`)
	}
	token := func(secret, id string) string {
		claims := auth.Claims{Role: auth.Host}
		claims.ID = id
		signed, err := auth.Key(secret).Sign(claims, time.Hour)
		if err != nil {
			t.Fatal(err)
		}
		return signed
	}
	first, url := serve("FRAY_JWT_SECRET=" + gt.Secret)
	socket := gt.Dial(t, url, gt.HostToken(t), wire.JSON)
	gt.Must[*messages.RevokeTokenResponse](t, gt.OverSocket(t, socket), &messages.RevokeTokenRequest{TokenId: "lost"})
	closed := make(chan error, 1)
	go func() {
		_, err := socket.NextBatch(gt.Context(t))
		closed <- err
	}()
	first.terminate(t)
	if err := <-closed; websocket.CloseStatus(err) != websocket.StatusGoingAway {
		t.Errorf("on SIGTERM, the socket ended with %v", err)
	}

	_, url = serve("FRAY_JWT_SECRET=new", "FRAY_JWT_PREVIOUS_SECRETS="+gt.Secret+"\noldest")
	for _, c := range []struct{ secret, id, code string }{
		{"new", "", "ok"},
		{gt.Secret, "", "ok"},
		{"oldest", "", "ok"},
		{gt.Secret, "lost", messages.CodeUnauthenticated},
		{"key", "", messages.CodeUnauthenticated}, // a word of gt.Secret
	} {
		if _, err := gt.OverConnect(t, url, token(c.secret, c.id), wire.JSON)(&messages.RollDiceRequest{Expression: "d6"}); refusal.Code(err) != c.code {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
