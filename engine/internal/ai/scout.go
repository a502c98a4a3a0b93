package ai

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
)

// Scout finds one creature's ways across the map, for one decision. The zero value is ready.
type Scout struct {
	// region is everywhere that the creature could ever walk to, the nearest first.
	// Once a route has failed it answers for every goal, where a route to each
	// could search the whole map.
	region   []space.Reachable
	surveyed bool
}

func (s *Scout) survey(t *table.Table, self int, m table.Mover) []space.Reachable {
	if !s.surveyed {
		s.region, s.surveyed = t.Map.Reach(t.Bodies[self], space.Far, false, m), true
	}
	return s.region
}

// Toward is the whole way to a target's side, or nil. One who cannot fly gets as
// near as the ground allows.
func (s *Scout) Toward(t *table.Table, self, target int, m table.Mover) []space.Place {
	body, goal := t.Bodies[self], t.Bodies[target]
	if !m.CanFly() {
		goal.Z = 0
	}
	beside := func(p space.Reachable) bool {
		there := body.At(space.Place{X: p.X, Y: p.Y, Z: goal.Z})
		return t.Map.Distance(there, goal) <= t.Map.Unit && t.Map.Reaches(there, goal)
	}
	if s.surveyed && !slices.ContainsFunc(s.region, beside) {
		return nil
	}
	route, found := t.Map.Route(body, space.Goal{Body: goal}, m)
	if !found {
		s.survey(t, self, m)
	}
	return route
}

// Door returns a closed, unlocked door that is at hand, or else the whole way to the nearest, if any.
func (s *Scout) Door(t *table.Table, self int, m table.Mover) (atHand *space.Door, way []space.Place) {
	body := t.Bodies[self]
	var closed []*space.Door
	for i := range t.Map.Doors() {
		if door := &t.Map.Doors()[i]; !door.Locked && !t.DoorIsOpen(i) {
			if door.Beside(body) {
				return door, nil
			}
			closed = append(closed, door)
		}
	}
	if closed == nil {
		return nil, nil
	}
	for _, p := range s.survey(t, self, m) {
		if slices.ContainsFunc(closed, func(door *space.Door) bool { return door.Beside(body.At(p.Place)) }) {
			way, _ = t.Map.Route(body, space.Goal{Body: body.At(p.Place), Exact: true}, m)
			break
		}
	}
	return nil, way
}
