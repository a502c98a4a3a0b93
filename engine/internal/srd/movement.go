package srd

import (
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// walker is a creature on the move. It implements space.Walker.
type walker struct {
	*fight
	self int
}

func (w walker) bodyAt(p space.Place) space.Body {
	return space.Body{Place: p, Size: w.Bodies[w.self].Size}
}

// StepCost follows Playing the Game, Moving around Other Creatures; and Rules
// Glossary, Crawling.
func (w walker) StepCost(_, to space.Place) (cost int32, ok bool) {
	body, difficult := w.bodyAt(to), false
	for other := range w.creatures {
		if !body.Overlaps(w.Bodies[other]) || w.creatures[other].dead || w.Allies(w.self, other) || w.sheets[other].size == tiny {
			continue
		}
		sizesApart := int(w.sheets[other].size) - int(w.sheets[w.self].size)
		if !w.creatures[other].incapacitated() && sizesApart > -2 && sizesApart < 2 {
			return 0, false
		}
		difficult = true
	}
	cost = squareFeet
	if difficult {
		cost += squareFeet
	}
	if w.creatures[w.self].conditions.has(prone) {
		cost += squareFeet
	}
	return cost, true
}

func (w walker) CanStop(at space.Place) bool { return w.occupant(at) == table.Nobody }

// occupant is a living creature whose space the walker would share at a place.
func (w walker) occupant(at space.Place) int {
	body := w.bodyAt(at)
	for other := range w.creatures {
		if other != w.self && body.Overlaps(w.Bodies[other]) && !w.creatures[other].dead {
			return other
		}
	}
	return table.Nobody
}

func (f *fight) movementLeft(c int) int32 { return max(0, f.sheets[c].speed-f.turn.movedFeet) }

// takeMove follows Playing the Game, Movement and Position.
func (f *fight) takeMove(c int, in *messages.Intent) error {
	w, field := walker{f, c}, "target_zone_id"
	var path []space.Place
	var err error
	switch {
	case !f.Map.IsGrid():
		return refusal.New(messages.CodeNotAllowed, "intent_type", "this combat has no scene, so there is nowhere to move to")
	case len(in.GetPath()) == 0:
		path, err = w.routeTo(in.GetTargetZoneId())
		err = refusal.Under(field, err)
	case in.GetTargetZoneId() != "":
		return refusal.Invalid("path", "give a path or a target_zone_id, not both")
	default:
		field = "path"
		path, err = w.readPath(in.GetPath())
	}
	if err != nil {
		return err
	}
	moved := &messages.Moved{ActorId: f.ID(c), FromZoneId: f.Map.Name(f.Bodies[c].Place), Path: make([]string, len(path))}
	at := f.Bodies[c].Place
	for i, next := range path {
		cost, _ := w.StepCost(at, next)
		moved.Cost, moved.Path[i], at = moved.GetCost()+cost, f.Map.Name(next), next
	}
	if left := f.movementLeft(c); moved.GetCost() > left {
		return refusal.New(messages.CodeNotEnoughMovement, field, "the move costs %d ft, and %s has %d ft left", moved.GetCost(), refusal.Quote(f.ID(c)), left)
	}
	f.Bodies[c].Place = at
	f.turn.movedFeet += moved.GetCost()
	f.Emit(moved)
	return nil
}

func (w walker) routeTo(zoneID string) ([]space.Place, error) {
	body := w.Bodies[w.self]
	goal, err := w.Map.Locate(zoneID, body.Size)
	if err != nil {
		return nil, err
	}
	if goal == body.Place {
		return nil, refusal.Invalid("", "%s is already at %s", refusal.Quote(w.ID(w.self)), refusal.Quote(zoneID))
	}
	if err := w.checkStop(goal); err != nil {
		return nil, err
	}
	path, found := w.Map.Route(body, space.Goal{Body: w.bodyAt(goal), Exact: true}, w)
	if !found {
		return nil, refusal.New(messages.CodeNoPath, "", "no route leads to %s", refusal.Quote(zoneID))
	}
	return path, nil
}

func (w walker) readPath(zoneIDs []string) ([]space.Place, error) {
	path := make([]space.Place, len(zoneIDs))
	at := w.Bodies[w.self].Place
	for i, zoneID := range zoneIDs {
		next, err := w.Map.Locate(zoneID, w.Bodies[w.self].Size)
		if err == nil {
			err = w.checkStep(at, next, i == len(zoneIDs)-1)
		}
		if err != nil {
			return nil, refusal.Under(refusal.Index("path", i), err)
		}
		path[i], at = next, next
	}
	return path, nil
}

func (w walker) checkStep(from, to space.Place, last bool) error {
	if (space.Body{Place: from, Size: 1}).Squares(space.Body{Place: to, Size: 1}) != 1 {
		return refusal.Invalid("", "%q is not one step from %q", w.Map.Name(to), w.Map.Name(from))
	}
	if _, ok := w.StepCost(from, to); !ok || last {
		return w.checkStop(to)
	}
	return nil
}

func (w walker) checkStop(at space.Place) error {
	if other := w.occupant(at); other != table.Nobody {
		return refusal.New(messages.CodeCellOccupied, "", "%s is in the way at %q", refusal.Quote(w.ID(other)), w.Map.Name(at))
	}
	return nil
}
