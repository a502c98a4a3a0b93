package srd

import (
	"cmp"
	"strings"

	"github.com/frayserver/fray/messages"
)

// RollInitiative follows Playing the Game, Initiative; and the Incapacitated and
// Invisible conditions. It is a Dexterity check.
func (f *fight) RollInitiative(c int, earlier []*messages.Roll) *messages.Roll {
	s, spec := f.sheetOf(c), f.Spec(c)
	for other, roll := range earlier {
		if f.house.GetGroupInitiative() && roll != nil && f.identical(c, other) {
			return roll
		}
	}
	var o odds
	f.weigh(&o, checkTest, &situation{self: c, other: nobody, ability: dexterity, reason: "initiative"})
	o.hamper("surprised", spec.GetSurprised())
	o.hamper("incapacitated", f.creatures[c].incapacitated())
	o.favour("invisible", f.has(c, invisible))
	roll, _ := f.rollD20(&o, s.initiative)
	return roll
}

// identical reports whether two allies have one stat block, and nothing that sets their initiative apart.
func (f *fight) identical(a, b int) bool {
	x, y, telling := &f.creatures[a], &f.creatures[b], incapacitating|setOf(frightened, invisible, poisoned)
	return x.sheet.template != "" && x.sheet.template == y.sheet.template && f.Allies(a, b) && x.exhaustion == y.exhaustion &&
		x.conditions&telling == y.conditions&telling && f.Spec(a).GetSurprised() == f.Spec(b).GetSurprised()
}

// BreakTie otherwise keeps the listed order, in which the party comes first.
func (f *fight) BreakTie(a, b int) int {
	if f.house.ties != byDexterity {
		return 0
	}
	return cmp.Compare(f.sheetOf(b).abilities[dexterity], f.sheetOf(a).abilities[dexterity])
}

// Trades implements table.Trader.
func (f *fight) Trades(a, b int) bool {
	return (f.creatures[a].gifts | f.creatures[b].gifts).has(swapsInitiative) && f.able(a) && f.able(b)
}

// StartRound lets features answer the roll of Initiative.
func (f *fight) StartRound() {
	for c := 0; f.Order.Round == 1 && c < len(f.creatures); c++ {
		f.answerAll(c, rollsInitiative, new(between(c, c)))
	}
}

func (f *fight) OpenTurn(c int) {
	f.turn = turnState{actions: 1, bonusActions: 1, interactions: 1, marks: f.carryLegendary()}
	f.creatures[c].reactionUsed = false
}

func (f *fight) StartTurn(c int) {
	if f.Order.Round == 1 {
		f.askAboutTraits(c)
	}
	switch cr := &f.creatures[c]; {
	case cr.regenerates() && cr.hp < cr.hpMax:
		f.heal(c, c, cr.regeneration, nil)
	case cr.hp == 0 && !cr.dead && cr.gifts.has(rallies) && !cr.bans.has(noHealing):
		f.heal(nobody, c, 1, nil)
	case cr.hp == 0 && cr.gifts.has(undying):
		f.die(c, "damage")
	case cr.hp == 0 && !cr.stable && !cr.dead && !cr.gifts.has(lingers):
		f.rollDeathSave(c)
	}
	f.dispatch(c, turnStart, c, cause{})
	f.dispatchFrom(c, sourceTurnStart)
	for other := range f.creatures {
		if cr := &f.creatures[other]; other != c && f.present(c) {
			if cr.gifts.has(reactive) && cr.reactionUsed {
				f.regainReaction(other)
			}
			f.dispatch(other, otherTurnStart, c, cause{})
			f.answerIfAble(other, otherStartsTurn, c)
		}
	}
	if f.present(c) {
		f.rollRecharges(c)
	}
	f.hatch()
}

// askAboutTraits has the GM rule on what a stat block has that is not enforced, and that no action would bring up.
func (f *fight) askAboutTraits(c int) {
	if block := f.sheetOf(c).block; block != nil && block.Unenforced != nil {
		f.RequestRuling(c, "unenforced", strings.Join(block.Unenforced, "; "), nobody)
	}
}

// EndTurn also follows Playing the Game, Moving around Other Creatures.
func (f *fight) EndTurn(c int) {
	f.dispatch(c, turnEnd, c, cause{})
	f.dispatchFrom(c, sourceTurnEnd)
	if other, size := f.Occupant(c, f.Bodies[c].Place), f.creatures[c].size; other != nobody && size != tiny && size <= f.creatures[other].size && !f.Mingles(other, c) {
		f.addCondition(c, prone)
	}
	f.checkExposure(c)
	f.noticeHidden()
	f.hatch()
}

func (f *fight) AfterTurn(c int) {
	for other := range f.creatures {
		f.dispatch(other, anyTurnEnd, other, cause{})
		if other != c && f.present(c) {
			f.answerIfAble(other, otherEndsTurn, c)
		}
	}
	f.turn.tallies = nil
	for other := range f.creatures {
		if other != c && f.sheetOf(other).legendary {
			f.offerLegendary(other, c)
		}
	}
	if f.sheetOf(c).legendary {
		f.markOnce(legendaryDoneMark, c)
	}
	f.hatch()
}

// CanAct is true also of an Incapacitated creature that can still move, as a Stunned one can.
func (f *fight) CanAct(c int) bool {
	cr := &f.creatures[c]
	return !cr.incapacitated() || !cr.immobile() && (f.Map.HasPlaces() || cr.conditions.has(prone))
}
