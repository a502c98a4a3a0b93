package srd

import (
	"slices"

	"github.com/frayserver/fray/messages"
)

// What the Rules Glossary's conditions have in common. Their other clauses are
// with the rules that they bear on: odds.go, sight.go and walker.go.
var (
	incapacitating = setOf(incapacitated, paralyzed, petrified, stunned, unconscious)
	immobilising   = setOf(grappled, paralyzed, petrified, restrained, unconscious)
	// helpless conditions fail Strength and Dexterity saves.
	helpless = setOf(paralyzed, petrified, stunned, unconscious)
	// exposing conditions give attackers Advantage.
	exposing = helpless | setOf(restrained)
	// downing conditions, unless they will pass, put a creature out of the fight.
	downing = setOf(petrified, unconscious)
	// defenceless conditions make a hit from within 5 feet critical.
	defenceless = setOf(paralyzed, unconscious)
)

const fatalExhaustion = 6

func (d *derived) incapacitated() bool { return d.conditions&incapacitating != 0 }
func (d *derived) immobile() bool      { return d.speed == 0 && d.fly == 0 }

func (f *fight) has(c int, which condition) bool { return f.creatures[c].conditions.has(which) }

func namesOf(conditions set[condition]) (names []string) {
	for i := 0; conditions>>i != 0; i++ {
		if conditions.has(condition(i)) {
			names = append(names, conditionNames[i])
		}
	}
	slices.Sort(names)
	return names
}

func (f *fight) reportConditions(c int, was, now set[condition]) {
	for _, name := range namesOf(was &^ now) {
		f.Emit(&messages.Event_ConditionRemoved{ConditionRemoved: &messages.ConditionChanged{TargetId: f.ID(c), Condition: name}})
	}
	for _, name := range namesOf(now &^ was) {
		f.Emit(&messages.Event_ConditionAdded{ConditionAdded: &messages.ConditionChanged{TargetId: f.ID(c), Condition: name}})
	}
}

func (f *fight) immune(c int, which condition) bool {
	return f.creatures[c].conditionImmunities.has(which) || which == poisoned && f.has(c, petrified)
}

// addCondition gives a condition that has no duration.
func (f *fight) addCondition(c int, which condition) {
	if cr := &f.creatures[c]; f.present(c) && !cr.innate.has(which) && !f.immune(c, which) {
		cr.innate |= setOf(which)
		f.refresh(c)
	}
}

func (f *fight) removeCondition(c int, which condition) {
	if cr := &f.creatures[c]; cr.innate.has(which) {
		cr.innate &^= setOf(which)
		f.refresh(c)
	}
}

// succumb resolves what a creature can no longer keep up: effects, Concentration,
// grapples, its feet, its grip and its flight.
func (f *fight) succumb(c int) {
	cr := &f.creatures[c]
	for _, state := range [...]struct {
		undoing
		holds bool
	}{{ifIncapacitated, cr.incapacitated()}, {ifImmobile, cr.immobile()}, {ifUnconscious, cr.conditions.has(unconscious)}} {
		if state.holds {
			f.endEffects(undoingNames[state.undoing], func(e *active) bool { return e.Target == c && e.Def.EndsIf.has(state.undoing) })
		}
	}
	if cr.incapacitated() {
		f.endEffects("incapacitated", func(e *active) bool {
			return e.Source == c && (e.Def.Conditions.has(grappled) || e.Def.EndsIf.has(ifSourceIncapacitated))
		})
	}
	if cr.noSpells {
		f.endConcentration(c, "no_spells")
	}
	if cr.conditions.has(unconscious) {
		f.addCondition(c, prone)
		f.dropHeld(c)
	}
	f.fallUnlessAloft(c)
}

// setExhaustion follows Rules Glossary, Exhaustion.
func (f *fight) setExhaustion(c int, level int32) {
	if cr := &f.creatures[c]; level != cr.exhaustion && !f.immune(c, exhaustion) {
		cr.exhaustion = level
		f.reportStats(c, nil, "exhaustion")
		if f.refresh(c); level >= fatalExhaustion {
			f.die(c, "exhaustion")
		}
	}
}

// sourceOf reports whether any effect gives a creature a condition from a source that passes a test.
func (f *fight) sourceOf(c int, which condition, test func(source int) bool) bool {
	return f.has(c, which) && f.effects.First(func(e *active) bool {
		return e.Target == c && e.Def.Conditions.has(which) && e.Source != nobody && test(e.Source)
	}) != nil
}

func (f *fight) charmedBy(c, other int) bool {
	return f.sourceOf(c, charmed, func(source int) bool { return source == other })
}

// fearful reports whether a Frightened creature has the source of its fear in
// line of sight. Fear with no named source always is.
func (f *fight) fearful(c int) bool {
	return f.has(c, frightened) && (f.creatures[c].innate.has(frightened) || f.effects.First(func(e *active) bool {
		return e.Target == c && e.Def.Conditions.has(frightened) && (e.Source == nobody || f.present(e.Source) && f.inLineOfSight(c, e.Source))
	}) != nil)
}
