package table

import (
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Mover is a creature about to move, as its ruleset sees it.
type Mover interface {
	space.Walker
	// CanFly reports whether it can leave the ground.
	CanFly() bool
	// Obstacle is the refusal for a step that Step does not allow, or one to
	// where CanStop does not. With neither, it is that the creature cannot fly.
	Obstacle(from, to space.Place) error
}

// ReadPath returns the places that a move enters, and the intent's field that
// gave them. What they cost is the ruleset's to judge.
func (t *Table) ReadPath(creature int, in *messages.Intent, m Mover) (path []space.Place, field string, err error) {
	switch {
	case !t.Map.HasPlaces():
		return nil, "", refusal.New(messages.CodeNotAllowed, "intent_type", "this combat has no scene, so there is nowhere to move to")
	case len(in.GetPath()) == 0:
		path, err = t.routeTo(creature, in.GetTargetZoneId(), m)
		return path, "target_zone_id", refusal.Under("target_zone_id", err)
	case in.GetTargetZoneId() != "":
		return nil, "", refusal.Invalid("path", "give a path or a target_zone_id, not both")
	}
	path, body := make([]space.Place, len(in.GetPath())), t.Bodies[creature]
	for i, zoneID := range in.GetPath() {
		next, err := t.Map.Locate(zoneID, body)
		if err == nil {
			err = t.CheckStep(body, next, i == len(path)-1, m)
		}
		if err != nil {
			return nil, "", refusal.Under(refusal.Index("path", i), err)
		}
		path[i], body.Place = next, next
	}
	return path, "path", nil
}

func (t *Table) routeTo(creature int, zoneID string, m Mover) ([]space.Place, error) {
	body := t.Bodies[creature]
	read := t.Map.Stand
	if space.Phases(m) {
		read = t.Map.Locate
	}
	goal, err := read(zoneID, body)
	switch {
	case err != nil:
		return nil, err
	case goal == body.Place:
		return nil, refusal.Invalid("", "%s is already at %s", t.Quoted(creature), refusal.Quote(zoneID))
	case goal.Z > 0 && !m.CanFly(), !m.CanStop(goal):
		return nil, m.Obstacle(goal, goal)
	}
	path, found := t.Map.Route(body, space.Goal{Body: body.At(goal), Exact: true}, m)
	if !found {
		return nil, refusal.New(messages.CodeNoPath, "", "no route that it may take leads to %s", refusal.Quote(zoneID))
	}
	return path, nil
}

// CheckStep refuses a step that the map or the mover does not allow. The last must end where it can stop.
func (t *Table) CheckStep(from space.Body, to space.Place, last bool, m Mover) error {
	if !t.Map.Adjacent(from.Place, to) {
		return refusal.Invalid("", "%q is not one step from %q", t.Map.Name(to), t.Map.Name(from.Place))
	}
	if !t.Map.Lets(m, from, to) {
		return refusal.New(messages.CodeNoPath, "", "a wall or its corner is in the way to %q", t.Map.Name(to))
	}
	if _, _, ok := m.Step(from.Place, to); ok && (!last || m.CanStop(to)) {
		return nil
	}
	return m.Obstacle(from.Place, to)
}

// Knows reports whether a creature knows where another is.
func (t *Table) Knows(creature, other int) bool {
	return !t.Rules.Hidden(other) || t.Allies(creature, other)
}

// InTheWay is a creature, known to a mover or else unknown, whose space it would share at a place.
func (t *Table) InTheWay(mover int, at space.Place, known bool) int {
	if body := t.Bodies[mover].At(at); t.Map.IsGrid() {
		for other := range t.Bodies {
			if body.Overlaps(t.Bodies[other]) && other != mover && t.Present(other) && t.Knows(mover, other) == known && !t.Rules.Mingles(mover, other) {
				return other
			}
		}
	}
	return Nobody
}

// Blocked is the refusal for a place where a mover knows another creature to be.
func (t *Table) Blocked(mover int, at space.Place) error {
	return refusal.New(messages.CodeCellOccupied, "", "%s is in the way at %q", t.Quoted(t.InTheWay(mover, at, true)), t.Map.Name(at))
}

// opensOnto reports whether no wall parts a place from a body. From inside a blocked square, any side will do.
func (t *Table) opensOnto(from space.Place, b space.Body) bool {
	return t.Map.Ground(from)&space.Blocked != 0 || t.Map.Reaches(space.Body{Place: from, Size: 1}, b)
}

// RoomNear is the nearest free place for a creature, at a place's height and not
// behind a wall from it, that passes a test, which may be nil.
func (t *Table) RoomNear(creature int, near space.Place, test func(space.Body) bool) (best space.Place, found bool) {
	body, bestDistance := t.Bodies[creature].At(near), int16(0)
	for _, p := range t.Map.Around(body, int32(body.Size+4)*t.Map.Unit) {
		distance := (p.X-near.X)*(p.X-near.X) + (p.Y-near.Y)*(p.Y-near.Y)
		if (!found || distance < bestDistance) && t.Map.Fits(body.At(p)) && t.Occupant(creature, p) == Nobody &&
			t.opensOnto(near, body.At(p)) && (test == nil || test(body.At(p))) {
			best, bestDistance, found = p, distance, true
		}
	}
	return best, found
}
