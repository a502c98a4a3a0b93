package razor

import (
	"cmp"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// reach is that of melee and of touch, in metres (R29).
const reach = 1

// feet is how high a body stands.
func (f *fight) feet(b space.Body) int32 { return f.Map.Floor(b) + int32(b.Z) }

// gap follows R10 and R11, for one creature at a place and another where it is.
func (f *fight) gap(c int, at space.Place, other int) int32 {
	return f.gapTo(c, at, f.Bodies[other], sizeHeights[f.sheetOf(other).size])
}

// gapTo is gap, for any body of some height.
func (f *fight) gapTo(c int, at space.Place, b space.Body, height int32) int32 {
	a := f.Bodies[c].At(at)
	if !f.Map.IsGrid() {
		return f.Map.Distance(a, b)
	}
	rise := f.feet(b) - f.feet(a)
	a.Z, b.Z = 0, 0
	return max(a.Squares(b), rise-sizeHeights[f.sheetOf(c).size]+1, -rise-height+1)
}

func (f *fight) distance(a, b int) int32 { return f.gap(a, f.Bodies[a].Place, b) }

// touchesFrom reports whether a creature at a place would have another within reach.
// On zones, that takes the same zone.
func (f *fight) touchesFrom(c int, at space.Place, other int) bool {
	if !f.Map.IsGrid() {
		return at == f.Bodies[other].Place
	}
	return f.gap(c, at, other) <= reach && f.Map.Reaches(f.Bodies[c].At(at), f.Bodies[other])
}

func (f *fight) touches(a, b int) bool { return a == b || f.touchesFrom(a, f.Bodies[a].Place, b) }

// beside reports whether a body of some height is within a creature's reach, walls aside.
func (f *fight) beside(c int, b space.Body, height int32) bool {
	at := f.Bodies[c].Place
	return at == b.Place || f.Map.IsGrid() && f.gapTo(c, at, b, height) <= reach
}

// perceives follows R31, walls aside.
func (f *fight) perceives(c, other int) bool {
	return !f.is(c, blind|oblivious) && !f.is(other, invisible) && !f.hiddenFrom(other, c)
}

func (f *fight) sees(c, other int) bool {
	return f.perceives(c, other) && f.Map.Reaches(f.Bodies[c], f.Bodies[other])
}

// cover is the better of what the map and the GM give a target against a body (R30).
func (f *fight) cover(against space.Body, target int) space.Cover {
	cover := f.Map.Cover(against, f.Bodies[target], nil)
	switch {
	case f.is(target, significantCover):
		return max(cover, space.ThreeQuarters)
	case f.is(target, partialCover):
		return max(cover, space.Half)
	default:
		return cover
	}
}

// findWithinReach returns the creature that an intent names, or with none the actor.
func (f *fight) findWithinReach(c int, in *messages.Intent) (int, error) {
	target, err := f.FindPresent("target_id", cmp.Or(in.GetTargetId(), f.ID(c)))
	if err == nil && !f.touches(c, target) {
		err = f.outOfRange(target, reach)
	}
	return target, err
}

// outOfRange gives no distance, which could tell where a hidden creature is.
func (f *fight) outOfRange(target int, limit int32) error {
	return refusal.New(messages.CodeOutOfRange, "target_id", "%s is not within %d m, or is behind a wall", f.Quoted(target), limit)
}
