package load

import (
	"math/rand/v2"

	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

const (
	skirmish = "internal/faults/load/encounters/skirmish.yaml"
	prompts  = "internal/faults/load/encounters/prompts.yaml"
	duel     = "internal/faults/load/encounters/razor-duel.yaml"
)

// encounter is a kind of fight.
type encounter struct {
	// file holds a StartCombat request, and is named from the repository's root.
	file    string
	weight  int
	options *messages.CombatOptions
	// untouched means that no call follows the start, so only timers can end the fight.
	untouched bool
}

var encounters = []encounter{
	{file: skirmish, weight: 16},
	{file: prompts, weight: 12},
	{file: "examples/goblin-ambush.json", weight: 6},
	{file: "examples/crypt.yaml", weight: 2},
	{file: duel, weight: 8},
	{file: "examples/razor-boarding-action.yaml", weight: 2},
	{file: "examples/razor-foundry-ambush.yaml", weight: 2},
	// In these, timers race with callers.
	{file: skirmish, weight: 2, options: &messages.CombatOptions{AutoMonsters: true, MonsterDelayMs: 500, TurnTimerMs: 1500, TurnDefault: "dodge"}},
	{file: prompts, weight: 2, options: &messages.CombatOptions{TurnTimerMs: 1000, TurnDefault: "pass", PromptTimerMs: 500, PromptDefault: "pass"}},
	{file: prompts, weight: 1, untouched: true, options: &messages.CombatOptions{
		AutoMonsters: true, MonsterDelayMs: 100, TurnTimerMs: 300, TurnDefault: "ai", PromptTimerMs: 200,
	}},
	{file: duel, weight: 1, untouched: true, options: &messages.CombatOptions{AutoMonsters: true, TurnTimerMs: 200, TurnDefault: "ai", PromptTimerMs: 100}},
	{file: skirmish, weight: 1, untouched: true, options: &messages.CombatOptions{AutoMonsters: true, TurnTimerMs: 500, TurnDefault: "ai"}},
	{file: skirmish, weight: 1, untouched: true, options: &messages.CombatOptions{IdleLimitMs: 5000}},
}

// deck holds each encounter as many times as its weight.
type deck []card

type card struct {
	start     *messages.StartCombatRequest
	untouched bool
}

func readDeck() (d deck, err error) {
	for _, e := range encounters {
		start, err := testbed.ReadEncounter(testbed.Path(e.file))
		if err != nil {
			return nil, err
		}
		start.Options = e.options
		for range e.weight {
			d = append(d, card{start: start, untouched: e.untouched})
		}
	}
	return d, nil
}

func (d deck) draw(random *rand.Rand) card { return d[random.IntN(len(d))] }
