package srd

import (
	"slices"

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

func (t *tactician) weighAll() {
	if t.actionsLeft(t.self) == 0 && t.attacksLeft(t.self) == 0 && !t.followsUp() {
		return
	}
	t.weighFrom(nil)
	if !t.canMove() {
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
	span := max(reach, t.far, t.sheetOf(t.self).longestShot())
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
