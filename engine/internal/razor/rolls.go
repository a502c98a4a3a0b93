package razor

import (
	"cmp"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/messages"
)

// edge is what an Edge adds, and a Hindrance takes away (R3).
const edge = 2

// bonus is the flat parts of a roll, each with its source.
type bonus []*messages.Modifier

func (b *bonus) add(source string, value int32) {
	if value != 0 {
		*b = append(*b, &messages.Modifier{Source: source, Value: value})
	}
}

func (b *bonus) addIf(applies bool, source string, value int32) {
	if applies {
		b.add(source, value)
	}
}

// penalty is what a trait does to a roll of some kinds. Every roll that takes any takes those to all rolls (R8).
func (t *trait) penalty(kinds ...string) int32 {
	sum := t.Penalties[anyRoll]
	for _, kind := range kinds {
		sum += t.Penalties[kind]
	}
	return sum
}

// bonusFor is a base, and what a creature's traits do to a roll of some kinds.
func (f *fight) bonusFor(c int, base string, value int32, kinds ...string) (b bonus) {
	b.add(base, value)
	f.eachTrait(c, func(t *trait, source int) {
		if t.Penalties != nil && (!t.NeedsSightOfSource || source == nobody || f.sees(c, source)) {
			b.add(t.id, t.penalty(kinds...))
		}
	})
	return b
}

// rawDefense is a defense's modifier in a roll that is no Defense Roll.
func (f *fight) rawDefense(c, which int) bonus {
	return f.bonusFor(c, defenses.words[which], f.sheetOf(c).defense(which))
}

func (f *fight) defenseBonus(c, which int) bonus {
	return f.bonusFor(c, defenses.words[which], f.sheetOf(c).defense(which), defenseRoll, defenses.words[which])
}

// skillBonus follows R6. The skill may be empty.
func (f *fight) skillBonus(c, ability int, skill string) bonus {
	kinds := []string{checkRoll, abilityChecks[ability]}
	if _, named := skillAbilities[skill]; named {
		kinds = append(kinds, skill)
	}
	b := f.bonusFor(c, abilities.words[ability], f.sheetOf(c).modifier(ability), kinds...)
	b.add(skill, f.sheetOf(c).skills[skill])
	return b
}

// counted is what a face of a creature's d20 counts as (C2 and C6).
func (f *fight) counted(c int, face int32) (as int32, why string) {
	switch {
	case face == 1 && f.is(c, blessed):
		return 20, "blessed"
	case face == 20 && f.is(c, cursed):
		return 1, "cursed"
	default:
		return face, ""
	}
}

func (f *fight) rollD20(c int, b bonus) *messages.Roll {
	thrown := f.Dice.Roll(20)
	face, why := f.counted(c, thrown)
	die := &messages.RolledDice{Sides: 20, Faces: []int32{face}, Source: why}
	if face != thrown {
		die.Dropped = []int32{thrown}
	}
	roll := &messages.Roll{Dice: []*messages.RolledDice{die}, Total: face}
	dice.AddModifiers(roll, b)
	return roll
}

func faceOf(roll *messages.Roll) int32 { return roll.GetDice()[0].GetFaces()[0] }

// rank follows R7: a natural 20, then 2 to 19, then a natural 1.
func rank(face int32) int {
	switch face {
	case 20:
		return 1
	case 1:
		return -1
	default:
		return 0
	}
}

// meets follows R5 and R7, for a roll against a DC.
func meets(face, total, dc int32) bool { return rank(face) > 0 || rank(face) == 0 && total >= dc }

// opposed is above 0 if the first roll wins, below if the second does, and 0 for a tie (R7).
func opposed(face, total, otherFace, otherTotal int32) int {
	return cmp.Or(cmp.Compare(rank(face), rank(otherFace)), cmp.Compare(total, otherTotal))
}

func beats(initiator, other *messages.Roll) bool {
	return opposed(faceOf(initiator), initiator.GetTotal(), faceOf(other), other.GetTotal()) > 0
}
