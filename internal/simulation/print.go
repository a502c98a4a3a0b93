package simulation

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/frayserver/fray/internal/terminal"
	"github.com/frayserver/fray/internal/wording"
)

// The size of a printed histogram. Longer fights share its rows.
const (
	maxBars  = 20
	barWidth = 40
)

// Print writes the report for a person.
func (r Report) Print(out io.Writer) error {
	page := terminal.NewPage(out)
	page.Line("%d fights, of %.1f rounds and %.0f events on average", r.Runs, r.MeanRounds, r.MeanEvents)
	page.Line("")
	page.Line("The party wins %.1f%% (95%% interval: %.1f%% to %.1f%%)", 100*r.WinRate, 100*r.WinInterval.Low, 100*r.WinInterval.High)
	for _, reason := range slices.Sorted(maps.Keys(r.Outcomes)) {
		page.Line("  %-8s %s  %d", reason, percent(ratio(r.Outcomes[reason], r.Runs)), r.Outcomes[reason])
	}
	page.Line("")
	rows := [][]string{{"Creature", "Side", " Dealt", " Taken", "  Down", "  Dies"}}
	for _, c := range r.Creatures {
		rows = append(rows, []string{
			"  " + cmp.Or(c.Name, c.ID) + wording.When(c.Name != "" && !strings.EqualFold(c.Name, c.ID), " (%s)", c.ID), c.Side,
			fmt.Sprintf("%6.1f", c.MeanDamageDealt), fmt.Sprintf("%6.1f", c.MeanDamageTaken), percent(c.DownChance), percent(c.DeathChance),
			wording.When(c.Fights < r.Runs, "in %d fights", c.Fights),
		})
	}
	page.Table(rows)
	page.Line("")
	page.Line("Rounds (median %d): # won, - not won", r.MedianRounds)
	page.Table(r.bars())
	return page.Err()
}

func percent(share float64) string { return fmt.Sprintf("%5.1f%%", 100*share) }

func (r Report) bars() (rows [][]string) {
	var sums []Length
	most := 0
	for lengths := range slices.Chunk(r.Histogram, (len(r.Histogram)+maxBars-1)/maxBars) {
		sum, first := Length{}, lengths[0].Rounds
		for _, length := range lengths {
			sum.Fights, sum.Victories = sum.Fights+length.Fights, sum.Victories+length.Victories
		}
		sums, most = append(sums, sum), max(most, sum.Fights)
		label := fmt.Sprintf("%4d%s", first, wording.When(len(lengths) > 1, "-%d", first+len(lengths)-1))
		rows = append(rows, []string{label, percent(ratio(sum.Fights, r.Runs))})
	}
	for i, sum := range sums {
		// Rounding up leaves no length that occurred without a mark.
		width := (sum.Fights*barWidth + most - 1) / most
		won := (sum.Victories*width + sum.Fights/2) / max(sum.Fights, 1)
		rows[i] = append(rows[i], strings.Repeat("#", won)+strings.Repeat("-", width-won))
	}
	return rows
}
