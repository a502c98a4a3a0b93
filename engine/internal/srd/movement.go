package srd

import (
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// planMove follows Playing the Game, Movement and Position.
func (f *fight) planMove(a *act) (plan, error) {
	w := f.walkerFor(a.actor, a.reaction)
	path, field, err := f.ReadPath(a.actor, a.in, w)
	if err != nil {
		return plan{}, err
	}
	if steps, _ := w.affordable(path); steps < len(path) {
		return plan{}, refusal.New(messages.CodeNotEnoughMovement, field, "the move costs %d ft, and %s has %d ft left",
			w.costOf(path), f.Quoted(a.actor), w.left(path[steps].Z > 0))
	}
	return plan{cost: movementCost, walk: w, path: path, do: func() { w.walk(path) }}, nil
}

// Obstacle implements table.Mover.
func (w *walker) Obstacle(from, to space.Place) error {
	switch {
	case to.Z > 0 && !w.CanFly():
	case !w.CanStop(to):
		return w.Blocked(w.self, to)
	case w.approachesFear(from, to):
		return refusal.New(messages.CodeNotAllowed, "", "%s is Frightened, and cannot move nearer to the source", w.Quoted(w.self))
	}
	return refusal.New(messages.CodeNotAllowed, "", "%s cannot fly", w.Quoted(w.self))
}

// walk takes a path a step at a time. It stops short where something on the way
// fells, moves, slows or blocks the walker.
func (w *walker) walk(path []space.Place) {
	from := w.Bodies[w.self].Place
	w.takeSteps(path)
	for other := 0; w.Bodies[w.self].Place != from && other < len(w.creatures); other++ {
		if other != w.self && w.present(w.self) {
			w.answerIfAble(other, otherEndsMove, w.self)
		}
	}
}

func (w *walker) takeSteps(path []space.Place) {
	c := w.self
	at, wasProne := w.Bodies[c].Place, w.has(c, prone)
	undisturbed := func() bool { return w.present(c) && w.Bodies[c].Place == at && w.has(c, prone) == wasProne }
	for i, next := range path {
		if !undisturbed() || !w.clearAhead(path[i:]) {
			return
		}
		if lurker := w.InTheWay(c, next, false); lurker != nobody {
			w.reveal(lurker, "found")
			return
		}
		told := w.Seq
		if w.provokes() {
			w.provoke(c, next, false)
		}
		if w.Seq != told && (!undisturbed() || !w.clearAhead(path[i:])) {
			return
		}
		cost, ok := w.take(at, next)
		if !ok {
			return
		}
		if !w.offTurn {
			if w.freeFeet < w.turn.freeFeet {
				w.markOnce(freelyMovedMark, c)
			}
			w.turn.stride = w.stride
		}
		if w.Order.IsTurnOf(c) {
			w.turn.tread(at, next)
		}
		w.Move(c, next, "", cost)
		w.drag(c, at)
		w.Placed(c)
		w.meet()
		for range w.Map.Distance(space.Body{Place: at, Size: 1}, space.Body{Place: next, Size: 1}) / squareFeet {
			w.dispatch(c, moved, c, cause{})
		}
		w.notice(movesCue, c, at)
		at = next
	}
}

// meet resolves the walker's having come into others' spaces.
func (w *walker) meet() {
	if w.onStep != nil {
		w.onStep()
	}
	for other := 0; w.creatures[w.self].hooks&entersSpace.moment() != 0 && other < len(w.creatures); other++ {
		if other != w.self && w.present(other) && w.within(w.self, other, 0) && w.markOnce("entered by "+w.ID(w.self), other) {
			w.dispatch(w.self, entersSpace, other, cause{})
		}
	}
}

// clearAhead reports whether the map still allows the next step and, if that is
// into another's space, the walker can pay to get out of it again.
func (w *walker) clearAhead(rest []space.Place) bool {
	if !w.Map.Lets(w, w.Bodies[w.self], rest[0]) {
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
		slack := f.effects.First(func(e *active) bool { return e.Source == c && e.Target == captive && e.Def.holds() && !f.stretches(e) }) == nil
		if slack && (f.Map.IsGrid() || f.Bodies[c].Place == f.Bodies[captive].Place) {
			continue
		}
		place, found := f.Bodies[c].Place, true
		if f.Map.IsGrid() {
			place, found = f.RoomNear(captive, was, func(b space.Body) bool { return b.Squares(f.Bodies[c]) <= 1 && f.Map.Reaches(b, f.Bodies[c]) })
		}
		if found && !f.creatures[captive].gifts.has(immovable) {
			f.Move(captive, place, "dragged", 0)
			f.shoved(captive)
		}
	}
}
