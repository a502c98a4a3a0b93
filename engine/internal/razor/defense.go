package razor

import (
	"cmp"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// coverBonuses are by space.Cover: Partial, and Significant (R30).
var coverBonuses = [space.Total + 1]int32{space.Half: 2, space.ThreeQuarters: 4}

func (f *fight) coverAgainst(s *strike) space.Cover {
	return f.cover(f.Bodies[s.attacker].At(s.from), s.target)
}

// defenseAgainst follows R22 and R30.
func (f *fight) defenseAgainst(s *strike, which int) bonus {
	b := f.defenseBonus(s.target, which)
	if which == reflex {
		b.add("cover", coverBonuses[f.coverAgainst(s)])
	}
	return b
}

// usualDefense is the one that R22 takes when there is no pick. It is forced if there can be none (R27, R32).
func (f *fight) usualDefense(s *strike) (best int, forced bool) {
	switch {
	case f.is(s.target, helpless):
		return noDefense, true
	case f.is(s.target, surprised):
		return fortitude, true
	}
	net := [...]int32{dice.Sum(f.defenseAgainst(s, fortitude)), dice.Sum(f.defenseAgainst(s, reflex)), dice.Sum(f.defenseAgainst(s, will)) + edge}
	best = reflex
	for which := range net {
		if net[which] > net[best] {
			best = which
		}
	}
	return best, false
}

// pickDefense follows R22. To decline is to make no pick.
func (f *fight) pickDefense(s *strike) int {
	usual, forced := f.usualDefense(s)
	if forced {
		return usual
	}
	order, mode, ask := f.OrderFor(s.target, defenseID, table.Armed)
	var choice table.Decision[int]
	for which, name := range defenses.words {
		ordered := mode != table.Never && name == cmp.Or(order.GetOption(), defenses.words[usual])
		choice.Offer(&messages.PromptOption{Id: name, ReactionId: defenseID, Option: name}, which, ask, ordered)
	}
	if which, picked := choice.Decide(f.Table, s.target, "attacked", s.attacker); picked {
		return which
	}
	return usual
}

var stepOptions = []string{"away", "toward"}

// offerStep follows R24. Orders step only if that gains or closes ground, as they say.
func (f *fight) offerStep(s *strike) {
	c, body := s.target, f.Bodies[s.target]
	order, mode, ask := f.OrderFor(c, stepID, table.Never)
	if !f.Map.IsGrid() || f.creatures[c].speed == 0 || f.is(c, cannotAct|crawls) || !ask && mode == table.Never {
		return
	}
	gain := func(p space.Place) int32 {
		if order.GetOption() == stepOptions[1] {
			return f.distance(c, s.attacker) - f.gap(c, p, s.attacker)
		}
		return f.gap(c, p, s.attacker) - f.distance(c, s.attacker)
	}
	ordered := mode == table.Armed || mode == table.Always || mode == table.Asked && order.GetOption() != ""
	var choice table.Decision[space.Place]
	for _, p := range f.Map.Around(body, 1) {
		rise := f.Map.Floor(body.At(p)) - f.Map.Floor(body)
		if p != body.Place && f.Map.CanStep(body, p) && f.Occupant(c, p) == nobody && rise <= 0 && rise >= -safeDrop {
			name := f.Map.Name(p)
			choice.Offer(&messages.PromptOption{Id: stepID + ":" + name, ReactionId: stepID, ZoneId: name}, p, ask, ordered && gain(p) > 0)
		}
	}
	if to, taken := choice.Decide(f.Table, c, "defended", s.attacker); taken {
		defer f.Resume(f.Because(f.react(c, stepID)))
		f.Move(c, to, "", 0)
		f.Placed(c)
	}
}

// offerCounter follows R26. Armed orders accept only if the blow cannot fell the defender.
func (f *fight) offerCounter(s *strike) {
	c, cr := s.target, &f.creatures[s.target]
	if s.counter || cr.hp == 0 || !f.touches(c, s.attacker) || !f.mayStrikeBack(c, s.attacker) {
		return
	}
	order, mode, ask := f.OrderFor(c, counterID, table.Never)
	ordered := mode == table.Always || mode == table.Armed && f.worstOf(s) < cr.hp
	weapon, taken := f.chooseMelee(c, counterID, order, ask, ordered).Decide(f.Table, c, "defended", s.attacker)
	if !taken {
		return
	}
	defer f.Resume(f.Because(f.react(c, counterID)))
	if s.damage != nil {
		f.deal(f.rollBlow(s, 0, true), c)
	}
	if cr.hp > 0 && f.Present(s.attacker) && f.touches(c, s.attacker) {
		answer := f.aim(c, weapon, s.attacker)
		answer.counter = true
		f.resolve(answer)
	}
}

// worstOf is the most HP that half of an attack's damage could cost its target.
func (f *fight) worstOf(s *strike) int32 {
	worst := blow{}
	for i, part := range s.damage {
		most := part.dice.Constant
		for _, term := range f.diceOf(s, i).Terms {
			most += term.Count * term.Sides
		}
		amount, _ := f.adjusted(s.target, part.damageType, most, f.doubles(s), true)
		worst.add(part.damageType, &messages.DamagePart{Amount: amount})
	}
	return worst.past(f.creatures[s.target].thp())
}
