package srd

import (
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Rules Glossary, Shape-Shifting: the room that a new size takes.

// roomToGrow is a free place for a creature at a greater width, which takes in all of its present space.
func (f *fight) roomToGrow(c int, squares int16) (space.Place, bool) {
	was := f.Bodies[c]
	f.Bodies[c].Size = squares
	defer func() { f.Bodies[c].Size = was.Size }()
	for shift, ways := int16(0), squares-was.Size+1; shift < ways*ways; shift++ {
		p := space.Place{X: was.X - shift%ways, Y: was.Y - shift/ways, Z: was.Z}
		if f.Map.Fits(f.Bodies[c].At(p)) && f.Occupant(c, p) == nobody {
			return p, true
		}
	}
	return was.Place, false
}

// hasRoomFor reports whether a creature could take a form, which may be nil, where it is.
func (f *fight) hasRoomFor(c int, shape *form) bool {
	if shape == nil || shape.Size == nil || !f.Map.IsGrid() || shape.Size.squares() <= f.Bodies[c].Size {
		return true
	}
	_, found := f.roomToGrow(c, shape.Size.squares())
	return found
}

// checkForms refuses a use that would give its user a form for which there is no room.
func (f *fight) checkForms(u *use) error {
	for i := range u.activity.Do {
		if s := &u.activity.Do[i]; s.Apply != nil && !f.hasRoomFor(u.source, s.Apply.Form) && f.holds(s.When, new(u.situation(u.source))) {
			return refusal.New(messages.CodeCellOccupied, "option", "%s has no room here to become %s", f.Quoted(u.source), sizeNames[*s.Apply.Form.Size])
		}
	}
	return nil
}

// resize gives a creature's body its new width: around where it was, or else as near as there is room.
func (f *fight) resize(c int) {
	was, squares := f.Bodies[c], f.creatures[c].size.squares()
	if !f.Map.IsGrid() || squares == was.Size {
		return
	}
	place, found := was.Place, true
	if squares > was.Size {
		place, found = f.roomToGrow(c, squares)
	}
	if f.fit(c); !found {
		f.makeRoom(c)
	} else if place != was.Place {
		f.Move(c, place, "placed", 0)
	}
	if f.present(c) {
		f.Placed(c)
	}
}
