package scenario_test

import (
	"os"
	"strings"
	"testing"

	"github.com/frayserver/fray/internal/scenario"
)

func play(t *testing.T, text string) error {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.WriteFile("s", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	scenarios, err := scenario.Load("s")
	for i := 0; err == nil && i < len(scenarios); i++ {
		_, err = scenarios[i].Run()
	}
	return err
}

func TestAScenarioMayBeTypedWithNamesAndCamelCase(t *testing.T) {
	// 15 + 2 hits AC 15, and a Prone target gives Advantage. The goblin has 10 HP.
	if err := play(t, `
start:
  party: [{id: annLee, initiative: 20, metadata: {hitPoints: A b}, srd: {equipment: [Light Hammer]}}]
  encounter: [{id: Big Foe, template: Goblin Warrior, initiative: 10, conditions: [Prone]}]
steps:
  - {actorId: Big Foe, intent: {intentType: Pass}, refused: notYourTurn}
  - actorId: annLee
    intent: {intentType: Attack, weaponId: Light Hammer, targetId: Big Foe}
    dice: {d20: [2,15], d4: [3.0]}
    events: [{type: attackRolled, attackRolled: {weaponId: Light Hammer, roll: {advantage: [Target Prone]}}}]
    noEvents: [{type: Died}]
expect:
  Big Foe: {hp: "7", hpMax: 10, template: Goblin Warrior, conditions: [Prone]}
  annLee: {metadata: {hitPoints: A b, hit_points: null}, items: {Light Hammer: 1}}
view: {currentActorId: annLee}
`); err != nil {
		t.Error(err)
	}
}

func TestADifferenceHasItsLine(t *testing.T) {
	// What follows start is on line 5.
	const swing = "steps:\n- actorId: ann\n  intent:\n    intentType: attack\n    targetId: foe\n"
	for text, want := range map[string]string{
		start + "expect:\n  foe:\n    ac: 1\n    hpMax: 4":                          "s:7: expect.foe.ac: is 12, and should be 1\ns:8: expect.foe.hp_max: is 11, and should be 4",
		start + "expect:\n  foe: {}\n  bob.1: {}":                                   "s:7: expect.bob.1: no combatant",
		start + "expect:\n  foe:\n    hitPoints: null":                              "s:7: expect.foe.hitPoints: no such field",
		start + "expect:\n  foe: {dead: no}":                                        "s:6: expect.foe.dead: no is ambiguous",
		start + "noEvents:\n- {type: died}\n- {type: roundStarted}":                 "s:7: no_events[1]: there is one",
		start + "noEvents: []\nno_events: []":                                       `s:6: no_events: is already on line 5, as "noEvents"`,
		start + swing + "  dice: {d20: [2, 3]}":                                     "s:10: steps[0]: dice: did not draw",
		start + swing + "  dice: {d20: [2.5]}":                                      "s:10: steps[0].dice.d20[0]: must be a whole number",
		start + swing + "  dice: {d20: [2]}\n  refused: true":                       "s:11: steps[0]: refused: it was accepted",
		start + swing + "  dice: {d20: [2]}\n  events:\n  - {type: died}":           "s:12: steps[0]: events[0]: none",
		start + swing + "    weaponId: Maze":                                        "s:10: steps[0]: was refused: ",
		start + swing + "    wepon: mace":                                           "s:10: steps[0]: was refused: intent.wepon: no such field",
		start + "steps:\n- gm:\n  - heal:\n      amount: 1\n      targetId: nobody": "s:9: steps[0]: was refused: commands[0].heal.target_id",
		start + "steps:\n- {pause: true}\n- {actorId: ann}":                         "s:7: steps[1]: a step needs exactly one",
		"- {start: {}, refused: true}\n- start:\n    party: []":                     "s:3: start: was refused: party: ",
		"- {start: {}, refused: true}\n- name: b":                                   "s:2: start: is required",
		start + "  homebrew: |\n    spells:\n      zap: {levl: 1}":                  "s:7: start: was refused: homebrew.spells.zap.levl",
	} {
		if err := play(t, text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s\ngot  %v\nwant %s", text, err, want)
		}
	}
}
