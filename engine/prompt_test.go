package engine_test

import (
	"bytes"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/engine/internal/snapshot"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// pausedAtAnOpportunity has a bandit walk out of the reach of Ann, who is asked what to do.
func pausedAtAnOpportunity(t *testing.T) (combat *engine.Combat, before *messages.View) {
	t.Helper()
	start := &messages.StartCombatRequest{}
	if err := wire.JSON.ReadRequest([]byte(`{"rng_seed": 1, "grid_scene": {"width": 9, "height": 2},
		"party": [{"id": "ann", "zone_id": "0,0", "initiative": 1, "orders": {"prompts": true}}],
		"encounter": [{"id": "foe", "template": "bandit", "zone_id": "2,0", "initiative": 20}]}`), start); err != nil {
		t.Fatal(err)
	}
	combat, _, err := engine.Start(start)
	if err != nil {
		t.Fatal(err)
	}
	before = combat.View()
	must(combat.Submit(&messages.SubmitPlayerIntentRequest{ActorId: "foe", Intent: &messages.Intent{IntentType: "move", Path: []string{"1,0", "2,1"}}}))
	if combat.Prompt().GetActorId() != "ann" || combat.View().GetCombatants()[1].GetZoneId() != "1,0" {
		t.Fatalf("the move did not pause beside Ann: %v", combat.View())
	}
	return combat, before
}

func stateOf(c *engine.Combat) *snapshot.State {
	state := &snapshot.State{}
	if err := proto.Unmarshal(must(c.EncodeState()), state); err != nil {
		panic(err)
	}
	return state
}

func TestAPausedCommandThatRunsDifferentlyIsVoided(t *testing.T) {
	paused, want := pausedAtAnOpportunity(t)
	// To this release, another's events are just another hash.
	state := stateOf(paused)
	state.Held.Digest[0]++
	combat := must(engine.Restore(must(paused.EncodeSetup()), must(proto.Marshal(state))))
	events := must(combat.Answer(&messages.AnswerPromptRequest{ActorId: "ann", PromptId: combat.Prompt().GetId()}))

	rewound := events[0].GetRewound()
	if len(events) != 1 || events[0].GetSeq() != paused.Seq()+1 || rewound.GetReason() != "rules_changed" ||
		rewound.GetVoidsFromSeq() != want.GetSeq()+1 || rewound.GetVoidsThroughSeq() != paused.Seq() {
		t.Errorf("got %v", events)
	}
	if want.Seq = paused.Seq() + 1; !proto.Equal(combat.View(), want) || !proto.Equal(rewound.GetView(), want) {
		t.Errorf("the view is %v; want %v", combat.View(), want)
	}
}

func TestARewindKeepsTheDice(t *testing.T) {
	combat, _ := pausedAtAnOpportunity(t)
	paused := restored(combat)
	must(combat.Answer(&messages.AnswerPromptRequest{ActorId: "ann", PromptId: combat.Prompt().GetId()}))
	earlier, then := restored(combat), stateOf(combat).GetGenerator()
	must(combat.Advance(nil))
	now := stateOf(combat).GetGenerator()
	if _, err := combat.Rewind(paused); err == nil {
		t.Error("a rewind to an open prompt was accepted")
	}
	must(combat.Rewind(earlier))
	if got := stateOf(combat).GetGenerator(); bytes.Equal(then, now) || !bytes.Equal(got, now) {
		t.Error("the dice went back")
	}
}

func TestEndingAPausedCombatClosesItsPrompt(t *testing.T) {
	combat, _ := pausedAtAnOpportunity(t)
	must(combat.End(nil))
	if view := restored(combat).View(); view.GetPrompt() != nil || view.GetOutcome().GetEndedReason() != "forced" {
		t.Errorf("got %v", view)
	}
}
