package razor

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// settable are the figures that the GM can set, besides resources, charges and items.
var settable = []string{"hp", "temp_hp", exhaustionID}

const exhaustionID = "exhaustion"

func (f *fight) Command(command *messages.GmCommand) error {
	switch c := command.GetCommand().(type) {
	case *messages.GmCommand_Damage:
		return f.gmDamage(c.Damage)
	case *messages.GmCommand_Heal:
		return f.gmHeal(c.Heal)
	case *messages.GmCommand_SetResource:
		return f.gmSet(c.SetResource)
	case *messages.GmCommand_Revive:
		return f.gmRevive(c.Revive)
	case *messages.GmCommand_AddCondition:
		return f.gmCondition(c.AddCondition, 1)
	case *messages.GmCommand_RemoveCondition:
		return f.gmCondition(c.RemoveCondition, -1)
	case *messages.GmCommand_AddEffect:
		return f.startEffect(c.AddEffect)
	case *messages.GmCommand_RemoveEffect:
		match, err := table.Meant(f.Table, c.RemoveEffect, &f.effects, func(t *trait) string { return t.id })
		if err == nil {
			f.endEffects("gm", match)
		}
		return err
	default:
		return fmt.Errorf("nothing carries out %T", c)
	}
}

func (f *fight) gmDamage(command *messages.GmDamage) error {
	var h harm
	var errs [4]error
	var target, source int
	target, errs[0] = f.FindPresent("target_id", command.GetTargetId())
	source, errs[1] = f.FindOptional("source_id", command.GetSourceId())
	h.damageType, errs[2] = damageTypes.read("damage_type", command.GetDamageType(), untyped)
	h.dice, errs[3] = dice.ParseAmount(command.GetAmount(), maxHP, command.GetDice())
	if err := cmp.Or(errs[:]...); err != nil {
		return err
	}
	f.hurt(source, "gm", target, h)
	return nil
}

func (f *fight) gmHeal(command *messages.GmHeal) error {
	c, err := f.FindPresent("target_id", command.GetTargetId())
	amount, amountErr := dice.ParseAmount(command.GetAmount(), maxHP, command.GetDice())
	gift := &arms{healing: &amount}
	if command.GetTemporary() {
		gift = &arms{tempHP: &amount}
	}
	if err = cmp.Or(err, amountErr); err == nil {
		f.aid(&strike{arms: gift, attacker: nobody, target: c})
	}
	return err
}

func (f *fight) gmSet(command *messages.GmSetResource) error {
	c, err := f.FindPresent("target_id", command.GetTargetId())
	if err != nil {
		return err
	}
	cr, id, value := &f.creatures[c], command.GetResourceId(), command.GetValue()
	most, set := int32(maxCount), func() { f.setItem(c, id, value) }
	switch r := resource(slices.Index(resources.words, id)); {
	case id == "hp":
		most, set = cr.hpMax, func() { f.setHP(c, value) }
	case id == "temp_hp":
		most, set = maxHP, func() { cr.otherTHP = value }
	case id == exhaustionID:
		most, set = maxExhaustion, func() { f.setExhaustion(c, value) }
	case r == radiation:
		most, set = maxRadiation, func() { f.setRadiation(c, value) }
	case r == actionPoints:
		most, set = f.allowance(c), func() { cr.pools[r] = value }
	case r >= 0:
		most, set = cr.sheet.full[r], func() { cr.pools[r] = value }
	case cr.sheet.charges[id] > 0:
		most, set = cr.sheet.charges[id], func() { f.setCharge(c, id, value) }
	default:
		if _, err := cr.sheet.findItem(f.content, "", id); err != nil {
			known := slices.Concat(settable, resources.words, slices.Sorted(maps.Keys(cr.charges)), slices.Sorted(maps.Keys(cr.items)))
			return refusal.Unknown(messages.CodeUnknownContent, "resource_id", "resource", id, known)
		}
	}
	if err = refusal.Range("value", value, 0, most); err == nil {
		set()
		f.refresh(c)
	}
	return err
}

func (f *fight) setCharge(c int, id string, left int32) {
	if cr := &f.creatures[c]; left != cr.charges[id] {
		f.EmitPrivate(c, &messages.ResourceChanged{ActorId: f.ID(c), ResourceId: id, Left: left, Change: left - cr.charges[id]})
		cr.charges = with(cr.charges, id, left)
	}
}

// setHP is neither damage nor healing, so no THP, curse or Final Stand stands in its way.
func (f *fight) setHP(c int, hp int32) {
	cr := &f.creatures[c]
	if hp > cr.hp {
		f.heal(nobody, c, hp-cr.hp, nil)
		return
	}
	cr.hp = hp
	if f.report(c); hp == 0 && cr.life == up {
		f.sink(c, 0)
	}
}

func (f *fight) gmRevive(command *messages.GmRevive) error {
	c, err := f.Exhume(command.GetTargetId())
	if err != nil {
		return err
	}
	cr := &f.creatures[c]
	cr.life, cr.stableMinutes, cr.exhaustion = up, 0, min(cr.exhaustion, maxExhaustion-1)
	if err := refusal.Range("hp", command.GetHp(), 0, f.derive(c).hpMax); err != nil {
		return err
	}
	f.heal(nobody, c, max(1, command.GetHp()), nil)
	f.apply(newEffect(f.core.prone, nobody, c))
	return nil
}

// gmCondition adds a condition for a change of 1, and removes it for -1. Exhaustion and radiation go by levels.
func (f *fight) gmCondition(command *messages.GmCondition, change int32) error {
	c, err := f.FindPresent("target_id", command.GetTargetId())
	if err != nil {
		return err
	}
	cr, id := &f.creatures[c], command.GetCondition()
	if level, isLevel := map[string]int32{exhaustionID: cr.exhaustion, resources.words[radiation]: cr.pools[radiation]}[id]; isLevel {
		if command.GetSourceId() != "" || command.GetRounds() != 0 || command.GetDc() != 0 ||
			f.gmSet(&messages.GmSetResource{TargetId: f.ID(c), ResourceId: id, Value: level + change}) != nil {
			return refusal.Invalid("condition", "%s has no source, duration or DC, and no level beyond %d that way", id, level)
		}
		return nil
	}
	def, err := library.LookUp(f.content.conditions, messages.CodeUnknownContent, "condition", id)
	switch {
	case err != nil:
		return refusal.Under("condition", err)
	case change > 0:
		return f.startTerms(&messages.RazorRider{EffectId: id, Rounds: command.GetRounds(), Dc: command.GetDc()},
			&messages.ActiveEffect{TargetId: f.ID(c), SourceId: command.GetSourceId()})
	case f.effectOn(c, def) == nil || def == f.core.prone && f.fallen(c):
		return refusal.New(messages.CodeNotAllowed, "condition", "%s does not have it, or has it from being at 0 HP, Exhausted or Unconscious", f.Quoted(c))
	default:
		f.lift(c, def, "gm")
		return nil
	}
}
