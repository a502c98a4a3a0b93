package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// turnState is what the current creature has spent or has left.
type turnState struct {
	stride

	actions, bonusActions, interactions int32
	// made holds the moves of the latest Attack action.
	made      [maxRoutine]move
	madeCount int
	marks     []mark
	// trail is the end of the current creature's latest move, if it has done nothing since.
	trail      [maxTrail]space.Place
	trailCount int
	// tallies is replaced, never changed.
	tallies []tally
}

func (t *turnState) unspent() bool { return !t.hasActed && t.movedFeet == 0 && t.bonusActions > 0 }

// maxTrail is the places of the longest charge.
const maxTrail = 9

// tread adds a step to the trail.
func (t *turnState) tread(from, to space.Place) {
	if t.trailCount == 0 || t.trail[t.trailCount-1] != from {
		t.trail[0], t.trailCount = from, 1
	}
	if t.trailCount == maxTrail {
		t.trailCount = copy(t.trail[:], t.trail[1:])
	}
	t.trail[t.trailCount] = to
	t.trailCount++
}

// stride is the movement that a creature has used.
type stride struct {
	movedFeet, dashes int32
	oddDiagonal       bool
	// hasActed and bonusSpent are whether it has taken its action, and its Bonus Action.
	hasActed, bonusSpent bool
	// freeFeet is movement that a step has just given, which is spent first; if safe, it provokes nothing.
	freeFeet int32
	safe     bool
}

// mark is something that a creature has done or undergone this turn, anyone's.
type mark struct {
	key      string
	creature int
}

func (f *fight) marked(key string, c int) bool { return slices.Contains(f.turn.marks, mark{key, c}) }

// markOnce reports whether this is the first time this turn.
func (f *fight) markOnce(key string, c int) bool {
	first := !f.marked(key, c)
	if first {
		f.turn.marks = append(f.turn.marks, mark{key, c})
	}
	return first
}

func (f *fight) countMarks(key string, c int) (count int32) {
	for _, m := range f.turn.marks {
		if m == (mark{key, c}) {
			count++
		}
	}
	return count
}

func (f *fight) unmark(key string, c int) {
	f.turn.marks = slices.DeleteFunc(f.turn.marks, func(m mark) bool { return m == mark{key, c} })
}

// cost is what an intent takes of a turn.
type cost uint8

const (
	free cost = iota
	movementCost
	actionCost
	// attackCost is one more attack of an action already taken.
	attackCost
	bonusActionCost
	interactionCost
	// equipCost is the change of weapon that the latest attack has not used.
	equipCost
	// legendaryCost is none of the turn's.
	legendaryCost
	// extraCost is an action that a feature gives for nothing.
	extraCost
)

// equipMark is set for as long as that change of weapon is to be had.
const equipMark = "equip"

var costNames = [...]string{"free", "movement", "action", "attack", "bonus_action", "interaction", "free", "legendary_action", "free"}

// affords follows Playing the Game: Your Turn, and Bonus Actions.
func (f *fight) affords(a *act, price cost) bool {
	switch {
	case price <= movementCost || a.reaction || price == legendaryCost:
		return true
	case f.creatures[a.actor].incapacitated():
		return false
	case price == extraCost:
		return !f.creatures[a.actor].bans.has(noActions)
	case price == actionCost:
		return f.actionsLeft(a.actor) > 0
	case price == bonusActionCost:
		return f.bonusActionsLeft(a.actor) > 0
	default:
		return price != interactionCost || f.turn.interactions > 0
	}
}

// actionsLeft and bonusActionsLeft are of the current creature, less what its effects forbid.
func (f *fight) actionsLeft(c int) int32 {
	if bans := f.creatures[c].bans; bans.has(noActions) || bans.has(notActionAndBonus) && f.turn.bonusActions == 0 || bans.has(notMoveAndAction) && f.turn.movedFeet > 0 {
		return 0
	}
	return f.turn.actions
}

func (f *fight) bonusActionsLeft(c int) int32 {
	if bans := f.creatures[c].bans; bans.has(noBonusActions) || bans.has(notActionAndBonus) && f.turn.actions == 0 || bans.has(notMoveAndBonus) && f.turn.movedFeet > 0 {
		return 0
	}
	return f.turn.bonusActions
}

func (f *fight) afford(a *act, price cost) error {
	switch {
	case f.affords(a, price):
		return nil
	case f.creatures[a.actor].incapacitated():
		return refusal.New(messages.CodeIncapacitated, "intent_type", "%s is Incapacitated", f.Quoted(a.actor))
	case price == bonusActionCost && f.turn.bonusActions > 0, price == actionCost && f.turn.actions > 0:
		return refusal.New(messages.CodeNoActionLeft, "intent_type", "an effect keeps %s from taking that now", f.Quoted(a.actor))
	case price == bonusActionCost:
		return refusal.New(messages.CodeNoActionLeft, "intent_type", "%s has already taken its Bonus Action this turn", f.Quoted(a.actor))
	default:
		return refusal.New(messages.CodeNoActionLeft, "intent_type", "%s has already taken its action this turn", f.Quoted(a.actor))
	}
}

func (f *fight) pay(a *act, price cost) {
	if !a.reaction && price != free && price != movementCost && price != interactionCost && price != legendaryCost {
		f.unmark(equipMark, a.actor)
	}
	switch {
	case a.reaction:
	case price == actionCost:
		f.turn.actions--
		f.turn.madeCount, f.turn.hasActed = 0, true
	case price == bonusActionCost:
		f.turn.bonusActions--
		f.turn.bonusSpent = true
	case price == interactionCost:
		f.turn.interactions--
	}
}

// handlingCost is the turn's free interaction or, once that is used, the Utilize action.
func (f *fight) handlingCost() cost {
	if f.turn.interactions > 0 {
		return interactionCost
	}
	return actionCost
}

// allowance is the movement that a creature has left, on the ground or in the air.
func (cr *creature) allowance(s stride, airborne bool) int32 {
	speed := cr.speed
	if s.hasActed && cr.bans.has(notMoveAndAction) || s.bonusSpent && cr.bans.has(notMoveAndBonus) {
		return 0
	}
	if airborne || cr.fly > speed && !cr.conditions.has(prone) {
		speed = cr.fly
	}
	if speed == 0 {
		return 0
	}
	return max(0, speed*(1+s.dashes)-s.movedFeet) + s.freeFeet
}

func (f *fight) Budget(c int) *messages.Budget {
	cr := &f.creatures[c]
	budget := &messages.Budget{Movement: cr.allowance(f.turn.stride, false)}
	if !cr.incapacitated() {
		budget.Actions, budget.Attacks = f.actionsLeft(c), f.attacksLeft(c)
		budget.BonusActions, budget.Interactions = f.bonusActionsLeft(c), f.turn.interactions
	}
	return budget
}
