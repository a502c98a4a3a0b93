package srd

import (
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// What is particular to being inside another creature, or its corpse.

// shutOut is sealed for a creature that would attack or target another: it cannot get at what it has swallowed.
func (f *fight) shutOut(c, target int) bool {
	return f.sealed(c, target) || f.creatures[target].realm.inside == c+1
}

// remainsOf is a swallowing once the swallower is dead: it neither restrains nor harms, and can be left.
func remainsOf(def *effectDef) *effectDef {
	return &effectDef{
		Internal: true, Tie: swallowed, Conditions: def.Conditions &^ setOf(restrained), Forbids: def.Forbids,
		Rescue: &rescue{OnlySelf: true, movement: def.Corpse, Do: []step{{Condition: new(prone)}}},
	}
}

func (d *effectDef) inCorpse() bool { return d.Rescue != nil && d.Rescue.movement > 0 }

// entomb leaves those whom a creature had swallowed in its corpse.
func (f *fight) entomb(c int) {
	f.effects.Each(func(e *active) bool { return e.Source == c && e.Def.remains != nil }, func(was active) {
		e := f.effects.Find(was.ID)
		e.Def, e.Hooks = was.Def.remains, was.Def.remains.hooks
		f.reportChange(e)
		f.refresh(was.Target)
	})
}

func (f *fight) checkClimbOut(c int, feet int32) error {
	if left := max(0, f.creatures[c].untiedSpeed*(1+f.turn.dashes)-f.turn.movedFeet); left < feet {
		return refusal.New(messages.CodeNotEnoughMovement, "effect", "climbing out takes %d ft, and %s has %d ft left", feet, f.Quoted(c), left)
	}
	return nil
}
