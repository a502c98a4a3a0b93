package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/ai"
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/messages"
)

// The oddities that content names, because no few verbs would say them.

func (f *fight) behave(u *use, what behaviour, c int) {
	if what == redirecting {
		f.redirect(u.swing, u.source, c)
		return
	}
	if what == mirroring {
		f.mirror(u)
		return
	}
	if !f.Order.IsTurnOf(c) {
		return
	}
	switch what {
	case approaching:
		f.closeIn(c, u.source)
		return
	case marching:
		if heading := slices.Index(compassNames, u.option); heading >= 0 && f.Map.IsGrid() {
			f.march(c, heading)
			f.exhaustMovement(c)
		} else {
			f.shun(c, u.source)
		}
		return
	case shunning:
		f.shun(c, u.source)
		return
	case retreating:
		if f.actionsLeft(c) > 0 && f.able(c) {
			f.turn.dashes++
		}
		f.shun(c, u.source)
	case wandering:
		f.wander(c)
	case lashingOut:
		f.lashOut(c)
	case rampaging:
		f.rampage(c)
	default:
	}
	cr := &f.creatures[c]
	f.turn.bonusSpent = true
	f.turn.actions, f.turn.bonusActions, f.turn.madeCount, f.turn.movedFeet = 0, 0, 0, max(cr.speed, cr.fly)*(1+f.turn.dashes)
}

func (f *fight) closeIn(c, target int) {
	if w := f.walkerFor(c, false); f.present(target) {
		w.walk(w.wayTo(new(ai.Scout), target))
	}
}

func (f *fight) shun(c, from int) {
	if w := f.walkerFor(c, false); f.Map.HasPlaces() && from != c {
		w.walk(w.wayFrom(from))
	}
	f.exhaustMovement(c)
}

func (f *fight) exhaustMovement(c int) {
	f.turn.movedFeet = max(f.creatures[c].speed, f.creatures[c].fly) * (1 + f.turn.dashes)
}

const duplicates = 3

// mirror keeps in its effect's amount how many duplicates are gone.
func (f *fight) mirror(u *use) {
	e := f.effects.Find(u.hook)
	if e == nil || u.foiled == nil {
		return
	}
	roll := &messages.Roll{}
	dice.Term{Count: max(1, duplicates-e.Amount), Sides: 6}.AddTo(roll, f.Dice, "")
	f.Emit(&messages.Event_CheckRolled{CheckRolled: &messages.CheckRolled{ActorId: f.ID(u.bearer), Reason: u.activity.id, Roll: roll}})
	if *u.foiled = slices.Max(roll.GetDice()[0].GetFaces()) >= 3; *u.foiled {
		if e.Amount++; e.Amount >= duplicates {
			f.end(e.ID, "used")
		} else {
			f.reportChange(e)
		}
	}
}

// compass is the eight directions, clockwise from north.
var compass = [8][2]int16{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}

var compassNames = []string{"north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"}

func (f *fight) wander(c int) {
	w, at := f.walkerFor(c, false), f.Bodies[c]
	var path []space.Place
	if !f.Map.IsGrid() {
		if places := w.reach(); f.Map.HasPlaces() && len(places) > 0 {
			path, _ = f.Map.Route(at, space.Goal{Body: at.At(places[f.pickOne(c, len(places))].Place), Exact: true}, w)
		}
		w.walk(path)
		return
	}
	f.march(c, f.pickOne(c, len(compass)))
}

func (f *fight) march(c, direction int) {
	w, at, heading := f.walkerFor(c, false), f.Bodies[c], compass[direction]
	var path []space.Place
	for range w.left(at.Z > 0) / squareFeet {
		next := space.Place{X: at.X + heading[0], Y: at.Y + heading[1], Z: at.Z}
		if !f.Map.CanStep(at, next) {
			break
		}
		path, at.Place = append(path, next), next
	}
	_, stoppable := w.affordable(path)
	w.walk(path[:stoppable])
}

// pickOne is a random index. It draws no die if there is no choice.
func (f *fight) pickOne(c, count int) int {
	if count == 1 {
		return 0
	}
	return int(f.rollFor(c, int32(count), "random-choice")) - 1
}

func (f *fight) lashOut(c int) {
	var victims []int
	weapon := f.armedAttack(c, "")
	for other := range f.creatures {
		if other != c && f.present(other) && f.within(c, other, weapon.reach) && !f.charmedBy(c, other) {
			victims = append(victims, other)
		}
	}
	if victims != nil && f.able(c) {
		s := f.aim(c, weapon, victims[f.pickOne(c, len(victims))])
		f.strike(&s)
	}
}

func (f *fight) rampage(c int) {
	weapon := []string{f.armedAttack(c, "").id}
	for range len(f.sheetOf(c).routines[0].slots) {
		victim := f.nearest(c, func(other int) bool { return f.sees(c, other) })
		if victim == nobody || !f.able(c) {
			return
		}
		f.closeIn(c, victim)
		f.strikeWith(c, weapon, victim, nil)
	}
}

// redirect has an ally take the place of a creature that is being attacked.
func (f *fight) redirect(s *swing, c, ally int) {
	f.reveal(ally, "found")
	if here, there := f.Bodies[c].Place, f.Bodies[ally].Place; here != there {
		f.Move(c, there, "placed", 0)
		f.Move(ally, here, "placed", 0)
		f.Placed(c)
		f.Placed(ally)
	}
	s.target, s.at, s.distance = ally, f.Bodies[ally], f.Distance(s.attacker, ally)
}
