package srd

import (
	"github.com/frayserver/fray/messages"
)

// condition is one of the Rules Glossary's conditions. The numbers are stored.
type condition uint8

const (
	prone condition = iota
	unconscious
)

var conditionNames = []string{"prone", "unconscious"}

func (c *condition) UnmarshalText(word []byte) error {
	return parseTerm(c, "enforced condition", conditionNames, string(word))
}

// conditions are those that a creature has.
type conditions struct{ set[condition] }

func (s conditions) names() (names []string) {
	for i, name := range conditionNames {
		if s.has(condition(i)) {
			names = append(names, name)
		}
	}
	return names
}

// incapacitated reports whether a creature can take no action.
func (c *creature) incapacitated() bool { return c.dead || c.conditions.has(unconscious) }

func (f *fight) addCondition(c int, which condition) {
	if cr := &f.creatures[c]; !cr.dead && !cr.conditions.has(which) {
		cr.conditions.set |= setOf(which)
		f.Emit(&messages.Event_ConditionAdded{ConditionAdded: &messages.ConditionChanged{TargetId: f.ID(c), Condition: conditionNames[which]}})
	}
}

func (f *fight) removeCondition(c int, which condition) {
	if cr := &f.creatures[c]; cr.conditions.has(which) {
		cr.conditions.set &^= setOf(which)
		f.Emit(&messages.Event_ConditionRemoved{ConditionRemoved: &messages.ConditionChanged{TargetId: f.ID(c), Condition: conditionNames[which]}})
	}
}
