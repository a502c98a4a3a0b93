package srd

import (
	"cmp"
	"fmt"
	"sync"

	"github.com/frayserver/fray/engine/internal/library"
)

// catalog is the built-in content, by id.
type catalog struct {
	items            map[string]*item
	classes          map[string]*class
	slots            map[string]*slotTable
	spells, features map[string]*activity
	effects          map[string]*effectDef
	monsters         map[string]*sheet
	core             coreEffects
}

// coreEffects are those that the core rules apply.
type coreEffects struct {
	concentration, ready, hidden, grappled  *effectDef
	dodge, disengage, helpAttack, helpCheck *effectDef
	sap, slow, vex                          *effectDef
}

var builtIn = sync.OnceValue(func() *catalog {
	c := &catalog{
		items: library.Read[item]("srd/gear"), classes: library.Read[class]("srd/classes"), slots: library.Read[slotTable]("srd/slots"),
		spells: library.Read[activity]("srd/spells"), features: library.Read[activity]("srd/features"),
		effects: map[string]*effectDef{}, monsters: map[string]*sheet{},
	}
	c.addCoreEffects()
	for id, spell := range c.spells {
		c.addActivity(spell, spellKind, id, id)
	}
	for id, feature := range c.features {
		c.addActivity(feature, featureKind, id, id)
	}
	for id, w := range library.Read[weapon]("srd/weapons") {
		c.items[id] = w.item()
	}
	for id, it := range c.items {
		if it.id = id; it.Use != nil {
			c.addActivity(it.Use, itemKind, id, id)
		}
	}
	for _, calling := range c.classes {
		calling.compile(c)
	}
	for id, block := range library.Read[statBlock]("srd/monsters") {
		c.monsters[id] = block.sheet(id, c)
	}
	return c
})

func (c *catalog) addCoreEffects() {
	defs := library.Read[effectDef]("srd/effects")
	for i, name := range conditionNames {
		if defs[name] == nil && condition(i) != exhaustion {
			defs[name] = &effectDef{Conditions: setOf(condition(i))}
		}
	}
	for id, def := range defs {
		c.addEffect(def, nil, id)
	}
	c.core = coreEffects{
		concentration: library.Named(defs, "concentration"), ready: library.Named(defs, "ready"), hidden: library.Named(defs, "hidden"), grappled: library.Named(defs, "grappled"),
		dodge: library.Named(defs, "dodge"), disengage: library.Named(defs, "disengage"), helpAttack: library.Named(defs, "help-attack"), helpCheck: library.Named(defs, "help-check"),
		sap: library.Named(defs, "sap"), slow: library.Named(defs, "slow-mastery"), vex: library.Named(defs, "vex"),
	}
}

// addActivity finishes an activity. Its effect takes the given id, unless it has its own.
func (c *catalog) addActivity(a *activity, kind activityKind, id, effectID string) {
	a.id, a.kind = id, kind
	c.addSteps(a.Do, a, effectID)
	if a.Passive != nil {
		a.Passive.Internal = true
		c.addEffect(a.Passive, a, effectID)
	}
}

func (c *catalog) addSteps(steps []step, origin *activity, effectID string) {
	for i := range steps {
		s := &steps[i]
		origin.harmful = origin.harmful || s.Attack != nil || s.Save != nil || s.Damage != nil
		switch {
		case s.Attack != nil:
			c.addSteps(s.Attack.Hit, origin, effectID)
		case s.Save != nil:
			c.addSteps(s.Save.Fail, origin, effectID)
			c.addSteps(s.Save.Pass, origin, effectID)
		case s.Apply != nil:
			s.Apply = c.addEffect(s.Apply, origin, effectID)
		}
	}
}

// addEffect finishes and registers a definition, and returns the one to use: a
// YAML anchor that two hooks share is read as two copies.
func (c *catalog) addEffect(def *effectDef, origin *activity, id string) *effectDef {
	if earlier := c.effects[cmp.Or(def.ID, id)]; earlier != nil {
		if def.ID == "" || earlier.origin != origin {
			panic(fmt.Sprintf("built-in content has two effects %q", earlier.ID))
		}
		return earlier
	}
	def.ID, def.origin, def.hooks = cmp.Or(def.ID, id), origin, deriving
	c.effects[def.ID] = def
	if def.Rolls != nil {
		def.hooks |= d20Test
	}
	if def.ExtraDamage != nil {
		def.hooks |= hitLanded
	}
	for moment := turnStart; moment <= saveForced; moment <<= 1 {
		if steps := def.On.at(moment); steps != nil {
			def.hooks |= moment
			c.addSteps(steps, origin, def.ID)
		}
	}
	if area := def.Area; area != nil {
		for _, part := range []*effectDef{area.Inside, area.Burns} {
			if part != nil {
				part.Internal = true
				c.addEffect(part, origin, "in-"+def.ID)
			}
		}
	}
	return def
}
