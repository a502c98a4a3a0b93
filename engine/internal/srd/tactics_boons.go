package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
)

// What the AI makes of effects that mark a foe, better a weapon, give activities or change a shape, and of servants.

// usualHits is the percent of attacks that it takes to hit.
const usualHits = 60

// marksWorth is that of a round of its own hits on a foe that an effect marks.
func (t *tactician) marksWorth(u *use, def *effectDef, c int) value {
	if def.Marks == nil || u.source != t.self || t.isFriend(c) || t.Distance(t.self, c) > t.paceOf(t.self)+t.fightingRange() {
		return 0
	}
	return t.damageWorth(u, def.Marks, c).percent(usualHits) * t.blows
}

// wieldingBoon is the percent that it gains by attacking with its spellcasting ability, or with a larger die.
func (t *tactician) wieldingBoon(u *use, def *effectDef, c int) (percent value) {
	if def.Wields == nil || c != t.self || u.activity.Weapons != nil && t.shoots && !t.pressed() {
		return 0
	}
	s := t.sheetOf(c)
	for i := range def.Wields {
		if def.Wields[i].SpellAbility {
			percent += 15 * value(max(0, s.abilities.modifier(s.abilityFor(u.activity))-max(s.abilities.modifier(strength), s.abilities.modifier(dexterity))))
		}
		if def.Wields[i].Die != nil {
			percent += 15
		}
	}
	return percent
}

// givenWorth is that of the activities that an effect gives, in the rounds to come. The effect is on a creature, or its area is.
func (t *tactician) givenWorth(u *use, def *effectDef, c int) (most value) {
	if def.given == nil || t.selfish || t.depth == maxInsight || len(t.foes) == 0 {
		return 0
	}
	holder, foe := c, t.foes[0]
	if def.Area != nil || def.ToSource {
		holder, foe = u.source, c
	}
	if !t.isFriend(holder) || t.isFriend(foe) || !t.able(holder) {
		return 0
	}
	t.depth++
	defer func() { t.depth-- }()
	for _, a := range def.given {
		switch {
		case a.AI == neverUse:
		case slices.ContainsFunc(a.Do, func(s step) bool { return s.AddToRoll != nil || s.Reroll != nil }):
			most = max(most, t.mightOf(holder).percent(35))
		case slices.Contains(a.BonusActions, attackIntent):
			most = max(most, fightRounds*mightFrom(t.sheetOf(holder).bestBlow(), 0))
		case a.Triggers == nil && a.harmful:
			most = max(most, (fightRounds-1)*t.repeatWorth(u, a, holder, foe))
		}
	}
	return most
}

// repeatWorth is that of one use of a given activity on a foe, less what else the action that it takes could do.
func (t *tactician) repeatWorth(u *use, a *activity, holder, foe int) value {
	if only := a.Target.Only; only != nil && only.HasOwn == nil && !t.expects(only, u, foe) {
		return 0
	}
	later := use{activity: a, source: holder, bearer: foe, level: u.level, dc: t.saveDCOf(u), option: u.option, maker: u.source + 1, given: true}
	pace := t.paceOf(holder)
	if holder == t.self && t.shoots {
		pace = 0
	}
	if a.Shifts != nil {
		later.area = &space.Area{}
	} else if t.Distance(holder, foe) > pace+a.Range+a.Target.Size {
		return 0
	}
	worth := t.stepsWorth(&later, a.Do, foe)
	if a.Time == actionTime {
		worth -= min(worth*3/4, t.mightOf(holder))
	}
	return worth
}

// bestBlow is twice the mean damage of the best of a sheet's attacks.
func (s *sheet) bestBlow() (twiceMean int32) {
	for i := range s.attacks {
		twiceMean = max(twiceMean, s.attacks[i].twiceMean)
	}
	return twiceMean
}

// might is that of a stat block that is not in the fight.
func (s *sheet) might() value { return mightFrom(s.bestBlow()*int32(len(s.routines[0].slots)), 0) }

// shapeWorth is that of giving a creature the shape that the rules would pick.
// It is less than nothing where it is not wanted, so that Temporary HP are no reason for one.
func (t *tactician) shapeWorth(u *use, how *shapeDef, c int) value {
	cr := &t.creatures[c]
	if !t.isFriend(c) {
		// A foe is put out of the way only while there are others to fight.
		if cr.sheet.form != "" || len(t.near) < 2 || !t.patient {
			return 0
		}
		return t.gain(c, -fightRounds*t.mightOf(c).percent(90))
	}
	unwanted := -maxHP * hitPoint
	if cr.sheet.form != "" || u.activity.Template == nil || !t.patient || !t.able(c) || len(t.foes) == 0 || t.Distance(c, t.foes[0]) > distantRange ||
		!how.KeepsSpells && cr.hasSlots() {
		return unwanted
	}
	probe := use{activity: u.activity, source: u.source, targets: []int{c}}
	if t.readTemplate(nil, &probe) != nil {
		return unwanted
	}
	form := t.content.monsters[probe.template]
	good := fightRounds * (form.might() - t.mightOf(c))
	if how.Buffer {
		good += value(form.hpMax) * hitPoint / 4
	}
	return t.gain(c, good)
}

func (cr *creature) hasSlots() bool {
	for level := int32(1); level <= maxSpellLevel; level++ {
		if cr.slotPool(level, false) != noPool {
			return true
		}
	}
	return false
}

// spawnGood is what the creatures that a step brings would do for their source.
func (t *tactician) spawnGood(u *use, s *spawnStep) value {
	form := t.content.monsters[s.Template]
	if !s.Serves {
		return 2 * t.mightOf(u.source)
	}
	called := func(e *active) bool { return e.Def.Serves && e.Source == u.source && e.Option == u.activity.root().id }
	if form == nil || !t.patient || t.effects.First(called) != nil || s.With != nil && s.With.Forbids&setOf(noAttacks, noActions) != 0 {
		return 0
	}
	count := max(1, s.Count)
	if s.CountBy != nil {
		count = s.CountBy.flat(t.scaleOf(u)) / max(1, s.Weight)
	}
	// The blows that it draws count too.
	return value(count) * (fightRounds*form.might() + value(form.hpMax)*hitPoint/4)
}
