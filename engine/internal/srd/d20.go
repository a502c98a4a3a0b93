package srd

import (
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/messages"
)

// odds are the sources of Advantage and Disadvantage on a D20 Test.
type odds struct {
	advantage, disadvantage []string
}

// net is +1 for Advantage, -1 for Disadvantage and 0 for neither or both
// (Playing the Game, Advantage/Disadvantage).
func (o odds) net() int { return min(1, len(o.advantage)) - min(1, len(o.disadvantage)) }

// rollD20 makes a D20 Test, and returns it with the face that counts.
func (f *fight) rollD20(o odds, modifiers []*messages.Modifier) (roll *messages.Roll, natural int32) {
	term := dice.Term{Count: 1, Sides: 20}
	if o.net() != 0 {
		term.Count, term.Drop, term.KeepLowest = 2, 1, o.net() < 0
	}
	roll = &messages.Roll{Advantage: o.advantage, Disadvantage: o.disadvantage}
	term.AddTo(roll, f.Dice, "")
	natural = roll.GetTotal()
	dice.AddModifiers(roll, modifiers)
	return roll, natural
}
