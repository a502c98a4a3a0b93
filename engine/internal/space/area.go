package space

import (
	"slices"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Shape is the form of an area. The numbers are stored.
type Shape uint8

// The shapes.
const (
	Sphere Shape = iota + 1
	Cylinder
	Cone
	Cube
	Line
	Emanation
	// Around is an Emanation from a square, which stays there.
	Around
	// Wall is the squares of its Only.
	Wall
)

var shapeNames = []string{"sphere", "cylinder", "cone", "cube", "line", "emanation", "around", "wall"}

func (s Shape) String() string { return shapeNames[s-1] }

// UnmarshalText reads a shape's name.
func (s *Shape) UnmarshalText(word []byte) error {
	if *s = Shape(slices.Index(shapeNames, string(word)) + 1); *s == 0 {
		return refusal.Unknown(messages.CodeInvalidField, "", "shape", string(word), shapeNames)
	}
	return nil
}

// Area is a shape on the map. It is not changed once it is made.
type Area struct {
	Shape Shape
	// Size is its radius, length or side. Breadth is a line's width, or a
	// cylinder's or cube's height. Both are in the ruleset's unit.
	Size, Breadth int32
	// Origin is the square at whose centre it begins. Toward is where a cone or
	// line points, and a cube's top left.
	Origin, Toward Place
	// Only, if not empty, and Except narrow it to some places.
	Only, Except []Place
}

// AreaAt centres an area on a place.
func (m *Map) AreaAt(shape Shape, size, breadth int32, at Place) *Area {
	a := &Area{Shape: shape, Size: size, Breadth: breadth, Origin: at, Toward: at}
	if back := int16(size/m.Unit-1) / 2; shape == Cube && m.IsGrid() {
		a.Toward = Place{at.X - back, at.Y - back, at.Z}
	}
	return a
}

// AreaFrom has an area extend from a body toward a place. A cube lies against
// the side or corner that faces the place.
func (m *Map) AreaFrom(shape Shape, size, breadth int32, source Body, toward Place) *Area {
	if !m.IsGrid() {
		return m.AreaAt(shape, size, breadth, source.Place)
	}
	a := &Area{Shape: shape, Size: size, Breadth: breadth, Origin: source.Nearest(toward), Toward: toward}
	if shape == Cube {
		side, step := int16(size/m.Unit), Body{toward, 1}.Beyond(Body{a.Origin, 1}, 1)
		corner := func(origin, direction int16) int16 {
			return origin + [...]int16{-side, -(side - 1) / 2, 1}[direction+1]
		}
		a.Toward = Place{corner(a.Origin.X, step.X-toward.X), corner(a.Origin.Y, step.Y-toward.Y), source.Z}
	}
	return a
}

// Fills reports whether an area takes in a place: the centre of the square is
// inside it, and a straight line from the origin reaches there. An emanation
// extends from source. On zones, it takes in each zone within its size.
func (m *Map) Fills(a *Area, source Body, p Place) bool {
	ground := Place{X: p.X, Y: p.Y}
	if len(a.Only) > 0 && !slices.Contains(a.Only, ground) || slices.Contains(a.Except, ground) {
		return false
	}
	here := Body{p, 1}
	if a.Shape != Emanation {
		source = Body{a.Origin, 1}
	}
	switch {
	case !m.IsGrid() && a.Shape == Wall:
		return p == a.Origin
	case !m.IsGrid():
		return m.Distance(source, here) <= max(a.Size, m.Unit)
	case a.Shape == Wall:
		return len(a.Only) > 0 && m.Altitude(p) < a.Breadth
	case a.Shape == Emanation || a.Shape == Around:
		return m.Distance(source, here) <= a.Size && m.Reaches(source, here)
	default:
		return m.inShape(a, p) && m.Ground(p)&Blocked == 0 && m.clear(centre(a.Origin), centre(p))
	}
}

func (m *Map) inShape(a *Area, p Place) bool {
	unit, size, breadth := int64(m.Unit), int64(a.Size), int64(a.Breadth)
	offset := func(from, to Place) (x, y, z int64) {
		return int64(to.X-from.X) * unit, int64(to.Y-from.Y) * unit, int64(to.Z-from.Z) * unit
	}
	x, y, z := offset(a.Origin, p)
	switch a.Shape {
	case Sphere:
		return x*x+y*y+z*z <= size*size
	case Cylinder:
		return x*x+y*y <= size*size && z >= 0 && z < breadth
	case Cube:
		x, y, z = offset(a.Toward, p)
		return min(x, y, z) >= 0 && max(x, y) < size && z < breadth
	default:
	}
	// Squared lengths along and across the axis, each times the axis's own square.
	ax, ay, az := offset(a.Origin, a.Toward)
	axis, dot := ax*ax+ay*ay+az*az, x*ax+y*ay+z*az
	along := dot * dot
	across := (x*x+y*y+z*z)*axis - along
	if dot <= 0 || along > size*size*axis {
		return false
	}
	if a.Shape == Cone {
		return 4*across <= along
	}
	return 4*across <= breadth*breadth*axis
}

// Touches reports whether an area takes in any square of a body.
func (m *Map) Touches(a *Area, source, b Body) bool {
	if !m.IsGrid() {
		return m.Fills(a, source, b.Place)
	}
	for z := range b.Size {
		for y := range b.Size {
			for x := range b.Size {
				if m.Fills(a, source, Place{b.X + x, b.Y + y, b.Z + z}) {
					return true
				}
			}
		}
	}
	return false
}

// Filled lists the places that an area takes in, at the height of its origin.
func (m *Map) Filled(a *Area, source Body) []Place {
	centre := Body{a.Origin, 1}
	if a.Shape == Emanation {
		centre = Body{source.Place, 1}
	}
	near := m.Around(centre, a.Size+a.Size/4+a.Breadth+int32(source.Size)*m.Unit)
	return slices.DeleteFunc(near, func(p Place) bool { return !m.Fills(a, source, p) })
}

// Describe is an area as a message.
func (m *Map) Describe(a *Area) *messages.Area {
	described := &messages.Area{
		Shape: a.Shape.String(), Size: a.Size, Breadth: a.Breadth,
		OnlyZoneIds: m.Addresses(Place{}, a.Only), ExceptZoneIds: m.Addresses(Place{}, a.Except),
	}
	if a.Shape != Emanation {
		described.OriginZoneId, described.TowardZoneId = m.Address(Place{}, a.Origin), m.Address(Place{}, a.Toward)
	}
	return described
}

// Shadow lists the squares over which an area takes in any place, each at the lowest that it does.
func (m *Map) Shadow(a *Area, source Body) (places []Place) {
	if !m.IsGrid() {
		return m.Filled(a, source)
	}
	centre := Body{a.Origin, 1}
	if a.Shape == Emanation {
		centre = Body{source.Place, 1}
	}
	top := centre.Z
	for _, p := range m.Around(centre, a.Size+a.Size/4+a.Breadth+int32(source.Size)*m.Unit) {
		for p.Z = 0; p.Z <= max(top, a.Toward.Z); p.Z++ {
			if m.Fills(a, source, p) {
				places = append(places, p)
				break
			}
		}
	}
	return places
}
