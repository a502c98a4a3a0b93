// Package turn owns time in a fight: rounds, whose turn it is, and the moments
// at which things expire. It knows creatures only by their index, and nothing
// of what a turn allows.
package turn

import "slices"

// Order is the cycle of turns. The dead and departed keep their places in it, as clocks.
type Order struct {
	// Round counts from 1; it is 0 before the first turn.
	Round int32
	// Creatures are in the order of their turns. The slice is replaced, never changed.
	Creatures []int
	// Index is the current turn's place in Creatures.
	Index int
}

// Current is the creature whose turn it is.
func (o *Order) Current() int { return o.Creatures[o.Index] }

// IsTurnOf reports whether a creature's turn is under way.
func (o *Order) IsTurnOf(creature int) bool { return o.Round > 0 && o.Current() == creature }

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

// Rearrange sets a new order, in which the current turn goes on.
func (o *Order) Rearrange(creatures []int) {
	if o.Round > 0 {
		o.Index = slices.Index(creatures, o.Current())
	}
	o.Creatures = creatures
}

// Edge is the start or the end of a turn.
type Edge uint8

// The edges.
const (
	Start Edge = iota
	End
)

func (e Edge) String() string { return [...]string{"start", "end"}[e] }

// Expiry is an edge of one creature's turn in one round. The zero value is never.
type Expiry struct {
	Creature int
	Round    int32
	Edge     Edge
}

// After is an edge of a creature's nth turn from now. Its next turn is the
// first, and one that is under way is the 0th.
func (o *Order) After(creature int, turns int32, edge Edge) Expiry {
	round := o.Round + turns
	if o.Round > 0 && slices.Index(o.Creatures, creature) > o.Index {
		round--
	}
	return Expiry{Round: max(1, round), Creature: creature, Edge: edge}
}

// TurnsUntil reverses After.
func (o *Order) TurnsUntil(e Expiry) int32 {
	turns := e.Round - o.Round
	if o.Round > 0 && slices.Index(o.Creatures, e.Creature) > o.Index {
		turns++
	}
	return turns
}

// Due reports whether an expiry has come, at an edge of the current turn.
func (o *Order) Due(e Expiry, edge Edge) bool {
	return e.Round > 0 && e.Round <= o.Round && e.Edge == edge && e.Creature == o.Current()
}
