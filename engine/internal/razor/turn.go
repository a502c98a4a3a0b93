package razor

import (
	"cmp"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/messages"
)

// The allowances of R16, R63 and R69.
const (
	roundAP      = 4
	finalStandAP = 6
	fallenAP     = 1
)

// turnState is what has happened in the current turn.
type turnState struct {
	// pace is 0 before a Move or a Run, and then how many times its Speed the creature may go.
	pace, moved int32
	// heading is that of its last step while weightless.
	heading               space.Place
	disengaged, retreated bool
	// offHandID is the Light weapon in its other hand, once it has attacked with one.
	offHandID   string
	offHandUsed bool
	// provoked are those who have made an Opportunity Attack.
	provoked []int32
}

// RollInitiative follows R15.
func (f *fight) RollInitiative(c int, _ []*messages.Roll) *messages.Roll {
	return f.rollD20(c, f.rawDefense(c, reflex))
}

func (f *fight) BreakTie(a, b int) int {
	return cmp.Compare(f.sheetOf(b).defense(reflex), f.sheetOf(a).defense(reflex))
}

// allowance is the most AP that a creature can now have.
func (f *fight) allowance(c int) int32 {
	switch cr := &f.creatures[c]; {
	case cr.life == bleedingToDeath || cr.rollsForLife():
		return fallenAP
	case cr.life == rallying || cr.life >= stable || f.is(c, surprised):
		return 0
	case cr.life == lastStanding && !f.is(c, noAPGain):
		return finalStandAP + cr.apPenalty
	default:
		return roundAP + cr.apPenalty
	}
}

// StartRound follows R16, and ends surprise with the first Round (R32).
func (f *fight) StartRound() {
	f.endEffects("expired", func(e *active) bool {
		return e.Def == f.core.arriving || e.Def == f.core.surprised && f.Order.Round > 1
	})
	for c := range f.creatures {
		if f.Present(c) {
			f.creatures[c].pools[actionPoints] = f.allowance(c)
			f.report(c)
		}
	}
}

// OpenTurn gives a Final Stand its AP (R70).
func (f *fight) OpenTurn(c int) {
	cr := &f.creatures[c]
	if f.turn, cr.reacted = (turnState{}), false; cr.life == rallying {
		cr.life = lastStanding
		cr.pools[actionPoints] = f.allowance(c)
	}
}

// StartTurn follows R20, steps 1 and 2. Only a turn that began after the fall uses up the reprieve (R65).
func (f *fight) StartTurn(c int) {
	f.report(c)
	cr := &f.creatures[c]
	spared := cr.reprieve
	cr.reprieve = false
	f.sufferPersistent(c)
	if cr.rollsForLife() && !spared && !cr.reprieve {
		f.rollForLife(c)
	}
}

// EndTurn follows R20, steps 4 and 5, and R70.
func (f *fight) EndTurn(c int) {
	f.checkRadiation(c)
	switch f.creatures[c].life {
	case lastStanding:
		f.startDying(c)
	case bleedingToDeath:
		f.checkConsciousness(c)
	default:
	}
}

func (f *fight) CanAct(c int) bool {
	if f.is(c, onlyOvercome) && !f.is(c, noActions) {
		return f.ap(c) >= core && f.overcomeable(c, 0) != nil
	}
	return !f.is(c, noActions) && f.creatures[c].life != rallying
}

func (f *fight) ap(c int) int32 { return f.creatures[c].pools[actionPoints] }

func (f *fight) spend(c int, r resource, amount int32) {
	f.creatures[c].pools[r] -= amount
	f.report(c)
}

func (f *fight) Budget(c int) *messages.Budget {
	return &messages.Budget{ActionPoints: f.ap(c), Movement: f.walkerFor(c, 0).left()}
}
