package space

import "slices"

// Walls that are made in a fight. On zones, one is the zone that it is put in.

// WallAlong is a wall of some height on some squares, which are its Only.
func (m *Map) WallAlong(squares []Place, height int32) *Area {
	if !m.IsGrid() {
		return &Area{Shape: Wall, Breadth: height, Origin: squares[0], Toward: squares[0], Only: squares[:1]}
	}
	flat := make([]Place, len(squares))
	for i, p := range squares {
		flat[i] = Place{X: p.X, Y: p.Y}
	}
	return &Area{Shape: Wall, Size: int32(len(flat)) * m.Unit, Breadth: height, Origin: flat[0], Toward: flat[len(flat)-1], Only: flat}
}

// WallAcross is a wall along a row or a column, centred on a place, that faces another as nearly as it can.
func (m *Map) WallAcross(from, at Place, length, height int32) *Area {
	step, count := Place{Y: 1}, int16(length/m.Unit)
	if max(at.Y-from.Y, from.Y-at.Y) > max(at.X-from.X, from.X-at.X) {
		step = Place{X: 1}
	}
	var squares []Place
	for i := -(count - 1) / 2; m.IsGrid() && i <= count/2; i++ {
		if p := (Place{X: at.X + i*step.X, Y: at.Y + i*step.Y}); m.Holds(Body{p, 1}) {
			squares = append(squares, p)
		}
	}
	if squares == nil {
		squares = []Place{at}
	}
	return m.WallAlong(squares, height)
}

// Ring is a wall that closes around a place, with squares half of a diameter away from it.
func (m *Map) Ring(at Place, diameter, height int32) *Area {
	radius, squares := int16(max(1, diameter/m.Unit/2)), []Place(nil)
	inside := func(x, y int16) bool {
		return 4*(int32(x)*int32(x)+int32(y)*int32(y)) < int32(2*radius-1)*int32(2*radius-1)
	}
	for _, p := range m.Around(Body{at, 1}, int32(radius)*m.Unit) {
		beside := false
		for i := range int16(9) {
			beside = beside || inside(p.X-at.X+i%3-1, p.Y-at.Y+i/3-1)
		}
		if m.IsGrid() && beside && !inside(p.X-at.X, p.Y-at.Y) {
			squares = append(squares, p)
		}
	}
	if squares == nil {
		squares = []Place{at}
	}
	ring := m.WallAlong(squares, height)
	ring.Origin, ring.Toward, ring.Size = Place{X: at.X, Y: at.Y}, Place{X: at.X, Y: at.Y}, diameter
	return ring
}

// Straight reports whether no square of a chain is a whole square from the line between its ends.
func Straight(squares []Place) bool {
	first, last := squares[0], squares[len(squares)-1]
	span := Body{first, 1}.Squares(Body{last, 1})
	return !slices.ContainsFunc(squares, func(p Place) bool { return max(side(first, last, p), -side(first, last, p)) > span })
}

// side is positive on one side of the line through two places, and negative on the other.
func side(from, to, p Place) int32 {
	return int32(to.X-from.X)*int32(p.Y-from.Y) - int32(to.Y-from.Y)*int32(p.X-from.X)
}

// Flank is a wall with the ground within a distance of one side: that away from a viewer, or a ring's inside; or else the other.
func (m *Map) Flank(wall *Area, distance int32, viewer Place, other bool) *Area {
	flank := *wall
	flank.Only, flank.Size = slices.Clone(wall.Only), wall.Size+2*distance
	for _, square := range wall.Only {
		for _, p := range m.Around(Body{square, 1}, distance) {
			if m.IsGrid() && !slices.Contains(flank.Only, p) && beyond(wall, viewer, p, other) {
				flank.Only = append(flank.Only, p)
			}
		}
	}
	return &flank
}

func beyond(wall *Area, viewer, p Place, other bool) bool {
	if wall.Origin == wall.Toward {
		fromCentre := func(p Place) int32 {
			return int32(p.X-wall.Origin.X)*int32(p.X-wall.Origin.X) + int32(p.Y-wall.Origin.Y)*int32(p.Y-wall.Origin.Y)
		}
		return other == slices.ContainsFunc(wall.Only, func(square Place) bool { return fromCentre(square) <= fromCentre(p) })
	}
	here := side(wall.Origin, wall.Toward, p)
	return here != 0 && other != (here > 0 != (side(wall.Origin, wall.Toward, viewer) > 0))
}

// Raise blocks some squares of a grid, in place of those that it last blocked.
func (m *Map) Raise(squares []Place) {
	if !m.IsGrid() || slices.Equal(squares, m.barriers) {
		return
	}
	m.paintEach(m.barriers, 0, raised)
	m.paintEach(squares, raised, 0)
	m.barriers, m.kinds = squares, m.kinds|Blocked
}

func (m *Map) paintEach(squares []Place, set, unset Ground) {
	for _, p := range squares {
		if m.Holds(Body{p, 1}) {
			m.paint(p, p, set, unset)
		}
	}
}
