package engine_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func playOut(t *testing.T, start *messages.StartCombatRequest) []*messages.Event {
	t.Helper()
	combat, events, err := engine.Start(start)
	if err != nil {
		t.Fatal(err)
	}
	for !combat.Ended() {
		events = append(events, must(combat.Advance(nil))...)
	}
	return events
}

func TestTheSeedDecidesTheFight(t *testing.T) {
	start := testbed.GoblinAmbush(t)
	start.RngSeed = new(uint64(0))
	first := playOut(t, start)
	if !sameEvents(first, playOut(t, start)) {
		t.Error("seed 0 gave two different fights")
	}
	start.RngSeed = new(uint64(1))
	if sameEvents(first, playOut(t, start)) {
		t.Error("seeds 0 and 1 gave the same fight")
	}
	start.RngSeed = nil
	if sameEvents(playOut(t, start), playOut(t, start)) {
		t.Error("two fights with no seed were the same")
	}
}

func TestEventsAreNumberedTypedAndCaused(t *testing.T) {
	for i, event := range playOut(t, testbed.GoblinAmbush(t)) {
		m := event.ProtoReflect()
		detail := string(m.WhichOneof(m.Descriptor().Oneofs().ByName("detail")).Name())
		if event.GetSeq() != uint32(i+1) || event.GetType() != detail || event.GetCauseSeq() >= event.GetSeq() {
			t.Fatalf("event %d, a %s, is %v", i+1, detail, event)
		}
	}
}

type brokenDice struct{}

func (brokenDice) Roll(int32) int32 { panic("no dice") }

func TestAPanicLeavesTheCombatAsItWas(t *testing.T) {
	started, _, err := engine.Start(&messages.StartCombatRequest{
		Party:     []*messages.PartyMemberSpec{{Id: "ann", Conditions: []string{"prone"}, Initiative: new(int32(30))}},
		Encounter: []*messages.EncounterMemberSpec{{Id: "foe", Template: "bandit"}},
	})
	if err != nil {
		t.Fatal(err)
	}
	before := must(started.EncodeState())
	combat := must(engine.Restore(must(started.EncodeSetup()), before, engine.WithDice(brokenDice{})))
	defer func() {
		if recover() == nil || !bytes.Equal(before, must(combat.EncodeState())) {
			t.Errorf("want a panic and no change; the view is %v", combat.View())
		}
	}()
	_, _ = combat.Advance(nil)
}

func TestRestoreRefusesWhatItCannotRead(t *testing.T) {
	start := testbed.GoblinAmbush(t)
	whole, _, _ := engine.Start(start)
	start = testbed.GoblinAmbush(t)
	start.Party = start.GetParty()[:1]
	smaller, _, _ := engine.Start(start)
	setup, state := must(whole.EncodeSetup()), must(whole.EncodeState())
	for name, parts := range map[string][2][]byte{
		"nothing":         {nil, nil},
		"a cut state":     {setup, state[:len(state)/2]},
		"another's state": {setup, must(smaller.EncodeState())},
		"a later format":  {setup, append(bytes.Clone(state), 0x08, 99)},
	} {
		if _, err := engine.Restore(parts[0], parts[1]); !refusal.Is(err, messages.CodeInternal) {
			t.Errorf("%s: got %v, want an error that is no refusal", name, err)
		}
	}
}

