package space

import "slices"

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

// Lets is CanStep for a walker, which may phase.
func (m *Map) Lets(w Walker, b Body, to Place) bool {
	return m.CanStep(b, to) || Phases(w) && m.Holds(b.At(to))
}

// Goal is any place from which the walker is next to a body or, if Exact, the
// body's own place.
type Goal struct {
	Body  Body
	Exact bool
}

// riskBits is the low part of a search's cost, so that risk only breaks ties.
const riskBits = 8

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

// stepsTo is the fewest steps that could take a body to a goal.
func (m *Map) stepsTo(b Body, g Goal) int32 {
	switch {
	case m.graph != nil && b.X == g.Body.X:
		return 0
	case m.graph != nil:
		return 1
	case g.Exact:
		return Body{b.Place, 1}.Squares(Body{g.Body.Place, 1})
	default:
		return max(0, b.Squares(g.Body)-1)
	}
}

func (m *Map) arrived(b Body, g Goal, walker Walker) bool {
	return m.stepsTo(b, g) == 0 && walker.CanStop(b.Place) && (g.Exact || m.Reaches(b, g.Body))
}

// Route returns the places entered on the cheapest way to a goal, by A*. Among
// equals it takes the least risky, and then the straightest. It changes height only
// toward the goal's.
func (m *Map) Route(from Body, goal Goal, walker Walker) ([]Place, bool) {
	if path, ok := m.beeline(from, goal, walker); ok {
		return path, true
	}
	s := m.newSearch(from, walker)
	defer s.release()
	for index, ok := s.next(); ok; index, ok = s.next() {
		here := from.At(s.visits[index].place)
		if m.arrived(here, goal, walker) {
			return s.trace(index), true
		}
		if m.IsGrid() && m.stepsTo(here.At(Place{here.X, here.Y, goal.Body.Z}), goal) == 0 {
			if rest, ok := m.beeline(here, goal, walker); ok {
				return append(s.trace(index), rest...), true
			}
		}
		s.expand(index, &goal)
	}
	return nil, false
}

// beeline is the straight way to a goal, if each step is as cheap and safe as a
// step can be. Most routes are, and need no search. A climb or a dive on the
// spot has no other way, and is taken at any price.
func (m *Map) beeline(b Body, goal Goal, walker Walker) ([]Place, bool) {
	if !m.IsGrid() {
		return nil, false
	}
	path := make([]Place, 0, m.stepsTo(b, goal))
	for m.stepsTo(b, goal) > 0 {
		dx, dy := goal.Body.X-b.X, goal.Body.Y-b.Y
		if !goal.Exact {
			dx, dy = b.Side(goal.Body)
		}
		next := Place{b.X + sign(dx), b.Y + sign(dy), b.Z + sign(goal.Body.Z-b.Z)}
		if !m.Lets(walker, b, next) {
			return nil, false
		}
		extra, risk, ok := walker.Step(b.Place, next)
		if vertical := dx == 0 && dy == 0; !ok || !vertical && (extra > 0 || risk > 0 || m.dear(b.Place, next)) {
			return nil, false
		}
		b.Place, path = next, append(path, next)
	}
	return path, m.arrived(b, goal, walker)
}

// Reachable is a place that a walker can stop at, and the way there.
type Reachable struct {
	Place

	Cost, Risk int32
}

// Reach lists where a walker can stop, at its own height, for at most a budget.
// The cheapest come first. Odd is as for StepCost.
func (m *Map) Reach(from Body, budget int32, odd bool, walker Walker) (places []Reachable) {
	s := m.newSearch(from, walker)
	defer s.release()
	for index, ok := s.next(); ok; index, ok = s.next() {
		v := s.visits[index]
		cost := int32(v.cost>>riskBits) / 2
		if m.AlternateDiagonals && m.IsGrid() {
			// Half a square is left over from an odd number of diagonals.
			halves := int32(v.cost >> riskBits)
			if odd {
				halves += m.Unit
			}
			cost = halves / (2 * m.Unit) * m.Unit
		}
		if cost > budget {
			break
		}
		if v.parent >= 0 && walker.CanStop(v.place) {
			places = append(places, Reachable{v.place, cost, int32(v.cost & (1<<riskBits - 1))})
		}
		s.expand(index, nil)
	}
	return slices.Clip(places)
}
