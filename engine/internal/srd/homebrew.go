package srd

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Homebrew compiles a host's own content.
var Homebrew = library.NewBrewery(builtIn, homebrewForm, vetHomebrew, compileHomebrew)

const (
	// maxMadeItems bounds the items of a file, with those that `of` and `scroll` make.
	maxMadeItems = 4096
	// maxPools keeps the index of a stat block's resources, and of any items that it is given, within a byte.
	maxPools = 128
)

// brewer adds a file to a catalog that shares the built-in entries, and of their maps all that the file adds nothing to.
type brewer struct {
	*catalog

	file *library.Node
	base *catalog
	// checked are the effects that have been checked for a clash.
	checked map[string]bool
}

func compileHomebrew(file *library.Node) *catalog {
	base := builtIn()
	b := brewer{catalog: new(*base), file: file, base: base, checked: map[string]bool{}}
	spells, items, weapons := file.Get("spells"), file.Get("items"), file.Get("weapons")
	b.spells, b.features = library.Extended(base.spells, spells), library.Extended(base.features, file.Get("features"))
	b.items, b.monsters = library.Extended(base.items, items, weapons, spells), library.Extended(base.monsters, file.Get("monsters"))
	// The built-in effects come last, so that those of a stored combat keep their ids whatever a later release adds.
	b.effects, b.givenResponses = map[string]*effectDef{}, slices.Clip(base.givenResponses)
	b.each(file.Get("effects").Sorted(), func(n *library.Node) { compiler{catalog: b.catalog}.addEffect(library.Decode[effectDef](n), n.Key) })
	b.addActivities()
	b.addGear()
	b.each(file.Get("monsters").Sorted(), func(n *library.Node) {
		library.Clash(n, base.monsters, aMonster, n.Key)
		library.Clash(n, base.characters, "character", n.Key)
		b.monsters[n.Key] = library.Decode[statBlock](n).sheet(n.Key, b.catalog)
		n.Refuse(refusal.Count("", len(b.monsters[n.Key].pools), maxPools, "resources"))
	})
	own := b.effects
	b.effects = base.effects
	if len(own) > 0 {
		b.effects = maps.Clone(base.effects)
		maps.Copy(b.effects, own)
	}
	if library.CheckReferences(file, b.names()); file.Sound() {
		for _, resolve := range b.references {
			resolve()
		}
	}
	b.references = nil
	return b.catalog
}

// each compiles some entries, and blames each for its own faults.
func (b *brewer) each(entries []*library.Node, compile func(*library.Node)) {
	for _, n := range entries {
		n.Try(func() { compile(n) })
		if len(b.checked) == len(b.effects) {
			continue
		}
		for _, id := range slices.Sorted(maps.Keys(b.effects)) {
			if !b.checked[id] {
				b.checked[id] = true
				library.Clash(naming(n, id), b.base.effects, anEffect, id)
			}
		}
	}
}

// naming is the part of an entry that gives an effect its id.
func naming(entry *library.Node, id string) *library.Node {
	for n := range entry.All() {
		if n.Is("effectDef") && n.Get("id").String() == id {
			return n.Get("id")
		}
	}
	return entry
}

func (b *brewer) addActivities() {
	spells, features := b.file.Get("spells").Sorted(), b.file.Get("features").Sorted()
	for _, n := range spells {
		library.Clash(n, b.base.spells, aSpell, n.Key)
		b.spells[n.Key] = library.Decode[activity](n)
	}
	for _, n := range features {
		b.features[n.Key] = library.Decode[activity](n)
	}
	// What casts a spell may take a copy of it, so it comes after that is finished.
	slices.SortStableFunc(spells, func(x, y *library.Node) int { return cmp.Compare(len(castingsIn(x)), len(castingsIn(y))) })
	b.each(spells, func(n *library.Node) {
		spell := b.spells[n.Key]
		spell.Name = cmp.Or(spell.Name, n.Key)
		b.addActivity(spell, spellKind, n.Key, n.Key)
	})
	b.each(features, func(n *library.Node) {
		library.Clash(n, b.base.features, aFeature, n.Key)
		feature := b.features[n.Key]
		if feature.Name = cmp.Or(feature.Name, n.Key); feature.counted() {
			library.Clash(n, b.base.items, anItem, n.Key)
		}
		b.addActivity(feature, featureKind, n.Key, n.Key)
		feature.finish(b.catalog, n.Key)
	})
	// Standing orders and intents name these by their ids alone.
	for n := range b.file.All() {
		if n.Is("activity") && (n.Parent.Key == "gives" || n.Parent.Parent.Is("item")) {
			library.Clash(n, builtInNames().shared, "activity", n.Key)
		}
	}
}

