package srd

import (
	"iter"
	"slices"

	"github.com/frayserver/fray/engine/internal/effect"
)

// Which of a creature's passive features and effects apply.

// influences yields the passive features and the effects that apply to a
// creature at a moment. Of several instances of one effect, only one does
// (Spells, Combining Spell Effects). The loop must not change the effects.
func (f *fight) influences(c int, moment effect.Moment) iter.Seq[*active] {
	return func(yield func(*active) bool) {
		passives := f.sheetOf(c).passives
		for i := range passives {
			if passives[i].Hooks&moment != 0 && f.inForce(c, &passives[i]) && !yield(&passives[i]) {
				return
			}
		}
		for i := range f.effects.Items {
			if e := &f.effects.Items[i]; e.Target == c && e.Hooks&moment != 0 && !f.effects.Outranked(e) && f.inForce(c, e) && !yield(e) {
				return
			}
		}
	}
}

// inForce reports whether an effect on a creature, or one of its passive features, counts as things stand.
func (f *fight) inForce(c int, e *active) bool {
	cr := &f.creatures[c]
	if cr.suppresses(e.Def) || e.ID == 0 && !cr.bears(int(e.Since)) {
		return false
	}
	if e.Def.When == nil || f.judging { // one When does not wait on another, which may be itself
		return true
	}
	f.judging = true
	holds := f.holds(e.Def.When, &situation{self: f.orElse(e.Source, c), other: c, ability: noAbility, effect: e})
	f.judging = false
	return holds
}

func (f *fight) isQuelled(c int) bool {
	return f.effects.First(func(e *active) bool { return e.Target == c && e.Def.Grants.has(antimagic) }) != nil
}

// anyConditional reports whether anything in play has a When.
func (f *fight) anyConditional() bool {
	for c := range f.creatures {
		if slices.ContainsFunc(f.sheetOf(c).passives, conditional) {
			return true
		}
	}
	return slices.ContainsFunc(f.effects.Items, conditional)
}

func conditional(e active) bool { return e.Def.When != nil }
