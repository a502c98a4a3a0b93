package srd

import (
	"slices"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// maxRoutine bounds the attacks of one Attack action.
const maxRoutine = 8

// turnState is what the current creature has spent or has left.
type turnState struct {
	stride

	actions, bonusActions, interactions int32
	// made holds the indexes of the attacks of the latest Attack action.
	made      [maxRoutine]uint8
	madeCount int
	marks     []mark
}

// stride is the movement that a creature has used.
type stride struct {
	movedFeet, dashes int32
	oddDiagonal       bool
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
)

// equipMark is set for as long as that change of weapon is to be had.
const equipMark = "equip"

var costNames = [...]string{"free", "movement", "action", "attack", "bonus_action", "interaction", "free"}

// affords follows Playing the Game: Your Turn, and Bonus Actions.
func (f *fight) affords(a *act, price cost) bool {
	switch {
	case price <= movementCost || a.reaction:
		return true
	case f.creatures[a.actor].incapacitated():
		return false
	case price == actionCost:
		return f.turn.actions > 0
	case price == bonusActionCost:
		return f.turn.bonusActions > 0
	default:
		return price != interactionCost || f.turn.interactions > 0
	}
}

func (f *fight) afford(a *act, price cost) error {
	switch {
	case f.affords(a, price):
		return nil
	case f.creatures[a.actor].incapacitated():
		return refusal.New(messages.CodeIncapacitated, "intent_type", "%s is Incapacitated", f.Quoted(a.actor))
	case price == bonusActionCost:
		return refusal.New(messages.CodeNoActionLeft, "intent_type", "%s has already taken its Bonus Action this turn", f.Quoted(a.actor))
	default:
		return refusal.New(messages.CodeNoActionLeft, "intent_type", "%s has already taken its action this turn", f.Quoted(a.actor))
	}
}

func (f *fight) pay(a *act, price cost) {
	if !a.reaction && price != free && price != movementCost && price != interactionCost {
		f.unmark(equipMark, a.actor)
	}
	switch {
	case a.reaction:
	case price == actionCost:
		f.turn.actions--
		f.turn.madeCount = 0
	case price == bonusActionCost:
		f.turn.bonusActions--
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

// continuesRoutine reports whether the Attack action under way has a slot for one
// more attack (Extra Attack; Monsters, Multiattack).
func (f *fight) continuesRoutine(c, attack int) bool {
	routine, count := f.sheetOf(c).routine, f.turn.madeCount
	if count == 0 || count >= len(routine) {
		return false
	}
	made := f.turn.made
	made[count] = uint8(attack)
	return fitsRoutine(made[:count+1], routine, 0)
}

func fitsRoutine(attacks []uint8, routine []uint64, taken uint) bool {
	if len(attacks) == 0 {
		return true
	}
	for slot, allowed := range routine {
		if taken&(1<<slot) == 0 && allowed&(1<<attacks[0]) != 0 && fitsRoutine(attacks[1:], routine, taken|1<<slot) {
			return true
		}
	}
	return false
}

func (f *fight) attacksLeft(c int) int32 {
	routine, made := f.sheetOf(c).routine, f.turn.made[:f.turn.madeCount]
	if len(made) == 0 || !fitsRoutine(made, routine, 0) {
		return 0
	}
	return int32(len(routine) - len(made))
}

// allowance is the movement that a creature has left, on the ground or in the air.
func (cr *creature) allowance(s stride, airborne bool) int32 {
	speed := cr.speed
	if airborne || cr.fly > speed && !cr.conditions.has(prone) {
		speed = cr.fly
	}
	return max(0, speed*(1+s.dashes)-s.movedFeet)
}

func (f *fight) Budget(c int) *messages.Budget {
	cr := &f.creatures[c]
	budget := &messages.Budget{Movement: cr.allowance(f.turn.stride, false)}
	if !cr.incapacitated() {
		budget.Actions, budget.Attacks = f.turn.actions, f.attacksLeft(c)
		budget.BonusActions, budget.Interactions = f.turn.bonusActions, f.turn.interactions
	}
	return budget
}
