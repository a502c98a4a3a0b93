package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/messages"
)

// How the AI weighs its attacks.

// trifle is the worth of a melee attack that it expects nothing of.
const trifle value = 1

// weighAttacks picks the best target for each attack. The Unarmed Strike is for want of better.
func (t *tactician) weighAttacks(here bool) {
	attacks, armed := t.sheetOf(t.self).attacks, false
	for n := range attacks {
		a := &attacks[(n+1)%len(attacks)]
		if a.index == unarmed && armed {
			break
		}
		best := t.weighAttack(a, here)
		if best.worth > 0 {
			t.picks = append(t.picks, best)
		}
		armed = armed || best.worth > trifle && best.close
	}
}

// weighAttack picks the best target for one attack.
func (t *tactician) weighAttack(a *attack, here bool) pick {
	best, s := pick{attack: a, part: move(a.index), hostile: true}, &t.swung
	if *s = (swing{attack: a, attacker: t.self}); !t.priceSwing(&t.moment, s) {
		return best
	}
	mobile := here && t.canMove()
	for i, foe := range t.foes {
		if s.target, s.at, s.distance, s.net = foe, t.Bodies[foe], t.Distance(t.self, foe), 0; mobile || s.inRange() {
			t.weighSwing(&best, s, &t.promise[i], mobile)
		}
	}
	return best
}

// weighSwing makes a swing the best pick if it is. Where the creature stands, and could leave, it also notes what a move might gain.
func (t *tactician) weighSwing(best *pick, s *swing, promise *value, here bool) {
	foe, rough, why := s.target, value(0), tooFar
	if here {
		rough = t.roughWorth(s)
	}
	if s.inRange() {
		why = t.checkSwing(&t.moment, s)
	}
	throws := s.thrown() || s.ranged() && s.reach > 0 && s.supply != noPool
	strained := throws || s.ranged() && s.distance > s.normalRange
	if here && (why == tooFar || why == behindCover || strained || s.distance > squareFeet && t.has(foe, prone)) {
		*promise = max(*promise, rough)
	}
	if why != noFault {
		return
	}
	worth := t.swingWorth(s, best.worth)
	if !s.ranged() {
		worth = max(worth, trifle)
	} else if throws {
		worth = worth.percent(80) // what is thrown is gone
	}
	if here && s.ranged() && s.net < 0 {
		t.aside = t.aside || t.shoots && t.pressed()
	} else if here && !strained && worth > trifle {
		t.settled = max(t.settled, rough)
	}
	if worth > best.worth {
		best.worth, best.target, best.price, best.close = worth, foe, s.price, !s.ranged()
	}
}

// roughWorth is that of a swing at its best distance, by the plainest figures. It only says whether a place is worth a look.
func (t *tactician) roughWorth(s *swing) value {
	cr, kind, net := &t.creatures[s.target], untyped, 0
	if len(s.damage) > 0 && s.damage[0].Type != nil {
		kind = *s.damage[0].Type
	}
	if cr.conditions&exposing != 0 || cr.conditions.has(prone) && s.reach > 0 {
		net = 1
	}
	dealt := t.hurt(s.target, kind, value(s.twiceMean)*hitPoint/2)
	if s.rider != nil {
		dealt += t.foeMight / 2
	}
	if routines := t.sheetOf(t.self).routines; slices.ContainsFunc(routines[0].slots, func(in slot) bool { return in.allows(move(s.index)) }) {
		dealt *= value(len(routines[0].slots))
	}
	return max(trifle, dealt*hitChance(dice.Sum(s.toHit), cr.ac, net)/certain)
}

func hitChance(bonus, ac int32, net int) value {
	return value(waysToMake(min(19, max(1, 21+bonus-ac)), net))
}

// pressed reports whether an enemy that it knows of is beside it.
func (t *tactician) pressed() bool {
	return slices.ContainsFunc(t.near, func(c int) bool { return t.Distance(t.self, c) <= squareFeet && t.able(c) })
}

// swingWorth is that of an attack and its rider. Cover is dear to work out, and is left out unless the worth is above a floor.
func (t *tactician) swingWorth(s *swing, floor value) value {
	o := t.attackOdds(s)
	if i := slices.Index(o.disadvantage, "close_combat"); i >= 0 && !t.pressed() {
		o.disadvantage = slices.Delete(o.disadvantage, i, i+1) // it does not know of one who hides there
	}
	bonus, ac := dice.Sum(s.toHit), t.creatures[s.target].ac
	for i := range o.additions {
		bonus += o.additions[i].TwiceMean() / 2
	}
	s.net = o.net()
	var buffer [3]harm
	onHit := t.harmsWorth(s.target, t.harmsOf(buffer[:0], s, nil))
	if t.alwaysCritical(s) {
		onHit = onHit.percent(170)
	}
	if s.rider != nil {
		u := s.use
		if u == nil {
			u = &use{activity: s.rider, source: s.attacker}
		}
		onHit += t.stepsWorth(u, s.rider.Do, s.target)
	}
	if onHit*hitChance(bonus, ac, s.net)/certain > floor && s.distance > squareFeet {
		ac, _ = t.defence(s)
	}
	return onHit * hitChance(bonus, ac, s.net) / certain
}

// attackIntent makes the most of a picked attack: with two hands, and with what can go with it.
func (t *tactician) attackIntent(p *pick) *messages.Intent {
	in := &messages.Intent{IntentType: attackIntent, WeaponId: p.attack.id, TargetId: t.ID(p.target), EndTurn: t.isLast(p)}
	s, a := t.aim(t.self, p.attack, p.target), t.moment
	if p.through != nil {
		in.FeatureId, s.through, a.through, a.price = p.through.id, p.through, p.through, p.price
	}
	if s.twoHanded = true; s.weapon != nil && s.weapon.Versatile != nil {
		in.TwoHanded = t.checkSwing(&a, &s) == noFault
	}
	if s.twoHanded = in.GetTwoHanded(); t.creatures[t.self].occasions&setOf(hits, attacks) != 0 {
		t.addRiders(in, &s)
	}
	return in
}

// isLast reports whether it will have nothing to do after an attack, which saves it thinking again.
func (t *tactician) isLast(p *pick) bool {
	left := int(t.attacksLeft(t.self)) - 1
	if p.price == actionCost {
		left = t.movesLeft(t.self, []move{p.part})
	}
	content := p.close && t.Distance(t.self, p.target) <= t.span && !t.shoots && !t.hitsAndRuns() || !p.close && t.evenHanded(p)
	followUp := t.surge != nil || len(t.payers) > 0 || slices.ContainsFunc(t.options, func(o option) bool { return t.besidesAction(o) && o.reachesOut() })
	return left <= 0 && p.price != bonusActionCost && !followUp && !p.attack.properties.has(light) && (!t.Map.HasPlaces() || content && (t.patient || t.withinTouch(t.self, p.target)) && len(t.hazards) == 0)
}

// evenHanded reports whether a shot is as good as anything that it could close in for, with no wish to be farther off.
func (t *tactician) evenHanded(p *pick) bool {
	return t.even && !t.shoots && t.Distance(t.self, p.target) <= p.attack.normalRange
}
