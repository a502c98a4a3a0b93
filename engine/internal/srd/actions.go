package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// The Rules Glossary's simpler actions.

// anAction plans one that needs nothing else.
func anAction(do func()) (plan, error) { return plan{cost: actionCost, do: do}, nil }

func (f *fight) planDash(*act) (plan, error) {
	return anAction(func() { f.turn.dashes++ })
}

func (f *fight) planDisengage(a *act) (plan, error) {
	return anAction(func() { f.apply(f.newEffect(f.core.disengage, a.actor, a.actor)) })
}

func (f *fight) planDodge(a *act) (plan, error) {
	if f.creatures[a.actor].immobile() && f.able(a.actor) {
		return notAllowed("intent_type", "a creature with a Speed of 0 gains nothing by dodging")
	}
	return anAction(func() { f.apply(f.newEffect(f.core.dodge, a.actor, a.actor)) })
}

const (
	firstAidDC = 10
	// helpRange is how near an ally must be to be helped with a check.
	helpRange = 30
)

// planHelp tells from the target and the skill which help is meant, unless the option says.
func (f *fight) planHelp(a *act) (plan, error) {
	c := a.actor
	target, err := f.findOther(c, "target_id", a.in.GetTargetId())
	if err != nil {
		return plan{}, err
	}
	option, err := table.ChooseOption(a.in, "attack", "check", "stabilize")
	switch {
	case err != nil:
		return plan{}, err
	case option == "check" || a.in.GetOption() == "" && a.in.GetSkill() != "":
		return f.planHelpCheck(a, target)
	case a.in.GetSkill() != "":
		return plan{}, refusal.Invalid("skill", "is used only to help with a check")
	case !f.withinTouch(c, target):
		return plan{}, refusal.New(messages.CodeOutOfRange, "target_id", "%s is not within 5 ft", f.Quoted(target))
	case option == "stabilize" || a.in.GetOption() == "" && (f.Allies(c, target) || f.creatures[target].hp == 0):
		return f.planFirstAid(c, target)
	case f.Allies(c, target):
		return plan{}, refusal.New(messages.CodeInvalidTarget, "target_id", "to help an attack, name the enemy to distract")
	default:
		return plan{cost: actionCost, do: func() { f.apply(f.newEffect(f.core.helpAttack, c, target)) }}, nil
	}
}

func (f *fight) planHelpCheck(a *act, ally int) (plan, error) {
	which, err := parseField("skill", a.in.GetSkill(), noSkill)
	switch {
	case err != nil:
		return plan{}, err
	case f.sheetOf(a.actor).skills[which] == 0:
		return notAllowed("skill", "must be a skill that %s is proficient in", f.Quoted(a.actor))
	case !f.Allies(a.actor, ally) || f.Distance(a.actor, ally) > helpRange:
		return plan{}, refusal.New(messages.CodeInvalidTarget, "target_id", "must be an ally within %d ft", helpRange)
	}
	return plan{cost: actionCost, do: func() {
		e := f.newEffect(f.core.helpCheck, a.actor, ally)
		e.Option = skillNames[which]
		f.apply(e)
	}}, nil
}

// planFirstAid follows Playing the Game: Stabilizing a Character, and Knocking Out a Creature.
func (f *fight) planFirstAid(c, target int) (plan, error) {
	patient := &f.creatures[target]
	if !patient.innate.has(unconscious) || patient.stable {
		return plan{}, refusal.New(messages.CodeInvalidTarget, "target_id", "%s is neither dying nor knocked out", f.Quoted(target))
	}
	return plan{cost: actionCost, do: func() {
		call := skillCheck(c, medicine, "first_aid")
		if call.dc = new(int32(firstAidDC)); !f.check(call).GetSuccess() {
			return
		}
		if f.stabilize(target); patient.hp > 0 {
			f.removeCondition(target, unconscious)
		}
	}}, nil
}

// planStudy rolls, and leaves what is learnt to the GM.
func (f *fight) planStudy(a *act) (plan, error) {
	which, skillErr := f.chooseSkill(a, investigation, arcana, history, nature, religion)
	target, targetErr := f.FindOptional("target_id", a.in.GetTargetId())
	return plan{cost: actionCost, do: func() {
		total := f.check(skillCheck(a.actor, which, "study")).GetRoll().GetTotal()
		f.disabuse(a.actor, func(e *active) bool { return which == investigation && total >= e.DC })
		f.RequestRuling(a.actor, "study", a.in.GetText(), target)
	}}, cmp.Or(skillErr, targetErr)
}

// planInfluence rolls as for a hesitant monster, and leaves what it does to the GM.
func (f *fight) planInfluence(a *act) (plan, error) {
	c := a.actor
	which, skillErr := f.chooseSkill(a, persuasion, deception, intimidation, performance, animalHandling)
	target, targetErr := f.findOther(c, "target_id", a.in.GetTargetId())
	return plan{cost: actionCost, do: func() {
		call := skillCheck(c, which, "influence")
		call.dc = new(max(15, f.sheetOf(target).abilities[intelligence]))
		call.odds.favour("friendly", f.Allies(c, target))
		call.odds.favour("target_charmed", f.charmedBy(target, c))
		call.odds.hamper("hostile", !f.Allies(c, target) && !f.charmedBy(target, c))
		f.check(call)
		f.RequestRuling(c, "influence", a.in.GetText(), target)
	}}, cmp.Or(skillErr, targetErr)
}

