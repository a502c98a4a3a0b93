package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/messages"
)

// The verbs that change a creature other than by damage, healing or an effect of their own.

const (
	// ruinedAt is the penalty at which a corroded weapon is destroyed.
	ruinedAt = 5
	// bareAC is as low as corrosion takes armor.
	bareAC = 10
)

// afflict runs a step that is one of these verbs, and reports whether it was.
func (f *fight) afflict(u *use, s *step, c int) bool {
	switch {
	case s.Lose != nil:
		f.deal(&blow{source: u.source, cause: u.activity.id, parts: []rolled{{untyped, f.rollAmount(u, s.Lose, c)}}}, c)
	case s.Drain != nil:
		drain := *s.Drain
		drain.Least = 0 // it is what the maximum stays at
		if amount := min(f.rollAmount(u, &drain, c).GetTotal(), f.creatures[c].hpMax-s.Drain.Least); amount > 0 && !f.creatures[c].bans.has(noHPDrain) {
			if f.accrue(f.core.hpDrain, c, "", amount); f.creatures[c].hpMax == 0 {
				f.slay(u, c)
			}
		}
	case s.Weaken != nil:
		if f.accrue(f.core.strengthDrain, c, "", f.rollAmount(u, s.Weaken, c).GetTotal()) >= f.sheetOf(c).abilities[strength] {
			f.slay(u, c)
		}
	case s.SetHP != nil:
		f.setHPBy(u, c, *s.SetHP)
	case s.Kill:
		f.slay(u, c)
	case s.Exhaust != 0:
		f.setExhaustion(c, min(fatalExhaustion, max(0, f.creatures[c].exhaustion+s.Exhaust)))
	case s.Corrode != noCorrosion:
		f.corrode(u, s.Corrode, c)
	case s.Remove != nil:
		f.endEffects("removed", func(e *active) bool {
			return e.Target == c && slices.Contains(s.Remove, e.Def.ID) && (!e.Def.holds() || e.Source == u.source)
		})
	case s.Release != nil:
		f.endEffects("released", func(e *active) bool { return e.Source == c && slices.Contains(s.Release, e.Def.ID) })
	case s.Immunize:
		e := f.newEffect(f.core.immune, u.source, c)
		e.Option = u.activity.id
		f.apply(e)
	case s.Count != nil:
		change := *s.Count
		if change.By != nil {
			change.Add += f.rollAmount(u, change.By, c).GetTotal()
		}
		f.count(c, &change)
	default:
		return false
	}
	return true
}

func (f *fight) slay(u *use, c int) {
	if ward := f.effects.First(func(e *active) bool { return e.Target == c && e.Def.Grants.has(deathWard) }); ward != nil && f.creatures[c].hpMax > 0 {
		f.end(ward.ID, "used")
		return
	}
	if u.source != c {
		f.creatures[c].lastHarmedBy = u.source
	}
	f.die(c, u.activity.id)
}

func (f *fight) setHPBy(u *use, c int, hp int32) {
	cr := &f.creatures[c]
	if hp = min(hp, cr.hpMax); hp == cr.hp {
		return
	}
	cr.hp, cr.stable, cr.successes, cr.failures = hp, false, 0, 0
	if hp == 0 {
		cr.lastHarmedBy = u.source
		f.countAtZero(c, false, false)
	}
	f.reportStats(c, nil, "hp")
	switch death := f.causeOfDeath(c, 0); {
	case death != "":
		f.die(c, u.activity.id)
	case hp == 0:
		f.addCondition(c, unconscious)
	}
}

// immuneTo reports whether a creature is spared the saves of a use's activity.
func (f *fight) immuneTo(u *use, c int) bool {
	return (u.hook == 0 || u.given) && f.effects.First(func(e *active) bool {
		return e.Def == f.core.immune && e.Target == c && e.Source == u.source && e.Option == u.activity.id
	}) != nil
}

func (f *fight) corrode(u *use, what corrosion, c int) {
	cr := &f.creatures[c]
	if what == armorCorrosion || what == metalCorrosion && f.wearsMetal(c) && (u.option != "weapon" || f.metalWeapon(c) == noPool) {
		if cr.sheet.armor != unarmored && cr.sheet.ac-f.accrued(f.core.corrodedArmor, c, "") > bareAC {
			f.accrue(f.core.corrodedArmor, c, "", 1)
		}
		return
	}
	p := cr.hands.find(cr.sheet, func(it *item) bool { return it.weapon != nil })
	if s := u.swing; what == metalCorrosion {
		p = f.metalWeapon(c)
	} else if s != nil && s.attacker == c && u.activity.Triggers == nil {
		if p = s.pool; s.ranged() {
			return
		}
	}
	if p == noPool || cr.counts[p] == 0 {
		return
	}
	if id := cr.sheet.pools[p].id; f.accrue(f.core.corrodedWeapon, c, id, 1) >= ruinedAt {
		f.endEffects("destroyed", func(e *active) bool { return e.Def == f.core.corrodedWeapon && e.Target == c && e.Option == id })
		f.setHands(c, cr.hands.without(p))
		f.spend(c, p)
	}
}

// wearsMetal is true of medium and heavy armor that is not marked otherwise, until it is eaten away.
func (f *fight) wearsMetal(c int) bool {
	s := f.sheetOf(c)
	return s.armor != unarmored && s.armor != lightArmor && !s.noMetal && s.ac-f.accrued(f.core.corrodedArmor, c, "") > bareAC
}

// metalWeapon is the pool of one in a creature's hand, or else of one that it carries; or noPool.
func (f *fight) metalWeapon(c int) int {
	cr := &f.creatures[c]
	metal := func(it *item) bool { return it != nil && it.weapon != nil && !it.weapon.NoMetal }
	held := cr.hands.find(cr.sheet, metal)
	for p := 0; held == noPool && p < len(cr.counts); p++ {
		if cr.counts[p] > 0 && metal(cr.sheet.pools[p].item) {
			return p
		}
	}
	return held
}

// strengthLost is what draining has taken from a creature's Strength modifier.
func (f *fight) strengthLost(c int) int32 {
	score := f.sheetOf(c).abilities[strength]
	return score/2 - max(0, score-f.accrued(f.core.strengthDrain, c, ""))/2
}

func (f *fight) count(c int, s *countStep) {
	cr := &f.creatures[c]
	p := cr.sheet.poolOf(s.ID)
	if p == noPool {
		return
	}
	value, times := *cmp.Or(s.Set, &cr.counts[p]), int32(1)
	if s.Per != "" {
		times = cr.left(s.Per)
	}
	value += s.Add * times
	value = max(value, s.AtLeast)
	if change := min(max(0, value), cr.sheet.pools[p].most()) - cr.counts[p]; change != 0 {
		f.adjustCount(c, p, change, nil)
	}
}

// rollFor throws a die that picks from a table, and tells of it.
func (f *fight) rollFor(c int, sides int32, reason string) int32 {
	roll := &messages.Roll{}
	dice.Term{Count: 1, Sides: sides}.AddTo(roll, f.Dice, "")
	f.Emit(&messages.Event_CheckRolled{CheckRolled: &messages.CheckRolled{ActorId: f.ID(c), Reason: reason, Roll: roll}})
	return roll.GetTotal()
}
