package srd

import (
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	shortRestHours = 1
	longRestHours  = 8
	minutesAnHour  = 60
)

// hoursToWake plays out a dying creature's death saves, and is how long it then
// lies stable (Playing the Game, Stabilizing a Character). It is 0 for the
// conscious and the dead.
func (f *fight) hoursToWake(c int) int32 {
	cr := &f.creatures[c]
	for cr.hp == 0 && !cr.stable && !cr.dead {
		f.rollDeathSave(c)
	}
	if !cr.stable {
		return 0
	}
	if cr.wakesInHours == 0 {
		cr.wakesInHours = f.Dice.Roll(4)
	}
	return cr.wakesInHours
}

// ShortRest follows Rules Glossary, Short Rest. One who begins it at 0 HP gains
// nothing but the hour.
func (f *fight) ShortRest(request *messages.ResolveShortRestRequest) (int32, error) {
	for _, id := range sortedKeys(request.GetHitDice()) {
		if _, err := f.Find("hit_dice", id); err != nil {
			return 0, err
		}
		if err := refusal.Range("hit_dice["+refusal.Quote(id)+"]", request.GetHitDice()[id], 0, 20); err != nil {
			return 0, err
		}
	}
	for c := range f.creatures {
		cr := &f.creatures[c]
		if hours := f.hoursToWake(c); hours > 0 {
			if cr.wakesInHours -= shortRestHours; cr.wakesInHours == 0 {
				f.heal(nobody, c, 1, nil)
			}
		} else if !cr.dead {
			most, limited := request.GetHitDice()[f.ID(c)]
			if !limited {
				most = maxLevel
			}
			f.restBriefly(c, most)
		}
	}
	return shortRestHours * minutesAnHour, nil
}

// restBriefly gives a creature the good of a Short Rest, with at most so many Hit Dice.
func (f *fight) restBriefly(c int, hitDice int32) {
	for spent := int32(0); spent < hitDice && f.spendHitDie(c); {
		spent++
	}
	f.replenish(c, false)
	f.dispatch(c, shortRested, c, cause{})
	f.answerAll(c, endsShortRest, new(between(c, c)))
}

// spendHitDie spends the largest that a hurt creature has left.
func (f *fight) spendHitDie(c int) bool {
	cr := &f.creatures[c]
	p, sides := noPool, int32(0)
	for _, die := range cr.own.calling.hitDice {
		if die.sides > sides && cr.left(die.pool) > 0 {
			p, sides = cr.sheet.poolOf(die.pool), die.sides
		}
	}
	if p == noPool || cr.hp == cr.hpMax {
		return false
	}
	f.spend(c, p)
	roll := &messages.Roll{}
	dice.Term{Count: 1, Sides: sides}.AddTo(roll, f.Dice, "")
	dice.AddModifier(roll, abilityNames[constitution], cr.sheet.abilities.modifier(constitution))
	f.heal(nobody, c, max(1, roll.GetTotal()), roll)
	return true
}

func (f *fight) replenish(c int, long bool) {
	for i, p := range f.sheetOf(c).pools {
		missing := p.full - f.creatures[c].counts[i]
		switch {
		case p.item != nil || missing == 0 || missing < 0 && (!long || p.counter):
		case long && p.regains != nil:
			roll := p.regains.Roll(f.Dice)
			f.adjustCount(c, i, min(missing, roll.GetTotal()), roll)
		case long || p.recovery == shortRest:
			f.adjustCount(c, i, missing, nil)
		case p.recovery == onePerShortRest:
			f.adjustCount(c, i, 1, nil)
		}
	}
}

// LongRest follows Rules Glossary, Long Rest. It needs 1 HP, so the party first
// waits for the stable to wake.
func (f *fight) LongRest(*messages.ResolveLongRestRequest) (int32, error) {
	wait := int32(0)
	for c := range f.creatures {
		wait = max(wait, f.hoursToWake(c))
		cr := &f.creatures[c]
		if cr.dead {
			continue
		}
		if cr.hp < cr.hpMax {
			f.heal(nobody, c, cr.hpMax, nil)
		}
		if cr.tempHP > 0 {
			cr.tempHP = 0
			f.reportStats(c, nil, "temp_hp")
		}
		f.setExhaustion(c, max(0, cr.exhaustion-1))
		f.replenish(c, true)
	}
	return (wait + longRestHours) * minutesAnHour, nil
}
