package srd

import (
	"cmp"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// houseRules are the combat's, with their words read.
type houseRules struct {
	*messages.SrdHouseRules

	ties           tieBreak
	monstersAtZero fate
}

type tieBreak uint8

const byDexterity tieBreak = 1

func (tieBreak) vocabulary() (string, []string) { return "tie-break", []string{"party", "dexterity"} }

// fate is what becomes of a creature at 0 HP.
type fate uint8

const (
	dies fate = iota
	// passesOut is Unconscious and stable.
	passesOut
	makesDeathSaves
)

func (fate) vocabulary() (string, []string) {
	return "rule", []string{"dies", "unconscious", "death_saves"}
}

func readHouseRules(given *messages.SrdHouseRules) (houseRules, error) {
	ties, tiesErr := parseField[tieBreak]("initiative_ties", given.GetInitiativeTies(), 0)
	atZero, atZeroErr := parseField("monsters_at_zero_hp", given.GetMonstersAtZeroHp(), dies)
	return houseRules{given, ties, atZero}, refusal.Under("house_rules", cmp.Or(tiesErr, atZeroErr))
}

// readFate follows Playing the Game, Instant Death, unless a house rule says otherwise.
func (f *fight) readFate(c int, spec *messages.PartyMemberSpec) (fate, error) {
	usual := f.house.monstersAtZero
	if f.Members[c].InParty {
		usual = makesDeathSaves
	}
	return parseField("at_zero_hp", spec.GetAtZeroHp(), usual)
}

// flanks reports whether an able ally stands on the far side of an adjacent target.
func (f *fight) flanks(attacker, target int) bool {
	if !f.house.GetFlanking() || !f.Map.IsGrid() || f.Distance(attacker, target) > squareFeet {
		return false
	}
	x, y := f.Bodies[target].Side(f.Bodies[attacker])
	for ally := range f.creatures {
		ax, ay := f.Bodies[target].Side(f.Bodies[ally])
		if ally != attacker && ally != target && ax == -x && ay == -y && f.Allies(attacker, ally) && f.able(ally) &&
			f.Distance(ally, target) <= squareFeet && f.Map.Reaches(f.Bodies[ally], f.Bodies[target]) {
			return true
		}
	}
	return false
}
