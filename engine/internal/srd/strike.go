package srd

import (
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/messages"
)

// strike resolves an attack and all that follows from it.
func (f *fight) strike(s *swing) {
	if s.bond != 0 {
		f.attackBond(s)
	} else {
		f.rollAttack(s)
	}
	if f.Order.IsTurnOf(s.attacker) {
		f.turn.trailCount = 0
	}
	if len(f.effects.Items) > 0 {
		f.endEffects("used", func(e *active) bool { return e.Target == s.target && e.Def.EndsIf.has(ifAttackOver) })
	}
	f.notice(attacksCue, s.attacker, space.Place{})
}

// defence is the total needed to hit, and the cover in it.
func (f *fight) defence(s *swing) (ac int32, cover space.Cover) {
	cover = f.coverFrom(f.Bodies[s.attacker], s.at, s.attacker, s.target)
	return f.creatures[s.target].ac + coverBonus[cover], cover
}

// alwaysCritical follows the Paralyzed and Unconscious conditions.
func (f *fight) alwaysCritical(s *swing) bool {
	return f.creatures[s.target].conditions&defenceless != 0 && s.distance <= squareFeet
}

// rollAttack follows Playing the Game: Attack Rolls, and Making an Attack.
func (f *fight) rollAttack(s *swing) {
	f.freeLimb(s.attacker, s.rider, s.target)
	if !s.blind {
		f.answer(s.target, isAttacked, s.met())
	}
	o := f.attackOdds(s)
	roll, natural := f.rollD20(&o, s.toHit)
	event := &messages.AttackRolled{ActorId: f.ID(s.attacker), WeaponId: s.id, Ranged: s.ranged(), Roll: roll}
	if s.net = o.net(); s.blind {
		event.TargetZoneId = f.Map.Name(s.at.Place)
	}
	if s.target != nobody {
		ac, cover := f.defence(s)
		event.Hit = natural == 20 || natural != 1 && roll.GetTotal() >= ac
		event.Hit = event.GetHit() && !f.missesAnyway(s)
		event.Critical = event.GetHit() && (natural == 20 || f.alwaysCritical(s))
		if s.margin = roll.GetTotal() - ac; natural == 20 {
			s.margin = maxAC
		}
		if event.GetHit() || !s.blind {
			event.TargetId, event.TargetNumber, event.Cover = f.ID(s.target), &ac, cover.String()
		}
	}
	told := s.target
	if event.GetTargetId() == "" {
		told = nobody
		defer f.Resume(f.Because(f.Emit(event)))
	} else {
		defer f.Resume(f.Because(f.EmitAbout(s.target, event)))
	}
	f.useUp(&o)
	f.reveal(s.attacker, "attacked")
	f.dispatch(s.attacker, attackRolled, told, cause{swing: s})
	if event.GetHit() && !f.averts(s, roll.GetTotal(), natural) {
		f.land(s, event.GetCritical())
	} else if told != nobody {
		f.graze(s)
	}
}

// missesAnyway follows Playing the Game, Underwater Combat; and a target on which no spell has a hold.
func (f *fight) missesAnyway(s *swing) bool {
	spell := s.use != nil && s.use.activity.kind == spellKind
	return spell && f.creatures[s.target].gifts.has(spellproof) || s.withWeapon() && s.ranged() && s.distance > s.normalRange && f.creatures[s.attacker].underwater
}

// met is the situation of a swing's target.
func (s *swing) met() *situation {
	return &situation{self: s.target, other: s.attacker, ability: noAbility, cause: cause{swing: s}}
}

// averts lets a target that is hit react, and reports whether the attack then misses.
func (f *fight) averts(s *swing, total, natural int32) bool {
	u := f.respond(s.target, isHit, s.met())
	if u == nil {
		return false
	}
	f.finish(u)
	ac, _ := f.defence(s)
	if natural == 20 || total >= ac {
		return false
	}
	f.EmitAbout(s.target, &messages.AttackAverted{ActorId: f.ID(s.attacker), TargetId: f.ID(s.target), TargetNumber: &ac})
	f.dispatch(s.target, averted, s.attacker, cause{swing: s})
	return true
}

func (s *swing) situation() situation {
	return situation{self: s.attacker, other: s.target, ability: s.ability, cause: cause{swing: s}}
}

// harmsOf is the damage of a hit, with what the attacker's effects and a spell
// cast on the hit, which may be nil, add to it.
func (f *fight) harmsOf(harms []harm, s *swing, smite *use) []harm {
	at, entries := s.situation(), s.damage
	if s.twoHanded {
		entries = s.weapon.twoHands
	}
	if harms = f.gather(harms, entries, s.use, &at, ""); len(harms) == 0 {
		return nil
	}
	if s.damageBonus != nil && (!s.noModifier || s.damageBonus.GetValue() < 0) {
		harms[0].bonus = s.damageBonus
	}
	if s.ability == strength && len(f.effects.Items) > 0 {
		harms[0].Constant -= f.strengthLost(s.attacker)
	}
	if f.creatures[s.attacker].hooks&hitLanded != 0 {
		for e := range f.influences(s.attacker, hitLanded) {
			at.effect = e
			harms = f.gather(harms, e.Def.ExtraDamage, nil, &at, e.Def.ID)
		}
	}
	if smite != nil {
		harms = f.gather(harms, smite.activity.ExtraDamage, smite, &at, smite.activity.id)
	}
	return harms
}

// land resolves a hit.
func (f *fight) land(s *swing, critical bool) {
	at := s.situation()
	smite := f.respond(s.attacker, hits, &at)
	var buffer [3]harm
	taken, b := int32(0), blow{source: s.attacker, cause: s.id, critical: critical, knockOut: s.in.GetKnockOut(), swing: s}
	if s.rider != nil {
		b.ignores = s.rider.Ignores
	}
	if harms := f.harmsOf(buffer[:0], s, smite); harms != nil {
		b.parts = f.rollHarms(s.attacker, harms, critical)
		taken = f.deal(&b, s.target)
	}
	if s.rider != nil {
		u := s.use
		if u == nil {
			u = &use{activity: s.rider, source: s.attacker}
		}
		u.swing, u.blow = s, &b
		u.resultOf(s.target).taken = b.taken
		f.run(u, s.rider.Do, []int{s.target})
		f.askAbout(s.attacker, s.rider, s.target)
	}
	f.dispatch(s.target, struck, s.attacker, cause{swing: s, blow: &b})
	if smite != nil {
		f.finish(smite)
	}
	f.useMastery(s, taken)
}
