package gateway_test

import (
	"testing"

	"github.com/golang-jwt/jwt/v5"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/auth"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func TestACreatureChangesHandsWithNoNewToken(t *testing.T) {
	s := newStack(t)
	started := gt.Start(t, s.host, gt.Duel("s"))
	handle, first, second := started.GetHandle(), started.GetView().GetOrder()[0], started.GetView().GetOrder()[1]
	token := func(subject string, actors ...string) string {
		return gt.Token(t, auth.Claims{Role: auth.Player, Session: "s", Actors: actors, RegisteredClaims: jwt.RegisteredClaims{Subject: subject}})
	}
	ann := gt.OverSocket(t, gt.Dial(t, s.url, token("ann", first), wire.JSON))
	bob := gt.OverConnect(t, s.url, token("bob"), wire.Protobuf)
	assign := func(id, controller string) {
		gt.Must[proto.Message](t, s.host, &messages.AssignControlRequest{Handle: handle, ActorId: id, Controller: controller})
	}
	wantCommander := func(when string, annMay, bobMay bool) {
		t.Helper()
		for _, c := range []struct {
			call gt.Caller
			may  bool
		}{{ann, annMay}, {bob, bobMay}} {
			_, err := c.call(&messages.SetStandingOrdersRequest{Handle: handle, ActorId: first})
			if c.may && err != nil || !c.may && !refusal.Is(err, messages.CodePermissionDenied) {
				t.Errorf("%s, a player that may command it (%t) got %v", when, c.may, err)
			}
		}
	}

	wantCommander("at first", true, false)
	assign(first, "player:bob")
	wantCommander("once it is bob's", false, true)
	assign(first, "")
	wantCommander("once it is handed back", true, false)

	watcher := gt.Dial(t, s.url, token("ann", first), wire.JSON)
	gt.Must[proto.Message](t, gt.OverSocket(t, watcher), &messages.Subscribe{Handle: handle})
	assign(first, "ai")
	wantCommander("once it is the AI's", false, false)
	for played := false; !played; {
		for _, event := range gt.Next(t, watcher).GetEvents() {
			played = played || event.GetTurnStarted().GetActorId() == second
		}
	}

	foeHP := func() *int32 {
		return gt.Must[*messages.GetCombatResponse](t, bob, &messages.GetCombatRequest{Handle: handle}).GetView().GetCombatants()[1].Hp
	}
	before := foeHP()
	assign(started.GetView().GetCombatants()[1].GetId(), "player:bob")
	if after := foeHP(); before != nil || after == nil {
		t.Errorf("bob saw the foe's HP as %v before it was his, and %v after", before, after)
	}
}

func TestAResendGetsItsFirstReplyAfterTheCreatureHasChangedHands(t *testing.T) {
	s := newStack(t)
	handle := gt.Start(t, s.host, gt.Duel("s")).GetHandle()
	ann := gt.OverConnect(t, s.url, gt.Token(t, auth.Claims{Role: auth.Player, Session: "s", Actors: []string{"hero"}}), wire.JSON)
	dodge := &messages.SubmitPlayerIntentRequest{Handle: handle, RequestId: "1", ActorId: "hero", Intent: &messages.Intent{IntentType: "dodge", EndTurn: true}}
	first := gt.Must[proto.Message](t, ann, dodge)
	gt.Must[proto.Message](t, s.host, &messages.AssignControlRequest{Handle: handle, ActorId: "hero", Controller: "ai"})

	if again, err := ann(dodge); err != nil || !proto.Equal(again, first) {
		t.Errorf("the resend got %v, %v; want %v", again, err, first)
	}
	dodge.RequestId = "2"
	if _, err := ann(dodge); !refusal.Is(err, messages.CodePermissionDenied) {
		t.Errorf("a new command got %v", err)
	}
}
