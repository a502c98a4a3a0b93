package srd

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// A character's sheet as callers read it. It is seated opposite a plain creature, so that the figures are a fight's own.

const (
	sitter = iota
	dummy
)

// Appraisal is a build as it has been judged.
type Appraisal struct {
	// Response lacks its sheet until Portray.
	Response *messages.DeriveSheetResponse
	// Sitting seats the character for Portray, if the response has no refusals.
	Sitting *messages.StartCombatRequest

	built *builder
}

// Appraise says what is wrong with a build. Its homebrew, if any, has been checked.
func Appraise(request *messages.DeriveSheetRequest) (*Appraisal, error) {
	content, err := Homebrew.Catalog(request.GetHomebrew())
	if err != nil {
		return nil, err
	}
	b := &builder{build: request.GetSrd(), content: content, thorough: true}
	switch id := request.GetTemplate(); {
	case id == "" && b.build == nil:
		return nil, refusal.New(messages.CodeMissingField, "srd", "is required, or else a template")
	case id != "" && b.build != nil:
		return nil, refusal.Invalid("srd", "give a sheet or a template, not both")
	case id != "":
		if b.build, err = library.LookUp(content.characters, messages.CodeUnknownContent, "ready-made character", id); err != nil {
			return nil, refusal.Under("template", err)
		}
	}
	b.run()
	return &Appraisal{
		Response: &messages.DeriveSheetResponse{Refusals: underSheet(b.refusals), Problems: underSheet(b.audit())},
		Sitting: &messages.StartCombatRequest{
			Homebrew: request.GetHomebrew(), RngSeed: new(uint64),
			Party:     []*messages.PartyMemberSpec{{Id: "character", Srd: b.build}},
			Encounter: []*messages.EncounterMemberSpec{{Id: "dummy", Srd: &messages.SrdSheet{}}},
		},
		built: b,
	}, nil
}

// Portray fills in the response's sheet, from the table of the Sitting.
func (a *Appraisal) Portray(t *table.Table) error {
	a.Response.Sheet = t.Rules.(*fight).portray(a.built)
	return nil
}

func underSheet(errs []error) (told []*messages.Error) {
	for _, err := range errs {
		told = append(told, refusal.From(refusal.Under("srd", err)))
	}
	return told
}

func (f *fight) portray(b *builder) *messages.DerivedSheet {
	cr, s := &f.creatures[sitter], f.sheetOf(sitter)
	out := &messages.DerivedSheet{
		Level: s.level, ProficiencyBonus: s.proficiency, HpMax: cr.hpMax, Ac: cr.ac, Speed: cr.speed, FlySpeed: cr.fly, Size: sizeNames[cr.size],
		Senses: &messages.SrdSenses{
			Darkvision: cr.senses.Darkvision, Blindsight: cr.senses.Blindsight, Truesight: cr.senses.Truesight, Tremorsense: cr.senses.Tremorsense,
		},
		Initiative:    s.abilities.modifier(dexterity) + f.steadyBonus(checkTest, situation{self: sitter, other: nobody, ability: dexterity, reason: "initiative"}),
		ArmorTraining: wordsOf(s.calling.Armor), PactSlotLevel: s.pactLevel,
		Resistances: wordsOf(cr.resistances), Immunities: wordsOf(cr.immunities), ConditionImmunities: namesOf(cr.conditionImmunities),
	}
	f.portrayTests(out)
	for _, r := range s.routines {
		out.AttacksPerAction = max(out.GetAttacksPerAction(), int32(len(r.slots)))
	}
	for _, p := range s.pools {
		if p.item == nil {
			put(&out.Resources, p.id, p.full)
		}
	}
	for _, die := range s.calling.hitDice {
		put(&out.HitDieSides, die.pool, die.sides)
	}
	for _, k := range s.features {
		feature := &messages.DerivedFeature{Id: k.id, Name: cmp.Or(k.Name, k.id), Enforcement: k.enforcement(), Unenforced: slices.Clone(k.Unenforced)}
		if k.item == 0 {
			feature.Choice = k.choice
		}
		out.Features = append(out.Features, feature)
	}
	portraySpells(out, s, b)
	for i := range s.attacks {
		out.Attacks = append(out.Attacks, f.portrayAttack(&s.attacks[i]))
	}
	return out
}

func (a *activity) enforcement() string {
	switch {
	case a.Narrative:
		return "narrative"
	case a.Unenforced != nil:
		return "partial"
	default:
		return "enforced"
	}
}