func TestABadStartNamesItsField(t *testing.T) {
	const foe, grid = `"encounter": [{"id": "foe", "template": "wolf"}]`, `"grid_scene": {"width": 5, "height": 5}`
	party := func(member string) string { return `{"party": [{"id": "ann", ` + member + `}], ` + foe + `}` }
	for _, c := range []struct{ request, code, field, says string }{
		{`{` + foe + `}`, "missing_field", "party", ""},
		{`{"party": [{"id": "ann"}]}`, "missing_field", "encounter", ""},
		{`{"party": [{}], ` + foe + `}`, "missing_field", "party[0].id", ""},
		{`{"party": [{"id": "foe"}], ` + foe + `}`, "duplicate_id", "encounter[0].id", "party[0]"},
		{`{"party": [{"id": "a\u001b[2J"}], ` + foe + `}`, "invalid_field", "party[0].id", `\x1b`},
		{`{"party": [` + strings.Repeat(`{},`, 255) + `{}], ` + foe + `}`, "too_large", "encounter", "256"},
		{`{"ruleset": "chess", "party": [{"id": "ann"}], ` + foe + `}`, "invalid_field", "ruleset", `"srd"`},
		{`{"grid_scene": {"width": 257, "height": 1}, "party": [{"id": "ann"}], ` + foe + `}`, "invalid_field", "grid_scene.width", "256"},
		{`{` + grid + `, "party": [{"id": "ann"}], ` + foe + `}`, "missing_field", "party[0].zone_id", ""},
		{`{` + grid + `, "party": [{"id": "ann", "zone_id": "1,1"}], "encounter": [{"id": "o", "template": "ogre", "zone_id": "0,0"}]}`, "cell_occupied", "encounter[0].zone_id", `"ann"`},
		{`{` + grid + `, "party": [{"id": "ann", "zone_id": "1,1"}], "encounter": [{"id": "o", "template": "ogre", "zone_id": "4,4"}]}`, "invalid_field", "encounter[0].zone_id", ""},
		{party(`"zone_id": "1,1"`), "invalid_field", "party[0].zone_id", "no scene"},
		{party(`"template": "goblin"`), "unknown_content", "party[0].template", `did you mean "goblin-boss"?`},
		{party(`"template": "wolf", "srd": {}`), "invalid_field", "party[0].srd", ""},
		{party(`"srd": {"equipment": ["mace", "longswrod"]}`), "unknown_weapon", "party[0].srd.equipment[1]", `did you mean "longsword"?`},
		{party(`"srd": {"class": "fightr"}`), "unknown_content", "party[0].srd.class", `"fighter"`},
		{party(`"srd": {"level": 0}`), "invalid_field", "party[0].srd.level", "1 to 20"},
		{party(`"srd": {"abilities": {"wis": 31}}`), "invalid_field", "party[0].srd.abilities.wis", "1 to 30"},
		{party(`"srd": {"hp_max": 0}`), "invalid_field", "party[0].srd.hp_max", ""},
		{party(`"hp": 9`), "invalid_field", "party[0].hp", "0 to 8"},
		{party(`"conditions": ["sleepy"]`), "unknown_content", "party[0].conditions[0]", ""},
		{party(`"drops": [{"item_id": "gold", "quantity": 0}]`), "invalid_field", "party[0].drops[0].quantity", ""},
		{party(`"metadata": {"a": "` + strings.Repeat("x", 4096) + `"}`), "too_large", "party[0].metadata", "4096"},
	} {
		start := &messages.StartCombatRequest{}
		if err := wire.JSON.ReadRequest([]byte(c.request), start); err != nil {
			t.Fatal(err)
		}
		_, _, err := engine.Start(start)
		got := refusal.From(err)
		if got.GetCode() != c.code || got.GetField() != c.field || !strings.HasPrefix(got.GetMessage(), c.field+": ") || !strings.Contains(got.GetMessage(), c.says) {
			t.Errorf("%.200s\ngot %v; want %s at %s, saying %s", c.request, err, c.code, c.field, c.says)
		}
	}
}

func TestAConditionGainedByGrowingIntoAnAreaIsToldOnce(t *testing.T) {
	t.Parallel()
	wizard := &messages.SrdSheet{Class: "wizard", Level: new(int32(17)), Spells: []string{"shapechange", "silence"}}
	combat, _, err := engine.Start(&messages.StartCombatRequest{
		GridScene: &messages.GridScene{Width: 40, Height: 12},
		Party:     []*messages.PartyMemberSpec{{Id: "ann", ZoneId: "0,4", Initiative: new(int32(20)), Srd: wizard}},
		Encounter: []*messages.EncounterMemberSpec{{Id: "foe", ZoneId: "12,4", Initiative: new(int32(30)), Srd: wizard}},
	})
	if err != nil {
		t.Fatal(err)
	}
	must(combat.Submit(&messages.SubmitPlayerIntentRequest{ActorId: "foe", Intent: &messages.Intent{IntentType: "cast_spell", SpellId: "silence", TargetZoneId: "6,4", EndTurn: true}}))
	events := must(combat.Submit(&messages.SubmitPlayerIntentRequest{ActorId: "ann", Intent: &messages.Intent{IntentType: "cast_spell", SpellId: "shapechange", Template: "adult-red-dragon"}}))
	if added := slices.DeleteFunc(events, func(e *messages.Event) bool { return e.GetConditionAdded() == nil }); len(added) != 1 {
		t.Errorf("want Deafened once; got %v", added)
	}
}
