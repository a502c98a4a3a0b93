package simulation

import (
	"math"
	"testing"

	"github.com/frayserver/fray/messages"
)

// Each bound is a root of (p - wins/runs)² = z² p (1 - p) / runs.
func TestWilsonBoundsSolveTheScoreEquation(t *testing.T) {
	for _, c := range []struct{ wins, runs int }{{0, 1}, {1, 1}, {0, 20}, {1, 29}, {81, 263}, {1000, 1000}} {
		got, rate := wilson(c.wins, c.runs), ratio(c.wins, c.runs)
		for _, p := range []float64{got.Low, got.High} {
			if off := (p-rate)*(p-rate) - 1.959964*1.959964*p*(1-p)/float64(c.runs); math.Abs(off) > 1e-7 {
				t.Errorf("%v: %v is off by %v", c, p, off)
			}
		}
		if got.Low < 0 || got.Low > rate || got.High < rate || got.High > 1 || got.Low == got.High {
			t.Errorf("%v: %v", c, got)
		}
	}
}

func TestAnArrivalIsNamedAsInItsFirstFightWhoeverPlayedThat(t *testing.T) {
	for _, order := range [][]int{{0, 1}, {1, 0}} {
		total := newTally()
		for _, run := range order {
			part := newTally()
			part.meet(run, -1, &messages.CombatantView{Id: "druid.1", Name: []string{"Wolf", "Bear"}[run]})
			part.end(run, &messages.Outcome{EndedReason: victory}, 1+2*run, 1)
			total.add(part)
		}
		if r := total.report(0); r.Creatures[0].Name != "Wolf" || r.Creatures[0].Fights != 2 || r.MedianRounds != 1 || len(r.Histogram) != 3 {
			t.Errorf("in the order %v: %+v", order, r)
		}
	}
}
