package srd

import (
	"cmp"
	"slices"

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
			option := f.sheetOf(s.self).option
			if u != nil {
				option = cmp.Or(u.option, option)
			}
			h.kind, _ = parse[damageType](option) // the option was checked against the activity's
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
	for e := range f.influences(dealer, deriving) {
		for _, term := range e.Def.LessDamage.Terms {
			if term.Subtracted = true; parts != nil {
				term.AddTo(parts[0].roll, f.Dice, e.Def.ID)
			}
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
	// swing is the attack that deals it, or nil. Shared marks what a holder passes on to its captive.
	swing  *swing
	shared bool
	// ignores lists the effects whose Resistance does not count.
	ignores []string

	// The rest is set as it is dealt. Reduced is what a response takes off it.
	reduced     int32
	taken       byType
	wasBloodied bool
	dropped     bool
}

// byType is an amount for each type of damage.
type byType [untyped + 1]int32

// of adds up those of some types, or for none, all.
func (b *byType) of(kinds set[damageType]) (total int32) {
	for kind, amount := range b {
		if kinds == 0 || kinds.has(damageType(kind)) {
			total += amount
		}
	}
	return total
}

func (b *blow) rolledTotal() (total int32) {
	for _, part := range b.parts {
		total += max(0, part.roll.GetTotal())
	}
	return total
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

// heal follows Playing the Game: Healing, and Falling Unconscious. The roll may be nil.
func (f *fight) heal(source, target int, amount int32, roll *messages.Roll) {
	f.healBy(nil, source, target, amount, roll)
}

// healBy is heal, by an activity that may be nil.
func (f *fight) healBy(by *activity, source, target int, amount int32, roll *messages.Roll) {
	cr := &f.creatures[target]
	if !f.present(target) {
		return
	}
	if amount = max(0, min(amount, cr.hpMax-cr.hp)); cr.bans.has(noHealing) {
		amount = 0
	}
	if amount == 0 && cr.hp == 0 {
		return
	}
	cr.hp += amount
	cr.stable, cr.successes, cr.failures, cr.wakesInHours = false, 0, 0, 0
	defer f.Resume(f.Because(f.EmitAbout(target, &messages.Healed{
		TargetId: f.ID(target), SourceId: f.ID(source), Amount: amount, Roll: roll, HpAfter: new(cr.hp), Health: table.Health(cr.hp, cr.hpMax),
	})))
	if amount > 0 {
		f.removeCondition(target, unconscious)
		f.dispatch(target, healed, target, cause{by: by})
	}
}

// grantTempHP keeps the larger of the two pools, which do not stack.
func (f *fight) grantTempHP(target int, roll *messages.Roll) {
	if cr := &f.creatures[target]; f.present(target) && !cr.bans.has(noTempHP) {
		cr.tempHP = min(maxHP, max(cr.tempHP, roll.GetTotal()))
		f.reportStats(target, roll, "temp_hp")
	}
}
