package faults

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/frayserver/fray/internal/faults/audit"
	"github.com/frayserver/fray/internal/faults/load"
)

// effect is what callers felt of a fault.
type effect struct {
	// stall is the longest that a call which overlapped the fault waited.
	stall time.Duration
	// errors counts those calls that failed for a reason outside the rules.
	errors int
}

func (f *fault) effect(calls []audit.Call) (e effect) {
	// Calls are in the order that they ended, but for a moment's race to be noted.
	for i := len(calls) - 1; i >= 0 && calls[i].Ended >= f.began-time.Second; i-- {
		if call := calls[i]; call.Ended >= f.began && call.Began <= f.ended {
			e.stall = max(e.stall, call.Ended-call.Began)
			if call.Failed() {
				e.errors++
			}
		}
	}
	return e
}

func (f *fault) describe(calls []audit.Call) string {
	e := f.effect(calls)
	text := fmt.Sprintf("stall %s, %d errors", seconds(e.stall), e.errors)
	if f.election > 0 {
		text += ", election " + seconds(f.election)
	}
	return text
}

// report is the run's table of figures.
func (r *run) report(evidence audit.Evidence, findings audit.Findings) string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "\nfault\tcount\tlongest stall\tmedian stall\terrors\tlongest election\tmost beyond election")
	for _, k := range kinds {
		faults := slices.DeleteFunc(slices.Clone(r.faults), func(f *fault) bool { return f.name != k.name })
		if len(faults) > 0 {
			_, _ = fmt.Fprintln(table, row(faults, evidence.Calls))
		}
	}
	_ = table.Flush() // a Builder cannot fail
	totals := r.load.Totals()
	fmt.Fprintf(&text, "\n%d faults, %d acknowledged commands, %d records, %d fights (%d ended by timers alone), %d subscribers\n",
		len(r.faults), totals.Commands, len(evidence.Journal), totals.Fights, totals.Untouched, len(evidence.Feeds))
	fmt.Fprintln(&text, r.describeCalls(evidence.Calls))
	fmt.Fprintf(&text, "%d lost, %d doubled, %d findings in all", findings.Count(audit.Lost), findings.Count(audit.Doubled), len(findings))
	return text.String()
}

func row(faults []*fault, calls []audit.Call) string {
	var stalls, elections, beyond []time.Duration
	errors := 0
	for _, f := range faults {
		e := f.effect(calls)
		stalls, errors = append(stalls, e.stall), errors+e.errors
		if f.election > 0 {
			elections, beyond = append(elections, f.election), append(beyond, e.stall-f.election)
		}
	}
	return fmt.Sprintf("%s\t%d\t%s\t%s\t%d\t%s\t%s",
		faults[0].name, len(faults), quantile(stalls, 1), quantile(stalls, 0.5), errors, quantile(elections, 1), quantile(beyond, 1))
}

// describeCalls also gives the waits outside any fault, which show how busy the machine was.
func (r *run) describeCalls(calls []audit.Call) string {
	var calm []time.Duration
	refused, failed, gaveUp := 0, 0, 0
	for _, call := range calls {
		if call.Failed() {
			failed++
		} else if call.Outcome == audit.Refused {
			refused++
		}
		if call.Ended-call.Began >= load.Patience {
			gaveUp++
		}
		overlaps := func(f *fault) bool { return call.Ended >= f.began && call.Began <= f.ended }
		if call.Began <= r.faults[len(r.faults)-1].ended && !slices.ContainsFunc(r.faults, overlaps) {
			calm = append(calm, call.Ended-call.Began)
		}
	}
	return fmt.Sprintf("%d calls, %d refused by the rules, %d errors (%d for want of any answer)\nbetween faults the median wait was %s and the longest %s",
		len(calls), refused, failed, gaveUp, quantile(calm, 0.5), quantile(calm, 1))
}

func quantile(durations []time.Duration, share float64) string {
	if len(durations) == 0 {
		return "-"
	}
	slices.Sort(durations)
	return seconds(durations[min(int(share*float64(len(durations))), len(durations)-1)])
}

func seconds(d time.Duration) string { return fmt.Sprintf("%.3f s", d.Seconds()) }
