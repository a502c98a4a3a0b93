package razor

import (
	"cmp"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// The paces of R18.
const (
	moving  = 1
	running = 2
)

// safeDrop is the most metres that can be fallen with no harm (R12).
const safeDrop = 2

// walker is a creature about to move. It implements table.Mover, and knows only
// what the creature does: a hidden enemy is met when it is walked into.
type walker struct {
	*fight

	self int
	// pace is the one that the turn has, or else that it would take.
	pace int32
	// ceiling is the highest floor that a jump can pass, if it is one.
	ceiling *int32
}

func (f *fight) walkerFor(c int, pace int32) *walker {
	return &walker{fight: f, self: c, pace: cmp.Or(f.turn.pace, pace)}
}

// left is the metres of budget that are left. One who is Bleeding to Death crawls 1 m, at twice that (R63).
func (w *walker) left() int32 {
	budget := w.creatures[w.self].speed * w.pace
	if w.is(w.self, lastGasp) && budget > 0 {
		budget = 2
	}
	return max(0, budget-w.turn.moved)
}

// price is the AP for the Move or Run that the walker has yet to take.
func (w *walker) price() int32 {
	if w.turn.pace != 0 {
		return free
	}
	return w.pace
}

func (w *walker) CanFly() bool { return w.aloft(w.self) && w.ceiling == nil }

// aloft reports whether a creature can stay off the ground.
func (f *fight) aloft(c int) bool {
	return f.is(c, weightless) || f.sheetOf(c).flies && !f.is(c, crawls) && f.creatures[c].speed > 0
}

// Step follows R10 and R12.
func (w *walker) Step(from, to space.Place) (extra, risk int32, ok bool) {
	body := w.Bodies[w.self]
	if (from.Z > 0 || to.Z > 0) && !w.CanFly() || w.ceiling != nil && w.Map.Floor(body.At(to)) > *w.ceiling {
		return 0, 0, false
	}
	for other := range w.creatures {
		near := !w.Map.IsGrid() || body.At(space.Place{X: to.X, Y: to.Y, Z: w.Bodies[other].Z}).Overlaps(w.Bodies[other].Grown(reach+1))
		if !near || !w.enemies(w.self, other) || !w.conscious(other) || !w.Knows(w.self, other) {
			continue
		}
		if w.Map.IsGrid() && body.At(to).Overlaps(w.Bodies[other]) {
			return 0, 0, false
		}
		if w.threatens(other, w.self, from, &to) {
			risk++
		}
	}
	return w.burden(body.At(from), body.At(to)), risk, true
}

// burden is how many more times its length a step costs.
func (w *walker) burden(from, to space.Body) (extra int32) {
	if w.ceiling != nil {
		return 0
	}
	if w.is(w.self, crawls) {
		extra++
	}
	rise := w.feet(to) - w.feet(from)
	height := max(rise, -rise)
	if w.CanFly() && w.Map.IsGrid() {
		return extra + max(0, height-1)
	} else if w.CanFly() {
		return extra
	}
	if w.Map.Under(to)&(space.Difficult|space.Water) != 0 && !w.is(w.self, lastGasp) {
		extra++
	}
	switch climbs := rise > 0 || rise < -safeDrop; {
	case climbs && w.Map.IsGrid():
		return extra + 2*height - 1
	case climbs:
		return extra + 1
	default:
		return extra
	}
}

func (w *walker) CanStop(at space.Place) bool { return w.InTheWay(w.self, at, true) == nobody }

func (w *walker) Obstacle(_, to space.Place) error {
	switch {
	case to.Z > 0 && !w.CanFly():
		return refusal.New(messages.CodeNotAllowed, "", "%s cannot fly", w.Quoted(w.self))
	case !w.CanStop(to):
		return w.Blocked(w.self, to)
	default:
		return refusal.New(messages.CodeNoPath, "", "%q is too high to jump onto", w.Map.Name(to))
	}
}

func (w *walker) stepCost(from, to space.Place) int32 {
	body := w.Bodies[w.self]
	return w.Map.StepCost(from, to, w.burden(body.At(from), body.At(to)), nil)
}

func (w *walker) costOf(path []space.Place) (total int32) {
	at := w.Bodies[w.self].Place
	for _, next := range path {
		total, at = total+w.stepCost(at, next), next
	}
	return total
}

// affordable is the longest start of a path that the walker can pay for and stop after.
func (w *walker) affordable(path []space.Place) []space.Place {
	at, left, steps := w.Bodies[w.self].Place, w.left(), 0
	for i, next := range path {
		if left, at = left-w.stepCost(at, next), next; left < 0 {
			break
		}
		if w.CanStop(next) {
			steps = i + 1
		}
	}
	return path[:steps]
}

func (w *walker) inReach() []space.Reachable {
	return w.Map.Reach(w.Bodies[w.self], w.left(), false, w)
}
