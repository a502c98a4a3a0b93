package space

// A search for a goal that cannot be reached would cover all of the map that can. These are the ways in which it learns sooner.

// hopefulPlaces is how many more places than a straight way has a search closes before it doubts that there is any.
const hopefulPlaces = 32

// cutOff reports whether the goal is now known to be out of reach: it has no room beside it, walls part it from the start,
// or a flood back from it has run dry. That flood begins once some places are closed, and each call takes it one farther.
func (s *search) cutOff(goal Goal, after int) bool {
	if len(s.closed) < after || !s.m.IsGrid() {
		return false
	}
	if len(s.closed) == after {
		s.findArrivals(goal)
	}
	if s.joined {
		return false
	}
	if len(s.leads) == 0 {
		return true
	}
	to := s.leads[len(s.leads)-1]
	s.leads = s.leads[:len(s.leads)-1]
	for _, d := range directions {
		from := s.body.At(Place{to.X + d.X, to.Y + d.Y, to.Z})
		if s.m.Holds(from) && s.visits[s.m.index(from.Place)].generation != s.generation+1 && s.m.Lets(s.walker, from, to) {
			if _, _, ok := s.walker.Step(from.Place, to); ok {
				s.lead(from.Place)
			}
		}
	}
	return false
}

// findArrivals starts the flood back from where a route could end. It is level, so it says nothing of a route that is not.
func (s *search) findArrivals(goal Goal) {
	s.leads, s.joined = s.leads[:0], false
	g, start, phases := goal.Body, s.body, Phases(s.walker)
	for z := min(start.Z, g.Z); z <= max(start.Z, g.Z); z++ {
		for y := g.Y - start.Size; y <= g.Y+g.Size; y++ {
			for x := g.X - start.Size; x <= g.X+g.Size; x++ {
				if end := start.At(Place{x, y, z}); s.m.Holds(end) && s.m.arrived(end, goal, s.walker) && (phases || !s.m.parts(start.Place, end.Place)) {
					s.lead(end.Place)
					s.joined = s.joined || start.Z != g.Z
				}
			}
		}
	}
}

func (s *search) lead(p Place) {
	if v := &s.visits[s.m.index(p)]; v.generation == s.generation {
		s.joined = true
	} else {
		v.generation, s.leads = s.generation+1, append(s.leads, p)
	}
}

// parts reports whether walls and blocked squares leave no way from one square to another.
func (m *Map) parts(from, to Place) bool {
	if !m.May(solid) || m.Ground(from)&Blocked != 0 {
		return false
	}
	if m.rooms == nil {
		m.numberRooms()
	}
	return m.rooms[m.index(from)] != m.rooms[m.index(to)]
}

// numberRooms floods along rows and columns, since a diagonal may not cut a corner.
func (m *Map) numberRooms() {
	rooms, width := make([]uint16, len(m.cells)), int(m.width)
	var room uint16
	var pending []int
	enter := func(i int, wall Ground) {
		if rooms[i] == 0 && wall|m.cells[i]&(Blocked|raised) == 0 {
			rooms[i], pending = room, append(pending, i)
		}
	}
	for first := range rooms {
		if rooms[first] != 0 || m.cells[first]&(Blocked|raised) != 0 {
			continue
		}
		room++
		for enter(first, 0); len(pending) > 0; {
			i := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			if i >= width {
				enter(i-width, m.cells[i]&wallNorth)
			}
			if i+width < len(rooms) {
				enter(i+width, m.cells[i+width]&wallNorth)
			}
			if i%width > 0 {
				enter(i-1, m.cells[i]&wallWest)
			}
			if i%width < width-1 {
				enter(i+1, m.cells[i+1]&wallWest)
			}
		}
	}
	m.rooms = rooms
}
