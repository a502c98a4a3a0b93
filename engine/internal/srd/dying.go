package srd

import "github.com/frayserver/fray/messages"

const (
	deathSaveDC      = 10
	deathSavesNeeded = 3
)

// countAtZero keeps the tally of a creature that damage leaves at 0 HP.
func (f *fight) countAtZero(c int, wasAtZero, critical bool) {
	cr := &f.creatures[c]
	if cr.gifts.has(undying) || cr.gifts.has(lingers) {
		return
	}
	if wasAtZero {
		cr.failDeathSave(critical)
	}
	if cr.atZero == passesOut {
		cr.stable = true
	}
}

// causeOfDeath follows Playing the Game, Instant Death. It is empty for a
// creature that lives. Excess is the damage beyond what took it to 0 HP.
func (f *fight) causeOfDeath(c int, excess int32) string {
	cr := &f.creatures[c]
	if cr.hp > 0 || cr.gifts.has(undying) || cr.gifts.has(lingers) {
		return ""
	}
	switch {
	case cr.atZero == dies || cr.sheet.conditionImmunities.has(unconscious):
		return "damage"
	case excess >= cr.hpMax:
		return "massive_damage"
	case cr.failures >= deathSavesNeeded:
		return "death_saves"
	default:
		return ""
	}
}

// rollDeathSave follows Playing the Game, Death Saving Throws.
func (f *fight) rollDeathSave(c int) {
	cr := &f.creatures[c]
	var o odds
	at := situation{self: c, other: nobody, ability: noAbility, reason: "death-save"}
	f.weigh(&o, saveTest, &at)
	t := trial{kind: saveTest, severe: true}
	t.roll, t.natural = f.rollD20(&o, nil)
	if t.odds, t.shortfall = o, deathSaveDC-t.roll.GetTotal(); t.natural < o.critical() {
		f.contest(c, &t, at)
	}
	roll, natural := t.roll, t.natural
	if natural >= o.critical() {
		natural = 20
	}
	success := natural == 20 || t.granted || natural != 1 && roll.GetTotal() >= deathSaveDC
	if success {
		cr.successes++
	} else {
		cr.failDeathSave(natural == 1)
	}
	if cr.successes >= deathSavesNeeded {
		cr.stable, cr.successes, cr.failures = true, 0, 0
	}
	defer f.Resume(f.Because(f.Emit(&messages.DeathSaveRolled{
		ActorId: f.ID(c), Roll: roll, TargetNumber: deathSaveDC, Success: success, DeathSaves: cr.deathSaves(),
	})))
	f.useUp(&o)
	switch {
	case natural == 20:
		f.heal(nobody, c, 1, nil)
	case cr.failures >= deathSavesNeeded:
		f.die(c, "death_saves")
	}
}

func (cr *creature) failDeathSave(twice bool) {
	cr.stable, cr.wakesInHours = false, 0
	cr.failures++
	if twice {
		cr.failures = min(cr.failures+1, deathSavesNeeded)
	}
}

// deathSaves is the tally of a creature alive at 0 HP, and nil for any other.
func (cr *creature) deathSaves() *messages.DeathSaves {
	if cr.hp > 0 || cr.dead || cr.gifts.has(lingers) {
		return nil
	}
	return &messages.DeathSaves{Successes: cr.successes, Failures: cr.failures, Stable: cr.stable}
}

// stabilize follows Playing the Game, Stabilizing a Character.
func (f *fight) stabilize(c int) {
	if cr := &f.creatures[c]; cr.hp == 0 && !cr.dead {
		cr.stable, cr.successes, cr.failures = true, 0, 0
		f.Emit(&messages.Stabilized{TargetId: f.ID(c)})
	}
}

func (f *fight) die(c int, reason string) {
	cr := &f.creatures[c]
	if cr.dead {
		return
	}
	cr.dead, cr.hp, cr.tempHP, cr.innate, cr.conditions = true, 0, 0, 0, 0
	cr.diedIn = max(1, f.Order.Round)
	cr.stable, cr.successes, cr.failures = false, 0, 0
	defer f.Resume(f.Because(f.Emit(&messages.Died{TargetId: f.ID(c), KillerId: f.ID(cr.lastHarmedBy), Reason: reason})))
	if cr.hooks&dying.moment() != 0 {
		// A hook may open a prompt, and the view there has a Speed that no condition lowers.
		if speed := f.derive(c).speed; speed != cr.speed {
			cr.speed = speed
			f.reportStats(c, nil, "speed")
		}
	}
	f.dispatch(c, dying, c, cause{})
	f.fallUnlessAloft(c)
	f.dropHeld(c)
	f.Leave(c)
	f.refresh(c)
}

func (cr *creature) diedSince(round int32) bool { return cr.dead && cr.diedIn >= max(1, round) }

// revive follows Rules Glossary, Dead. The creature comes back Prone.
func (f *fight) revive(c int, hp int32) {
	cr := &f.creatures[c]
	cr.dead, cr.destroyed, cr.lastHarmedBy = false, false, nobody
	cr.bans &^= setOf(noHealing) // until it is derived anew
	f.heal(nobody, c, hp, nil)
	f.refresh(c)
	f.immerse(c)
	f.addCondition(c, prone)
	f.setExhaustion(c, max(0, cr.exhaustion-1))
	f.Placed(c)
}
