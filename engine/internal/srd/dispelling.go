package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
)

// Ending magic, and keeping it out.

// dispelStep ends the spells on each target or, if the use is aimed at an area or an effect, the lasting areas there.
type dispelStep struct {
	// Tags, if given, has it end the effects with any of them, whether spells or not.
	Tags []string
	// UpTo is the highest level that it ends outright; any, if absent. With Check, a higher one takes a check against 10 plus its level.
	UpTo  *amount `yaml:"up_to"`
	Check bool
	// One stops it at the first.
	One bool
}

// unbreakableTag marks a spell that only a step which names one of its tags can end.
const unbreakableTag = "undispellable"

func (d *dispelStep) takes(e *active) bool {
	if d.Tags != nil {
		return slices.ContainsFunc(e.Def.Tags, func(tag string) bool { return slices.Contains(d.Tags, tag) })
	}
	return (e.Def.origin.isSpell() && !e.Def.Internal || e.Def.Serves && e.Parent != 0) && !slices.Contains(e.Def.Tags, unbreakableTag)
}

func (f *fight) dispel(u *use, d *dispelStep, targets []int) {
	at := u.area
	if e := f.effects.Find(u.hook); at == nil && e != nil {
		at = e.Area
	}
	type casting struct {
		source int
		origin *activity
	}
	held, done := []casting(nil), false
	f.effects.Each(func(e *active) bool {
		return d.takes(e) && e.ID != u.hook && (e.Parent == 0 || e.Parent != u.parent) && (e.ID == u.effect ||
			u.effect == 0 && (slices.Contains(targets, e.Target) || f.followsSource(e) && slices.Contains(targets, e.Source) || at != nil && f.overlaps(at, f.Bodies[u.source], e)))
	}, func(e active) {
		same := casting{e.Source, e.Def.origin}
		if done || slices.Contains(held, same) {
			return
		}
		if d.UpTo != nil && e.Level > d.UpTo.flat(f.scaleOf(u)) && (!d.Check || slices.Contains(e.Def.Tags, "no-check") || !f.unravels(u, e.Level)) {
			held = append(held, same)
			return
		}
		done = d.One
		f.endEffects("dispelled", func(o *active) bool {
			return o.ID == e.ID || d.Tags == nil && d.takes(o) && o.Target == e.Target && (casting{o.Source, o.Def.origin}) == same
		})
	})
}

func (f *fight) unravels(u *use, level int32) bool {
	return f.check(checkCall{creature: u.source, ability: f.sheetOf(u.source).abilityFor(u.activity), dc: new(10 + level), reason: u.activity.id}).GetSuccess()
}

// overlaps reports whether an area meets an effect's, or a light that its target sheds.
func (f *fight) overlaps(a *space.Area, source space.Body, e *active) bool {
	if e.Area == nil {
		return e.Def.Aura != nil && f.Map.Touches(a, source, f.Bodies[e.Target])
	}
	return slices.ContainsFunc(f.Map.Filled(e.Area, f.sourceBody(e)), func(p space.Place) bool { return f.Map.Fills(a, source, p) })
}

// cure ends conditions, with every effect that gives them. With one, it ends the use's option or else the worst that the creature has.
func (f *fight) cure(u *use, c int, conditions set[condition], one bool) {
	if chosen, ok := termOf[condition](u.option); one && ok {
		conditions &= setOf(chosen)
	}
	for _, which := range worstFirst {
		if conditions.has(which) && f.has(c, which) {
			if which == exhaustion {
				f.setExhaustion(c, f.creatures[c].exhaustion-1)
			} else {
				f.lift(c, which, "cured")
			}
			if one {
				return
			}
		}
	}
}

var worstFirst = [...]condition{
	petrified, paralyzed, stunned, unconscious, incapacitated, charmed, blinded, restrained, frightened, poisoned, grappled, exhaustion, prone, deafened, invisible,
}

// suppresses reports whether a creature is where an effect has no power.
func (cr *creature) suppresses(def *effectDef) bool {
	return cr.quelled && def.own.Magical && !def.Grants.has(antimagic)
}

// warded reports whether a use cannot touch a creature: it is amid antimagic, or in a globe that the spell comes from outside of.
func (f *fight) warded(u *use, c int) bool {
	if u.activity == nil || len(f.effects.Items) == 0 {
		return false
	}
	return u.activity.Magical && f.creatures[c].quelled || !u.activity.isSpell() && u.hook == 0 && f.inShelter(c, u.source) || u.activity.isSpell() && f.effects.First(func(e *active) bool {
		return e.Area != nil && e.Def.Area.Wards != nil && max(u.level, u.activity.root().Level) <= e.Def.Area.Wards.flat(f.scaleFor(e)) &&
			f.covers(e, f.Bodies[c]) != f.covers(e, f.Bodies[u.source]) && (e.Def.Area.Shelters || f.covers(e, f.Bodies[c]))
	}) != nil
}

// repels reports whether something on a creature keeps an effect, or a bare condition, from taking hold.
func (f *fight) repels(c, source int, from *activity, conditions set[condition]) bool {
	for e := range f.influences(c, deriving) {
		if e.Def.Repels != nil && f.holds(e.Def.Repels, &situation{self: c, other: source, ability: noAbility, activity: from, against: conditions, effect: e}) {
			return true
		}
	}
	return false
}
