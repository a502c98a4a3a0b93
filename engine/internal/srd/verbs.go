package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/messages"
)

// run applies some steps, each to all of its targets before the next.
func (f *fight) run(u *use, steps []step, targets []int) {
	for i := range steps {
		s := &steps[i]
		aimed := f.aimStep(s, u, targets)
		chosen := f.chosenBy(s, u, aimed)
		switch {
		case s.Apply != nil && s.Apply.Area != nil:
			f.applyFor(u, s.Apply, nobody)
		case s.Attack != nil && u.atPlace:
			f.attackPlace(u, s.Attack)
		case s.Do != nil && chosen != nil:
			f.run(u, s.Do, chosen)
		case s.Save != nil:
			f.runSave(u, s.Save, chosen)
		case s.Damage != nil && u.outranked:
		case s.Damage != nil:
			f.runDamage(u, s.Damage, chosen)
		default:
			if s.Push != 0 { // the farthest goes first, so as not to be in the way of the rest
				slices.SortStableFunc(chosen, func(a, b int) int { return cmp.Compare(f.Distance(u.source, b), f.Distance(u.source, a)) })
			}
			for _, target := range chosen {
				f.runOn(u, s, target)
			}
		}
		if rest := without(aimed, chosen, s.Else != nil); rest != nil {
			f.run(u, s.Else, rest)
		}
	}
}

// without is those of some creatures that are not among others, if wanted.
func without(all, others []int, wanted bool) (rest []int) {
	for i := 0; wanted && i < len(all); i++ {
		if !slices.Contains(others, all[i]) {
			rest = append(rest, all[i])
		}
	}
	return rest
}

// aimStep is whom a step is aimed at, which is usually the targets.
func (f *fight) aimStep(s *step, u *use, targets []int) (aimed []int) {
	switch {
	case s.Within != nil:
		for other := range f.creatures {
			if other != u.source && f.within(u.source, other, *s.Within) && f.exposedTo(u.source, other) {
				aimed = append(aimed, other)
			}
		}
		return aimed
	case s.To == toTargets:
		return targets
	case s.To == toSource:
		return []int{u.source}
	case s.To == toBearer:
		return []int{u.bearer}
	case s.To == toDealer && u.blow != nil:
		return []int{u.blow.source}
	}
	for i := range f.effects.Items {
		e := &f.effects.Items[i]
		from, to := e.Source, e.Target
		if s.To == toHolders {
			from, to = to, from
		}
		if s.To != toDealer && e.Def.holds() && from == u.source && !slices.Contains(aimed, to) {
			aimed = append(aimed, to)
		}
	}
	return aimed
}

// chosenBy is those targets, still in the fight, of which a step's condition holds. Only a spawn takes the dead.
func (f *fight) chosenBy(s *step, u *use, targets []int) (chosen []int) {
	for _, target := range targets {
		if at := u.situation(target); target != nobody && (f.present(target) || s.Spawn != nil) && f.holds(s.When, &at) {
			chosen = append(chosen, target)
		}
	}
	return chosen
}

func (u *use) situation(target int) situation {
	return situation{self: u.source, other: target, ability: noAbility, activity: cmp.Or(u.by, u.activity), use: u, cause: u.cause, reason: u.ended}
}

func (f *fight) runOn(u *use, s *step, target int) {
	switch {
	case s.Spawn != nil:
		f.broods = append(f.broods, brood{spawnStep: s.Spawn, source: u.source, beside: target, cause: u.event})
	case !f.present(target), f.afflict(u, s, target), f.displace(u, s, target), f.intervene(u, s):
	case s.Attack != nil:
		// An earlier ray may have led to either one's moving.
		if swing := f.spellSwing(u, s.Attack, target); f.able(u.source) && f.checkTarget(u.source, u.activity, target) == nil {
			f.strike(&swing)
		}
	case s.Strike != nil:
		f.strikeWith(u.source, s.Strike, target)
	case s.Heal != nil:
		roll := f.rollAmount(u, s.Heal, target)
		f.healBy(u.activity, u.source, target, roll.GetTotal(), roll)
	case s.TempHP != nil:
		f.grantTempHP(target, f.rollAmount(u, s.TempHP, target))
	case s.Apply != nil:
		f.applyFor(u, s.Apply, target)
	case s.Become != nil:
		f.become(u, s.Become, target)
	case s.Condition != nil:
		f.addCondition(target, *s.Condition)
	case s.Stabilize:
		f.stabilize(target)
	case s.End:
		f.end(u.hook, "saved")
	case s.Extend:
		f.extend(u.hook)
	case s.Take != nil:
		f.takeFree(target, s.Take)
	case s.Roll != nil:
		f.run(u, s.Roll.Rows.at(f.rollFor(target, s.Roll.Die, u.activity.id)), []int{target})
	case s.Behave != noBehaviour:
		f.behave(u, s.Behave, target)
	}
}

// displace runs a step that moves its target, and reports whether it was one.
func (f *fight) displace(u *use, s *step, target int) bool {
	switch {
	case s.Push != 0:
		f.push(f.Bodies[u.source], target, s.Push)
	case s.Pull != 0:
		f.pull(u.source, target, s.Pull)
	case s.Teleport && f.Map.HasPlaces():
		f.teleport(target, u.place)
	case s.Flee:
		f.flee(target, u.source, u.activity.id)
	default:
		return false
	}
	return true
}

