package srd

import (
	"cmp"
	"maps"
	"slices"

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
	// maxFeatures bounds features, and feats; maxListed any list of spells or masteries.
	maxFeatures = 128
	maxListed   = 512
	// maxProblems is how many are told of one build.
	maxProblems = 100
)

// builder works out a sheet from a build (Character Creation). It keeps its
// refusals, and goes on with harmless values.
type builder struct {
	*sheet

	build   *messages.SrdSheet
	content *catalog
	// refusals are what cannot be built. Only the first matters, unless it is thorough.
	refusals []error
	thorough bool

	careers    []career
	species    *species
	background *background
	// listed are the build's features and feats, gains all that it has, and offers its choices among them.
	listed []listing
	gains  []gain
	offers []offered
}

func (b *builder) fail(err error) {
	if err != nil && !b.hasGivenUp() {
		b.refusals = append(b.refusals, err)
	}
}

// hasGivenUp reports whether more refusals would go untold.
func (b *builder) hasGivenUp() bool {
	return len(b.refusals) >= maxProblems || len(b.refusals) > 0 && !b.thorough
}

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

// lookUp finds the content that a field names after its kind. It is nil if the field is empty or refused.
func lookUp[T any](b *builder, kind string, entries map[string]*T, id string) *T {
	if id == "" {
		return nil
	}
	entry, err := library.LookUp(entries, messages.CodeUnknownContent, kind, id)
	b.fail(refusal.Under(kind, err))
	return entry
}

// each looks up a list of ids.
func each[T any](b *builder, field, kind string, entries map[string]*T, ids []string, use func(*T)) {
	b.fail(refusal.Count(field, len(ids), maxListed, "entries"))
	for i := 0; i < min(len(ids), maxListed) && !b.hasGivenUp(); i++ {
		if entry, err := library.LookUp(entries, messages.CodeUnknownContent, kind, ids[i]); err != nil {
			b.fail(refusal.Under(refusal.Index(field, i), err))
		} else {
			use(entry)
		}
	}
}

func buildCharacter(build *messages.SrdSheet, content *catalog) (*sheet, error) {
	b := builder{build: build, content: content}
	if b.run(); b.refusals != nil {
		return nil, b.refusals[0]
	}
	return b.sheet, nil
}

func (b *builder) run() {
	if b.sheet = newSheet(); b.build == nil {
		b.build = &messages.SrdSheet{}
	}
	b.readCareers()
	b.readBody()
	b.gatherFeatures()
	b.raiseScores()
	b.initiative = b.testModifiers(dexterity, 0)
	b.readHitPoints()
	b.begin(len(b.build.GetEquipment()))
	b.readTraining()
	b.readCasting()
	b.addFeatures()
	b.readSlots()
	b.readSpells()
	b.readEquipment()
	b.allowMadeSlots()
}

var abilityFields = [...]string{"abilities.str", "abilities.dex", "abilities.con", "abilities.int", "abilities.wis", "abilities.cha"}

func (b *builder) readBody() {
	build, scores := b.build, cmp.Or(b.build.GetAbilities(), &messages.SrdAbilities{})
	for i, score := range [...]*int32{scores.Str, scores.Dex, scores.Con, scores.Int, scores.Wis, scores.Cha} {
		b.abilities[i] = b.figure(abilityFields[i], score, 10, 1, 30)
	}
	b.size, b.speed = medium, 30
	if b.species = lookUp(b, "species", b.content.species, build.GetSpecies()); b.species != nil {
		b.size, b.speed, b.senses.Darkvision = b.species.Sizes[0], b.species.Speed, b.species.Darkvision
	}
	b.background = lookUp(b, "background", b.content.backgrounds, build.GetBackground())
	b.size, b.kind = read(b, "size", build.GetSize(), b.size), read(b, "creature_type", build.GetCreatureType(), humanoid)
	b.speed, b.fly, b.hover = b.figure("speed", build.Speed, b.speed, 0, maxFeet), b.figure("fly_speed", &build.FlySpeed, 0, 0, maxFeet), build.GetHover()
	b.xp, b.tags = b.figure("xp", &build.Xp, 0, 0, maxXP), build.GetTags()
	b.fail(refusal.Count("tags", len(b.tags), maxTags, "tags"))
	if b.species != nil {
		b.tags = append(slices.Clip(b.tags), build.GetSpecies())
	}
	if given := build.GetSenses(); given != nil {
		b.senses = senses{
			cmp.Or(b.figure("senses.darkvision", &given.Darkvision, 0, 0, maxFeet), b.senses.Darkvision),
			b.figure("senses.blindsight", &given.Blindsight, 0, 0, maxFeet),
			b.figure("senses.truesight", &given.Truesight, 0, 0, maxFeet), b.figure("senses.tremorsense", &given.Tremorsense, 0, 0, maxFeet),
		}
	}
	b.resistances = readSet[damageType](b, "resistances", build.GetResistances())
	b.vulnerabilities = readSet[damageType](b, "vulnerabilities", build.GetVulnerabilities())
	b.immunities = readSet[damageType](b, "immunities", build.GetImmunities())
	b.conditionImmunities = readSet[condition](b, "condition_immunities", build.GetConditionImmunities())
}

