package space

// Place is a square of a grid, at a height in squares. On a map of zones, X is
// the zone's index.
type Place struct{ X, Y, Z int16 }

// Body is the space that something fills: a cube with its top left at Place.
type Body struct {
	Place
	Size int16
}

// At is the body moved to a place.
func (b Body) At(p Place) Body { return Body{p, b.Size} }

// Grown is the body with some more squares on every side.
func (b Body) Grown(by int16) Body { return Body{Place{b.X - by, b.Y - by, b.Z - by}, b.Size + 2*by} }

// Overlaps reports whether two bodies share a square.
func (b Body) Overlaps(o Body) bool {
	return b.X < o.X+o.Size && o.X < b.X+b.Size && b.Y < o.Y+o.Size && o.Y < b.Y+b.Size && b.Z < o.Z+o.Size && o.Z < b.Z+b.Size
}

// Near reports whether two bodies on a grid are within some squares of each other, height aside; with 0, whether
// they share one. It is the quick test with which a loop over all creatures passes by most of them.
func Near(a, b *Body, squares int16) bool {
	return a.X-squares < b.X+b.Size && b.X-squares < a.X+a.Size && a.Y-squares < b.Y+b.Size && b.Y-squares < a.Y+a.Size
}

// Squares counts the steps between the nearest squares of two bodies, a
// diagonal being one.
func (b Body) Squares(o Body) int32 {
	return int32(max(0, gap(b.X, b.Size, o.X, o.Size), gap(b.Y, b.Size, o.Y, o.Size), gap(b.Z, b.Size, o.Z, o.Size)))
}

// gap is the steps between two spans of an axis. It is 0 or less if they overlap.
func gap(a, aSize, b, bSize int16) int16 { return max(a-b-bSize, b-a-aSize) + 1 }

// Nearest is the body's square that is nearest to a place.
func (b Body) Nearest(p Place) Place {
	last := b.Size - 1
	return Place{min(max(p.X, b.X), b.X+last), min(max(p.Y, b.Y), b.Y+last), min(max(p.Z, b.Z), b.Z+last)}
}

// Side says on which side of b another body lies: -1, 0 or 1 along X and Y.
func (b Body) Side(o Body) (x, y int16) {
	side := func(a, other int16) int16 {
		if gap(a, b.Size, other, o.Size) <= 0 {
			return 0
		}
		return sign(other - a)
	}
	return side(b.X, o.X), side(b.Y, o.Y)
}

// Beyond is where b would be after some squares straight away from another body,
// at the same height.
func (b Body) Beyond(from Body, squares int16) Place {
	// Twice the offset between their centres.
	dx, dy := int32(2*b.X+b.Size-2*from.X-from.Size), int32(2*b.Y+b.Size-2*from.Y-from.Size)
	longer := max(dx, -dx, dy, -dy, 1)
	share := func(d int32) int16 { return int16(sign(d) * ((2*max(d, -d)*int32(squares) + longer) / (2 * longer))) }
	return Place{b.X + share(dx), b.Y + share(dy), b.Z}
}

func sign[T int16 | int32](n T) T { return max(-1, min(1, n)) }

// Flatten lists the coordinates of places, for a snapshot.
func Flatten(places ...Place) (coordinates []int32) {
	for _, p := range places {
		coordinates = append(coordinates, int32(p.X), int32(p.Y), int32(p.Z))
	}
	return coordinates
}

// Unflatten reverses Flatten.
func Unflatten(coordinates []int32) (places []Place) {
	for c := coordinates; len(c) >= 3; c = c[3:] {
		places = append(places, Place{int16(c[0]), int16(c[1]), int16(c[2])})
	}
	return places
}
