package scenario_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/frayserver/fray/internal/scenario"
)

const (
	start = `
start:
  party: [{id: ann, initiative: 20, srd: {equipment: [mace]}}]
  encounter: [{id: foe, template: bandit, initiative: 10}]
`
	attack = `steps: [{actor_id: ann, intent: {intent_type: attack, weapon_id: mace, target_id: foe}, `
)

func TestADifferenceIsReported(t *testing.T) {
	for _, c := range []struct{ rest, want string }{
		{attack + `dice: {d20: [15]}}]`, "steps[0]: dice: drew 1 more d6 than listed"},
		{attack + `dice: {d20: [2, 3]}}]`, "steps[0]: dice: did not draw d20 [3]"},
		{attack + `}]`, "drew 1 more d20"},
		{attack + `dice: {d20: [21]}}]`, "dice.d20: it has no face 21"},
		{attack + `dice: {twenty: [1]}}]`, `"twenty" is no size of die`},
		{attack + `dice: {d20: [2]}, refused: true}]`, "was accepted, and should be refused"},
		{attack + `dice: {d20: [2]}, events: [{attack_rolled: {hit: true}}]}]`, "attack_rolled.hit: is false, and should be true"},
		{attack + `dice: {d20: [2]}, no_events: [{type: attack_rolled}]}]`, "no_events[0]: there is one"},
		{attack + `dice: {d20: [2]}, no_events: [{damaged: {amuont: 1}}]}]`, `amuont: no such field; did you mean "amount"?`},
		{`steps: [{actor_id: foe, intent: {intent_type: pass}}]`, "was refused: actor_id: it is the turn of"},
		{`steps: [{actor_id: foe, intent: {intent_type: pass}, refused: no_path}]`, `should be refused as "no_path"`},
		{`steps: [{actor_id: ann}]`, "exactly one of"},
		{`expect: {foe: {hp: 4}}`, "expect.foe.hp: is 11, and should be 4"},
		{`expect: {foe: {conditions: [prone]}}`, `expect.foe.conditions: is [], and should be ["prone"]`},
		{`expect: {bob: {hp: 4}}`, `no combatant "bob"`},
		{`view: {round: 2}`, "view.round: is 1"},
		{`steps: [{short_rest: {}}]`, "the fight must end before"},
		{`steps: [{end: true}, {long_rest: {}, party: {ann: {exhaustion: 1}}}]`, "party.ann.exhaustion: is 0, and should be 1"},
		{`steps: [{end: true}, {short_rest: {}, party: {bob: {hp: 1}}}]`, "party.bob: is absent"},
		{`steps: [{end: true}, {short_rest: {}}, {rewind: 0}]`, "cannot undo a rest"},
		{`steps: [{end: true}, {next_fight: {party: [{id: ann, initiative: 3}], encounter: [{id: rat, template: bandit, initiative: 2}]}}, {rewind: 1}]`, "cannot undo"},
		{`expcet: {}`, `expcet: no such field; did you mean "expect"?`},
	} {
		path := filepath.Join(t.TempDir(), "scenario.yaml")
		if err := os.WriteFile(path, []byte(start+c.rest), 0o600); err != nil {
			t.Fatal(err)
		}
		scenarios, err := scenario.Load(path)
		if err == nil {
			_, err = scenarios[0].Run()
		}
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s\ngot %v; want %s", c.rest, err, c.want)
		}
	}
}