func (b *builder) raiseScores() {
	for i := range b.gains {
		if raise := b.gains[i].Raises; raise != nil {
			for which := range noAbility {
				if score := &b.abilities[which]; raise.Scores.has(which) {
					*score = max(*score, min(raise.Most, *score+raise.By))
				}
			}
		}
	}
}

// readHitPoints follows Character Creation, Hit Points and Hit Point Dice.
func (b *builder) readHitPoints() {
	vigour, first := b.abilities.modifier(constitution), b.careers[0].class
	b.calling, b.pools = first, make([]pool, 0, 4)
	total := max(1, first.HitDie+vigour) - max(1, first.HitDie/2+1+vigour)
	for _, c := range b.careers {
		total += c.level * max(1, c.HitDie/2+1+vigour)
		id := hitDicePool
		if c.HitDie != first.HitDie {
			id = c.otherDice
		}
		if p := b.poolOf(id); p != noPool {
			b.pools[p].full += c.level
		} else if b.addPool(pool{id: id, full: c.level}); id != hitDicePool {
			b.ownCalling().hitDice = append(slices.Clip(b.calling.hitDice), hitDie{id, c.HitDie})
		}
	}
	for i := range b.gains {
		total += b.gains[i].HPPerLevel * b.levelOf(b.gains[i].grant)
	}
	b.hpMax = b.figure("hp_max", b.build.HpMax, total, 1, maxHP)
}

// ownCalling is the sheet's calling, no longer shared with its class.
func (b *builder) ownCalling() *class {
	if b.calling == b.careers[0].class {
		b.calling = new(*b.calling)
	}
	return b.calling
}

// trainings yields all that has taught a character, with how it came by each.
func (b *builder) trainings(yield func(*training, grant) bool) {
	for i, c := range b.careers {
		taught := &c.Multiclass
		if i == 0 {
			taught = &c.training
		}
		if !yield(taught, c.grant) {
			return
		}
	}
	for i := range b.gains {
		if g := &b.gains[i]; g.Trains != nil && !yield(g.Trains, g.grant) {
			return
		}
	}
}

func (b *builder) readTraining() {
	saves := readSet[ability](b, "saves", b.build.GetSaves())
	for t := range b.trainings {
		if saves |= t.Saves; b.calling.with(t.armament) != b.calling.armament {
			b.ownCalling().armament = b.calling.with(t.armament)
		}
	}
	for which := range noAbility {
		if saves.has(which) {
			b.saves[which] = b.proficiency
		}
	}
	skills, expertise := readSet[skill](b, "skills", b.build.GetSkills()), readSet[skill](b, "expertise", b.build.GetExpertise())
	if b.background != nil {
		skills |= b.background.Skills
	}
	for which := acrobatics; which < skillCount; which++ {
		if expertise.has(which) {
			b.skills[which] = int8(2 * b.proficiency)
		} else if skills.has(which) {
			b.skills[which] = int8(b.proficiency)
		}
	}
}

func sortedKeys(m map[string]int32) []string {
	if len(m) == 0 {
		return nil
	}
	return slices.Sorted(maps.Keys(m))
}
