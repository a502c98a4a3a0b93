package engine_test

import (
	"slices"
	"testing"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/messages"
)

// gangway has a thug, kara with a Speed of 3 m, a square of water and another thug in a row.
func gangway(t *testing.T) *engine.Combat {
	t.Helper()
	sheet := &messages.RazorSheet{Speed: new(int32(3)), Equipment: []string{"arming-sword"}, Arc: 1, Spells: []string{"cinder-dart"}}
	combat, _, err := engine.Start(&messages.StartCombatRequest{
		Ruleset:   "razor",
		GridScene: &messages.GridScene{Width: 12, Height: 1, WaterCells: []string{"3,0"}},
		Party:     []*messages.PartyMemberSpec{{Id: "kara", ZoneId: "1,0", Initiative: new(int32(20)), Razor: sheet}},
		Encounter: []*messages.EncounterMemberSpec{
			{Id: "near", Template: "dock-thug", ZoneId: "0,0", Initiative: new(int32(10)), Surprised: true},
			{Id: "far", Template: "dock-thug", ZoneId: "11,0", Initiative: new(int32(5))},
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	return combat
}

func TestRazorLegalActionsPriceEachActionInAP(t *testing.T) {
	combat := gangway(t)
	for _, want := range []struct {
		intentType, cost string
		choices          []string
	}{
		{"attack", "core", []string{"near"}},
		{"cast_spell", "core", []string{"near", "far"}},
		{"move", "quick", []string{"2,0", "3,0"}},
		{"run", "core", []string{"2,0", "3,0", "4,0", "5,0", "6,0"}},
		{"jump", "quick", []string{"2,0", "3,0"}},
		{"drop", "free", nil},
	} {
		action, code := adviceOn(combat, "kara", want.intentType)
		choices := action.GetTargetIds()
		for _, to := range action.GetDestinations() {
			choices = append(choices, to.GetZoneId())
		}
		if action.GetCost() != want.cost || !slices.Equal(choices, want.choices) {
			t.Errorf("%s is %q for %q (refusal %q), want %q for %q", want.intentType, action.GetCost(), choices, code, want.cost, want.choices)
		}
	}
}

func TestRazorLegalActionsShrinkWithTheAPLeft(t *testing.T) {
	combat := gangway(t)
	for _, in := range []*messages.Intent{{IntentType: "move", TargetZoneId: "2,0"}, {IntentType: "improvise", Text: "kicks a crate"}} {
		must(combat.Submit(&messages.SubmitPlayerIntentRequest{ActorId: "kara", Intent: in}))
	}
	for intentType, want := range map[string]string{
		"cast_spell": messages.CodeNoActionLeft, "run": messages.CodeNotAllowed, "flee": messages.CodeNotEnoughMovement, "disengage": "",
	} {
		if _, code := adviceOn(combat, "kara", intentType); code != want {
			t.Errorf("%s is refused with %q, want %q", intentType, code, want)
		}
	}
	if move, _ := adviceOn(combat, "kara", "move"); move.GetCost() != "movement" {
		t.Errorf("the rest of the Move costs %q, want movement", move.GetCost())
	}
}
