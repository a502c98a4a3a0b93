package srd

import (
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/messages"
)

// trial is a D20 Test that has been rolled against a number, and that a response may yet change.
type trial struct {
	kind testKind
	// shortfall is by how much it fails; 0 or less if it does not.
	shortfall int32
	severe    bool
	against   set[condition]

	// roll is nil if it failed with none. It is replaced, never changed.
	roll      *messages.Roll
	natural   int32
	odds      odds
	modifiers []*messages.Modifier
	// granted is a success whatever the roll, and amended a roll that is no longer the one that was logged.
	granted, amended bool
}

// rerollStep throws the d20 of the test that triggered the activity again.
type rerollStep struct {
	Advantage bool
	Plus      *amount
	// One throws only the lower of two d20s. Face throws none, and makes the d20 that.
	One  bool
	Face int32
}

func (t *trial) passes() bool {
	if t.kind == attackTest && (t.natural == 20 || t.natural == 1) {
		return t.natural == 20 || t.granted
	}
	return t.granted || t.shortfall <= 0
}

// contest lets those who can respond to a creature's test: first to a success, and then to a failure.
func (f *fight) contest(c int, t *trial, at situation) {
	for _, on := range [...]occasion{testPasses, testFails} {
		for other := range f.creatures {
			for at.taken = nil; f.creatures[other].occasions.has(on) && t.passes() == (on == testPasses); {
				at.self, at.other, at.test, at.against = other, c, t, t.against
				u := f.respond(other, on, &at)
				if u == nil {
					break
				}
				f.finish(u)
			}
		}
	}
}

var tested = setOf(testPasses, testFails)

// occasions are those that a creature must mind for a trigger.
func (t *trigger) occasions() set[occasion] {
	if tested.has(t.On) && (t.When == nil || t.When.Test == 0 || t.When.Test.has(attackTest)) {
		return setOf(t.On, attackTested)
	}
	return setOf(t.On)
}

// anyMinds reports whether anyone could respond to any of some occasions.
func (f *fight) anyMinds(some set[occasion]) bool {
	for c := range f.creatures {
		if f.creatures[c].occasions&some != 0 {
			return true
		}
	}
	return false
}

// amend runs a step that changes the test that set its activity off, and reports whether it was one.
func (f *fight) amend(u *use, s *step) bool {
	switch t := u.test; {
	case !s.Succeed && s.AddToRoll == nil && s.TakeFromRoll == nil && s.Reroll == nil && !s.Refund:
		return false
	case t == nil && s.TakeFromRoll != nil && u.blow != nil && len(u.blow.parts) > 0:
		// The parts are shared by all whom the roll is yet to damage.
		part, q := &u.blow.parts[0], s.TakeFromRoll.of(f.scaleOf(u)).negated()
		q.source = u.activity.id
		part.roll = q.rollInto(proto.CloneOf(part.roll), f.Dice, false)
	case t == nil:
	case s.Succeed:
		t.granted, t.shortfall = true, 0
	case t.roll == nil:
	case s.AddToRoll != nil:
		f.addToTrial(u, s.AddToRoll, false)
	case s.TakeFromRoll != nil:
		f.addToTrial(u, s.TakeFromRoll, true)
	case s.Reroll != nil:
		before := t.roll.GetTotal()
		t.odds.favour(u.activity.id, s.Reroll.Advantage)
		if s.Reroll.One || s.Reroll.Face > 0 {
			f.replaceFace(t, s.Reroll.Face)
		} else {
			t.roll, t.natural = f.rollD20(&t.odds, t.modifiers)
		}
		if t.shortfall, t.amended = t.shortfall+before-t.roll.GetTotal(), true; s.Reroll.Plus != nil {
			f.addToTrial(u, s.Reroll.Plus, false)
		}
	case !t.passes():
		f.refund(u)
	}
	return true
}

// replaceFace makes a test's d20 some face or, for 0, throws its lowest d20 again.
func (f *fight) replaceFace(t *trial, face int32) {
	t.roll = proto.CloneOf(t.roll)
	thrown := t.roll.GetDice()[0]
	if face == 0 {
		face = f.Dice.Roll(20)
		if t.odds.net() > 0 {
			face = max(face, t.natural)
		} else if t.odds.net() < 0 {
			face = min(face, thrown.GetDropped()[0])
		}
	}
	t.roll.Total += face - t.natural
	thrown.Faces, thrown.Dropped, t.natural = []int32{face}, append(thrown.Dropped, t.natural), face
}

func (f *fight) addToTrial(u *use, a *amount, subtracted bool) {
	t, q := u.test, a.of(f.scaleOf(u))
	if q.source = u.activity.id; subtracted {
		q = q.negated()
	}
	before := t.roll.GetTotal()
	t.roll = q.rollInto(proto.CloneOf(t.roll), f.Dice, false)
	t.shortfall, t.amended = t.shortfall+before-t.roll.GetTotal(), true
}

// settle lets others respond to a save or check that has been logged, logs it anew if they change its roll,
// and returns it as it ends up, with by how much it fails.
func (f *fight) settle(c int, rolled *messages.CheckRolled, t trial, at situation) (*messages.CheckRolled, int32) {
	if rolled.TargetNumber == nil {
		return rolled, 0
	}
	if t.roll, t.shortfall = rolled.GetRoll(), rolled.GetTargetNumber()-rolled.GetRoll().GetTotal(); t.roll == nil {
		t.shortfall = maxAC
	} else {
		t.natural = t.roll.GetDice()[0].GetFaces()[0]
	}
	if f.anyMinds(tested) {
		contested := t
		f.contest(c, &contested, at)
		t = contested
	}
	if t.amended || t.granted {
		rolled = proto.CloneOf(rolled) // the first event stays as it was rolled
		rolled.Roll, rolled.Success, rolled.Amended = t.roll, new(t.passes()), true
	}
	if t.amended && t.kind == saveTest {
		f.Emit(&messages.Event_SaveRolled{SaveRolled: rolled})
	} else if t.amended {
		f.Emit(&messages.Event_CheckRolled{CheckRolled: rolled})
	}
	return rolled, max(0, t.shortfall)
}

// settleAttack is settle for an attack roll. It returns the event that stands, and the face that counts.
func (f *fight) settleAttack(s *swing, event *messages.AttackRolled, o odds, natural int32) (*messages.AttackRolled, int32) {
	t := &trial{kind: attackTest, shortfall: event.GetTargetNumber() - event.GetRoll().GetTotal(), roll: event.GetRoll(), natural: natural, odds: o, modifiers: s.toHit}
	if t.granted = natural >= o.critical(); f.missesAnyway(s) {
		return event, natural
	}
	if f.contest(s.attacker, t, s.situation()); !t.amended && t.passes() == event.GetHit() {
		return event, natural
	}
	event = proto.CloneOf(event)
	event.Roll, event.Amended = t.roll, true
	f.judgeAttack(s, event, &o, t.natural, t.granted)
	f.EmitAbout(s.target, event)
	return event, t.natural
}
