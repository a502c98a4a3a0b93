// Package space owns where things are: places, distances and routes. It knows
// no creature and no ruleset; what a step costs is its caller's to say.
package space

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// MaxGridSide bounds a grid's width and height, in squares.
const MaxGridSide = 256

// Place is a square of a grid, at a height in squares.
type Place struct{ X, Y, Z int16 }

// Body is the space that something fills: a cube with its top left at Place.
type Body struct {
	Place
	Size int16
}

// Overlaps reports whether two bodies share a square.
func (b Body) Overlaps(other Body) bool { return b.Squares(other) == 0 }

// Squares counts the steps between the nearest squares of two bodies, a
// diagonal being one.
func (b Body) Squares(other Body) int32 {
	return int32(max(
		gap(b.X, b.Size, other.X, other.Size),
		gap(b.Y, b.Size, other.Y, other.Size),
		gap(b.Z, b.Size, other.Z, other.Size),
	))
}

func gap(a, aSize, b, bSize int16) int16 { return max(0, a-(b+bSize-1), b-(a+aSize-1)) }

// Map is a grid, or else one zone in which everything is adjacent.
type Map struct {
	// Unit is the side of a square in the ruleset's unit of length.
	Unit          int32
	width, height int16
}

// NewMap builds the map of a scene; with none, one zone.
func NewMap(scene *messages.GridScene, unit int32) (*Map, error) {
	if scene == nil {
		return &Map{Unit: unit}, nil
	}
	if err := cmp.Or(
		refusal.Range("grid_scene.width", scene.GetWidth(), 1, MaxGridSide),
		refusal.Range("grid_scene.height", scene.GetHeight(), 1, MaxGridSide),
	); err != nil {
		return nil, err
	}
	return &Map{Unit: unit, width: int16(scene.GetWidth()), height: int16(scene.GetHeight())}, nil
}

// IsGrid reports whether the map has squares.
func (m *Map) IsGrid() bool { return m.width > 0 }

// Holds reports whether a body lies wholly on the map.
func (m *Map) Holds(b Body) bool {
	return !m.IsGrid() || b.X >= 0 && b.Y >= 0 && b.X+b.Size <= m.width && b.Y+b.Size <= m.height
}

// Distance is how far apart two bodies are, in the ruleset's unit.
func (m *Map) Distance(a, b Body) int32 {
	if !m.IsGrid() {
		return m.Unit
	}
	return a.Squares(b) * m.Unit
}

// Locate reads a zone_id as the place of a body of the given size.
func (m *Map) Locate(zoneID string, size int16) (Place, error) {
	if !m.IsGrid() {
		if zoneID != "" {
			return Place{}, refusal.Invalid("", "this combat has no scene, so no place %s; add a grid_scene or leave this out", refusal.Quote(zoneID))
		}
		return Place{}, nil
	}
	if zoneID == "" {
		return Place{}, refusal.New(messages.CodeMissingField, "", `is required on a grid, as "col,row"`)
	}
	col, row, _ := strings.Cut(zoneID, ",")
	x, errX := strconv.ParseInt(strings.TrimSpace(col), 10, 15)
	y, errY := strconv.ParseInt(strings.TrimSpace(row), 10, 15)
	if errX != nil || errY != nil {
		return Place{}, refusal.Invalid("", `%s is not a cell; write "col,row", such as "3,4"`, refusal.Quote(zoneID))
	}
	place := Place{X: int16(x), Y: int16(y)}
	if !m.Holds(Body{place, size}) {
		return Place{}, refusal.Invalid("", "a space of %d × %d at %s does not fit the grid of %d × %d, which counts from 0",
			size, size, refusal.Quote(zoneID), m.width, m.height)
	}
	return place, nil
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

// Name is the zone_id of a place.
func (m *Map) Name(p Place) string {
	switch {
	case !m.IsGrid():
		return ""
	case int(p.X) < len(cellNames) && int(p.Y) < len(cellNames):
		return cellNames[p.X][p.Y]
	default:
		return strconv.Itoa(int(p.X)) + "," + strconv.Itoa(int(p.Y))
	}
}
