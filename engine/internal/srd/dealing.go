package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// tally is damage of one type that a creature has taken this turn. Only those with a hook for that, or for a turn's end, keep them.
type tally struct {
	creature   int
	kind       damageType
	amount     int32
	fromInside bool
}

// hasTaken judges what a creature has taken this turn, the last of it by a blow that may be nil.
func (f *fight) hasTaken(c int, t *took, last *blow) bool {
	total := int32(0)
	for _, hurt := range f.turn.tallies {
		if hurt.creature == c && (t.Of == 0 || t.Of.has(hurt.kind)) && (hurt.fromInside || !t.FromInside) {
			total += hurt.amount
		}
	}
	return total >= t.AtLeast && (!t.JustNow || last != nil && total-last.taken.of(t.Of) < t.AtLeast)
}

// deal follows Playing the Game: Hit Points, Temporary Hit Points, Knocking Out a
// Creature, and Dropping to 0 Hit Points. It returns the damage taken, which
// includes what Temporary HP absorb.
func (f *fight) deal(b *blow, target int) int32 {
	f.reconsider(target) // what deals the blow may also have lit it
	f.brace(b, target)
	if !f.present(target) {
		return 0
	}
	cr, captive := &f.creatures[target], f.sharerOf(b, target)
	event, absorbed := f.weighBlow(b, target, captive != nobody)
	taken, before := event.GetAmount(), cr.hp
	through := max(0, taken-cr.tempHP)
	spared := b.knockOut && before > 0 && through >= before
	if b.wasBloodied = cr.bloodied(); taken > 0 {
		cr.hp, cr.tempHP, cr.lastHarmedBy = max(0, before-through), max(0, cr.tempHP-taken), b.source
		if spared {
			cr.hp = 1
		} else if cr.hp == 0 {
			f.countAtZero(target, before == 0, b.critical)
		}
	}
	after := [...]int32{cr.hp, cr.tempHP}
	event.HpAfter, event.TempHpAfter, event.Health, event.DeathSaves = &after[0], &after[1], table.Health(cr.hp, cr.hpMax), cr.deathSaves()
	drops := cr.hp == 0 && before > 0
	b.dropped, b.outright = drops, through-before >= cr.hpMax
	if f.causeOfDeath(target, through-before) != "" && (!drops || cr.hooks&dropping.moment() == 0 && !cr.occasions.has(occasionOfDrop)) {
		event.DeathSaves = nil
	}
	defer f.Resume(f.Because(f.EmitAbout(target, event)))
	if drops {
		f.dispatch(target, dropping, target, b.why())
		if cr.hp == 0 && through-before < cr.hpMax && cr.occasions.has(occasionOfDrop) {
			f.answer(target, occasionOfDrop, b.met(target))
		}
		drops = cr.hp == 0
	}
	switch death := f.causeOfDeath(target, through-before); {
	case death != "":
		f.die(target, death)
	case spared || cr.hp == 0 && !cr.gifts.has(lingers):
		f.addCondition(target, unconscious)
	case taken > 0:
		f.keepConcentration(target, taken)
	}
	if absorbed > 0 {
		f.heal(target, target, absorbed, nil)
	}
	if f.suffer(b, target); drops {
		f.witnessFall(b, target)
	}
	if captive != nobody && taken > 0 {
		f.deal(&blow{source: b.source, cause: b.cause, shared: true, parts: []rolled{{untyped, &messages.Roll{Total: taken}}}}, captive)
	}
	return taken
}

// brace lets a creature, and then others, lessen a blow that it is about to take.
func (f *fight) brace(b *blow, target int) {
	if !f.present(target) {
		return
	}
	if f.dispatch(target, toBeDamaged, target, b.why()); f.creatures[target].occasions.has(isToBeDamaged) {
		f.answerAll(target, isToBeDamaged, b.met(target))
	}
	for other := range f.creatures {
		if other != target && f.creatures[other].occasions.has(otherToBeDamaged) {
			f.answer(other, otherToBeDamaged, &situation{self: other, other: target, ability: noAbility, cause: b.why()})
		}
	}
}

// witnessFall resolves what others make of a creature's fall to 0 HP.
func (f *fight) witnessFall(b *blow, c int) {
	if len(f.effects.Items) > 0 {
		f.endEffects("source_dropped", func(e *active) bool { return e.Source == c && e.Def.EndsIf.has(ifSourceDrops) })
	}
	for other := range f.creatures {
		if other != c && f.creatures[other].occasions.has(otherDrops) {
			f.answer(other, otherDrops, &situation{self: other, other: c, ability: noAbility, cause: b.why()})
		}
	}
}

func (b *blow) why() cause { return cause{blow: b, swing: b.swing} }

// met is the situation of a blow's target.
func (b *blow) met(target int) *situation {
	return &situation{self: target, other: b.source, ability: noAbility, cause: b.why()}
}

// sharerOf is the captive who takes half of what is dealt to a creature, or nobody.
func (f *fight) sharerOf(b *blow, c int) int {
	if e := f.effects.First(func(e *active) bool { return e.Def.SharesDamage && e.Source == c }); e != nil && !b.shared {
		return e.Target
	}
	return nobody
}

