package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/messages"
)

func TestHomebrewAsTypedPlaysAsItsIDsDo(t *testing.T) {
	for ruleset, files := range map[string][2]string{
		"srd": {`
monsters:
  hags-hound:
    {name: Hag’s Hound, size: large, type: beast, ac: 12, hp: 40, hit_dice: 6d10+7, cr: 1/2, speed: 40, abilities: [14, 14, 12, 3, 12, 6], features: [pack-tactics],
     multiattack: [[foul-bite], [foul-bite]], attacks: [{id: foul-bite, bonus: 20, reach: 5, damage: [{dice: 1d6, type: piercing}], hit: [{effect: fen-fever}]}]}
effects:
  fen-fever: {lasts: end of target's next turn, conditions: [poisoned], on: {turn_start: [{damage: [{dice: 1d4, type: poison}]}]}}
`, `
monsters: # ours
  Hag’s Hound:
    {name: Hag’s Hound, size: Large, type: Beast, AC: 12, HP: 40, hitDice: 6d10+7, cr: 1/2, speed: 40, abilities: [14, 14, 12, 3, 12, 6], features: [Pack Tactics],
     multiattack: [[Foul Bite], [foul-bite]], attacks: [{id: Foul Bite, bonus: 20, reach: 5, damage: [{dice: 1D6, type: Piercing}], hit: [{effect: Fen Fever}]}]}
effects:
  Fen Fever: {lasts: End of target’s next turn, conditions: [Poisoned], on: {turnStart: [{damage: [{dice: 1d4, type: Poison}]}]}}
---
`},
		"razor": {`
effects: {thick-tar: {speed: -4}}
weapons: {tar-gun: {damage: [{dice: 1d6, type: bludgeoning}], normal_range: 8, rider: {effect_id: thick-tar, rounds: 2}}}
creatures: {hags-hound: {name: "🐕", hp_max: 18, equipment: [tar-gun], skills: {first-aid: 1}}}
`, `{"effects": {"Thick Tar": {"speed": -4}},
	"weapons": {"Tar Gun": {"damage": [{"dice": "1d6", "type": "Bludgeoning"}], "normalRange": 8, "rider": {"effectId": "Thick Tar", "rounds": 2}}},
	"creatures": {"Hag's Hound": {"name": "\ud83d\udc15", "hpMax": 18, "equipment": ["Tar Gun"], "skills": {"First Aid": 1}}}}`},
	} {
		fight := func(text string) *messages.EventBatch {
			combat, events, err := engine.Start(&messages.StartCombatRequest{
				Ruleset: ruleset, RngSeed: new(uint64(1)), Homebrew: structpb.NewStringValue(text),
				Party: []*messages.PartyMemberSpec{{Id: "a", Template: "hags-hound"}}, Encounter: []*messages.EncounterMemberSpec{{Id: "b", Template: "hags-hound"}},
			})
			if err != nil {
				t.Fatal(err)
			}
			for i := 0; i < 3 && !combat.Ended(); i++ {
				events = append(events, must(combat.Advance(&messages.AdvanceMonsterTurnRequest{}))...)
			}
			return &messages.EventBatch{Events: events}
		}
		windows := strings.ReplaceAll(files[1], "\n", "\r\n")
		if want, got := fight(files[0]), fight("\ufeff"+windows); !proto.Equal(got, want) {
			t.Errorf("%s: got %v\nwant %v", ruleset, got, want)
		}
		if faults := must(engine.CheckHomebrew(ruleset, must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)))); faults != nil {
			t.Errorf("%s in UTF-16: %v", ruleset, faults)
		}
	}
}

func TestAmbiguousHomebrewIsRefusedByItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"spells:\n  big-zap: {}\n  Big Zap: {}":                `3 spells.big-zap: is written twice, first as "big-zap"`,
		"monsters:\n  a:\n    hit_dice: 1d4\n    hitDice: 1d6": `4 monsters.a.hit_dice: is written twice`,
		"spells:\n  zap:\n    range: 010":                      "3 spells.zap.range: 010 is ambiguous",
		"spells:\n  zap:\n    range: 1e3":                      "3 spells.zap.range: 1e3 is ambiguous",
		"monsters:\n  a:\n    cr: 1 2":                         `3 monsters.a.cr: no Challenge Rating "1 2"`,
		"spells:\n  Hag\x92s Zap: {}":                          "2 the byte 0x92 is not UTF-8",
		"s\x00p\x00":                                           "1 has a zero byte",
	} {
		var got string
		for _, fault := range must(engine.CheckHomebrew("", text)) {
			got += fmt.Sprintln(fault.Line, fault.Refusal.GetMessage())
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
