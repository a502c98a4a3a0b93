// Package srd plays SRD 5.2.1: its sheets, action economy, attacks, spells,
// damage and dying. Comments name the section of the SRD that a rule comes
// from. It knows nothing of storage or transport, and no monster, spell,
// feature or item by name.
package srd

import (
	"cmp"

	"github.com/frayserver/fray/engine/internal/effect"
	"github.com/frayserver/fray/engine/internal/reuse"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// squareFeet is the side of a square, and the distance between neighbours.
const squareFeet = 5

const nobody = table.Nobody

// Ruleset is the srd game.
var Ruleset = &table.Ruleset{
	Name: "srd", SquareSide: squareFeet, Dodge: "dodge", AlliesChoose: true, New: newFight, Content: index, Difficulty: difficulty,
	Fields: []string{
		"StartCombatRequest.house_rules", "GmCommand.trigger_ready", "Check.save", "Check.advantage", "Check.disadvantage",
		"PartyMemberSpec.srd", "PartyMemberSpec.at_zero_hp", "PartyMemberSpec.hp_above_max", "PartyMemberSpec.wakes_in_hours",
		"GridScene.light", "GridScene.bright_cells", "GridScene.dim_cells", "GridScene.dark_cells", "GridScene.lightly_obscured_cells",
		"GridScene.heavily_obscured_cells", "Zone.light", "Zone.obscured", "ActiveEffect.other_id", "ReactionOrder.slot_level",
		"StartCombatRequest.environment", "PartyMemberSpec.size", "PartyMemberSpec.option", "PartyMemberSpec.summoning", "ActiveEffect.amount",
		"PartyMemberSpec.tactics", "AdvanceMonsterTurnRequest.target_id",
	},
}

// fight is one combat under these rules. It implements table.Rules.
type fight struct {
	*table.Table
	state

	content *catalog
	core    *coreEffects
	house   houseRules
	// before is nil between commands.
	before *state
	// broods wait for the end of the rule that called for them, within one command.
	broods []brood
	// belated is set during a Legendary Action sent as an intent, which counts as coming before the current turn.
	belated bool
	// judging is set while an effect's When is being judged.
	judging bool
}

// active is an effect in play.
type active = effect.Effect[effectDef]

// state is what play changes.
type state struct {
	creatures []creature
	effects   effect.List[effectDef]
	turn      turnState
	// ground is replaced, never changed.
	ground []groundItem
}

// creature is one creature as it stands.
type creature struct {
	derived

	// base is the sheet that it was seated with. Own adds any items gained since, and sheet is that as its effects refit it.
	base, own, sheet *sheet
	// counts are by the sheet's pools. The slice is replaced, never changed.
	counts []int32
	// ready is the Ready intent that it waits on, or nil.
	ready        *messages.Intent
	lastHarmedBy int

	hp, tempHP, exhaustion int32
	// rolledHPMax replaces the sheet's maximum, unless it is 0.
	rolledHPMax int32
	// innate are the conditions that no effect accounts for.
	innate set[condition]
	// tried are the types of damage that it has been dealt, so that the AI knows how it takes them.
	tried set[damageType]
	// wakesInHours is 0 until a rest has rolled how long it lies stable.
	wakesInHours int32
	// diedIn is the round of its death, or 0 once something has been raised from it.
	diedIn int32
	hands  hands
	// successes, failures and stable are zero unless it is at 0 HP.
	successes, failures int32
	stable              bool
	// atZero is what becomes of it at 0 HP.
	atZero fate
	// destroyed is being dead with no body.
	dead, destroyed bool
	reactionUsed    bool
}

func newFight(t *table.Table, creatures int) (table.Rules, error) {
	content, err := Homebrew.Catalog(t.Terms.GetHomebrew())
	if err != nil {
		return nil, err
	}
	f := &fight{Table: t, content: content}
	f.core, f.creatures = &f.content.core, make([]creature, 0, creatures)
	f.house, err = readHouseRules(t.Terms.GetHouseRules())
	t.Map.AlternateDiagonals = f.house.GetAlternateDiagonals()
	return f, cmp.Or(err, checkEnvironment(t.Terms.GetEnvironment()))
}

func (s *state) copyFrom(other *state) {
	s.creatures = append(s.creatures[:0], other.creatures...)
	s.effects.CopyFrom(&other.effects)
	marks := s.turn.marks[:0]
	marks = append(marks, other.turn.marks...)
	s.turn, s.ground = other.turn, other.ground
	s.turn.marks = marks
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

func (f *fight) Rollback() {
	f.copyFrom(f.before)
	f.broods, f.judging = nil, false
	f.raiseWalls()
}

// Decider is whoever controls a creature, if it is near enough and its own master.
func (f *fight) Decider(c int) int {
	cr := &f.creatures[c]
	if master := int(cr.master) - 1; master != nobody && f.present(master) && f.creatures[master].master == 0 && f.Distance(c, master) <= cr.leash {
		return master
	}
	return c
}

// Allies puts a creature that is controlled on its master's side.
func (f *fight) Allies(a, b int) bool { return f.Table.Allies(f.Decider(a), f.Decider(b)) }

func (f *fight) HP(c int) int32    { return f.creatures[c].hp }
func (f *fight) Killer(c int) int  { return f.creatures[c].lastHarmedBy }
func (f *fight) Hidden(c int) bool { return f.creatures[c].hidden }

func (f *fight) Fitness(c int) table.Standing {
	switch cr := &f.creatures[c]; {
	case cr.dead:
		return table.Dead
	case cr.down && (cr.hp > 0 || !cr.regenerates()), cr.hp == 0 && cr.gifts.has(lingers), cr.thrall && f.Decider(c) != c:
		return table.Down
	default:
		return table.Fighting
	}
}

// present is Table.Present without the call back through Rules.
func (f *fight) present(c int) bool {
	return !f.creatures[c].dead && f.Seats[c].Departure == table.Fighting
}

// able reports whether a creature is in the fight and not Incapacitated.
func (f *fight) able(c int) bool { return f.present(c) && !f.creatures[c].incapacitated() }

func (f *fight) sheetOf(c int) *sheet { return f.creatures[c].sheet }
