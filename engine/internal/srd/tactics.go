package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/ai"
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// Choose stands the creature up, and then follows the AI's plan a step at a
// time. With nobody to attack, it breaks free, dashes, opens a door or searches.
func (f *fight) Choose(c int) *messages.Intent {
	if !f.able(c) || f.turn.actions == 0 && f.attacksLeft(c) == 0 && f.turn.dashes == 0 {
		return passing
	}
	if f.has(c, prone) && f.canStand(c) {
		return standing
	}
	w := f.walkerFor(c, false)
	switch plan := ai.Decide(f.Table, c, w); {
	case plan.Target != nobody && len(plan.Path) == 0:
		a := &act{actor: c}
		s := f.aim(c, nil, plan.Target)
		best, _ := f.bestAttack(a, s)
		last := f.attacksLeft(c) == 1 || len(f.sheetOf(c).routine) == 1
		return &messages.Intent{IntentType: attackIntent, WeaponId: f.sheetOf(c).attackIDs[best], TargetId: f.ID(plan.Target), EndTurn: last}
	case len(plan.Path) > 0:
		return &messages.Intent{IntentType: moveIntent, Path: f.Map.Addresses(f.Bodies[c].Place, plan.Path)}
	default:
		return f.lastResort(w)
	}
}

// The intents that have no fields. Events only read them, so every fight can share them.
var (
	passing   = &messages.Intent{IntentType: table.Pass}
	standing  = &messages.Intent{IntentType: standUpIntent}
	dashing   = &messages.Intent{IntentType: dashIntent}
	escaping  = &messages.Intent{IntentType: escapeIntent}
	searching = &messages.Intent{IntentType: searchIntent}
)

func (f *fight) lastResort(w *walker) *messages.Intent {
	c, hurried := w.self, *w
	if hurried.dashes++; f.turn.actions > 0 && len(ai.Decide(f.Table, c, &hurried).Path) > 0 {
		return dashing
	}
	if f.legal(c, escaping) {
		return escaping
	}
	if in := w.tryDoors(); in != nil {
		return in
	}
	for enemy := range f.creatures {
		if f.Allies(c, enemy) || !f.Hidden(enemy) || !f.legal(c, searching) {
			continue
		}
		// Two who hide too well from each other would search for ever.
		if hiding := f.effectOn(c, f.core.hidden); hiding != nil {
			return &messages.Intent{IntentType: dismissIntent, Effect: hiding.ID}
		}
		return searching
	}
	return passing
}

func (f *fight) legal(c int, in *messages.Intent) bool {
	_, err := f.plan(&act{actor: c, in: in})
	return err == nil
}

// survey lists everywhere that the walker could get to, the nearest first. One
// survey answers for every goal, where a route to each could search the whole map.
func (w *walker) survey() []space.Reachable {
	if !w.surveyed {
		w.region, w.surveyed = w.Map.Reach(w.Bodies[w.self], space.Far, false, w), true
	}
	return w.region
}

// tryDoors opens a closed door that is at hand, or else heads for the nearest. It may return nil.
func (w *walker) tryDoors() *messages.Intent {
	body := w.Bodies[w.self]
	var closed []*space.Door
	for i := range w.Map.Doors() {
		door := &w.Map.Doors()[i]
		if door.Locked || w.DoorIsOpen(i) {
			continue
		}
		if !door.Beside(body) {
			closed = append(closed, door)
		} else if in := (&messages.Intent{IntentType: doorIntent, DoorId: door.ID}); w.legal(w.self, in) {
			return in
		} else {
			return nil
		}
	}
	if closed == nil || w.left(body.Z > 0) < squareFeet {
		return nil
	}
	for _, p := range w.survey() {
		if slices.ContainsFunc(closed, func(door *space.Door) bool { return door.Beside(body.At(p.Place)) }) {
			route, _ := w.Map.Route(body, space.Goal{Body: body.At(p.Place), Exact: true}, w)
			if _, stoppable := w.affordable(route); stoppable > 0 {
				return &messages.Intent{IntentType: moveIntent, Path: w.Map.Addresses(body.Place, route[:stoppable])}
			}
			break
		}
	}
	return nil
}

// Worth implements ai.Fighter.
func (w *walker) Worth(target int, from space.Place) int32 {
	body := &w.Bodies[w.self]
	actual := body.Place
	body.Place = from
	_, worth := w.bestAttack(&act{actor: w.self}, w.aim(w.self, nil, target))
	body.Place = actual
	return worth
}

// Approach implements ai.Fighter. One who cannot fly gets as near as the ground allows.
func (w *walker) Approach(target int) []space.Place {
	body, goal := w.Bodies[w.self], w.Bodies[target]
	if w.left(body.Z > 0) < squareFeet || !w.Map.HasPlaces() || w.withinTouch(w.self, target) {
		return nil
	}
	if !w.canFly() {
		goal.Z = 0
	}
	beside := func(p space.Reachable) bool {
		there := body.At(space.Place{X: p.X, Y: p.Y, Z: goal.Z})
		return w.Map.Distance(there, goal) <= squareFeet && w.Map.Reaches(there, goal)
	}
	if w.surveyed && !slices.ContainsFunc(w.region, beside) {
		return nil
	}
	route, found := w.Map.Route(body, space.Goal{Body: goal}, w)
	if !found {
		w.survey()
	}
	_, stoppable := w.affordable(route)
	return route[:stoppable]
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
	repeats := int32(0)
	for _, allowed := range f.sheetOf(s.attacker).routine {
		repeats += int32(allowed >> s.index & 1)
	}
	chance := waysToMake(min(19, max(1, 21+dice.Sum(s.toHit)-ac)), o.net())
	return max(1, chance*s.twiceMean*max(1, repeats)/int32(len(f.sheetOf(s.attacker).routine)))
}