func (f *fight) planImprovise(a *act) (plan, error) {
	option, optionErr := table.ChooseOption(a.in, costNames[actionCost], costNames[bonusActionCost], costNames[interactionCost])
	target, targetErr := f.FindOptional("target_id", a.in.GetTargetId())
	if a.in.GetText() == "" {
		return plan{}, refusal.Missing("text")
	}
	return plan{cost: cost(max(0, slices.Index(costNames[:], option))), do: func() {
		f.RequestRuling(a.actor, a.in.GetIntentType(), a.in.GetText(), target)
	}}, cmp.Or(optionErr, targetErr)
}

// dismissable is true of a creature's own Concentration, Ready, hiding, grapples and spells.
func (f *fight) dismissable(c int, e *active) bool {
	if e.Def == f.core.hidden {
		return e.Target == c
	}
	if e.Source != c || e.Def.Internal && e.Def != f.core.concentration && e.Def != f.core.ready {
		return false
	}
	spell := e.Def.origin != nil && e.Def.origin.kind == spellKind && e.Parent == 0 && e.Def.origin.Lasts.turns > 1
	return e.Def == f.core.concentration || e.Def == f.core.ready || e.Def.holds() && e.Def.Tie != swallowed && e.Def.Controls == 0 || e.Def.Bond != nil && e.Area == nil || (spell || slices.Contains(e.Def.Tags, "dismissable")) && f.able(c)
}

// planDismiss ends an effect at no cost. With none named, it ends Concentration.
func (f *fight) planDismiss(a *act) (plan, error) {
	e := f.effects.Find(a.in.GetEffect())
	if a.in.GetEffect() == 0 {
		e = f.effectOn(a.actor, f.core.concentration)
	}
	if e == nil || !f.dismissable(a.actor, e) {
		return notAllowed("effect", "must be the id of the Concentration, Ready, hiding, grapple or lasting spell of %s", f.Quoted(a.actor))
	}
	id, clings := e.ID, e.Def.Tie == ridden
	if clings && !f.Order.IsTurnOf(a.actor) {
		return notAllowed("effect", "%s lets go on its own turn", f.Quoted(a.actor))
	}
	return plan{do: func() {
		if f.end(id, "dismissed"); clings {
			f.turn.movedFeet += squareFeet
		}
	}}, nil
}

// planFlee takes the action and leaves every enemy's reach.
func (f *fight) planFlee(a *act) (plan, error) {
	c := a.actor
	if f.creatures[c].immobile() && f.able(c) {
		return notAllowed("intent_type", "a creature with a Speed of 0 cannot flee")
	}
	if f.penned(c) {
		return notAllowed("intent_type", "a barrier keeps %s from leaving", f.Quoted(c))
	}
	return plan{cost: actionCost, leaves: true, do: func() {
		if f.provoke(c, space.Place{}, true); f.able(c) && !f.creatures[c].immobile() {
			f.Depart(c, table.Fled)
		}
	}}, nil
}

func (f *fight) planSurrender(a *act) (plan, error) {
	if !f.able(a.actor) {
		return plan{}, f.afford(a, actionCost)
	}
	return plan{do: func() { f.Depart(a.actor, table.Surrendered) }}, nil
}

// planStandUp follows Rules Glossary, Prone.
func (f *fight) planStandUp(a *act) (plan, error) {
	c, cr := a.actor, &f.creatures[a.actor]
	if !cr.conditions.has(prone) {
		return notAllowed("intent_type", "%s is not Prone", f.Quoted(c))
	}
	if cr.bans.has(noStanding) {
		return notAllowed("intent_type", "an effect keeps %s from standing", f.Quoted(c))
	}
	if !f.canStand(c) {
		return plan{}, refusal.New(messages.CodeNotEnoughMovement, "intent_type", "standing costs half of a Speed above 0, and %s has %d ft left of %d",
			f.Quoted(c), cr.allowance(f.turn.stride, false), cr.speed)
	}
	return plan{cost: movementCost, do: func() {
		f.turn.movedFeet += cr.footing() / 2
		f.lift(c, prone, "stood_up")
	}}, nil
}

// footing is the Speed that standing up is measured by.
func (d *derived) footing() int32 { return cmp.Or(d.speed, d.fly) }

func (f *fight) canStand(c int) bool {
	cr := &f.creatures[c]
	return !cr.bans.has(noStanding) && cr.footing() > 0 && cr.footing()*(1+f.turn.dashes)-f.turn.movedFeet >= cr.footing()/2
}

// lift removes a condition, with every effect that gives it.
func (f *fight) lift(c int, which condition, reason string) {
	f.endEffects(reason, func(e *active) bool { return e.Target == c && e.Def.Conditions.has(which) })
	f.removeCondition(c, which)
}

// planDropProne follows Playing the Game, Dropping Prone.
func (f *fight) planDropProne(a *act) (plan, error) {
	if c := a.actor; f.has(c, prone) || f.creatures[c].immobile() || f.immune(c, prone) {
		return notAllowed("intent_type", "%s is already Prone, is immune, or has a Speed of 0", f.Quoted(c))
	}
	return plan{do: func() { f.addCondition(a.actor, prone) }}, nil
}
