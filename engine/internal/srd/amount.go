package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/messages"
)

// byLevel has a value for each level at which it changes.
type byLevel[T any] []levelled[T]

type levelled[T any] struct {
	level int32
	value T
}

// UnmarshalYAML reads a map from levels to values, or one value for all.
func (b *byLevel[T]) UnmarshalYAML(decode func(any) error) error {
	var only T
	if decode(&only) == nil {
		*b = byLevel[T]{{value: only}}
		return nil
	}
	var values map[int32]T
	err := decode(&values)
	for level, value := range values {
		*b = append(*b, levelled[T]{level, value})
	}
	slices.SortFunc(*b, func(x, y levelled[T]) int { return int(x.level - y.level) })
	return err
}

func (b byLevel[T]) at(level int32) (value T) {
	for _, entry := range b {
		if entry.level <= level {
			value = entry.value
		}
	}
	return value
}

// amount is dice that may grow with the slot or with their user's level.
type amount struct {
	Dice    dice.Expression
	ByLevel byLevel[dice.Expression] `yaml:"by_level"`
	PerSlot dice.Expression          `yaml:"per_slot"`
	// Cantrip multiplies the dice at levels 5, 11 and 17.
	Cantrip      bool
	PlusModifier bool `yaml:"plus_modifier"`
	PlusLevel    bool `yaml:"plus_level"`
	// Dealt adds the damage that its activity has dealt so far, Of these types or else any.
	Dealt bool
	Of    set[damageType]
}

// quantity is an amount worked out for one use, and not yet rolled.
type quantity struct {
	dice.Expression

	// source credits the dice and the constant; it is empty for a roll's own.
	source string
	// bonus is an ability modifier or a level, or nil.
	bonus *messages.Modifier
}

// of works out an amount for a user, some slot levels above the spell's own.
func (a *amount) of(user *sheet, upcast int32) quantity {
	q := quantity{Expression: a.Dice}
	if a.ByLevel != nil {
		q.Expression = a.ByLevel.at(user.level)
	}
	if a.Cantrip {
		q.add(a.Dice, (user.level+1)/6)
	}
	q.add(a.PerSlot, upcast)
	if a.PlusModifier {
		q.bonus = user.abilityModifier(user.spellAbility)
	}
	if a.PlusLevel {
		q.bonus = modifier("level", user.level)
	}
	return q
}

// add adds an expression some number of times.
func (q *quantity) add(e dice.Expression, times int32) {
	if times <= 0 {
		return
	}
	q.Constant += times * e.Constant
	q.Terms = slices.Clone(q.Terms)
	for _, term := range e.Terms {
		term.Count *= times
		if i := slices.IndexFunc(q.Terms, func(t dice.Term) bool { return t.Sides == term.Sides }); i >= 0 {
			q.Terms[i].Count += term.Count
		} else {
			q.Terms = append(q.Terms, term)
		}
	}
}

// rollInto adds the quantity to a roll, with twice the dice on a Critical Hit.
func (q *quantity) rollInto(roll *messages.Roll, roller dice.Roller, critical bool) *messages.Roll {
	for _, term := range q.Terms {
		if critical {
			term.Count *= 2
		}
		term.AddTo(roll, roller, q.source)
	}
	if q.source == "" {
		dice.AddModifier(roll, "base", q.Constant)
	} else {
		dice.AddModifier(roll, q.source, q.Constant)
	}
	if q.bonus != nil {
		roll.Modifiers, roll.Total = append(roll.Modifiers, q.bonus), roll.GetTotal()+q.bonus.GetValue()
	}
	return roll
}

func modifier(source string, value int32) *messages.Modifier {
	return &messages.Modifier{Source: source, Value: value}
}
