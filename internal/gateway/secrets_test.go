package gateway_test

import (
	"slices"
	"strconv"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/auth"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// hpShown says for each creature whether any event tells its Hit Points.
func hpShown(events []*messages.Event, views ...*messages.View) map[string]bool {
	shown := map[string]bool{}
	var outcomes []*messages.Outcome
	for _, event := range events {
		if damaged := event.GetDamaged(); damaged != nil && damaged.HpAfter != nil {
			shown[damaged.GetTargetId()] = true
		}
		views, outcomes = append(views, event.GetCombatStarted().GetView()), append(outcomes, event.GetCombatEnded().GetOutcome())
	}
	for _, view := range views {
		for _, c := range view.GetCombatants() {
			shown[c.GetId()] = shown[c.GetId()] || c.Hp != nil || c.HpMax != nil
		}
		outcomes = append(outcomes, view.GetOutcome())
	}
	for _, outcome := range outcomes {
		for id := range outcome.GetResidualHp() {
			shown[id] = true
		}
	}
	return shown
}

func TestMonstersHPReachesOnlyThoseWhoRunTheFight(t *testing.T) {
	s := newStack(t)
	start := gt.Duel("s")
	start.Encounter[0].Template = "ogre"
	handle := gt.Start(t, s.host, start).GetHandle()
	tokens, live := map[auth.Role]string{}, map[auth.Role][]gt.Source{}
	for _, role := range everyone {
		claims := auth.Claims{Role: role, Session: "s"}
		if role == auth.Player {
			claims.Actors = []string{"hero"}
		}
		tokens[role] = gt.Token(t, claims)
		live[role] = []gt.Source{
			s.subscribe(t, tokens[role], wire.JSON, &messages.Subscribe{Handle: handle}),
			s.subscribe(t, tokens[role], wire.JSON, &messages.Subscribe{SessionId: "s"}),
		}
	}
	woundTheMonster(t, s, gt.OverConnect(t, s.url, tokens[auth.Player], wire.JSON), handle)
	last := int(gt.Must[*messages.EndCombatResponse](t, s.host, &messages.EndCombatRequest{Handle: handle}).GetThroughSeq())

	for _, role := range everyone {
		call := gt.OverConnect(t, s.url, tokens[role], wire.JSON)
		var listed []*messages.Event
		for _, batch := range gt.Must[*messages.ListSessionEventsResponse](t, call, &messages.ListSessionEventsRequest{SessionId: "s"}).GetBatches() {
			listed = append(listed, batch.GetEvents()...)
		}
		for way, shown := range map[string]map[string]bool{
			"the view":              hpShown(nil, gt.Must[*messages.GetCombatResponse](t, call, &messages.GetCombatRequest{Handle: handle}).GetView()),
			"the combat's history":  hpShown(gt.History(t, call, handle)),
			"the session's history": hpShown(listed),
			"the combat's feed":     hpShown(gt.Follow(t, live[role][0], 0, last)),
			"the session's feed":    hpShown(gt.Follow(t, live[role][1], 0, last)),
			"a late subscription":   hpShown(gt.Follow(t, s.subscribe(t, tokens[role], wire.Protobuf, &messages.Subscribe{Handle: handle}), 0, last)),
		} {
			if want := role != auth.Player && role != auth.Spectator; shown["bandit"] != want || !shown["hero"] {
				t.Errorf("to a %s, %s shows the HP of %v", role, way, shown)
			}
		}
	}
}

// woundTheMonster attacks until a blow lands, and checks the player's replies.
func woundTheMonster(t *testing.T, s *stack, player gt.Caller, handle string) {
	t.Helper()
	for round := range 50 {
		attack := &messages.SubmitPlayerIntentRequest{
			Handle: handle, RequestId: strconv.Itoa(round), ActorId: "hero",
			Intent: &messages.Intent{IntentType: "attack", TargetId: "bandit", EndTurn: true},
		}
		events := gt.Must[*messages.SubmitPlayerIntentResponse](t, player, attack).GetEvents()
		repeated := gt.Must[*messages.SubmitPlayerIntentResponse](t, player, attack).GetEvents()
		if hpShown(events)["bandit"] || hpShown(repeated)["bandit"] {
			t.Fatalf("a player's reply tells the monster's HP: %v, %v", events, repeated)
		}
		if slices.ContainsFunc(events, func(e *messages.Event) bool { return e.GetDamaged() != nil }) {
			return
		}
		gt.Must[proto.Message](t, s.host, gt.Pass(handle, 1))
	}
	t.Fatal("no blow landed")
}
