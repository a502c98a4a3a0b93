package srd

import (
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

const (
	deathSaveDC      = 10
	deathSavesNeeded = 3
)

// diesAtZero follows Playing the Game, Instant Death: a monster makes no death saves.
func diesAtZero(m *table.Member) bool { return m.Side != table.Party }

// rollDeathSave follows Playing the Game, Death Saving Throws.
func (f *fight) rollDeathSave(c int) {
	cr := &f.creatures[c]
	roll, natural := f.rollD20(odds{}, nil)
	success := roll.GetTotal() >= deathSaveDC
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
	switch {
	case natural == 20:
		f.heal(c, 1)
	case cr.failures >= deathSavesNeeded:
		f.die(c, "death_saves")
	}
}

func (c *creature) failDeathSave(twice bool) {
	c.stable = false
	c.failures++
	if twice {
		c.failures = min(c.failures+1, deathSavesNeeded)
	}
}

// deathSaves is the tally of a creature alive at 0 HP, and nil for any other.
func (c *creature) deathSaves() *messages.DeathSaves {
	if c.hp > 0 || c.dead {
		return nil
	}
	return &messages.DeathSaves{Successes: c.successes, Failures: c.failures, Stable: c.stable}
}

func (f *fight) die(c int, reason string) {
	killer := f.creatures[c].lastHarmedBy
	f.creatures[c] = creature{dead: true, lastHarmedBy: killer}
	f.Emit(&messages.Died{TargetId: f.ID(c), KillerId: f.ID(killer), Reason: reason})
}
