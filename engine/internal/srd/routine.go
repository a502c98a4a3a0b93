package srd

import (
	"slices"
	"strings"
)

// Extra Attack; and Monsters, Multiattack.

const (
	// maxRoutine bounds the attacks of one Attack action.
	maxRoutine   = 16
	castPrefix   = "cast:"
	substituteID = "substitute:"
)

// move is one part of an Attack action: an attack by its index or, from firstAct, one of a sheet's routineActs.
type move uint8

const (
	firstAct move = 128
	// substitute is anything that may stand for one attack of any Attack action.
	substitute move = 254
	noMove     move = 255
)

// slot is the moves that may fill one place in a routine.
type slot [4]uint64

func (s *slot) allow(moves ...move) {
	for _, m := range moves {
		s[m/64] |= 1 << (m % 64)
	}
}

func (s *slot) allows(m move) bool { return s[m/64]&(1<<(m%64)) != 0 }

// routine is one way to take the Attack action.
type routine struct {
	slots []slot
	// when must hold of its owner, and per names a counter that limits the slots. Both may be empty.
	when *predicate
	per  string
}

var anyAttackSlots = slices.Repeat([]slot{{1<<64 - 1, 1<<64 - 1, 0, 1 << (substitute % 64)}}, maxRoutine)

// anyAttacks is an Attack action of so many attacks.
func anyAttacks(count int) []routine { return []routine{{slots: anyAttackSlots[:count]}} }

func cutCast(id string) (spell string, casts bool) { return strings.CutPrefix(id, castPrefix) }

// moveOf is the move with the id of an attack, of a feature, or of a spell after castPrefix; or noMove.
func (s *sheet) moveOf(id string) move {
	if id == substituteID {
		return substitute
	}
	if i := slices.Index(s.attackIDs, id); i >= 0 {
		return move(i)
	}
	if i := slices.Index(s.routineActs, id); i >= 0 {
		return firstAct + move(i)
	}
	return noMove
}

func (s *sheet) moveID(m move) string {
	if m == substitute {
		return substituteID
	}
	if m >= firstAct {
		return s.routineActs[m-firstAct]
	}
	return s.attackIDs[m]
}

// moveFor is the move that an activity is in a sheet's routines, or noMove.
func (s *sheet) moveFor(a *activity) move {
	switch {
	case a.ReplacesAttack:
		return substitute
	case s.routineActs == nil || a.kind == itemKind:
		return noMove
	case a.kind == spellKind:
		return s.moveOf(castPrefix + a.id)
	default:
		return s.moveOf(a.id)
	}
}

// slotsOf are a routine's slots as a creature stands.
func (f *fight) slotsOf(c int, r *routine) []slot {
	switch at := between(c, c); {
	case !f.holds(r.when, &at):
		return nil
	case r.per != "":
		return r.slots[:min(len(r.slots), int(f.creatures[c].left(r.per)))]
	default:
		return r.slots
	}
}

// movesLeft is how many more moves an Attack action that has had some could have, or -1 if they fit no routine.
func (f *fight) movesLeft(c int, made []move) int {
	left, routines := -1, f.sheetOf(c).routines
	for i := range routines {
		if slots := f.slotsOf(c, &routines[i]); len(slots)-len(made) > left && fitsRoutine(made, slots, 0) {
			left = len(slots) - len(made)
		}
	}
	return left
}

// continuesRoutine reports whether the Attack action under way has a slot for one more move.
func (f *fight) continuesRoutine(c int, m move) bool {
	count := f.turn.madeCount
	if count == 0 || count == maxRoutine || m == noMove || f.creatures[c].bans.has(noExtraAttacks) {
		return false
	}
	made := f.turn.made
	made[count] = m
	return f.movesLeft(c, made[:count+1]) >= 0
}

func fitsRoutine(made []move, slots []slot, taken uint) bool {
	if len(made) == 0 {
		return true
	}
	for i := range slots {
		// Of equal slots, the first that is free stands for all.
		twin := i > 0 && slots[i] == slots[i-1] && taken&(1<<(i-1)) == 0
		if !twin && taken&(1<<i) == 0 && slots[i].allows(made[0]) && fitsRoutine(made[1:], slots, taken|1<<i) {
			return true
		}
	}
	return false
}

func (f *fight) attacksLeft(c int) int32 {
	if f.turn.madeCount == 0 || f.creatures[c].bans.has(noExtraAttacks) {
		return 0
	}
	return int32(max(0, f.movesLeft(c, f.turn.made[:f.turn.madeCount])))
}

// countMove records a part of the Attack action that has been paid for.
func (f *fight) countMove(m move) {
	if m != noMove {
		f.turn.made[f.turn.madeCount] = m
		f.turn.madeCount++
	}
}
