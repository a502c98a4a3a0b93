package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/messages"
)

// strike resolves an attack and all that follows from it.
func (f *fight) strike(s *swing) {
	if f.creatures[s.attacker].occasions.has(attacks) {
		o := f.attackOdds(s)
		s.net, s.hindered = o.net(), o.disadvantage != nil
		f.answerAll(s.attacker, attacks, new(s.situation()))
	}
	older := f.effects.Newest()
	if s.bond != 0 {
		f.attackBond(s)
	} else {
		f.rollAttack(s)
	}
	f.endIf(s.attacker, ifAttacks, older)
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
	if !s.remote {
		cover = f.coverFrom(f.Bodies[s.attacker], s.at, s.attacker, s.target)
	}
	return f.creatures[s.target].ac + coverBonus[cover], cover
}

// alwaysCritical follows the Paralyzed and Unconscious conditions.
func (f *fight) alwaysCritical(s *swing) bool {
	return f.creatures[s.target].conditions&defenceless != 0 && s.distance <= squareFeet
}

// rollAttack follows Playing the Game: Attack Rolls, and Making an Attack.
func (f *fight) rollAttack(s *swing) {
	f.freeLimb(s.attacker, s.rider, s.target)
	if !s.blind && (s.use == nil || s.use.activity.Target.Count == 0 || s.use.activity.Target.Shape != 0) && f.foils(s.target, threatened, s.attacker, cause{swing: s}) {
		return
	}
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
		event.TargetId, event.TargetNumber, event.Cover = f.ID(s.target), &ac, cover.String()
		if f.judgeAttack(s, event, &o, natural, false); !event.GetHit() && s.blind {
			event.TargetId, event.TargetNumber, event.Cover = "", nil, ""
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
	f.noteAttack(s, told)
	f.reveal(s.attacker, "attacked")
	f.dispatch(s.attacker, attackRolled, told, cause{swing: s})
	if told != nobody && f.anyMinds(setOf(attackTested)) {
		event, natural = f.settleAttack(s, event, o, natural)
	}
	if natural >= o.critical() {
		natural = 20
	}
	if event.GetHit() && !f.averts(s, event.GetRoll().GetTotal(), natural) {
		f.land(s, event.GetCritical())
	} else if told != nobody {
		f.miss(s)
	}
}

// attackedMark is set by a creature's attack, and with an id by one on that creature. Only one whose features may ask keeps them.
const attackedMark = "attacked "

func (f *fight) noteAttack(s *swing, target int) {
	if !f.sheetOf(s.attacker).mindsAttacks {
		return
	}
	if f.markOnce(attackedMark, s.attacker); target != nobody {
		f.markOnce(attackedMark+f.ID(target), s.attacker)
	}
	if e := f.effectOn(s.attacker, f.core.hidden); e != nil {
		s.hiddenDC = max(1, e.DC)
	}
}

// judgeAttack says in an event, which has its roll and number, whether an attack hits.
func (f *fight) judgeAttack(s *swing, event *messages.AttackRolled, o *odds, natural int32, granted bool) {
	critical := natural >= o.critical()
	if s.natural, s.margin = natural, event.GetRoll().GetTotal()-event.GetTargetNumber(); critical {
		s.margin = maxAC
	}
	event.Hit = (granted || natural != 1 && s.margin >= 0) && !f.missesAnyway(s)
	s.critical = event.GetHit() && (critical || f.alwaysCritical(s)) && !f.creatures[s.target].gifts.has(critProof)
	event.Critical = s.critical
}

// foils runs a creature's hooks at a moment, and reports whether one of them foils what set them off.
func (f *fight) foils(c int, at hook, victim int, why cause) bool {
	if f.creatures[c].hooks&at.moment() == 0 {
		return false
	}
	why.foiled = new(false)
	f.dispatch(c, at, victim, why)
	return *why.foiled
}

// miss resolves an attack that has not hit a creature that it was aimed at.
func (f *fight) miss(s *swing) {
	if f.graze(s); s.by.alters(halfAnyway) {
		f.dealFor(s.by, f.rollHarms(s.attacker, f.harmsOf(nil, s), false), "half", s.target)
	}
	if u := s.use; u != nil && s.spellAttack != nil {
		if s.spellAttack.HalfOnMiss || u.alters(halfAnyway) {
			f.dealFor(u, f.rollHarms(s.attacker, f.temper(u, f.gather(nil, s.damage, u, new(s.situation()), "")), false), "half", s.target)
		}
		f.run(u, s.spellAttack.Miss, []int{s.target})
	}
	f.dispatch(s.attacker, missed, s.target, cause{swing: s})
	if f.creatures[s.attacker].occasions.has(misses) {
		f.answerAll(s.attacker, misses, new(s.situation()))
	}
}

// hurled are the missiles that no wind turns aside.
var hurled = []string{"rock", "boulder"}

// missesAnyway follows Playing the Game, Underwater Combat; and a target on which no spell has a hold.
func (f *fight) missesAnyway(s *swing) bool {
	spell := s.use != nil && s.use.activity.kind == spellKind
	if !spell && s.ranged() && s.withWeapon() && !slices.Contains(hurled, s.id) && f.crosses(f.Bodies[s.attacker], s.at, func(a *areaDef) bool { return a.Deflects }) {
		return true
	}
	return spell && f.creatures[s.target].gifts.has(spellproof) || s.withWeapon() && s.ranged() && s.distance > s.normalRange && f.creatures[s.attacker].underwater
}

// met is the situation of a swing's target.
func (s *swing) met() *situation {
	return &situation{self: s.target, other: s.attacker, ability: noAbility, cause: cause{swing: s}}
}

// averts lets a target that is hit react, and reports whether the attack then misses.
func (f *fight) averts(s *swing, total, natural int32) bool {
	if f.foils(s.target, toBeHit, s.attacker, cause{swing: s}) {
		f.EmitAbout(s.target, &messages.AttackAverted{ActorId: f.ID(s.attacker), TargetId: f.ID(s.target)})
		return true
	}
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

// harmsOf is the damage of a hit, with what the effects on either creature, and the uses that answer the hit, add to it.
func (f *fight) harmsOf(harms []harm, s *swing, riders ...*use) []harm {
	at, entries := s.situation(), s.damage
	if s.twoHanded {
		entries = s.twoHands
	}
	if harms = f.gather(harms, entries, s.use, &at, ""); len(harms) == 0 {
		return nil
	}
	if kind, chosen := chosenType(s.in); chosen && s.types.has(kind) {
		harms[0].kind = kind
	}
	if s.damageBonus != nil && (!s.noModifier || s.damageBonus.GetValue() < 0 || s.extra && f.creatures[s.attacker].gifts.has(ambidextrous)) {
		harms[0].bonus = s.damageBonus
	}
	if s.ability == strength && len(f.effects.Items) > 0 {
		harms[0].Constant -= f.strengthLost(s.attacker)
	}
	harms = f.addToHit(f.temper(cmp.Or(s.use, s.by), harms), s)
	for _, u := range riders {
		if u != nil {
			harms = f.gather(harms, u.activity.ExtraDamage, u, &at, u.activity.id)
			for i := range harms {
				if forgone := u.activity.Forgoes[harms[i].source]; forgone > 0 && harms[i].Terms != nil {
					harms[i].Terms = slices.Clone(harms[i].Terms)
					harms[i].Terms[0].Count = max(0, harms[i].Terms[0].Count-forgone)
				}
			}
		}
	}
	return harms
}

// addToHit adds what the attacker's effects, and its marks on the target, do to a hit's damage.
func (f *fight) addToHit(harms []harm, s *swing) []harm {
	if f.creatures[s.attacker].hooks&hitLanded != 0 {
		at := s.situation()
		for e := range f.influences(s.attacker, hitLanded) {
			at.effect = e
			harms = f.gather(harms, e.Def.ExtraDamage, nil, &at, e.Def.ID)
			for _, rule := range e.Def.DamageDice {
				if twice := rule.Twice && !f.marked(e.Def.ID, s.attacker); f.holds(rule.When, &at) {
					if harms[0].floor = max(harms[0].floor, rule.Floor); twice {
						harms[0].twice, harms[0].once = true, e.Def.ID
					}
				}
			}
		}
	}
	if s.target != nobody && f.creatures[s.target].hooks&hitLanded != 0 {
		at := s.situation()
		for i := range f.effects.Items {
			if at.effect = &f.effects.Items[i]; at.effect.Target == s.target && at.effect.Source == s.attacker && f.inForce(s.target, at.effect) {
				harms = f.gather(harms, at.effect.Def.Marks, nil, &at, at.effect.Def.ID)
			}
		}
	}
	return harms
}

// land resolves a hit.
func (f *fight) land(s *swing, critical bool) {
	var riders []*use
	if f.creatures[s.attacker].occasions.has(hits) {
		riders = f.respondAll(s.attacker, hits, new(s.situation()))
	}
	var buffer [3]harm
	taken, b := int32(0), blow{source: s.attacker, cause: s.id, critical: critical, knockOut: s.in.GetKnockOut(), swing: s}
	if s.rider != nil {
		b.ignores = s.rider.Ignores
	}
	if harms := f.harmsOf(buffer[:0], s, riders...); harms != nil {
		b.parts = f.rollHarms(s.attacker, harms, critical)
		taken = f.deal(&b, s.target)
		if s.spellAttack != nil && s.spellAttack.Leaps > 0 {
			s.use.paired = hasPair(b.parts[0].roll)
		}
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
	f.dispatch(s.attacker, landed, s.target, cause{swing: s, blow: &b})
	for _, u := range riders {
		u.blow = &b
		f.finish(u)
	}
	f.useMastery(s, taken)
}

// hasPair reports whether two of a roll's first dice match.
func hasPair(roll *messages.Roll) bool {
	if len(roll.GetDice()) == 0 {
		return false
	}
	faces := slices.Sorted(slices.Values(roll.GetDice()[0].GetFaces()))
	return len(slices.Compact(faces)) < len(roll.GetDice()[0].GetFaces())
}
