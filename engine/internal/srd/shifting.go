package srd

import (
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Lasting areas that their source moves.

// shifted is the area that a creature would move, or nil.
func (f *fight) shifted(c int, s *shiftDef) *active {
	return f.effects.First(func(e *active) bool { return e.Source == c && e.Area != nil && e.Def.ID == s.Area })
}

func (f *fight) readShift(a *act, u *use) (err error) {
	own, in := u.activity, a.in
	e := f.shifted(u.source, own.Shifts)
	switch {
	case e == nil || !f.Map.HasPlaces():
		return refusal.New(messages.CodeNotAllowed, "feature_id", "%s has no area for %q to move, or nowhere to move it to", f.Quoted(u.source), own.id)
	case in.GetTargetId() != "" || len(in.GetTargetIds()) > 0 || in.GetOption() != "":
		return refusal.Invalid("", "%q takes only a target_zone_id", own.id)
	}
	from := space.Body{Place: e.Area.Origin, Size: 1}
	if u.place, err = f.Map.Stand(in.GetTargetZoneId(), from); err != nil {
		return refusal.Under("target_zone_id", err)
	}
	switch distance := f.Map.Distance(from, from.At(u.place)); {
	case u.place == from.Place:
		return refusal.Invalid("target_zone_id", "the area is already there")
	case distance > own.Shifts.Feet:
		return outOfRange("target_zone_id", "it", distance, own.id, own.Shifts.Feet)
	case !f.Map.Reaches(from, from.At(u.place)):
		return refusal.New(messages.CodeInvalidTarget, "target_zone_id", "no clear path leads there")
	default:
		return nil
	}
}

// shift moves an area a square at a time, so that it meets all who are on its way.
func (f *fight) shift(u *use) {
	first := f.shifted(u.source, u.activity.Shifts)
	if first == nil {
		return
	}
	id, start := first.ID, space.Body{Place: first.Area.Origin, Size: 1}
	for p := range f.Map.Between(start, start.At(u.place)) {
		e := f.effects.Find(id)
		if e == nil {
			return
		}
		from := e.Area.Origin
		if p == from {
			continue
		}
		e.Area = f.Map.AreaAt(e.Area.Shape, e.Area.Size, e.Area.Breadth, p)
		f.reportChange(e)
		area := *e
		f.sweep(id, from, p)
		f.fillArea(area, true)
	}
}

// sweep takes those whom an area holds one step along with it, where there is room.
// One that is in another's way may itself be moving, so it goes on until nobody can.
func (f *fight) sweep(areaID int32, from, to space.Place) {
	var swept []int
	for i := range f.effects.Items {
		if e := &f.effects.Items[i]; e.Def.Swept {
			if inside := f.effects.Find(e.Parent); inside != nil && inside.Parent == areaID {
				swept = append(swept, e.Target)
			}
		}
	}
	for i := 0; i < len(swept); i++ {
		c, at := swept[i], f.Bodies[swept[i]]
		next := space.Place{X: at.X + to.X - from.X, Y: at.Y + to.Y - from.Y, Z: at.Z}
		if !f.Map.IsGrid() {
			next = to
		}
		if f.present(c) && next != at.Place && f.Map.CanStep(at, next) && f.Occupant(c, next) == nobody {
			f.Move(c, next, "dragged", 0)
			f.Placed(c)
			swept, i = append(swept[:i], swept[i+1:]...), -1
		}
	}
}
