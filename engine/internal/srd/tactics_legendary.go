package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/messages"
)

const (
	// maxLegendaryChoices bounds the options of a prompt, and maxLegendaryTargets those for one action or spell.
	maxLegendaryChoices = 32
	maxLegendaryTargets = 3
)

// legendaryChoices are the Legendary Actions that a creature might take, the best first: one, or else all that are worth asking about.
func (f *fight) legendaryChoices(c int, all bool) (choices []*messages.Intent) {
	t := f.tacticianFor(c, true)
	defer t.release()
	add := func(in *messages.Intent) {
		twin := func(o *messages.Intent) bool {
			return o.GetFeatureId() == in.GetFeatureId() && o.GetSpellId() == in.GetSpellId() && o.GetTargetId() == in.GetTargetId() && o.GetTargetZoneId() == in.GetTargetZoneId()
		}
		if in != nil && len(choices) < maxLegendaryChoices && !slices.ContainsFunc(choices, twin) {
			choices = append(choices, in)
		}
	}
	if t.profile == simple {
		add(f.firstLegendary(c))
	} else {
		for _, p := range t.rankOptions() {
			add(p.in)
		}
	}
	if !all {
		return choices[:min(1, len(choices))]
	}
	// Each action comes once before any comes again, so that the bound leaves none out.
	for nth := range maxLegendaryTargets {
		for _, k := range f.sheetOf(c).features {
			for i := 0; k.Time == legendaryTime && i < max(1, len(k.Casts)); i++ {
				add(t.plainly(k.activity, i, nth))
			}
		}
	}
	return choices
}

// rankOptions is the best use of each option that has one, the best first.
func (t *tactician) rankOptions() []pick {
	t.weighOptions(false)
	slices.SortStableFunc(t.picks, func(x, y pick) int { return cmp.Compare(y.worth, x.worth) })
	return t.picks
}

// plainly is a Legendary Action, with one of any spells that it casts, on the nth enemy that it
// is allowed on; or on nobody if it takes no target. It may be nil.
func (t *tactician) plainly(a *activity, cast, nth int) *messages.Intent {
	aimed := func(target int) *messages.Intent {
		in := &messages.Intent{IntentType: legendaryIntent, FeatureId: a.id, TargetId: t.ID(target)}
		if a.Casts != nil {
			in.SpellId = a.Casts[cast].Spell
		}
		if _, ok := t.allowed(in); !ok {
			return nil
		}
		return in
	}
	found := 0
	for _, foe := range t.near {
		if in := aimed(foe); in != nil {
			if found++; found > nth {
				return in
			}
		}
	}
	if found > 0 || nth > 0 {
		return nil
	}
	return aimed(nobody)
}
