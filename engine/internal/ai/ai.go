// Package ai decides what a creature does: whom it attacks, and whether it
// closes in first. It is deterministic, draws no die, and knows a ruleset only
// through Fighter.
package ai

import (
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
)

// Fighter is the creature being played, as its ruleset sees it.
type Fighter interface {
	// Worth is the damage to expect, in any unit, from its best attack on a
	// target from a place; 0 if it has none from there.
	Worth(target int, from space.Place) int32
	// Approach is the part of its way to a target that it can walk this turn.
	Approach(target int) []space.Place
	// Span is a distance beyond which it can hurt nobody this turn, however it moves.
	Span() int32
}

// Plan is a move, an attack, or a move and then an attack.
type Plan struct {
	Path []space.Place
	// Target is table.Nobody if there is no attack.
	Target int
}

// maxCandidates bounds the enemies weighed in one decision.
const maxCandidates = 4

// Decide plans against the creature's quarry, or else the nearest enemy that it can
// hurt this turn. It moves only for a better attack or, with none to make, to close in.
func Decide(t *table.Table, self int, fighter Fighter) Plan {
	if quarry := t.Quarry(self); quarry != table.Nobody && t.Present(quarry) && !t.Rules.Hidden(quarry) && !t.Allies(t.Rules.Decider(self), quarry) {
		if plan := against(t, self, quarry, fighter); plan.Target != table.Nobody || len(plan.Path) > 0 || t.Map.Reaches(t.Bodies[self], t.Bodies[quarry]) {
			return plan
		}
	}
	fallback := Plan{Target: table.Nobody}
	target := table.Nobody
	for range maxCandidates {
		if target = nextNearest(t, self, target); target == table.Nobody || len(fallback.Path) > 0 && t.Distance(self, target) > fighter.Span() {
			break
		}
		plan := against(t, self, target, fighter)
		if plan.Target != table.Nobody {
			return plan
		}
		if len(fallback.Path) == 0 {
			fallback = plan
		}
	}
	return fallback
}

func against(t *table.Table, self, target int, fighter Fighter) Plan {
	worth := fighter.Worth(target, t.Bodies[self].Place)
	switch path := fighter.Approach(target); {
	case len(path) > 0 && fighter.Worth(target, path[len(path)-1]) > worth:
		return Plan{Path: path, Target: target}
	case worth > 0:
		return Plan{Target: target}
	default:
		return Plan{Path: path, Target: table.Nobody}
	}
}

// nextNearest is the known, fighting enemy that follows previous, by distance and then
// by index.
func nextNearest(t *table.Table, self, previous int) int {
	rank := func(creature int) int { return int(t.Distance(self, creature))*len(t.Members) + creature }
	floor := -1
	if previous != table.Nobody {
		floor = rank(previous)
	}
	nearest, nearestRank, side := table.Nobody, 0, t.Rules.Decider(self)
	for other := range t.Members {
		if t.Allies(side, other) || other == self || t.Rules.Hidden(other) || t.Standing(other) != table.Fighting {
			continue
		}
		if r := rank(other); r > floor && (nearest == table.Nobody || r < nearestRank) {
			nearest, nearestRank = other, r
		}
	}
	return nearest
}
