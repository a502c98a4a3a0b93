package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// item is anything that can be carried.
type item struct {
	enchantment `yaml:",inline"`

	id     string
	weapon *weapon

	Name   string
	Bundle int32
	Armor  *armor
	Use    *activity
}

type armor struct {
	Kind         armorKind
	AC, Strength int32
	Noisy        bool
	NoMetal      bool `yaml:"no_metal"`
}

type weapon struct {
	Name       string
	Category   string
	Ranged     bool
	Damage     dice.Expression
	Type       damageType
	Properties set[property]
	Versatile  *dice.Expression
	Range      [2]int32
	Ammunition string
	Mastery    mastery
	NoMetal    bool `yaml:"no_metal"`

	oneHand, twoHands []damage
}

func (w *weapon) item() *item {
	w.oneHand = []damage{{amount: amount{Dice: w.Damage}, Type: &w.Type}}
	if w.Versatile != nil {
		w.twoHands = []damage{{amount: amount{Dice: *w.Versatile}, Type: &w.Type}}
	}
	if category, ok := termOf[property](w.Category); ok {
		w.Properties |= setOf(category)
	}
	if w.Ranged {
		w.Properties |= setOf(ranged)
	} else {
		w.Properties |= setOf(melee)
	}
	return &item{Name: w.Name, weapon: w}
}

func (it *item) isShield() bool { return it.Armor != nil && it.Armor.Kind == shieldKind }
func (it *item) isWorn() bool   { return it.Armor != nil && !it.isShield() }

// findItem refuses under the code for weapons, which most items are.
func (c *catalog) findItem(id string) (*item, error) {
	return library.LookUp(c.items, messages.CodeUnknownWeapon, "weapon or item", id)
}

func (b *builder) readEquipment() {
	b.ac, b.masteries = 10+b.abilities.modifier(dexterity), b.build.GetMasteries()
	each(b, "masteries", "weapon", b.content.items, b.masteries, func(it *item) {
		if it.weapon == nil {
			b.fail(refusal.Invalid("masteries", "%q is no weapon", it.id))
		}
	})
	b.fail(refusal.Count("equipment", len(b.build.GetEquipment()), maxEquipment, "items"))
	attuned := 0
	for i, id := range b.build.GetEquipment() {
		it, err := b.content.findItem(id)
		if err == nil && it.isWorn() {
			err = b.wear(it.Armor)
		}
		if err != nil {
			if b.fail(refusal.Under(refusal.Index("equipment", i), err)); b.hasGivenUp() {
				return
			}
			continue
		}
		if it.Attunes && b.poolOf(id) == noPool {
			attuned++
			b.fail(refusal.Under(refusal.Index("equipment", i), b.checkAttunement(it)))
			b.fail(refusal.Count(refusal.Index("equipment", i), attuned, maxAttuned, "attuned items; list the rest under items"))
		}
		carried := b.carry(it, true)
		b.pools[carried].full += max(1, it.Bundle)
	}
	b.readHeld()
	if b.build.Ac != nil {
		b.ac, b.fixedAC = b.figure("ac", b.build.Ac, 0, 0, maxAC)-b.shieldAC(b.startHeld), true
	}
}

// wear follows Equipment: Armor, and Armor Training.
func (s *sheet) wear(a *armor) error {
	if s.armor != unarmored {
		return refusal.Invalid("", "a creature wears one suit of armor; list a spare under items")
	}
	s.armor, s.noisy, s.untrained, s.ac = a.Kind, a.Noisy, !s.calling.Armor.has(a.Kind), a.AC
	s.noMetal = a.NoMetal
	if agility := s.abilities.modifier(dexterity); a.Kind == lightArmor {
		s.ac += agility
	} else if a.Kind == mediumArmor {
		s.ac += min(2, agility)
	}
	if s.abilities[strength] < a.Strength {
		s.speed, s.fly = max(0, s.speed-10), max(0, s.fly-10)
	}
	return nil
}

// shieldAC is what a Shield in hand adds, given training.
func (s *sheet) shieldAC(h hands) int32 {
	if shield := h.find(s, (*item).isShield); shield != noPool && s.calling.Armor.has(shieldKind) {
		return s.pools[shield].item.Armor.AC
	}
	return 0
}

func (b *builder) readHeld() {
	held := b.build.GetHeld()
	b.fail(refusal.Count("held", len(held), len(b.startHeld), "items"))
	for i, id := range held[:min(len(held), len(b.startHeld))] {
		p := b.poolOf(id)
		if p == noPool || b.pools[p].item == nil || b.pools[p].item.isWorn() || b.startHeld.count(p) >= b.pools[p].full {
			b.fail(refusal.Invalid(refusal.Index("held", i), "the equipment has no %s to hold", refusal.Quote(id)))
			return
		}
		b.startHeld = b.startHeld.with(p)
	}
	if len(held) > 0 {
		return
	}
	if len(b.attacks) > 1 {
		b.startHeld = b.startHeld.with(b.attacks[1].pool)
	}
	if shield := slices.IndexFunc(b.pools, func(p pool) bool { return p.item != nil && p.item.isShield() }); shield >= 0 {
		b.startHeld = b.startHeld.with(shield)
	}
}

// carry returns an item's pool, adding an empty one, and a weapon's attack, if it is new. What is not equipped is neither worn nor attuned.
func (s *sheet) carry(it *item, equipped bool) int {
	if p := s.poolOf(it.id); p != noPool {
		return p
	}
	p := s.addPool(pool{id: it.id, item: it})
	if equipped || !it.Attunes && !it.isWorn() {
		s.empower(it, p)
	}
	// A stat block's own attack stands for its weapon of that name.
	if it.weapon != nil && !slices.Contains(s.attackIDs, it.id) {
		s.addAttack(s.wield(it, p))
	}
	return p
}

// carrying is a copy of a sheet that also has a pool for an item.
func (s *sheet) carrying(it *item) *sheet {
	more := s.clone()
	more.pools, more.attacks, more.attackIDs = slices.Clip(s.pools), slices.Clip(s.attacks), slices.Clip(s.attackIDs)
	more.features, more.featureIDs, more.passives = slices.Clip(s.features), slices.Clip(s.featureIDs), slices.Clip(s.passives)
	more.carry(it, false)
	return more
}

// wield works out an attack with a weapon (Equipment, Weapons).
func (s *sheet) wield(it *item, pool int) attack {
	w := it.weapon
	a := attack{
		id: it.id, base: it.base, weapon: w, twoHands: w.twoHands, pool: pool, supply: noPool, properties: w.Properties, ability: dexterity,
		damage: w.oneHand, normalRange: w.Range[0], longRange: w.Range[1],
	}
	if !w.Ranged {
		a.ability, a.reach = strength, squareFeet
		if w.Properties.has(reach) {
			a.reach += squareFeet
		}
	}
	a.tooHeavy = w.Properties.has(heavy) && s.abilities[a.ability] < 13
	if other := strength + dexterity - a.ability; w.Properties.has(finesse) && s.abilities.modifier(other) > s.abilities.modifier(a.ability) {
		a.ability = other
	}
	proficiency := int32(0)
	if s.calling.proficientWith(w) {
		proficiency = s.proficiency
	}
	a.toHit = s.testModifiers(a.ability, proficiency)
	// Playing the Game, Damage Rolls: fixed damage takes no modifier.
	if len(w.Damage.Terms) > 0 {
		a.damageBonus = a.toHit[0]
	}
	if slices.Contains(s.masteries, it.base) {
		a.mastery = w.Mastery
	}
	return a
}
