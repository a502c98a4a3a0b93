package space

import (
	"slices"
	"strconv"
	"strings"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Places as a zone_id has them.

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
