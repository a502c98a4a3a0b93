package space

import "math/bits"

// Sieve notes squares of a grid, height aside, in a fixed size: it repeats every 32 squares, so it
// may hold some that were never added. It spares most steps of a search a look at every creature.
type Sieve [32]uint32

// AddAround adds each place at which a body of some size would be within some squares of another.
func (s *Sieve) AddAround(other Body, size, squares int16) {
	back := size - 1 + squares
	span := min(32, back+other.Size+squares)
	row := bits.RotateLeft32(uint32(uint64(1)<<span-1), int(other.X-back))
	for y := range span {
		s[(other.Y-back+y)&31] |= row
	}
}

// MayHold is false only of a place that was not added.
func (s *Sieve) MayHold(p Place) bool { return s[p.Y&31]>>(p.X&31)&1 != 0 }
