package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
)

// The areas and auras that the AI keeps out of.

// maxHazards bounds those that it bears in mind. An aura must be within hazardFeet.
const (
	maxHazards = 12
	hazardFeet = 120
)

// hazard is an area that would hurt it, or else what another creature does to those around.
type hazard struct {
	effect *active
	// owner is nobody for an area, whose harm is the same throughout.
	owner int
	harm  value
}

func (t *tactician) findHazards() {
	if !t.patient || !t.Map.HasPlaces() || t.creatures[t.self].realm != (realm{}) {
		return
	}
	t.selfish = true
	for i := 0; i < len(t.effects.Items) && len(t.hazards) < maxHazards; i++ {
		e := &t.effects.Items[i]
		if e.Area == nil || slices.Contains(e.Spared, t.self) || t.followsSource(e) && (e.Source == t.self || !t.knows(e.Source)) {
			continue
		}
		if harm := -t.areaWorth(t.hookUse(e, t.self), e.Def.Area, t.self); harm > 0 {
			t.hazards = append(t.hazards, hazard{effect: e, owner: nobody, harm: harm})
		}
	}
	t.selfish = false
	moments := turnStart.moment() | turnEnd.moment() | otherTurnStart.moment()
	for c := range t.creatures {
		if t.creatures[c].hooks&moments == 0 || c == t.self || !t.present(c) || !t.knows(c) || t.Distance(t.self, c) > hazardFeet {
			continue
		}
		for e := range t.influences(c, moments) {
			if len(t.hazards) < maxHazards && radiates(e.Def) {
				t.hazards = append(t.hazards, hazard{effect: e, owner: c})
			}
		}
	}
}

func radiates(def *effectDef) bool {
	around := func(s step) bool { return s.Within != nil }
	return def.On[otherTurnStart] != nil || slices.ContainsFunc(def.On[turnStart], around) || slices.ContainsFunc(def.On[turnEnd], around)
}

func (t *tactician) inArea(h *hazard, at space.Place) bool {
	return h.owner == nobody && t.Map.Touches(h.effect.Area, t.sourceBody(h.effect), t.Bodies[t.self].At(at))
}

// harmHere is what it would suffer in a round where its body is.
func (t *tactician) harmHere() (total value) {
	for i := range t.hazards {
		h := &t.hazards[i]
		if h.owner == nobody {
			if t.inArea(h, t.here()) {
				total += h.harm
			}
			continue
		}
		t.selfish = true
		u, on := t.hookUse(h.effect, h.owner), h.effect.Def.On
		total += max(0, -t.stepsWorth(u, on[turnStart], h.owner)-t.stepsWorth(u, on[turnEnd], h.owner)-t.stepsWorth(u, on[otherTurnStart], t.self))
		t.selfish = false
	}
	return total
}
