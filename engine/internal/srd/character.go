package srd

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Limits of a sheet.
const (
	maxHP        = 100_000
	maxAC        = 100
	maxFeet      = 1000
	maxCount     = 10_000
	maxXP        = 1_000_000
	maxEquipment = 64
	maxTags      = 16
)

// class is a character class as content writes it.
type class struct {
	HitDie      int32 `yaml:"hit_die"`
	Saves       set[ability]
	Martial     bool
	MartialWith set[property] `yaml:"martial_with"`
	Armor       set[armorKind]
	Casting     *struct {
		Ability ability
		Slots   string
	}
	Features map[string]int32

	slots *slotTable
	// features are in the order of their ids.
	features []levelled[*activity]
}

type slotTable struct {
	Recovery recovery
	ByLevel  byLevel[[]int32] `yaml:"by_level"`
}

var (
	// classless stands in for the class of a sheet that names none.
	classless = &class{HitDie: 8, Martial: true, Armor: setOf(lightArmor, mediumArmor, heavyArmor, shieldKind)}
	// monstrous is what a stat block makes of an item that it is given.
	monstrous = &class{}

	classUnenforced = []string{"class-features-not-listed"}
)

func (calling *class) compile(c *catalog) {
	if calling.Casting != nil {
		calling.slots = library.Named(c.slots, calling.Casting.Slots)
	}
	for _, id := range slices.Sorted(maps.Keys(calling.Features)) {
		calling.features = append(calling.features, levelled[*activity]{calling.Features[id], library.Named(c.features, id)})
	}
}

// builder works out a sheet from a build (Character Creation). It keeps the
// first refusal, and goes on with harmless values.
type builder struct {
	*sheet

	build   *messages.SrdSheet
	content *catalog
	err     error
}

func (b *builder) fail(err error) { b.err = cmp.Or(b.err, err) }

// figure reads an optional number.
func (b *builder) figure(field string, given *int32, otherwise, low, high int32) int32 {
	if given == nil {
		return otherwise
	}
	b.fail(refusal.Range(field, *given, low, high))
	return min(high, max(low, *given))
}

func read[T term](b *builder, field, word string, otherwise T) T {
	value, err := parseField(field, word, otherwise)
	b.fail(err)
	return value
}

func readSet[T term](b *builder, field string, words []string) set[T] {
	values, err := parseSet[T](field, words)
	b.fail(err)
	return values
}

// each looks up a list of ids.
func each[T any](b *builder, field, kind string, entries map[string]*T, ids []string, use func(*T)) {
	for i, id := range ids {
		entry, err := library.LookUp(entries, messages.CodeUnknownContent, kind, id)
		if err != nil {
			b.fail(refusal.Under(refusal.Index(field, i), err))
			return
		}
		use(entry)
	}
}

func buildCharacter(build *messages.SrdSheet, content *catalog) (*sheet, error) {
	b := &builder{sheet: &sheet{calling: classless}, build: cmp.Or(build, &messages.SrdSheet{}), content: content}
	if build.GetClass() != "" {
		calling, err := library.LookUp(content.classes, messages.CodeUnknownContent, "class", build.GetClass())
		if err != nil {
			return nil, refusal.Under("class", err)
		}
		b.calling, b.unenforced = calling, classUnenforced
	}
	b.readBody()
	b.begin(len(build.GetEquipment()))
	b.readTraining()
	b.readSpells()
	b.readEquipment()
	b.allowMadeSlots()
	return b.sheet, b.err
}

var abilityFields = [...]string{"abilities.str", "abilities.dex", "abilities.con", "abilities.int", "abilities.wis", "abilities.cha"}

