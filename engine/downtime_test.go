package engine_test

import (
	"slices"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// face is a die that must be drawn, and what it shows.
type face struct{ sides, value int32 }

type loadedDice struct {
	t     *testing.T
	faces []face
}

func (d *loadedDice) Roll(sides int32) int32 {
	if len(d.faces) == 0 || d.faces[0].sides != sides {
		d.t.Errorf("drew a d%d, with %v left", sides, d.faces)
		return sides
	}
	drawn := d.faces[0]
	d.faces = d.faces[1:]
	return drawn.value
}

// rolling fails a test that does not draw exactly these faces.
func rolling(t *testing.T, faces ...face) engine.Option {
	t.Helper()
	d := &loadedDice{t, faces}
	t.Cleanup(func() {
		if len(d.faces) > 0 {
			t.Errorf("did not draw %v", d.faces)
		}
	})
	return engine.WithDice(d)
}

func fromJSON[T any, M interface {
	*T
	proto.Message
}](text string) M {
	m := M(new(T))
	return must(m, protojson.Unmarshal([]byte(text), m))
}

// wantState compares all that changes between fights. Of resources and items,
// it compares those that are listed.
func wantState(t *testing.T, member *messages.PartyMemberSpec, text string) {
	t.Helper()
	want := fromJSON[messages.PartyMemberSpec](text)
	listed := func(counts, wanted map[string]int32) map[string]int32 {
		kept := map[string]int32{}
		for id := range wanted {
			if count, ok := counts[id]; ok {
				kept[id] = count
			}
		}
		return kept
	}
	got := &messages.PartyMemberSpec{
		Hp: member.Hp, TempHp: member.GetTempHp(), Exhaustion: member.GetExhaustion(), Conditions: member.GetConditions(),
		Stable: member.GetStable(), WakesInHours: member.GetWakesInHours(),
		Resources: listed(member.GetResources(), want.GetResources()), Items: listed(member.GetItems(), want.GetItems()),
	}
	if !proto.Equal(got, want) {
		t.Errorf("%s is {%v}, want {%v}", member.GetId(), got, want)
	}
}

func TestResolveCheck(t *testing.T) {
	const rogue = `"srd": {"class": "rogue", "abilities": {"dex": 16}, "expertise": ["stealth"]}`
	for name, test := range map[string]struct {
		request string
		faces   []face
		total   int32
		success *bool
	}{
		"no DC":         {`{"member": {` + rogue + `}, "check": {"ability": "dex"}}`, []face{{20, 10}}, 13, nil},
		"meets the DC":  {`{"member": {` + rogue + `}, "check": {"skill": "stealth", "dc": 17}}`, []face{{20, 10}}, 17, new(true)},
		"a 20 may fail": {`{"member": {` + rogue + `}, "check": {"ability": "dex", "save": true, "dc": 26}}`, []face{{20, 20}}, 25, new(false)},
		"stat block":    {`{"member": {"template": "wolf"}, "check": {"skill": "perception", "advantage": true, "bonus": 1}}`, []face{{20, 3}, {20, 10}}, 16, nil},
		"conditions":    {`{"member": {"conditions": ["poisoned"], "exhaustion": 1}, "check": {"ability": "str"}}`, []face{{20, 15}, {20, 10}}, 8, nil},
		"no roll":       {`{"member": {"conditions": ["paralyzed"]}, "check": {"ability": "dex", "save": true}}`, nil, 0, new(false)},
		"placed member": {`{"member": {"zone_id": "3,4"}, "check": {"ability": "str"}}`, []face{{20, 10}}, 10, nil},
		"effects of a fight": {`{"member": {"id": "ann"}, "check": {"ability": "wis", "save": true}, "active_effects": [
			{"effect_id": "bless", "target_id": "ann", "source_id": "bob"}, {"effect_id": "paralyzed", "target_id": "bob"}]}`, []face{{20, 10}, {4, 3}}, 13, nil},
	} {
		t.Run(name, func(t *testing.T) {
			got, err := engine.ResolveCheck(fromJSON[messages.ResolveCheckRequest](test.request), rolling(t, test.faces...))
			if err != nil {
				t.Fatal(err)
			}
			if want := (&messages.ResolveCheckResponse{Total: test.total, Success: test.success, Roll: got.GetRoll()}); !proto.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
}

func TestABadCheckNamesItsField(t *testing.T) {
	for request, field := range map[string]string{
		`{}`:             "member",
		`{"member": {}}`: "check.ability",
		`{"member": {}, "check": {"skill": "stelth"}}`:                   "check.skill",
		`{"member": {}, "check": {"skill": "stealth", "save": true}}`:    "check.save",
		`{"member": {"srd": {"level": 0}}, "check": {"ability": "str"}}`: "member.srd.level",
		`{"member": {}, "check": {"ability": "str"}, "active_effects": [
			{"effect_id": "bless", "target_id": "bob"}, {"effect_id": "bles"}]}`: "active_effects[1].effect_id",
	} {
		_, err := engine.ResolveCheck(fromJSON[messages.ResolveCheckRequest](request))
		if err == nil || refusal.From(err).GetField() != field {
			t.Errorf("%s: got %v, want a refusal of %s", request, err, field)
		}
	}
}

func TestShortRest(t *testing.T) {
	rest := must(engine.ResolveShortRest(fromJSON[messages.ResolveShortRestRequest](`{"hit_dice": {"warlock": 1, "wizard": 0}, "party": [
		{"id": "fighter", "hp": 20, "temp_hp": 3, "exhaustion": 1, "resources": {"second-wind": 0},
			"srd": {"class": "fighter", "level": 4, "abilities": {"con": 14}}},
		{"id": "warlock", "hp": 1, "resources": {"pact-slots": 0}, "srd": {"class": "warlock", "level": 3, "abilities": {"con": 6}}},
		{"id": "wizard", "hp": 1, "resources": {"slot-1": 0, "misty-step": 0}, "srd": {"class": "wizard", "innate_spells": {"misty-step": 1}}},
		{"id": "barbarian", "hp": 1, "resources": {"rage": 0, "hit-dice": 1}, "srd": {"class": "barbarian", "level": 3}}]}`),
		rolling(t, face{10, 5}, face{10, 10}, face{8, 1}, face{12, 4})))
	party := rest.GetParty()
	wantState(t, party[0], `{"hp": 36, "temp_hp": 3, "exhaustion": 1, "resources": {"hit-dice": 2, "second-wind": 1}}`)
	wantState(t, party[1], `{"hp": 2, "resources": {"hit-dice": 2, "pact-slots": 2}}`)
	wantState(t, party[2], `{"hp": 1, "resources": {"hit-dice": 1, "slot-1": 1, "misty-step": 0}}`) // by Arcane Recovery
	wantState(t, party[3], `{"hp": 5, "resources": {"hit-dice": 0, "rage": 1}}`)
	if rest.GetHours() != 1 {
		t.Errorf("took %d hours, want 1", rest.GetHours())
	}
}

func TestShortRestRefusesBadHitDice(t *testing.T) {
	for _, hitDice := range []map[string]int32{{"bob": 1}, {"ann": -1}} {
		if _, err := engine.ResolveShortRest(&messages.ResolveShortRestRequest{Party: []*messages.PartyMemberSpec{{Id: "ann"}}, HitDice: hitDice}); err == nil {
			t.Errorf("accepted %v", hitDice)
		}
	}
}

func TestAStableCreatureWakesAfterItsHours(t *testing.T) {
	party := []*messages.PartyMemberSpec{fromJSON[messages.PartyMemberSpec](`{"id": "ann", "hp": 0, "stable": true}`)}
	for _, hour := range []struct {
		faces []face
		want  string
	}{
		{[]face{{4, 3}}, `{"hp": 0, "stable": true, "wakes_in_hours": 2}`},
		{nil, `{"hp": 0, "stable": true, "wakes_in_hours": 1}`},
		{nil, `{"hp": 1, "resources": {"hit-dice": 1}}`},
		{[]face{{8, 4}}, `{"hp": 5, "resources": {"hit-dice": 0}}`},
	} {
		party = must(engine.ResolveShortRest(&messages.ResolveShortRestRequest{Party: party}, rolling(t, hour.faces...))).GetParty()
		wantState(t, party[0], hour.want)
	}
}

func TestLongRest(t *testing.T) {
	rest := must(engine.ResolveLongRest(fromJSON[messages.ResolveLongRestRequest](`{"party": [
		{"id": "wizard", "hp": 1, "temp_hp": 4, "exhaustion": 2, "items": {"bolts": 3},
			"resources": {"hit-dice": 0, "slot-1": 0, "slot-2": 1, "misty-step": 0},
			"srd": {"class": "wizard", "level": 4, "equipment": ["bolts"], "innate_spells": {"misty-step": 1}}},
		{"id": "doomed", "hp": 0},
		{"id": "barbarian", "hp": 0, "resources": {"rage": 0}, "srd": {"class": "barbarian"}}]}`),
		rolling(t, face{20, 1}, face{20, 9}, face{20, 10}, face{20, 10}, face{20, 10}, face{4, 3})))
	party := rest.GetParty()
	if len(party) != 2 || rest.GetHours() != 11 {
		t.Fatalf("%d members rested for %d hours, want 2 for 11", len(party), rest.GetHours())
	}
	wantState(t, party[0], `{"hp": 18, "exhaustion": 1, "items": {"bolts": 3}, "resources": {"hit-dice": 4, "slot-1": 4, "slot-2": 3, "misty-step": 1}}`)
	wantState(t, party[1], `{"hp": 12, "resources": {"rage": 2}}`)
}

// skirmish starts a fight against a bandit with 1 HP, who goes last.
func skirmish(t *testing.T, party []*messages.PartyMemberSpec, effects []*messages.ActiveEffect, faces ...face) *engine.Combat {
	t.Helper()
	start := fromJSON[messages.StartCombatRequest](`{"grid_scene": {"width": 9, "height": 9},
		"encounter": [{"id": "foe", "template": "bandit", "hp": 1, "initiative": 0, "zone_id": "8,8"}]}`)
	start.Party, start.ActiveEffects = party, effects
	for i, member := range party {
		member.Initiative, member.ZoneId = new(int32(20-i)), []string{"0,0", "1,0"}[i]
	}
	combat, _, err := engine.Start(start, rolling(t, faces...))
	if err != nil {
		t.Fatal(err)
	}
	return combat
}

func TestThreeFightsWithRestsBetween(t *testing.T) {
	var combat *engine.Combat
	act := func(actor, intent string) {
		must(combat.Submit(&messages.SubmitPlayerIntentRequest{ActorId: actor, Intent: fromJSON[messages.Intent](intent)}))
	}
	wantAC := func(want int32) {
		t.Helper()
		all := combat.View().GetCombatants()
		if got := all[slices.IndexFunc(all, func(c *messages.CombatantView) bool { return c.GetId() == "wizard" })].GetAc(); got != want {
			t.Errorf("the wizard's AC is %d, want %d", got, want)
		}
	}
	const shoot, pass = `{"intent_type": "attack", "weapon_id": "shortbow", "target_id": "foe"}`, `{"intent_type": "pass"}`
	party := fromJSON[messages.ResolveLongRestRequest](`{"party": [
		{"id": "wizard", "srd": {"class": "wizard", "level": 2, "spells": ["mage-armor"]}},
		{"id": "fighter", "srd": {"class": "fighter", "level": 2, "equipment": ["shortbow", "arrows", "potion-of-healing"]}}]}`).GetParty()

	combat = skirmish(t, party, nil, face{10, 1}, face{20, 18}, face{20, 18}, face{6, 3})
	must(combat.Do(fromJSON[messages.SubmitGmCommandsRequest](`{"commands": [
		{"damage": {"target_id": "fighter", "amount": 14}},
		{"add_condition": {"target_id": "fighter", "condition": "poisoned", "rounds": 5, "source_id": "foe"}},
		{"add_condition": {"target_id": "wizard", "condition": "prone"}},
		{"add_condition": {"target_id": "wizard", "condition": "exhaustion"}}]}`)))
	act("wizard", `{"intent_type": "cast_spell", "spell_id": "mage-armor", "target_id": "wizard"}`)
	act("wizard", pass)
	act("fighter", `{"intent_type": "use_feature", "feature_id": "second-wind"}`)
	act("fighter", shoot)
	outcome := combat.Outcome()
	wantState(t, outcome.GetParty()[0], `{"hp": 10, "exhaustion": 1, "resources": {"slot-1": 2}}`)
	wantState(t, outcome.GetParty()[1], `{"hp": 5, "resources": {"second-wind": 1}, "items": {"arrows": 19}}`)
	lasting := slices.DeleteFunc(outcome.GetActiveEffects(), func(e *messages.ActiveEffect) bool { return e.GetEffectId() != "mage-armor" })

	party = must(engine.ResolveShortRest(&messages.ResolveShortRestRequest{Party: outcome.GetParty()}, rolling(t, face{10, 1}, face{10, 2}))).GetParty()
	combat = skirmish(t, party, lasting, face{4, 1}, face{4, 1}, face{4, 1}, face{4, 1}, face{20, 18}, face{6, 3})
	wantAC(13)
	act("wizard", pass)
	must(combat.Do(fromJSON[messages.SubmitGmCommandsRequest](`{"commands": [{"damage": {"target_id": "wizard", "dice": "2d4"}}]}`)))
	act("fighter", `{"intent_type": "use_item", "item_id": "potion-of-healing"}`)
	act("fighter", shoot)
	party = combat.Outcome().GetParty()
	wantState(t, party[0], `{"hp": 8, "exhaustion": 1, "resources": {"slot-1": 3, "hit-dice": 2}}`) // one by Arcane Recovery
	wantState(t, party[1], `{"hp": 12, "resources": {"second-wind": 2, "hit-dice": 0}, "items": {"arrows": 18, "potion-of-healing": 0}}`)

	party = must(engine.ResolveLongRest(&messages.ResolveLongRestRequest{Party: party}, rolling(t))).GetParty()
	combat = skirmish(t, party, nil, face{20, 18}, face{6, 3})
	wantAC(10)
	act("wizard", pass)
	act("fighter", shoot)
	party = combat.Outcome().GetParty()
	wantState(t, party[0], `{"hp": 10, "resources": {"slot-1": 3}}`)
	wantState(t, party[1], `{"hp": 16, "resources": {"hit-dice": 2}, "items": {"arrows": 17, "potion-of-healing": 0}}`)
}

func TestAnOutcomesEffectsStartTheNextFight(t *testing.T) {
	start := fromJSON[messages.StartCombatRequest](`{"party": [{"id": "ann"}, {"id": "bob"}], "active_effects": [
		{"effect_id": "bless", "source_id": "ann", "target_id": "bob", "rounds_left": 4}, {"effect_id": "aid", "source_id": "bob", "target_id": "ann"}]}`)
	combat := skirmish(t, start.GetParty(), start.GetActiveEffects())
	must(combat.End(nil))
	outcome := combat.Outcome()
	next := skirmish(t, outcome.GetParty(), outcome.GetActiveEffects())
	must(next.End(nil))
	if got, want := len(next.Outcome().GetActiveEffects()), len(outcome.GetActiveEffects()); got != want || want == 0 {
		t.Errorf("%d of %d effects were carried", got, want)
	}
	must(engine.ResolveCheck(&messages.ResolveCheckRequest{
		Member: outcome.GetParty()[0], ActiveEffects: outcome.GetActiveEffects(), Check: &messages.Check{Ability: "str"},
	}))
}
