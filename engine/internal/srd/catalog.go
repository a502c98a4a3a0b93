package srd

import (
	"sync"

	"github.com/frayserver/fray/engine/internal/library"
)

// catalog is the built-in content, and any of a host's own, by id. Combats share one, so play never changes it.
type catalog struct {
	items            map[string]*item
	classes          map[string]*class
	slots            map[string]*slotTable
	spells, features map[string]*activity
	effects          map[string]*effectDef
	monsters         map[string]*sheet
	core             coreEffects
	origins
	// givenResponses are the activities with triggers that effects give, for which any creature may have an order.
	givenResponses []known
	// kinds are the entries of items as written, of which some make an item of each weapon or spell.
	kinds map[string]*item
	// references are checked once all is read.
	references []func()
}

// coreEffects are those that the core rules apply.
type coreEffects struct {
	concentration, ready, hidden, grappled                *effectDef
	dodge, disengage, helpAttack, helpCheck               *effectDef
	sap, slow, vex                                        *effectDef
	hpDrain, strengthDrain, corrodedArmor, corrodedWeapon *effectDef
	immune, underwater                                    *effectDef
	longCasting, panel, serves, summoned                  *effectDef
}

var builtIn = sync.OnceValue(func() *catalog {
	c := &catalog{
		items: map[string]*item{}, classes: library.ReadAll[class]("srd/classes"), slots: library.Read[slotTable]("srd/slots"),
		spells: library.ReadAll[activity]("srd/spells"), features: library.ReadAll[activity]("srd/features"),
		effects: map[string]*effectDef{}, monsters: map[string]*sheet{},
	}
	c.addCoreEffects()
	for id, spell := range c.spells {
		c.addActivity(spell, spellKind, id, id)
	}
	for id, feature := range c.features {
		c.addActivity(feature, featureKind, id, id)
	}
	items := library.ReadAll[item]("srd/items")
	for id, w := range library.Read[weapon]("srd/weapons") {
		items[id] = w.item()
	}
	c.addItems(items)
	c.kinds = items
	c.addCharacterOptions()
	for id, block := range library.ReadAll[statBlock]("srd/monsters") {
		c.monsters[id] = block.sheet(id, c)
	}
	for id, block := range library.ReadAll[statBlock]("srd/spirits") {
		c.monsters[id] = block.sheet(id, c)
	}
	for _, check := range c.references {
		check()
	}
	c.references = nil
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
		compiler{catalog: c}.addEffect(def, id)
	}
	c.core = coreEffects{
		concentration: library.Named(defs, "concentration"), ready: library.Named(defs, "ready"), hidden: library.Named(defs, "hidden"), grappled: library.Named(defs, "grappled"),
		dodge: library.Named(defs, "dodge"), disengage: library.Named(defs, "disengage"), helpAttack: library.Named(defs, "help-attack"), helpCheck: library.Named(defs, "help-check"),
		sap: library.Named(defs, "sap"), slow: library.Named(defs, "slow-mastery"), vex: library.Named(defs, "vex"),
		hpDrain: library.Named(defs, "hp-drain"), strengthDrain: library.Named(defs, "strength-drain"),
		corrodedArmor: library.Named(defs, "corroded-armor"), corrodedWeapon: library.Named(defs, "corroded-weapon"),
		immune: library.Named(defs, "immune"), underwater: library.Named(defs, "underwater"),
		longCasting: library.Named(defs, "long-casting"), panel: library.Named(defs, "damaged-panel"), serves: library.Named(defs, "serves"), summoned: library.Named(defs, "summoned"),
	}
}
