package razor

import (
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// life is where a creature stands on the way to death. The numbers are stored.
type life uint8

const (
	up life = iota
	bleedingToDeath
	// rallying has chosen a Final Stand, and lastStanding is in the turn of it.
	rallying
	lastStanding
	// dying, and all after it, is not conscious.
	dying
	stable
	dead
)

// The figures of R53, R66 and R69.
const (
	maxExhaustion      = 4
	deathRollTarget    = 11
	fullTally          = 3
	finalStandFailures = 2
)

// tally is a creature's Death Rolls, as a view shows them.
type tally struct {
	shown, stable       bool
	successes, failures int32
}

func (cr *creature) tally() tally {
	if !cr.rollsForLife() && (cr.life < rallying || cr.life == dead) {
		return tally{}
	}
	return tally{shown: true, stable: !cr.rollsForLife() && cr.life == stable, successes: cr.successes, failures: cr.failures}
}

func (t tally) describe() *messages.DeathSaves {
	if !t.shown {
		return nil
	}
	return &messages.DeathSaves{Successes: t.successes, Failures: t.failures, Stable: t.stable}
}

func (cr *creature) rollsForLife() bool {
	return cr.life == dying || cr.exhaustion == maxExhaustion && cr.life != dead
}

// sink follows R61 to R67, for HP damage that leaves a creature at 0 HP.
func (f *fight) sink(c int, hpDamage int32) {
	cr := &f.creatures[c]
	if hpDamage > cr.hpMax {
		f.die(c, "massive_damage")
		return
	}
	if cr.life == up {
		f.breakConcentration(c)
	}
	switch {
	case cr.life == rallying || cr.life == lastStanding:
	case cr.life >= dying:
		cr.life, cr.stableMinutes = dying, 0
		f.fail(c)
	case cr.life == up && 2*hpDamage <= cr.hpMax && !f.is(c, oblivious):
		cr.life = bleedingToDeath
		f.refresh(c)
	default:
		f.collapse(c)
	}
}

// collapse follows R69 and R70, as a creature is about to be Dying.
func (f *fight) collapse(c int) {
	cr := &f.creatures[c]
	var choice table.Decision[bool]
	if !cr.finalStandUsed && !f.is(c, oblivious) {
		_, mode, ask := f.OrderFor(c, finalStandID, table.Never)
		choice.Offer(&messages.PromptOption{Id: finalStandID, ReactionId: finalStandID}, true, ask, mode == table.Armed || mode == table.Always)
	}
	if _, taken := choice.Decide(f.Table, c, "falling", cr.lastHarmedBy); !taken {
		f.startDying(c)
		return
	}
	defer f.Resume(f.Because(f.react(c, finalStandID)))
	cr.life, cr.finalStandUsed, cr.failures = rallying, true, finalStandFailures
	f.refresh(c)
	f.lift(c, f.core.prone, finalStandID)
}

// startDying follows R65.
func (f *fight) startDying(c int) {
	f.creatures[c].life, f.creatures[c].reprieve = dying, true
	f.refresh(c)
}

func (f *fight) fail(c int) {
	if f.creatures[c].failures++; f.creatures[c].failures >= fullTally {
		f.die(c, "death_saves")
	} else {
		f.refresh(c)
	}
}

// checkConsciousness follows R64. Nothing modifies the die, and it must not be above the score.
func (f *fight) checkConsciousness(c int) {
	roll, score := &messages.Roll{}, f.sheetOf(c).scores[endurance]
	dice.Term{Count: 1, Sides: 20}.AddTo(roll, f.Dice, "")
	awake := roll.GetTotal() <= score
	defer f.Resume(f.Because(f.Emit(&messages.Event_CheckRolled{CheckRolled: &messages.CheckRolled{
		ActorId: f.ID(c), Ability: abilities.words[endurance], Reason: "consciousness", Roll: roll, Success: &awake,
	}})))
	if !awake {
		f.collapse(c)
	}
}

// rollForLife follows R66, and R53 for the top level of Exhaustion.
func (f *fight) rollForLife(c int) {
	cr, roll := &f.creatures[c], f.rollD20(c, nil)
	success := roll.GetTotal() >= deathRollTarget
	if cr.pools[actionPoints] = 0; success {
		cr.successes++
	} else {
		cr.failures++
	}
	cr.told.stats.tally = cr.tally()
	defer f.Resume(f.Because(f.Emit(&messages.DeathSaveRolled{
		ActorId: f.ID(c), Roll: roll, TargetNumber: deathRollTarget, Success: success, DeathSaves: cr.tally().describe(),
	})))
	if cr.failures >= fullTally {
		f.die(c, "death_saves")
		return
	}
	if cr.life == dying && cr.successes >= fullTally {
		cr.life, cr.told.stats.tally = stable, tally{shown: true, stable: true}
		f.Emit(&messages.Stabilized{TargetId: f.ID(c)})
	}
	if success {
		f.setExhaustion(c, min(cr.exhaustion, maxExhaustion-1))
	}
	f.refresh(c)
}

// setExhaustion follows R53. At the top level, one who is awake at 0 HP is Dying with no Final Stand.
func (f *fight) setExhaustion(c int, level int32) {
	cr := &f.creatures[c]
	switch cr.exhaustion = min(level, maxExhaustion); {
	case cr.exhaustion == maxExhaustion && cr.life > up && cr.life < dying:
		cr.life = dying
	case !cr.rollsForLife() && (cr.life == up || cr.life == stable):
		cr.successes, cr.failures = 0, 0
	}
	f.refresh(c)
}

func (f *fight) die(c int, reason string) {
	cr := &f.creatures[c]
	cr.life, cr.hp, cr.otherTHP, cr.pools[armorTHP], cr.successes, cr.failures, cr.reprieve = dead, 0, 0, 0, 0, 0, false
	cr.told.stats.hp, cr.told.stats.tempHP, cr.told.stats.tally, cr.told.conditions = 0, 0, tally{}, 0
	defer f.Resume(f.Because(f.Emit(&messages.Died{TargetId: f.ID(c), KillerId: f.ID(cr.lastHarmedBy), Reason: reason})))
	f.Leave(c)
	// Its injuries stay with the body, in case it is revived.
	f.endEffects("died", func(e *active) bool { return e.Target == c && e.Def.Injury == "" && e.Def != f.core.radiationSource })
	f.refresh(c)
}

// Settle has nothing to do, since no rule is put off.
func (*fight) Settle() {}

// Finish follows R15 and R70: a Final Stand ends with the fight, and outstanding Death Rolls are played out.
func (f *fight) Finish() {
	for c := range f.creatures {
		cr := &f.creatures[c]
		if f.Seats[c].Departure == table.Removed {
			continue
		}
		if cr.life == rallying || cr.life == lastStanding {
			f.startDying(c)
		}
		for cr.rollsForLife() {
			f.rollForLife(c)
		}
	}
}
