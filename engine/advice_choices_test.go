package engine_test

import (
	"slices"
	"testing"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/messages"
)

// adviceBeside is what a creature can do with a bandit beside it.
func adviceBeside(t *testing.T, sheet *messages.SrdSheet) *messages.LegalActionsResponse {
	t.Helper()
	combat, _, err := engine.Start(&messages.StartCombatRequest{
		GridScene: &messages.GridScene{Width: 12, Height: 12},
		Party:     []*messages.PartyMemberSpec{{Id: "ann", ZoneId: "5,5", Initiative: new(int32(20)), Srd: sheet}},
		Encounter: []*messages.EncounterMemberSpec{{Id: "bandit", Template: "bandit", ZoneId: "6,5", Initiative: new(int32(10))}},
	})
	if err != nil {
		t.Fatal(err)
	}
	return must(combat.LegalActions(&messages.LegalActionsRequest{}))
}

func TestLegalActionsListAnIntentsOtherFields(t *testing.T) {
	wizard := &messages.SrdSheet{Class: "wizard", Level: new(int32(9)), Spells: []string{"wall-of-fire", "hold-person", "fireball"}}
	druid := &messages.SrdSheet{Class: "druid", Level: new(int32(2)), Features: []string{"wild-shape:wolf,rat"}}
	paladin := &messages.SrdSheet{Class: "paladin", Level: new(int32(2)), Equipment: []string{"greataxe"}, Masteries: []string{"greataxe"}}
	for _, c := range []struct {
		sheet       *messages.SrdSheet
		what, field string
		takes       bool
		values      []string
	}{
		{wizard, "wall-of-fire", "path", true, []string{"wall"}},
		{wizard, "fireball", "path", false, nil},
		{wizard, "fireball", "template", false, nil},
		{wizard, "hold-person", "target_ids", true, nil}, // one more for each level above 2
		{wizard, "move", "path", true, []string{"steps"}},
		{wizard, "dodge", "skill", false, nil},
		{wizard, "search", "skill", true, []string{"insight", "medicine", "perception", "survival"}},
		{druid, "wild-shape", "template", true, []string{"rat", "wolf"}},
		{paladin, "lay-on-hands", "amount", true, nil},
		{paladin, "greataxe", "spell_id", true, []string{"divine-smite"}},
		{paladin, "greataxe", "target_ids", true, nil}, // Cleave
		{paladin, "greataxe", "item_id", false, nil},
		{paladin, "greataxe", "off_hand", false, nil},
		{paladin, "unarmed-strike", "skip_mastery", false, nil},
	} {
		actions := adviceBeside(t, c.sheet).GetActions()
		i := slices.IndexFunc(actions, func(action *messages.LegalAction) bool {
			in := action.GetIntent()
			return slices.Contains([]string{in.GetIntentType(), in.GetSpellId(), in.GetFeatureId(), in.GetWeaponId()}, c.what)
		})
		if i < 0 {
			t.Fatalf("%s is not offered", c.what)
		}
		choices := actions[i].GetChoices()
		j := slices.IndexFunc(choices, func(choice *messages.Choice) bool { return choice.GetField() == c.field })
		if j >= 0 != c.takes || c.takes && !slices.Equal(choices[j].GetValues(), c.values) {
			t.Errorf("%s has the choices %v; want %s: %t, with %q", c.what, choices, c.field, c.takes, c.values)
		}
	}
}

func TestLegalActionsListWhatOrdersMayName(t *testing.T) {
	expect := func(advice *messages.LegalActionsResponse, want ...string) {
		t.Helper()
		var got []string
		for _, reaction := range advice.GetReactions() {
			got = append(got, reaction.GetReactionId())
		}
		if !slices.Equal(got, want) {
			t.Errorf("the reactions are %q; want %q", got, want)
		}
	}
	expect(adviceBeside(t, &messages.SrdSheet{Spells: []string{"fire-bolt", "shield"}}), "opportunity-attack", "ready", "shield")
	expect(must(gangway(t).LegalActions(&messages.LegalActionsRequest{})), "opportunity-attack", "defense", "reflex-step", "counter", "final-stand")
}
