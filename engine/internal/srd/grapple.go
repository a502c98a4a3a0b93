package srd

import (
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// planUnarmed follows Rules Glossary, Unarmed Strike: Grapple and Shove. The
// target makes whichever save it is likelier to pass.
func (f *fight) planUnarmed(a *act, onFail func(target int, dc int32)) (plan, error) {
	c, own := a.actor, f.sheetOf(a.actor)
	target, err := f.findOther(c, "target_id", a.in.GetTargetId())
	if err != nil {
		return plan{}, err
	}
	s := f.aim(c, &own.attacks[unarmed], target)
	if why := f.checkSwing(a, &s); why != noFault {
		return plan{}, f.refuseSwing(a, &s, why)
	}
	if f.creatures[target].size > f.creatures[c].size+1 {
		return plan{}, refusal.New(messages.CodeInvalidTarget, "target_id", "%s is more than one size larger", f.Quoted(target))
	}
	call := saveCall{creature: target, ability: strength, dc: own.saveDC(s.ability), reason: a.in.GetIntentType(), severe: true, source: c + 1}
	nimble := call
	if nimble.ability = dexterity; f.waysToFail(nimble) < f.waysToFail(call) {
		call = nimble
	}
	return plan{cost: s.price, save: &call, do: func() {
		f.countSwing(a, &s)
		if f.forceSave(c, call) > 0 {
			onFail(target, call.dc)
		}
	}}, nil
}

// waysToFail is roughly how many of 400 throws of two d20s fail a save.
func (f *fight) waysToFail(call saveCall) int32 {
	if f.weighSave(&call) {
		return 400
	}
	s := f.sheetOf(call.creature)
	return 400 - waysToMake(21+s.abilities.modifier(call.ability)+s.saves[call.ability]-call.dc, call.odds.net())
}

func (f *fight) planGrapple(a *act) (plan, error) {
	c := a.actor
	p, err := f.planUnarmed(a, func(target int, dc int32) {
		e := f.newEffect(f.core.grappled, c, target)
		e.DC = dc
		f.apply(e)
	})
	if err == nil && f.freeHands(c, f.creatures[c].hands) < 1 {
		return notAllowed("intent_type", "%s has no free hand", f.Quoted(c))
	}
	return p, err
}

func (f *fight) planShove(a *act) (plan, error) {
	option, err := table.ChooseOption(a.in, "prone", "push")
	if err != nil {
		return plan{}, err
	}
	return f.planUnarmed(a, func(target int, _ int32) {
		if option == "push" {
			f.push(f.Bodies[a.actor], target, squareFeet)
		} else {
			f.addCondition(target, prone)
		}
	})
}
