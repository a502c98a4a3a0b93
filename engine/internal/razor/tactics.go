package razor

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"github.com/frayserver/fray/engine/internal/ai"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// Choose budgets a creature's AP. It sees first to what cannot wait, and then makes
// the most of its attacks: a Move costs one of two, and so must gain more than that.
// An odd point goes on the off hand or a drink, or is kept for an Opportunity Attack.
func (f *fight) Choose(c int) *messages.Intent {
	if path := f.retreat(c); path != nil {
		return f.moveAlong(c, moveIntent, path)
	}
	if in := cmp.Or(f.tend(c), f.prepare(c), f.withdraw(c)); in != nil {
		return in
	}
	t := &tactician{walker: f.walkerFor(c, moving)}
	if in := t.engage(); in != nil {
		return in
	}
	return t.lastResort()
}

func (f *fight) moveAlong(c int, intentType string, path []space.Place) *messages.Intent {
	return &messages.Intent{IntentType: intentType, Path: f.Map.Addresses(f.Bodies[c].Place, path)}
}

// firstLegal returns nil if none is.
func (f *fight) firstLegal(c int, intents ...*messages.Intent) *messages.Intent {
	if i := slices.IndexFunc(intents, func(in *messages.Intent) bool { return f.legal(c, in) }); i >= 0 {
		return intents[i]
	}
	return nil
}

// tend heals a friend, or the creature itself, that has a quarter of its HP or less.
func (f *fight) tend(c int) *messages.Intent {
	var cures []*messages.Intent
	for patient := range f.creatures {
		if cr := &f.creatures[patient]; 4*cr.hp > cr.hpMax || !f.Present(patient) || f.enemies(c, patient) || f.healable(patient, 2) == 0 {
			continue
		}
		for _, id := range slices.Sorted(maps.Keys(f.creatures[c].items)) {
			if f.sheetOf(c).item(f.content, id).healing != nil {
				cures = append(cures, &messages.Intent{IntentType: itemIntent, ItemId: id, TargetId: f.ID(patient)})
			}
		}
		for _, spell := range f.sheetOf(c).spells {
			// One that costs nothing could keep a fight going for ever.
			if spell.healing != nil && spell.spell.GetArc() > 0 {
				cures = append(cures, &messages.Intent{IntentType: castIntent, SpellId: spell.id, TargetId: f.ID(patient)})
			}
		}
	}
	return f.firstLegal(c, cures...)
}

// prepare gets a creature free to act, on its feet, and armed.
func (f *fight) prepare(c int) *messages.Intent {
	var steps []*messages.Intent
	if f.is(c, onlyOvercome) || f.Decider(c) == c && f.effectOn(c, f.core.frightened) != nil {
		steps = append(steps, &messages.Intent{IntentType: overcomeIntent})
	}
	if f.is(c, crawls) {
		steps = append(steps, &messages.Intent{IntentType: standIntent})
	}
	if cr := &f.creatures[c]; len(cr.held) == 0 && f.ap(c) > core {
		steps = append(steps, f.rearm(c)...)
		for _, id := range slices.Sorted(maps.Keys(cr.items)) {
			steps = append(steps, &messages.Intent{IntentType: drawIntent, ItemId: id}, &messages.Intent{IntentType: pickUpIntent, ItemId: id})
		}
	}
	return f.firstLegal(c, steps...)
}

// rearm lists ways to a carried weapon that can hurt an enemy from here, if nothing at hand can.
func (f *fight) rearm(c int) (steps []*messages.Intent) {
	cr := &f.creatures[c]
	if slices.ContainsFunc(f.atHand(c), func(a *arms) bool { return f.useful(c, a) }) {
		return nil
	}
	for _, id := range slices.Sorted(maps.Keys(cr.items)) {
		if weapon := f.weapon(c, id); weapon != nil && cr.items[id] > 0 && f.useful(c, weapon) {
			steps = append(steps, &messages.Intent{IntentType: drawIntent, ItemId: id})
		}
	}
	if steps != nil && len(cr.held) > 0 {
		steps = append(steps, &messages.Intent{IntentType: "stow", ItemId: cr.held[0]})
	}
	return steps
}

