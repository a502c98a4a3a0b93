package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/messages"
)

// Where the AI aims areas, moves those that last, and calls its servants to.

// maxSpaces bounds the places that it tries for a summons, around each creature.
const maxSpaces = 8

// victims are those that an area might take in. If it chooses among them, they are those worth choosing, the best first.
func (m *aiming) victims(size int32) (all []rated) {
	a, shields := m.with.does, int32(0)
	chooses := a.Target.Count > 0
	for _, by := range m.use.alterations {
		if by.Shields != nil {
			shields += by.Shields.flat(m.scaleBy(&m.use, by.from))
		}
	}
	for c := range m.creatures {
		if !m.present(c) || !m.knows(c) || c == m.self && a.Range == 0 && (!chooses || a.harmful) || a.Target.Spares && m.Allies(m.self, c) ||
			m.Distance(m.self, c) > a.Range+size+a.Target.Breadth || !m.exposedTo(m.self, c) || !m.expects(a.Target.Only, &m.use, c) {
			continue
		}
		worth := m.worthOn(c)
		// Those who are shielded pass one save. That does not keep them from an area that lasts.
		if worth < 0 && shields > 0 && c != m.self && m.Allies(m.self, c) && !slices.ContainsFunc(a.Do, func(s step) bool { return s.Save == nil }) {
			shields--
		} else if worth > 0 || worth < 0 && !chooses {
			all = append(all, rated{c, worth})
		}
	}
	if chooses {
		slices.SortStableFunc(all, bestFirst)
	}
	return all
}

func (m *aiming) aimArea() {
	a, body := m.with.does, m.Bodies[m.self]
	shape, size := a.Target.Shape, cmp.Or(a.Target.Sizes[m.use.option], a.Target.Size)+a.Target.PerSlot*m.use.upcast()
	if shape == space.Wall {
		m.aimWall()
		return
	}
	victims := m.victims(size)
	switch {
	case shape == space.Emanation:
		m.offerArea(&space.Area{Shape: shape, Size: size}, victims)
		return
	case a.centred():
		m.offerArea(m.Map.AreaAt(shape, size, 0, body.Place), victims)
		return
	case !slices.ContainsFunc(victims, func(v rated) bool { return v.worth > 0 }):
		return
	}
	points := m.aimPoints(size)
	for _, v := range victims {
		if v.worth > 0 && m.isFriend(v.creature) && len(points) < maxPoints {
			points = append(points, m.Bodies[v.creature].Place)
		}
	}
	for _, m.use.place = range points {
		switch point := (space.Body{Place: m.use.place, Size: 1}); {
		case !m.Map.Holds(point):
		case a.Range == 0 && (!m.Map.IsGrid() || !body.Overlaps(point)):
			m.offerArea(m.Map.AreaFrom(shape, size, a.Target.Breadth, body, point.Place), victims)
		case a.Range > 0 && m.Map.Distance(body, point) <= a.Range:
			m.offerArea(m.Map.AreaAt(shape, size, a.Target.Breadth, point.Place), victims)
		}
	}
}

// maxPoints is beyond all the points that its foes give, by the allies that it would aim at.
const maxPoints = maxFoes*(maxFoes+len(compass)) + maxAided

// offerArea offers an area that is around its user, or else aimed at the use's place.
func (m *aiming) offerArea(area *space.Area, victims []rated) {
	a, body, total := m.with.does, m.Bodies[m.self], value(0)
	var chosen []string
	for _, v := range victims {
		at := m.Bodies[v.creature]
		near := area.Shape == space.Emanation || m.Map.Distance(space.Body{Place: area.Origin, Size: 1}, at) <= 2*area.Size+a.Target.Breadth
		if !near || !m.Map.Touches(area, body, at) {
			continue
		}
		if total += v.worth; a.Target.Count > 0 {
			if chosen = append(chosen, m.ID(v.creature)); len(chosen) == int(a.Target.Count) {
				break
			}
		}
	}
	m.offer(total, func(in *messages.Intent) {
		if in.TargetIds = chosen; !a.centred() {
			in.TargetZoneId = m.Map.Address(space.Place{}, m.use.place)
		}
	})
}

// tryOn has the rules aim the option at a foe. It returns their use, or nil, and the worth of its steps.
func (m *aiming) tryOn(foe int) (u *use, worth value) {
	in := m.intent()
	in.TargetId = m.ID(foe)
	p, ok := m.allowed(in)
	if !ok || p.use == nil {
		return nil, 0
	}
	if u = p.use; u.inner != nil {
		u = u.inner[0]
	}
	m.use.area = u.area
	for _, c := range u.targets {
		if m.knows(c) {
			worth += m.worthOn(c)
		}
	}
	return u, worth
}

