package space

import (
	"iter"
	"slices"
)

// Reachable is a place that a walker can stop at, and the way there.
type Reachable struct {
	Place

	Cost, Risk int32
}

// Reach lists where a walker can stop, at its own height, for at most a budget.
// The cheapest come first. Odd is as for StepCost.
func (m *Map) Reach(from Body, budget int32, odd bool, walker Walker) []Reachable {
	return slices.Collect(m.Outward(from, budget, odd, walker))
}

// Outward yields what Reach lists, and searches no farther than the loop goes.
func (m *Map) Outward(from Body, budget int32, odd bool, walker Walker) iter.Seq[Reachable] {
	return func(yield func(Reachable) bool) {
		s := m.newSearch(from, walker)
		defer s.release()
		for index, ok := s.next(); ok; index, ok = s.next() {
			v := s.visits[index]
			cost := m.whole(int32(v.cost>>riskBits), odd)
			if cost > budget || v.parent >= 0 && walker.CanStop(v.place) && !yield(Reachable{v.place, cost, int32(v.cost & maxRisk)}) {
				return
			}
			s.expand(index, nil)
		}
	}
}

// whole is the cost of a way from twice that. Half a square is left over from an odd number of alternate diagonals.
func (m *Map) whole(halves int32, odd bool) int32 {
	if !m.AlternateDiagonals || !m.IsGrid() {
		return halves / 2
	}
	if odd {
		halves += m.Unit
	}
	return halves / (2 * m.Unit) * m.Unit
}
