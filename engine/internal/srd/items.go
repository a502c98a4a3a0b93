package srd

import (
	"maps"
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
)

// Magic items: what they give whoever has them, and the kinds that are made of a weapon, an armor or a spell.

// enchantment is the part of an item that is more than its use.
type enchantment struct {
	// base is the ordinary item that it is a kind of, or its own id.
	base string
	// charges is the id of its pool of them.
	charges  string
	features []*activity

	// Of makes it an entry for several items, each `<base>-<id>`. It lists ids, or `weapons`, `melee-weapons`,
	// `light-armor`, `medium-armor`, `heavy-armor` and `ammunition`.
	Of []string
	// Attunes is that its features work only from a sheet's equipment, which has room for three such.
	Attunes bool
	// InHand is that they work only while it is held, as a weapon's and a Shield's always do.
	InHand bool `yaml:"in_hand"`
	// Features are its owner's. The option of their effects is the item's id, for `matches_option`.
	Features map[string]*activity
	// Charges are spent by its use and its features. A Long Rest gives back Regains of them, or else all.
	Charges int32
	Regains *dice.Expression
	// Kept is that its use does not use it up.
	Kept bool
	// Scroll, on an entry for no one item, makes one for each spell: `<id>-of-<spell>`. It has the save DC by level; the attack bonus is 8 less.
	Scroll byLevel[int32]

	// Unenforced is what the engine leaves to the GM, and Narrative marks one that has no bearing on a fight.
	Unenforced []string
	Narrative  bool
}

const (
	maxAttuned  = 3
	chargesPool = "charges"
)

// addItems finishes some items, and registers them with the kinds that they stand for.
func (c *catalog) addItems(items map[string]*item) {
	ids := slices.Sorted(maps.Keys(items))
	for _, id := range ids {
		it := items[id]
		c.finishItem(it, id)
		if it.Of == nil && it.Scroll == nil {
			c.items[id] = it
		}
	}
	for _, id := range ids {
		it := items[id]
		for _, base := range slices.Sorted(maps.Keys(c.items)) {
			if plain := c.items[base]; plain.base == base && slices.ContainsFunc(it.Of, plain.isA) {
				c.items[base+"-"+id] = it.madeOf(plain)
			}
		}
		for spell := range c.spells {
			if it.Scroll != nil {
				c.items[id+"-of-"+spell] = c.scroll(it, c.spells[spell])
			}
		}
	}
}

func (c *catalog) finishItem(it *item, id string) {
	it.id, it.base, it.charges = id, id, id+"-"+chargesPool
	if it.Use == nil && (it.Narrative || it.Unenforced != nil) {
		it.Use, it.Kept = &activity{}, true
	}
	finish := func(a *activity, kind activityKind, id string) {
		if amount, charged := a.Spends[chargesPool]; charged {
			delete(a.Spends, chargesPool)
			a.Spends[it.charges] = amount
		}
		if a.chargesPool = it.charges; a.Name == "" {
			a.Name = it.Name
		}
		c.addActivity(a, kind, id, id)
	}
	if it.Use != nil {
		it.Use.Unenforced, it.Use.Narrative = slices.Concat(it.Use.Unenforced, it.Unenforced), it.Narrative
		finish(it.Use, itemKind, id)
	}
	for _, featureID := range slices.Sorted(maps.Keys(it.Features)) {
		feature := it.Features[featureID]
		feature.Magical = true
		finish(feature, featureKind, featureID)
		it.features = append(it.features, feature)
	}
}

func (it *item) isA(kind string) bool {
	switch kind {
	case "weapons":
		return it.weapon != nil
	case "melee-weapons":
		return it.weapon != nil && !it.weapon.Ranged
	case "light-armor", "medium-armor", "heavy-armor":
		worn, _ := parse[armorKind](kind[:len(kind)-len("-armor")])
		return it.Armor != nil && it.Armor.Kind == worn
	case "ammunition":
		return it.Bundle > 0 && it.Use == nil
	default:
		return it.id == kind
	}
}

func (it *item) madeOf(plain *item) *item {
	made := *it
	made.id, made.base, made.Name, made.weapon, made.Armor, made.Bundle = plain.id+"-"+it.id, plain.id, plain.Name+", "+it.Name, plain.weapon, plain.Armor, min(1, plain.Bundle)
	if it.Armor != nil && plain.Armor != nil { // it takes away the burdens, and leaves the rest
		made.Armor = &armor{Kind: plain.Armor.Kind, AC: plain.Armor.AC, Strength: it.Armor.Strength, Noisy: it.Armor.Noisy}
	}
	return &made
}

// scroll follows Magic Items, Spell Scroll.
func (c *catalog) scroll(kind *item, spell *activity) *item {
	id, dc := kind.id+"-of-"+spell.id, kind.Scroll.at(spell.Level)
	read := &activity{
		id: id, kind: itemKind, Name: kind.Name + " of " + spell.Name, Magical: true, Time: spell.Time, scroll: spell, AI: spell.AI,
		Casts: []casting{{spell: spell.omitting(setOf(material)), Spell: spell.id, DC: dc, Attack: dc - 8}},
	}
	read.Takes = spell.Takes
	return &item{id: id, Name: read.Name, Use: read, enchantment: enchantment{base: id}}
}

// canRead reports whether a scroll's spell is on the list of one of a sheet's classes, or is one that a stat block casts.
func (s *sheet) canRead(spell *activity) bool {
	return slices.Contains(s.spellIDs, spell.id) || slices.ContainsFunc(spell.Lists, func(list string) bool { return slices.Contains(s.lists, list) })
}

// fumbles makes the check to cast from a scroll a spell that is above its reader's slots, and reports whether it fails.
func (f *fight) fumbles(u *use) bool {
	spell, s := u.activity.scroll, f.sheetOf(u.source)
	if spell == nil || spell.Level <= s.pactLevel || slices.ContainsFunc(s.slots[spell.Level:], func(p uint8) bool { return p != 0 }) || spell.Level == 0 {
		return false
	}
	return !f.unravels(u, spell.Level)
}

// empower gives a sheet an item's charges and features.
func (s *sheet) empower(it *item, p int) {
	if it.Charges > 0 && s.poolOf(it.charges) == noPool {
		s.addPool(pool{id: it.charges, full: it.Charges, regains: it.Regains})
	}
	for _, feature := range it.features {
		s.addFeature(feature, grant{item: p + 1, choice: it.id})
	}
}

// bears reports whether a creature has the good of an item: one more than its pool, or 0 for none.
func (cr *creature) bears(item int) bool {
	if item == 0 {
		return true
	}
	it := cr.sheet.pools[item-1].item
	return cr.counts[item-1] > 0 && (!it.InHand && !it.isShield() || cr.hands.count(item-1) > 0)
}
