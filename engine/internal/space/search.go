package space

import (
	"slices"
	"sync"
)

var directions = [...]Place{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}}

// riskBits is the low part of a search's cost, so that risk only breaks ties.
const (
	riskBits = 8
	maxRisk  = 1<<riskBits - 1
)

// search is the working memory of one Route or Reach. It is reused without
// clearing, so that a search costs what it visits and not the map's area.
type search struct {
	m      *Map
	body   Body
	walker Walker

	// A visit belongs to this search only if it has this generation. One more marks a place that leads to the goal.
	generation uint64
	visits     []visit
	// open is a binary min-heap.
	open []candidate
	// closed are the places whose cheapest way is known.
	closed []Place
	// leads are places known to lead to the goal, whose neighbours have yet to be tried. Joined is that they need not be.
	leads  []Place
	joined bool
}

type visit struct {
	generation uint64
	// cost is halves<<riskBits + risk.
	cost   int64
	parent int32
	place  Place
	closed bool
}

type candidate struct {
	rank  int64
	index int32
}

var searches = sync.Pool{New: func() any { return new(search) }}

func (m *Map) newSearch(from Body, walker Walker) *search {
	s := searches.Get().(*search)
	if places := max(int(m.width)*int(m.height), len(m.cells), 1); len(s.visits) < places {
		s.visits = make([]visit, places)
	}
	s.m, s.body, s.walker, s.open, s.closed = m, from, walker, s.open[:0], s.closed[:0]
	s.generation += 2
	s.push(visit{parent: -1, place: from.Place}, 0)
	return s
}

func (s *search) release() {
	s.m, s.walker = nil, nil
	searches.Put(s)
}

// expand offers each neighbour of a visit. The goal may be nil.
func (s *search) expand(index int32, goal *Goal) {
	here := s.visits[index].place
	if s.m.graph != nil {
		for zone, length := range s.m.graph.edges[here.X] {
			if length > 0 {
				s.offer(index, Place{X: int16(zone)}, goal)
			}
		}
		return
	}
	if !s.m.IsGrid() {
		return
	}
	for _, d := range directions {
		next := Place{here.X + d.X, here.Y + d.Y, here.Z}
		if goal != nil && goal.Body.Z != here.Z {
			next.Z += s.climb(next, goal)
		}
		if s.m.Holds(s.body.At(next)) {
			s.offer(index, next, goal)
		}
	}
}

// climb is the change of height on a step to a place. The air is clearer than the
// ground, so a route rises at once and sinks as late as it can.
func (s *search) climb(next Place, goal *Goal) int16 {
	above := next.Z - goal.Body.Z
	if next.Z = goal.Body.Z; above > 0 && s.m.stepsTo(s.body.At(next), *goal) >= int32(above) {
		return 0
	}
	return -sign(above)
}

func (s *search) offer(parent int32, next Place, goal *Goal) {
	m, from := s.m, &s.visits[parent]
	known := &s.visits[m.index(next)]
	seen := known.generation == s.generation
	if seen && (known.closed || known.cost <= from.cost+int64(2*m.Unit)<<riskBits) || m.May(solid) && !m.Lets(s.walker, s.body.At(from.place), next) {
		return
	}
	extra, risk, ok := s.walker.Step(from.place, next)
	room := maxRisk - from.cost&maxRisk
	cost := from.cost + int64(m.halves(from.place, next, extra))<<riskBits + min(int64(risk), room)
	if !ok || seen && cost >= known.cost {
		return
	}
	rank := cost << 20
	if goal != nil {
		dx, dy := int64(next.X-goal.Body.X), int64(next.Y-goal.Body.Y)
		rank += int64(m.stepsTo(s.body.At(next), *goal)*2*m.Unit)<<(riskBits+20) + dx*dx + dy*dy
	}
	s.push(visit{cost: cost, parent: parent, place: next}, rank)
}

func (s *search) push(v visit, rank int64) {
	index := s.m.index(v.place)
	v.generation = s.generation
	s.visits[index] = v
	s.open = append(s.open, candidate{rank, index})
	for i := len(s.open) - 1; i > 0 && s.open[i].rank < s.open[(i-1)/2].rank; i = (i - 1) / 2 {
		s.open[i], s.open[(i-1)/2] = s.open[(i-1)/2], s.open[i]
	}
}

// next closes and returns the best open visit.
func (s *search) next() (index int32, ok bool) {
	for len(s.open) > 0 {
		if index = s.pop(); !s.visits[index].closed {
			s.visits[index].closed, s.closed = true, append(s.closed, s.visits[index].place)
			return index, true
		}
	}
	return 0, false
}

func (s *search) pop() int32 {
	top, last := s.open[0], len(s.open)-1
	s.open[0] = s.open[last]
	s.open = s.open[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && s.open[child+1].rank < s.open[child].rank {
			child++
		}
		if s.open[i].rank <= s.open[child].rank {
			break
		}
		s.open[i], s.open[child] = s.open[child], s.open[i]
	}
	return top.index
}

// trace appends the way to a visit.
func (s *search) trace(path []Place, index int32) []Place {
	start := len(path)
	for ; s.visits[index].parent >= 0; index = s.visits[index].parent {
		path = append(path, s.visits[index].place)
	}
	slices.Reverse(path[start:])
	return path
}
