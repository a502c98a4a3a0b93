package ai

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
)

// Scout finds one creature's ways across the map, for one decision. The zero value is ready.
type Scout struct {
	router space.Router
	found  []route
}

type route struct {
	target int
	way    []space.Place
}

// Reset readies it for another decision, which may overwrite the ways that it has returned.
func (s *Scout) Reset() {
	s.router.Reset()
	s.found = s.found[:0]
}

// Toward is the whole way to a target's side, or nil. One who cannot fly gets as
// near as the ground allows. The first way that it finds to a target stands.
func (s *Scout) Toward(t *table.Table, self, target int, m table.Mover) []space.Place {
	if i := slices.IndexFunc(s.found, func(r route) bool { return r.target == target }); i >= 0 {
		return s.found[i].way
	}
	goal := t.Bodies[target]
	if !m.CanFly() {
		goal.Z = 0
	}
	way, found := s.router.Route(t.Map, t.Bodies[self], space.Goal{Body: goal}, m)
	if found {
		s.found = append(s.found, route{target, way})
	}
	return way
}

// NearestDoor returns a closed, unlocked door that is at hand, or else the whole way to the nearest, if any.
func NearestDoor(t *table.Table, self int, m table.Mover) (atHand *space.Door, way []space.Place) {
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
	for p := range t.Map.Outward(body, space.Far, false, m) {
		if slices.ContainsFunc(closed, func(door *space.Door) bool { return door.Beside(body.At(p.Place)) }) {
			way, _ = t.Map.Route(body, space.Goal{Body: body.At(p.Place), Exact: true}, m)
			break
		}
	}
	return nil, way
}
