package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// A character's slots, and the spells that it has by its classes and features.

const (
	pactSlotsPool = "pact-slots"
	// multiclassSlots is the table of a character with Spellcasting from several classes.
	multiclassSlots = "full"
)

var slotPools = [maxSpellLevel]string{"slot-1", "slot-2", "slot-3", "slot-4", "slot-5", "slot-6", "slot-7", "slot-8", "slot-9"}

// readCasting follows Spells, Saving Throws.
func (b *builder) readCasting() {
	if first := b.firstCaster(); first != nil {
		b.spellAbility = first.Casting.Ability
	}
	for _, c := range b.careers {
		if c.Casting != nil {
			b.lists = append(b.lists, c.grant.list)
		}
	}
	b.spellAbility = read(b, "spellcasting_ability", b.build.GetSpellcastingAbility(), b.spellAbility)
	b.spellDC = b.figure("spell_save_dc", b.build.SpellSaveDc, b.saveDC(b.spellAbility), 1, maxAC)
}

// ownSlots are those that a career would have by itself.
func (c *career) ownSlots() []int32 {
	if c.Casting == nil {
		return nil
	}
	return c.Casting.table.ByLevel.at(c.level)
}

// classSlots follows Character Creation, Multiclassing: Spellcasting.
func (b *builder) classSlots() (slots, pact []int32) {
	casterLevel := int32(0)
	for i := range b.careers {
		switch c := &b.careers[i]; {
		case c.Casting == nil:
		case c.Casting.table.Pact:
			pact = c.ownSlots()
		default:
			divisor := max(1, c.Casting.table.Divisor)
			if casterLevel += (c.level + divisor - 1) / divisor; slots == nil {
				slots = c.ownSlots()
			} else {
				slots = b.content.slots[multiclassSlots].ByLevel.at(casterLevel)
			}
		}
	}
	return slots, pact
}

func (b *builder) readSlots() {
	slots, pact := b.classSlots()
	recovers := longRest
	if given := b.build.GetSpellSlots(); len(given) > 0 {
		if pact != nil && slots == nil { // they stand for its Pact Magic
			pact, recovers = nil, shortRest
		}
		slots = given
	}
	b.fail(refusal.Count("spell_slots", len(slots), maxSpellLevel, "levels"))
	for i, count := range slots[:min(len(slots), maxSpellLevel)] {
		if count < 0 || count > maxCount {
			b.fail(refusal.Range(refusal.Index("spell_slots", i), count, 0, maxCount))
		} else if count > 0 {
			if b.slots[i+1] = uint8(1 + b.addPool(pool{id: slotPools[i], full: count, recovery: recovers})); recovers == shortRest {
				b.pactPool, b.pactLevel = b.slots[i+1], int32(i+1)
			}
		}
	}
	if level := len(pact); level > 0 {
		b.pactPool, b.pactLevel = uint8(1+b.addPool(pool{id: pactSlotsPool, full: pact[level-1], recovery: shortRest})), int32(level)
		b.slots[level] = cmp.Or(b.slots[level], b.pactPool)
	}
}

func (b *builder) readSpells() {
	prepare := func(field string, ids []string, c *career) {
		how := c.grant
		if c.Casting == nil {
			how = grant{}
		}
		each(b, field, "spell", b.content.spells, ids, func(spell *activity) { b.learnBy(spell, how).prepared = true })
	}
	prepare("spells", b.build.GetSpells(), cmp.Or(b.firstCaster(), &b.careers[0]))
	for i := 1; i < len(b.careers); i++ {
		prepare(b.careers[i].field+"spells", b.careers[i].spells, &b.careers[i])
	}
	innate := b.build.GetInnateSpells()
	for _, id := range sortedKeys(innate) {
		spell, err := library.LookUp(b.content.spells, messages.CodeUnknownContent, "spell", id)
		if err != nil {
			b.fail(refusal.Under("innate_spells", err))
			break
		}
		b.learn(spell).uses = b.addPool(pool{id: b.content.usesPool(id), full: b.figure("innate_spells."+id, new(innate[id]), 0, 1, maxCount)})
	}
	// What is limited goes last, to know whether the spell is had in another way too.
	for _, limited := range [...]bool{false, true} {
		for i := range b.gains {
			if g := &b.gains[i]; g.Spells != nil {
				for _, given := range b.giftsOf(g) {
					if given.gift == nil && !limited {
						b.learnBy(given.spell, g.grant).prepared = true
					} else if given.gift != nil && given.gift.limited() == limited {
						b.receive(g, given.gift, given.spell)
					}
				}
			}
		}
	}
}

