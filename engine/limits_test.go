package engine_test

import (
	"fmt"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// eachRound has a barbarian repeat an intent, against a foe that only passes.
func eachRound(t *testing.T, rounds int, intent *messages.Intent, after func(*engine.Combat)) {
	t.Helper()
	combat, _, err := engine.Start(&messages.StartCombatRequest{
		Party:     []*messages.PartyMemberSpec{{Id: "ann", Initiative: new(int32(30)), Srd: &messages.SrdSheet{Class: "barbarian"}}},
		Encounter: []*messages.EncounterMemberSpec{{Id: "foe", Template: "bandit"}},
	})
	if err != nil {
		t.Fatal(err)
	}
	for range rounds {
		must(combat.Submit(&messages.SubmitPlayerIntentRequest{ActorId: "ann", Intent: intent}))
		after(combat)
		must(combat.Submit(&messages.SubmitPlayerIntentRequest{ActorId: "foe", Intent: &messages.Intent{IntentType: "pass"}}))
	}
}

func TestARageEndsAfterTenMinutes(t *testing.T) {
	eachRound(t, 101, &messages.Intent{IntentType: "use_feature", FeatureId: "rage", EndTurn: true}, func(c *engine.Combat) {
		view := c.View()
		raging := slices.ContainsFunc(view.GetEffects(), func(e *messages.ActiveEffect) bool { return e.GetEffectId() == "rage" })
		if left := view.GetCombatants()[0].GetResources()["rage"]; raging != (c.Round() <= 100) || left != 1 {
			t.Fatalf("after her turn in round %d, raging is %v, with %d uses left", c.Round(), raging, left)
		}
	})
}

func TestTheOldestOfTooManyRulingsLapses(t *testing.T) {
	var asked []uint32
	eachRound(t, 40, &messages.Intent{IntentType: "improvise", Text: "swings on the chandelier", EndTurn: true}, func(c *engine.Combat) {
		open := c.View().GetRulings()
		asked = append(asked, open[len(open)-1].GetId())
		if want := asked[max(0, len(asked)-32):]; len(open) != len(want) || open[0].GetId() != want[0] {
			t.Fatalf("the open rulings are %v; want %v", open, want)
		}
	})
}

func TestAStartWithTooManyEffectsIsRefused(t *testing.T) {
	crowd := &messages.StartCombatRequest{Party: []*messages.PartyMemberSpec{{Id: "ann"}}}
	pile := proto.CloneOf(crowd)
	for i := range 255 {
		id := fmt.Sprint(i)
		crowd.Encounter = append(crowd.Encounter, &messages.EncounterMemberSpec{Id: id, Side: id})
		crowd.ActiveEffects = append(crowd.ActiveEffects, &messages.ActiveEffect{EffectId: "spirit-guardians", SourceId: id})
		pile.ActiveEffects = append(pile.ActiveEffects, &messages.ActiveEffect{EffectId: "poisoned", TargetId: "ann", SourceId: id})
	}
	pile.Encounter = crowd.GetEncounter()
	// Each aura brings 257 effects: its Concentration, itself, and one on everyone else.
	for field, start := range map[string]*messages.StartCombatRequest{"active_effects[7]": crowd, "active_effects[64].target_id": pile} {
		if _, _, err := engine.Start(start); !refusal.Is(err, messages.CodeTooLarge) || refusal.From(err).GetField() != field {
			t.Errorf("got %v; want too_large at %s", err, field)
		}
	}
}

func TestTooManyStandingOrdersAreRefusedUnread(t *testing.T) {
	orders := &messages.StandingOrders{}
	for i := range 129 {
		orders.Reactions = append(orders.Reactions, &messages.ReactionOrder{ReactionId: fmt.Sprint(i)})
	}
	combat, _ := retreating(t)
	_, err := combat.Do(&messages.SetStandingOrdersRequest{ActorId: "hero", Orders: orders})
	if !refusal.Is(err, messages.CodeTooLarge) || refusal.From(err).GetField() != "orders.reactions" {
		t.Errorf("got %v; want too_large at orders.reactions", err)
	}
}