func (b *builder) readBody() {
	build, scores := b.build, cmp.Or(b.build.GetAbilities(), &messages.SrdAbilities{})
	for i, score := range [...]*int32{scores.Str, scores.Dex, scores.Con, scores.Int, scores.Wis, scores.Cha} {
		b.abilities[i] = b.figure(abilityFields[i], score, 10, 1, 30)
	}
	b.level = b.figure("level", build.Level, 1, 1, 20)
	b.proficiency = 2 + (b.level-1)/4
	die, vigour := b.calling.HitDie, b.abilities.modifier(constitution)
	b.hpMax = b.figure("hp_max", build.HpMax, max(1, die+vigour)+(b.level-1)*max(1, die/2+1+vigour), 1, maxHP)
	b.pools = make([]pool, 0, 4)
	b.addPool(pool{id: hitDicePool, full: b.level})
	b.initiative = b.testModifiers(dexterity, 0)
	b.size, b.kind = read(b, "size", build.GetSize(), medium), read(b, "creature_type", build.GetCreatureType(), humanoid)
	b.speed, b.fly, b.hover = b.figure("speed", build.Speed, 30, 0, maxFeet), b.figure("fly_speed", &build.FlySpeed, 0, 0, maxFeet), build.GetHover()
	b.xp, b.tags = b.figure("xp", &build.Xp, 0, 0, maxXP), build.GetTags()
	b.fail(refusal.Count("tags", len(b.tags), maxTags, "tags"))
	if given := build.GetSenses(); given != nil {
		b.senses = senses{
			b.figure("senses.darkvision", &given.Darkvision, 0, 0, maxFeet), b.figure("senses.blindsight", &given.Blindsight, 0, 0, maxFeet),
			b.figure("senses.truesight", &given.Truesight, 0, 0, maxFeet), b.figure("senses.tremorsense", &given.Tremorsense, 0, 0, maxFeet),
		}
	}
	b.resistances = readSet[damageType](b, "resistances", build.GetResistances())
	b.vulnerabilities = readSet[damageType](b, "vulnerabilities", build.GetVulnerabilities())
	b.immunities = readSet[damageType](b, "immunities", build.GetImmunities())
	b.conditionImmunities = readSet[condition](b, "condition_immunities", build.GetConditionImmunities())
}

func (b *builder) readTraining() {
	saves := b.calling.Saves | readSet[ability](b, "saves", b.build.GetSaves())
	for which := range noAbility {
		if saves.has(which) {
			b.saves[which] = b.proficiency
		}
	}
	skills, expertise := readSet[skill](b, "skills", b.build.GetSkills()), readSet[skill](b, "expertise", b.build.GetExpertise())
	for which := acrobatics; which < skillCount; which++ {
		if expertise.has(which) {
			b.skills[which] = 2 * b.proficiency
		} else if skills.has(which) {
			b.skills[which] = b.proficiency
		}
	}
	for _, feature := range b.calling.features {
		if feature.level <= b.level {
			b.addFeature(feature.value, grant{})
		}
	}
	for i, entry := range b.build.GetFeatures() {
		id, choice, _ := strings.Cut(entry, ":")
		feature, err := library.LookUp(b.content.features, messages.CodeUnknownContent, "feature", id)
		if b.fail(refusal.Under(refusal.Index("features", i), err)); err == nil {
			b.addFeature(feature, grant{choice: choice})
		}
	}
}

// readSpells follows Spells: Spell Slots, and Saving Throws.
func (b *builder) readSpells() {
	build, slots, recovers := b.build, b.build.GetSpellSlots(), longRest
	if casting := b.calling.Casting; casting != nil {
		b.spellAbility, recovers, b.lists = casting.Ability, b.calling.slots.Recovery, []string{build.GetClass()}
		if len(slots) == 0 {
			slots = b.calling.slots.ByLevel.at(b.level)
		}
	}
	b.spellAbility = read(b, "spellcasting_ability", build.GetSpellcastingAbility(), b.spellAbility)
	b.spellDC = b.figure("spell_save_dc", build.SpellSaveDc, b.saveDC(b.spellAbility), 1, maxAC)
	b.fail(refusal.Count("spell_slots", len(slots), maxSpellLevel, "levels"))
	for i, count := range slots[:min(len(slots), maxSpellLevel)] {
		if count != 0 {
			full := b.figure(refusal.Index("spell_slots", i), &count, 0, 0, maxCount)
			b.slots[i+1] = uint8(1 + b.addPool(pool{id: "slot-" + strconv.Itoa(i+1), full: full, recovery: recovers}))
		}
	}
	each(b, "spells", "spell", b.content.spells, build.GetSpells(), func(spell *activity) { b.learn(spell).prepared = true })
	for _, id := range sortedKeys(build.GetInnateSpells()) {
		spell, err := library.LookUp(b.content.spells, messages.CodeUnknownContent, "spell", id)
		if err != nil {
			b.fail(refusal.Under("innate_spells", err))
			return
		}
		b.learn(spell).uses = b.addPool(pool{id: id, full: b.figure("innate_spells."+id, new(build.GetInnateSpells()[id]), 0, 1, maxCount)})
	}
}

func sortedKeys(m map[string]int32) []string {
	if len(m) == 0 {
		return nil
	}
	return slices.Sorted(maps.Keys(m))
}
