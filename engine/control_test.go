package engine_test

import (
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// retreating is a fight that waits on the foe's opportunity attack, with another foe still to be asked.
func retreating(t *testing.T) (combat *engine.Combat, do func(proto.Message) []*messages.Event) {
	t.Helper()
	foe := func(id, cell string) *messages.EncounterMemberSpec {
		return &messages.EncounterMemberSpec{Id: id, ZoneId: cell, Initiative: new(int32(1)), Orders: &messages.StandingOrders{Prompts: true}}
	}
	combat, _, err := engine.Start(&messages.StartCombatRequest{
		RngSeed: new(uint64(1)), GridScene: &messages.GridScene{Width: 5, Height: 5},
		Party:     []*messages.PartyMemberSpec{{Id: "hero", ZoneId: "0,1", Initiative: new(int32(20))}},
		Encounter: []*messages.EncounterMemberSpec{foe("foe", "0,0"), foe("other", "1,0")},
	})
	if err != nil {
		t.Fatal(err)
	}
	do = func(request proto.Message) []*messages.Event {
		t.Helper()
		events, err := combat.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		setup, _ := combat.EncodeSetup()
		state, _ := combat.EncodeState()
		restored, err := engine.Restore(setup, state)
		if err != nil {
			t.Fatal(err)
		}
		*combat = *restored
		return events
	}
	do(&messages.SubmitPlayerIntentRequest{ActorId: "hero", Intent: &messages.Intent{IntentType: "move", TargetZoneId: "0,4"}})
	return combat, do
}

func TestOrdersThatChangeAtAPromptGovernTheRestOfItsCommand(t *testing.T) {
	combat, do := retreating(t)
	never := &messages.StandingOrders{Reactions: []*messages.ReactionOrder{{ReactionId: "opportunity-attack", Mode: "never"}}}
	do(&messages.SetStandingOrdersRequest{ActorId: "other", Orders: never})
	do(&messages.SetStandingOrdersRequest{ActorId: "foe", Orders: never})
	events := do(&messages.AnswerPromptRequest{ActorId: "foe", PromptId: combat.Prompt().GetId(), OptionId: "decline"})
	if slices.ContainsFunc(events, func(e *messages.Event) bool { return e.GetRewound() != nil || e.GetReacted() != nil }) || combat.Prompt() != nil {
		t.Errorf("the answer led to %v", events)
	}
	if view := combat.View(); view.GetCombatants()[0].GetZoneId() != "0,4" || !proto.Equal(view.GetCombatants()[1].GetOrders(), never) {
		t.Errorf("the view is %v", view)
	}
}

func TestTheAITakesOverAnOpenPromptAndItsTurns(t *testing.T) {
	combat, do := retreating(t)
	runOut := func(want string) []*messages.Event {
		t.Helper()
		running := slices.DeleteFunc(combat.Countdowns(), func(c *messages.Countdown) bool { return !c.GetRunning() })
		if len(running) != 1 || running[0].GetTimer() != want || running[0].GetLeftMs() != 0 {
			t.Fatalf("the running timers are %v, want one %s timer that is due", running, want)
		}
		return do(&messages.TimeOutRequest{Timer: want, SinceSeq: running[0].GetSinceSeq()})
	}
	for _, id := range []string{"foe", "other", "hero"} {
		do(&messages.AssignControlRequest{ActorId: id, Controller: "ai"})
	}
	reactions := slices.DeleteFunc(runOut(messages.TimerPrompt), func(e *messages.Event) bool { return e.GetReacted() == nil })
	if len(reactions) != 2 || combat.Prompt() != nil {
		t.Errorf("the reactions were %v, and the prompt is %v", reactions, combat.Prompt())
	}
	runOut(messages.TimerMonster)
	do(&messages.AssignControlRequest{ActorId: "foe", Controller: "player:ann"})
	if timers := combat.Countdowns(); len(timers) != 0 || combat.Controller("foe") != "player:ann" || combat.Controller("hero") != "ai" {
		t.Errorf("with a player on its turn, the timers are %v", timers)
	}
}

func TestAControllerMustBeOfAKnownForm(t *testing.T) {
	combat, _ := retreating(t)
	for _, controller := range []string{"ann", "player:", "AI"} {
		if _, err := combat.Do(&messages.AssignControlRequest{ActorId: "foe", Controller: controller}); refusal.From(err).GetField() != "controller" {
			t.Errorf("%q: %v", controller, err)
		}
	}
}
