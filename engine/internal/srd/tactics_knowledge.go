package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/table"
)

// What the AI knows of itself and of its enemies. All that it reads of an enemy's figures is read here.

// maxFoes bounds the enemies that one decision bears in mind.
const maxFoes = 6

// arms is how a creature can fight.
type arms struct {
	// might is about the damage that it deals in a round.
	might value
	// span is the reach of its best attack by hand, and far the normal range of its best from afar, or 0.
	span, far int32
	// shoots is that it would rather fight from afar.
	shoots bool
	// even is that it fights as well from afar as by hand.
	even bool
	// blows is how many attack rolls it makes in a round.
	blows value
}

// potency is twice the mean damage of an Attack action, and the distance that it is good at.
type potency struct{ twiceMean, feet int32 }

// potencies are those of a creature's best attacks.
func (f *fight) potencies(c int) (byHand, fromAfar potency) {
	cr := &f.creatures[c]
	slots := cr.sheet.routines[0].slots
	byHand.feet = squareFeet
	for i := range cr.sheet.attacks {
		a, repeats := &cr.sheet.attacks[i], int32(1)
		if !a.properties.has(loading) && slices.ContainsFunc(slots, func(s slot) bool { return s.allows(move(i)) }) {
			repeats = int32(len(slots))
		}
		if a.pool != noPool && cr.counts[a.pool] == 0 {
			continue
		}
		if a.reach > 0 && repeats*a.twiceMean > byHand.twiceMean {
			byHand = potency{repeats * a.twiceMean, a.reach}
		}
		shot := swing{attack: a, distance: a.longRange}
		if a.normalRange > 0 && repeats*a.twiceMean > fromAfar.twiceMean && !a.properties.has(thrown) && !a.recharges && cr.hasLeft(shot.ammunition(cr.sheet)) {
			fromAfar = potency{repeats * a.twiceMean, a.normalRange}
		}
	}
	return byHand, fromAfar
}

// mightFrom takes three attacks in five to hit. One whose weapons are feeble may have other means.
func mightFrom(twiceMean, hpMax int32) value {
	return max(value(twiceMean)*hitPoint*3/10, value(hpMax)*hitPoint/8, hitPoint)
}

func (t *tactician) takeStock() {
	melee, missile := t.potencies(t.self)
	byHand, fromAfar, far := melee.twiceMean, missile.twiceMean, missile.feet
	t.blows = value(len(t.sheetOf(t.self).routines[0].slots))
	for i := range t.options {
		if o := &t.options[i]; o.does.Range >= distantRange && o.via.Time == actionTime && o.via.Recharge == 0 && o.via.tolls == nil {
			if o.does.gist.attacks && o.level == 0 {
				t.blows = max(t.blows, value(o.does.Target.Count))
			}
			if mean := o.twiceMean(t.sheetOf(t.self)); mean > fromAfar {
				fromAfar, far = mean, o.does.Range
			}
		}
	}
	t.might, t.span, t.far = mightFrom(max(byHand, fromAfar), t.creatures[t.self].hpMax), melee.feet, far
	t.even = fromAfar == byHand && far > 0
	if t.shoots = fromAfar > byHand; t.profile != aggressive {
		t.shoots = 3*fromAfar > 2*byHand
	}
}

// regard is what it makes of a creature.
type regard struct {
	// minded is an enemy that it knows to be there, and prey one of those that is still in the fight, or else named.
	friend, minded, prey bool
	// priority is 0 until it is needed.
	priority value
}

func (t *tactician) isFriend(c int) bool { return t.regards[c].friend }

// findFoes takes the nearest, and those that are hurt from a little farther.
func (t *tactician) findFoes() {
	t.quarry = t.Quarry(t.self)
	var ranks [maxFoes]int32
	side, friends, enemies := t.Decider(t.self), value(0), value(0)
	t.regards = slices.Grow(t.regards, len(t.creatures))[:len(t.creatures)]
	for c := range t.regards {
		r := &t.regards[c]
		if *r = (regard{friend: c == t.self || t.Table.Allies(side, t.Decider(c))}); r.friend && t.able(c) {
			friends++
		}
		r.minded = !r.friend && t.present(c) && t.knows(c)
		if r.prey = r.minded && (c == t.quarry || t.Fitness(c) == table.Fighting); !r.prey {
			continue
		}
		enemies++
		t.consider(c, &ranks)
	}
	t.alone = friends <= 1
	// It cannot know how hard they hit, and takes the sides to be evenly matched.
	t.foeMight, t.foes = min(4*t.might, max(t.might/4, t.might*friends/max(1, enemies))), t.near
}

// consider puts an enemy in its place among the near, whose ranks are given, if it has one there.
func (t *tactician) consider(c int, ranks *[maxFoes]int32) {
	distance := t.Distance(t.self, c)
	rank := distance - int32(t.priority(c)-100)/2
	walledOff := rank + 60
	if c == t.quarry {
		rank, walledOff = -maxFeet, -maxFeet
	} else if distance <= t.sheetOf(t.self).maxReach {
		rank -= 60
	}
	outranked := func() bool { return len(t.near) == maxFoes && rank >= ranks[maxFoes-1] }
	if outranked() || t.sealed(t.self, c) || t.charmedBy(t.self, c) {
		return
	}
	// A line across the map is dear, so it comes last.
	if !t.Map.Reaches(t.Bodies[t.self], t.Bodies[c]) {
		if rank = walledOff; outranked() {
			return
		}
	}
	at := min(len(t.near), maxFoes-1)
	for t.near = append(t.near[:at], c); at > 0 && ranks[at-1] > rank; at-- {
		ranks[at], t.near[at] = ranks[at-1], t.near[at-1]
	}
	ranks[at], t.near[at] = rank, c
}

