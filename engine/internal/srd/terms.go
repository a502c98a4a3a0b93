package srd

import (
	"errors"
	"slices"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// term is a word of a closed vocabulary, held as its index there.
type term interface {
	~uint8
	vocabulary() (kind string, words []string)
}

// termOf is parse where a word that is not known is no fault.
func termOf[T term](word string) (T, bool) {
	_, words := T(0).vocabulary()
	i := slices.Index(words, word)
	return T(max(0, i)), i >= 0
}

func parse[T term](word string) (T, error) {
	if value, ok := termOf[T](word); ok {
		return value, nil
	}
	kind, words := T(0).vocabulary()
	return 0, refusal.Unknown(messages.CodeUnknownContent, "", kind, word, words)
}

// parseField is parse for an optional field of a request.
func parseField[T term](field, word string, otherwise T) (T, error) {
	if word == "" {
		return otherwise, nil
	}
	value, err := parse[T](word)
	return value, refusal.Under(field, err)
}

func unmarshal[T term](into *T, word []byte) (err error) {
	*into, err = parse[T](string(word))
	return err
}

// set is some words of one vocabulary, which has at most 32.
type set[T ~uint8] uint32

func setOf[T ~uint8](members ...T) (s set[T]) {
	for _, member := range members {
		s |= 1 << member
	}
	return s
}

func (s set[T]) has(member T) bool { return s&(1<<member) != 0 }

// UnmarshalYAML reads a set from a list of words.
func (s *set[T]) UnmarshalYAML(decode func(any) error) error {
	var members []T
	err := decode(&members)
	if *s = setOf(members...); slices.ContainsFunc(members, func(member T) bool { return !s.has(member) }) {
		return errors.New("its vocabulary has outgrown a set")
	}
	return err
}

// giftSet is a set for the one vocabulary that is longer.
type giftSet uint64

func (s giftSet) has(member gift) bool { return s&(1<<member) != 0 }

// UnmarshalYAML reads it from a list of words.
func (s *giftSet) UnmarshalYAML(decode func(any) error) error {
	var members []gift
	err := decode(&members)
	for _, member := range members {
		*s |= 1 << member
	}
	return err
}

// parseSet reads a list of a request, in which "all" stands for every word.
func parseSet[T term](field string, words []string) (s set[T], err error) {
	for i, word := range words {
		member, err := parse[T](word)
		if word == "all" {
			_, every := member.vocabulary()
			s |= 1<<len(every) - 1
		} else if s |= setOf(member); err != nil {
			return 0, refusal.Under(refusal.Index(field, i), err)
		}
	}
	return s, nil
}

type ability uint8

const (
	strength ability = iota
	dexterity
	constitution
	intelligence
	wisdom
	charisma
	// noAbility is that of a death save, or of a stat block's attack.
	noAbility
)

var abilityNames = []string{"str", "dex", "con", "int", "wis", "cha", ""}

func (ability) vocabulary() (string, []string)     { return "ability", abilityNames[:noAbility] }
func (a *ability) UnmarshalText(word []byte) error { return unmarshal(a, word) }

// abilities are scores, by ability.
type abilities [6]int32

// modifier follows Playing the Game, Ability Modifiers.
func (a *abilities) modifier(which ability) int32 { return a[which]/2 - 5 }

type skill uint8

const (
	noSkill skill = iota
	acrobatics
	animalHandling
	arcana
	athletics
	deception
	history
	insight
	intimidation
	investigation
	medicine
	nature
	perception
	performance
	persuasion
	religion
	sleightOfHand
	stealth
	survival
	skillCount
)

var skillNames = []string{
	"", "acrobatics", "animal-handling", "arcana", "athletics", "deception", "history", "insight", "intimidation", "investigation",
	"medicine", "nature", "perception", "performance", "persuasion", "religion", "sleight-of-hand", "stealth", "survival",
}

var skillAbilities = [skillCount]ability{
	acrobatics: dexterity, animalHandling: wisdom, arcana: intelligence, athletics: strength, deception: charisma, history: intelligence,
	insight: wisdom, intimidation: charisma, investigation: intelligence, medicine: wisdom, nature: intelligence, perception: wisdom,
	performance: charisma, persuasion: charisma, religion: intelligence, sleightOfHand: dexterity, stealth: dexterity, survival: wisdom,
}

func (skill) vocabulary() (string, []string)     { return "skill", skillNames }
func (s *skill) UnmarshalText(word []byte) error { return unmarshal(s, word) }

type size uint8

const (
	tiny size = iota
	_
	medium
	large
)

var sizeNames = []string{"tiny", "small", "medium", "large", "huge", "gargantuan"}

func (size) vocabulary() (string, []string)     { return "size", sizeNames }
func (s *size) UnmarshalText(word []byte) error { return unmarshal(s, word) }

// squares is the width of a creature's space (Playing the Game, Creature Size).
func (s size) squares() int16 { return max(1, int16(s)-1) }

type creatureType uint8

const humanoid creatureType = 0

var creatureTypeNames = []string{
	"humanoid", "aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey", "fiend", "giant",
	"monstrosity", "ooze", "plant", "undead",
}

func (creatureType) vocabulary() (string, []string)     { return "creature type", creatureTypeNames }
func (c *creatureType) UnmarshalText(word []byte) error { return unmarshal(c, word) }

type damageType uint8

const (
	bludgeoning damageType = 1
	fire        damageType = 3
	force       damageType = 4
	piercing    damageType = 7
	// untyped is the GM's damage to which nothing applies.
	untyped damageType = 13
)

var damageTypeNames = []string{
	"acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic",
	"piercing", "poison", "psychic", "radiant", "slashing", "thunder", "",
}

func (damageType) vocabulary() (string, []string)     { return "damage type", damageTypeNames[:untyped] }
func (d *damageType) UnmarshalText(word []byte) error { return unmarshal(d, word) }

// condition is one of the Rules Glossary's conditions. The numbers are stored.
type condition uint8

const (
	prone condition = iota
	unconscious
	blinded
	charmed
	deafened
	exhaustion
	frightened
	grappled
	incapacitated
	invisible
	paralyzed
	petrified
	poisoned
	restrained
	stunned
)

var conditionNames = []string{
	"prone", "unconscious", "blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled",
	"incapacitated", "invisible", "paralyzed", "petrified", "poisoned", "restrained", "stunned",
}

func (condition) vocabulary() (string, []string)     { return "condition", conditionNames }
func (c *condition) UnmarshalText(word []byte) error { return unmarshal(c, word) }

// property is a property of a weapon or, from melee on, its class.
type property uint8

const (
	ammunition property = iota
	finesse
	heavy
	light
	loading
	reach
	thrown
	twoHanded
	// melee is also that of an Unarmed Strike.
	melee
	ranged
	simpleWeapon
	martialWeapon
	bareHanded
)

var propertyNames = []string{"ammunition", "finesse", "heavy", "light", "loading", "reach", "thrown", "two-handed", "melee", "ranged", "simple", "martial", "unarmed"}

func (property) vocabulary() (string, []string)     { return "weapon property", propertyNames }
func (p *property) UnmarshalText(word []byte) error { return unmarshal(p, word) }

type armorKind uint8

const (
	unarmored armorKind = iota
	lightArmor
	mediumArmor
	heavyArmor
	shieldKind
)

func (armorKind) vocabulary() (string, []string) {
	return "kind of armor", []string{"none", "light", "medium", "heavy", "shield"}
}
func (a *armorKind) UnmarshalText(word []byte) error { return unmarshal(a, word) }
