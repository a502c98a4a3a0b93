package space

import "iter"

// grain is how many parts a square's side has, for the ends of lines.
const grain = 16

// point lies inside a square, never on its edge, in grains.
type point struct{ x, y int32 }

func centre(p Place) point { return point{int32(p.X)*grain + grain/2, int32(p.Y)*grain + grain/2} }

// crossings yields each step from one square to the next along a line. A line
// through a corner steps diagonally.
func crossings(a, b point) iter.Seq2[Place, Place] {
	return func(yield func(from, to Place) bool) {
		at, end := Place{X: int16(a.x / grain), Y: int16(a.y / grain)}, Place{X: int16(b.x / grain), Y: int16(b.y / grain)}
		dx, dy := max(b.x-a.x, a.x-b.x), max(b.y-a.y, a.y-b.y)
		// How far the line has to go along each axis to leave its square.
		toX, toY := a.x%grain, a.y%grain
		if b.x > a.x {
			toX = grain - toX
		}
		if b.y > a.y {
			toY = grain - toY
		}
		for at != end {
			next, lead := at, toX*dy-toY*dx
			if at.X != end.X && (at.Y == end.Y || lead <= 0) {
				next.X, toX = at.X+sign(end.X-at.X), toX+grain
			}
			if at.Y != end.Y && (at.X == end.X || lead >= 0) {
				next.Y, toY = at.Y+sign(end.Y-at.Y), toY+grain
			}
			if !yield(at, next) {
				return
			}
			at = next
		}
	}
}

// clear reports whether a line meets no wall or blocked square. It may graze a corner.
func (m *Map) clear(a, b point) bool {
	if m.May(solid) {
		for from, to := range crossings(a, b) {
			if straight := from.X == to.X || from.Y == to.Y; straight && !m.passes(from, to) || !straight && m.waysAround(from, to) == 0 {
				return false
			}
		}
	}
	return true
}

// Between yields the places on the line between the nearest squares of two
// bodies, both ends included. Its height rises or falls a square at each step.
func (m *Map) Between(a, b Body) iter.Seq[Place] {
	return func(yield func(Place) bool) {
		if !m.IsGrid() {
			_ = yield(a.Place) && yield(b.Place)
			return
		}
		start := a.Nearest(b.Place)
		end := b.Nearest(start)
		if !yield(start) {
			return
		}
		z := start.Z
		for _, p := range crossings(centre(start), centre(end)) {
			z += sign(end.Z - z)
			if p.Z = z; !yield(p) {
				return
			}
		}
		_ = z == end.Z || yield(end)
	}
}
