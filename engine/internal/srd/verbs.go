package srd

import (
	"cmp"
	"slices"
	"strings"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// run applies some steps, each to all of its targets before the next.
func (f *fight) run(u *use, steps []step, targets []int) {
	for i := range steps {
		s := &steps[i]
		f.Spend(table.StepWork + len(f.effects.Items) + len(f.creatures)*len(targets)/4)
		aimed := f.aimStep(s, u, targets)
		chosen := f.chosenBy(s, u, aimed)
		switch {
		case s.Apply != nil && s.Apply.Area != nil:
			if f.holds(s.When, new(u.situation(u.source))) {
				f.applyFor(u, s.Apply, nobody)
			}
		case s.Dispel != nil && (s.When == nil || chosen != nil):
			f.dispel(u, s.Dispel, chosen)
		case s.Drift != 0:
			f.drift(u, s.Drift)
		case s.Share != nil:
			f.shareHealing(u, s, chosen)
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
	case s.Around > 0:
		for other := range f.creatures {
			if slices.ContainsFunc(targets, func(c int) bool { return c == other || f.within(c, other, s.Around) }) {
				aimed = append(aimed, other)
			}
		}
		return aimed
	case s.To == toServants:
		return f.servants(u.source)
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

// chosenBy is those targets, still in the fight, of which a step's condition holds.
func (f *fight) chosenBy(s *step, u *use, targets []int) (chosen []int) {
	most := s.First
	if s.FirstBy != nil {
		most = s.FirstBy.flat(f.scaleOf(u))
	}
	if s.Neediest {
		need := func(c int) int32 {
			if f.ID(c) == u.in.GetTargetId() {
				return -1
			}
			return f.creatures[c].hp
		}
		targets = slices.SortedStableFunc(slices.Values(targets), func(a, b int) int { return cmp.Compare(need(a), need(b)) })
	}
	for _, target := range targets {
		if at := u.situation(target); target != nobody && (f.present(target) || s.takesDead()) && !f.warded(u, target) && f.holds(s.When, &at) {
			chosen = append(chosen, target)
		}
		if most > 0 && len(chosen) == int(most) {
			break
		}
	}
	return chosen
}

func (s *step) takesDead() bool { return s.Spawn != nil || s.Revive != nil || s.Destroy || s.Preserve }

func (u *use) situation(target int) situation {
	return situation{self: u.source, other: target, ability: noAbility, activity: cmp.Or(u.by, u.activity), use: u, cause: u.cause, reason: u.ended}
}

func (f *fight) runOn(u *use, s *step, target int) {
	switch {
	case s.Spawn != nil:
		f.broods = append(f.broods, f.bound(u, brood{spawnStep: s.Spawn, source: u.source, beside: target, cause: u.event}))
	case f.doToDead(u, s, target):
	case !f.present(target), f.afflict(u, s, target), f.displace(u, s, target), f.intervene(u, s), f.doDeed(u, s, target):
	case s.Attack != nil:
		// An earlier ray may have led to either one's moving.
		if swing := f.spellSwing(u, s.Attack, target); f.able(u.source) && (swing.remote || u.hook != 0 && !u.given || f.checkTarget(u.source, u.activity, target) == nil) {
			if f.strike(&swing); s.Attack.Leaps > 0 {
				f.leap(u, s.Attack, target)
			}
		}
	case s.Strike != nil:
		f.strikeWith(u.source, s.Strike, target, nil)
	case s.Heal != nil:
		f.healFor(u, target, s.Heal, 0)
	case s.TempHP != nil:
		q := f.quantityOf(u, s.TempHP, target)
		q.most = u.alters(func(a *alteration) bool { return a.MostHealing })
		f.grantTempHP(target, q.rollInto(&messages.Roll{}, f.Dice, false), s.TempHP.Least)
	case s.Apply != nil:
		f.applyFor(u, s.Apply, target)
	case s.Become != nil:
		f.become(u, s.Become, target)
	case s.Condition != nil:
		if !f.repels(target, u.source, u.activity, setOf(*s.Condition)) {
			f.addCondition(target, *s.Condition)
		}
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
	case s.PushBy != nil:
		f.push(f.Bodies[u.source], target, s.PushBy.flat(f.scaleOf(u)))
	case s.Pull != 0:
		f.pull(u.source, target, s.Pull)
	case s.Teleport && f.Map.HasPlaces():
		if f.teleport(target, u.place); u.companion != 0 && f.present(u.companion-1) {
			f.teleport(u.companion-1, u.place)
		}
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
	case s.Counter && u.countering != nil:
		u.countering.countered = true
	case (s.Deflect || s.Reflect) && u.countering != nil:
		u.countering.turnAside(u.source, s.Reflect)
	case s.Reduce != nil && u.blow != nil:
		u.blow.reduced += max(0, f.rollAmount(u, s.Reduce, u.source).GetTotal())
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
		f.end(u.hook, "changed")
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
	q := f.quantityOf(u, a, target)
	return q.rollInto(&messages.Roll{}, f.Dice, false)
}

func (f *fight) quantityOf(u *use, a *amount, target int) quantity {
	at := f.scaleOf(u)
	if a.Taken && u.blow != nil {
		at.more = u.blow.taken.of(0)
	}
	for i := 0; a.Dealt && i < len(u.results); i++ {
		if r := &u.results[i]; r.target == target || target == u.source {
			at.more += r.taken.of(a.Of)
		}
	}
	q := a.of(at)
	if cr := &f.creatures[u.source]; a.TimesSpent != "" && cr.sheet.poolOf(a.TimesSpent) != noPool {
		q.add(q.Expression, cr.sheet.pools[cr.sheet.poolOf(a.TimesSpent)].full-cr.left(a.TimesSpent)-1)
	}
	return q
}

// spellSwing follows Spells, Attack Rolls.
func (f *fight) spellSwing(u *use, step *attackStep, target int) swing {
	s := f.sheetOf(u.source)
	which := s.abilityFor(u.activity)
	a := &attack{id: u.activity.id, ability: which, toHit: s.testModifiers(which, s.proficiency), damage: step.Damage, pool: noPool, supply: noPool}
	if bonus := cmp.Or(u.attackBonus, s.spellAttack); bonus != 0 {
		a.toHit = []*messages.Modifier{modifier("attack_bonus", bonus)}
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
	if aimed.use, aimed.spellAttack = u, step; step.Melee && (u.area != nil || f.courier(u.source, u.activity, target) != nobody) {
		aimed.remote, aimed.distance, a.reach = true, squareFeet, squareFeet
	} else if p := f.proxyOf(u.source, u.activity); p != nobody && (!aimed.inRange() || !f.reaches(u.source, target)) {
		aimed.remote, aimed.distance = true, f.Distance(p, target)
	}
	return aimed
}

func (f *fight) applyFor(u *use, def *effectDef, target int) {
	e := f.newEffect(def, u.source, target)
	e.Parent, e.Level, e.DC, e.Option = u.parent, u.level, cmp.Or(def.DC, f.saveDCOf(u)), u.option
	if def.Detached {
		e.Parent = 0
	}
	if def.Lasts.clock == 0 && u.hook == 0 {
		e.Ends = f.expiry(u.activity.Lasts, u.source, target)
	}
	switch {
	case def.Shape != nil:
		e.Option = u.template
	case def.OnWeapon:
		e.Option = f.weaponMeant(u, target)
	case target == nobody:
		if e.Area, e.Spared = f.areaFor(u, def.Area), u.spared; e.Area == nil {
			return
		}
	}
	f.apply(e)
}

// weaponMeant is the weapon that a use names or has as its option, or else the first in a creature's hands.
func (f *fight) weaponMeant(u *use, c int) string {
	cr, id := &f.creatures[c], u.in.GetWeaponId()
	if id == "" && f.content.isWeapon(u.option) {
		id = u.option
	}
	if id == "" && u.swing != nil && u.swing.attacker == c {
		id = u.swing.id
	}
	if p := cr.hands.find(cr.sheet, func(it *item) bool { return it.weapon != nil }); id == "" && p != noPool {
		id = cr.sheet.pools[p].id
	}
	return id
}

// areaFor is where a use puts a lasting area, or nil if it is aimed at none.
func (f *fight) areaFor(u *use, def *areaDef) *space.Area {
	switch {
	case def.Emanation != nil:
		return &space.Area{Shape: space.Emanation, Size: def.Emanation.at(f.sheetOf(u.source).levelFor(u.activity))}
	case def.Flank > 0 && u.area != nil:
		return f.Map.Flank(u.area, def.Flank, f.Bodies[u.source].Place, strings.HasSuffix(u.option, "near") || strings.HasSuffix(u.option, "outward"))
	case def.Margin > 0 && u.area != nil:
		return f.Map.AreaAt(u.area.Shape, u.area.Size+2*def.Margin, u.area.Breadth+def.Margin, u.area.Origin)
	case def.Size > 0 && u.area != nil:
		return f.Map.AreaAt(space.Around, def.Size, 0, u.area.Origin)
	default:
		return u.area
	}
}

func (f *fight) saveDCOf(u *use) int32 { return cmp.Or(u.dc, f.sheetOf(u.source).dcFor(u.activity)) }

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
		b := blow{source: u.source, cause: u.activity.id, parts: parts, halvedBy: halvedBy, ignores: u.activity.Ignores, use: u}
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
	return f.temper(u, harms)
}

// scorch lets an area of fire set alight what it fills.
func (f *fight) scorch(u *use, entries []damage) {
	if u.area != nil && slices.ContainsFunc(entries, func(d damage) bool {
		return d.Type != nil && *d.Type == fire || d.ChosenType && cmp.Or(u.option, f.sheetOf(u.source).option) == damageTypeNames[fire]
	}) {
		f.ignite(u.source, func(p space.Place) bool { return f.Map.Fills(u.area, f.Bodies[u.source], p) })
	}
}