// useful reports whether a weapon could hurt some enemy from where a creature stands.
func (f *fight) useful(c int, weapon *arms) bool {
	for target := range f.creatures {
		if !f.enemies(c, target) || !f.conscious(target) || f.Hidden(target) {
			continue
		}
		if s := f.aim(c, weapon, target); f.checkGrip(c, weapon) == nil && f.checkStrike(s) == nil && f.worth(s) > 0 {
			return true
		}
	}
	return false
}

// withdraw is for a creature that can fight no more (R54). One that cannot flee does not hold up the fight by hiding.
func (f *fight) withdraw(c int) *messages.Intent {
	if !f.is(c, noCombatActions) {
		return nil
	}
	return cmp.Or(f.firstLegal(c, &messages.Intent{IntentType: "flee"}), f.showItself(c))
}

// showItself is nil for a creature that is not hiding.
func (f *fight) showItself(c int) *messages.Intent {
	if e := f.effectOn(c, f.core.hidden); e != nil {
		return f.firstLegal(c, &messages.Intent{IntentType: dismissIntent, Effect: e.ID})
	}
	return nil
}

// tactician is a walker that weighs attacks. It implements ai.Fighter.
type tactician struct {
	*walker

	// scout finds ways to within reach, and toFoot to the next square at any height.
	scout, toFoot ai.Scout
}

// engage attacks, or moves or runs to where it can.
func (t *tactician) engage() *messages.Intent {
	c := t.self
	if t.is(c, cannotAct) {
		return nil
	}
	plan, intentType := ai.Decide(t.Table, c, t), moveIntent
	if plan.Target == nobody && t.turn.pace == 0 && !t.is(c, noRunning) && t.ap(c) >= running {
		t.pace = running
		if dash := ai.Decide(t.Table, c, t); len(dash.Path) > len(plan.Path) || dash.Target != nobody {
			plan, intentType = dash, runIntent
		}
		t.pace = moving
	}
	switch {
	case len(plan.Path) > 0:
		return t.moveAlong(c, intentType, plan.Path)
	case plan.Target == nobody:
		return nil
	}
	s, _ := t.bestStrike(c, t.Bodies[c].Place, plan.Target, t.ap(c))
	if s.spell != nil {
		return &messages.Intent{IntentType: castIntent, SpellId: s.id, TargetId: t.ID(s.target)}
	}
	return &messages.Intent{IntentType: attackIntent, WeaponId: s.id, TargetId: t.ID(s.target), OffHand: s.offHand}
}

// Worth is that of all the attacks that the AP left at a place would buy.
func (t *tactician) Worth(target int, from space.Place) int32 {
	ap := t.ap(t.self)
	if from != t.Bodies[t.self].Place {
		ap -= t.price()
	}
	_, worth := t.bestStrike(t.self, from, target, ap)
	return worth * max(1, ap/core)
}

// Approach is the part of the way to within reach of a target that the walker can pay for.
func (t *tactician) Approach(target int) []space.Place {
	if t.left() == 0 || t.price() > t.ap(t.self) || !t.Map.HasPlaces() || t.touches(t.self, target) {
		return nil
	}
	route := t.scout.Toward(t.Table, t.self, target, closing{t.walker, target})
	if route == nil {
		// The foot of a ledge is of use only to one who can shoot from there.
		if route = t.toFoot.Toward(t.Table, t.self, target, t.walker); len(route) > 0 {
			if shot, _ := t.bestStrike(t.self, route[len(route)-1], target, t.allowance(t.self)); shot == nil {
				return nil
			}
		}
	}
	return t.affordable(route)
}

// Span is its movement and its longest range. An altitude is to spare, since a ledge may be level with a flyer.
func (t *tactician) Span() int32 {
	longest := int32(reach)
	for _, a := range append(t.atHand(t.self), t.sheetOf(t.self).spells...) {
		longest = max(longest, a.long)
	}
	var highest int16
	for i := range t.Bodies {
		highest = max(highest, t.Bodies[i].Z)
	}
	return t.left() + longest + t.Map.Unit + int32(highest)
}

