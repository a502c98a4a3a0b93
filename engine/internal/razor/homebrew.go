package razor

import (
	"slices"
	"sync"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Homebrew compiles a host's own content.
var Homebrew = library.NewBrewery(builtIn, homebrewForm, vetHomebrew, compileHomebrew)

// homebrewFile is a host's own content for the razor ruleset. Each section has entries by id.
type homebrewFile struct {
	// Creatures are for a member's template.
	Creatures map[string]*messages.RazorSheet
	// Weapons and Drinks are for a sheet's equipment.
	Weapons map[string]*messages.RazorWeapon
	Drinks  map[string]*messages.RazorSpell
	// Spells are for a sheet's spells.
	Spells map[string]*messages.RazorSpell
	// Effects are for a rider to leave, or the GM to apply.
	Effects map[string]*trait
	// Injuries are for a pool to hold, or the GM to give.
	Injuries map[string]*trait
	// Pools are by a type of damage that has none built in.
	Pools map[string]*injuryPool `yaml:"injury_pools"`
	// Defs is not read. It is a place for YAML anchors.
	Defs any
}

const anInjury = "injury"

// homebrewForm leaves the finer bounds of a message of the API to the code that reads it from a request.
var homebrewForm = sync.OnceValue(func() *library.Form {
	of := func(v vocabulary) library.Hint { return library.OneOf(v.kind, v.words...) }
	return library.File[homebrewFile](&library.Describer{Hints: []library.Hinted{
		{Fields: "RazorDamage.type .resistances .vulnerabilities .immunities .armor_resistances trait.persistent", Hint: of(damageTypes)},
		{Fields: "homebrewFile.injury_pools", Hint: library.OfKeys(library.OneOf(damageTypes.kind, slices.Concat(damageTypes.words, []string{energyPool, cyberneticPool})...))},
		{Fields: "RazorSheet.size", Hint: of(sizes)},
		{Fields: "RazorSheet.weaving_ability", Hint: of(abilities)},
		{Fields: "RazorWeapon.grade", Hint: of(grades)},
		{Fields: "RazorWeapon.properties", Hint: of(properties)},
		{Fields: "RazorRider.defense", Hint: of(defenses)},
		{Fields: "trait.flags", Hint: of(flagNames)},
		{Fields: "trait.injury", Hint: library.OneOf("degree", minor, serious)},
		{Fields: "injuryPool.minor injuryPool.serious", Hint: library.Refers(anInjury)},
		{Fields: "RazorSheet.hp_max RazorSheet.armor_thp RazorRider.rounds", Hint: library.Between(0, maxHP)},
		{Fields: "RazorSheet.skills RazorWeapon.overflow_bonus trait.penalties trait.speed trait.hp_max trait.ap", Hint: library.Between(-maxBonus, maxBonus)},
		{Fields: "trait.save_dc", Hint: library.Between(0, maxBonus)},
	}})
})

func vetHomebrew(file *library.Node) {
	for _, section := range file.Kids() {
		for _, n := range section.Kids() {
			if id := n.Get("id"); id != nil {
				id.Refusef("is not needed: its key is its id")
			}
			if n.Is("trait") {
				vetTrait(n, section.Key == "injuries")
			} else if n.Is("injuryPool") && n.Given() == nil {
				n.Refuse(refusal.Missing("minor"))
			}
		}
	}
	for _, pair := range [...][2]string{{"weapons", "drinks"}, {"effects", "injuries"}} {
		for _, n := range file.Get(pair[1]).Kids() {
			if file.Get(pair[0], n.Key) != nil {
				n.Refuse(refusal.New(messages.CodeDuplicateID, "", "is also an id in `%s`", pair[0]))
			}
		}
	}
}

func vetTrait(n *library.Node, isInjury bool) {
	switch limbs := n.Has("arm", "leg"); {
	case isInjury && !n.Has("injury"):
		n.Refuse(refusal.Missing("injury"))
	case !isInjury && (limbs || n.Has("injury")):
		n.Refusef("has `injury`, `arm` or `leg`, and so belongs in `injuries`")
	case n.Has("arm") != n.Has("leg"), n.Get("arm").Has("arm", "leg"), n.Get("leg").Has("arm", "leg"):
		n.Refusef("needs both `arm` and `leg`, or neither, and they have no limbs of their own")
	case n.Has("save_dc") && !n.Has("persistent"):
		n.Get("save_dc").Refusef("does nothing without `persistent`")
	case !limbs && !n.IsBuiltIn() && !n.Has("penalties", "flags", "vulnerabilities", "speed", "hp_max", "ap", "persistent"):
		n.Refusef("does nothing")
	}
}

// compileHomebrew makes a catalog that shares the built-in entries, and of their maps all that the file adds nothing to.
func compileHomebrew(file *library.Node) *catalog {
	base := builtIn()
	c, injuries := new(*base), file.Get("injuries")
	c.effects, c.injuries = library.Extended(base.effects, file.Get("effects"), injuries), library.Extended(base.injuries, injuries)
	for _, n := range slices.Concat(file.Get("effects").Sorted(), injuries.Sorted()) {
		library.Clash(n, base.effects, "effect", n.Key)
		t := library.Decode[trait](n)
		n.Fail(t.compile(n.Key))
		if c.effects[n.Key] = t; n.Parent == injuries {
			c.injuries[n.Key] = t
		}
	}
	c.pools = extend(base.pools, file.Get("injury_pools"), "injury pool", func(_ string, pool *injuryPool) (*injuryPool, error) { return pool, nil })
	c.weapons, c.drinks = extend(base.weapons, file.Get("weapons"), "weapon", c.readWeapon), extend(base.drinks, file.Get("drinks"), "drink", c.readSpell)
	c.spells = extend(base.spells, file.Get("spells"), "spell", c.readSpell)
	for _, n := range file.Get("weapons").Kids() {
		library.Clash(n, base.drinks, "drink", n.Key)
		library.Clash(n, map[string]*arms{physicalStrike.id: physicalStrike}, "weapon", n.Key)
	}
	for _, n := range file.Get("drinks").Kids() {
		library.Clash(n, base.weapons, "weapon", n.Key)
		if drink := c.drinks[n.Key]; drink.hostile() || n.Has("arc", "weaving_dc", "concentration", "speech") {
			n.Refusef("is a drink, which makes no attack and is not woven: it has a `range`, and `healing`, `temp_hp` or a `rider`")
		}
	}
	c.creatures = extend(base.creatures, file.Get("creatures"), "creature", c.readCreature)
	library.CheckReferences(file, map[string]library.Names{anInjury: library.NamesIn(c.injuries)})
	return c
}

// extend adds a section of a file to some built-in entries.
func extend[T, R any](builtIn map[string]*R, section *library.Node, kind string, compile func(id string, given *T) (*R, error)) map[string]*R {
	entries := library.Extended(builtIn, section)
	for _, n := range section.Sorted() {
		library.Clash(n, builtIn, kind, n.Key)
		var err error
		entries[n.Key], err = compile(n.Key, library.Decode[T](n))
		n.Fail(err)
	}
	return entries
}
