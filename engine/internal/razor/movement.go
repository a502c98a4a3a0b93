package razor

import (
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// turningDC is that of a change of direction while weightless (R12).
const turningDC = 10

// planMove follows R18, Move. It takes that action if the turn has no Move or Run yet.
func (f *fight) planMove(c int, in *messages.Intent) (plan, error) {
	w := f.walkerFor(c, moving)
	path, field, err := f.ReadPath(c, in, w)
	if err != nil {
		return plan{}, err
	}
	return w.planWalk(path, field)
}

// planRun follows R18, Run. With no destination it only gains the budget.
func (f *fight) planRun(c int, in *messages.Intent) (plan, error) {
	w := f.walkerFor(c, running)
	switch {
	case f.turn.pace != 0:
		return notAllowed("intent_type", "%s has already taken its one Move or Run this turn", f.Quoted(c))
	case in.GetTargetZoneId() == "" && len(in.GetPath()) == 0 && f.retreat(c) == nil:
		return plan{ap: w.price(), do: func() { f.turn.pace = running }}, nil
	}
	path, field, err := f.ReadPath(c, in, w)
	if err != nil {
		return plan{}, err
	}
	return w.planWalk(path, field)
}

// jumpReach is in metres. Anyone can step off a ledge.
func (f *fight) jumpReach(c int) int32 { return max(1, f.sheetOf(c).defense(reflex)) }

// planJump follows R12, Jump: a straight line over the ground, and a fall at its end.
func (f *fight) planJump(c int, in *messages.Intent) (plan, error) {
	const field = "target_zone_id"
	w, body := f.walkerFor(c, moving), f.Bodies[c]
	if !f.Map.IsGrid() || body.Z > 0 || f.is(c, weightless) || f.Map.Under(body)&space.Water != 0 {
		return notAllowed("intent_type", "a jump needs a grid, weight, and dry ground to leave")
	}
	takeoff := f.Map.Floor(body)
	if w.ceiling = new(takeoff); f.sheetOf(c).size >= large {
		*w.ceiling++
	}
	goal, err := f.Map.Stand(in.GetTargetZoneId(), body)
	if err != nil {
		return plan{}, refusal.Under(field, err)
	}
	length := space.Body{Place: body.Place, Size: 1}.Squares(space.Body{Place: goal, Size: 1})
	if length == 0 || length > f.jumpReach(c) || goal.Z > 0 {
		return plan{}, refusal.New(messages.CodeOutOfRange, field, "%s can jump from 1 to %d m, and must land", f.Quoted(c), f.jumpReach(c))
	}
	path, from := make([]space.Place, length), body
	for i := range path {
		path[i] = space.Body{Place: body.Place, Size: 1}.Beyond(space.Body{Place: space.Place{X: 2*body.X - goal.X, Y: 2*body.Y - goal.Y}, Size: 1}, int16(i+1))
		if err := f.CheckStep(from, path[i], i == len(path)-1, w); err != nil {
			return plan{}, refusal.Under(field, err)
		}
		from.Place = path[i]
	}
	p, err := w.planWalk(path, field)
	walk := p.do
	p.do = func() {
		walk()
		f.land(c, takeoff-f.Map.Floor(f.Bodies[c]))
	}
	return p, err
}

func (w *walker) planWalk(path []space.Place, field string) (plan, error) {
	if cost := w.costOf(path); cost > w.left() {
		return plan{}, refusal.New(messages.CodeNotEnoughMovement, field, "the move costs %d m, and %s has %d m", cost, w.Quoted(w.self), w.left())
	}
	retreats := w.retreat(w.self) != nil
	if retreats && !w.fartherFromFear(w.self, path[len(path)-1]) {
		return plan{}, w.mustRetreat(w.self, field)
	}
	return plan{ap: w.price(), walk: w, path: path, do: func() {
		w.turn.pace, w.turn.retreated = w.pace, w.turn.retreated || retreats
		w.walk(path)
	}}, nil
}

// walk follows R10: one who is stopped in another's square goes back to the last that was free.
func (w *walker) walk(path []space.Place) {
	c, lastFree := w.self, w.advance(path)
	if !w.Present(c) || w.Occupant(c, w.Bodies[c].Place) == nobody {
		return
	}
	if room, found := w.RoomNear(c, lastFree, nil); found {
		w.Move(c, room, "pushed", 0)
		w.Placed(c)
	}
}

// advance takes a path a step at a time. It stops short where something on the way
// fells, moves, slows or blocks the walker.
func (w *walker) advance(path []space.Place) (lastFree space.Place) {
	c := w.self
	at, was := w.Bodies[c].Place, w.creatures[c].flags&(crawls|cannotAct)
	lastFree = at
	for i, next := range path {
		if lurker := w.InTheWay(c, next, false); lurker != nobody {
			w.reveal(lurker, "found")
			return lastFree
		}
		if !w.steer(at, next) {
			return lastFree
		}
		w.provoke(c, &next)
		_, _, open := w.Step(at, next)
		if !open || !w.Present(c) || w.Bodies[c].Place != at || w.creatures[c].flags&(crawls|cannotAct) != was || w.creatures[c].life == rallying ||
			w.stepCost(at, next) > w.left() || !w.CanStop(next) && len(w.affordable(path[i:])) == 0 {
			return lastFree
		}
		cost, manner := w.stepCost(at, next), ""
		if w.turn.moved += cost; w.ceiling != nil {
			manner = "jumped"
		}
		w.Move(c, next, manner, cost)
		w.Placed(c)
		if at = next; w.CanStop(at) {
			lastFree = at
		}
	}
	return lastFree
}

// steer follows R12, Zero gravity, and reports whether the move goes on. It cannot end on another creature.
func (w *walker) steer(from, to space.Place) bool {
	c, heading := w.self, space.Place{X: to.X - from.X, Y: to.Y - from.Y, Z: to.Z - from.Z}
	if !w.is(c, weightless) || !w.Map.IsGrid() {
		return true
	}
	if was := w.turn.heading; was != (space.Place{}) && was != heading && w.CanStop(from) {
		t := w.skillTest(c, parkour, "turning")
		if other := w.skillTest(c, stunts, "turning"); dice.Sum(other.bonus) > dice.Sum(t.bonus) {
			t = other
		}
		if !w.passes(t, turningDC) {
			w.turn.moved = running * maxSpeed
			return false
		}
	}
	w.turn.heading = heading
	return true
}

// Placed ends the holds that a change of place has broken, drops what cannot fly, and exposes hiders.
func (f *fight) Placed(c int) {
	f.endEffects("released", func(e *active) bool {
		return e.Def == f.core.grappled && e.Source != nobody && !f.touches(e.Source, e.Target)
	})
	f.fallIfUnsupported(c)
	f.exposeHiders()
}

// planStand follows R18, Stand.
func (f *fight) planStand(c int, _ *messages.Intent) (plan, error) {
	w, speed := f.walkerFor(c, moving), f.creatures[c].speed
	switch {
	case f.effectOn(c, f.core.prone) == nil:
		return notAllowed("intent_type", "%s is not Prone", f.Quoted(c))
	case speed == 0 || speed/2 > w.left():
		return plan{}, refusal.New(messages.CodeNotEnoughMovement, "intent_type", "standing takes half of a Speed above 0, and %s has %d m", f.Quoted(c), w.left())
	}
	return plan{ap: w.price(), walk: w, do: func() {
		f.turn.pace, f.turn.moved = w.pace, f.turn.moved+speed/2
		f.lift(c, f.core.prone, "stood")
	}}, nil
}

func (f *fight) planDropProne(c int, _ *messages.Intent) (plan, error) {
	if f.immuneTo(c, f.core.prone) {
		return notAllowed("intent_type", "%s cannot be Prone", f.Quoted(c))
	}
	return plan{do: func() { f.apply(newEffect(f.core.prone, nobody, c)) }}, nil
}

func (f *fight) planDisengage(c int, _ *messages.Intent) (plan, error) {
	if f.turn.disengaged {
		return notAllowed("intent_type", "%s has already disengaged", f.Quoted(c))
	}
	return plan{ap: quick, do: func() { f.turn.disengaged = true }}, nil
}

// planFlee is a Run out of the fight, which provokes.
func (f *fight) planFlee(c int, _ *messages.Intent) (plan, error) {
	if f.creatures[c].speed == 0 || f.turn.pace == moving {
		return plan{}, refusal.New(messages.CodeNotEnoughMovement, "intent_type", "fleeing takes a Run, and a Speed above 0")
	}
	return plan{ap: f.walkerFor(c, running).price(), flees: true, do: func() {
		f.turn.pace, f.turn.retreated = running, true
		if f.provoke(c, nil); f.Present(c) && f.creatures[c].speed > 0 && f.CanAct(c) && !f.is(c, cannotAct|crawls) {
			f.Depart(c, table.Fled)
		}
	}}, nil
}
