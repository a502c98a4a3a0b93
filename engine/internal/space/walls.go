package space

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	maxDoors = 256
	solid    = Blocked | wallWest | wallNorth
)

// segment is the west or north edges of a row or column of squares.
type segment struct {
	low, high Place
	edge      Ground
}

// Door is a wall that can be opened.
type Door struct {
	segment

	ID     string
	Locked bool
}

func (s segment) overlaps(d Door) bool {
	return s.edge == d.edge && s.low.X <= d.high.X && d.low.X <= s.high.X && s.low.Y <= d.high.Y && d.low.Y <= s.high.Y
}

func (m *Map) readWalls(scene *messages.GridScene) error {
	for i, wall := range scene.GetWalls() {
		s, err := m.readSegment(wall.GetFrom(), wall.GetTo())
		if err != nil {
			return refusal.Under(refusal.Index("walls", i), err)
		}
		m.paint(s.low, s.high, s.edge, 0)
	}
	if err := refusal.Count("doors", len(scene.GetDoors()), maxDoors, "doors"); err != nil {
		return err
	}
	for i, door := range scene.GetDoors() {
		s, err := m.readSegment(door.GetFrom(), door.GetTo())
		if err = cmp.Or(refusal.ID("id", door.GetId()), err); err == nil && m.FindDoor(door.GetId()) >= 0 {
			err = refusal.New(messages.CodeDuplicateID, "id", "%s is the id of an earlier door", refusal.Quote(door.GetId()))
		}
		if err == nil && slices.ContainsFunc(m.doors, s.overlaps) {
			err = refusal.Invalid("from", "an earlier door is in the same place")
		}
		if err != nil {
			return refusal.Under(refusal.Index("doors", i), err)
		}
		m.doors = append(m.doors, Door{segment: s, ID: door.GetId(), Locked: door.GetLocked()})
		m.kinds |= s.edge
	}
	return nil
}

func (m *Map) readSegment(from, to string) (segment, error) {
	a, errA := m.readCorner("from", from)
	b, errB := m.readCorner("to", to)
	low, high := Place{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, Place{X: max(a.X, b.X), Y: max(a.Y, b.Y)}
	switch err := cmp.Or(errA, errB); {
	case err != nil:
		return segment{}, err
	case (a.X == b.X) == (a.Y == b.Y):
		return segment{}, refusal.Invalid("to", "must be another corner in the same row or column as %s", refusal.Quote(from))
	case a.X == b.X:
		return segment{low, Place{X: high.X, Y: high.Y - 1}, wallWest}, nil
	default:
		return segment{low, Place{X: high.X - 1, Y: high.Y}, wallNorth}, nil
	}
}

func (m *Map) readCorner(field, text string) (Place, error) {
	p, rest, ok := parseCell(text)
	if !ok || rest != "" || p.X < 0 || p.Y < 0 || p.X > m.width || p.Y > m.height {
		return p, refusal.Invalid(field, `%s is not a corner from "0,0" to "%d,%d"`, refusal.Quote(text), m.width, m.height)
	}
	return p, nil
}

// Doors are the map's doors, in the scene's order.
func (m *Map) Doors() []Door { return m.doors }

// FindDoor is the index of the door with an id, or -1.
func (m *Map) FindDoor(id string) int {
	return slices.IndexFunc(m.doors, func(d Door) bool { return d.ID == id })
}

// SetDoors opens and closes the doors, by index.
func (m *Map) SetDoors(open []bool) {
	for i, d := range m.doors {
		if open[i] {
			m.paint(d.low, d.high, 0, d.edge)
		} else {
			m.paint(d.low, d.high, d.edge, 0)
		}
	}
}

// Beside reports whether a body touches the door, if only at a corner.
func (d *Door) Beside(b Body) bool {
	end := Place{X: d.high.X + 1, Y: d.high.Y}
	if d.edge == wallWest {
		end = Place{X: d.high.X, Y: d.high.Y + 1}
	}
	return b.X <= end.X && b.X+b.Size >= d.low.X && b.Y <= end.Y && b.Y+b.Size >= d.low.Y
}

// Straddled reports whether a body stands on both sides of the door.
func (d *Door) Straddled(b Body) bool {
	if d.edge == wallWest {
		return b.X < d.low.X && d.low.X < b.X+b.Size && b.Y <= d.high.Y && d.low.Y < b.Y+b.Size
	}
	return b.Y < d.low.Y && d.low.Y < b.Y+b.Size && b.X <= d.high.X && d.low.X < b.X+b.Size
}

// Fits reports whether a body is on the map, with no blocked square or wall inside it.
func (m *Map) Fits(b Body) bool {
	if !m.Holds(b) {
		return false
	}
	if !m.May(solid) {
		return true
	}
	for y := range b.Size {
		for x := range b.Size {
			g := m.Ground(Place{X: b.X + x, Y: b.Y + y})
			if g&Blocked != 0 || x > 0 && g&wallWest != 0 || y > 0 && g&wallNorth != 0 {
				return false
			}
		}
	}
	return true
}

// passes reports whether the way from a square to one that shares an edge with
// it, or to itself, is open.
func (m *Map) passes(from, to Place) bool {
	ground, edge := m.Ground(to), Ground(0)
	switch {
	case to.X > from.X:
		edge = ground & wallWest
	case to.Y > from.Y:
		edge = ground & wallNorth
	case to.X < from.X:
		edge = m.Ground(from) & wallWest
	case to.Y < from.Y:
		edge = m.Ground(from) & wallNorth
	}
	return edge|ground&Blocked == 0
}

// waysAround counts how many of the two ways round the corner between
// neighbouring squares are open. Between squares in a row, both are the same way.
func (m *Map) waysAround(from, to Place) (ways int) {
	if (m.Ground(from)|m.Ground(to)|m.Ground(Place{X: to.X, Y: from.Y})|m.Ground(Place{X: from.X, Y: to.Y}))&solid == 0 {
		return 2
	}
	for _, via := range [...]Place{{X: to.X, Y: from.Y}, {X: from.X, Y: to.Y}} {
		if m.passes(from, via) && m.passes(via, to) {
			ways++
		}
	}
	return ways
}
