package srd

import "github.com/frayserver/fray/messages"

// Carry keeps what outlasts a fight: harm, resources, items, Exhaustion and Petrified.
func (f *fight) Carry(c int, spec, member *messages.PartyMemberSpec) {
	cr := &f.creatures[c]
	member.Srd, member.TempHp, member.Exhaustion, member.Stable = spec.GetSrd(), cr.tempHP, cr.exhaustion, cr.stable
	member.AtZeroHp, member.Size, member.Option, member.Summoning = spec.GetAtZeroHp(), spec.GetSize(), spec.GetOption(), spec.GetSummoning()
	member.Hp, member.HpAboveMax = new(min(cr.hp, cr.sheet.hpMax)), max(0, cr.hp-cr.sheet.hpMax)
	if f.Order.Round == 0 && f.EndedReason == "" {
		member.HpAboveMax = spec.GetHpAboveMax() // a rest knows of no effects, and passes it on
	}
	if cr.stable {
		member.WakesInHours = cr.wakesInHours
	}
	if cr.innate.has(petrified) {
		member.Conditions = []string{conditionNames[petrified]}
	}
	for i, p := range cr.own.pools {
		if usual := f.content.monsters[cr.sheet.template]; p.item == nil && usual != nil && i < len(usual.pools) {
			put(&member.Resources, p.id, min(cr.counts[i], usual.pools[i].most())) // what a lair adds stays there
		} else if p.item == nil {
			put(&member.Resources, p.id, cr.counts[i])
		} else {
			put(&member.Items, p.id, min(maxCount, cr.counts[i]+f.retrieved(c, i, spec)))
		}
	}
}

// retrieved is how many of an item a creature gets back after the fight: what it
// threw or dropped and, by house rule, half of its spent ammunition.
func (f *fight) retrieved(c, p int, spec *messages.PartyMemberSpec) (count int32) {
	if f.EndedReason == "" || !f.HoldsTheField() || !f.present(c) {
		return 0
	}
	cr := &f.creatures[c]
	carried := cr.sheet.pools[p]
	for _, lying := range f.ground {
		if lying.owner == c && lying.item == carried.item {
			count += lying.quantity
		}
	}
	if f.house.GetRecoverAmmunition() && carried.item.Bundle > 0 && carried.item.Use == nil {
		began, listed := spec.GetItems()[carried.id]
		if !listed {
			began = carried.full
		}
		count += max(0, began-cr.counts[p]-count) / 2
	}
	return count
}
