// Package turn owns the order of play: rounds, and whose turn it is. It knows
// creatures only by their index, and nothing of what a turn allows.
package turn

import "slices"

// Order is the cycle of turns. The dead keep their places in it.
type Order struct {
	// Round counts from 1; it is 0 before the first turn.
	Round int32
	// Creatures are in the order of their turns.
	Creatures []int
	// Index is the current turn's place in Creatures.
	Index int
}

// Arrange orders count creatures by compare, and those that tie by index.
func (o *Order) Arrange(count int, compare func(a, b int) int) {
	o.Creatures = make([]int, count)
	for i := range o.Creatures {
		o.Creatures[i] = i
	}
	slices.SortStableFunc(o.Creatures, compare)
}

// Current is the creature whose turn it is.
func (o *Order) Current() int { return o.Creatures[o.Index] }

// Advance moves to the next turn, and reports whether it opens a round.
func (o *Order) Advance() bool {
	if o.Round > 0 && o.Index+1 < len(o.Creatures) {
		o.Index++
		return false
	}
	o.Round++
	o.Index = 0
	return true
}

// CopyFrom makes o an independent copy of other, reusing its memory.
func (o *Order) CopyFrom(other *Order) {
	o.Round, o.Index = other.Round, other.Index
	o.Creatures = append(o.Creatures[:0], other.Creatures...)
}
