package main

import (
	"fmt"
	"os"
	"slices"

	"github.com/frayserver/fray/internal/bench"
	"github.com/frayserver/fray/internal/terminal"
)

// figure is a measurement, and what it is held against, if anything.
type figure struct {
	Benchmark string  `json:"benchmark"`
	Variant   string  `json:"variant"`
	Name      string  `json:"name"`
	Value     float64 `json:"value"`
	Unit      string  `json:"unit"`

	Against   string  `json:"against,omitzero"`
	Reference float64 `json:"reference,omitzero"`
	Ratio     float64 `json:"ratio,omitzero"`
	// The target is a bound on the ratio.
	AtMost  float64 `json:"at_most,omitzero"`
	AtLeast float64 `json:"at_least,omitzero"`
}

type figures []*figure

// sheet adds the figures of one variant.
type sheet struct {
	*figures

	title string
}

func (s sheet) add(name string, value float64, unit string) *figure {
	f := &figure{Variant: s.title, Name: name, Value: value, Unit: unit}
	*s.figures = append(*s.figures, f)
	return f
}

// timing adds a rate and its waits.
func (s sheet) timing(things string, t bench.Timing) (rate *figure) {
	rate = s.add(things, t.PerSecond, "/s")
	s.add(things+", median", t.P50, "ms")
	s.add(things+", p99", t.P99, "ms")
	return rate
}

func (f *figure) against(name string, reference float64) *figure {
	if f.Against, f.Reference = name, reference; reference != 0 {
		f.Ratio = f.Value / reference
	}
	return f
}

func (f *figure) limit(value float64) { f.against("the target", value).AtMost = 1 }

// medians takes each number's median apart, so a ratio is always one of figures from the same round.
func medians(rounds []figures) (middle figures) {
	for i, first := range rounds[0] {
		median := func(of func(*figure) float64) float64 {
			var values []float64
			for _, round := range rounds {
				values = append(values, of(round[i]))
			}
			slices.Sort(values)
			return (values[len(values)/2] + values[(len(values)-1)/2]) / 2
		}
		f := *first
		f.Value = median(func(f *figure) float64 { return f.Value })
		f.Reference = median(func(f *figure) float64 { return f.Reference })
		f.Ratio = median(func(f *figure) float64 { return f.Ratio })
		middle = append(middle, &f)
	}
	return middle
}

func (all figures) print(benchmark string, asJSON bool) error {
	if asJSON {
		for _, f := range all {
			f.Benchmark = benchmark
			if err := terminal.JSON(os.Stdout, f); err != nil {
				return err
			}
		}
		return nil
	}
	page := terminal.NewPage(os.Stdout)
	var rows [][]string
	for i, f := range all {
		if rows = append(rows, f.row()); i+1 == len(all) || all[i+1].Variant != f.Variant {
			page.Line("")
			page.Line("%s: %s", benchmark, f.Variant)
			page.Table(rows)
			rows = nil
		}
	}
	return page.Err()
}

func (f *figure) row() []string {
	row := []string{"  " + f.Name, bench.Number(f.Value) + " " + f.Unit}
	if f.Against != "" {
		row = append(row, fmt.Sprintf("%.2f × %s (%s)", f.Ratio, f.Against, bench.Number(f.Reference)))
	}
	verdict := map[bool]string{true: "met", false: "MISSED"}
	switch {
	case f.AtMost != 0:
		return append(row, fmt.Sprintf("at most %g ×: %s", f.AtMost, verdict[f.Ratio <= f.AtMost]))
	case f.AtLeast != 0:
		return append(row, fmt.Sprintf("at least %g ×: %s", f.AtLeast, verdict[f.Ratio >= f.AtLeast]))
	default:
		return row
	}
}
