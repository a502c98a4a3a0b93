package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// harm is damage of one type that is not yet rolled.
type harm struct {
	quantity

	kind damageType
	// once is the mark that limits it to once a turn, or empty.
	once string
	// floor is the least that a die counts as; rerolls and explosions are how many may be thrown again, or added; twice takes the better of two throws.
	floor, rerolls, explosions int32
	// least is the lowest that it leaves the roll that it is a part of.
	least int32
	twice bool
	// tempered is the alteration that it uses up, or nil.
	tempered *altered
}

// gather adds those entries of some damage that apply. An entry with no type
// takes that of the first harm.
func (f *fight) gather(harms []harm, entries []damage, u *use, s *situation, source string) []harm {
	for i := range entries {
		d := &entries[i]
		if !f.holds(d.When, s) || d.OncePerTurn && f.marked(source, s.self) {
			continue
		}
		at := f.scaleIn(u, s)
		if d.Taken && s.blow != nil {
			at.more = s.blow.taken.of(0)
		}
		h := harm{quantity: d.of(at)}
		if h.least = d.Least; d.Explodes {
			h.explosions = at.user.castingModifier(at.origin).GetValue()
		}
		switch chosen, given := chosenType(s.intent()); {
		case d.Types != nil && given && slices.Contains(d.Types, chosen):
			h.kind = chosen
		case d.Types != nil:
			h.kind = d.Types[0]
		case d.SameType && s.blow != nil && len(s.blow.parts) > 0:
			h.kind = s.blow.parts[0].kind
		case d.Type != nil:
			h.kind = *d.Type
		case d.ChosenType:
			option := f.sheetOf(s.self).option
			if u != nil {
				option = cmp.Or(u.option, option)
			} else if s.effect != nil {
				option = cmp.Or(s.effect.Option, option)
			}
			h.kind, _ = termOf[damageType](option) // the option was checked against the activity's
		case len(harms) == 0:
			h.kind = untyped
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

// scaleIn is that of a use, which may be nil; or else of the effect in question, or of self.
func (f *fight) scaleIn(u *use, s *situation) scale {
	switch {
	case u != nil:
		return f.scaleOf(u)
	case s.effect != nil:
		return f.scaleFor(s.effect, s.self)
	default:
		return scale{user: f.sheetOf(s.self)}
	}
}

// intent is that of the attack or the use that a situation is about, or nil.
func (s *situation) intent() *messages.Intent {
	if s.swing != nil && s.swing.in != nil {
		return s.swing.in
	}
	if u := s.spell(); u != nil {
		return u.in
	}
	return nil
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
		f.throw(h, parts[at].roll, critical)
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
	// use is the one whose steps deal it, or nil.
	use *use
	// ignores lists the effects whose Resistance does not count.
	ignores []string

	// The rest is set as it is dealt. Reduced is what a response takes off it.
	reduced     int32
	taken       byType
	wasBloodied bool
	dropped     bool
	// outright is that what was left of it at 0 HP would kill.
	outright bool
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
	if cr.immunities.has(kind) {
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

// checkDamageType refuses a type that is neither one of some, nor offered by any of a creature's features and effects.
func (f *fight) checkDamageType(c int, in *messages.Intent, offered set[damageType]) error {
	if in.GetDamageType() == "" {
		return nil
	}
	kind, err := parseField[damageType]("damage_type", in.GetDamageType(), 0)
	for e := range f.influences(c, hitLanded) {
		offered |= choices(e.Def.ExtraDamage)
	}
	for _, k := range f.featuresOf(c) {
		offered |= choices(k.ExtraDamage)
	}
	if err == nil && !offered.has(kind) {
		return refusal.New(messages.CodeNotAllowed, "damage_type", "nothing lets %s deal %s damage with this", f.Quoted(c), in.GetDamageType())
	}
	return err
}

func choices(entries []damage) (offered set[damageType]) {
	for i := range entries {
		offered |= setOf(entries[i].Types...)
	}
	return offered
}

// throw adds a harm to a roll, with what changes its dice.
func (f *fight) throw(h *harm, roll *messages.Roll, critical bool) {
	first, before := len(roll.GetDice()), roll.GetTotal()
	h.rollInto(roll, f.Dice, critical)
	if h.twice {
		if second := h.rollInto(&messages.Roll{}, f.Dice, critical); second.GetTotal() > roll.GetTotal()-before {
			for i, better := range second.GetDice() {
				better.Dropped, roll.Dice[first+i] = roll.GetDice()[first+i].GetFaces(), better
			}
			roll.Total = before + second.GetTotal()
		} else {
			for i, worse := range second.GetDice() {
				roll.GetDice()[first+i].Dropped = worse.GetFaces()
			}
		}
	}
	for _, thrown := range roll.GetDice()[first:] {
		if !thrown.GetSubtracted() && (h.floor > 0 || h.rerolls > 0 || h.explosions > 0) {
			f.improve(h, roll, thrown)
		}
	}
	if h.least > 0 && roll.GetTotal() < h.least {
		dice.AddModifier(roll, h.source, h.least-roll.GetTotal())
	}
	if h.tempered != nil {
		h.tempered.spent = true
	}
}

// improve throws some dice of a roll again, raises them or adds to them. A face that is replaced is listed as dropped.
func (f *fight) improve(h *harm, roll *messages.Roll, thrown *messages.RolledDice) {
	replace := func(i int, face int32) {
		roll.Total += face - thrown.GetFaces()[i]
		thrown.Dropped, thrown.Faces[i] = append(slices.Clip(thrown.GetDropped()), thrown.GetFaces()[i]), face
	}
	lowest := slices.Sorted(slices.Values(thrown.GetFaces()))
	for again := slices.Clone(thrown.GetFaces()); h.rerolls > 0 && len(lowest) > 0 && 2*lowest[0] <= thrown.GetSides(); h.rerolls, lowest = h.rerolls-1, lowest[1:] {
		i := slices.Index(again, lowest[0])
		again[i] = 0
		replace(i, f.Dice.Roll(thrown.GetSides()))
	}
	for i := 0; i < len(thrown.GetFaces()); i++ {
		if face := thrown.GetFaces()[i]; face < h.floor {
			replace(i, h.floor)
		} else if face == thrown.GetSides() && h.explosions > 0 {
			more := f.Dice.Roll(thrown.GetSides())
			thrown.Faces, roll.Total, h.explosions = append(thrown.Faces, more), roll.GetTotal()+more, h.explosions-1
		}
	}
}

// chosenType is the type of damage that an intent, which may be nil, asks for.
func chosenType(in *messages.Intent) (kind damageType, given bool) {
	if in.GetDamageType() == "" {
		return 0, false
	}
	return termOf[damageType](in.GetDamageType())
}
