package srd

import "slices"

// Concentration is an effect on the caster, and what the spell applies hangs on it.

// concentrate begins Concentration on an activity, and returns that effect's id.
func (f *fight) concentrate(c int, a *activity, lasts duration) int32 {
	f.endConcentration(c, "replaced")
	e := f.newEffect(f.core.concentration, c, c)
	e.Option, e.Ends = a.id, f.expiry(lasts, c, c)
	return f.apply(e)
}

func (f *fight) endConcentration(c int, reason string) {
	if e := f.effectOn(c, f.core.concentration); e != nil {
		f.end(e.ID, reason)
	}
}

// castingMark is set while a Concentration spell is still applying its effects.
const castingMark = "casting"

// endIfIdle ends Concentration that has nothing left to keep up.
func (f *fight) endIfIdle(id int32) {
	if e := f.effects.Find(id); e != nil && e.Def == f.core.concentration && !f.marked(castingMark, e.Target) &&
		f.effects.First(func(child *active) bool { return child.Parent == id && child.Def.own.Alters == nil }) == nil && !slices.ContainsFunc(f.broods, func(b brood) bool { return b.parent == id }) {
		f.end(id, "finished")
	}
}

// keepConcentration follows Rules Glossary, Concentration: Damage.
func (f *fight) keepConcentration(c int, damage int32) {
	if f.effectOn(c, f.core.concentration) != nil && !f.save(saveCall{creature: c, ability: constitution, dc: min(30, max(10, damage/2)), reason: "concentration"}) {
		f.endConcentration(c, "failed_save")
	}
}
