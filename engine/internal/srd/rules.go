// Package srd plays SRD 5.2.1: its sheets, action economy, attacks, damage and
// dying. Comments name the section of the SRD that a rule comes from. It knows
// nothing of storage or transport, and no monster or weapon by name.
package srd

import (
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// squareFeet is the side of a square, and the distance between neighbours.
const squareFeet = 5

// Ruleset is the srd game.
var Ruleset = table.Ruleset{Name: "srd", SquareSide: squareFeet, New: seat}

// fight is one combat under these rules. It implements table.Rules.
type fight struct {
	*table.Table
	state

	// sheets are by creature, and may be shared between combats.
	sheets []*sheet
	before state
}

// state is what play changes.
type state struct {
	creatures []creature
	turn      turnState
}

// creature is what play changes about one creature.
type creature struct {
	hp         int32
	conditions conditions
	dead       bool
	// stable, successes and failures are zero unless it is at 0 HP.
	stable              bool
	successes, failures int32
	lastHarmedBy        int
}

// turnState is what the current creature has spent or has left.
type turnState struct {
	movedFeet int32
	actions   int32
}

func (s *state) copyFrom(other *state) {
	s.creatures = append(s.creatures[:0], other.creatures...)
	s.turn = other.turn
}

func (f *fight) Checkpoint() { f.before.copyFrom(&f.state) }
func (f *fight) Rollback()   { f.copyFrom(&f.before) }

func (f *fight) HP(c int) int32   { return f.creatures[c].hp }
func (f *fight) Killer(c int) int { return f.creatures[c].lastHarmedBy }

func (f *fight) Standing(c int) table.Standing {
	switch cr := &f.creatures[c]; {
	case cr.dead:
		return table.Dead
	case cr.conditions.has(unconscious):
		return table.Down
	default:
		return table.Fighting
	}
}

func (f *fight) Describe(c int, view *messages.CombatantView) {
	cr, s := &f.creatures[c], f.sheets[c]
	figures := [...]int32{cr.hp, s.hpMax, 0, s.ac}
	view.Hp, view.HpMax, view.TempHp, view.Ac = &figures[0], &figures[1], &figures[2], &figures[3]
	view.Health = table.Health(cr.hp, s.hpMax)
	view.Conditions = cr.conditions.names()
	view.DeathSaves = cr.deathSaves()
	view.WeaponIds, view.Unenforced = s.attackIDs, s.unenforced
	if s.template != "" {
		view.Template = &s.template
	}
}

func (f *fight) ActiveEffects() (effects []*messages.ActiveEffect) {
	for c := range f.creatures {
		for _, name := range f.creatures[c].conditions.names() {
			effects = append(effects, &messages.ActiveEffect{EffectId: name, TargetId: f.ID(c)})
		}
	}
	return effects
}
