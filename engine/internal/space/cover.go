package space

// Cover is how much of a target is screened.
type Cover uint8

// The degrees of cover.
const (
	NoCover Cover = iota
	Half
	ThreeQuarters
	Total
)

var coverNames = []string{"", "half", "three_quarters", "total"}

func (c Cover) String() string { return coverNames[c] }

// coverByLines is the degree by how many of four lines the terrain blocks.
var coverByLines = [...]Cover{NoCover, Half, Half, ThreeQuarters, Total}

var corners = [...]point{{0, 0}, {1, 0}, {0, 1}, {1, 1}}

// Cover is what a target has against a source. Lines run from the source's best
// corner to the four corners of the target's most exposed square. The bodies of
// screens give at most Half, and a mark on the map counts if it is better.
func (m *Map) Cover(source, target Body, screens []Body) Cover {
	switch {
	case !m.IsGrid() && source.X == target.X:
		return NoCover
	case !m.IsGrid() && m.Distance(source, target) >= Far:
		return Total
	case !m.IsGrid():
		return marked(m.Ground(target.Place))
	case source.Z > 0 || target.Z > 0:
		return m.lineCover(source, target, nil)
	}
	cover := m.lineCover(source, target, screens)
	if m.May(halfCover | threeQuartersCover) {
		for p := range m.Between(source, target) {
			if !source.Overlaps(Body{p, 1}) {
				cover = max(cover, marked(m.Ground(p)))
			}
		}
	}
	return cover
}

// Reaches reports whether any line joins two bodies: that there is no Total Cover.
func (m *Map) Reaches(source, target Body) bool {
	if !m.IsGrid() {
		return m.Distance(source, target) < Far
	}
	return !m.May(solid) || !m.entombed(source, target) && m.anyLine(source, target)
}

// entombed is true of a source in a blocked square. No line leads into one, so none leads out.
func (m *Map) entombed(source, target Body) bool {
	return source.Size == 1 && m.Ground(source.Place)&Blocked != 0 && !source.Overlaps(target)
}

// anyLine reports whether one of the lines that Cover judges is clear.
func (m *Map) anyLine(source, target Body) bool {
	for i := range target.Size * target.Size {
		square := Body{Place{X: target.X + i%target.Size, Y: target.Y + i/target.Size}, 1}
		for _, corner := range corners {
			for _, far := range corners {
				if m.clear(source.corner(corner, 1), square.corner(far, 1)) {
					return true
				}
			}
		}
	}
	return false
}

// MayScreen reports whether a body lies in the box around two others, outside
// which it cannot give cover.
func MayScreen(b, source, target Body) bool {
	return b.Z == 0 && b.X < max(source.X+source.Size, target.X+target.Size) && b.X+b.Size > min(source.X, target.X) &&
		b.Y < max(source.Y+source.Size, target.Y+target.Size) && b.Y+b.Size > min(source.Y, target.Y)
}

func marked(g Ground) Cover {
	switch {
	case g&threeQuartersCover != 0:
		return ThreeQuarters
	case g&halfCover != 0:
		return Half
	default:
		return NoCover
	}
}

func (m *Map) lineCover(source, target Body, screens []Body) Cover {
	if len(screens) == 0 && !m.May(solid) {
		return NoCover
	}
	if m.entombed(source, target) {
		return Total
	}
	best := Total
	for _, corner := range corners {
		for y := range target.Size {
			for x := range target.Size {
				square := Body{Place{X: target.X + x, Y: target.Y + y}, 1}
				if best = min(best, m.coverFrom(source, corner, square, screens)); best == NoCover {
					return best
				}
			}
		}
	}
	return best
}

// coverFrom judges the four lines from one corner. Against terrain they end just
// inside their squares, so that none can slip along the length of a wall.
func (m *Map) coverFrom(source Body, corner point, square Body, screens []Body) Cover {
	blocked, screened := 0, NoCover
	for _, far := range corners {
		if !m.clear(source.corner(corner, 1), square.corner(far, 1)) {
			blocked++
		}
		for i := 0; i < len(screens) && screened == NoCover; i++ {
			if screens[i].cutBy(source.corner(corner, 0), square.corner(far, 0)) {
				screened = Half
			}
		}
	}
	return max(coverByLines[blocked], screened)
}

// corner is one of a body's corners, some grains inside it.
func (b Body) corner(which point, inset int32) point {
	span := int32(b.Size)*grain - 2*inset
	return point{int32(b.X)*grain + inset + which.x*span, int32(b.Y)*grain + inset + which.y*span}
}

// cutBy reports whether a line passes through the inside of a body.
func (b Body) cutBy(from, to point) bool {
	low, high := b.corner(corners[0], 0), b.corner(corners[3], 0)
	if min(from.x, to.x) >= high.x || max(from.x, to.x) <= low.x || min(from.y, to.y) >= high.y || max(from.y, to.y) <= low.y {
		return false
	}
	// A corner's side of the line is the sign of one of these, for its row, less one of those, for its column.
	top, bottom := (to.x-from.x)*(low.y-from.y), (to.x-from.x)*(high.y-from.y)
	left, right := (to.y-from.y)*(low.x-from.x), (to.y-from.y)*(high.x-from.x)
	return min(top, bottom) < max(left, right) && max(top, bottom) > min(left, right)
}
