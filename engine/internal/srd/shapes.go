package srd

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Rules Glossary, Shape-Shifting: a creature that takes on another's stat block.

// shapeDef gives an effect's target the stat block that Intent.template named. It keeps its type, HP and Hit Dice, and its gear melds.
type shapeDef struct {
	// KeepsMind is its Intelligence, Wisdom and Charisma. KeepsFeatures is its features and proficiencies too, and KeepsSpells its spells.
	KeepsMind     bool `yaml:"keeps_mind"`
	KeepsFeatures bool `yaml:"keeps_features"`
	KeepsSpells   bool `yaml:"keeps_spells"`
	// Buffer gives it the form's HP as Temporary HP, which go with the form.
	Buffer bool
	// KeepsBuffer gains none, but loses those of an earlier form with it. KeepsProficiencies is that part of KeepsFeatures.
	KeepsBuffer        bool `yaml:"keeps_buffer"`
	KeepsProficiencies bool `yaml:"keeps_proficiencies"`
}

// choiceOfBlock is the stat blocks that Intent.template may name. If it names none, the one with the most HP is taken, or for an enemy the fewest.
type choiceOfBlock struct {
	// Types and Largest limit them, if given. Also are allowed whatever they are.
	Types   set[creatureType]
	Largest *size
	Also    []string
	// CR is the highest, by its user's level. With none, it is the target's CR or else its level.
	CR byLevel[challenge]
	// FliesFrom is the user's level from which it may have a Fly Speed.
	FliesFrom int32 `yaml:"flies_from"`
}

// challenge is a Challenge Rating, in eighths.
type challenge int32

// UnmarshalText reads a whole number or a fraction, such as "1/4".
func (c *challenge) UnmarshalText(text []byte) error {
	if fraction := slices.Index([]string{"0", "1/8", "1/4", "", "1/2"}, string(text)); fraction >= 0 {
		*c = challenge(fraction)
		return nil
	}
	whole, err := strconv.ParseUint(string(text), 10, 5)
	*c = challenge(8 * whole)
	return err
}

func (s *sheet) challenge() (rating challenge) {
	if s.block == nil {
		return challenge(8 * s.level)
	}
	_ = rating.UnmarshalText([]byte(s.block.CR)) // a spirit has none, which counts as 0
	return rating
}

func (f *fight) admits(u *use, form *sheet) bool {
	choice, level := u.activity.Template, f.sheetOf(u.source).levelFor(u.activity)
	highest := choice.CR.at(level)
	if known := f.sheetOf(u.source).grantOf(u.activity).choice; known != "" && !slices.Contains(strings.Split(known, ","), form.template) {
		return false // a feature that was taken with its forms has only those
	}
	for i := 0; choice.CR == nil && i < len(u.targets); i++ {
		if own := f.creatures[u.targets[i]].own.challenge(); i == 0 || own < highest {
			highest = own
		}
	}
	return slices.Contains(choice.Also, form.template) || form.block.Spirit == nil && (choice.Types == 0 || choice.Types.has(form.kind)) &&
		(choice.Largest == nil || form.size <= *choice.Largest) && form.challenge() <= highest && (form.fly == 0 || level >= choice.FliesFrom) &&
		!slices.Contains(form.featureIDs, "swarm")
}

// readTemplate reads the stat block that a use is to give or to summon, once its targets are known.
func (f *fight) readTemplate(in *messages.Intent, u *use) error {
	id := in.GetTemplate()
	if u.activity.Template == nil {
		if id != "" {
			return refusal.Invalid("template", "%q takes no stat block", u.activity.id)
		}
		return nil
	}
	if id == "" {
		best, hostile := (*sheet)(nil), len(u.targets) > 0 && !f.Allies(u.source, u.targets[0])
		for _, id := range slices.Sorted(maps.Keys(f.content.monsters)) {
			// What a host has brought may be its secret, so it is taken only by name.
			form := f.content.monsters[id]
			known := form == builtIn().monsters[id] || slices.Contains(u.activity.Template.Also, id)
			if known && (best == nil || form.hpMax != best.hpMax && form.hpMax < best.hpMax == hostile) && form.speed > squareFeet && f.admits(u, form) && f.roomAs(u, form) {
				best = form
			}
		}
		if best == nil {
			return refusal.Missing("template")
		}
		id = best.template
	}
	form, err := library.LookUp(f.content.monsters, messages.CodeUnknownContent, "template", id)
	switch u.template = id; {
	case err != nil:
		return refusal.Under("template", err)
	case !f.admits(u, form):
		return refusal.New(messages.CodeNotAllowed, "template", "%q is of a type, size, speed or CR that %q does not allow", id, u.activity.id)
	case !f.roomAs(u, form):
		return refusal.New(messages.CodeCellOccupied, "template", "there is no room for a creature as large as %q", id)
	default:
		return nil
	}
}