// aimWall lays a wall through a foe, in the way that the rules do when given no path.
func (m *aiming) aimWall() {
	for _, foe := range m.foes {
		if m.worthOn(foe) <= 0 {
			continue
		}
		if u, worth := m.tryOn(foe); u != nil {
			m.offer(worth, func(in *messages.Intent) { in.TargetId = m.ID(foe) })
		}
	}
}

// aimShift moves a lasting area onto a foe or, if that takes no action, toward one.
func (m *aiming) aimShift() {
	a := m.with.does
	e := m.shifted(m.self, a)
	for i := 0; e != nil && i < len(m.foes); i++ {
		id := m.ID(m.foes[i])
		if u, worth := m.tryOn(m.foes[i]); u != nil {
			if worth += m.shiftWorth(e, u.place); worth > 0 {
				m.offer(worth, func(in *messages.Intent) { in.TargetId = id })
				continue
			}
		}
		if i > 0 || m.with.cost == actionCost || a.Do == nil {
			continue
		}
		if to, err := m.readShiftPlace(&act{actor: m.self, in: &messages.Intent{TargetId: id}}, e, a); err == nil && to != e.Area.Origin {
			m.offer(hitPoint+m.shiftWorth(e, to), func(in *messages.Intent) { in.TargetZoneId = m.Map.Address(space.Place{}, to) })
		}
	}
}

// shiftWorth is that of those whom the areas of one casting would take in at a new place, less those that they would leave.
func (t *tactician) shiftWorth(lead *active, to space.Place) (total value) {
	for i := range t.effects.Items {
		e := &t.effects.Items[i]
		if e.Area == nil || e.Def.Area.Inside == nil || e.Source != lead.Source || e.Def.origin != lead.Def.origin || e.Area.Origin != lead.Area.Origin {
			continue
		}
		moved, source := t.areaMoved(e, to), t.sourceBody(e)
		for c := range t.creatures {
			if !t.present(c) || !t.knows(c) || slices.Contains(e.Spared, c) {
				continue
			}
			switch was, is := t.Map.Touches(e.Area, source, t.Bodies[c]), t.Map.Touches(moved, source, t.Bodies[c]); {
			case is && !was:
				total += t.areaWorth(t.hookUse(e, c), e.Def.Area, c) * 3 / 2
			case was && !is:
				total -= t.areaWorth(t.hookUse(e, c), e.Def.Area, c)
			}
		}
	}
	return total
}

// aimSummons calls servants to the side of its first foe or, failing that, to its own.
func (m *aiming) aimSummons() {
	worth, before := m.worthOn(m.self), m.best.in
	if len(m.foes) == 0 || worth*m.with.times-m.with.price <= m.best.worth {
		return
	}
	if !m.Map.HasPlaces() {
		m.offer(worth, func(*messages.Intent) {})
		return
	}
	body := m.Bodies[m.self]
	for _, c := range [...]int{m.foes[0], m.self} {
		at, tried := body.At(m.Bodies[c].Nearest(body.Place)), 0
		feet := int32(2 * squareFeet)
		if !m.Map.IsGrid() {
			feet = m.with.does.Range
		}
		for _, p := range append([]space.Place{at.Place}, m.Map.Around(at, feet)...) {
			if m.best.in != before || tried == maxSpaces {
				break
			}
			if m.Map.Fits(body.At(p)) && m.CanStop(p) && m.Map.Distance(body, body.At(p)) <= m.with.does.Range {
				m.offer(worth, func(in *messages.Intent) { in.TargetZoneId = m.Map.Address(space.Place{}, p) })
				tried++
			}
		}
	}
}

// aimPoints are its foes' places, those midway between two, and those that would just catch one at the area's edge.
func (m *aiming) aimPoints(size int32) (points []space.Place) {
	add := func(p space.Place) {
		if !slices.Contains(points, p) {
			points = append(points, p)
		}
	}
	a, from := m.with.does, m.Bodies[m.self].Place
	for _, foe := range m.foes {
		add(m.Bodies[foe].Nearest(from))
	}
	if !m.Map.IsGrid() {
		return points
	}
	radius, centres := int16(size/squareFeet), slices.Clone(points)
	if a.Target.Shape == space.Cube {
		radius /= 2
	}
	for i, p := range centres {
		for _, q := range centres[:i] {
			add(space.Place{X: (p.X + q.X) / 2, Y: (p.Y + q.Y) / 2, Z: (p.Z + q.Z) / 2})
		}
		for _, heading := range compass {
			squares := radius
			if a.Range == 0 {
				squares = 1
			} else if heading[0]*heading[1] != 0 && a.Target.Shape != space.Cube {
				squares = radius * 7 / 10
			}
			add(space.Place{X: p.X + squares*heading[0], Y: p.Y + squares*heading[1], Z: p.Z})
		}
	}
	return points
}
