package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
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
	// urgent is beyond all that can be weighed.
	urgent = 10 * maxHP * hitPoint
)

// option is one way to use an activity that a creature can pay for.
type option struct {
	// via is what the intent names, and does what comes of it: itself, a spell that it casts or an action that it performs.
	via, does *activity
	// slot is the level of the slot that pays, or 0. Level and dc are as in a use.
	slot, level, dc int32
	times           value
	price           value
	selfOnly        bool
	// settled is that it has been found a use where the creature stands, and would be no better elsewhere.
	settled bool
}

func (o *option) twiceMean(user *sheet) (total int32) {
	for i := range o.does.gist.damage {
		q := o.does.gist.damage[i].of(scale{user: user, origin: o.does})
		total += q.TwiceMean()
	}
	if o.does.Target.Repeats {
		total *= o.does.Target.Count
	}
	return total
}

// reachesOut reports whether it does anything but to its user where it stands.
func (o *option) reachesOut() bool {
	a := o.does
	return a.harmful || a.Target.Count > 0 || a.Target.Shape != 0 || a.Target.Space || a.Move != nil || a.Strike != nil
}

func (t *tactician) concentrating() bool { return t.effectOn(t.self, t.core.concentration) != nil }

func (t *tactician) listOptions() {
	cr := &t.creatures[t.self]
	if t.overloaded() {
		return
	}
	for _, k := range cr.sheet.features {
		if k.usable() && cr.hasLeft(k.uses) {
			t.addOption(k, option{})
		}
	}
	for _, k := range cr.sheet.spells {
		if k.atWill || k.Level == 0 && (k.prepared || k.uses == noPool) || k.uses != noPool && cr.hasLeft(k.uses) {
			t.addOption(k, option{level: max(k.Level, k.castAt)})
		} else if k.prepared {
			t.addSlots(k)
		}
	}
	for i := range cr.sheet.pools {
		if it := cr.sheet.pools[i].item; it != nil && it.Use != nil && cr.counts[i] > 0 {
			t.addOption(known{activity: it.Use, uses: noPool}, option{price: itemPrice})
		}
	}
}

// addSlots weighs a spell with the lowest and the highest slot that are left for it.
func (t *tactician) addSlots(k known) {
	cr, lowest, highest := &t.creatures[t.self], int32(0), int32(0)
	for level := k.Level; level <= maxSpellLevel; level++ {
		if p := cr.slotPool(level, false); p != noPool {
			lowest, highest = cmp.Or(lowest, level), level
		}
	}
	if k.uses = noPool; lowest > 0 {
		t.addOption(k, option{slot: lowest, level: lowest, price: value(lowest) * slotPrice})
	}
	if highest > lowest {
		t.addOption(k, option{slot: highest, level: highest, price: value(highest) * slotPrice})
	}
}

func (t *tactician) addOption(k known, o option) {
	if k.Triggers != nil || k.Time == reactionTime || t.shuns(k.activity) || (k.Time == legendaryTime) != t.moment.betweenTurns {
		return
	}
	if k.Time == freeTime && k.uses == noPool {
		return // nothing would stop it doing that over and over
	}
	if k.uses != noPool && k.Recharge == 0 && !k.OncePerRound {
		o.price += usePrice
	}
	add := func(o option) {
		if a := o.does; !t.shuns(a) && a.Triggers == nil && (a.kind != spellKind || t.canCast(t.self, a)) && (!a.Concentration || !t.concentrating()) {
			t.options = append(t.options, o)
		}
	}
	o.via, o.does, o.times, o.selfOnly = k.activity, cmp.Or(k.performs, k.activity), 1, k.selfOnly
	if k.Casts == nil {
		add(o)
	}
	for _, cast := range k.Casts {
		o.does, o.level, o.dc, o.times, o.selfOnly = cast.spell, max(cast.Level, cast.spell.Level), cast.DC, value(max(1, cast.Times)), cast.Self
		add(o)
	}
}

// shuns follows the content's advice, but for the way back from another plane.
func (t *tactician) shuns(a *activity) bool {
	away := t.creatures[t.self].realm.away
	return a.AI == neverUse && (away == nil || !slices.Contains(a.gist.removes, away.ID))
}

