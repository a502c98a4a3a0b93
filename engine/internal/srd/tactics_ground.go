package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/messages"
)

// Where the AI would like to be.

// maxSidesteps bounds the zones that it tries.
const maxSidesteps = 8

func (t *tactician) here() space.Place { return t.Bodies[t.self].Place }

// hitsAndRuns reports whether it would step back from an enemy that it has struck.
func (t *tactician) hitsAndRuns() bool {
	return t.patient && (t.profile == skirmisher || t.creatures[t.self].gifts.has(flyby))
}

// wary reports whether it wants to be out of its enemies' reach just now.
func (t *tactician) wary() bool {
	return t.patient && (t.shoots || t.hitsAndRuns() && !t.offTurn && t.turn.madeCount > 0 && t.attacksLeft(t.self) == 0)
}

// exposure is the blows that it could expect by hand where its body is.
func (t *tactician) exposure() (total value) {
	body := t.Bodies[t.self]
	for _, c := range t.near {
		reach, share := t.sheetOf(c).maxReach, value(0)
		above := t.creatures[c].fly == 0 && t.Map.Altitude(body.Place) >= t.Map.Altitude(t.Bodies[c].Place)+int32(t.Bodies[c].Size)*squareFeet+reach
		switch gap := t.Distance(t.self, c) - reach; {
		case !t.able(c) || above:
		case gap <= 0 && t.bearsMissiles(c):
			share = 40
		case gap <= 0:
			share = 100
		case t.bearsMissiles(c):
		case gap <= t.paceOf(c):
			share = 70 - 20*value(gap)/value(t.paceOf(c))
		}
		// One enemy may be all that comes for it, so each further one counts for less.
		total += t.foeMight.percent(share) * t.foeMight / (t.foeMight + total)
	}
	return total
}

// peril is the price of ending its turn where its body is.
func (t *tactician) peril() value {
	harm := t.harmHere()
	if t.wary() {
		harm += t.exposure()
	}
	return harm.percent(caution[t.profile])
}

// footing is how good a place its body is in: out of peril, and not too far from a foe to fight.
func (t *tactician) footing() value {
	gap := int32(maxFeet)
	for _, c := range t.foes {
		gap = min(gap, t.Distance(t.self, c))
	}
	switch {
	case len(t.foes) == 0 || t.holding():
		gap = 0
	case t.shoots:
		gap -= t.far
	case t.wary():
		gap -= t.paceOf(t.self)
	default:
		gap -= t.span
	}
	return -t.peril() - t.might*value(max(0, gap))/120
}

func (t *tactician) fightingRange() int32 {
	if t.shoots || t.even {
		return t.far
	}
	return t.span
}

// inPosition reports whether it could attack a foe, in the way that it likes best, from where it is.
func (t *tactician) inPosition() bool {
	feet := t.fightingRange()
	if !t.patient {
		feet = squareFeet
	}
	return !t.shoots && t.wary() || slices.ContainsFunc(t.foes, func(c int) bool { return t.within(t.self, c, feet) })
}

// engaged reports whether it could be fighting this turn.
func (t *tactician) engaged() bool {
	return slices.ContainsFunc(t.foes, func(c int) bool { return t.Distance(t.self, c) <= t.paceOf(t.self)+t.fightingRange() })
}

// comes reports whether a foe has nothing better to do than to walk up to it.
func (t *tactician) comes(foe int) bool {
	return t.patient && foe != nobody && foe != t.quarry && t.able(foe) && t.paceOf(foe) > 0 && !t.bearsMissiles(foe) && !t.allyBeside(t.self, foe)
}

// awaits reports whether a Dash would only hand a foe the first blow.
func (t *tactician) awaits(foe int, route []space.Place) bool {
	return t.comes(foe) && t.costOf(route) <= max(t.paceOf(t.self), t.paceOf(foe))
}

