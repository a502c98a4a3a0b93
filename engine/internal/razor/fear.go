package razor

import (
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// fartherFromFear reports whether a place is farther from what a creature fears than it now is.
func (f *fight) fartherFromFear(c int, at space.Place) bool {
	source := f.effectOn(c, f.core.frightened).Source
	return f.remoteness(c, at, source) > f.remoteness(c, f.Bodies[c].Place, source)
}

// remoteness is gap, but that the next zone is always farther than the same one.
func (f *fight) remoteness(c int, at space.Place, other int) int32 {
	if !f.Map.IsGrid() && at == f.Bodies[other].Place {
		return 0
	}
	return f.gap(c, at, other)
}

// retreat follows C9. It is the best way for a creature that must still move away
// from what it fears and is able to, and otherwise nil.
func (f *fight) retreat(c int) []space.Place {
	e := f.effectOn(c, f.core.frightened)
	if e == nil || e.Source == nobody || f.turn.retreated || !f.Order.IsTurnOf(c) || !f.Map.HasPlaces() || f.is(c, noActions|onlyOvercome) {
		return nil
	}
	w, body := f.walkerFor(c, moving), f.Bodies[c]
	best, farthest := space.Reachable{Place: body.Place}, f.remoteness(c, body.Place, e.Source)
	for _, p := range w.inReach() {
		if distance := f.remoteness(c, p.Place, e.Source); distance > farthest || distance == farthest && p.Risk < best.Risk {
			best, farthest = p, distance
		}
	}
	if best.Place == body.Place || w.price() > f.ap(c) {
		return nil
	}
	path, _ := f.Map.Route(body, space.Goal{Body: body.At(best.Place), Exact: true}, w)
	return path
}

func (f *fight) mustRetreat(c int, field string) error {
	return refusal.New(messages.CodeNotAllowed, field, "%s is Frightened, and must first end a move farther from the source; pass does that for it", f.Quoted(c))
}

// planPass makes any retreat that is owed.
func (f *fight) planPass(c int, _ *messages.Intent) (plan, error) {
	if path := f.retreat(c); path != nil {
		return f.walkerFor(c, moving).planWalk(path, "intent_type")
	}
	return plan{do: func() {}}, nil
}
