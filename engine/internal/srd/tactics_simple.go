package srd

import (
	"cmp"

	"github.com/frayserver/fray/engine/internal/ai"
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// brawler is a walker that weighs only its weapons. It implements ai.Fighter.
type brawler struct {
	walker

	scout ai.Scout
}

// chooseSimply plays the simple profile. It stands the creature up, and then goes for
// the nearest enemy. With nobody to attack, it breaks free, dashes, opens a door or searches.
func (f *fight) chooseSimply(c int) *messages.Intent {
	if !f.able(c) || f.turn.actions == 0 && f.attacksLeft(c) == 0 && f.turn.dashes == 0 {
		return passing
	}
	if f.has(c, prone) && f.canStand(c) {
		return standing
	}
	w := new(brawler)
	w.setOut(f, c, false)
	switch plan := ai.Decide(f.Table, c, w); {
	case plan.Target != nobody && len(plan.Path) == 0:
		a := &act{actor: c}
		s := f.aim(c, nil, plan.Target)
		best, _ := f.bestAttack(a, s)
		last := f.attacksLeft(c) == 1 || len(f.sheetOf(c).routines[0].slots) == 1
		return &messages.Intent{IntentType: attackIntent, WeaponId: f.sheetOf(c).attackIDs[best], TargetId: f.ID(plan.Target), EndTurn: last}
	case len(plan.Path) > 0:
		return &messages.Intent{IntentType: moveIntent, Path: f.Map.Addresses(f.Bodies[c].Place, plan.Path)}
	default:
		return w.lastResort()
	}
}

func (w *brawler) lastResort() *messages.Intent {
	f, c := w.fight, w.self
	w.dashes++
	gains := f.actionsLeft(c) > 0 && len(ai.Decide(f.Table, c, w).Path) > 0
	if w.dashes--; gains {
		return dashing
	}
	if f.legal(c, escaping) {
		return escaping
	}
	return cmp.Or(w.lookAround(), passing)
}

// Worth implements ai.Fighter.
func (w *brawler) Worth(target int, from space.Place) int32 {
	body := &w.Bodies[w.self]
	actual := body.Place
	body.Place = from
	_, worth := w.bestAttack(&act{actor: w.self}, w.aim(w.self, nil, target))
	body.Place = actual
	return worth
}

// Approach implements ai.Fighter.
func (w *brawler) Approach(target int) []space.Place {
	return w.wayTo(&w.scout, target)
}

// Span implements ai.Fighter. It has a square to spare, for alternate diagonals.
func (w *brawler) Span() int32 {
	s := w.sheetOf(w.self)
	return max(w.left(false), w.left(true)) + max(s.maxReach, s.longestShot()) + 2*squareFeet
}

// bestAttack is the index of the legal attack from which to expect most, with its
// worth. If none is legal, it is the likeliest to be meant, with a worth of 0.
func (f *fight) bestAttack(a *act, aimed swing) (best int, bestWorth int32) {
	attacks := f.sheetOf(a.actor).attacks
	best = min(unarmed+1, len(attacks)-1)
	// The Unarmed Strike comes last, so that it wins no tie.
	for n := range attacks {
		s, i := aimed, (n+1)%len(attacks)
		if s.attack = &attacks[i]; s.inRange() && 400*max(1, s.twiceMean) > bestWorth && f.checkSwing(a, &s) == noFault {
			if worth := f.worth(&s); worth > bestWorth {
				best, bestWorth = i, worth
			}
		}
	}
	return best, bestWorth
}

// worth is the chance to hit, in 400ths, times twice the mean damage of all the
// attacks like it that the action allows. It is at least 1.
func (f *fight) worth(s *swing) int32 {
	ac, o := int32(10), f.attackOdds(s)
	if !s.blind {
		ac = f.creatures[s.target].ac
	}
	repeats, slots := int32(0), f.sheetOf(s.attacker).routines[0].slots
	for i := range slots {
		if slots[i].allows(move(s.index)) {
			repeats++
		}
	}
	chance := waysToMake(min(19, max(1, 21+dice.Sum(s.toHit)-ac)), o.net())
	return max(1, chance*s.twiceMean*max(1, repeats)/int32(len(slots)))
}

// firstLegendary is the first Legendary Action that a creature can take on the nearest enemy, or nil.
func (f *fight) firstLegendary(c int) *messages.Intent {
	enemy := f.nearest(c, func(other int) bool {
		return !f.Allies(c, other) && f.Knows(c, other) && f.Fitness(other) == table.Fighting
	})
	for _, k := range f.sheetOf(c).features {
		if k.Time != legendaryTime || enemy == nobody || k.AI == neverUse || k.Takes.turns > 0 {
			continue
		}
		for _, target := range []string{f.ID(enemy), ""} {
			in := &messages.Intent{IntentType: legendaryIntent, FeatureId: k.id, TargetId: target}
			if _, err := f.plan(&act{actor: c, in: in, betweenTurns: true}); err == nil {
				return in
			}
		}
	}
	return nil
}
