package srd

import (
	"github.com/frayserver/fray/engine/internal/ai"
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/messages"
)

// Movement that a creature does not choose. None of it provokes, but for flight by its own Reaction.

// push moves a creature straight away from a body, until a wall or a creature stops it.
// On zones it crosses the first edge short enough that leads no nearer.
func (f *fight) push(from space.Body, c int, feet int32) {
	start := f.Bodies[c]
	if f.creatures[c].fixed() {
		return
	}
	if !f.Map.IsGrid() {
		for _, zone := range f.Map.Around(start, feet) {
			if f.Map.Adjacent(start.Place, zone) && zone != from.Place && f.Map.Distance(from, start.At(zone)) >= f.Map.Distance(from, start) {
				f.Move(c, zone, "pushed", 0)
				f.Placed(c)
				break
			}
		}
		return
	}
	for squares := range int16(feet / squareFeet) {
		at, next := start.Beyond(from, squares), start.Beyond(from, squares+1)
		if !f.present(c) || f.Bodies[c].Place != at || next == at || !f.Map.CanStep(f.Bodies[c], next) || f.Occupant(c, next) != nobody {
			return
		}
		f.Move(c, next, "pushed", 0)
		f.shoved(c)
	}
}

// pull moves a creature straight toward another, until it is beside it or something is in the way.
func (f *fight) pull(toward, c int, feet int32) {
	if f.creatures[c].tied || !f.Map.HasPlaces() {
		return
	}
	if there := f.Bodies[toward].Place; !f.Map.IsGrid() {
		if there != f.Bodies[c].Place && f.Distance(c, toward) <= feet && f.Map.Adjacent(f.Bodies[c].Place, there) {
			f.Move(c, there, "pulled", 0)
			f.Placed(c)
		}
		return
	}
	for range feet / squareFeet {
		at := f.Bodies[c]
		x, y := at.Side(f.Bodies[toward])
		next := space.Place{X: at.X + x, Y: at.Y + y, Z: at.Z}
		if !f.present(c) || at.Squares(f.Bodies[toward]) <= 1 || next == at.Place || !f.Map.CanStep(at, next) || f.Occupant(c, next) != nobody {
			return
		}
		f.Move(c, next, "pulled", 0)
		f.shoved(c)
	}
}

// shoved is Placed for a creature that something else has moved a square.
func (f *fight) shoved(c int) {
	f.Placed(c)
	f.dispatch(c, shoved, c, cause{})
}

func (cr *creature) fixed() bool { return cr.tied || cr.gifts.has(immovable) }

// teleport follows Rules Glossary, Teleportation.
func (f *fight) teleport(c int, to space.Place) {
	if f.barsTeleport(c, to) {
		return
	}
	if f.Occupant(c, to) != nobody {
		var found bool
		if to, found = f.RoomNear(c, to, nil); !found {
			return
		}
	}
	f.Move(c, to, "teleported", 0)
	f.Placed(c)
}

// flee spends a creature's Reaction to get as far from another as it can, by the safest way.
func (f *fight) flee(c, from int, reason string) {
	if !f.canReact(c) {
		return
	}
	f.react(c, reason)
	w := f.walkerFor(c, true)
	w.walk(w.wayFrom(from))
}

// wayFrom is the safest way to the farthest place from a creature that the walker can reach.
func (w *walker) wayFrom(from int) []space.Place {
	f, body := w.fight, w.Bodies[w.self]
	best, farthest := space.Reachable{Place: body.Place}, f.Distance(w.self, from)
	for _, place := range w.reach() {
		if distance := f.Map.Distance(body.At(place.Place), f.Bodies[from]); distance > farthest || distance == farthest && place.Risk < best.Risk {
			best, farthest = place, distance
		}
	}
	if best.Place == body.Place {
		return nil
	}
	path, _ := f.Map.Route(body, space.Goal{Body: body.At(best.Place), Exact: true}, w)
	return path
}

// wayTo is as much of the way to a creature's side as the walker can pay for.
func (w *walker) wayTo(scout *ai.Scout, target int) []space.Place {
	if !w.canMove() || w.withinTouch(w.self, target) {
		return nil
	}
	route := scout.Toward(w.Table, w.self, target, w)
	_, stoppable := w.affordable(route)
	return route[:stoppable]
}

// aloft follows Rules Glossary, Flying. A grappler can also hold a creature up.
func (f *fight) aloft(c int) bool {
	cr := &f.creatures[c]
	carried := f.sourceOf(c, grappled, func(holder int) bool {
		return f.sheetOf(holder).fly > 0 || f.Bodies[holder].Z == 0 && cr.sheet.fly == 0
	})
	return !cr.dead && (cr.hover || cr.tied || cr.realm.away != nil || carried || cr.fly > 0 && !cr.incapacitated() && !cr.conditions.has(prone))
}

// fallUnlessAloft follows Rules Glossary, Falling.
func (f *fight) fallUnlessAloft(c int) {
	at := f.Bodies[c].Place
	if at.Z == 0 || f.aloft(c) || !f.present(c) && !f.creatures[c].dead {
		return
	}
	for other := 0; f.Map.Altitude(at) >= 10 && f.present(c) && !f.creatures[c].gifts.has(featherLight) && other < len(f.creatures); other++ {
		f.answerIfAble(other, falls, c)
	}
	if f.Bodies[c].Place != at { // a response has let it down
		return
	}
	landing := space.Place{X: at.X, Y: at.Y}
	if free, found := f.RoomNear(c, landing, nil); found {
		landing = free
	}
	f.Move(c, landing, "fell", 0)
	defer f.Resume(f.Because(f.Last()))
	if count := min(20, f.Map.Altitude(at)/10); count > 0 && f.present(c) && !f.creatures[c].gifts.has(featherLight) {
		roll := &messages.Roll{}
		dice.Term{Count: count, Sides: 6}.AddTo(roll, f.Dice, "")
		if f.deal(&blow{source: f.creatures[c].lastHarmedBy, cause: "falling", parts: []rolled{{bludgeoning, roll}}}, c) > 0 {
			f.addCondition(c, prone)
		}
	}
	f.Placed(c)
}