// learnBy is learn, with how the sheet comes by a spell that is new to it.
func (b *builder) learnBy(spell *activity, how grant) *known {
	had := len(b.spells)
	k := b.learn(spell)
	if len(b.spells) > had {
		k.grant = grant{classLevel: how.classLevel, list: how.list, castsWith: how.castsWith}
	}
	return k
}

// gifted is a spell that a feature gives. The gift is nil for a chosen one that fits none, which is then only prepared.
type gifted struct {
	spell *activity
	gift  *spellGift
}

func (b *builder) giftsOf(g *gain) (all []gifted) {
	left := slices.Clone(g.chosen)
	for i := range g.Spells {
		gift := &g.Spells[i]
		if gift.From > b.levelOf(g.grant) {
			continue
		}
		for _, spell := range gift.spells {
			all = append(all, gifted{spell, gift})
		}
		for range min(gift.Choose, len(left)) {
			if i := slices.IndexFunc(left, func(spell *activity) bool { return b.fits(g, gift, spell) }); i >= 0 {
				chosen := left[i]
				all, left = append(all, gifted{chosen, gift}), slices.DeleteFunc(left, func(spell *activity) bool { return spell == chosen })
			}
		}
	}
	for _, spell := range left {
		all = append(all, gifted{spell: spell})
	}
	return all
}

func (b *builder) fits(g *gain, gift *spellGift, spell *activity) bool {
	lowest, highest := int32(0), int32(0)
	if gift.Level != nil {
		lowest, highest = *gift.Level, *gift.Level
	} else if i := slices.IndexFunc(b.careers, func(c career) bool { return c.grant.list == g.list }); i >= 0 {
		highest = int32(len(b.careers[i].ownSlots()))
	}
	return spell.Level >= lowest && spell.Level <= highest && (gift.Lists == nil || spell.onAny(gift.Lists)) &&
		(!gift.Ritual || spell.Ritual) && (!gift.Action || spell.Time == actionTime && spell.Takes.turns == 0)
}

func (a *activity) onAny(lists []string) bool {
	return slices.ContainsFunc(a.Lists, func(list string) bool { return slices.Contains(lists, list) })
}

// receive gives a sheet one spell of a gift.
func (b *builder) receive(g *gain, gift *spellGift, spell *activity) {
	uses := b.poolOfGift(g, gift, spell)
	if gift.Requires != nil || gift.AsAction {
		spell = spell.variant()
		if spell.Requires = cmp.Or(gift.Requires, spell.Requires); gift.AsAction {
			spell.Time, spell.Takes = actionTime, duration{}
		}
	}
	if gift.limited() && slices.Contains(b.spellIDs, spell.id) {
		b.castThrough(g, gift, spell, uses)
		return
	}
	k := b.learnBy(spell, g.grant)
	k.prepared, k.atWill, k.selfOnly = k.prepared || !gift.NoSlots, k.atWill || gift.AtWill, gift.Self
	if k.uses == noPool {
		k.uses = uses
	}
}

// poolOfGift is what pays for a gift's castings with no slot, or noPool.
func (b *builder) poolOfGift(g *gain, gift *spellGift, spell *activity) int {
	id, uses := cmp.Or(gift.Pool, b.content.usesPool(spell.id)), gift.Uses.at(b.levelOf(g.grant))
	if gift.UsesBy != nil {
		uses = gift.UsesBy.flat(scale{user: b.sheet, origin: g.activity})
	}
	switch p := b.poolOf(id); {
	case gift.Pool != "" && p != noPool:
		return p
	case uses <= 0:
		return noPool
	case p != noPool:
		b.pools[p].full += uses
		return p
	default:
		return b.addPool(pool{id: id, full: uses, recovery: gift.Recovery})
	}
}

// castThrough makes a limited casting the use of its feature, since the limits must not bind the spell as it is otherwise had.
func (b *builder) castThrough(g *gain, gift *spellGift, spell *activity, uses int) {
	k := &b.features[slices.IndexFunc(b.features, func(k known) bool { return k.id == g.id })]
	k.activity, k.uses = k.variant(), uses
	k.Casts = append(slices.Clip(k.Casts), casting{spell: spell, Spell: spell.id, Self: gift.Self})
	k.Time, k.Takes, k.Requires, k.Magical = spell.Time, spell.Takes, spell.Requires, true
}
