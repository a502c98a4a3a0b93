package razor

import (
	"cmp"
	"math"
	"slices"

	"github.com/frayserver/fray/engine/internal/effect"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/turn"
	"github.com/frayserver/fray/messages"
)

// active is an effect in play. What its Level and Option hold depends on its kind:
//
//	an injury          Long Rests until it heals    its limb
//	pushing through    minutes left
//	concentration                                   the spell
//	hidden             1 if it needs cover
//	any other          the defense to overcome it   its dice of damage
type active = effect.Effect[trait]

func newEffect(def *trait, source, target int) active {
	return active{Def: def, Source: source, Target: target, Other: nobody}
}

// from is the effect that a rider leaves. It ends with one of its target's turns (R20).
func (f *fight) from(r *rider, source, target int) active {
	e := newEffect(r.def, source, target)
	e.DC, e.Option = r.dc, r.dice
	if !r.def.Lasting {
		e.Level = r.level
	}
	if clock := target; r.rounds > 0 {
		if clock == nobody && f.Order.Round > 0 {
			clock = f.Order.Current()
		}
		e.Ends = f.Order.After(max(0, clock), r.rounds, turn.End)
	}
	return e
}

// effectOn is a creature's one effect of a kind, or nil.
func (f *fight) effectOn(c int, def *trait) *active {
	return f.effects.First(func(e *active) bool { return e.Def == def && e.Target == c })
}

func (f *fight) immuneTo(c int, def *trait) bool {
	return c != nobody && slices.Contains(f.sheetOf(c).conditionImmunities, def.id)
}

// apply puts an effect in play. Of two of a kind on
// one creature, the one that lasts longer stays (R52).
func (f *fight) apply(e active) {
	if f.immuneTo(e.Target, e.Def) {
		return
	}
	if old := f.effectOn(e.Target, e.Def); old != nil && e.Area == nil {
		if outlasts(old, &e, e.Parent != 0) {
			return
		}
		parent := old.Parent
		f.remove(old.ID, "replaced")
		defer f.endIfEmpty(parent)
	}
	f.begin(e)
	f.refreshAll(e.Target)
}

// outlasts reports whether an effect stays in place of a newer one, which loses a tie if it hangs on Concentration.
func outlasts(old, newer *active, concentration bool) bool {
	lead := cmp.Or(old.Ends.Round, math.MaxInt32) - cmp.Or(newer.Ends.Round, math.MaxInt32)
	return lead > 0 || lead == 0 && concentration
}

// begin adds an effect, and leaves it to the caller to refresh its target.
func (f *fight) begin(e active) (id int32) {
	id = f.effects.Add(e)
	f.EmitAboutBoth(e.Source, e.Target, &messages.Event_EffectStarted{EffectStarted: &messages.EffectChanged{Effect: f.describeEffect(f.effects.Find(id))}})
	return id
}

// refreshAll refreshes a creature or, for nobody, everyone.
func (f *fight) refreshAll(target int) {
	for c := range f.creatures {
		if target == c || target == nobody {
			f.refresh(c)
		}
	}
}

func (f *fight) reportChange(e *active) {
	f.EmitAboutBoth(e.Source, e.Target, &messages.Event_EffectChanged{EffectChanged: &messages.EffectChanged{Effect: f.describeEffect(e)}})
}

func (f *fight) remove(id int32, reason string) {
	e, _ := f.effects.Remove(id)
	f.Emit(&messages.EffectEnded{Id: id, EffectId: e.Def.id, TargetId: f.ID(e.Target), Reason: reason})
}

// endEffects ends those that match, and all that hangs on them.
func (f *fight) endEffects(reason string, match func(*active) bool) {
	f.effects.Each(match, func(e active) {
		f.remove(e.ID, reason)
		f.endEffects(reason, func(child *active) bool { return child.Parent == e.ID })
		f.endIfEmpty(e.Parent)
		f.refreshAll(e.Target)
	})
}

func (f *fight) endEffect(id int32, reason string) {
	f.endEffects(reason, func(e *active) bool { return e.ID == id })
}

// endIfEmpty ends a Concentration that no longer holds anything.
func (f *fight) endIfEmpty(id int32) {
	if e := f.effects.Find(id); e != nil && e.Def == f.core.concentration && f.effects.First(func(child *active) bool { return child.Parent == id }) == nil {
		f.remove(id, "expired")
	}
}

func (f *fight) lift(c int, def *trait, reason string) {
	f.endEffects(reason, func(e *active) bool { return e.Def == def && e.Target == c })
}

func (f *fight) Tick(at turn.Edge) {
	f.endEffects("expired", func(e *active) bool { return f.Order.Due(e.Ends, at) })
}

func (f *fight) Retime(from *turn.Order) { f.effects.Retime(from, &f.Order, f.reportChange) }

// Leave ends what a creature that is dead or gone had a hold on, and its hiding.
func (f *fight) Leave(c int) {
	f.endEffects("gone", func(e *active) bool {
		held := e.Def == f.core.grappled || e.Def == f.core.frightened || e.Def.NeedsSource
		return e.Source == c && held || e.Target == c && (e.Def == f.core.concentration || e.Def == f.core.grappled || e.Def == f.core.hidden)
	})
}

func (f *fight) Remap(move func(space.Place) (space.Place, bool)) {
	f.effects.Each(func(e *active) bool { return e.Area != nil }, func(e active) {
		if origin, kept := move(e.Area.Origin); kept {
			f.effects.Find(e.ID).Area = f.sourceAt(origin)
		} else {
			f.remove(e.ID, "gone")
		}
	})
	var ground []groundItem
	for _, lying := range f.ground {
		var kept bool
		if lying.place, kept = move(lying.place); kept {
			ground = append(ground, lying)
		}
	}
	f.ground = ground
}