// addGear adds weapons and items, with what the built-in kinds of item make of the file's weapons, armor and spells.
func (b *brewer) addGear() {
	entries := slices.Concat(b.file.Get("weapons").Sorted(), b.file.Get("items").Sorted())
	kindsLast := func(n *library.Node) int { return len(n.Get("of").Kids()) + len(n.Get("is").String()) }
	slices.SortStableFunc(entries, func(x, y *library.Node) int { return cmp.Compare(kindsLast(x), kindsLast(y)) })
	var plain []*item
	b.each(entries, func(n *library.Node) {
		if library.Clash(n, b.base.kinds, anItem, n.Key); len(b.items) > len(b.base.items)+maxMadeItems {
			n.Fail(refusal.New(messages.CodeTooLarge, "", "the items before it come to more than %d, with all that `of` and `scroll` make", maxMadeItems))
			return
		}
		var it *item
		if n.Is("weapon") {
			it = library.Decode[weapon](n).item()
		} else {
			it = library.Decode[item](n)
		}
		it.Name = cmp.Or(it.Name, n.Key)
		b.addItems(map[string]*item{n.Key: it})
		if it.Of == nil && it.Is == "" && it.Scroll == nil {
			plain = append(plain, it)
		}
		b.checkMade(n, it)
		b.checkNoResource(n)
	})
	for _, id := range slices.Sorted(maps.Keys(b.base.kinds)) {
		kind := b.base.kinds[id]
		for _, it := range plain {
			if made := it.id + "-" + id; slices.ContainsFunc(kind.Of, it.isA) && b.items[made] == nil {
				b.items[made] = kind.madeOf(it, made, it.Name+", "+kind.Name)
			}
		}
		for _, n := range b.file.Get("spells").Kids() {
			if made := id + "-of-" + n.Key; kind.Scroll != nil && b.items[made] == nil {
				b.items[made] = b.scroll(kind, b.spells[n.Key])
			}
		}
	}
}

// checkNoResource refuses an item with a resource's id, since a sheet keeps both counts in one list.
func (b *brewer) checkNoResource(n *library.Node) {
	if feature := b.features[n.Key]; feature != nil && feature.counted() || slices.Contains(rulesOwnPools, n.Key) {
		n.Refuse(refusal.New(messages.CodeDuplicateID, "", "a resource has the id %s; choose another", refusal.Quote(n.Key)))
	}
}

// checkMade refuses an entry that has put an item in the place of a built-in one.
func (b *brewer) checkMade(n *library.Node, it *item) {
	var replaced []string
	for id, usual := range b.base.items {
		if b.items[id] != usual && (id == it.id || strings.HasSuffix(id, "-"+it.id) || strings.HasPrefix(id, it.id+"-of-")) {
			replaced = append(replaced, id)
		}
	}
	if replaced != nil {
		library.Clash(n, b.base.items, anItem, slices.Min(replaced))
	}
}

// usualNames are ids in the built-in content that no map of the catalog has.
type usualNames struct {
	// shared are those of the activities that any creature may have; all adds attacks, resources and each stat block's own.
	shared, all map[string]bool
	// kinds are what an item may be `of`, and groups what a feature may pick from.
	kinds, groups map[string]bool
}

// rulesOwnNames stand for an attack, a cause of damage or a resource, and are in no content.
var rulesOwnNames = []string{"melee", "weapon", "falling", "gm", "graze", "slots"}

var builtInNames = sync.OnceValue(func() usualNames {
	c := builtIn()
	names := usualNames{map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]bool{}}
	note(names.kinds, kindsOfItem...)
	note(names.all, slices.Concat(rulesOwnPools, rulesOwnNames, []string{chargesPool})...)
	for _, class := range c.classes {
		note(names.all, class.otherDice)
	}
	for id, feature := range c.features {
		note(names.shared, id)
		note(names.groups, id, feature.Group)
		for _, gift := range feature.Spells {
			note(names.all, gift.Pool)
		}
	}
	for _, def := range c.effects {
		note(names.shared, slices.Collect(maps.Keys(def.Gives))...)
	}
	for id, it := range c.kinds {
		note(names.shared, slices.Collect(maps.Keys(it.Features))...)
		note(names.all, id, it.charges)
		names.kinds[id] = true
	}
	for _, s := range c.monsters {
		note(names.all, slices.Concat(s.attackIDs, s.featureIDs, s.resourceIDs())...)
	}
	note(names.all, slices.Concat(slices.Collect(maps.Keys(c.spells)), slices.Collect(maps.Keys(c.effects)))...)
	return names
})

func note(names map[string]bool, ids ...string) {
	for _, id := range ids {
		if id != "" {
			names[id] = true
		}
	}
}

// names are the ids of each kind that the file may refer to.
func (b *brewer) names() map[string]library.Names {
	usual, own, kinds, groups := builtInNames(), map[string]bool{}, map[string]bool{}, map[string]bool{}
	casters := map[string]bool{anyCaster: true}
	for _, spell := range b.spells {
		note(casters, spell.Lists...)
	}
	for n := range b.file.All() {
		switch {
		case n.Is("item"), n.Is("weapon"):
			note(own, n.Key, n.Key+"-"+chargesPool)
			note(kinds, n.Key)
		case n.Is("statBlockAttack"):
			note(own, n.Get("id").String()+"-supply")
		case n.Is("activity") && n.Parent == b.file.Get("features"):
			note(groups, n.Key, n.Get("group").String())
		}
		note(own, n.Defines())
	}
	return map[string]library.Names{
		anEffect: library.NamesIn(b.effects), aSpell: library.NamesIn(b.spells), aFeature: library.NamesIn(b.features), aMonster: library.NamesIn(b.monsters),
		anItem: library.NamesIn(b.items), aClass: library.NamesIn(b.classes), aKind: library.NamesIn(kinds, usual.kinds), aGroup: library.NamesIn(groups, usual.groups),
		aSupply: library.NamesIn(b.items, map[string]*item{noSupply: nil}), aCaster: library.NamesIn(casters),
		anActivity: library.NamesIn(own, usual.shared, usual.all),
	}
}
