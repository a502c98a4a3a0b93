package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/messages"
)

// run applies some steps, each to all of its targets before the next.
func (f *fight) run(u *use, steps []step, targets []int) {
	for i := range steps {
		s := &steps[i]
		switch chosen := f.chosenBy(s, u, targets); {
		case s.Apply != nil && s.Apply.Area != nil:
			f.applyFor(u, s.Apply, nobody)
		case s.Attack != nil && u.atPlace:
			f.attackPlace(u, s.Attack)
		case s.Save != nil:
			f.runSave(u, s.Save, chosen)
		case s.Damage != nil && u.outranked:
		case s.Damage != nil:
			f.runDamage(u, s.Damage, chosen)
		default:
			for _, target := range chosen {
				f.runOn(u, s, target)
			}
		}
	}
}

// chosenBy is those targets, still in the fight, of which a step's condition holds.
func (f *fight) chosenBy(s *step, u *use, targets []int) (chosen []int) {
	for _, target := range targets {
		if at := u.situation(target); target != nobody && f.present(target) && f.holds(s.When, &at) {
			chosen = append(chosen, target)
		}
	}
	return chosen
}

func (u *use) situation(target int) situation {
	return situation{self: u.source, other: target, ability: noAbility, activity: u.activity}
}

func (f *fight) runOn(u *use, s *step, target int) {
	switch {
	case !f.present(target):
	case s.Attack != nil:
		// An earlier ray may have led to either one's moving.
		if swing := f.spellSwing(u, s.Attack, target); f.able(u.source) && f.checkTarget(u.source, u.activity, target) == nil {
			f.strike(&swing)
		}
	case s.Heal != nil:
		roll := f.rollAmount(u, s.Heal)
		f.heal(u.source, target, roll.GetTotal(), roll)
	case s.TempHP != nil:
		f.grantTempHP(target, f.rollAmount(u, s.TempHP))
	case s.Apply != nil:
		f.applyFor(u, s.Apply, target)
	case s.Condition != nil:
		f.addCondition(target, *s.Condition)
	case s.Push != 0:
		f.push(f.Bodies[u.source], target, s.Push)
	case s.Teleport && f.Map.HasPlaces():
		f.teleport(target, u.place)
	case s.Flee:
		f.flee(target, u.source, u.activity.id)
	case s.Stabilize:
		f.stabilize(target)
	case s.Counter:
		u.countering.countered = true
	case s.End:
		f.end(u.hook, "saved")
	case s.Extend:
		f.extend(u.hook)
	}
}

// attackPlace makes each of a spell's attacks on a square.
func (f *fight) attackPlace(u *use, step *attackStep) {
	for range u.activity.Target.countAt(u.upcast()) {
		if swing := f.spellSwing(u, step, u.source); f.able(u.source) && f.checkPoint(u.source, u.activity, u.place) == nil {
			f.aimAtPlace(&swing, u.place)
			f.strike(&swing)
		}
	}
}

func (f *fight) rollAmount(u *use, a *amount) *messages.Roll {
	q := a.of(f.sheetOf(u.source), u.upcast())
	return q.rollInto(&messages.Roll{}, f.Dice, false)
}

// spellSwing follows Spells, Attack Rolls.
func (f *fight) spellSwing(u *use, step *attackStep, target int) swing {
	s := f.sheetOf(u.source)
	a := &attack{id: u.activity.id, ability: s.spellAbility, toHit: s.testModifiers(s.spellAbility, s.proficiency), damage: step.Damage, pool: noPool, supply: noPool}
	if step.Melee {
		a.reach = u.activity.Range
	} else {
		a.normalRange, a.longRange = u.activity.Range, u.activity.Range
	}
	if step.Hit != nil {
		a.rider = &activity{Do: step.Hit}
	}
	aimed := f.aim(u.source, a, target)
	aimed.use = u
	return aimed
}

func (f *fight) applyFor(u *use, def *effectDef, target int) {
	e := f.newEffect(def, u.source, target)
	e.Parent, e.Level, e.DC, e.Option = u.parent, u.level, f.saveDCOf(u), u.option
	if def.Lasts.clock == 0 && u.hook == 0 {
		e.Ends = f.expiry(u.activity.Lasts, u.source, target)
	}
	if target == nobody {
		e.Area, e.Spared = u.area, u.spared
	}
	f.apply(e)
}