// roomAs reports whether all whom a use would give a shape have room for it.
func (f *fight) roomAs(u *use, as *sheet) bool {
	return u.activity.Target.Space || !slices.ContainsFunc(u.targets, func(c int) bool { return !f.hasRoomFor(c, &form{Size: &as.size}) })
}

// shaped is a sheet in another's shape. Its own pools come first, so that what refers to them holds.
func (s *sheet) shaped(form *sheet, how *shapeDef) *sheet {
	as := form.clone()
	as.template, as.form, as.block, as.kind, as.tags, as.legendary = s.template, form.template, s.block, s.kind, s.tags, false
	as.level, as.xp, as.hpMax, as.unenforced, as.melded = s.level, s.xp, s.hpMax, s.unenforced, true
	as.pools, as.slots, as.pactPool, as.pactLevel = slices.Clip(s.pools), s.slots, s.pactPool, s.pactLevel
	as.spells, as.spellIDs, as.features, as.featureIDs, as.passives, as.occasions = nil, nil, nil, nil, nil, 0
	borrow := func(p int) int {
		if p == noPool {
			return p
		}
		lent := form.pools[p]
		lent.id, lent.borrowed = form.template+"-"+lent.id, true
		return as.addPool(lent)
	}
	as.attacks = slices.Clone(form.attacks)
	for i := range as.attacks {
		as.attacks[i].supply = borrow(as.attacks[i].supply)
	}
	for _, k := range form.features {
		if k.Time != legendaryTime && k.id != legendaryResistance && k.Casts == nil {
			k.uses, k.grant = borrow(k.uses), grant{armed: true}
			as.keep(k)
		}
	}
	if how.KeepsMind || how.KeepsFeatures {
		copy(as.abilities[intelligence:], s.abilities[intelligence:])
	}
	if how.KeepsFeatures {
		as.keepFeatures(s)
	}
	if how.KeepsFeatures || how.KeepsProficiencies {
		as.keepProficiencies(s)
	}
	if how.KeepsSpells {
		as.spells, as.spellIDs, as.occasions = s.spells, s.spellIDs, as.occasions|s.occasions
	}
	if how.KeepsFeatures || how.KeepsSpells {
		as.spellAbility, as.spellDC, as.spellAttack, as.proficiency = s.spellAbility, s.spellDC, s.spellAttack, s.proficiency
	}
	return as
}

// keepFeatures gives a shape what its owner knows, but not what it wears or has by its species.
func (s *sheet) keepFeatures(own *sheet) {
	for _, k := range own.features {
		if k.item == 0 && !k.bodily {
			s.keep(k)
		}
	}
}

func (s *sheet) keepProficiencies(own *sheet) {
	for i := range s.saves {
		s.saves[i] = max(s.saves[i], own.saves[i])
	}
	for i := range s.skills {
		s.skills[i] = max(s.skills[i], own.skills[i])
	}
}

// takeShape resolves what comes with a shape that has just begun.
func (f *fight) takeShape(e *active) {
	f.endEffects("replaced", func(o *active) bool { return o.ID != e.ID && o.Target == e.Target && o.Def.Shape != nil })
	if form := f.content.monsters[e.Option]; e.Def.Shape.Buffer && form != nil {
		f.grantTempHP(e.Target, &messages.Roll{Total: form.hpMax, Modifiers: []*messages.Modifier{modifier(e.Def.ID, form.hpMax)}}, 0)
	}
}

func (f *fight) loseShape(e *active) {
	if cr := &f.creatures[e.Target]; (e.Def.Shape.Buffer || e.Def.Shape.KeepsBuffer) && cr.tempHP > 0 {
		cr.tempHP = 0
		f.reportStats(e.Target, nil, "temp_hp")
	}
}

func (d *effectDef) reshapes() bool { return d.Shape != nil || d.Form != nil }
