package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
)

// The AI's ways across the map, and what it would pay to walk them.

// detour is how many more squares it would walk to keep out of a hazard, or of an Opportunity Attack.
const detour = 2

// sentry is an enemy that it minds, and that has a Reaction.
type sentry struct {
	creature int
	// squares is how far it reaches with any attack.
	squares int16
	// reach is that of its Opportunity Attack, or 0 until that is needed.
	reach int32
}

// survey is what it notes of its enemies' places, once it first needs a way.
type survey struct {
	surveyed bool
	// occupied is where it would be in an enemy's space, and guarded where in a sentry's reach.
	occupied, guarded space.Sieve
	// watched is the place that the watchers are for.
	watched space.Place
}

func (t *tactician) lookAbout() {
	if t.surveyed {
		return
	}
	t.surveyed, t.watched = true, space.Place{X: -1}
	size := t.Bodies[t.self].Size
	for c, r := range t.regards {
		if !r.minded {
			continue
		}
		if t.occupied.AddAround(t.Bodies[c], size, 0); t.canReact(c) || t.hasSpareOpportunity(c) {
			squares := int16(t.sheetOf(c).maxReach / squareFeet)
			t.sentries = append(t.sentries, sentry{creature: c, squares: squares})
			t.guarded.AddAround(t.Bodies[c], size, squares)
		}
	}
	if t.onOpenGround() {
		t.obstacles = &t.occupied
	}
}

// watchersAt are those who could strike it as it left a place. A search tries each place's steps together, so the last answer is kept.
func (t *tactician) watchersAt(from space.Place) []sentry {
	if t.Map.IsGrid() && !t.guarded.MayHold(from) {
		return nil
	}
	if from == t.watched {
		return t.watchers
	}
	t.watched, t.watchers = from, t.watchers[:0]
	body := t.Bodies[t.self].At(from)
	for i := range t.sentries {
		s := &t.sentries[i]
		if t.Map.IsGrid() && !space.Near(&body, &t.Bodies[s.creature], s.squares) {
			continue
		}
		if s.reach == 0 {
			s.reach = t.armedAttack(s.creature, "").reach
		}
		if t.Map.Distance(t.Bodies[s.creature], body) <= s.reach && t.watches(s.creature, departure{mover: t.self, from: from}) {
			t.watchers = append(t.watchers, *s)
		}
	}
	return t.watchers
}

// strikesOn counts the Opportunity Attacks that it could draw on a way.
func (t *tactician) strikesOn(way []space.Place) value {
	if len(way) == 0 || !t.provokes() {
		return 0
	}
	t.lookAbout()
	strikers, step := make([]int, 0, 8), departure{mover: t.self, to: t.here()}
	for _, next := range way {
		step.from, step.to = step.to, next
		for _, s := range t.watchersAt(step.from) {
			if t.leavesReach(s.creature, step, s.reach) && !slices.Contains(strikers, s.creature) {
				strikers = append(strikers, s.creature)
			}
		}
	}
	return value(len(strikers))
}

// toll is the price of walking a way. With slip, a Bonus Action may Disengage.
func (t *tactician) toll(way []space.Place, slip bool) value {
	if len(way) == 0 {
		return 0
	}
	harm := t.strikesOn(way) * t.foeMight.percent(80)
	if harm > 0 && slip && !t.offTurn && t.quickener(t.self, disengageIntent) != "" {
		harm = 0
	}
	for i := range t.hazards {
		h := &t.hazards[i]
		if h.owner == nobody && h.effect.Def.Area.Inside.On[entering] != nil && !t.inArea(h, t.here()) &&
			slices.ContainsFunc(way, func(p space.Place) bool { return t.inArea(h, p) }) {
			harm += h.harm
		}
	}
	return harm.percent(caution[t.profile]) + value(len(way))
}

// scouting is a tactician that finds routes, for which a risky step is a long one.
type scouting struct{ *tactician }

// Step implements space.Walker.
func (s scouting) Step(from, to space.Place) (extra, risk int32, ok bool) {
	if extra, ok = s.passage(from, to); ok && s.provokes() {
		for _, watcher := range s.watchersAt(from) {
			if s.leavesReach(watcher.creature, departure{mover: s.self, from: from, to: to}, watcher.reach) {
				risk++
			}
		}
	}
	for i := range s.hazards {
		if s.inArea(&s.hazards[i], to) {
			extra += detour
			break
		}
	}
	return extra + detour*min(1, risk), risk, ok
}

// routeTo is the whole way to a creature's side, or nil.
func (t *tactician) routeTo(c int) []space.Place {
	if !t.Map.HasPlaces() || t.withinTouch(t.self, c) {
		return nil
	}
	t.lookAbout()
	return t.scout.Toward(t.Table, t.self, c, scouting{t})
}

// stepsWithin is how much of a way brings it within some feet of a creature, with a line to it; or else all.
func (t *tactician) stepsWithin(way []space.Place, c int, feet int32) int {
	for i, p := range way {
		if there := t.Bodies[t.self].At(p); t.Map.Distance(there, t.Bodies[c]) <= feet && t.Map.Reaches(there, t.Bodies[c]) && t.CanStop(p) {
			return i + 1
		}
	}
	if feet > 0 {
		return 0
	}
	return len(way)
}

// pursuit is the whole way to the most tempting foe that it has a way to, or nil and nobody.
func (t *tactician) pursuit() ([]space.Place, int) {
	for i := 0; !t.creatures[t.self].immobile() && i < len(t.foes); i++ {
		if route := t.routeTo(t.foes[i]); len(route) > 0 {
			return route, t.foes[i]
		}
	}
	return nil, nobody
}
