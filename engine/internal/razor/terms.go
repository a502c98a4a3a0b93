package razor

import (
	"slices"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// A vocabulary is a closed list of words. A word is held as its index, and a set
// of them as bits.
type vocabulary struct {
	kind  string
	words []string
}

// read returns a word's index, or otherwise for none. A refusal names the field.
func (v vocabulary) read(field, word string, otherwise int) (int, error) {
	if i := slices.Index(v.words, word); i >= 0 {
		return i, nil
	}
	if word == "" && otherwise != required {
		return otherwise, nil
	}
	return 0, refusal.Unknown(messages.CodeUnknownContent, field, v.kind, word, v.words)
}

// required stands in for the default of a word that has none.
const required = -2

func (v vocabulary) readSet(field string, words []string) (set uint64, err error) {
	for i, word := range words {
		index, err := v.read(refusal.Index(field, i), word, required)
		if err != nil {
			return 0, err
		}
		set |= 1 << index
	}
	return set, nil
}

// The abilities, R1.
const (
	strength = iota
	agility
	endurance
	cognition
	intuition
	charm
)

var abilities = vocabulary{"ability", []string{"str", "agi", "end", "cog", "int", "cha"}}

// modifierSteps are the lowest scores that give -2, -1, 0 and so on (R1).
var modifierSteps = []int32{2, 4, 6, 8, 11, 14, 17, 19, 21, 23, 25, 27, 29}

func modifierOf(score int32) int32 {
	steps, _ := slices.BinarySearch(modifierSteps, score+1)
	return int32(steps) - 3
}

// The defenses. Each sums the modifiers of two abilities (R2).
const (
	fortitude = iota
	reflex
	will
	noDefense = -1
)

var (
	defenses         = vocabulary{"defense", []string{"fortitude", "reflex", "will"}}
	defenseAbilities = [...][2]int{{strength, endurance}, {agility, cognition}, {intuition, charm}}
)

// The skills that rules name. A sheet may have others.
const (
	durability = "durability"
	stealth    = "stealth"
	parkour    = "parkour"
	stunts     = "stunts"
	awareness  = "awareness"
	firstAid   = "first-aid"
)

// skillAbilities follow R6.
var skillAbilities = map[string]int{
	durability: endurance, stealth: agility, parkour: agility, stunts: agility, awareness: intuition, "critical-thinking": cognition, firstAid: cognition,
}

// The types of damage that rules name (R40). Those from cryo to thermal are magic or energy.
const (
	bludgeoning = 0
	cryo        = 3
	thermal     = 13
	psychic     = 14
	untyped     = -1
)

var damageTypes = vocabulary{"damage type", []string{
	"bludgeoning", "piercing", "slashing",
	"cryo", "electric", "entropy", "force", "gravitational", "holy", "hydro", "miasmic", "radiation", "sonic", "thermal",
	"psychic", "acid", "bleeding", "poison",
}}

func holdsType(set uint64, damageType int) bool {
	return damageType != untyped && set&(1<<damageType) != 0
}

const (
	medium = 2
	large  = 3
)

var (
	sizes = vocabulary{"size", []string{"tiny", "small", "medium", "large", "huge", "massive"}}
	// In whole squares (R11).
	sizeWidths  = [...]int16{1, 1, 1, 3, 6, 10}
	sizeHeights = [...]int32{1, 1, 2, 5, 10, 20}
)

// resource is a count that every creature has, if only at 0.
type resource int

const (
	actionPoints resource = iota
	armorTHP
	arcanePoints
	subclassPoints
	hpDice
	radiation
	resourceCount
)

var resources = vocabulary{"resource", []string{"ap", "armor-thp", "arc", "subclass-points", "hp-dice", "radiation"}}

// Limits of what a host gives.
const (
	maxHP    = 100_000
	maxCount = 1000
	maxSpeed = 200
	maxRange = 1000
	maxBonus = 100
	// maxListed bounds each list and map of a sheet.
	maxListed = 64
)
