package srd

import (
	"cmp"
	"maps"
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Magic items: what they give whoever has them, and the kinds that are made of a weapon, an armor or a spell.

// enchantment is the part of an item that is more than its use.
type enchantment struct {
	// base is the ordinary item that it is a kind of, or its own id.
	base string
	// charges is the id of its pool of them.
	charges  string
	features []*activity
	// edge is the feature that Bonus and Edge make, or nil.
	edge *activity

	// Of makes it an entry for several items, each `<base>-<id>`. It lists ids, or `weapons`, `melee-weapons`,
	// `light-armor`, `medium-armor`, `heavy-armor` and `ammunition`.
	Of []string
	// Is makes it one item, a magic kind of this weapon or armor.
	Is string
	// Weapon makes it one or, with Of or Is, gives its base a damage `type`, which must be written, and any new range and properties.
	// Ammunition `none` takes that away.
	Weapon *weapon
	// Returns is that it is back in hand when it has been thrown, and Trained that its armor needs no training.
	Returns, Trained bool
	// Mundane is that it is no magic item.
	Mundane bool
	// Attunes is that it works only from a sheet's equipment, which has room for three such.
	// AttunedBy are the spellcasting classes that it is limited to, or `spellcaster`.
	Attunes   bool
	AttunedBy []string `yaml:"attuned_by"`
	// InHand is that it works only while it is held, as a Shield always does.
	InHand bool `yaml:"in_hand"`
	// Bonus is added to the attack and damage rolls that are made with it. Edge has more `rolls`, `extra_damage` and hooks
	// for those attacks alone. Both count though the attack has thrown or spent it.
	Bonus int32
	Edge  *effectDef
	// Passive is short for a feature that has only that, and the entry's id.
	Passive *effectDef
	// Features are its owner's. The option of their effects is the item's id, for `matches_option`.
	Features map[string]*activity
	// Charges are spent by its use and its features. A Long Rest gives back Regains of them, or else all.
	Charges int32
	Regains *dice.Expression
	// Crumbles has it destroyed on a 1 on a d20 when its last charge is spent. Leaves is the item that then remains, if any.
	Crumbles bool
	Leaves   string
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
	anyCaster   = "spellcaster"
	noSupply    = "none"
)

// addItems finishes some items, and registers them with the kinds that they stand for.
func (c *catalog) addItems(items map[string]*item) {
	ids := slices.Sorted(maps.Keys(items))
	for _, id := range ids {
		it := items[id]
		c.finishItem(it, id)
		if it.Of == nil && it.Is == "" && it.Scroll == nil {
			c.items[id] = it
		}
	}
	var bases []*item
	for _, id := range slices.Sorted(maps.Keys(c.items)) {
		if plain := c.items[id]; plain.base == id && plain.Weapon == nil {
			bases = append(bases, plain)
		}
	}
	for _, id := range ids {
		it := items[id]
		if plain := c.items[it.Is]; plain != nil {
			c.items[id] = it.madeOf(plain, id, it.Name)
		} else if it.Is != "" {
			c.references = append(c.references, func() { library.Named(c.items, it.Is) })
		}
		for _, plain := range bases {
			if slices.ContainsFunc(it.Of, plain.isA) {
				c.items[plain.id+"-"+id] = it.madeOf(plain, plain.id+"-"+id, plain.Name+", "+it.Name)
			}
		}
		if it.Scroll != nil {
			for spell := range c.spells {
				c.items[id+"-of-"+spell] = c.scroll(it, c.spells[spell])
			}
		}
	}
}

func (c *catalog) finishItem(it *item, id string) {
	it.id, it.base, it.charges, it.Attunes = id, id, id+"-"+chargesPool, it.Attunes || it.AttunedBy != nil
	if it.Weapon != nil && it.Of == nil && it.Is == "" {
		it.weapon = it.Weapon.item().weapon
	}
	if it.Use == nil && (it.Narrative || it.Unenforced != nil) {
		it.Use, it.Kept = &activity{AI: neverUse}, true
	}
	if it.Use != nil {
		it.Use.Unenforced, it.Use.Narrative = slices.Concat(it.Use.Unenforced, it.Unenforced), it.Narrative
		c.finishPart(it, it.Use, itemKind, id)
	}
	features := maps.Clone(it.Features)
	if it.Passive != nil {
		features = mapWith(features, id, &activity{Passive: it.Passive})
	}
	for _, featureID := range slices.Sorted(maps.Keys(features)) {
		c.finishPart(it, features[featureID], featureKind, featureID)
		it.features = append(it.features, features[featureID])
	}
	if it.Bonus != 0 || it.Edge != nil {
		it.edge = &activity{Passive: edgeOf(cmp.Or(it.Edge, &effectDef{}), it.Bonus)}
		c.finishPart(it, it.edge, featureKind, id+"-edge")
	}
}

// finishPart finishes an item's use or one of its features. It follows Magic Items, Spells Cast from Items.
func (c *catalog) finishPart(it *item, a *activity, kind activityKind, id string) {
	amount, charged := a.Spends[chargesPool]
	if charged {
		delete(a.Spends, chargesPool)
		a.Spends[it.charges] = amount
	}
	if it.Crumbles && (charged || slices.ContainsFunc(a.Casts, func(cast casting) bool { return cast.Charges > 0 })) {
		a.Do = append(a.Do, it.crumbling())
	}
	a.chargesPool, a.Name, a.Magical, a.Omits = it.charges, cmp.Or(a.Name, it.Name), !it.Mundane, setOf(verbal, somatic, material)
	c.addActivity(a, kind, id, id)
}

// crumbling is the step that follows each spending of its charges.
func (it *item) crumbling() step {
	gone := []step{{deeds: deeds{Give: &giveStep{Item: it.id, Count: -1}}}}
	if it.Leaves != "" {
		gone = append(gone, step{deeds: deeds{Give: &giveStep{Item: it.Leaves, Count: 1, Hold: true}}})
	}
	return step{To: toSource, When: &predicate{Not: &predicate{Left: map[string]int32{it.charges: 1}}}, Roll: &rollStep{Die: 20, Rows: byLevel[[]step]{{1, gone}, {2, nil}}}}
}

// edgeOf adds a bonus to an effect, and keeps its rolls, damage and hooks to the attacks with the item that is its option.
func edgeOf(def *effectDef, bonus int32) *effectDef {
	own := func(when *predicate) *predicate {
		both := *cmp.Or(when, &predicate{})
		both.MatchesOption = true
		return &both
	}
	if flat := (dice.Expression{Constant: bonus}); bonus != 0 {
		def.Rolls = append(def.Rolls, rollModifier{To: setOf(attackTest), Add: flat})
		def.ExtraDamage = slices.Insert(def.ExtraDamage, 0, damage{amount: amount{Dice: flat}})
	}
	for i := range def.Rolls {
		def.Rolls[i].When = own(def.Rolls[i].When)
	}
	for i := range def.ExtraDamage {
		def.ExtraDamage[i].When = own(def.ExtraDamage[i].When)
	}
	for at, steps := range def.On {
		def.On[at] = []step{{When: own(nil), Do: steps}}
	}
	return def
}

func (it *item) isA(kind string) bool {
	switch kind {
	case "weapons":
		return it.weapon != nil
	case "melee-weapons":
		return it.weapon != nil && !it.weapon.Ranged
	case "light-armor", "medium-armor", "heavy-armor":
		worn, _ := termOf[armorKind](kind[:len(kind)-len("-armor")])
		return it.Armor != nil && it.Armor.Kind == worn
	case "ammunition":
		return it.Bundle > 0 && it.Use == nil
	default:
		return it.id == kind
	}
}

func (it *item) madeOf(plain *item, id, name string) *item {
	made := *it
	made.id, made.base, made.Name, made.weapon, made.Armor, made.Bundle = id, plain.id, name, plain.weapon, plain.Armor, min(1, plain.Bundle)
	if it.Armor != nil && plain.Armor != nil { // it takes away the burdens, and leaves the rest
		made.Armor = new(*plain.Armor)
		made.Armor.Strength, made.Armor.Noisy = it.Armor.Strength, it.Armor.Noisy
	}
	if change := it.Weapon; change != nil && plain.weapon != nil {
		w := *plain.weapon
		w.Type, w.Properties, w.Range = change.Type, w.Properties|change.Properties, cmp.Or(change.Range, w.Range)
		if change.Ammunition == noSupply {
			w.Ammunition = ""
		}
		made.weapon = w.item().weapon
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
	if read.Takes = spell.Takes; spell.Triggers != nil { // there is no intent to aim a spell within it
		*read = *spell.omitting(setOf(material))
		read.of, read.id, read.kind, read.scroll, read.Name = spell, id, itemKind, spell, kind.Name+" of "+spell.Name
		read.DC, read.Attack, read.Armed = dc, dc-8, false
	}
	return &item{id: id, Name: read.Name, Use: read, enchantment: enchantment{base: id, charges: id + "-" + chargesPool}}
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
	if it.edge != nil {
		s.addFeature(it.edge, grant{choice: it.id})
	}
	if read := it.Use; read != nil && read.scroll != nil && read.Triggers != nil && s.canRead(read.scroll) {
		s.keep(known{activity: read, grant: grant{item: p + 1}, uses: p})
	}
	s.untrained = s.untrained && !it.Trained
	for _, clause := range it.Unenforced {
		s.unenforced = append(slices.Clip(s.unenforced), it.Name+": "+clause)
	}
}

// checkAttunement refuses an item that a sheet is of no class to attune. One with spells and no class may attune any.
func (s *sheet) checkAttunement(it *item) error {
	suits := func(by string) bool {
		return slices.Contains(s.lists, by) || len(s.spells) > 0 && (by == anyCaster || s.lists == nil) || by == anyCaster && s.lists != nil
	}
	if it.AttunedBy == nil || slices.ContainsFunc(it.AttunedBy, suits) {
		return nil
	}
	return refusal.Invalid("", "%q is attuned only by one of %q; list it under items", it.id, it.AttunedBy)
}

// checkItem refuses the use of an item that a creature has in a pool, if it cannot read it, or must first attune, wear or hold it.
func (f *fight) checkItem(c, p int) error {
	cr := &f.creatures[c]
	switch carried := cr.sheet.pools[p]; {
	case carried.item.Use.scroll != nil && !cr.sheet.canRead(carried.item.Use.scroll):
		return refusal.New(messages.CodeNotAllowed, "item_id", "%q is on no spell list of %s", carried.item.Use.scroll.id, f.Quoted(c))
	case carried.full == 0 && (carried.item.Attunes || carried.item.isWorn()):
		return refusal.New(messages.CodeNotAllowed, "item_id", "%q is attuned or worn only if a sheet lists it under equipment", carried.id)
	case !cr.bears(p + 1):
		return refusal.New(messages.CodeNotAllowed, "item_id", "%q must be in hand", carried.id)
	default:
		return nil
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
