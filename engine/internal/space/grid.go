package space

import (
	"cmp"
	"slices"
	"strings"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	maxGridSide = 256
	// maxPainted bounds the squares that a scene's lists cover, repeats included.
	maxPainted = 16 * maxGridSide * maxGridSide
)

func readLight(field, word string) (Ground, error) {
	return readGround(field, word, []string{"bright", "dim", "dark"}, 0, Dim, Dark)
}

// readGround reads a word as the ground at its index, and no word as none.
func readGround(field, word string, words []string, grounds ...Ground) (Ground, error) {
	if i := slices.Index(words, word); i >= 0 {
		return grounds[i], nil
	}
	if word == "" {
		return 0, nil
	}
	return 0, refusal.Unknown(messages.CodeInvalidField, field, field, word, words)
}

func (m *Map) readGrid(scene *messages.GridScene) (err error) {
	m.ambient, err = readLight("light", scene.GetLight())
	if err = cmp.Or(refusal.Range("width", scene.GetWidth(), 1, maxGridSide), refusal.Range("height", scene.GetHeight(), 1, maxGridSide), err); err != nil {
		return err
	}
	m.width, m.height, m.kinds = int16(scene.GetWidth()), int16(scene.GetHeight()), m.ambient
	painted := 0
	for _, list := range [...]struct {
		field      string
		cells      []string
		set, clear Ground
	}{
		{"blocked_cells", scene.GetBlockedCells(), Blocked, 0},
		{"difficult_cells", scene.GetDifficultCells(), Difficult, 0},
		{"half_cover_cells", scene.GetHalfCoverCells(), halfCover, 0},
		{"three_quarters_cover_cells", scene.GetThreeQuartersCoverCells(), threeQuartersCover, 0},
		{"water_cells", scene.GetWaterCells(), Water, 0},
		{"dark_cells", scene.GetDarkCells(), Dark, Dim},
		{"dim_cells", scene.GetDimCells(), Dim, Dark},
		{"bright_cells", scene.GetBrightCells(), 0, Dim | Dark},
		{"lightly_obscured_cells", scene.GetLightlyObscuredCells(), LightlyObscured, 0},
		{"heavily_obscured_cells", scene.GetHeavilyObscuredCells(), HeavilyObscured, 0},
	} {
		for i, text := range list.cells {
			low, high, err := m.readPainted(text, &painted)
			if err != nil {
				return refusal.Under(refusal.Index(list.field, i), err)
			}
			m.paint(low, high, list.set, list.clear)
		}
	}
	return cmp.Or(m.readTerraces(scene.GetTerraces(), &painted), m.readWalls(scene))
}

// readPainted reads a rectangle of a list, and counts its squares.
func (m *Map) readPainted(text string, painted *int) (low, high Place, err error) {
	low, high, err = m.readRectangle(text)
	*painted += int(high.X-low.X+1) * int(high.Y-low.Y+1)
	return low, high, cmp.Or(err, refusal.Count("", *painted, maxPainted, "squares, with all the lists before it"))
}

func (m *Map) readRectangle(text string) (low, high Place, err error) {
	first, second, isRectangle := strings.Cut(text, ":")
	if !isRectangle {
		second = first
	}
	a, errA := m.Locate(first, Body{Size: 1})
	b, errB := m.Locate(second, Body{Size: 1})
	if a.Z != 0 || b.Z != 0 {
		errA = notACell(text)
	}
	return Place{X: min(a.X, b.X), Y: min(a.Y, b.Y)}, Place{X: max(a.X, b.X), Y: max(a.Y, b.Y)}, cmp.Or(errA, errB)
}

// paint changes a rectangle of squares, as far as it is on the grid.
func (m *Map) paint(low, high Place, set, unset Ground) {
	if m.cells == nil {
		m.cells = slices.Repeat([]Ground{m.ambient}, int(m.width)*int(m.height))
	}
	m.kinds |= set
	for y := low.Y; y <= min(high.Y, m.height-1); y++ {
		for x := low.X; x <= min(high.X, m.width-1); x++ {
			cell := &m.cells[m.index(Place{X: x, Y: y})]
			if painted := *cell&^unset | set; painted != *cell {
				*cell, m.rooms = painted, nil
			}
		}
	}
}
