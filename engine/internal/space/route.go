package space

import "slices"

// Goal is any place from which the walker is next to a body or, if Exact, the
// body's own place.
type Goal struct {
	Body  Body
	Exact bool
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
	return new(Router).Route(m, from, goal, walker)
}

// Router finds several routes from one place, for one walker, while nothing else moves. The zero value is ready.
type Router struct {
	// steps holds the routes that it has returned, end to end.
	steps []Place
	// enclosure is everywhere that the walker can get to at its height, once a search has run out of places.
	enclosure []Place
	// thwarted is that some goal had no way to it, so that it doubts the rest from the first.
	thwarted bool
}

// Reset readies it for another walker. The routes that it has returned will be overwritten.
func (r *Router) Reset() { *r = Router{steps: r.steps[:0]} }

// Route is as Map.Route.
func (r *Router) Route(m *Map, from Body, goal Goal, walker Walker) ([]Place, bool) {
	start := len(r.steps)
	r.steps = slices.Grow(r.steps, int(m.stepsTo(from, goal))+1)
	if !r.beeline(m, from, goal, walker) && !r.search(m, from, goal, walker) {
		r.thwarted = true
		return nil, false
	}
	return slices.Clip(r.steps[start:]), true
}

// search adds the steps of a route, if there is one.
func (r *Router) search(m *Map, from Body, goal Goal, walker Walker) bool {
	level := from.Z == goal.Body.Z
	if level && r.enclosure != nil && !slices.ContainsFunc(r.enclosure, func(p Place) bool { return m.arrived(from.At(p), goal, walker) }) {
		return false
	}
	hope := hopefulPlaces + int(m.stepsTo(from, goal))
	if r.thwarted {
		hope = 1
	}
	s := m.newSearch(from, walker)
	defer s.release()
	for index, ok := s.next(); ok; index, ok = s.next() {
		here := from.At(s.visits[index].place)
		if m.stepsTo(here.At(Place{here.X, here.Y, goal.Body.Z}), goal) == 0 {
			// All that may be left is to climb or dive.
			before := len(r.steps)
			if r.steps = s.trace(r.steps, index); r.beeline(m, here, goal, walker) {
				return true
			}
			r.steps = r.steps[:before]
		}
		if s.cutOff(goal, hope) {
			return false
		}
		s.expand(index, &goal)
	}
	if level {
		r.enclosure = slices.Clone(s.closed)
	}
	return false
}

// beeline adds the straight way to a goal, if each step is as cheap and safe as a
// step can be. Most routes are, and need no search. A climb or a dive on the
// spot has no other way, and is taken at any price.
func (r *Router) beeline(m *Map, b Body, goal Goal, walker Walker) bool {
	steps := r.steps
	for m.IsGrid() && m.stepsTo(b, goal) > 0 {
		dx, dy := goal.Body.X-b.X, goal.Body.Y-b.Y
		if !goal.Exact {
			dx, dy = b.Side(goal.Body)
		}
		next := Place{b.X + sign(dx), b.Y + sign(dy), b.Z + sign(goal.Body.Z-b.Z)}
		if !m.Lets(walker, b, next) {
			return false
		}
		extra, risk, ok := walker.Step(b.Place, next)
		if vertical := dx == 0 && dy == 0; !ok || !vertical && (extra > 0 || risk > 0 || m.dear(b.Place, next)) {
			return false
		}
		b.Place, steps = next, append(steps, next)
	}
	if !m.arrived(b, goal, walker) {
		return false
	}
	r.steps = steps
	return true
}
