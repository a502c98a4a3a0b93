package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// mastery is one of Equipment's Mastery Properties. Nick is in priceSwing.
type mastery uint8

const (
	noMastery mastery = iota
	cleave
	graze
	nick
	push
	sap
	slow
	topple
	vex
)

func (mastery) vocabulary() (string, []string) {
	return "mastery", []string{"none", "cleave", "graze", "nick", "push", "sap", "slow", "topple", "vex"}
}
func (m *mastery) UnmarshalText(word []byte) error { return unmarshal(m, word) }

// Marks of what weapons allow once a turn.
const (
	lightMark  = "light-attack"
	cleaveMark = "cleave"
	thrownMark = "thrown"
)

func (s *swing) masteryInUse() mastery {
	if s.in.GetSkipMastery() {
		return noMastery
	}
	return cmp.Or(s.swapped, s.mastery)
}

// followsLight reports whether a swing could be the Light property's extra attack.
// Whether it has a different weapon is for planGrip to say.
func (f *fight) followsLight(s *swing) bool {
	attacks := f.sheetOf(s.attacker).attacks
	return s.properties.has(light) && !f.marked(lightMark, s.attacker) &&
		slices.ContainsFunc(f.turn.made[:f.turn.madeCount], func(made move) bool { return made < firstAct && attacks[made].properties.has(light) })
}

// needsTwin reports whether a Light extra attack takes a second weapon of its own kind.
func (f *fight) needsTwin(s *swing) bool {
	attacks := f.sheetOf(s.attacker).attacks
	return s.extra && !f.marked(thrownMark, s.attacker) && !slices.ContainsFunc(f.turn.made[:f.turn.madeCount], func(made move) bool {
		return int(made) != s.index && made < firstAct && attacks[made].properties.has(light)
	})
}

func (f *fight) useMastery(s *swing, damageTaken int32) {
	c, target := s.attacker, s.target
	switch kind := s.masteryInUse(); {
	case kind == cleave:
		f.cleave(s)
	case !f.present(target):
	case kind == push && f.creatures[target].size <= large:
		f.push(f.Bodies[c], target, 10)
	case kind == sap:
		f.apply(f.newEffect(f.core.sap, c, target))
	case kind == slow && damageTaken > 0:
		f.apply(f.newEffect(f.core.slow, c, target))
	case kind == topple && !f.has(target, prone):
		if f.forceSave(c, saveCall{creature: target, ability: constitution, dc: f.sheetOf(c).saveDC(s.ability), reason: "topple", severe: true}) > 0 {
			f.addCondition(target, prone)
		}
	case kind == vex && damageTaken > 0:
		e := f.newEffect(f.core.vex, c, c)
		e.Other = target
		f.apply(e)
	}
}

// grazeDamage is what a miss deals.
func (f *fight) grazeDamage(s *swing) int32 {
	if s.masteryInUse() != graze {
		return 0
	}
	return max(0, f.sheetOf(s.attacker).abilities.modifier(s.ability))
}

func (f *fight) graze(s *swing) {
	if amount := f.grazeDamage(s); amount > 0 {
		roll := &messages.Roll{Total: amount, Modifiers: []*messages.Modifier{s.damageBonus}}
		f.deal(&blow{source: s.attacker, cause: "graze", parts: []rolled{{s.weapon.Type, roll}}, knockOut: s.in.GetKnockOut()}, s.target)
	}
}

// cleaveTarget is the second creature that an attack names, or nobody.
func (f *fight) cleaveTarget(s *swing) (int, error) {
	ids := s.in.GetTargetIds()
	if len(ids) == 0 {
		return nobody, nil
	}
	if len(ids) > 1 || s.masteryInUse() != cleave || s.blind || f.marked(cleaveMark, s.attacker) {
		return nobody, refusal.New(messages.CodeNotAllowed, "target_ids", "an attack names one second target, once a turn, with a mastered Cleave weapon")
	}
	second, err := f.findOther(s.attacker, "target_ids[0]", ids[0])
	if err == nil && (second == s.target || f.Distance(s.target, second) > squareFeet || f.Distance(s.attacker, second) > s.reach ||
		!f.reaches(s.attacker, second) || f.charmedBy(s.attacker, second)) {
		err = refusal.New(messages.CodeInvalidTarget, "target_ids[0]", "must be another creature that it can attack, within reach and within 5 ft of the first")
	}
	return second, err
}

func (f *fight) cleave(s *swing) {
	if second, err := f.cleaveTarget(s); err == nil && second != nobody && f.able(s.attacker) {
		f.markOnce(cleaveMark, s.attacker)
		f.rollAttack(new(f.cleaveInto(s, second)))
	}
}

func (f *fight) cleaveInto(s *swing, second int) swing {
	next := f.aim(s.attacker, s.attack, second)
	next.noModifier, next.in = true, &messages.Intent{KnockOut: s.in.GetKnockOut()}
	return next
}