// advance is the way to go once its action is spent. It stops short of a hazard, and of a foe's charge.
func (t *tactician) advance() []space.Place {
	route, foe := t.pursuit()
	_, steps := t.affordable(route)
	if steps == 0 {
		return nil
	}
	if within := t.stepsWithin(route[:steps], foe, t.fightingRange()); within > 0 && t.patient {
		steps = within
	}
	if t.dashes == 0 && t.strikesOn(route[:steps]) > 0 && foe != t.quarry {
		return nil
	}
	body := &t.Bodies[t.self]
	actual, harm, shy := body.Place, t.harmHere(), t.Map.IsGrid() && t.comes(foe)
	for ; steps > 0; steps-- {
		body.Place = route[steps-1]
		charged := shy && t.Distance(t.self, foe) <= t.paceOf(foe)+t.sheetOf(foe).maxReach
		if !charged && t.harmHere() <= harm && t.CanStop(body.Place) {
			break
		}
	}
	body.Place = actual
	return route[:steps]
}

// withdraw moves to a better place, or is nil if it knows of none.
func (t *tactician) withdraw(last bool) *messages.Intent {
	if !t.wary() && len(t.hazards) == 0 {
		return nil
	}
	if way, _ := t.refuge(true); way != nil && (last || t.harmHere() > 0) {
		return t.walkAlong(way, last)
	}
	return nil
}

// refuge is the way to the place that it would most rather be, and by how much; or nil. The way's toll counts if tolled.
func (t *tactician) refuge(tolled bool) (best []space.Place, gain value) {
	if t.peril() == 0 {
		return nil, 0
	}
	body, before := &t.Bodies[t.self], t.footing()
	actual := body.Place
	t.sidesteps(func(way []space.Place) {
		body.Place = way[len(way)-1]
		better := t.footing() - before
		if body.Place = actual; better > gain && tolled {
			better -= t.toll(way, true)
		}
		if better > gain {
			best, gain = way, better
		}
	})
	return best, gain
}

// sidesteps tries some ways that it can afford: to the nearest zones, or straight in each direction and up.
func (t *tactician) sidesteps(try func([]space.Place)) {
	body := t.Bodies[t.self]
	if !t.Map.HasPlaces() {
		return
	}
	if t.lookAbout(); !t.Map.IsGrid() {
		places := t.reach()
		for _, p := range places[:min(len(places), maxSidesteps)] {
			way, _ := t.Map.Route(body, space.Goal{Body: body.At(p.Place), Exact: true}, &t.walker)
			if _, stoppable := t.affordable(way); stoppable > 0 {
				try(way[:stoppable])
			}
		}
		return
	}
	for _, heading := range compass {
		t.ray(space.Place{X: heading[0], Y: heading[1]}, maxRay, try)
	}
	if t.CanFly() && t.shoots && body.Z < maxClimb {
		t.ray(space.Place{Z: 1}, maxClimb-int(body.Z), try)
	}
}

// maxRay bounds a sidestep, and maxClimb the height that it flies up to, in squares.
const (
	maxRay   = 16
	maxClimb = 4
)

// ray tries going straight on for two squares, and for as many as it can.
func (t *tactician) ray(heading space.Place, most int, try func([]space.Place)) {
	at, w, start := t.Bodies[t.self], t.walker, len(t.trodden)
	for range most {
		next := space.Place{X: at.X + heading.X, Y: at.Y + heading.Y, Z: at.Z + heading.Z}
		if !t.Map.Holds(at.At(next)) || !t.Map.CanStep(at, next) {
			break
		}
		if _, ok := w.take(at.Place, next); !ok {
			break
		}
		t.trodden, at.Place = append(t.trodden, next), next
	}
	way := slices.Clip(t.trodden[start:])
	for len(way) > 0 && !t.CanStop(way[len(way)-1]) {
		way = way[:len(way)-1]
	}
	if len(way) > 2 && t.CanStop(way[1]) {
		try(way[:2])
	}
	if len(way) > 0 {
		try(way)
	}
}
