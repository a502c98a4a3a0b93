package srd

import (
	"github.com/frayserver/fray/engine/internal/ai"
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// Choose stands the creature up, and then follows the AI's plan a step at a time.
func (f *fight) Choose(c int) *messages.Intent {
	if !f.CanAct(c) || f.turn.actions == 0 {
		return &messages.Intent{IntentType: table.Pass}
	}
	if f.creatures[c].conditions.has(prone) && f.canStand(c) {
		return &messages.Intent{IntentType: standUpIntent}
	}
	plan := ai.Decide(f.Table, c, walker{f, c})
	switch {
	case len(plan.Path) > 0:
		path := make([]string, len(plan.Path))
		for i, place := range plan.Path {
			path[i] = f.Map.Name(place)
		}
		return &messages.Intent{IntentType: moveIntent, Path: path, EndTurn: plan.Target == table.Nobody}
	case plan.Target != table.Nobody:
		best, _ := f.bestAttack(c, f.Bodies[c].Place, plan.Target)
		return &messages.Intent{IntentType: attackIntent, WeaponId: best.id, TargetId: f.ID(plan.Target), EndTurn: true}
	default:
		return &messages.Intent{IntentType: table.Pass}
	}
}

// Worth implements ai.Fighter.
func (w walker) Worth(target int, from space.Place) int32 {
	_, worth := w.bestAttack(w.self, from, target)
	return worth
}

// Approach implements ai.Fighter.
func (w walker) Approach(target int) []space.Place {
	left := w.movementLeft(w.self)
	if left < squareFeet || w.Distance(w.self, target) <= squareFeet {
		return nil
	}
	route, _ := w.Map.Route(w.Bodies[w.self], space.Goal{Body: w.Bodies[target], Within: 1}, w)
	at, steps := w.Bodies[w.self].Place, 0
	for i, next := range route {
		cost, _ := w.StepCost(at, next)
		if left -= cost; left < 0 {
			break
		}
		if at = next; w.CanStop(at) {
			steps = i + 1
		}
	}
	return route[:steps]
}

// bestAttack is the attack from which to expect most, with its worth. If none
// is in range, it is the first, with a worth of 0.
func (f *fight) bestAttack(c int, from space.Place, target int) (best *attack, bestWorth int32) {
	attacks := f.sheets[c].attacks
	best = &attacks[0]
	for i := range attacks {
		if s := f.aim(c, from, &attacks[i], target); s.inRange() {
			if worth := f.worth(&s); worth > bestWorth {
				best, bestWorth = s.attack, worth
			}
		}
	}
	return best, bestWorth
}

// worth is the chance to hit, in 400ths, times twice the mean damage. It is at least 1.
func (f *fight) worth(s *swing) int32 {
	faces := min(19, max(1, 21+dice.Sum(s.toHit)-f.sheets[s.target].ac))
	chance := faces * 20
	switch net := f.attackOdds(s).net(); {
	case net > 0:
		chance = 400 - (20-faces)*(20-faces)
	case net < 0:
		chance = faces * faces
	}
	return max(1, chance*(s.damage.TwiceMean()+2*dice.Sum(s.damageBonus)))
}
