package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/messages"
)

// harm is damage of one type that is not yet rolled.
type harm struct {
	quantity

	kind damageType
	// once is the mark that limits it to once a turn, or empty.
	once string
}

// gather adds those entries of some damage that apply. An entry with no type
// takes that of the first harm.
func (f *fight) gather(harms []harm, entries []damage, u *use, s *situation, source string) []harm {
	for i := range entries {
		d := &entries[i]
		if !f.holds(d.When, s) || d.OncePerTurn && f.marked(source, s.self) {
			continue
		}
		h := harm{quantity: d.of(f.sheetOf(s.self), u.upcast())}
		switch {
		case d.Type != nil:
			h.kind = *d.Type
		case d.ChosenType:
			h.kind, _ = parse[damageType](u.option) // the option was checked against the activity's
		default:
			h.kind = harms[0].kind
		}
		if h.source = source; d.OncePerTurn {
			h.once = source
		}
		harms = append(harms, h)
	}
	return harms
}

// rolled is the damage of one type.
type rolled struct {
	kind damageType
	roll *messages.Roll
}

// rollHarms follows Playing the Game: Damage Rolls, and Critical Hits.
func (f *fight) rollHarms(dealer int, harms []harm, critical bool) (parts []rolled) {
	for i := range harms {
		h := &harms[i]
		at := slices.IndexFunc(parts, func(part rolled) bool { return part.kind == h.kind })
		if at < 0 {
			at, parts = len(parts), append(parts, rolled{h.kind, &messages.Roll{}})
		}
		h.rollInto(parts[at].roll, f.Dice, critical)
		if h.once != "" {
			f.markOnce(h.once, dealer)
		}
	}
	return parts
}

// blow is one instance of damage.
type blow struct {
	source int
	cause  string
	parts  []rolled
	// halvedBy names what halves it before Resistance, or is empty.
	halvedBy           string
	critical, knockOut bool
}

// adjust follows Playing the Game: Half Damage, Resistance and Vulnerability, and
// Immunity. Each type is rounded by itself.
func (cr *creature) adjust(kind damageType, total int32, halvedBy string) (amount int32, adjustments []string) {
	amount = max(0, total)
	if halvedBy != "" {
		amount, adjustments = amount/2, append(adjustments, halvedBy)
	}
	if cr.sheet.immunities.has(kind) {
		return 0, append(adjustments, "immunity")
	}
	if cr.resistances.has(kind) {
		amount, adjustments = amount/2, append(adjustments, "resistance")
	}
	if cr.sheet.vulnerabilities.has(kind) {
		amount, adjustments = amount*2, append(adjustments, "vulnerability")
	}
	return amount, adjustments
}

// deal follows Playing the Game: Hit Points, Temporary Hit Points, Knocking Out a
// Creature, and Dropping to 0 Hit Points. It returns the damage taken, which
// includes what Temporary HP absorb.
func (f *fight) deal(b *blow, target int) int32 {
	cr := &f.creatures[target]
	if !f.present(target) {
		return 0
	}
	event := &messages.Damaged{TargetId: f.ID(target), SourceId: f.ID(b.source), CauseId: b.cause, Parts: make([]*messages.DamagePart, len(b.parts))}
	for i, part := range b.parts {
		amount, adjustments := cr.adjust(part.kind, part.roll.GetTotal(), b.halvedBy)
		event.Parts[i] = &messages.DamagePart{DamageType: damageTypeNames[part.kind], Roll: part.roll, Amount: amount, Adjustments: adjustments}
		event.Amount += amount
	}
	taken, before := event.GetAmount(), cr.hp
	through := max(0, taken-cr.tempHP)
	spared := b.knockOut && before > 0 && through >= before
	if taken > 0 {
		cr.hp, cr.tempHP, cr.lastHarmedBy = max(0, before-through), max(0, cr.tempHP-taken), b.source
		if spared {
			cr.hp = 1
		} else if cr.hp == 0 {
			f.countAtZero(target, before == 0, b.critical)
		}
	}
	after := [...]int32{cr.hp, cr.tempHP}
	event.HpAfter, event.TempHpAfter, event.Health, event.DeathSaves = &after[0], &after[1], table.Health(cr.hp, cr.hpMax), cr.deathSaves()
	death := f.causeOfDeath(target, through-before)
	if death != "" {
		event.DeathSaves = nil
	}
	defer f.Resume(f.Because(f.EmitAbout(target, event)))
	switch {
	case death != "":
		f.die(target, death)
	case spared || cr.hp == 0:
		f.addCondition(target, unconscious)
	case taken > 0:
		f.keepConcentration(target, taken)
	}
	if len(f.effects.Items) > 0 && slices.ContainsFunc(b.parts, func(part rolled) bool { return part.kind == fire }) {
		f.ignite(b.source, func(p space.Place) bool { return f.Bodies[target].Overlaps(space.Body{Place: p, Size: 1}) })
	}
	return taken
}

// heal follows Playing the Game: Healing, and Falling Unconscious. The roll may be nil.
func (f *fight) heal(source, target int, amount int32, roll *messages.Roll) {
	cr := &f.creatures[target]
	if !f.present(target) {
		return
	}
	if amount = max(0, min(amount, cr.hpMax-cr.hp)); amount == 0 && cr.hp == 0 {
		return
	}
	cr.hp += amount
	cr.stable, cr.successes, cr.failures, cr.wakesInHours = false, 0, 0, 0
	defer f.Resume(f.Because(f.EmitAbout(target, &messages.Healed{
		TargetId: f.ID(target), SourceId: f.ID(source), Amount: amount, Roll: roll, HpAfter: new(cr.hp), Health: table.Health(cr.hp, cr.hpMax),
	})))
	if amount > 0 {
		f.removeCondition(target, unconscious)
	}
}

// grantTempHP keeps the larger of the two pools, which do not stack.
func (f *fight) grantTempHP(target int, roll *messages.Roll) {
	if cr := &f.creatures[target]; f.present(target) {
		cr.tempHP = min(maxHP, max(cr.tempHP, roll.GetTotal()))
		f.reportStats(target, roll, "temp_hp")
	}
}
