package engine_test

import (
	"bytes"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// duelOfElves is a fight between two of the monster "elf", in which "a" goes first.
func duelOfElves(homebrew string) *messages.StartCombatRequest {
	return &messages.StartCombatRequest{
		Homebrew: structpb.NewStringValue(homebrew), RngSeed: new(uint64(1)),
		Party:     []*messages.PartyMemberSpec{{Id: "a", Template: "elf", Initiative: new(int32(20))}},
		Encounter: []*messages.EncounterMemberSpec{{Id: "b", Template: "elf", Initiative: new(int32(10))}},
	}
}

func startBrewed(t *testing.T, start *messages.StartCombatRequest) *engine.Combat {
	t.Helper()
	combat, _, err := engine.Start(start)
	if err != nil {
		t.Fatal(err)
	}
	return combat
}

func byA(intent *messages.Intent) *messages.SubmitPlayerIntentRequest {
	return &messages.SubmitPlayerIntentRequest{ActorId: "a", Intent: intent}
}

func TestRunawayHomebrewRefusesOneCommand(t *testing.T) {
	const poke, hurt = "actions: {go: {range: 30, target: {count: 1}, do: [%]}}", `{temp_hp: {dice: "5"}}, {damage: [{dice: "1", type: fire}]}`
	does := func(steps string) string { return strings.Replace(poke, "%", steps, 1) }
	for name, c := range map[string]struct{ homebrew, code string }{
		"a hook that sets itself off": {
			monster(does(hurt) + ", traits: {echo: {passive: {on: {damaged: [" + hurt + "]}}}}"), messages.CodeNotAllowed,
		},
		"responses that answer each other": {
			monster(does(hurt) + ", traits: {echo: {time: free, range: 30, target: {count: 1}, triggers: [{on: damaged}], do: [" + hurt + "]}}"), messages.CodeTooLarge,
		},
		"an attack that repeats itself": {
			monster(does("{strike: [jab]}") + ", attacks: [{id: jab, bonus: 50, reach: 30, hit: [" + strings.Repeat("{when: {enemy: true}, strike: [jab]},", 9) + "]}]"), messages.CodeTooLarge,
		},
		"a spawn that multiplies": {
			"monsters: {elf: {" + body + ", " + does("{spawn: {template: rot}}") + "}, rot: {" + body +
				", traits: {bud: {passive: {on: {start: [{when: {is_self: true}, spawn: {template: rot, count: 2}}]}}}}}}", messages.CodeTooLarge,
		},
		"dice by the thousand": {
			monster(does("&w {do: [" + strings.Repeat("{heal: {dice: 100d100}},", 60) + "]}" + strings.Repeat(", *w", 60))), messages.CodeTooLarge,
		},
	} {
		t.Run(name, func(t *testing.T) {
			combat := startBrewed(t, duelOfElves(c.homebrew))
			setup, state := must(combat.EncodeSetup()), must(combat.EncodeState())
			if _, err := combat.Submit(byA(&messages.Intent{IntentType: "use_feature", FeatureId: "go", TargetId: "b"})); !refusal.Is(err, c.code) {
				t.Fatalf("got %v, want %s", err, c.code)
			}
			if !bytes.Equal(setup, must(combat.EncodeSetup())) || !bytes.Equal(state, must(combat.EncodeState())) {
				t.Error("the refusal changed the combat")
			}
			restored := must(engine.Restore(setup, state))
			pass := byA(&messages.Intent{IntentType: "pass"})
			if got, want := must(combat.Submit(pass)), must(restored.Submit(pass)); !proto.Equal(&messages.EventBatch{Events: got}, &messages.EventBatch{Events: want}) {
				t.Errorf("it goes on with %v, and one that was never refused with %v", got, want)
			}
		})
	}
}

func TestATimerThatHomebrewFoilsPausesTheCombat(t *testing.T) {
	const hurt = `[{temp_hp: {dice: "5"}}, {damage: [{dice: "1", type: fire}]}]`
	start := duelOfElves(monster("name: Elf") + "\neffects: {echo: {on: {turn_end: " + hurt + ", damaged: " + hurt + "}}}")
	start.ActiveEffects = []*messages.ActiveEffect{{EffectId: "echo", TargetId: "a"}}
	start.Options = &messages.CombatOptions{TurnTimerMs: 30_000}
	combat := startBrewed(t, start)
	if events := must(combat.Do(&messages.TimeOutRequest{Timer: messages.TimerTurn, SinceSeq: combat.Countdowns()[0].GetSinceSeq()})); len(events) != 1 || events[0].GetPaused() == nil {
		t.Fatalf("want only a pause; got %v", events)
	}
	mend := &messages.SubmitGmCommandsRequest{}
	if err := protojson.Unmarshal([]byte(`{"commands": [{"remove_effect": {"effect_id": "echo", "target_id": "a"}}]}`), mend); err != nil {
		t.Fatal(err)
	}
	must(combat.Do(mend))
	must(combat.Do(&messages.ResumeCombatRequest{}))
	must(combat.Submit(byA(&messages.Intent{IntentType: "pass"})))
}

func TestHomebrewStaysWithItsCombatAndItsHost(t *testing.T) {
	homebrew := "monsters: {elf: {" + body + ", spellcasting: {ability: int, spells: [{spell: polymorph}]}}, secret-beast: {" + strings.Replace(body, "50", "999", 1) + ", name: Unseen}}"
	combat, events, err := engine.Start(duelOfElves(homebrew))
	if err != nil {
		t.Fatal(err)
	}
	cast := &messages.Intent{IntentType: "cast_spell", SpellId: "polymorph", TargetId: "a", Template: "secret-beest"}
	_, err = combat.Submit(byA(cast))
	if !refusal.Is(err, messages.CodeUnknownContent) {
		t.Fatalf("got %v", err)
	}
	told := []proto.Message{refusal.From(err), must(combat.LegalActions(nil))}
	cast.Template = ""
	told = append(told, &messages.EventBatch{Events: append(events, must(combat.Submit(byA(cast)))...)}, combat.View())
	for _, m := range told {
		if text := protojson.Format(m); strings.Contains(text, "secret-beast") || strings.Contains(text, "Unseen") {
			t.Errorf("it shows in %s", text)
		}
	}
	other := duelOfElves("")
	other.Homebrew = nil
	if _, _, err := engine.Start(other); !refusal.Is(err, messages.CodeUnknownContent) {
		t.Errorf("a combat without it got %v", err)
	}
}

func TestHomebrewIsRefusedUnderItsField(t *testing.T) {
	faulty := structpb.NewStringValue("\n" + spell("levl: 1"))
	party := []*messages.PartyMemberSpec{{Id: "a"}}
	_, checkErr := engine.ResolveCheck(&messages.ResolveCheckRequest{Member: party[0], Homebrew: faulty})
	_, shortErr := engine.ResolveShortRest(&messages.ResolveShortRestRequest{Party: party, Homebrew: faulty})
	_, longErr := engine.ResolveLongRest(&messages.ResolveLongRestRequest{Party: party, Homebrew: faulty})
	_, _, startErr := engine.Start(duelOfElves(faulty.GetStringValue()))
	for _, err := range []error{checkErr, shortErr, longErr, startErr} {
		if got := refusal.From(err); got.GetCode() != messages.CodeUnknownField || got.GetMessage() != `homebrew.spells.zap.levl: no such key; did you mean "level"? (line 2)` {
			t.Errorf("got %v", err)
		}
	}
	start := duelOfElves("")
	start.Homebrew = structpb.NewNumberValue(1)
	if _, _, err := engine.Start(start); refusal.From(err).GetField() != "homebrew" {
		t.Errorf("got %v", err)
	}
}
