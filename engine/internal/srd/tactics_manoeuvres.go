package srd

import (
	"cmp"

	"github.com/frayserver/fray/engine/internal/ai"
	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// What the AI does in place of an attack: it closes in, backs off, waits, or looks for its enemies.

// hurry dashes by a Bonus Action toward an enemy that it would rather fight hand to hand.
func (t *tactician) hurry() *messages.Intent {
	if t.shoots || t.holding() || t.actionsLeft(t.self) == 0 || t.action.close || t.quickener(t.self, dashIntent) == "" || !t.couldDash() {
		return nil
	}
	if route, _ := t.pursuit(); t.costOf(route) > t.left(false) {
		return t.quick(t.self, dashIntent)
	}
	return nil
}

// backOff takes the Disengage action, if getting away unhurt is worth more than anything else that it could do.
func (t *tactician) backOff() *messages.Intent {
	cr := &t.creatures[t.self]
	afraid := t.profile == defensive && t.shoots && cr.bloodied()
	if !t.patient || !afraid || cr.noProvoke || t.actionsLeft(t.self) == 0 || t.quickener(t.self, disengageIntent) != "" {
		return nil
	}
	if way, gain := t.refuge(false); t.strikesOn(way) > 0 && gain > t.action.worth {
		return disengaging
	}
	return nil
}

func (t *tactician) holding() bool { return t.profile == defensive && t.Order.Round <= holdingRounds }

// manoeuvre is for when nothing more can be done to anyone this turn.
func (t *tactician) manoeuvre() *messages.Intent {
	if t.actionsLeft(t.self) == 0 {
		return t.windUp()
	}
	if t.holding() && len(t.foes) > 0 {
		return cmp.Or(t.withdraw(false), t.guard())
	}
	route, foe := t.pursuit()
	if _, stoppable := t.affordable(route); stoppable > 0 {
		return t.walkAlong(route[:stoppable], false)
	}
	switch {
	case t.awaits(foe, route):
		return t.guard()
	case t.couldDash() && t.dashGains(route):
		return dashing
	case t.creatures[t.self].immobile() && t.legal(t.self, escaping):
		return escaping
	}
	if in := t.lookAround(); in != nil {
		return in
	}
	if len(t.foes) == 0 {
		return cmp.Or(t.endStandoff(func(e *active) bool { return e.Def.Controls > 0 || e.Def.Away }), t.withdraw(true), passing)
	}
	if in := t.endStandoff(func(e *active) bool { return len(route) == 0 && e.Area != nil && e.Def.Area.Solid }); in != nil {
		return in
	}
	return cmp.Or(t.withdraw(false), t.guard())
}

// endStandoff ends a spell of its own that holds its last enemies or keeps it from them, or the fight would never end.
func (t *tactician) endStandoff(parts func(*active) bool) *messages.Intent {
	for i := 0; !t.patient && i < len(t.effects.Items); i++ {
		e := &t.effects.Items[i]
		if e.Source != t.self || !parts(e) {
			continue
		}
		root := t.effects.First(func(o *active) bool {
			return (o.Def == t.core.concentration && e.Parent != 0 || o.Def.origin != nil && o.Def.origin == e.Def.origin) && t.dismissable(t.self, o)
		})
		if root == nil {
			continue
		}
		if in := (&messages.Intent{IntentType: dismissIntent, Effect: root.ID}); t.legal(t.self, in) {
			return in
		}
	}
	return nil
}

// windUp spends what movement is left once the action is gone.
func (t *tactician) windUp() *messages.Intent {
	if !t.canMove() {
		return passing
	}
	if !t.holding() && !t.inPosition() {
		if way := t.advance(); len(way) > 0 {
			return t.walkAlong(way, true)
		}
	}
	return cmp.Or(t.withdraw(true), passing)
}

func (t *tactician) guard() *messages.Intent {
	if t.creatures[t.self].immobile() || t.overloaded() {
		return passing
	}
	return dodging
}

func (t *tactician) couldDash() bool {
	cr := &t.creatures[t.self]
	return !cr.immobile() && !cr.bans.has(notMoveAndAction)
}

func (t *tactician) dashGains(route []space.Place) bool {
	t.dashes++
	_, stoppable := t.affordable(route)
	t.dashes--
	return stoppable > 0
}

// lookAround is for a creature that can get at no enemy: it tries doors, or searches. It may return nil.
func (w *walker) lookAround() *messages.Intent {
	f, c := w.fight, w.self
	if in := w.tryDoors(); in != nil {
		return in
	}
	for enemy := range f.creatures {
		if f.Allies(c, enemy) || !f.Hidden(enemy) || !f.legal(c, searching) {
			continue
		}
		// Two who hide too well from each other would search for ever.
		if hiding := f.effectOn(c, f.core.hidden); hiding != nil {
			return &messages.Intent{IntentType: dismissIntent, Effect: hiding.ID}
		}
		return searching
	}
	return nil
}

// tryDoors opens a closed door that is at hand, or else heads for the nearest. It may return nil.
func (w *walker) tryDoors() *messages.Intent {
	door, way := ai.NearestDoor(w.Table, w.self, w)
	if door != nil {
		if in := (&messages.Intent{IntentType: table.OpenDoor, DoorId: door.ID}); w.legal(w.self, in) {
			return in
		}
	}
	if _, stoppable := w.affordable(way); stoppable > 0 {
		return &messages.Intent{IntentType: moveIntent, Path: w.Map.Addresses(w.Bodies[w.self].Place, way[:stoppable])}
	}
	return nil
}