// ignoring is a creature without the Resistances that some effects give it. It is only to be read.
func (f *fight) ignoring(c int, effects []string) *creature {
	cr := &f.creatures[c]
	if effects != nil {
		cr = new(*cr)
		cr.resistances = f.derive(c, effects...).resistances
	}
	return cr
}

// overcome is a creature without the Resistances that a dealer, who may be nobody, overcomes. It is only to be read.
func (f *fight) overcome(dealer int, cr *creature) *creature {
	if dealer == nobody || cr.resistances == 0 {
		return cr
	}
	for e := range f.influences(dealer, deriving) {
		if e.Def.Overcomes&cr.resistances != 0 {
			cr = new(*cr)
			cr.resistances &^= e.Def.Overcomes
		}
	}
	return cr
}

// weighBlow works out what a creature takes of each type, and what it absorbs.
func (f *fight) weighBlow(b *blow, target int, shared bool) (event *messages.Damaged, absorbed int32) {
	cr, reduced := f.overcome(b.source, f.ignoring(target, b.ignores)), b.reduced
	event = &messages.Damaged{TargetId: f.ID(target), SourceId: f.ID(b.source), CauseId: b.cause, Parts: make([]*messages.DamagePart, len(b.parts))}
	for i, part := range b.parts {
		total := max(0, part.roll.GetTotal())
		less := min(reduced, total)
		amount, adjustments := cr.adjust(part.kind, total-less, b.halvedBy)
		if amount > 0 && f.exposedBy(b, target, part.kind) {
			amount, adjustments = amount*2, append(adjustments, "vulnerability")
		}
		if reduced -= less; less > 0 {
			adjustments = append([]string{"reduced"}, adjustments...)
		}
		if cr.absorbs.has(part.kind) {
			dealt, _ := (&creature{sheet: &sheet{}}).adjust(part.kind, total-less, b.halvedBy)
			amount, absorbed, adjustments = 0, absorbed+dealt, append(adjustments, "absorbed")
		}
		if shared {
			amount, adjustments = amount/2, append(adjustments, "shared")
		}
		event.Parts[i] = &messages.DamagePart{DamageType: damageTypeNames[part.kind], Roll: part.roll, Amount: amount, Adjustments: adjustments}
		event.Amount += amount
		b.taken[part.kind] += amount
		cr.tried |= setOf(part.kind)
	}
	return event, absorbed
}

// exposedBy reports whether an effect gives a creature a Vulnerability to part of a blow that its sheet does not.
func (f *fight) exposedBy(b *blow, c int, kind damageType) bool {
	for e := range f.influences(c, deriving) {
		if v := e.Def.Vulnerable; v != nil && v.To.has(kind) && f.holds(v.When, b.met(c)) {
			return !f.sheetOf(c).vulnerabilities.has(kind)
		}
	}
	return false
}

// suffer resolves what else follows from a blow, for its target and its source.
func (f *fight) suffer(b *blow, target int) {
	hurt := b.taken.of(0) > 0
	if len(f.effects.Items) > 0 {
		f.endEffects("damaged", func(e *active) bool {
			ends := e.Def.EndsIf
			return hurt && e.Target == target && (ends.has(ifDamaged) || ends.has(ifNoTempHP) && f.creatures[target].tempHP == 0 ||
				ends.has(ifBetrayed) && b.source != nobody && e.Source != nobody && f.Table.Allies(b.source, e.Source))
		})
		f.endEffects("damaged", func(e *active) bool {
			return hurt && e.Def.EndsIf.has(ifAllyDamaged) && e.Target != nobody && f.Allies(e.Target, target) && f.sees(e.Target, target)
		})
		if hurt && b.source != nobody && b.source != target {
			f.endIf(b.source, ifHarms, f.effects.Newest())
		}
		if slices.ContainsFunc(b.parts, func(part rolled) bool { return part.kind == fire }) {
			f.ignite(b.source, func(p space.Place) bool { return f.Bodies[target].Overlaps(space.Body{Place: p, Size: 1}) })
		}
	}
	for kind := 0; f.creatures[target].hooks&(anyTurnEnd.moment()|damaged.moment()) != 0 && kind < len(b.taken); kind++ {
		if b.taken[kind] > 0 {
			inside := b.source != nobody && f.creatures[b.source].realm.inside == target+1
			f.turn.tallies = append(slices.Clip(f.turn.tallies), tally{target, damageType(kind), b.taken[kind], inside})
		}
	}
	f.dispatch(target, damaged, target, b.why())
	f.reconsider(target)
	if f.creatures[target].occasions.has(isDamaged) {
		f.answer(target, isDamaged, b.met(target))
	}
	if hurt && b.source != nobody && f.creatures[b.source].occasions.has(dealsDamage) {
		f.answerAll(b.source, dealsDamage, &situation{self: b.source, other: target, ability: noAbility, cause: b.why(), use: b.use})
	}
}