// intervene runs a step that changes what set its activity off, and reports whether it was one.
func (f *fight) intervene(u *use, s *step) bool {
	switch {
	case s.Counter:
		u.countering.countered = true
	case s.Deflect, s.Reflect:
		u.countering.turnAside(u.source, s.Reflect)
	case s.Reduce != nil:
		u.blow.reduced += max(0, f.rollAmount(u, s.Reduce, u.source).GetTotal())
	case s.Succeed:
		u.test.shortfall = 0
	case s.AddToRoll != 0:
		u.test.shortfall -= s.AddToRoll
	default:
		return false
	}
	return true
}

// takeFree has a creature take those of some actions that it can, at no cost.
func (f *fight) takeFree(c int, actions []string) {
	for _, action := range actions {
		if p, err := f.plan(&act{actor: c, in: &messages.Intent{IntentType: action}, reaction: true}); err == nil {
			p.do()
		}
	}
}

// become puts an effect in the place of the one whose hook is running.
func (f *fight) become(u *use, def *effectDef, target int) {
	if old := f.effects.Find(u.hook); old != nil {
		next := *u
		next.parent = old.Parent
		f.applyFor(&next, def, target)
		f.end(u.hook, "worsened")
	}
}

// attackPlace makes each of a spell's attacks on a square.
func (f *fight) attackPlace(u *use, step *attackStep) {
	for range u.activity.Target.countAt(u.upcast()) {
		if swing := f.spellSwing(u, step, u.source); f.able(u.source) && f.checkPoint(u.source, u.activity, u.place) == nil {
			f.aimAtPlace(&swing, u.place)
			f.strike(&swing)
		}
	}
}

// rollAmount counts as dealt what the target has taken or, for the source, what all have.
func (f *fight) rollAmount(u *use, a *amount, target int) *messages.Roll {
	q := a.of(f.sheetOf(u.source), u.upcast())
	for i := 0; a.Dealt && i < len(u.results); i++ {
		if r := &u.results[i]; r.target == target || target == u.source {
			q.Constant += r.taken.of(a.Of)
		}
	}
	return q.rollInto(&messages.Roll{}, f.Dice, false)
}

// spellSwing follows Spells, Attack Rolls.
func (f *fight) spellSwing(u *use, step *attackStep, target int) swing {
	s := f.sheetOf(u.source)
	a := &attack{id: u.activity.id, ability: s.spellAbility, toHit: s.testModifiers(s.spellAbility, s.proficiency), damage: step.Damage, pool: noPool, supply: noPool}
	if s.spellAttack != 0 {
		a.toHit = []*messages.Modifier{modifier("attack_bonus", s.spellAttack)}
	}
	if step.Melee {
		a.reach = u.activity.Range
	} else {
		a.normalRange, a.longRange = u.activity.Range, u.activity.Range
	}
	if step.Hit != nil {
		a.rider = &activity{Do: step.Hit}
	}
	aimed := f.aim(u.source, a, target)
	aimed.use = u
	return aimed
}

func (f *fight) applyFor(u *use, def *effectDef, target int) {
	e := f.newEffect(def, u.source, target)
	e.Parent, e.Level, e.DC, e.Option = u.parent, u.level, cmp.Or(def.DC, f.saveDCOf(u)), u.option
	if def.Lasts.clock == 0 && u.hook == 0 {
		e.Ends = f.expiry(u.activity.Lasts, u.source, target)
	}
	if target == nobody {
		e.Area, e.Spared = u.area, u.spared
	}
	f.apply(e)
}

func (f *fight) saveDCOf(u *use) int32 { return cmp.Or(u.dc, f.sheetOf(u.source).spellDC) }

// runDamage rolls once for all its targets, or else each dart by itself. The
// darts that strike one creature are one instance of damage.
func (f *fight) runDamage(u *use, entries []damage, targets []int) {
	var shared []rolled
	for i, target := range targets {
		if slices.Contains(targets[:i], target) || f.blocks(target, u.activity) {
			continue
		}
		if shared == nil || u.activity.Target.Repeats {
			shared = f.rollHarms(u.source, f.harmsAgainst(u, entries, target, targets), false)
		}
		f.dealFor(u, shared, "", target)
	}
	f.scorch(u, entries)
}

func (f *fight) dealFor(u *use, parts []rolled, halvedBy string, target int) {
	if parts != nil {
		b := blow{source: u.source, cause: u.activity.id, parts: parts, halvedBy: halvedBy, ignores: u.activity.Ignores}
		f.deal(&b, target)
		u.resultOf(target).taken = b.taken
	}
}

// harmsAgainst is some damage as many times as a target is among the targets.
func (f *fight) harmsAgainst(u *use, entries []damage, target int, targets []int) (harms []harm) {
	for _, struck := range targets {
		if at := u.situation(target); struck == target {
			harms = f.gather(harms, entries, u, &at, "")
		}
	}
	return harms
}

// scorch lets an area of fire set alight what it fills.
func (f *fight) scorch(u *use, entries []damage) {
	if u.area != nil && slices.ContainsFunc(entries, func(d damage) bool { return d.Type != nil && *d.Type == fire }) {
		f.ignite(u.source, func(p space.Place) bool { return f.Map.Fills(u.area, f.Bodies[u.source], p) })
	}
}
