package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/messages"
)

// How the AI weighs activities that move it or make one of its attacks, and ways out of what holds it.

// maxBlink bounds, in feet, how far it looks for somewhere to teleport to.
const maxBlink = 40

func (m *aiming) aimForay() {
	a := m.with.does
	if a.Target.Space || a.Move != nil && a.Move.Teleport && a.Strike == nil && !a.Move.Toward {
		m.aimTeleport()
		return
	}
	for _, foe := range m.foes[:min(len(m.foes), 4)] {
		m.tryForay(func(in *messages.Intent) { in.TargetId = m.ID(foe) })
	}
	if a.Strike != nil || a.Move.Toward {
		return
	}
	m.tryForay(func(*messages.Intent) {})
	if !m.wary() && len(m.hazards) == 0 {
		return
	}
	w := m.walker
	m.walker = *m.walkerOn(m.self, a.Move)
	way, _ := m.refuge(true)
	if m.walker = w; way != nil {
		m.tryForay(func(in *messages.Intent) { in.TargetZoneId = m.Map.Address(m.here(), way[len(way)-1]) })
	}
}

// tryForay has the rules find the way, and weighs what is met on it and done at its end.
func (m *aiming) tryForay(aim func(*messages.Intent)) {
	in := m.with.intent()
	aim(in)
	p, ok := m.allowed(in)
	if !ok || p.use == nil {
		return
	}
	u, a, body := p.use, m.with.does, &m.Bodies[m.self]
	if u.foray == nil {
		u = u.inner[0]
	}
	y, actual, before, worth := u.foray, body.Place, m.footing(), value(0)
	if a.Move != nil && a.Move.After {
		worth = m.deeds(u)
	}
	if a.Move != nil && !a.Move.Teleport {
		if worth += m.trampled(y.path); !a.Move.NoProvoke {
			worth -= m.toll(y.path, false)
		}
	}
	if len(y.path) > 0 {
		body.Place = y.path[len(y.path)-1]
	}
	if a.Move == nil || !a.Move.After {
		worth += m.deeds(u)
	}
	// To be somewhere worse is no reason to leave a blow unstruck.
	if shift := m.footing() - before; worth > 0 {
		worth = max(trifle, worth+shift/2)
	} else {
		worth += shift
	}
	body.Place = actual
	m.offer(worth, aim)
}

func (m *aiming) deeds(u *use) (worth value) {
	targets := []int{m.self}
	if move := m.with.does.Move; move != nil && move.Onto {
		targets = m.beneath(u, m.here())
	}
	for _, c := range targets {
		if m.knows(c) {
			worth += m.worthOn(c)
		}
	}
	if y := u.foray; y.attack != nil {
		worth += m.swingWorth(new(m.aim(m.self, y.attack, y.target)), 0)
	}
	return worth
}

// trampled is the worth of what a move does to those whose spaces it enters.
func (m *aiming) trampled(path []space.Place) (total value) {
	enter, body := m.with.does.Move.Enter, m.Bodies[m.self]
	for c := 0; enter != nil && c < len(m.creatures); c++ {
		met := slices.ContainsFunc(path, func(p space.Place) bool { return body.At(p).Overlaps(m.Bodies[c]) })
		if met && c != m.self && m.present(c) && m.knows(c) && m.carrier(c) == nobody {
			total += m.stepsWorth(&m.use, enter, c)
		}
	}
	return total
}

func (m *aiming) aimTeleport() {
	a, body, freed := m.with.does, &m.Bodies[m.self], value(0)
	if !m.Map.HasPlaces() {
		return
	}
	feet := a.Range
	if a.Move != nil {
		feet = m.walkerOn(m.self, a.Move).limit
	}
	for i := range m.effects.Items {
		if e := &m.effects.Items[i]; e.Target == m.self && e.Def.holds() && e.Source != nobody && m.shoots {
			freed -= m.ownWorth(e)
		}
	}
	actual, before := body.Place, m.footing()
	best := m.best.worth
	for _, p := range m.Map.Around(*body, min(feet, maxBlink)) {
		if p == actual || !m.Map.Fits(body.At(p)) || !m.CanStop(p) {
			continue
		}
		body.Place = p
		worth := m.footing() - before + m.worthOn(m.self)
		if !m.pressed() {
			worth += freed
		}
		if body.Place = actual; worth > best {
			m.offer(worth, func(in *messages.Intent) { in.TargetZoneId = m.Map.Address(actual, p) })
			best = max(best, m.best.worth)
		}
	}
}

// ownWorth is what an effect on the creature itself is worth to it, whatever it does to others.
func (t *tactician) ownWorth(e *active) value {
	t.selfish = true
	defer func() { t.selfish = false }()
	return t.standingWorth(e)
}

// weighEscapes weighs ending what is on itself or on an ally at hand: by an action, or by cutting a web or the like.
func (t *tactician) weighEscapes() {
	for i := range t.effects.Items {
		e := &t.effects.Items[i]
		def, c := e.Def, e.Target
		if def.Escape == nil && def.Rescue == nil && def.Bond == nil || c == nobody || !t.isFriend(c) || !t.withinTouch(t.self, c) {
			continue
		}
		relief := -t.standingWorth(e) / 2 // as gain counts harm to a friend twice
		if way := def.wayOut(c == t.self); way != nil && t.actionsLeft(t.self) > 0 {
			in := &messages.Intent{IntentType: escapeIntent, Effect: e.ID}
			if c != t.self {
				in.TargetId = t.ID(c)
			}
			t.pickIfAllowed(in, (relief+t.stepsWorth(t.hookUse(e, c), way.Do, t.self)/2)*t.escapeChance(way, e.DC)/certain)
		}
		if def.Bond != nil {
			blows := 1 + value(max(0, def.Bond.HP-e.Amount))*hitPoint/(2*t.might)
			t.pickIfAllowed(&messages.Intent{IntentType: attackIntent, Effect: e.ID}, relief.percent(70)/blows)
		}
	}
}

func (t *tactician) escapeChance(way *rescue, dc int32) (chance value) {
	if way.Skills == nil {
		return certain
	}
	for _, which := range way.Skills {
		chance = max(chance, value(waysToMake(21+t.sheetOf(t.self).skillBonus(which)-dc, 0)))
	}
	return chance
}

// pickIfAllowed adds a way out. Out of patience, it takes one only for want of an attack.
func (t *tactician) pickIfAllowed(in *messages.Intent, worth value) {
	if !t.patient {
		worth = min(worth, trifle+1)
	}
	if p, ok := t.allowed(in); ok && worth > 0 {
		t.picks = append(t.picks, pick{worth: worth, in: in, price: p.cost, part: noMove})
	}
}