// closing is a walker that stops only within reach of a target, which a ledge beside it may not be.
type closing struct {
	*walker

	target int
}

func (w closing) CanStop(at space.Place) bool {
	beside := w.Map.Distance(w.Bodies[w.self].At(at), w.Bodies[w.target]) <= reach
	return w.walker.CanStop(at) && (!beside || w.touchesFrom(w.self, at, w.target))
}

// lastResort is for a creature with nobody to attack or approach.
func (t *tactician) lastResort() *messages.Intent {
	c := t.self
	steps := []*messages.Intent{{IntentType: escapeIntent}, {IntentType: firstAidIntent}}
	if t.turn.pace == 0 {
		steps = append(steps, t.rearm(c)...)
	}
	if t.Decider(c) == c {
		steps = append(steps, &messages.Intent{IntentType: overcomeIntent})
	}
	if t.ap(c) >= t.allowance(c) && !t.is(c, cannotAct) {
		door, way := ai.NearestDoor(t.Table, c, t.walker)
		if way = t.affordable(way); door != nil {
			steps = append(steps, &messages.Intent{IntentType: table.OpenDoor, DoorId: door.ID})
		} else if len(way) > 0 {
			steps = append(steps, t.moveAlong(c, moveIntent, way))
		}
		// Two who hide from each other would wait for ever.
		if in := t.showItself(c); in != nil {
			steps = append(steps, in)
		}
	}
	return cmp.Or(t.firstLegal(c, steps...), &messages.Intent{IntentType: table.Pass})
}

// bestStrike is the attack or spell from which a creature at a place can expect
// most for some AP, with its worth; or nil and 0 if it has none.
func (f *fight) bestStrike(c int, from space.Place, target int, ap int32) (best *strike, bestWorth int32) {
	if ap < quick || f.is(c, cannotAct|noCombatActions) {
		return nil, 0
	}
	for _, a := range append(f.atHand(c), f.sheetOf(c).spells...) {
		s := f.aimFrom(c, from, a, target)
		// The off hand is for an odd point.
		s.offHand = ap%core == quick && a.spell == nil && a.has(light) && f.checkOffHand(c, a) == nil
		if !a.hostile() || ap < core && !s.offHand || !f.inRange(s) || a.spell != nil && f.checkCasting(c, a) != nil || f.checkGrip(c, a) != nil || f.checkStrike(s) != nil {
			continue
		}
		if worth := f.worth(s); worth > bestWorth {
			best, bestWorth = s, worth
		}
	}
	return best, bestWorth
}

// riderWorth is what the AI takes a new condition on an enemy to be worth, in twice the damage.
const riderWorth = 4

// worth is twice the mean damage of a strike, times the pairs of faces that hit.
func (f *fight) worth(s *strike) int32 {
	var sum int64
	for overflow, hits := range f.hitsByOverflow(s) {
		extra := 2 * int32(overflow)
		for _, part := range s.damage {
			amount, _ := f.adjusted(s.target, part.damageType, part.dice.TwiceMean()+extra, false, false)
			sum, extra = sum+int64(hits)*int64(amount), 0
		}
		if s.rider != nil && f.effectOn(s.target, s.rider.def) == nil && !f.immuneTo(s.target, s.rider.def) {
			sum += int64(hits) * riderWorth
		}
	}
	// A weapon that is thrown is gone, so it must be well worth it.
	if sum = sum * int64(f.weavingFaces(s)) / 20; s.ranged && s.has(throwable) {
		sum /= 3
	}
	return int32(min(sum, math.MaxInt32/finalStandAP))
}

// likeliestWeapon is the best legal one for an attack that names none, or else the one most likely meant.
func (f *fight) likeliestWeapon(c, target int, offHand bool) *arms {
	weapons := f.atHand(c)
	best, bestWorth := weapons[0], int32(-1)
	for _, a := range weapons {
		s := f.aim(c, a, target)
		if s.offHand = offHand; f.checkGrip(c, a) != nil || f.checkStrike(s) != nil || offHand && f.checkOffHand(c, a) != nil {
			continue
		}
		if worth := f.worth(s); worth > bestWorth {
			best, bestWorth = a, worth
		}
	}
	return best
}
