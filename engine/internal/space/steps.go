package space

// Walker is what a route is found for.
type Walker interface {
	// Step judges a step that the map allows. Extra is how many more times its
	// length it costs, and risk is how many attacks it invites.
	Step(from, to Place) (extra, risk int32, ok bool)
	// CanStop reports whether a move may end at a place.
	CanStop(at Place) bool
}

// Phaser is a Walker that may be able to go through walls and blocked squares.
type Phaser interface {
	Phases() bool
}

// Phases reports whether walls and blocked squares do not stop a walker.
func Phases(w Walker) bool {
	p, ok := w.(Phaser)
	return ok && p.Phases()
}

// Adjacent reports whether two places are one step apart, walls aside.
func (m *Map) Adjacent(from, to Place) bool {
	if m.IsGrid() {
		return Body{from, 1}.Squares(Body{to, 1}) == 1
	}
	return m.graph != nil && m.graph.edges[from.X][to.X] > 0
}

// CanStep reports whether the map lets a body step to an adjacent place. A
// diagonal may not cut a corner.
func (m *Map) CanStep(b Body, to Place) bool {
	if !m.May(solid) {
		return m.Holds(b.At(to))
	}
	if !m.Fits(b.At(to)) {
		return false
	}
	for y := range b.Size {
		for x := range b.Size {
			if m.waysAround(Place{X: b.X + x, Y: b.Y + y}, Place{X: to.X + x, Y: to.Y + y}) < 2 {
				return false
			}
		}
	}
	return true
}

// Lets is CanStep for a walker, which may phase.
func (m *Map) Lets(w Walker, b Body, to Place) bool {
	return m.CanStep(b, to) || Phases(w) && m.Holds(b.At(to))
}

// StepCost is what a step costs. With alternate diagonals, odd says whether the
// next diagonal is the dear one, and is updated.
func (m *Map) StepCost(from, to Place, extra int32, odd *bool) int32 {
	halves := m.halves(from, to, extra)
	if !m.dear(from, to) {
		return halves / 2
	}
	if *odd = !*odd; *odd {
		return (halves - m.Unit) / 2
	}
	return (halves + m.Unit) / 2
}

// halves is twice a step's cost, with an alternate diagonal at its mean.
func (m *Map) halves(from, to Place, extra int32) int32 {
	switch {
	case m.graph != nil:
		return 2 * m.graph.edges[from.X][to.X] * (1 + extra)
	case m.dear(from, to):
		return m.Unit * (3 + 2*extra)
	default:
		return 2 * m.Unit * (1 + extra)
	}
}

func (m *Map) dear(from, to Place) bool {
	if !m.AlternateDiagonals || !m.IsGrid() {
		return false
	}
	dx, dy, dz := to.X-from.X, to.Y-from.Y, to.Z-from.Z
	return dx*dx+dy*dy+dz*dz > 1
}