// followOrders narrows its foes to the one that the host has named, if it has any way to get at that one.
func (t *tactician) followOrders() {
	if q := t.quarry; len(t.near) > 0 && t.near[0] == q {
		inRange := t.reaches(t.self, q) && t.Distance(t.self, q) <= max(t.far, t.sheetOf(t.self).maxReach)
		if inRange || !t.creatures[t.self].immobile() && len(t.routeTo(q)) > 0 {
			t.foes = t.near[:1]
		}
	}
}

// priority is what damage to an enemy counts for, in percent. To finish off the hurt is to take fewer blows.
func (t *tactician) priority(c int) value {
	r := &t.regards[c]
	if r.priority == 0 {
		r.priority = t.appraise(c)
	}
	return r.priority
}

func (t *tactician) appraise(c int) value {
	cr := &t.creatures[c]
	percent := 100 + 3*(value(medium)-value(cr.size))
	switch {
	case c == t.quarry:
		return 200
	case cr.hp == 0:
		return 10
	case cr.bloodied():
		percent += 60
	case cr.lastHarmedBy != nobody:
		percent += 25
	}
	for i := range t.effects.Items {
		switch e := &t.effects.Items[i]; {
		case e.Target != c:
		case e.Def == t.core.concentration:
			percent += 20
		case e.Def.EndsIf.has(ifDamaged) && cr.incapacitated():
			return 15
		}
	}
	return percent
}

// familiar reports whether it knows a creature's figures: an ally's, or one of its own kind's.
func (t *tactician) familiar(c int) bool {
	template := t.sheetOf(c).template
	return t.isFriend(c) || template != "" && template == t.sheetOf(t.self).template
}

// taken is the percent of some damage that it expects a creature to take. Of a stranger,
// it knows that only for the types that have been tried.
func (t *tactician) taken(c int, kind damageType) value {
	cr, percent := &t.creatures[c], value(100)
	if !(cr.sheet.immunities | cr.absorbs | cr.resistances | cr.sheet.vulnerabilities).has(kind) || !cr.tried.has(kind) && !t.familiar(c) {
		return percent
	}
	if (cr.sheet.immunities | cr.absorbs).has(kind) {
		return 0
	}
	if cr.resistances.has(kind) {
		percent /= 2
	}
	if cr.sheet.vulnerabilities.has(kind) {
		percent *= 2
	}
	return percent
}

// banes are the types of damage that would keep down an enemy that lies at 0 HP and is seen to be mending.
func (t *tactician) banes(c int) (kinds set[damageType]) {
	if cr := &t.creatures[c]; cr.hp > 0 || !cr.regenerates() {
		return 0
	}
	for e := range t.influences(c, damaged.moment()) {
		for _, s := range e.Def.On[damaged] {
			if s.When != nil && s.Apply != nil && s.Apply.Forbids.has(noRegeneration) {
				kinds |= s.When.Taken | s.When.Damage
			}
		}
	}
	return kinds
}

// proofAgainst are the conditions that it knows a creature to be immune to.
func (t *tactician) proofAgainst(c int) set[condition] {
	if !t.familiar(c) {
		return 0
	}
	return t.sheetOf(c).conditionImmunities
}

// failChance is in 400ths. A stranger's bonus is taken to be its own Proficiency Bonus.
func (t *tactician) failChance(c int, which ability, dc int32) value {
	s, bonus, net := t.sheetOf(c), t.sheetOf(t.self).proficiency, 0
	if which <= dexterity && t.creatures[c].conditions&helpless != 0 {
		return certain
	}
	if t.familiar(c) {
		bonus = s.abilities.modifier(which) + s.saves[which]
	}
	if which == dexterity && t.has(c, restrained) {
		net = -1
	}
	return certain - value(waysToMake(21+bonus-dc, net))
}

// expects is holds, but takes an enemy that is Bloodied to be nearly dead and any other to be far from it.
func (t *tactician) expects(p *predicate, u *use, c int) bool {
	if p == nil {
		return true
	}
	cr, at := &t.creatures[c], u.situation(c)
	hp, hpMax := cr.hp, cr.hpMax
	if !t.isFriend(c) && hp > 0 {
		switch cr.hp, cr.hpMax = maxHP, maxHP; {
		case 2*hp <= hpMax:
			cr.hp = 1
		case cr.lastHarmedBy != nobody:
			cr.hp--
		}
	}
	holds := t.holds(p, &at)
	cr.hp, cr.hpMax = hp, hpMax
	return holds
}

func (t *tactician) mightOf(c int) value {
	switch {
	case c == t.self:
		return t.might
	case !t.isFriend(c):
		return t.foeMight
	}
	byHand, fromAfar := t.potencies(c)
	return mightFrom(max(byHand.twiceMean, fromAfar.twiceMean), t.creatures[c].hpMax)
}

// bearsMissiles reports whether an enemy is seen to carry something to shoot or throw, or to be a caster.
func (t *tactician) bearsMissiles(c int) bool {
	s := t.sheetOf(c)
	return s.longestShot() > 0 || len(s.spells) > 0
}

func (s *sheet) longestShot() (feet int32) {
	for i := range s.attacks {
		feet = max(feet, s.attacks[i].longRange)
	}
	return feet
}

// paceOf is how far a creature is seen to move in a turn.
func (t *tactician) paceOf(c int) int32 { return max(t.creatures[c].speed, t.creatures[c].fly) }
