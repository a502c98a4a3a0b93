package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/messages"
)

// How the AI finds the best thing to do: from where it stands, and from each place that promises better.

// pick is one thing that a creature could do.
type pick struct {
	// worth is what it does, with the rest of any Attack action that it begins. Net is that less the price of the way there.
	worth, net value
	way        []space.Place
	price      cost
	// part is what it is in a Multiattack, or noMove.
	part move
	// in is nil for an attack, which is on target.
	in     *messages.Intent
	attack *attack
	target int
	// through is the feature that pays for the attack, or nil.
	through *activity
	// close is true of a melee attack, hostile of all that is done to enemies, and slot of what takes a spell slot.
	close, hostile, slot, concentrates bool
}

// wants are reasons to try other places, which are noted where it stands.
type wants struct {
	// settled is the best rough worth of an attack from here, and promise that of one on each foe after a move.
	settled value
	promise [maxFoes]value
	// toFoes, toFriends and aside are ways that some activity or attack would be better from.
	toFoes, toFriends, aside bool
	// toFallen counts the dead among the friends to go to.
	toFallen bool
}

// trifle is the worth of a melee attack that it expects nothing of.
const trifle value = 1

func (t *tactician) weighAll() {
	if t.actionsLeft(t.self) == 0 && t.attacksLeft(t.self) == 0 && !t.followsUp() {
		return
	}
	t.weighFrom(nil)
	if t.left(t.here().Z > 0) < squareFeet || !t.Map.HasPlaces() {
		return
	}
	for i, foe := range t.foes {
		if t.toFoes || t.promise[i] > t.settled {
			t.weighApproach(foe, t.promise[i])
		}
	}
	for c, tried := 0, 0; t.toFriends && c < len(t.creatures) && tried < maxFriends; c++ {
		if c != t.self && t.needy(c) && t.Distance(t.self, c) > squareFeet {
			t.weighApproach(c, 0)
			tried++
		}
	}
	if t.aside {
		t.sidesteps(t.weighFrom)
	}
}

// followsUp reports whether it may have something to do once its action is spent.
func (t *tactician) followsUp() bool {
	attacks := t.sheetOf(t.self).attacks
	return len(t.payers) > 0 || slices.ContainsFunc(t.options, t.besidesAction) ||
		slices.ContainsFunc(t.turn.made[:t.turn.madeCount], func(m move) bool { return m < firstAct && attacks[m].properties.has(light) })
}

// besidesAction reports whether an option can be had with no action left.
func (t *tactician) besidesAction(o option) bool {
	return o.cost == free || o.cost == bonusActionCost && t.bonusActionsLeft(t.self) > 0
}

// weighApproach tries the places on the way to a creature from which something new could be done.
func (t *tactician) weighApproach(c int, promise value) {
	reach := t.sheetOf(t.self).maxReach
	span := max(reach, t.far, t.longestShot())
	if t.toFoes || t.toFriends {
		span = max(span, 2*distantRange)
	}
	if t.Distance(t.self, c) > t.left(false)+span {
		return
	}
	route := t.routeTo(c)
	_, stoppable := t.affordable(route)
	tried := 0
	for _, feet := range [...]int32{t.far, distantRange, 15, reach, t.span, 0} {
		if feet > reach && feet != t.far && !t.toFoes && !t.toFriends || feet == 0 && tried > 0 && reach == squareFeet && t.action.close {
			continue
		}
		if steps := t.stepsWithin(route[:stoppable], c, feet); steps > tried && (feet > 0 || steps == stoppable) {
			if tried = steps; t.Map.Distance(t.Bodies[t.self].At(route[steps-1]), t.Bodies[c]) <= span {
				t.weighFrom(route[:steps])
			}
		}
	}
	if t.action.close && t.action.target == c {
		t.settled = max(t.settled, promise)
	}
}

func (t *tactician) longestShot() (feet int32) {
	attacks := t.sheetOf(t.self).attacks
	for i := range attacks {
		feet = max(feet, attacks[i].longRange)
	}
	return feet
}

// weighFrom weighs all that it could do at the end of a way, which is nil for where it stands.
func (t *tactician) weighFrom(way []space.Place) {
	body, toll := &t.Bodies[t.self], t.toll(way, true)
	actual := body.Place
	if t.picks = t.picks[:0]; way != nil {
		body.Place = way[len(way)-1]
	}
	t.weighAttacks(way == nil)
	t.weighPaidAttacks(way == nil)
	t.weighOptions(way == nil)
	if way == nil {
		t.weighEscapes()
	}
	if len(t.picks) > 0 {
		toll += t.peril() / 2
	}
	body.Place = actual
	for _, p := range t.picks {
		own, best := p.worth, &t.action
		if p.price == bonusActionCost || p.price == free || p.price == extraCost {
			best = &t.bonus
		}
		p.worth, p.way = t.withRoutine(&p), way
		// Of the parts of one Multiattack, the best goes first.
		p.net = p.worth + own/64 - toll
		if p.price == free && way == nil && !p.hostile {
			p.net += urgent // it takes nothing from what follows, and may help it
		}
		// Only a blow at the enemy is worth any price, or a creature might never strike one.
		worthwhile := way == nil || p.net > 0 || p.hostile && best == &t.action
		if worthwhile && (best.worth == 0 || p.net > best.net) {
			*best = p
		}
	}
}

// withRoutine is the worth of a pick and of what else its Attack action could hold, going by the picks from the same place.
func (t *tactician) withRoutine(p *pick) value {
	if p.price == attackCost {
		return p.worth * value(max(1, t.attacksLeft(t.self)))
	}
	routines, most := t.sheetOf(t.self).routines, value(0)
	if p.price != actionCost || p.part == noMove || len(routines) == 1 && len(routines[0].slots) == 1 {
		return p.worth
	}
	for i := range routines {
		slots := t.slotsOf(t.self, &routines[i])
		own := slices.IndexFunc(slots, func(s slot) bool { return s.allows(p.part) })
		if own >= 0 {
			most = max(most, t.restOf(slots, own, p))
		}
	}
	return p.worth + most
}

func (t *tactician) restOf(slots []slot, own int, first *pick) (total value) {
	var spent slot
	spend := func(p *pick) {
		if p.attack == nil || p.attack.recharges || p.attack.properties.has(loading) {
			spent.allow(p.part)
		}
	}
	spend(first)
	for i := range slots {
		var best *pick
		for j := 0; i != own && j < len(t.picks); j++ {
			if p := &t.picks[j]; p.part != noMove && slots[i].allows(p.part) && !spent.allows(p.part) && (best == nil || p.worth > best.worth) {
				best = p
			}
		}
		if best != nil {
			total += best.worth
			spend(best)
		}
	}
	return total
}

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
	for i, foe := range t.foes {
		if s.target, s.at, s.distance, s.net = foe, t.Bodies[foe], t.Distance(t.self, foe), 0; here || s.inRange() {
			t.weighSwing(&best, s, &t.promise[i], here)
		}
	}
	return best
}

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
