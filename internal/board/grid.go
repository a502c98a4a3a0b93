package board

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/frayserver/fray/internal/terminal"
)

// maxSpan is how many columns and rows are drawn. At three characters to a cell, it fits 100.
const maxSpan = 32

// drawing is the part of a grid that is drawn.
type drawing struct {
	window box
	cells  map[Cell]string
	// left and top are the walls and doors on those sides of a cell.
	left, top map[Cell]string
	legend    []string
}

func (b *Board) drawGrid(page *terminal.Page, aroundID string, marks []Mark) {
	grid := b.view.GetGridScene()
	width, height := int(grid.GetWidth()), int(grid.GetHeight())
	around := b.Creature(aroundID)
	if all := b.view.GetCombatants(); around == nil && len(all) > 0 {
		around = all[0]
	}
	centre, _ := ParseCell(around.GetZoneId())
	from := Cell{max(0, min(centre.Col-maxSpan/2, width-maxSpan)), max(0, min(centre.Row-maxSpan/2, height-maxSpan))}
	to := Cell{min(width, from.Col+maxSpan) - 1, min(height, from.Row+maxSpan) - 1}
	d := &drawing{window: box{from, to}, cells: map[Cell]string{}, left: map[Cell]string{}, top: map[Cell]string{}}

	b.paintGround(d)
	for _, wall := range grid.GetWalls() {
		d.line(wall.GetFrom(), wall.GetTo(), "|", "--", "| -- wall")
	}
	for _, door := range grid.GetDoors() {
		if door.GetOpen() {
			d.line(door.GetFrom(), door.GetTo(), "/", "//", "/ open door")
		} else {
			d.line(door.GetFrom(), door.GetTo(), "]", "==", "] == closed door")
		}
	}
	for _, mark := range marks {
		for _, place := range mark.Places {
			for cell := range parseBox(place).within(d.window) {
				d.cells[cell] = string(mark.Sign) + cmp.Or(d.cells[cell], ". ")[1:]
				d.explain(string(mark.Sign) + " " + mark.Meaning)
			}
		}
	}
	b.paintCreatures(d)
	if width > maxSpan || height > maxSpan {
		page.Line("Cells %d,%d to %d,%d of %d by %d:", from.Col, from.Row, to.Col, to.Row, width, height)
	}
	d.write(page)
}

// paintGround goes from the least to the most telling, since a cell has one sign.
func (b *Board) paintGround(d *drawing) {
	grid := b.view.GetGridScene()
	d.paint("::", "dark", grid.GetDarkCells())
	d.paint(": ", "dim", grid.GetDimCells())
	if light := grid.GetLight(); light == "dim" || light == "dark" {
		d.explain(". " + light)
		d.paint("()", "bright", grid.GetBrightCells())
	} else {
		d.paint(". ", "", grid.GetBrightCells())
	}
	for _, terrace := range grid.GetTerraces() {
		switch height := terrace.GetHeight(); {
		case height > 0:
			d.paint("^^", "high ground", terrace.GetCells())
		case height < 0:
			d.paint("__", "low ground", terrace.GetCells())
		default:
			d.paint(". ", "", terrace.GetCells())
		}
	}
	d.paint(`""`, "obscured", slices.Concat(grid.GetLightlyObscuredCells(), grid.GetHeavilyObscuredCells()))
	d.paint(",,", "difficult", grid.GetDifficultCells())
	d.paint("~~", "water", grid.GetWaterCells())
	d.paint("%%", "cover", slices.Concat(grid.GetHalfCoverCells(), grid.GetThreeQuartersCoverCells()))
	for _, item := range b.view.GetGroundItems() {
		d.paint("$$", "item", []string{item.GetZoneId()})
	}
	for _, effect := range b.view.GetEffects() {
		if area := effect.GetArea(); len(area.GetOnlyZoneIds()) > 0 {
			d.paint("&&", "effect", area.GetOnlyZoneIds())
		} else {
			d.paint("&&", "effect", []string{area.GetOriginZoneId()})
		}
	}
	d.paint("##", "solid", grid.GetBlockedCells())
}

func (b *Board) paintCreatures(d *drawing) {
	for _, c := range b.view.GetCombatants() {
		if c.GetDead() {
			d.paint("><", "dead", []string{c.GetZoneId()})
		}
	}
	for _, c := range b.view.GetCombatants() {
		if at, ok := ParseCell(c.GetZoneId()); ok && present(c) {
			more := max(int(c.GetSquares()), 1) - 1
			for cell := range (box{at, Cell{at.Col + more, at.Row + more}}).within(d.window) {
				d.cells[cell] = b.Tag(c.GetId())
			}
		}
	}
}

func (d *drawing) paint(sign, meaning string, places []string) {
	for _, place := range places {
		for cell := range parseBox(place).within(d.window) {
			if d.cells[cell] = sign; meaning != "" {
				d.explain(strings.TrimSpace(sign) + " " + meaning)
			}
		}
	}
}

func (d *drawing) explain(entry string) {
	if !slices.Contains(d.legend, entry) {
		d.legend = append(d.legend, entry)
	}
}

// line draws a wall or door between two corners.
func (d *drawing) line(from, to, upright, level, entry string) {
	run, corners := parseBox(from+":"+to), d.window
	sides, sign := d.top, level
	if run.from.Col == run.to.Col {
		sides, sign = d.left, upright
		run.to.Row--
		corners.to.Col++
	} else {
		run.to.Col--
		corners.to.Row++
	}
	for cell := range run.within(corners) {
		sides[cell] = sign
		d.explain(entry)
	}
}

// write gives a grid line a row of text only if a wall runs along it.
func (d *drawing) write(page *terminal.Page) {
	from, to := d.window.from, d.window.to
	across := func(piece func(col int) string) string {
		var text strings.Builder
		for col := from.Col; col <= to.Col; col++ {
			text.WriteString(piece(col))
		}
		return text.String()
	}
	page.Line("    %s", across(func(col int) string { return fmt.Sprintf(" %-2d", col%100) }))
	for row := from.Row; row <= to.Row+1; row++ {
		if walls := across(func(col int) string { return " " + cmp.Or(d.top[Cell{col, row}], "  ") }); strings.TrimSpace(walls) != "" {
			page.Line("    %s", walls)
		}
		if row <= to.Row {
			cells := across(func(col int) string {
				return cmp.Or(d.left[Cell{col, row}], " ") + cmp.Or(d.cells[Cell{col, row}], ". ")
			})
			page.Line("%3d %s%s", row, cells, d.left[Cell{to.Col + 1, row}])
		}
	}
	page.Flow(d.legend)
}
