// Package space owns where things are: places, distances, lines, areas and
// routes. It knows no creature and no ruleset; what a step costs and what cover
// is worth are its caller's to say.
package space

import (
	"slices"
	"strconv"
	"strings"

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
	switch {
	case m.width > 0 && !m.AlternateDiagonals:
		return a.Squares(b) * m.Unit
	case m.width > 0:
		x, y, z := gap(a.X, a.Size, b.X, b.Size), gap(a.Y, a.Size, b.Y, b.Size), gap(a.Z, a.Size, b.Z, b.Size)
		longest, middle := max(x, y, z), x+y+z-max(x, y, z)-min(x, y, z)
		return int32(longest+middle/2) * m.Unit
	case a.X == b.X:
		return m.Unit
	default:
		return m.graph.distances[a.X][b.X]
	}
}

// Locate reads a zone_id as the place of a body, which keeps its height unless
// the zone_id gives one.
func (m *Map) Locate(zoneID string, b Body) (Place, error) {
	switch {
	case !m.HasPlaces() && zoneID != "":
		return Place{}, refusal.Invalid("", "this combat has no scene, so no place %s; add a scene or leave this out", refusal.Quote(zoneID))
	case !m.HasPlaces():
		return Place{}, nil
	case zoneID == "":
		return Place{}, refusal.New(messages.CodeMissingField, "", `is required: a cell as "col,row", or the id of a zone`)
	case m.graph != nil:
		if i := slices.Index(m.graph.ids, zoneID); i >= 0 {
			return Place{X: int16(i)}, nil
		}
		return Place{}, refusal.Unknown(messages.CodeInvalidField, "", "zone", zoneID, m.graph.ids)
	}
	place, height, ok := parseCell(zoneID)
	if place.Z = b.Z; height != "" {
		units, err := strconv.ParseInt(strings.TrimSpace(height), 10, 15)
		if err != nil || int32(units)%m.Unit != 0 || units < 0 || int32(units) > maxAltitude*m.Unit {
			return Place{}, refusal.Invalid("", "the height in %s must be a multiple of %d, from 0 to %d", refusal.Quote(zoneID), m.Unit, maxAltitude*m.Unit)
		}
		place.Z = int16(int32(units) / m.Unit)
	}
	if !ok {
		return Place{}, notACell(zoneID)
	}
	if !m.Holds(b.At(place)) {
		return Place{}, refusal.Invalid("", "a space of %d × %d at %s does not fit the grid of %d × %d, which counts from 0",
			b.Size, b.Size, refusal.Quote(zoneID), m.width, m.height)
	}
	return place, nil
}

// Stand is Locate for a place where a body is to be, which walls must leave room for.
func (m *Map) Stand(zoneID string, b Body) (Place, error) {
	place, err := m.Locate(zoneID, b)
	if err == nil && !m.Fits(b.At(place)) {
		err = refusal.New(messages.CodeNoPath, "", "a wall or a blocked cell leaves no room at %s", refusal.Quote(zoneID))
	}
	return place, err
}

func parseCell(text string) (p Place, rest string, ok bool) {
	col, row, _ := strings.Cut(text, ",")
	row, rest, _ = strings.Cut(row, ",")
	x, errX := strconv.ParseInt(strings.TrimSpace(col), 10, 15)
	y, errY := strconv.ParseInt(strings.TrimSpace(row), 10, 15)
	return Place{X: int16(x), Y: int16(y)}, rest, errX == nil && errY == nil
}

func notACell(text string) error {
	return refusal.Invalid("", `%s is not a cell; write "col,row", such as "3,4"`, refusal.Quote(text))
}

// cellNames spares the cells of ordinary maps a string each time they are named.
var cellNames = func() (names [48][48]string) {
	for x := range names {
		for y := range names[x] {
			names[x][y] = strconv.Itoa(x) + "," + strconv.Itoa(y)
		}
	}
	return names
}()

// Name is the zone_id of a place, whatever its height.
func (m *Map) Name(p Place) string {
	switch {
	case m.graph != nil:
		return m.graph.ids[p.X]
	case !m.IsGrid():
		return ""
	case uint(p.X) < uint(len(cellNames)) && uint(p.Y) < uint(len(cellNames)):
		return cellNames[p.X][p.Y]
	default:
		return strconv.Itoa(int(p.X)) + "," + strconv.Itoa(int(p.Y))
	}
}

// Address is the zone_id that takes a body at from to a place: its name, with
// its height if either is in the air.
func (m *Map) Address(from, p Place) string {
	if from.Z == 0 && p.Z == 0 {
		return m.Name(p)
	}
	return m.Name(p) + "," + strconv.Itoa(int(m.Altitude(p)))
}

// Addresses are the zone_ids of a path from a place.
func (m *Map) Addresses(from Place, path []Place) []string {
	names := make([]string, len(path))
	for i, p := range path {
		names[i], from = m.Address(from, p), p
	}
	return names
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
