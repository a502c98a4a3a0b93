package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/messages"
)

// How the AI weighs spells, features and items, and whom it aims them at.

const (
	// distantRange is the least range of what needs no closing in.
	distantRange = 30
	// maxFriends bounds the allies that it would walk to, and maxAided those that it weighs as targets.
	maxFriends = 3
	maxAided   = 12
	// The prices of what does not come back within a fight. A slot's is for each level.
	slotPrice = 3 * hitPoint / 2
	usePrice  = hitPoint / 2
	itemPrice = 2 * hitPoint
	// pointPrice is that of each point of a shared resource, such as Focus.
	pointPrice = hitPoint
	// urgent is beyond all that can be weighed.
	urgent = 10 * maxHP * hitPoint
)

// priceOption is how it would pay for an option now, if it can.
func (t *tactician) priceOption(o *option) (price cost, part move, ok bool) {
	if t.moment.betweenTurns {
		return legendaryCost, noMove, true
	}
	if price, part = o.cost, noMove; price == actionCost {
		if part = t.sheetOf(t.self).moveFor(o.via); t.continuesRoutine(t.self, part) {
			price = attackCost
		}
	}
	return price, part, t.affords(&t.moment, price) && (o.slot == 0 || !t.marked(slotMark, t.self))
}

// aiming is the search for the best use of one option from one place.
type aiming struct {
	*tactician

	with *option
	use  use
	best pick
}

func (t *tactician) weighOptions(here bool) {
	for i := range t.options {
		o := &t.options[i]
		price, part, ok := t.priceOption(o)
		if !ok || o.settled {
			continue
		}
		p := t.weighOption(o)
		if p.price, p.part, p.slot, p.concentrates = price, part, o.slot > 0 || o.quickened(), o.does.Concentration; p.worth > 0 {
			t.picks = append(t.picks, p)
		}
		if here {
			t.noteWants(o, p.worth > 0)
		}
	}
}

// noteWants records where else an option should be tried from.
func (t *tactician) noteWants(o *option, found bool) {
	a := o.does
	within := slices.ContainsFunc(a.Do, func(s step) bool { return s.Within != nil })
	switch {
	case a.Move != nil || a.Target.Space || a.Shifts != nil || a.Orders != nil || !o.reachesOut() && !within || o.selfOnly:
		o.settled = true
	case a.gist.heals:
		t.toFriends, t.toFallen = true, t.toFallen || a.Target.Corpse
	case a.Range == 0 && a.Target.Shape != 0:
		t.toFoes, t.aside = true, true
	case a.gist.attacks && a.Range >= distantRange && t.pressed():
		t.aside = true
	case found && a.Range >= distantRange || !a.harmful && a.Strike == nil && a.Target.Shape == 0 && !within:
		o.settled = true
	default:
		t.toFoes = true
	}
}

func (t *tactician) weighOption(o *option) pick {
	m := &t.aiming
	*m = aiming{tactician: t, with: o}
	if o.via.Requires != nil && !t.holds(o.via.Requires, new(between(t.self, t.self))) {
		return m.best
	}
	for i := range max(1, len(o.does.Options)) {
		if m.use = o.useBy(t.self); o.does.Options != nil {
			m.use.option = o.does.Options[i]
		}
		switch a := o.does; {
		case a.Shifts != nil:
			m.aimShift()
		case a.Target.Space && a.summons():
			m.aimSummons()
		case a.Move != nil || a.Strike != nil || a.Target.Space:
			m.aimForay()
		case o.selfOnly || a.Target.Count == 0 && a.Target.Shape == 0:
			m.offer(m.worthOn(t.self), func(*messages.Intent) {})
		case a.Target.Shape == 0:
			m.aimAtCreatures()
		default:
			m.aimArea()
		}
	}
	m.best.hostile = o.does.harmful || o.does.Strike != nil
	return m.best
}

func (m *aiming) worthOn(c int) value {
	a := m.with.does
	if a.Draws != "" {
		m.use.points = min(m.creatures[m.self].left(a.Draws), m.creatures[c].hpMax-m.creatures[c].hp)
	}
	worth := m.stepsWorth(&m.use, a.Do, c)
	if a.Orders != nil {
		if servant := m.obedient(m.self, a.Orders, c); servant != nobody {
			worth += m.swingWorth(new(m.aim(servant, m.bidden(servant, c), c)), 0)
		}
	}
	return worth
}

