package srd

import (
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// planMove follows Playing the Game, Movement and Position.
func (f *fight) planMove(a *act) (plan, error) {
	w, in, field := f.walkerFor(a.actor, a.reaction), a.in, "target_zone_id"
	var path []space.Place
	var err error
	switch {
	case !f.Map.HasPlaces():
		return notAllowed("intent_type", "this combat has no scene, so there is nowhere to move to")
	case len(in.GetPath()) == 0:
		path, err = w.routeTo(in.GetTargetZoneId())
		err = refusal.Under(field, err)
	case in.GetTargetZoneId() != "":
		err = refusal.Invalid("path", "give a path or a target_zone_id, not both")
	default:
		field = "path"
		path, err = w.readPath(in.GetPath())
	}
	if err != nil {
		return plan{}, err
	}
	if steps, _ := w.affordable(path); steps < len(path) {
		return plan{}, refusal.New(messages.CodeNotEnoughMovement, field, "the move costs %d ft, and %s has %d ft left",
			w.costOf(path), f.Quoted(a.actor), w.left(path[steps].Z > 0))
	}
	return plan{cost: movementCost, walk: w, path: path, do: func() { w.walk(path) }}, nil
}

func (w *walker) routeTo(zoneID string) ([]space.Place, error) {
	body := w.Bodies[w.self]
	goal, err := w.Map.Stand(zoneID, body)
	switch {
	case err != nil:
		return nil, err
	case goal == body.Place:
		return nil, refusal.Invalid("", "%s is already at %s", w.Quoted(w.self), refusal.Quote(zoneID))
	case goal.Z > 0 && !w.canFly():
		return nil, w.cannotFly()
	case !w.CanStop(goal):
		return nil, w.blocked(goal)
	}
	path, found := w.Map.Route(body, space.Goal{Body: body.At(goal), Exact: true}, w)
	if !found {
		return nil, refusal.New(messages.CodeNoPath, "", "no route that it may take leads to %s", refusal.Quote(zoneID))
	}
	return path, nil
}

func (w *walker) readPath(zoneIDs []string) ([]space.Place, error) {
	path, body := make([]space.Place, len(zoneIDs)), w.Bodies[w.self]
	for i, zoneID := range zoneIDs {
		next, err := w.Map.Locate(zoneID, body)
		if err == nil {
			err = w.checkStep(body, next, i == len(zoneIDs)-1)
		}
		if err != nil {
			return nil, refusal.Under(refusal.Index("path", i), err)
		}
		path[i], body.Place = next, next
	}
	return path, nil
}

func (w *walker) checkStep(from space.Body, to space.Place, last bool) error {
	if !w.Map.Adjacent(from.Place, to) {
		return refusal.Invalid("", "%q is not one step from %q", w.Map.Name(to), w.Map.Name(from.Place))
	}
	if !w.Map.CanStep(from, to) {
		return refusal.New(messages.CodeNoPath, "", "a wall or its corner is in the way to %q", w.Map.Name(to))
	}
	switch _, _, ok := w.Step(from.Place, to); {
	case ok && (!last || w.CanStop(to)):
		return nil
	case !w.CanStop(to):
		return w.blocked(to)
	case w.approachesFear(from.Place, to):
		return refusal.New(messages.CodeNotAllowed, "", "%s is Frightened, and cannot move nearer to the source", w.Quoted(w.self))
	default:
		return w.cannotFly()
	}
}

func (w *walker) cannotFly() error {
	return refusal.New(messages.CodeNotAllowed, "", "%s cannot fly", w.Quoted(w.self))
}

func (w *walker) blocked(at space.Place) error {
	return refusal.New(messages.CodeCellOccupied, "", "%s is in the way at %q", w.Quoted(w.inTheWay(at, true)), w.Map.Name(at))
}

// walk takes a path a step at a time. It stops short where something on the way
// fells, moves, slows or blocks the walker.
func (w *walker) walk(path []space.Place) {
	c := w.self
	at, wasProne := w.Bodies[c].Place, w.has(c, prone)
	undisturbed := func() bool { return w.present(c) && w.Bodies[c].Place == at && w.has(c, prone) == wasProne }
	for i, next := range path {
		if !undisturbed() || !w.clearAhead(path[i:]) {
			return
		}
		if lurker := w.inTheWay(next, false); lurker != nobody {
			w.reveal(lurker, "found")
			return
		}
		told := w.Seq
		if w.provoke(c, next, false); w.Seq != told && (!undisturbed() || !w.clearAhead(path[i:])) {
			return
		}
		cost, ok := w.take(at, next)
		if !ok {
			return
		}
		if !w.offTurn {
			w.turn.stride = w.stride
		}
		w.Move(c, next, "", cost)
		w.drag(c, at)
		w.Placed(c)
		w.notice(movesCue, c, at)
		at = next
	}
}

// clearAhead reports whether the map still allows the next step and, if that is
// into another's space, the walker can pay to get out of it again.
func (w *walker) clearAhead(rest []space.Place) bool {
	if !w.Map.CanStep(w.Bodies[w.self], rest[0]) {
		return false
	}
	if w.CanStop(rest[0]) {
		return true
	}
	_, stoppable := w.affordable(rest)
	return stoppable > 0
}

// drag brings along those whom a creature holds, as near to where it was as there is room.
func (f *fight) drag(c int, was space.Place) {
	for _, captive := range f.captives(c) {
		if f.withinTouch(c, captive) && (f.Map.IsGrid() || f.Bodies[c].Place == f.Bodies[captive].Place) {
			continue
		}
		place, found := f.Bodies[c].Place, true
		if f.Map.IsGrid() {
			place, found = f.roomNear(captive, was, func(b space.Body) bool { return b.Squares(f.Bodies[c]) <= 1 && f.Map.Reaches(b, f.Bodies[c]) })
		}
		if found {
			f.Move(captive, place, "dragged", 0)
			f.Placed(captive)
		}
	}
}
