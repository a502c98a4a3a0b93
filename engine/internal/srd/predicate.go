package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/table"
)

// predicate holds if each of its fields that is set does. "Self" is whoever has
// the effect or uses the activity, and "the other" whom it is dealing with.
type predicate struct {
	Any []predicate
	Not *predicate

	// Of the roll.
	Ability                 set[ability]
	Advantage, Disadvantage bool
	// ChosenSkill is that it uses the skill that is the effect's option.
	ChosenSkill bool `yaml:"chosen_skill"`
	// Weapon is that the attack has any of these properties.
	Weapon set[property]
	// MarginBelow is that a hit, and no natural 20, beat the AC by less than this.
	MarginBelow int32 `yaml:"margin_below"`
	Activity    string
	OwnTurn     bool `yaml:"own_turn"`

	// Of the other.
	Type    set[creatureType]
	Tag     string
	Largest *size
	Armor   set[armorKind]
	Dying   bool
	Enemy   bool
	Seen    bool
	// AllyBeside is that an able ally of self is within 5 feet of it.
	AllyBeside bool `yaml:"ally_beside"`
	// Bound is that it is the effect's Other, and SourceAlly an ally of the effect's source.
	Bound      bool
	SourceAlly bool `yaml:"source_ally"`
}

// situation is what a predicate is judged on.
type situation struct {
	self, other int
	ability     ability
	skill       skill
	// swing, effect and activity are nil where there is none.
	swing    *swing
	effect   *active
	activity *activity
}

func between(self, other int) situation {
	return situation{self: self, other: other, ability: noAbility}
}

// holds is true of a nil predicate.
func (f *fight) holds(p *predicate, s *situation) bool {
	if p == nil {
		return true
	}
	if !f.holdsOfRoll(p, s) || !f.holdsOfOther(p, s) || p.Not != nil && f.holds(p.Not, s) {
		return false
	}
	for i := range p.Any {
		if f.holds(&p.Any[i], s) {
			return true
		}
	}
	return p.Any == nil
}

func (f *fight) holdsOfRoll(p *predicate, s *situation) bool {
	if p.Advantage || p.Disadvantage || p.Weapon != 0 || p.MarginBelow != 0 {
		w := s.swing
		if w == nil || p.Advantage && w.net <= 0 || p.Disadvantage && w.net >= 0 ||
			p.Weapon != 0 && p.Weapon&w.properties == 0 || p.MarginBelow != 0 && w.margin >= p.MarginBelow {
			return false
		}
	}
	return (p.Ability == 0 || p.Ability.has(s.ability)) &&
		(!p.ChosenSkill || s.effect != nil && s.effect.Option == skillNames[s.skill]) &&
		(p.Activity == "" || s.activity != nil && s.activity.id == p.Activity) &&
		(!p.OwnTurn || f.Order.IsTurnOf(s.self))
}

func (f *fight) holdsOfOther(p *predicate, s *situation) bool {
	if p.Type == 0 && p.Tag == "" && p.Largest == nil && p.Armor == 0 && !p.Dying && !p.Enemy && !p.Seen && !p.AllyBeside && !p.Bound && !p.SourceAlly {
		return true
	}
	if s.other == table.Nobody {
		return false
	}
	other, e := &f.creatures[s.other], s.effect
	return (p.Type == 0 || p.Type.has(other.sheet.kind)) &&
		(p.Tag == "" || slices.Contains(other.sheet.tags, p.Tag)) &&
		(p.Largest == nil || other.sheet.size <= *p.Largest) &&
		(p.Armor == 0 || p.Armor.has(other.sheet.armor)) &&
		(!p.Dying || other.hp == 0 && !other.stable) &&
		(!p.Enemy || !f.Allies(s.self, s.other)) &&
		(!p.Seen || f.sees(s.self, s.other)) &&
		(!p.AllyBeside || f.allyBeside(s.self, s.other)) &&
		(!p.Bound || e != nil && e.Other == s.other) &&
		(!p.SourceAlly || e != nil && e.Source != table.Nobody && e.Source != s.other && f.Allies(e.Source, s.other))
}

func (f *fight) allyBeside(self, target int) bool {
	for ally := range f.creatures {
		if ally != self && ally != target && f.Allies(self, ally) && f.Distance(ally, target) <= squareFeet && f.able(ally) {
			return true
		}
	}
	return false
}
