// Package razor plays Einsol's Razor: Action Points, opposed attacks, injuries
// and the long way to death. Comments name rules by their ids in docs/razor-rules.md.
// It knows nothing of storage or transport, and no creature, weapon or spell by name.
package razor

import (
	"github.com/frayserver/fray/engine/internal/effect"
	"github.com/frayserver/fray/engine/internal/reuse"
	"github.com/frayserver/fray/engine/internal/table"
)

// Ruleset is the razor game.
var Ruleset = &table.Ruleset{
	Name: "razor", SquareSide: 1, New: newFight, Content: index,
	Fields: []string{
		"StartCombatRequest.razor", "ResolveShortRestRequest.razor", "ResolveLongRestRequest.razor",
		"PartyMemberSpec.razor", "PartyMemberSpec.razor_state", "Check.defense", "Check.edges", "Check.hindrances",
		"GridScene.terraces", "GridScene.water_cells", "Zone.height", "Zone.water", "ActiveEffect.defense", "ActiveEffect.dice",
	},
}

const nobody = table.Nobody

// fight is one combat under these rules. It implements table.Rules.
type fight struct {
	*table.Table
	state

	content *catalog
	core    *coreTraits
	// before is nil between commands.
	before *state
}

// state is what play changes. Its maps, and all slices but the first, are replaced and never changed.
type state struct {
	creatures []creature
	effects   effect.List[trait]
	turn      turnState
	ground    []groundItem
}

// creature is one creature as it stands.
type creature struct {
	derived

	sheet *sheet
	// told is what events have said of it so far.
	told figures

	hp, otherTHP int32
	// pools are by resource.
	pools      [resourceCount]int32
	exhaustion int32
	// exposure counts its turns in a row that have ended near radiation.
	exposure, radiationMinutesLeft int32

	life                life
	successes, failures int32
	// reprieve spares its next turn a Death Roll.
	reprieve, finalStandUsed bool
	stableMinutes            int32
	lastHarmedBy             int
	reacted                  bool

	held           []string
	items, charges map[string]int32
	// sinceLongRest is in minutes, and nil for long ago. No fight changes it.
	sinceLongRest *int32
}

func newFight(t *table.Table, creatures int) (table.Rules, error) {
	content, err := Homebrew.Catalog(t.Terms.GetHomebrew())
	if err != nil {
		return nil, err
	}
	f := &fight{Table: t, content: content}
	f.core, f.creatures = &f.content.core, make([]creature, 0, creatures)
	return f, nil
}

func (s *state) copyFrom(other *state) {
	s.creatures, s.turn, s.ground = append(s.creatures[:0], other.creatures...), other.turn, other.ground
	s.effects.CopyFrom(&other.effects)
}

var checkpoints reuse.Pool[state]

func (f *fight) Checkpoint() {
	f.before = checkpoints.Get()
	f.before.copyFrom(&f.state)
}

func (f *fight) Release() {
	checkpoints.Put(f.before)
	f.before = nil
}

func (f *fight) Rollback() { f.copyFrom(f.before) }

func (f *fight) HP(c int) int32    { return f.creatures[c].hp }
func (f *fight) Killer(c int) int  { return f.creatures[c].lastHarmedBy }
func (f *fight) Hidden(c int) bool { return f.creatures[c].hidden }

// Fitness follows R15: a side fights on while it has a conscious member, even at 0 HP.
func (f *fight) Fitness(c int) table.Standing {
	switch {
	case f.creatures[c].life == dead:
		return table.Dead
	case f.is(c, oblivious):
		return table.Down
	default:
		return table.Fighting
	}
}

// Decider follows C8. A hold lapses while the one who has it cannot choose.
func (f *fight) Decider(c int) int {
	if cr := &f.creatures[c]; cr.conditions&f.core.dominated.shown == 0 && cr.life != dead {
		return c // this is asked of every creature, so it spares the search
	}
	if e := f.effectOn(c, f.core.dominated); e != nil && f.conscious(e.Source) {
		return e.Source
	}
	return c
}

// enemies goes by whom each creature now serves.
func (f *fight) enemies(a, b int) bool { return !f.Allies(f.Decider(a), f.Decider(b)) }

func (f *fight) conscious(c int) bool { return f.Standing(c) == table.Fighting }

// is reports whether a creature has any of some flags.
func (f *fight) is(c int, some flags) bool { return f.creatures[c].flags&some != 0 }

func (f *fight) sheetOf(c int) *sheet { return f.creatures[c].sheet }

// Nobody shares a space in these rules, and nothing happens between turns.
func (*fight) Mingles(_, _ int) bool { return false }
func (*fight) AfterTurn(int)         {}
