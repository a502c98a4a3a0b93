package srd

import (
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/effect"
	"github.com/frayserver/fray/engine/internal/space"
)

// This file is the schema of content; docs/content.md explains it to writers.

// activity is a spell, a feature, the use of an item, or a stat block's action.
type activity struct {
	id   string
	kind activityKind
	// harmful is whether it attacks, damages or forces a save.
	harmful bool

	Name  string
	Level int32
	Time  timing
	// Triggers, if any, are the only times at which it can be used.
	Triggers []trigger
	// Requires must hold of its user.
	Requires *predicate
	// Range is 0 for its user, or for an area that extends from its user.
	Range         int32
	Components    set[component]
	Concentration bool
	// Lasts is the duration of the effects that it applies, unless they have their own.
	Lasts  duration
	Target targeting
	// Options are choices for Intent.option. The first is the default.
	Options []string
	// ExtraDamage is added to the hit that triggers it.
	ExtraDamage []damage `yaml:"extra_damage"`
	Do          []step

	Uses     byLevel[int32]
	Recovery recovery
	// Recharge is the lowest d6 that restores its one use.
	Recharge int32
	// Renews lets it be used at no cost in uses while its effect lasts, to extend that.
	Renews bool

	// Passive is always on the feature's owner.
	Passive *effectDef
	// BonusActions are the intents that it makes Bonus Actions.
	BonusActions []string `yaml:"bonus_actions"`
	// Attacks is how many its owner's Attack action has.
	Attacks int

	// Unenforced is what the engine leaves to the GM. Using the activity asks for a ruling.
	Unenforced []string
}

type activityKind uint8

const (
	featureKind activityKind = iota
	spellKind
	itemKind
)

// targeting is what an activity is aimed at: creatures, an area, a space, or else its user.
type targeting struct {
	Count int32
	// PerSlot adds to Count, or to an area's Size, for each slot level above the spell's.
	PerSlot int32 `yaml:"per_slot"`
	// Repeats lets darts or rays go to one creature. All of them are then used.
	Repeats bool
	// OrSelf takes the user if nobody is named.
	OrSelf bool `yaml:"or_self"`
	Seen   bool
	// Only must hold of each creature chosen.
	Only *predicate

	Shape         space.Shape
	Size, Breadth int32
	// Spares lets the user name creatures that the area passes over.
	Spares bool

	// Space is an unoccupied place.
	Space bool
}

// step is one verb, applied to those targets of which When holds.
type step struct {
	When *predicate

	Attack *attackStep
	Save   *saveStep
	Damage []damage
	Heal   *amount
	TempHP *amount `yaml:"temp_hp"`
	Apply  *effectDef
	// Condition is gained with no duration, as Prone is.
	Condition *condition
	// Push is in feet, straight away from the source.
	Push int32
	// Teleport takes the user to the chosen space.
	Teleport bool
	// Flee spends the target's Reaction to move as far from the source as it can.
	Flee      bool
	Stabilize bool
	// Counter foils the spell that triggered the activity.
	Counter bool
	// End ends, and Extend renews, the effect whose hook this is.
	End, Extend bool
}

// attackStep is a spell attack.
type attackStep struct {
	Melee  bool
	Damage []damage
	Hit    []step
}

type saveStep struct {
	Ability ability
	// DC is the source's spell save DC if 0.
	DC           int32
	IgnoresCover bool `yaml:"ignores_cover"`
	// Affects must hold of a target, or it passes with no roll.
	Affects *predicate
	// Damage is rolled once for all. Those who pass take Half, or else none.
	Damage     []damage
	Half       bool
	Fail, Pass []step
}

// damage is an amount of one type.
type damage struct {
	amount `yaml:",inline"`

	// Type is that of the attack's first damage if nil, or with ChosenType, the option chosen.
	Type        *damageType
	ChosenType  bool `yaml:"chosen_type"`
	When        *predicate
	OncePerTurn bool `yaml:"once_per_turn"`
}

// effectDef is something lasting, on a creature or, with Area, on the map.
type effectDef struct {
	// ID is unique in the content, and stored. It defaults to one made from its owner's.
	ID string
	// origin is the activity that applies it, or nil.
	origin *activity
	hooks  effect.Moment

	// Internal effects follow from others, so no host may start one or is given one.
	Internal bool
	// Lasts, if absent, is its origin's; or, applied by a hook, as long as that hook's effect.
	Lasts duration
	// Limit is the longest that it can be extended to.
	Limit  duration
	EndsIf set[undoing] `yaml:"ends_if"`
	// Escape lists the skills with which an action can end it.
	Escape []skill

	Conditions  set[condition]
	Rolls       []rollModifier
	ExtraDamage []damage `yaml:"extra_damage"`
	AC          int32
	BaseAC      *baseAC `yaml:"base_ac"`
	Speed       int32
	HalveSpeed  bool    `yaml:"halve_speed"`
	HPMax       *amount `yaml:"hp_max"`
	Resist      set[damageType]
	// Blocks lists activities whose damage it prevents.
	Blocks    []string
	NoSpells  bool `yaml:"no_spells"`
	NoProvoke bool `yaml:"no_provoke"`
	// Evasion is no damage for half, and half for full, on a Dexterity save.
	Evasion bool

	On hooks
	// OncePerTurn lets only one of its hooks run on a creature in a turn.
	OncePerTurn bool `yaml:"once_per_turn"`
	Area        *areaDef
}

// hooks are steps to run at a moment. Their target is the effect's.
type hooks struct {
	TurnStart []step `yaml:"turn_start"`
	TurnEnd   []step `yaml:"turn_end"`
	// Enter is the target and an area coming together, whichever moved.
	Enter []step
	// AttackRoll and ForceSave are by the effect's target. Their target is its victim.
	AttackRoll []step `yaml:"attack_roll"`
	ForceSave  []step `yaml:"force_save"`
}

// The moments. The last three are consulted, and run no steps.
const (
	turnStart effect.Moment = 1 << iota
	turnEnd
	entering
	attackRolled
	saveForced
	d20Test
	hitLanded
	deriving
)

func (h *hooks) at(moment effect.Moment) []step {
	switch moment {
	case turnStart:
		return h.TurnStart
	case turnEnd:
		return h.TurnEnd
	case entering:
		return h.Enter
	case attackRolled:
		return h.AttackRoll
	case saveForced:
		return h.ForceSave
	default:
		return nil
	}
}

// rollModifier changes the D20 Tests of which When holds.
type rollModifier struct {
	To                      set[testKind]
	When                    *predicate
	Advantage, Disadvantage bool
	Add                     dice.Expression
	// Once ends the effect when it has applied.
	Once bool
}

// baseAC is a way to work out AC without armor.
type baseAC struct {
	Base     int32
	Plus     []ability
	NoShield bool `yaml:"no_shield"`
}

type areaDef struct {
	Difficult bool
	Obscures  obscurement
	// Inside is on each creature for as long as it is in the area.
	Inside *effectDef
	// EntersOnAppearing counts those there at the start as entering.
	EntersOnAppearing bool `yaml:"enters_on_appearing"`
	// Burns takes hold where fire touches the area, which is gone from there when that ends.
	Burns *effectDef
}

// trigger is a time at which an activity can be used.
type trigger struct {
	On   occasion
	When *predicate
	// Helps must also hold for an armed order to use it.
	Helps *predicate
}
