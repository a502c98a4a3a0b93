package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/messages"
)

// The save verb.

// callFor is the save that a step asks of a target, with its cover from the point of origin.
func (f *fight) callFor(u *use, step *saveStep, target int) saveCall {
	call := saveCall{creature: target, ability: step.Ability, dc: cmp.Or(step.DC, f.saveDCOf(u)), reason: u.activity.id, activity: u.activity}
	call.severe, call.against, call.source = step.Fail != nil || step.Pass != nil, step.against, u.source+1
	if e := f.effects.Find(u.hook); e != nil && step.Pass != nil && !u.given {
		call.against |= e.Def.Conditions
	}
	if e := f.effects.First(func(e *active) bool { return e.Target == u.source && e.Def.Grants.has(borrowsDC) }); e != nil {
		call.dc = e.DC
	}
	if step.PlusDamage && u.blow != nil {
		call.dc += u.blow.taken.of(0)
	}
	call.odds.favour(u.activity.id, step.Advantage != nil && f.holds(step.Advantage, new(u.situation(target))))
	call.odds.hamper(u.activity.id, step.Disadvantage != nil && f.holds(step.Disadvantage, new(u.situation(target))))
	if step.Ability == dexterity && !step.IgnoresCover && (u.hook == 0 || u.given) {
		origin := f.Bodies[u.source]
		if u.area != nil && u.activity.Range > 0 {
			origin = space.Body{Place: u.area.Origin, Size: 1}
		}
		call.cover = min(space.ThreeQuarters, f.coverFrom(origin, f.Bodies[target], u.source, target))
	}
	return call
}

// forceSave is a save that one creature makes another roll. It returns by how much that fails, or 0.
func (f *fight) forceSave(source int, call saveCall) int32 {
	shortfall := f.saveShortfall(call)
	f.dispatch(source, saveForced, call.creature, cause{})
	return shortfall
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
		case f.immuneTo(u, target):
		case !f.holds(step.Affects, &at), u.alterations != nil && f.shielded(u, target):
			f.Emit(&messages.Event_SaveRolled{SaveRolled: unrolledPass(f.ID(target), call)})
		case u.activity.Magical && f.creatures[target].gifts.has(spellproof):
			f.Emit(&messages.Event_SaveRolled{SaveRolled: unrolledPass(f.ID(target), call)})
			passed = append(passed, target)
		case step.Fails != nil && f.holds(step.Fails, &at):
			failed = append(failed, target)
		default:
			shortfall := f.forceSave(u.source, call)
			if u.resultOf(target).shortfall = shortfall; shortfall == 0 {
				passed = append(passed, target)
			} else {
				failed = append(failed, target)
			}
		}
	}
	var parts []rolled
	for _, target := range targets {
		halvedBy, hurt := f.share(step, target, slices.Contains(passed, target))
		if !hurt && !step.Half && u.alters(halfAnyway) {
			hurt = true
		}
		if step.Damage == nil || !hurt || !slices.Contains(passed, target) && !slices.Contains(failed, target) || f.blocks(target, u.activity) {
			continue
		}
		if parts == nil {
			parts = f.rollHarms(u.source, f.harmsAgainst(u, step.Damage, target, targets), false)
		}
		f.dealFor(u, parts, halvedBy, target)
	}
	f.scorch(u, step.Damage)
	// What a failure leaves is saved against, and escaped, at the same DC.
	outer := u.dc
	u.dc = cmp.Or(step.DC, u.dc)
	if failed != nil {
		f.run(u, step.Fail, failed)
	}
	if passed != nil {
		f.run(u, step.Pass, passed)
	}
	u.dc = outer
}

func unrolledPass(id string, call saveCall) *messages.CheckRolled {
	return &messages.CheckRolled{ActorId: id, Ability: abilityNames[call.ability], Reason: call.reason, TargetNumber: &call.dc, Success: new(true)}
}