// steadyBonus is what effects add to a test, but for dice.
func (f *fight) steadyBonus(kind testKind, at situation) (bonus int32) {
	var o odds
	f.weigh(&o, kind, &at)
	for _, q := range o.additions {
		bonus += q.Constant + q.bonus.GetValue()
	}
	return bonus
}

func (f *fight) portrayTests(out *messages.DerivedSheet) {
	s := f.sheetOf(sitter)
	for which := range noAbility {
		name := abilityNames[which]
		put(&out.Abilities, name, s.abilities[which])
		put(&out.Saves, name, s.abilities.modifier(which)+s.saves[which]+f.steadyBonus(saveTest, situation{self: sitter, other: nobody, ability: which}))
		if s.saves[which] > 0 {
			out.Proficiencies = append(out.Proficiencies, name)
		}
	}
	for which := acrobatics; which < skillCount; which++ {
		at := situation{self: sitter, other: nobody, ability: skillAbilities[which], skill: which}
		put(&out.Skills, skillNames[which], s.skillBonus(which)+f.steadyBonus(checkTest, at))
		if s.skills[which] > 0 {
			out.Proficiencies = append(out.Proficiencies, skillNames[which])
		}
	}
}

func portraySpells(out *messages.DerivedSheet, s *sheet, b *builder) {
	for i := range b.careers {
		if c := &b.careers[i]; c.Casting != nil {
			which, limits, dc := *cmp.Or(c.grant.castsWith, &s.spellAbility), b.limitsOf(c), s.spellDC
			if which != s.spellAbility {
				dc = s.saveDC(which)
			}
			out.Casting = append(out.Casting, &messages.DerivedCasting{
				Class: c.grant.list, Ability: abilityNames[which], SaveDc: dc, AttackBonus: s.abilities.modifier(which) + s.proficiency,
				Cantrips: limits.cantrips, Prepared: limits.prepared, HighestLevel: limits.highest,
			})
		}
	}
	for _, k := range s.spells {
		spell := &messages.DerivedSpell{
			Id: k.id, Level: k.Level, Ability: abilityNames[s.abilityFor(k.activity)], SaveDc: s.dcFor(k.activity), Prepared: k.prepared,
			AtWill: k.atWill || k.prepared && k.Level == 0, Enforcement: k.enforcement(), Unenforced: slices.Clone(k.Unenforced),
		}
		if k.uses != noPool {
			spell.Resource = s.pools[k.uses].id
		}
		out.Spells = append(out.Spells, spell)
	}
}

func (f *fight) portrayAttack(a *attack) *messages.DerivedAttack {
	cr := &f.creatures[sitter]
	held := cr.hands
	defer func() { cr.hands = held }()
	if a.pool != noPool && held.count(a.pool) == 0 {
		cr.hands = hands{}.with(a.pool)
	}
	s := f.aim(sitter, a, dummy)
	out := &messages.DerivedAttack{
		Id: a.id, Bonus: dice.Sum(a.toHit) + f.steadyBonus(attackTest, s.situation()), Proficient: a.proficiency() > 0, Damage: f.steadyDamage(&s),
		Reach: a.reach, NormalRange: a.normalRange, LongRange: a.longRange,
	}
	if _, names := a.mastery.vocabulary(); a.mastery != 0 {
		out.Mastery = names[a.mastery]
	}
	if s.twoHanded = true; a.twoHands != nil {
		out.TwoHandedDamage = f.steadyDamage(&s)
	}
	return out
}

// steadyDamage writes out what every hit deals, type by type.
func (f *fight) steadyDamage(s *swing) string {
	var sums []harm
	for _, h := range f.harmsOf(nil, s) {
		if h.once != "" && !h.twice {
			continue
		}
		i := slices.IndexFunc(sums, func(sum harm) bool { return sum.kind == h.kind })
		if i < 0 {
			i, sums = len(sums), append(sums, harm{kind: h.kind})
		}
		sums[i].add(h.Expression, 1)
		sums[i].Constant += h.bonus.GetValue()
	}
	parts := make([]string, len(sums))
	for i, sum := range sums {
		text := ""
		for _, term := range sum.Terms {
			text += fmt.Sprintf("+%dd%d", term.Count, term.Sides)
		}
		if text == "" {
			text = fmt.Sprint(max(0, sum.Constant))
		} else if sum.Constant != 0 {
			text += fmt.Sprintf("%+d", sum.Constant)
		}
		parts[i] = strings.TrimPrefix(text, "+") + " " + damageTypeNames[sum.kind]
	}
	return strings.Join(parts, " + ")
}

func wordsOf[T term](members set[T]) (words []string) {
	_, all := T(0).vocabulary()
	for i, word := range all {
		if members.has(T(i)) {
			words = append(words, word)
		}
	}
	return words
}
