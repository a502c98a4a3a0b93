package board

import (
	"strconv"
	"strings"
)

// Cell is a square of a grid, or the corner at its top left.
type Cell struct{ Col, Row int }

// ParseCell reads "col,row", and ignores a height after it.
func ParseCell(place string) (cell Cell, ok bool) {
	colText, rest, _ := strings.Cut(place, ",")
	rowText, _, _ := strings.Cut(rest, ",")
	col, colErr := strconv.Atoi(strings.TrimSpace(colText))
	row, rowErr := strconv.Atoi(strings.TrimSpace(rowText))
	return Cell{col, row}, colErr == nil && rowErr == nil
}

// box is the cells from one corner to another, both included.
type box struct{ from, to Cell }

// parseBox reads a cell, or a rectangle such as "2,3:5,7". It is empty for anything else.
func parseBox(text string) box {
	first, second, two := strings.Cut(text, ":")
	if !two {
		second = first
	}
	a, aOK := ParseCell(first)
	b, bOK := ParseCell(second)
	if !aOK || !bOK {
		return box{to: Cell{-1, -1}}
	}
	return box{Cell{min(a.Col, b.Col), min(a.Row, b.Row)}, Cell{max(a.Col, b.Col), max(a.Row, b.Row)}}
}

// within yields the cells that two boxes share.
func (b box) within(other box) func(func(Cell) bool) {
	return func(yield func(Cell) bool) {
		for row := max(b.from.Row, other.from.Row); row <= min(b.to.Row, other.to.Row); row++ {
			for col := max(b.from.Col, other.from.Col); col <= min(b.to.Col, other.to.Col); col++ {
				if !yield(Cell{col, row}) {
					return
				}
			}
		}
	}
}
