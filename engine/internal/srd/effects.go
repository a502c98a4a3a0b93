package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/engine/internal/turn"
	"github.com/frayserver/fray/messages"
)

// newEffect is an effect of its definition's own duration.
func (f *fight) newEffect(def *effectDef, source, target int) active {
	return active{Def: def, Source: source, Target: target, Other: nobody, Ends: f.expiry(def.Lasts, source, target)}
}

func upcastOf(e *active) int32 {
	if e.Def.origin == nil {
		return 0
	}
	return e.Level - e.Def.origin.Level
}

// apply puts an effect in play, and returns its id. It returns 0 if the target
// is gone, or immune to all the conditions that it gives, or its parent has ended.
func (f *fight) apply(e active) int32 {
	c := e.Target
	if e.Parent != 0 && f.effects.Find(e.Parent) == nil || c != nobody && (!f.present(c) || f.shrugsOff(&e)) {
		return 0
	}
	if e.Hooks, e.Since = e.Def.hooks, f.Order.Round; e.Def.HPMax != nil && e.Def.HPMax.Dice.Terms != nil && e.Amount == 0 {
		e.Amount = e.Def.HPMax.Dice.Roll(f.Dice).GetTotal()
	}
	e.ID = f.effects.Add(e)
	f.EmitAboutBoth(e.Source, e.Target, &messages.Event_EffectStarted{EffectStarted: &messages.EffectChanged{Effect: f.describeEffect(&e)}})
	if e.Def.given != nil && f.Order.Round > 0 {
		f.markOnce(freshMark+e.Def.own.root().id, f.Order.Current())
	}
	if c == nobody {
		if e.Def.Area.Solid {
			f.wallUp(&e)
		}
		f.fillArea(e, e.Def.Area.EntersOnAppearing && f.Order.Round > 0)
		return e.ID
	}
	hpMax := f.creatures[c].hpMax
	// An earlier instance from the same source that could never outlast or outrank this one is replaced.
	f.endEffects("replaced", func(o *active) bool {
		return o.ID != e.ID && o.Def == e.Def && o.Target == c && o.Source == e.Source && o.Other == e.Other && o.Option == e.Option &&
			o.Parent == e.Parent && o.Level <= e.Level && (e.Ends.Round == 0 || o.Ends.Round != 0 && o.Ends.Round <= e.Ends.Round)
	})
	if e.Def.Tie != untied {
		f.join(&e)
	}
	if e.Def.Forbids.has(noShapes) {
		f.endEffects("reverted", func(o *active) bool { return o.Target == c && o.Def.reshapes() })
	}
	if e.Def.Aura != nil {
		defer f.meetAreas(0)
	}
	if e.Def.Shape != nil {
		f.takeShape(&e)
	}
	if e.Def.refits() {
		f.refit(c)
	}
	if f.refresh(c); f.creatures[c].hpMax > hpMax && f.Order.Round > 0 {
		f.heal(e.Source, c, f.creatures[c].hpMax-hpMax, nil)
	}
	return e.ID
}

// shrugsOff reports whether an effect cannot take hold of its target.
func (f *fight) shrugsOff(e *active) bool {
	c := e.Target
	return f.immuneToAll(c, e.Def.Conditions) || e.Def.Web && f.creatures[c].gifts.has(webWalker) ||
		e.Def.While != nil && f.immune(c, *e.Def.While) || !f.hasRoomFor(c, e.Def.Form) ||
		e.Def.Conditions.has(grappled) && f.immune(c, grappled) || !f.canHold(e) ||
		f.creatures[c].bans.has(noShapes) && e.Def.reshapes() || f.repels(c, e.Source, e.Def.origin, e.Def.Conditions)
}

// accrue adds to the amount of an effect that has one instance on a creature for each option, and returns the total.
func (f *fight) accrue(def *effectDef, c int, option string, amount int32) int32 {
	e := f.effects.First(func(e *active) bool { return e.Def == def && e.Target == c && e.Option == option })
	if e == nil {
		f.apply(active{Def: def, Source: nobody, Target: c, Other: nobody, Option: option, Amount: amount})
		return amount
	}
	e.Amount = min(maxHP, e.Amount+amount)
	amount = e.Amount
	f.reportChange(e)
	f.refresh(c)
	return amount
}

// accrued is the amount that accrue has built up.
func (f *fight) accrued(def *effectDef, c int, option string) int32 {
	if e := f.effects.First(func(e *active) bool { return e.Def == def && e.Target == c && e.Option == option }); e != nil {
		return e.Amount
	}
	return 0
}

func (f *fight) immuneToAll(c int, conditions set[condition]) bool {
	for which := range condition(len(conditionNames)) {
		if conditions.has(which) && !f.immune(c, which) {
			return false
		}
	}
	return conditions != 0
}

