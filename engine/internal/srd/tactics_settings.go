package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// A member's tactics: its profile and its morale.

type profile uint8

const (
	aggressive profile = iota
	skirmisher
	defensive
	simple
)

const (
	steady          = "steady"
	timid           = "timid"
	fleeIntent      = "flee"
	surrenderIntent = "surrender"
)

var (
	profileNames = []string{"aggressive", "skirmisher", "defensive", "simple"}
	moraleNames  = []string{"fearless", steady, timid}
	waysToBreak  = []string{fleeIntent, surrenderIntent}
	// caution is what harm to itself counts for, in percent of the same harm to a foe.
	caution = [...]value{aggressive: 60, skirmisher: 100, defensive: 150, simple: 60}
)

func checkTactics(given *messages.Tactics) error {
	among := func(field, kind, word string, words []string) error {
		if word == "" || slices.Contains(words, word) {
			return nil
		}
		return refusal.Unknown(messages.CodeInvalidField, "tactics."+field, kind, word, words)
	}
	err := cmp.Or(among("profile", "profile", given.GetProfile(), profileNames), among("morale", "morale", given.GetMorale(), moraleNames),
		among("when_broken", "way to give up", given.GetWhenBroken(), waysToBreak))
	if morale := given.GetMorale(); err == nil && given.GetWhenBroken() != "" && morale != steady && morale != timid {
		return refusal.Invalid("tactics.when_broken", "goes with a morale of %q or %q", steady, timid)
	}
	return err
}

func (f *fight) profileOf(c int) profile {
	return profile(max(0, slices.Index(profileNames, f.Members[c].Tactics.GetProfile())))
}

// broken reports whether a creature's morale has given out.
func (f *fight) broken(c int) bool {
	morale, cr := f.Members[c].Tactics.GetMorale(), &f.creatures[c]
	if morale != steady && morale != timid || f.Decider(c) != c {
		return false
	}
	side, lost := 0, 0
	for other := range f.creatures {
		if standing := f.Standing(other); f.Allies(c, other) && standing != table.Removed {
			if side++; standing != table.Fighting {
				lost++
			}
		}
	}
	if morale == timid {
		return cr.bloodied() || 2*lost >= side
	}
	return cr.bloodied() && 2*lost >= side || 4*cr.hp <= cr.hpMax
}

// giveUp is how a broken creature leaves the fight, or nil while it cannot. One that cannot run surrenders.
func (f *fight) giveUp(c int) *messages.Intent {
	switch {
	case !f.able(c) || !f.broken(c):
		return nil
	case f.Members[c].Tactics.GetWhenBroken() == surrenderIntent || f.creatures[c].immobile():
		return &messages.Intent{IntentType: surrenderIntent}
	case f.actionsLeft(c) == 0:
		return nil
	}
	if slip := f.quick(c, disengageIntent); slip != nil && f.strikers(c, &plan{leaves: true}) != nil {
		return slip
	}
	return &messages.Intent{IntentType: fleeIntent}
}
