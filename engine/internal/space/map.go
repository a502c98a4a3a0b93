// Package space owns where things are: places, distances, lines, areas and
// routes. It knows no creature and no ruleset; what a step costs and what cover
// is worth are its caller's to say.
package space

import (
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	// maxAltitude is the greatest height, in squares.
	maxAltitude = 200
	// Far is the distance between zones that no edges join.
	Far = 1 << 24
)

// Ground is what a square or a zone is like.
type Ground uint16

// The kinds of ground.
const (
	Blocked Ground = 1 << iota
	Difficult
	Dim
	Dark
	LightlyObscured
	HeavilyObscured
	halfCover
	threeQuartersCover
	// A wall or a closed door on the square's edge.
	wallWest
	wallNorth
	Water
	// raised is blocked by a wall that was made in the fight.
	raised
)

// Map is a grid, a graph of zones, or else one zone.
type Map struct {
	// Unit is the side of a square in the ruleset's unit of length.
	Unit int32
	// AlternateDiagonals makes every second diagonal count as two squares.
	AlternateDiagonals bool

	width, height int16
	// cells is by square or zone. It is nil on a grid that is all ambient.
	cells   []Ground
	ambient Ground
	// kinds is every kind of ground that the map may have.
	kinds Ground
	// floors is by square or zone. It is nil if all are at 0.
	floors []int16
	doors  []Door
	// barriers are the squares that are raised.
	barriers []Place
	// rooms is by square, and gives one number to those that are joined. It is nil until a search wants it, and once a wall changes.
	rooms []uint16
	graph *zoneGraph
}

// NewMap builds the map of a scene; with none, one zone.
func NewMap(grid *messages.GridScene, zones *messages.SceneZones, unit int32) (*Map, error) {
	m := &Map{Unit: unit}
	switch {
	case grid != nil && zones != nil:
		return nil, refusal.Invalid("scene_zones", "give this or a grid_scene, not both")
	case grid != nil:
		return m, refusal.Under("grid_scene", m.readGrid(grid))
	case zones != nil:
		return m, refusal.Under("scene_zones", m.readZones(zones))
	default:
		return m, nil
	}
}

// IsGrid reports whether the map has squares.
func (m *Map) IsGrid() bool { return m.width > 0 }

// HasPlaces reports whether there is anywhere to move to.
func (m *Map) HasPlaces() bool { return m.IsGrid() || m.graph != nil }

// May reports whether the map may have any of some kinds of ground.
func (m *Map) May(kinds Ground) bool { return m.kinds&kinds != 0 }

// Ground is what a place is like.
func (m *Map) Ground(p Place) Ground {
	if m.cells == nil {
		return m.ambient
	}
	if g := m.cells[m.index(p)]; g&raised == 0 {
		return g
	}
	return m.ambient | Blocked
}

// Under is every kind of ground that a body stands over.
func (m *Map) Under(b Body) (kinds Ground) {
	if m.cells == nil || !m.IsGrid() {
		return m.Ground(b.Place)
	}
	for y := range b.Size {
		for x := range b.Size {
			kinds |= m.Ground(Place{X: b.X + x, Y: b.Y + y})
		}
	}
	return kinds
}

func (m *Map) index(p Place) int32 { return int32(p.Y)*int32(m.width) + int32(p.X) }

// Holds reports whether a body lies wholly on the map.
func (m *Map) Holds(b Body) bool {
	switch {
	case m.IsGrid():
		return b.X >= 0 && b.Y >= 0 && b.X+b.Size <= m.width && b.Y+b.Size <= m.height && b.Z >= 0 && b.Z <= maxAltitude
	case m.graph != nil:
		return b.X >= 0 && int(b.X) < len(m.cells) && b.Y == 0 && b.Z == 0
	default:
		return b.Place == Place{}
	}
}

// Distance is how far apart two bodies are, in the ruleset's unit.
func (m *Map) Distance(a, b Body) int32 {
	if !m.IsGrid() {
		if a.X == b.X {
			return m.Unit
		}
		return m.graph.distances[a.X][b.X]
	}
	x, y, z := max(0, gap(a.X, a.Size, b.X, b.Size)), max(0, gap(a.Y, a.Size, b.Y, b.Size)), max(0, gap(a.Z, a.Size, b.Z, b.Size))
	squares := max(x, y, z)
	if m.AlternateDiagonals {
		squares += (x + y + z - squares - min(x, y, z)) / 2
	}
	return int32(squares) * m.Unit
}

// Altitude is the height of a place, in the ruleset's unit.
func (m *Map) Altitude(p Place) int32 { return int32(p.Z) * m.Unit }

// Around lists the places on the map, at a body's height, whose top left is
// within a distance of the body's. On zones it lists those that edges reach.
func (m *Map) Around(b Body, distance int32) (places []Place) {
	if !m.IsGrid() {
		for i := range m.cells {
			if p := (Place{X: int16(i)}); p == b.Place || m.Distance(b, b.At(p)) <= distance {
				places = append(places, p)
			}
		}
		return places
	}
	reach := int16(min(distance/m.Unit, maxGridSide))
	for y := max(0, b.Y-reach); y <= min(m.height-b.Size, b.Y+reach); y++ {
		for x := max(0, b.X-reach); x <= min(m.width-b.Size, b.X+reach); x++ {
			places = append(places, Place{x, y, b.Z})
		}
	}
	return places
}
