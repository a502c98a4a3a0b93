package srd

import (
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// rollDamage adds dice to a damage roll, twice as many on a Critical Hit.
func (f *fight) rollDamage(roll *messages.Roll, terms []dice.Term, source string, critical bool) {
	for _, term := range terms {
		if critical {
			term.Count *= 2
		}
		term.AddTo(roll, f.Dice, source)
	}
}

// adjust follows Playing the Game: Resistance and Vulnerability, and Immunity.
func (s *sheet) adjust(kind damageType, roll *messages.Roll) *messages.DamagePart {
	part := &messages.DamagePart{DamageType: damageTypeNames[kind], Roll: roll, Amount: max(0, roll.GetTotal())}
	if s.immunities.has(kind) {
		part.Amount, part.Adjustments = 0, []string{"immunity"}
		return part
	}
	if s.resistances.has(kind) {
		part.Amount, part.Adjustments = part.GetAmount()/2, append(part.Adjustments, "resistance")
	}
	if s.vulnerabilities.has(kind) {
		part.Amount, part.Adjustments = part.GetAmount()*2, append(part.Adjustments, "vulnerability")
	}
	return part
}

// dealDamage follows Playing the Game: Hit Points, and Dropping to 0 Hit Points.
func (f *fight) dealDamage(source, target int, kind damageType, roll *messages.Roll, critical bool) {
	cr, s := &f.creatures[target], f.sheets[target]
	part := s.adjust(kind, roll)
	amount, before := part.GetAmount(), cr.hp
	if amount > 0 {
		cr.hp, cr.lastHarmedBy = max(0, before-amount), source
		if before == 0 {
			cr.failDeathSave(critical)
		}
	}
	event := &messages.Damaged{
		TargetId: f.ID(target), SourceId: f.ID(source), Parts: []*messages.DamagePart{part}, Amount: amount,
		HpAfter: new(cr.hp), Health: table.Health(cr.hp, s.hpMax),
	}
	defer f.Resume(f.Because(f.EmitAbout(target, event)))
	switch {
	case cr.hp > 0:
	case diesAtZero(&f.Members[target]):
		f.die(target, "damage")
	case amount-before >= s.hpMax:
		f.die(target, "massive_damage")
	case cr.failures >= deathSavesNeeded:
		f.die(target, "death_saves")
	default:
		f.addCondition(target, unconscious)
		f.addCondition(target, prone)
	}
	event.DeathSaves = cr.deathSaves()
}

// heal follows Playing the Game: Healing, and Falling Unconscious.
func (f *fight) heal(target int, amount int32) {
	cr, hpMax := &f.creatures[target], f.sheets[target].hpMax
	amount = min(amount, hpMax-cr.hp)
	cr.hp += amount
	cr.stable, cr.successes, cr.failures = false, 0, 0
	defer f.Resume(f.Because(f.EmitAbout(target, &messages.Healed{
		TargetId: f.ID(target), Amount: amount, HpAfter: new(cr.hp), Health: table.Health(cr.hp, hpMax),
	})))
	f.removeCondition(target, unconscious)
}
