package srd

import (
	"slices"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// parseTerm reads a word of a closed vocabulary as its index there.
func parseTerm[T ~uint8](into *T, kind string, names []string, word string) error {
	i := slices.Index(names, word)
	if i < 0 {
		return refusal.Unknown(messages.CodeUnknownContent, "", kind, word, names)
	}
	*into = T(i)
	return nil
}

// set is some words of one vocabulary.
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
	*s = setOf(members...)
	return err
}

type ability uint8

const (
	strength ability = iota
	dexterity
	constitution
)

var abilityNames = []string{"str", "dex", "con", "int", "wis", "cha"}

// abilities are scores, by ability.
type abilities [6]int32

// modifier follows Playing the Game, Ability Modifiers.
func (a *abilities) modifier(which ability) int32 { return a[which]/2 - 5 }

type size uint8

const (
	tiny size = iota
	_
	medium
)

var sizeNames = []string{"tiny", "small", "medium", "large", "huge", "gargantuan"}

func (s *size) UnmarshalText(word []byte) error { return parseTerm(s, "size", sizeNames, string(word)) }

// squares is the width of a creature's space (Playing the Game, Creature Size).
func (s size) squares() int16 { return max(1, int16(s)-1) }

type damageType uint8

const bludgeoning damageType = 1

var damageTypeNames = []string{
	"acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic",
	"piercing", "poison", "psychic", "radiant", "slashing", "thunder",
}

func (d *damageType) UnmarshalText(word []byte) error {
	return parseTerm(d, "damage type", damageTypeNames, string(word))
}

type property uint8

const (
	ammunition property = iota
	finesse
	heavy
	light
	loading
	reach
	thrown
)

var propertyNames = []string{"ammunition", "finesse", "heavy", "light", "loading", "reach", "thrown", "two-handed"}

func (p *property) UnmarshalText(word []byte) error {
	return parseTerm(p, "weapon property", propertyNames, string(word))
}
