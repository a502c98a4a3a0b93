package razor

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// The figures of R12 and R54.
const (
	fallPerRound = 50
	maxRadiation = 5
	radiationDC  = 12
)

var (
	usualPersistent = dice.Expression{Terms: []dice.Term{{Count: 1, Sides: 4}}}
	// minutesToLive is by level of radiation, and 0 where it does not kill.
	minutesToLive = [maxRadiation + 1]int32{4: 72 * minutesAnHour, 5: 24 * minutesAnHour}
)

// sufferPersistent follows R41, C1 and C16, oldest effect first.
func (f *fight) sufferPersistent(c int) {
	f.effects.Each(func(e *active) bool { return e.Target == c && e.Def.Persistent != "" && !f.is(c, inert) }, func(e active) {
		if e.Def.SaveDC > 0 && f.passes(f.defenseTest(c, fortitude, e.Def.id), e.Def.SaveDC) {
			return
		}
		amount := usualPersistent
		if e.Option != "" {
			amount, _ = dice.Parse(e.Option) // it was read when the effect was
		}
		f.hurt(e.Source, e.Def.id, c, harm{amount, e.Def.damageType})
	})
}

// sourceAt is the area of a source of radiation at a place.
func (f *fight) sourceAt(origin space.Place) *space.Area {
	return f.Map.AreaAt(space.Sphere, reach, 0, origin)
}

func (f *fight) nearRadiation(c int) bool {
	return f.effects.First(func(e *active) bool {
		switch {
		case e.Def != f.core.radiationSource:
			return false
		case e.Area == nil:
			return f.Seats[e.Target].Departure == table.Fighting && f.beside(c, f.Bodies[e.Target], sizeHeights[f.sheetOf(e.Target).size])
		default:
			return f.beside(c, space.Body{Place: e.Area.Origin, Size: 1}, 1)
		}
	}) != nil
}

// checkRadiation follows R54, as a creature's turn ends.
func (f *fight) checkRadiation(c int) {
	cr := &f.creatures[c]
	if !f.nearRadiation(c) {
		cr.exposure = 0
		return
	}
	cr.exposure = min(2, cr.exposure+1)
	if cr.exposure == 2 && cr.pools[radiation] < maxRadiation && !f.passes(f.defenseTest(c, fortitude, resources.words[radiation]), radiationDC) {
		f.setRadiation(c, cr.pools[radiation]+1)
	}
}

func (f *fight) setRadiation(c int, level int32) {
	cr := &f.creatures[c]
	if left := cr.radiationMinutesLeft; level >= cr.pools[radiation] && left > 0 {
		cr.radiationMinutesLeft = min(left, minutesToLive[level])
	} else {
		cr.radiationMinutesLeft = minutesToLive[level]
	}
	cr.pools[radiation] = level
	f.refresh(c)
}

// fallIfUnsupported brings down a creature that is in the air and cannot stay there.
func (f *fight) fallIfUnsupported(c int) {
	body := f.Bodies[c]
	if body.Z == 0 || !f.Present(c) || f.aloft(c) || f.startsWeightless(c) {
		return
	}
	landing := space.Place{X: body.X, Y: body.Y}
	if room, found := f.RoomNear(c, landing, nil); found {
		landing = room
	}
	f.Move(c, landing, "fell", 0)
	f.land(c, f.feet(body)-f.feet(f.Bodies[c]))
	f.Placed(c)
}

// startsWeightless holds a creature up until the effects that a fight begins with are in play.
func (f *fight) startsWeightless(c int) bool {
	return f.Order.Round == 0 && slices.ContainsFunc(f.Terms.GetActiveEffects(), func(e *messages.ActiveEffect) bool {
		def := f.content.effects[e.GetEffectId()]
		return def != nil && def.flags&weightless != 0 && (e.GetTargetId() == "" || e.GetTargetId() == f.ID(c))
	})
}

// land follows R12, Fall. The whole of a fall is resolved at once.
func (f *fight) land(c int, metres int32) {
	if metres <= safeDrop || !f.Present(c) {
		return
	}
	rounds := (metres + fallPerRound - 1) / fallPerRound
	f.apply(newEffect(f.core.prone, nobody, c))
	f.hurt(nobody, "fall", c, harm{dice.Expression{Terms: []dice.Term{{Count: rounds, Sides: 10}}}, bludgeoning})
}