func (f *fight) reportChange(e *active) {
	f.EmitAboutBoth(e.Source, e.Target, &messages.Event_EffectChanged{EffectChanged: &messages.EffectChanged{Effect: f.describeEffect(e)}})
}

// end takes an effect out of play, if it still is in play, with all that hangs on it.
func (f *fight) end(id int32, reason string) {
	e, ok := f.effects.Remove(id)
	if !ok {
		return
	}
	f.Emit(&messages.EffectEnded{Id: id, EffectId: e.Def.ID, TargetId: f.ID(e.Target), Reason: reason})
	if e.Def == f.core.ready {
		f.creatures[e.Target].ready = nil
		f.WithdrawRulings(e.Target, readyIntent)
	}
	childReason := reason
	if e.Def == f.core.concentration && reason != "expired" {
		childReason = "concentration"
	}
	f.endEffects(childReason, func(child *active) bool { return child.Parent == id })
	if e.Target != nobody {
		f.undo(&e, reason)
	} else if e.Def.Area.Solid {
		f.raiseWalls()
	}
	if e.Hooks&ending.moment() != 0 && (reason != "replaced" || e.Def.origin != nil && e.Def.origin.Concentration) {
		f.runHook(e, ending, e.Target, cause{ended: reason})
	}
	if parent := f.effects.Find(e.Parent); parent != nil && parent.Def.Area != nil && parent.Def.Area.Burns == e.Def {
		f.burnAway(parent, e.Area.Only)
	}
	f.endIfIdle(e.Parent)
}

// undo resolves what follows for a creature from the end of an effect on it.
func (f *fight) undo(e *active, reason string) {
	c := e.Target
	if e.Def.Shape != nil && reason != "replaced" {
		f.loseShape(e)
	}
	if e.Def.refits() {
		f.refit(c)
	}
	if e.Def.Floats && f.present(c) && f.creatures[c].fly == 0 {
		f.raise(c, -f.Map.Altitude(f.Bodies[c].Place))
	}
	f.refresh(c)
	if f.setFree(e); e.Def == f.core.summoned {
		f.banish(c)
	}
}

// endIf ends the effects on a creature that some deed of its own undoes, if they are older than an id.
func (f *fight) endIf(c int, deed undoing, before int32) {
	if len(f.effects.Items) > 0 {
		f.endEffects(undoingNames[deed], func(e *active) bool { return e.Target == c && e.Def.EndsIf.has(deed) && e.ID <= before })
	}
}

func (f *fight) endEffects(reason string, match func(*active) bool) {
	f.effects.Each(match, func(e active) { f.end(e.ID, reason) })
}

func (f *fight) effectOn(c int, def *effectDef) *active {
	return f.effects.First(func(e *active) bool { return e.Target == c && e.Def == def })
}

// Tick ends what expires at an edge of the current turn.
func (f *fight) Tick(edge turn.Edge) {
	if len(f.effects.Items) > 0 {
		f.endEffects("expired", func(e *active) bool { return f.Order.Due(e.Ends, edge) })
	}
}

// extend renews an effect for its duration, within its limit.
func (f *fight) extend(id int32) {
	e := f.effects.Find(id)
	if e == nil {
		return
	}
	ends := f.expiry(e.Def.Lasts, e.Source, e.Target)
	if limit := e.Def.Limit.turns; ends.Round > e.Ends.Round && (limit == 0 || ends.Round <= e.Since+limit) {
		e.Ends = ends
		f.reportChange(e)
	}
}

// blocks reports whether something on a creature prevents an activity's damage.
func (f *fight) blocks(c int, a *activity) bool {
	for e := range f.influences(c, deriving) {
		if slices.Contains(e.Def.Blocks, a.id) {
			return true
		}
	}
	return false
}

// Leave ends all that is on a creature that is out of the fight, or that needs it
// there. One who flees or surrenders keeps its spells and its Concentration.
func (f *fight) Leave(c int) {
	standing := f.Standing(c)
	if standing == table.Dead {
		f.entomb(c)
	}
	f.endEffects("gone", func(e *active) bool {
		lasting := e.Def == f.core.concentration || e.Def.origin != nil && e.Def.origin.kind == spellKind && !e.Def.Internal
		return e.Target == c && (!lasting || standing == table.Dead || standing == table.Removed) ||
			e.Source == c && (e.Def.holds() && (standing != table.Dead || !e.Def.inCorpse()) || e.Def.EndsIf.has(ifSourceGone) || e.Def.EndsIf.has(ifSourceIncapacitated) || f.followsSource(e))
	})
}

func (f *fight) Retime(from *turn.Order) { f.effects.Retime(from, &f.Order, f.reportChange) }
