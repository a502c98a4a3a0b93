package space

import (
	"slices"
	"sync"
)

// Walker is what a route is found for.
type Walker interface {
	// StepCost is the price of a step between adjacent places, at least the
	// map's Unit, and whether the step is possible.
	StepCost(from, to Place) (cost int32, ok bool)
	// CanStop reports whether a move may end at a place.
	CanStop(at Place) bool
}

// Goal is any place from which the walker is within some squares of a body.
type Goal struct {
	Body   Body
	Within int32
	// Exact asks for Body's own place and no other.
	Exact bool
}

func (g Goal) stepsFrom(b Body) int32 {
	if g.Exact {
		return Body{b.Place, 1}.Squares(Body{g.Body.Place, 1})
	}
	return max(0, b.Squares(g.Body)-g.Within)
}

var directions = [...]Place{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}}

// Route returns the places entered on the cheapest way to a goal, by A*. Among
// equals it prefers the straightest.
func (m *Map) Route(from Body, goal Goal, walker Walker) ([]Place, bool) {
	s := newSearch(int(m.width) * int(m.height))
	defer searches.Put(s)
	s.reach(m.index(from.Place), visit{parent: -1}, 0)
	for len(s.open) > 0 {
		index := s.pop()
		current := &s.visits[index]
		if current.closed {
			continue
		}
		current.closed = true
		here := Body{m.place(index), from.Size}
		if goal.stepsFrom(here) == 0 && walker.CanStop(here.Place) {
			return m.trace(s, index), true
		}
		for _, d := range directions {
			next := Body{Place{X: here.X + d.X, Y: here.Y + d.Y}, from.Size}
			if !m.Holds(next) {
				continue
			}
			known := &s.visits[m.index(next.Place)]
			seen := known.generation == s.generation
			if seen && known.cost <= current.cost+m.Unit {
				continue
			}
			step, ok := walker.StepCost(here.Place, next.Place)
			if cost := current.cost + step; ok && (!seen || cost < known.cost) {
				dx, dy := int64(next.X-goal.Body.X), int64(next.Y-goal.Body.Y)
				rank := int64(cost+goal.stepsFrom(next)*m.Unit)<<20 | (dx*dx + dy*dy)
				s.reach(m.index(next.Place), visit{cost: cost, parent: index}, rank)
			}
		}
	}
	return nil, false
}

func (m *Map) index(p Place) int32 { return int32(p.Y)*int32(m.width) + int32(p.X) }

func (m *Map) place(index int32) Place {
	return Place{X: int16(index % int32(m.width)), Y: int16(index / int32(m.width))}
}

func (m *Map) trace(s *search, index int32) []Place {
	path := make([]Place, 0, 8)
	for ; s.visits[index].parent >= 0; index = s.visits[index].parent {
		path = append(path, m.place(index))
	}
	slices.Reverse(path)
	return path
}

// search is the working memory of one Route. It is reused without clearing, so
// that a search costs what it visits and not the map's area.
type search struct {
	// A visit belongs to this search only if it has this generation.
	generation uint64
	visits     []visit
	// open is a binary min-heap of rank<<indexBits | index.
	open []int64
}

const indexBits = 16

type visit struct {
	generation   uint64
	cost, parent int32
	closed       bool
}

var searches = sync.Pool{New: func() any { return new(search) }}

func newSearch(places int) *search {
	s := searches.Get().(*search)
	if len(s.visits) < places {
		s.visits = make([]visit, places)
	}
	s.generation++
	s.open = s.open[:0]
	return s
}

func (s *search) reach(index int32, v visit, rank int64) {
	v.generation = s.generation
	s.visits[index] = v
	s.open = append(s.open, rank<<indexBits|int64(index))
	for i := len(s.open) - 1; i > 0 && s.open[i] < s.open[(i-1)/2]; i = (i - 1) / 2 {
		s.open[i], s.open[(i-1)/2] = s.open[(i-1)/2], s.open[i]
	}
}

func (s *search) pop() int32 {
	top, last := s.open[0], len(s.open)-1
	s.open[0] = s.open[last]
	s.open = s.open[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && s.open[child+1] < s.open[child] {
			child++
		}
		if s.open[i] <= s.open[child] {
			break
		}
		s.open[i], s.open[child] = s.open[child], s.open[i]
	}
	return int32(top & (1<<indexBits - 1))
}
