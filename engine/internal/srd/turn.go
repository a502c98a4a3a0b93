package srd

import "github.com/frayserver/fray/messages"

// RollInitiative follows Playing the Game, Initiative, and the Incapacitated condition.
func (f *fight) RollInitiative(c int) *messages.Roll {
	var o odds
	if f.creatures[c].incapacitated() {
		o.disadvantage = []string{"incapacitated"}
	}
	roll, _ := f.rollD20(o, f.sheets[c].initiative)
	return roll
}

// BreakTie keeps the listed order, in which the party comes first.
func (*fight) BreakTie(_, _ int) int { return 0 }

func (f *fight) OpenTurn(int) { f.turn = turnState{actions: 1} }

func (f *fight) StartTurn(c int) {
	if cr := &f.creatures[c]; cr.hp == 0 && !cr.stable {
		f.rollDeathSave(c)
	}
}

func (f *fight) CanAct(c int) bool { return !f.creatures[c].incapacitated() }

func (f *fight) Budget(c int) *messages.Budget {
	if !f.CanAct(c) {
		return &messages.Budget{}
	}
	return &messages.Budget{Movement: f.movementLeft(c), Actions: f.turn.actions}
}
