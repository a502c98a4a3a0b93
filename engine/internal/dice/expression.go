package dice

import (
	"fmt"
	"slices"

	"github.com/frayserver/fray/messages"
)

// Limits of an expression.
const (
	MaxDice     = 1000
	MaxSides    = 1000
	MaxTerms    = 20
	MaxConstant = 1_000_000
)

// Term is some dice of one size.
type Term struct {
	Count, Sides int32
	// Drop is how many faces do not count: the lowest, or with KeepLowest the highest.
	Drop       int32
	KeepLowest bool
	Subtracted bool
}

// Expression is a sum of dice and a constant.
type Expression struct {
	Terms    []Term
	Constant int32
}

// Check reports which limit, if any, the expression breaks.
func (e Expression) Check() error {
	if len(e.Terms) > MaxTerms {
		return fmt.Errorf("it has more than %d groups of dice", MaxTerms)
	}
	total := int32(0)
	for _, term := range e.Terms {
		if term.Count < 1 || term.Count > MaxDice-total {
			return fmt.Errorf("a group needs at least 1 die, and all together at most %d", MaxDice)
		}
		if term.Sides < 1 || term.Sides > MaxSides {
			return fmt.Errorf("a die has from 1 to %d sides, not %d", MaxSides, term.Sides)
		}
		total += term.Count
	}
	if e.Constant < -MaxConstant || e.Constant > MaxConstant {
		return fmt.Errorf("its modifier is beyond ±%d", MaxConstant)
	}
	return nil
}

// TwiceMean is twice the expression's average, which makes it a whole number.
// It takes kept dice for ordinary ones.
func (e Expression) TwiceMean() int32 {
	sum := 2 * e.Constant
	for _, term := range e.Terms {
		sum += term.sign() * (term.Count - term.Drop) * (term.Sides + 1)
	}
	return sum
}

// Roll throws the expression, its terms from left to right.
func (e Expression) Roll(roller Roller) *messages.Roll {
	roll := &messages.Roll{}
	for _, term := range e.Terms {
		term.AddTo(roll, roller, "")
	}
	AddModifier(roll, "modifier", e.Constant)
	return roll
}

// AddTo throws the term as a part of roll, credited to source.
func (t Term) AddTo(roll *messages.Roll, roller Roller, source string) {
	// One allocation serves a roll's first few dice.
	thrown := &struct {
		dice  messages.RolledDice
		faces [4]int32
		list  [1]*messages.RolledDice
	}{}
	faces := thrown.faces[:0]
	for range t.Count {
		faces = append(faces, roller.Roll(t.Sides))
	}
	// Each dropped face moves to the end, so the kept ones stay in the order thrown.
	kept := faces
	for range t.Drop {
		worst := slices.Min(kept)
		if t.KeepLowest {
			worst = slices.Max(kept)
		}
		kept = slices.Delete(kept, slices.Index(kept, worst), slices.Index(kept, worst)+1)
		faces[len(kept)] = worst
	}
	for _, face := range kept {
		roll.Total += t.sign() * face
	}
	d := &thrown.dice
	d.Sides, d.Faces, d.Dropped, d.Source, d.Subtracted = t.Sides, slices.Clip(kept), faces[len(kept):], source, t.Subtracted
	if roll.Dice == nil {
		roll.Dice = thrown.list[:0]
	}
	roll.Dice = append(roll.Dice, d)
}

func (t Term) sign() int32 {
	if t.Subtracted {
		return -1
	}
	return 1
}

// AddModifier adds a flat value to roll, unless it is 0.
func AddModifier(roll *messages.Roll, source string, value int32) {
	if value != 0 {
		roll.Modifiers = append(roll.Modifiers, &messages.Modifier{Source: source, Value: value})
		roll.Total += value
	}
}

// AddModifiers adds ready-made modifiers to roll, which may share them.
func AddModifiers(roll *messages.Roll, modifiers []*messages.Modifier) {
	if roll.Modifiers == nil {
		roll.Modifiers = slices.Clip(modifiers)
	} else {
		roll.Modifiers = append(roll.Modifiers, modifiers...)
	}
	roll.Total += Sum(modifiers)
}

// Sum is the total of some modifiers.
func Sum(modifiers []*messages.Modifier) (sum int32) {
	for _, modifier := range modifiers {
		sum += modifier.GetValue()
	}
	return sum
}
