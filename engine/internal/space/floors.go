package space

import (
	"cmp"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// A place's Z is its height above its own floor, so routes stay flat. What a
// change of floor costs, and what it does to a distance, is the ruleset's to say.

const maxTerraces = 256

func (m *Map) readTerraces(terraces []*messages.Terrace, painted *int) error {
	if len(terraces) == 0 {
		return nil
	}
	m.floors = make([]int16, int(m.width)*int(m.height))
	for i, terrace := range terraces {
		err := m.checkFloor(terrace.GetHeight())
		for j := 0; err == nil && j < len(terrace.GetCells()); j++ {
			var low, high Place
			low, high, err = m.readPainted(terrace.GetCells()[j], painted)
			for y := low.Y; err == nil && y <= high.Y; y++ {
				for x := low.X; x <= high.X; x++ {
					m.floors[m.index(Place{X: x, Y: y})] = int16(terrace.GetHeight())
				}
			}
			err = refusal.Under(refusal.Index("cells", j), err)
		}
		if err = cmp.Or(err, refusal.Count("", i+1, maxTerraces, "terraces, with all before it")); err != nil {
			return refusal.Under(refusal.Index("terraces", i), err)
		}
	}
	return nil
}

func (m *Map) checkFloor(height int32) error {
	return refusal.Range("height", height, -maxAltitude*m.Unit, maxAltitude*m.Unit)
}

// Floor is the height of the highest ground under a body, in the ruleset's unit.
func (m *Map) Floor(b Body) int32 {
	if m.floors == nil {
		return 0
	}
	highest := m.floors[m.index(b.Place)]
	for y := range b.Size {
		for x := range b.Size {
			highest = max(highest, m.floors[m.index(Place{X: b.X + x, Y: b.Y + y})])
		}
	}
	return int32(highest)
}
