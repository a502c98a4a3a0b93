package srd

import "github.com/frayserver/fray/engine/internal/effect"

// hook is a moment at which an effect runs steps. They are aimed at the effect's target, unless this says otherwise.
type hook uint8

const (
	turnStart hook = iota
	turnEnd
	sourceTurnStart
	sourceTurnEnd
	anyTurnEnd
	// otherTurnStart is aimed at the creature whose turn it is.
	otherTurnStart
	// entering is the target and an area coming together, whichever moved.
	entering
	// entersSpace is aimed at a creature whose space the target enters, once a turn.
	entersSpace
	// moved is each 5 feet that the target goes by its own movement.
	moved
	// attackRolled and saveForced are by the target, and are aimed at its victim.
	attackRolled
	saveForced
	// struck and averted, a hit that a reaction has turned into a miss, are aimed at the attacker.
	struck
	averted
	damaged
	healed
	// dropping is a fall to 0 HP, before anything comes of it.
	dropping
	dying
	// entered is its coming into the fight.
	entered
	// threatened is before an attack roll on it or a harmful spell that names it, and toBeHit after a roll that would hit. Both are aimed at the attacker.
	threatened
	toBeHit
	// landed and missed are its own attacks, and are aimed at their target.
	landed
	missed
	toBeDamaged
	// beginsCasting is after it has paid for a spell, and hasCast after the spell is resolved.
	beginsCasting
	hasCast
	shortRested
	// shoved is each 5 feet that it is pushed, pulled or dragged.
	shoved
	// meets is an area's: another area or a light has appeared or moved, somewhere.
	meets
	// ending is after the effect has ended.
	ending
)

func (hook) vocabulary() (string, []string) {
	return "hook", []string{
		"turn_start", "turn_end", "source_turn_start", "source_turn_end", "any_turn_end", "other_turn_start", "enter", "enters_space", "moves",
		"attack_roll", "force_save", "is_hit", "averts", "damaged", "healed", "drops", "dies",
		"start", "attacked", "to_be_hit", "hits", "misses", "to_be_damaged", "casts", "has_cast", "short_rest", "is_moved", "meets", "ends",
	}
}
func (h *hook) UnmarshalText(word []byte) error { return unmarshal(h, word) }

func (h hook) moment() effect.Moment { return 1 << h }

// The moments at which effects are consulted, and run no steps.
const (
	d20Test effect.Moment = 1 << (ending + 1 + iota)
	hitLanded
	deriving
	radiating
	altering
	refitting
)

// cause is what set off a hook or a response. Each is nil where there is none.
type cause struct {
	swing *swing
	blow  *blow
	test  *trial
	// by is the activity that has healed.
	by *activity
	// ended is why the effect has.
	ended string
	// foiled is set by a step that makes an attack or a casting come to nothing, and casting is that use.
	foiled  *bool
	casting *use
}

// dispatch runs the hooks of all that is on a creature. Their steps are aimed at victim.
func (f *fight) dispatch(c int, at hook, victim int, why cause) {
	if f.creatures[c].hooks&at.moment() == 0 {
		return
	}
	for _, passive := range f.sheetOf(c).passives {
		if passive.Source, passive.Target = c, c; passive.Hooks&at.moment() != 0 && f.inForce(c, &passive) {
			f.effects.Nested(func() { f.runHook(passive, at, victim, why) })
		}
	}
	f.effects.Dispatch(c, at.moment(), func(e active) {
		if f.inForce(c, &e) {
			f.runHook(e, at, victim, why)
		}
	})
}

// dispatchFrom runs the hooks of the effects of which a creature is the source.
func (f *fight) dispatchFrom(c int, at hook) {
	if len(f.effects.Items) > 0 {
		f.effects.Each(func(e *active) bool { return e.Source == c && e.Hooks&at.moment() != 0 }, func(e active) { f.runHook(e, at, e.Target, cause{}) })
	}
}

func (f *fight) runHook(e active, at hook, victim int, why cause) {
	steps := e.Def.On[at]
	if steps == nil || e.Target != nobody && !f.present(e.Target) && at != dying && (at != ending || !e.Def.ToSource) {
		return
	}
	// A creature is held by each grappler, and not only by the latest.
	outranked := e.ID != 0 && e.Target != nobody && !e.Def.holds() && f.effects.Outranked(&e)
	if e.Def.OncePerTurn && (outranked || !f.markOnce(e.Def.ID, e.Target)) {
		return
	}
	u := &use{
		activity: e.Def.own, source: e.Source, bearer: e.Target, level: e.Level, dc: e.DC, option: e.Option,
		parent: e.ID, hook: e.ID, outranked: outranked, cause: why,
	}
	if at == ending {
		u.parent = 0
	}
	if u.source == nobody {
		u.source = e.Target
	}
	if e.Target == nobody { // an area's hooks are aimed at all who are in it
		u.area, u.amount = e.Area, e.Amount
		f.run(u, steps, f.occupants(&e))
		return
	}
	u.amount = e.Amount
	f.run(u, steps, []int{victim})
}