// priceOption is how it would pay for an option now, if it can.
func (t *tactician) priceOption(o *option) (price cost, part move, ok bool) {
	if t.moment.betweenTurns {
		return legendaryCost, noMove, true
	}
	if price, part = o.via.cost(), noMove; price == actionCost {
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
		if p.price, p.part, p.slot = price, part, o.slot > 0; p.worth > 0 {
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
	case a.Move != nil || a.Target.Space || !o.reachesOut() && !within || o.selfOnly:
		o.settled = true
	case a.gist.heals:
		t.toFriends = true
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
	m := aiming{tactician: t, with: o}
	if o.via.Requires != nil && !t.holds(o.via.Requires, new(between(t.self, t.self))) {
		return m.best
	}
	for i := range max(1, len(o.does.Options)) {
		if m.use = (use{activity: o.does, source: t.self, level: o.level, dc: o.dc}); o.does.Options != nil {
			m.use.option = o.does.Options[i]
		}
		switch a := o.does; {
		case a.Move != nil || a.Strike != nil || a.Target.Space:
			m.aimForay()
		case o.selfOnly || a.Target.Count == 0 && a.Target.Shape == 0:
			m.offer(m.worthOn(t.self), func(*messages.Intent) {})
		case a.Target.Count > 0:
			m.aimAtCreatures()
		default:
			m.aimArea()
		}
	}
	m.best.hostile = o.does.harmful || o.does.Strike != nil
	return m.best
}

func (m *aiming) worthOn(c int) value { return m.stepsWorth(&m.use, m.with.does.Do, c) }

func (o *option) intent() *messages.Intent {
	in := &messages.Intent{IntentType: featureIntent, FeatureId: o.via.id}
	switch {
	case o.via.kind == spellKind:
		return &messages.Intent{IntentType: castIntent, SpellId: o.via.id, SlotLevel: o.slot}
	case o.via.kind == itemKind:
		return &messages.Intent{IntentType: itemIntent, ItemId: o.via.id}
	case o.via.Time == legendaryTime:
		in.IntentType = legendaryIntent
	}
	if o.via.Casts != nil {
		in.SpellId = o.does.id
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
	in := m.with.intent()
	in.Option = m.use.option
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
	return m.effects.First(func(e *active) bool { return e.Source == m.self && e.Def.origin == o.does }) == nil
}

// needy reports whether a creature is an ally that healing would do good.
func (t *tactician) needy(c int) bool {
	return t.isFriend(c) && t.present(c) && t.creatures[c].bloodied()
}

// candidates are those that an activity might be aimed at.
func (m *aiming) candidates() (all []int) {
	a := m.with.does
	if !a.gist.heals || a.harmful {
		all = slices.Clone(m.foes)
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

func (m *aiming) aimAtCreatures() {
	type rated struct {
		creature int
		worth    value
	}
	a, count := m.with.does, m.with.does.Target.countAt(m.use.upcast())
	var targets []rated
	for _, c := range m.candidates() {
		if c != m.self && m.Distance(m.self, c) > max(a.Range, squareFeet) || m.checkTarget(m.self, a, c) != nil {
			continue
		}
		if worth := m.worthOn(c); worth > 0 || m.opens() && m.isFriend(c) != a.harmful {
			targets = append(targets, rated{c, worth})
		}
	}
	if targets == nil {
		return
	}
	slices.SortStableFunc(targets, func(x, y rated) int { return cmp.Compare(y.worth, x.worth) })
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

// victim is a creature that an area might take in, with what that would be worth.
type victim struct {
	body  space.Body
	worth value
}

func (m *aiming) victims(size int32) (all []victim) {
	a := m.with.does
	for c := range m.creatures {
		if !m.present(c) || !m.Knows(m.self, c) || c == m.self && a.Range == 0 || a.Target.Spares && m.Allies(m.self, c) ||
			m.Distance(m.self, c) > a.Range+size+a.Target.Breadth || !m.exposedTo(m.self, c) || !m.expects(a.Target.Only, &m.use, c) {
			continue
		}
		if worth := m.worthOn(c); worth != 0 {
			all = append(all, victim{m.Bodies[c], worth})
		}
	}
	return all
}

func (m *aiming) aimArea() {
	a, body := m.with.does, m.Bodies[m.self]
	shape, size := a.Target.Shape, a.Target.Size+a.Target.PerSlot*m.use.upcast()
	victims := m.victims(size)
	sum := func(area *space.Area) (total value) {
		for _, v := range victims {
			if m.Map.Distance(space.Body{Place: area.Origin, Size: 1}, v.body) <= 2*size+a.Target.Breadth || shape == space.Emanation {
				if m.Map.Touches(area, body, v.body) {
					total += v.worth
				}
			}
		}
		return total
	}
	if shape == space.Emanation {
		m.offer(sum(&space.Area{Shape: shape, Size: size}), func(*messages.Intent) {})
		return
	}
	if !slices.ContainsFunc(victims, func(v victim) bool { return v.worth > 0 }) {
		return
	}
	for _, p := range m.aimPoints(size) {
		point := space.Body{Place: p, Size: 1}
		aim := func(in *messages.Intent) { in.TargetZoneId = m.Map.Address(space.Place{}, p) }
		switch {
		case !m.Map.Holds(point):
		case a.Range == 0 && (!m.Map.IsGrid() || !body.Overlaps(point)):
			m.offer(sum(m.Map.AreaFrom(shape, size, a.Target.Breadth, body, p)), aim)
		case a.Range > 0 && m.Map.Distance(body, point) <= a.Range:
			m.offer(sum(m.Map.AreaAt(shape, size, a.Target.Breadth, p)), aim)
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
