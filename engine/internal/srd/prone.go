package srd

import (
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// canStand follows Rules Glossary, Prone: standing costs half of a Speed above 0.
func (f *fight) canStand(c int) bool {
	speed := f.sheets[c].speed
	return speed > 0 && f.movementLeft(c) >= speed/2
}

func (f *fight) standUp(c int, _ *messages.Intent) error {
	if !f.creatures[c].conditions.has(prone) {
		return refusal.New(messages.CodeNotAllowed, "intent_type", "%s is not Prone", refusal.Quote(f.ID(c)))
	}
	if !f.canStand(c) {
		return refusal.New(messages.CodeNotEnoughMovement, "intent_type", "standing costs half of a Speed above 0, and %s has %d ft left of %d",
			refusal.Quote(f.ID(c)), f.movementLeft(c), f.sheets[c].speed)
	}
	f.turn.movedFeet += f.sheets[c].speed / 2
	f.removeCondition(c, prone)
	return nil
}

// dropProne follows Playing the Game, Dropping Prone.
func (f *fight) dropProne(c int, _ *messages.Intent) error {
	if f.creatures[c].conditions.has(prone) || f.sheets[c].speed == 0 {
		return refusal.New(messages.CodeNotAllowed, "intent_type", "%s is already Prone, or has a Speed of 0", refusal.Quote(f.ID(c)))
	}
	f.addCondition(c, prone)
	return nil
}
