package srd

import (
	"cmp"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Lasting areas that their source moves.

// shifted is the area that a creature would move with an activity, or nil.
func (f *fight) shifted(c int, a *activity) *active {
	return f.effects.First(func(e *active) bool {
		return e.Source == c && e.Area != nil && (e.Def.ID == a.Shifts.Area || a.Shifts.Area == "" && e.Def.Gives[a.id] != nil)
	})
}

func (f *fight) readShift(a *act, u *use) (err error) {
	own, in := u.activity, a.in
	e := f.shifted(u.source, own)
	switch {
	case e == nil || !f.Map.HasPlaces() && own.Target.Count == 0:
		return refusal.New(messages.CodeNotAllowed, "feature_id", "%s has no area for %q to move, or nowhere to move it to", f.Quoted(u.source), own.id)
	case own.Target.Count == 0 && len(in.GetTargetIds()) > 0:
		return refusal.Invalid("target_ids", "%q takes no list of creatures", own.id)
	case own.Options != nil || in.GetOption() != "":
		if u.option, err = table.ChooseOption(in, own.Options...); err != nil {
			return err
		}
	}
	if u.place, err = f.readShiftPlace(a, e, own); err != nil {
		return err
	}
	if u.area = f.areaMoved(e, u.place); own.Target.Count == 0 {
		return f.gatherIn(u, "target_zone_id")
	}
	return cmp.Or(f.gatherIn(u, "target_id"), f.chooseAmong(a, u))
}

// readShiftPlace is the place that an intent names or, for a creature, as far toward that as the area can go.
func (f *fight) readShiftPlace(a *act, e *active, own *activity) (space.Place, error) {
	from := space.Body{Place: e.Area.Origin, Size: 1}
	if a.in.GetTargetZoneId() == "" && a.in.GetTargetId() != "" {
		target, err := f.findTarget(a.actor, "target_id", a.in.GetTargetId())
		if err != nil {
			return from.Place, err
		}
		place := from.Place
		for p := range f.Map.Between(from, f.Bodies[target]) {
			near := own.Shifts.Within == 0 || f.Map.Distance(f.Bodies[a.actor], from.At(p)) <= own.Shifts.Within
			if near && f.Map.Distance(from, from.At(p)) <= own.Shifts.Feet && f.Map.Reaches(from, from.At(p)) || f.reaims(e) {
				place = p
			}
		}
		return place, nil
	}
	place, err := f.Map.Stand(a.in.GetTargetZoneId(), from)
	switch distance := f.Map.Distance(from, from.At(place)); {
	case err != nil, f.reaims(e):
	case place == from.Place && own.Target.Count == 0:
		err = refusal.Invalid("", "the area is already there")
	case distance > own.Shifts.Feet:
		err = outOfRange("", "it", distance, own.id, own.Shifts.Feet)
	case own.Shifts.Within > 0 && f.Map.Distance(f.Bodies[a.actor], from.At(place)) > own.Shifts.Within:
		err = outOfRange("", "it", f.Map.Distance(f.Bodies[a.actor], from.At(place)), own.id, own.Shifts.Within)
	case !f.Map.Reaches(from, from.At(place)):
		err = refusal.New(messages.CodeInvalidTarget, "", "no clear path leads there")
	}
	return place, refusal.Under("target_zone_id", err)
}

// reaims reports whether an area extends from its source, so that a place gives it a new direction.
func (*fight) reaims(e *active) bool { return e.Area.Shape == space.Line || e.Area.Shape == space.Cone }

func (f *fight) areaMoved(e *active, to space.Place) *space.Area {
	if f.reaims(e) {
		return f.Map.AreaFrom(e.Area.Shape, e.Area.Size, e.Area.Breadth, f.Bodies[e.Source], to)
	}
	return f.Map.AreaAt(e.Area.Shape, e.Area.Size, e.Area.Breadth, to)
}

func (f *fight) shift(u *use) {
	switch e := f.shifted(u.source, u.activity); {
	case e == nil:
	case f.reaims(e):
		e.Area = u.area
		f.reportChange(e)
		f.fillArea(*e, false)
	default:
		f.shiftTo(e.ID, u.place)
	}
}

// shiftTo moves an area a square at a time, so that it meets all who are on its way. Areas of the same casting that lie on it go along.
func (f *fight) shiftTo(id int32, to space.Place) {
	lead := *f.effects.Find(id)
	start := space.Body{Place: lead.Area.Origin, Size: 1}
	for p := range f.Map.Between(start, start.At(to)) {
		e := f.effects.Find(id)
		if e == nil {
			return
		}
		from := e.Area.Origin
		f.effects.Each(func(e *active) bool {
			return p != from && (e.ID == id || e.Area != nil && e.Source == lead.Source && e.Def.origin == lead.Def.origin && e.Parent == lead.Parent && e.Area.Origin == from)
		}, func(area active) {
			moved := f.effects.Find(area.ID)
			moved.Area = f.areaMoved(moved, p)
			f.reportChange(moved)
			f.sweep(area.ID, from, p)
			f.fillArea(area, true)
		})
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
