package srd

import (
	"cmp"
	"fmt"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

func (f *fight) Command(command *messages.GmCommand) error {
	var err error
	before := len(f.effects.Items)
	switch c := command.GetCommand().(type) {
	case *messages.GmCommand_Damage:
		err = f.gmDamage(c.Damage)
	case *messages.GmCommand_Heal:
		err = f.gmHeal(c.Heal)
	case *messages.GmCommand_SetResource:
		err = f.gmSet(c.SetResource)
	case *messages.GmCommand_Revive:
		err = f.gmRevive(c.Revive)
	case *messages.GmCommand_AddCondition:
		err = f.gmCondition(c.AddCondition, f.gmAddCondition)
	case *messages.GmCommand_RemoveCondition:
		err = f.gmCondition(c.RemoveCondition, f.gmRemoveCondition)
	case *messages.GmCommand_AddEffect:
		err = f.startEffect(c.AddEffect)
	case *messages.GmCommand_RemoveEffect:
		err = f.gmRemoveEffect(c.RemoveEffect)
	case *messages.GmCommand_TriggerReady:
		err = f.gmTriggerReady(c.TriggerReady)
	default:
		err = fmt.Errorf("nothing carries out %T", c)
	}
	f.hatch()
	return cmp.Or(err, f.checkEffects(before))
}

func (f *fight) gmDamage(command *messages.GmDamage) error {
	target, targetErr := f.FindPresent("target_id", command.GetTargetId())
	source, sourceErr := f.FindOptional("source_id", command.GetSourceId())
	kind, kindErr := parseField("damage_type", command.GetDamageType(), untyped)
	amount, amountErr := dice.ParseAmount(command.GetAmount(), maxHP, command.GetDice())
	err := cmp.Or(targetErr, sourceErr, kindErr, amountErr)
	if err == nil {
		f.deal(&blow{source: source, cause: "gm", parts: []rolled{{kind, amount.Roll(f.Dice)}}}, target)
	}
	return err
}

func (f *fight) gmHeal(command *messages.GmHeal) error {
	target, targetErr := f.FindPresent("target_id", command.GetTargetId())
	amount, amountErr := dice.ParseAmount(command.GetAmount(), maxHP, command.GetDice())
	if err := cmp.Or(targetErr, amountErr); err != nil {
		return err
	}
	if roll := amount.Roll(f.Dice); command.GetTemporary() {
		f.grantTempHP(target, roll, 0)
	} else {
		f.heal(nobody, target, roll.GetTotal(), roll)
	}
	return nil
}

func (f *fight) gmSet(command *messages.GmSetResource) error {
	c, err := f.FindPresent("target_id", command.GetTargetId())
	if err != nil {
		return err
	}
	cr, id, value := &f.creatures[c], command.GetResourceId(), command.GetValue()
	var most int32
	var set func()
	switch p, it := cr.sheet.poolOf(id), f.content.items[id]; {
	case id == "hp":
		most, set = cr.hpMax, func() { f.setHP(c, value) }
	case id == "temp_hp":
		most, set = maxHP, func() { cr.tempHP = value; f.reportStats(c, nil, id) }
	case id == conditionNames[exhaustion] && !f.immune(c, exhaustion):
		most, set = fatalExhaustion, func() { f.setExhaustion(c, value) }
	case it != nil:
		most, set = maxCount, func() { f.setItem(c, it, value) }
	case p != noPool:
		most, set = cr.sheet.pools[p].most(), func() { f.adjustCount(c, p, value-cr.counts[p], nil) }
	default:
		return refusal.Unknown(messages.CodeUnknownContent, "resource_id", "resource", id, append(cr.sheet.resourceIDs(), "hp", "temp_hp"))
	}
	if err = refusal.Range("value", value, 0, most); err == nil {
		set()
	}
	return err
}

// setHP is no damage: it spares Temporary HP and Concentration.
func (f *fight) setHP(c int, hp int32) {
	cr := &f.creatures[c]
	if hp > cr.hp {
		f.heal(nobody, c, hp-cr.hp, nil)
		return
	}
	fell := hp == 0 && cr.hp > 0
	cr.hp = hp
	if f.reportStats(c, nil, "hp"); !fell {
		return
	}
	if f.causeOfDeath(c, 0) != "" {
		f.die(c, "damage")
		return
	}
	if f.creatures[c].atZero == passesOut {
		f.stabilize(c)
	}
	f.addCondition(c, unconscious)
}

func (f *fight) setItem(c int, it *item, count int32) {
	cr, had := &f.creatures[c], int32(0)
	if p := cr.sheet.poolOf(it.id); p != noPool {
		for had = cr.counts[p]; cr.hands.count(p) > count; {
			f.setHands(c, cr.hands.without(p))
		}
	}
	f.give(c, it, count-had)
}

func (f *fight) gmRevive(command *messages.GmRevive) error {
	c, err := f.Exhume(command.GetTargetId())
	if err == nil {
		err = refusal.Range("hp", command.GetHp(), 0, f.creatures[c].hpMax)
	}
	if err == nil {
		f.revive(c, max(1, command.GetHp()))
	}
	return err
}

func (f *fight) gmCondition(command *messages.GmCondition, change func(int, condition, *messages.GmCondition) error) error {
	c, targetErr := f.FindPresent("target_id", command.GetTargetId())
	which, conditionErr := parse[condition](command.GetCondition())
	if err := cmp.Or(targetErr, refusal.Under("condition", conditionErr), refusal.Range("rounds", command.GetRounds(), 0, table.MaxRounds)); err != nil {
		return err
	}
	return change(c, which, command)
}

func (f *fight) gmAddCondition(c int, which condition, command *messages.GmCondition) error {
	plain := command.GetSourceId() == "" && command.GetRounds() == 0 && command.GetDc() == 0
	switch {
	case f.immune(c, which):
		return refusal.New(messages.CodeInvalidTarget, "target_id", "%s is immune to it", f.Quoted(c))
	case which == exhaustion && !plain:
		return refusal.Invalid("condition", "Exhaustion has no source, duration or DC")
	case which == exhaustion:
		f.setExhaustion(c, f.creatures[c].exhaustion+1)
	case plain && which != grappled:
		f.addCondition(c, which)
	default:
		e := &messages.ActiveEffect{EffectId: conditionNames[which], TargetId: f.ID(c), SourceId: command.GetSourceId(), Dc: command.GetDc()}
		if command.GetRounds() > 0 {
			e.RoundsLeft = &command.Rounds
		}
		return f.startEffect(e)
	}
	return nil
}

func (f *fight) gmRemoveCondition(c int, which condition, _ *messages.GmCondition) error {
	switch {
	case !f.has(c, which):
		return refusal.New(messages.CodeNotAllowed, "condition", "%s does not have it", f.Quoted(c))
	case which == unconscious && f.creatures[c].hp == 0, which == prone && f.has(c, unconscious):
		return refusal.New(messages.CodeNotAllowed, "condition", "it follows from being at 0 HP or Unconscious; heal or wake %s first", f.Quoted(c))
	case which == exhaustion:
		f.setExhaustion(c, f.creatures[c].exhaustion-1)
	default:
		f.lift(c, which, "gm")
	}
	return nil
}

func (f *fight) gmRemoveEffect(command *messages.GmRemoveEffect) error {
	match, err := table.Meant(f.Table, command, &f.effects, func(def *effectDef) string { return def.ID })
	if err == nil {
		f.endEffects("gm", match)
	}
	return err
}

func (f *fight) gmTriggerReady(command *messages.GmTriggerReady) error {
	c, actorErr := f.FindPresent("actor_id", command.GetActorId())
	subject, subjectErr := f.FindOptional("subject_id", command.GetSubjectId())
	if err := cmp.Or(actorErr, subjectErr); err != nil {
		return err
	}
	if f.creatures[c].ready == nil || !f.canReact(c) {
		return refusal.New(messages.CodeNotAllowed, "actor_id", "%s has nothing readied, or no Reaction", f.Quoted(c))
	}
	if _, err := f.planRelease(c, subject); err != nil {
		return refusal.Under("readied", err)
	}
	f.release(c, subject, true)
	return nil
}