// intent is the option's, not yet aimed.
func (m *aiming) intent() *messages.Intent {
	in := m.with.intent()
	if m.with.does.Options != nil {
		in.Option = m.use.option
	}
	return in
}

// offer keeps a way to aim the option, if it is the best so far and the rules allow it.
func (m *aiming) offer(worth value, aim func(*messages.Intent)) {
	if worth = worth*m.with.times - m.with.price; m.opens() {
		worth += urgent
	}
	if worth <= m.best.worth {
		return
	}
	in := m.intent()
	aim(in)
	if _, ok := m.allowed(in); ok {
		m.best.worth, m.best.in = worth, in
	}
}

// opens reports whether the content wants the option used now: as the fight opens or, if it
// takes no action, whenever its effect is not on.
func (m *aiming) opens() bool {
	o := m.with
	if o.via.AI != useAtOnce && o.does.AI != useAtOnce || o.via.Time != bonusActionTime && m.Order.Round > 1 {
		return false
	}
	return m.effects.First(func(e *active) bool { return e.Source == m.self && e.Def.origin == o.entry }) == nil
}

// needy reports whether a creature is an ally that healing would do good.
func (t *tactician) needy(c int) bool {
	return t.isFriend(c) && (t.present(c) && t.creatures[c].bloodied() || t.toFallen && t.creatures[c].dead && !t.creatures[c].destroyed)
}

// candidates appends those that an activity might be aimed at.
func (m *aiming) candidates(all []int) []int {
	a := m.with.does
	if !a.gist.heals || a.harmful {
		all = append(all, m.foes...)
	}
	for c := 0; (!a.harmful || a.gist.heals || a.Target.Corpse) && c < len(m.creatures); c++ {
		wanted := m.isFriend(c) && m.present(c) && (!a.gist.heals || m.needy(c))
		if a.Target.Corpse {
			wanted = m.creatures[c].dead
		}
		if wanted && (c == m.self || len(all) < maxFoes+maxAided && m.Distance(m.self, c) <= a.Range) {
			all = append(all, c)
		}
	}
	return all
}

// rated is a creature that an activity might take in, with what that would be worth.
type rated struct {
	creature int
	worth    value
}

func bestFirst(x, y rated) int { return cmp.Compare(y.worth, x.worth) }

// mayTarget is checkTarget, which it spares wording a refusal where it can.
func (m *aiming) mayTarget(c int) bool {
	a, at := m.with.does, between(m.self, c)
	if at.activity = a; a.Orders == nil && (c != m.self && m.Distance(m.self, c) > max(a.Range, squareFeet) || !m.holds(a.Target.Only, &at)) {
		return false
	}
	return m.checkTarget(m.self, a, c) == nil
}

func (m *aiming) aimAtCreatures() {
	a, count := m.with.does, m.with.does.Target.countAt(m.use.upcast())
	var buffer [maxFoes + maxAided + 1]int
	var targets []rated
	for _, c := range m.candidates(buffer[:0]) {
		if !m.mayTarget(c) {
			continue
		}
		if worth := m.worthOn(c); worth > 0 || m.opens() && m.isFriend(c) != a.harmful {
			targets = append(targets, rated{c, worth})
		}
	}
	if targets == nil {
		return
	}
	slices.SortStableFunc(targets, bestFirst)
	if first := targets[0].creature; a.Target.Spread > 0 {
		targets = slices.DeleteFunc(targets, func(r rated) bool { return r.creature != first && !m.within(first, r.creature, a.Target.Spread) })
	}
	if targets = targets[:min(count, len(targets))]; a.Target.Repeats || len(targets) == 1 {
		if a.Target.Repeats {
			targets[0].worth *= value(count)
		}
		m.offer(targets[0].worth, func(in *messages.Intent) { in.TargetId = m.ID(targets[0].creature) })
		return
	}
	total, ids := value(0), make([]string, len(targets))
	for i, target := range targets {
		total, ids[i] = total+target.worth, m.ID(target.creature)
	}
	m.offer(total, func(in *messages.Intent) { in.TargetIds = ids })
}
