package mcpserver

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/frayserver/fray/internal/wording"
)

// maxPlaces bounds the places, or rectangles of them, in one list.
const maxPlaces = 128

type cell struct{ col, row int }

// places lists zone ids. A grid's cells, of which a move may have thousands, are
// gathered into rectangles as a scene writes them.
func places(ids []string, onGrid bool) string {
	cells := map[cell]bool{}
	var others []string
	for _, id := range ids {
		colText, rowText, _ := strings.Cut(id, ",")
		col, colErr := strconv.Atoi(colText)
		row, rowErr := strconv.Atoi(rowText)
		if onGrid && colErr == nil && rowErr == nil {
			cells[cell{col, row}] = true
		} else {
			others = append(others, id)
		}
	}
	list := append(rectangles(cells), others...)
	return wording.When(len(list) < len(ids), "the cells in ") + words(list[:min(len(list), maxPlaces)]) + wording.When(len(list) > maxPlaces, " and more, which preview can try")
}

// rectangles covers each cell once, and empties the set.
func rectangles(cells map[cell]bool) (list []string) {
	hasRow := func(from, to, row int) bool {
		for col := from; col <= to; col++ {
			if !cells[cell{col, row}] {
				return false
			}
		}
		return true
	}
	for _, first := range slices.SortedFunc(maps.Keys(cells), func(a, b cell) int { return cmp.Or(a.row-b.row, a.col-b.col) }) {
		if !cells[first] {
			continue
		}
		last := cell{first.col, first.row - 1}
		for cells[cell{last.col + 1, first.row}] {
			last.col++
		}
		for hasRow(first.col, last.col, last.row+1) {
			last.row++
			for col := first.col; col <= last.col; col++ {
				delete(cells, cell{col, last.row})
			}
		}
		list = append(list, fmt.Sprintf("%d,%d%s", first.col, first.row, wording.When(last != first, ":%d,%d", last.col, last.row)))
	}
	return list
}
