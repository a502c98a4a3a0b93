package srd

import (
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/effect"
)

// The schema of content: what lasts, on a creature or on the map. docs/content.md explains it to writers.

// effectDef is something lasting, on a creature or, with Area, on the map.
type effectDef struct {
	boons `yaml:",inline"`

	// ID is unique in the content, and stored. It defaults to one made from its owner's.
	ID string
	// origin is the activity that applies it, or nil.
	origin *activity
	hooks  effect.Moment
	// own stands for the origin, in the hooks of an effect that has none.
	own *activity

	// Internal effects follow from others, so no host may start one or is given one.
	Internal bool
	// Lasts, if absent, is its origin's; or, applied by a hook, as long as that hook's effect.
	Lasts duration
	// Limit is the longest that it can be extended to.
	Limit  duration
	EndsIf set[undoing] `yaml:"ends_if"`
	// SuspendedBy are effects, any of which on its target lifts its conditions, bans and changes to figures.
	SuspendedBy []string `yaml:"suspended_by"`
	// Escape lists the skills with which an action can end it.
	Escape []skill
	// DC is that of its saves and escapes, if it is not that of the save that it came of.
	DC int32
	// SaveEnds repeats a save at the end of each of its target's turns.
	SaveEnds *ability `yaml:"save_ends"`
	Rescue   *rescue
	Bond     *bond

	// Reach is how far a grapple stretches; by default, that of what made it.
	Reach int32
	// Capacity is how many its source can hold by it; for a grapple, 1 by default.
	Capacity int32
	Tie      tie
	// Corpse is the movement that it takes to climb out of a swallower that has died. If 0, its death ends the effect.
	Corpse int32
	// remains is what the effect is from that death on.
	remains *effectDef
	// SharesDamage halves the damage that its source takes, and deals its target the same.
	SharesDamage bool `yaml:"shares_damage"`
	// Away takes its target out of reach of all who do not have this effect too.
	Away bool
	// Controls is the distance within which its source makes its target's choices.
	Controls int32
	// Swept takes its target along when the area that applied it is shifted.
	Swept bool
	// Web does not hold a web-walker.
	Web bool
	// While is the one of its conditions that all the rest hangs on, so that immunity to that is to the whole.
	While *condition

	Conditions  set[condition]
	Rolls       []rollModifier
	ExtraDamage []damage `yaml:"extra_damage"`
	AC          int32
	BaseAC      *baseAC `yaml:"base_ac"`
	Speed       int32
	HalveSpeed  bool    `yaml:"halve_speed"`
	HPMax       *amount `yaml:"hp_max"`
	Resist      set[damageType]
	// ResistChosen adds the type that is its target's option.
	ResistChosen bool `yaml:"resist_chosen"`
	Vulnerable   *vulnerability
	// Absorbs heals by damage of these types, in place of taking it.
	Absorbs set[damageType]
	// LessDamage is taken from each of its target's damage rolls.
	LessDamage dice.Expression `yaml:"less_damage"`
	// Regenerates is HP at the start of each of its target's turns.
	Regenerates int32
	Forbids     set[ban]
	Grants      giftSet
	Form        *form
	Aura        *aura
	// Blocks lists activities whose damage it prevents.
	Blocks    []string
	NoSpells  bool `yaml:"no_spells"`
	NoProvoke bool `yaml:"no_provoke"`
	// Evasion is no damage for half, and half for full, on a Dexterity save.
	Evasion bool

	On map[hook][]step
	// OncePerTurn lets only one of its hooks run on a creature in a turn.
	OncePerTurn bool `yaml:"once_per_turn"`
	Area        *areaDef
}

// vulnerability is To some types of damage, When that holds of its dealer.
type vulnerability struct {
	To   set[damageType]
	When *predicate
}

// rescue is an action by which a creature within 5 feet can end an effect on another.
type rescue struct {
	// Skills are those of which it must pass a check against the effect's DC, if any.
	Skills []skill
	// Self lets the effect's target do it too, and OnlySelf nobody else.
	Self     bool
	OnlySelf bool `yaml:"only_self"`
	// movement is what it takes in place of the action, out of a corpse.
	movement int32
	// Item is what it uses up, if anything.
	Item string
	// Do is run on whoever succeeds.
	Do []step
}

// bond is a thing, such as a web, whose destruction ends an effect.
type bond struct {
	AC, HP                      int32
	Vulnerabilities, Immunities set[damageType]
	// Pool is the source's resource that holds its Hit Points, if its damage outlasts the effect.
	Pool string
}

// form is a shape, with those figures that differ from its stat block's.
type form struct {
	Size             *size
	Speed, Fly, Swim *int32
	Hover            bool
}

// aura is what a creature spreads around it.
type aura struct {
	Size int32
	// When must hold of a creature in it, its owner included, for Rolls to apply.
	When      *predicate
	Rolls     []rollModifier
	Difficult bool
	// Light is Bright for Size, and Dim for as far again.
	Light bool
	// Dim is Dim Light for Size alone.
	Dim bool
}

// rollModifier changes the D20 Tests of which When holds.
type rollModifier struct {
	To                      set[testKind]
	When                    *predicate
	Advantage, Disadvantage bool
	Add                     dice.Expression
	// Plus is an Add that goes by the effect's source.
	Plus *amount
	// Floor is the least that the d20 counts as, and Critical the lowest face that counts as a 20. Lucky throws a 1 again.
	Floor, Critical int32
	Lucky           bool
	// Once ends the effect when it has applied.
	Once bool
	// AtLeastScore raises the total to the ability's score.
	AtLeastScore bool `yaml:"at_least_score"`
}

// baseAC is a way to work out AC without armor.
type baseAC struct {
	Base     int32
	Plus     []ability
	NoShield bool `yaml:"no_shield"`
}

type areaDef struct {
	barrier `yaml:",inline"`

	// Emanation, by level, makes it one around its source, whatever the activity is aimed at.
	Emanation byLevel[int32]
	// Size makes it the ground so many feet around the middle of what the activity is aimed at.
	Size int32
	// Potency ranks it against another of its kind that a creature is in, in place of its level.
	Potency *amount
	// Margin grows the Cube that the activity is aimed at by so many feet on each side.
	Margin int32
	// Only must hold of a creature for it to be Inside. WithSource has an Emanation take in its source.
	Only       *predicate
	WithSource bool `yaml:"with_source"`
	// Light is what it makes of its own ground, bright or dim; Bright Light is Dim for as far again.
	Light     *brightness
	Difficult bool
	Obscures  obscurement
	// Inside is on each creature for as long as it is in the area.
	Inside *effectDef
	// EntersOnAppearing counts those there at the start as entering.
	EntersOnAppearing bool `yaml:"enters_on_appearing"`
	// Burns takes hold where fire touches the area, which is gone from there when that ends.
	Burns *effectDef
}
