package engine_test

import (
	"slices"
	"testing"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/messages"
)

// corridor has ann, an ally, a difficult square and two bandits in a row.
func corridor(t *testing.T) *engine.Combat {
	t.Helper()
	combat, _, err := engine.Start(&messages.StartCombatRequest{
		GridScene: &messages.GridScene{Width: 12, Height: 1, DifficultCells: []string{"3,0"}},
		Party: []*messages.PartyMemberSpec{
			{Id: "ann", ZoneId: "1,0", Initiative: new(int32(20)), Srd: &messages.SrdSheet{Equipment: []string{"mace"}, Spells: []string{"fire-bolt"}}},
			{Id: "bob", ZoneId: "2,0", Initiative: new(int32(15))},
		},
		Encounter: []*messages.EncounterMemberSpec{
			{Id: "near", Template: "bandit", ZoneId: "0,0", Initiative: new(int32(10))},
			{Id: "far", Template: "bandit", ZoneId: "11,0", Initiative: new(int32(5))},
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	return combat
}

// adviceOn is what LegalActions says of the first intent of a type: the offer, or the code of its refusal.
func adviceOn(combat *engine.Combat, actorID, intentType string) (*messages.LegalAction, string) {
	advice := must(combat.LegalActions(&messages.LegalActionsRequest{ActorId: actorID}))
	for _, action := range advice.GetActions() {
		if action.GetIntent().GetIntentType() == intentType {
			return action, ""
		}
	}
	for _, refused := range advice.GetRefused() {
		if refused.GetIntent().GetIntentType() == intentType {
			return nil, refused.GetReason().GetCode()
		}
	}
	return nil, ""
}

func TestLegalActionsListTargetsInRangeThatAreNotHidden(t *testing.T) {
	combat := corridor(t)
	expect := func(intentType string, want ...string) {
		t.Helper()
		if action, code := adviceOn(combat, "ann", intentType); !slices.Equal(action.GetTargetIds(), want) {
			t.Errorf("%s has the targets %q (refusal %q), want %q", intentType, action.GetTargetIds(), code, want)
		}
	}
	expect("attack", "near", "bob")
	expect("help", "near")
	expect("influence", "near", "far", "bob")
	must(combat.Do(&messages.SubmitGmCommandsRequest{Commands: []*messages.GmCommand{
		{Command: &messages.GmCommand_AddEffect{AddEffect: &messages.ActiveEffect{EffectId: "hidden", TargetId: "far"}}},
	}}))
	expect("influence", "near", "bob")
}

func TestLegalActionsListReachableCellsWithTheirCosts(t *testing.T) {
	move, _ := adviceOn(corridor(t), "ann", "move")
	want := []*messages.Destination{{ZoneId: "3,0", Cost: 15}, {ZoneId: "4,0", Cost: 20}, {ZoneId: "5,0", Cost: 25}, {ZoneId: "6,0", Cost: 30}}
	if !slices.EqualFunc(move.GetDestinations(), want, func(got, want *messages.Destination) bool {
		return got.GetZoneId() == want.GetZoneId() && got.GetCost() == want.GetCost() && got.GetProvokes()
	}) {
		t.Errorf("the destinations are %v, want %v, each provoking", move.GetDestinations(), want)
	}
}

func TestLegalActionsSayWhyTheRestIsRefused(t *testing.T) {
	combat := corridor(t)
	must(combat.Submit(&messages.SubmitPlayerIntentRequest{ActorId: "ann", Intent: &messages.Intent{IntentType: "dodge"}}))
	for _, c := range []struct{ actorID, intentType, code string }{
		{"ann", "attack", messages.CodeNoActionLeft},
		{"ann", "cast_spell", messages.CodeNoActionLeft},
		{"ann", "stand_up", messages.CodeNotAllowed},
		{"ann", "pass", ""},
		{"bob", "move", messages.CodeNotYourTurn},
		{"bob", "attack", messages.CodeNotYourTurn},
	} {
		if _, code := adviceOn(combat, c.actorID, c.intentType); code != c.code {
			t.Errorf("%s by %s is refused with %q, want %q", c.intentType, c.actorID, code, c.code)
		}
	}
}