func (f *fight) saveDCOf(u *use) int32 { return cmp.Or(u.dc, f.sheetOf(u.source).spellDC) }

// runDamage rolls once for all its targets, or else each dart by itself. The
// darts that strike one creature are one instance of damage.
func (f *fight) runDamage(u *use, entries []damage, targets []int) {
	var shared []rolled
	for i, target := range targets {
		if slices.Contains(targets[:i], target) || f.blocks(target, u.activity) {
			continue
		}
		if shared == nil || u.activity.Target.Repeats {
			shared = f.rollHarms(u.source, f.harmsAgainst(u, entries, target, targets), false)
		}
		f.deal(&blow{source: u.source, cause: u.activity.id, parts: shared}, target)
	}
	f.scorch(u, entries)
}

// harmsAgainst is some damage as many times as a target is among the targets.
func (f *fight) harmsAgainst(u *use, entries []damage, target int, targets []int) (harms []harm) {
	for _, struck := range targets {
		if at := u.situation(target); struck == target {
			harms = f.gather(harms, entries, u, &at, "")
		}
	}
	return harms
}

// scorch lets an area of fire set alight what it fills.
func (f *fight) scorch(u *use, entries []damage) {
	if u.area != nil && slices.ContainsFunc(entries, func(d damage) bool { return d.Type != nil && *d.Type == fire }) {
		f.ignite(u.source, func(p space.Place) bool { return f.Map.Fills(u.area, f.Bodies[u.source], p) })
	}
}

// callFor is the save that a step asks of a target, with its cover from the point of origin.
func (f *fight) callFor(u *use, step *saveStep, target int) saveCall {
	call := saveCall{creature: target, ability: step.Ability, dc: cmp.Or(step.DC, f.saveDCOf(u)), reason: u.activity.id}
	if step.Ability == dexterity && !step.IgnoresCover && u.hook == 0 {
		origin := f.Bodies[u.source]
		if u.area != nil && u.activity.Range > 0 {
			origin = space.Body{Place: u.area.Origin, Size: 1}
		}
		call.cover = min(space.ThreeQuarters, f.coverFrom(origin, f.Bodies[target], u.source, target))
	}
	return call
}

// forceSave is a save that one creature makes another roll.
func (f *fight) forceSave(source int, call saveCall) bool {
	passed := f.save(call)
	f.dispatch(source, saveForced, call.creature)
	return passed
}

// share is how much of a save's damage a target takes, and what halves it.
func (f *fight) share(step *saveStep, target int, passed bool) (halvedBy string, hurt bool) {
	cr := &f.creatures[target]
	switch evades := step.Half && step.Ability == dexterity && cr.evasion && !cr.incapacitated(); {
	case evades:
		return "evasion", !passed
	case passed:
		return "half", step.Half
	default:
		return "", true
	}
}

// runSave follows Playing the Game, Saving Throws and Damage; and Spells, Invalid Targets.
func (f *fight) runSave(u *use, step *saveStep, targets []int) {
	var failed, passed []int
	for _, target := range targets {
		call := f.callFor(u, step, target)
		switch at := u.situation(target); {
		case !f.holds(step.Affects, &at):
			f.Emit(&messages.Event_SaveRolled{SaveRolled: &messages.CheckRolled{
				ActorId: f.ID(target), Ability: abilityNames[call.ability], Reason: call.reason, TargetNumber: &call.dc, Success: new(true),
			}})
		case f.forceSave(u.source, call):
			passed = append(passed, target)
		default:
			failed = append(failed, target)
		}
	}
	var parts []rolled
	for _, target := range targets {
		halvedBy, hurt := f.share(step, target, slices.Contains(passed, target))
		if step.Damage == nil || !hurt || !slices.Contains(passed, target) && !slices.Contains(failed, target) || f.blocks(target, u.activity) {
			continue
		}
		if parts == nil {
			parts = f.rollHarms(u.source, f.harmsAgainst(u, step.Damage, target, targets), false)
		}
		f.deal(&blow{source: u.source, cause: u.activity.id, parts: parts, halvedBy: halvedBy}, target)
	}
	f.scorch(u, step.Damage)
	f.run(u, step.Fail, failed)
	f.run(u, step.Pass, passed)
}
