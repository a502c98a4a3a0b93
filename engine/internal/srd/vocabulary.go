package srd

import (
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/effect"
	"github.com/frayserver/fray/engine/internal/space"
)

// This file is the schema of content; docs/content.md explains it to writers.

// activity is a spell, a feature, the use of an item, or a stat block's action.
type activity struct {
	growth    `yaml:",inline"`
	costs     `yaml:",inline"`
	endowment `yaml:",inline"`

	id   string
	kind activityKind
	// harmful is whether it attacks, damages or forces a save.
	harmful bool
	// grip is the grapple that it makes with a limb, or nil.
	grip *effectDef
	// performs is the activity that Performs names.
	performs *activity
	gist     gist

	// of is the entry that it is a variant of, or whose effect gives it; or nil.
	of *activity
	// scroll is the spell that it reads, or nil; chargesPool is that of its item.
	scroll      *activity
	chargesPool string
	// deals are the types of its damage, and saves whether it forces any.
	deals set[damageType]
	saves bool
	// chooses are the types that Intent.damage_type may name for it, and onWeapon whether it puts an effect on a weapon.
	chooses  set[damageType]
	onWeapon bool

	Name  string
	Level int32
	// School, Lists and Ritual are a spell's. Lists are the classes that have it.
	School string
	Lists  []string
	Ritual bool
	// DCAbility is the ability that sets a feature's save DC, if not the one that its owner casts with.
	DCAbility *ability `yaml:"dc_ability"`
	// DC and Attack are its save DC and attack bonus, if they are not its user's.
	DC, Attack int32
	// Armed has a character use it on its triggers with no standing order.
	Armed bool
	// Later keeps what an effect gives from being used in the turn that the effect begins.
	Later bool
	// Alters is what it does to a spell that names it in Intent.with.
	Alters *alteration
	// Template has it take a stat block, for a shape or a spawn.
	Template *choiceOfBlock
	// Weapons are those that its effect may be on, which must be in hand. OptionsFrom is the lowest slot for some of its options.
	Weapons     []string
	OptionsFrom map[string]int32 `yaml:"options_from"`
	// Stores lets its option be a spell of at most its level, which is paid for too, for `unleash`.
	Stores bool
	// Forgoes takes dice from another feature's damage on the hit that triggers it.
	Forgoes map[string]int32
	Time    timing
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
	// Magical is true of every spell, and of what else the rules call so.
	Magical bool
	// Ignores lists the effects whose Resistance does not count against the damage of its steps.
	Ignores []string

	// Casts are the spells of which it casts one, chosen by Intent.spell_id.
	// Target.Only must hold of that spell's targets, and Omits are the components that it does without.
	Casts []casting
	Omits set[component]
	// Performs is another action of the stat block, which it takes at no further cost.
	Performs string
	Move     *moveDef
	Shifts   *shiftDef
	// Strike lists the attacks of which it makes one, after any Move, chosen by Intent.weapon_id.
	Strike []string
	// Orders has a servant of its user attack its target. Its option may be a type for the damage.
	Orders *order
	// AI is for what the AI cannot weigh by its steps.
	AI advice

	Uses     byLevel[int32]
	Recovery recovery
	// Recharge is the lowest d6 that restores its one use.
	Recharge int32
	// OncePerRound gives it one use, which comes back as its owner's turn starts.
	OncePerRound bool `yaml:"once_per_round"`
	// Renews lets it be used at no cost in uses while its effect lasts, to extend that.
	Renews bool

	// Passive is always on the feature's owner.
	Passive *effectDef
	// BonusActions are the intents that it pays for when they name it: as a Bonus Action or, if its time is free, as none.
	// An attack is then limited by Strike and Target.Only, and Strikes is how many it gives.
	Strikes      byLevel[int32]
	BonusActions []string `yaml:"bonus_actions"`
	// Attacks is how many its owner's Attack action has.
	Attacks int

	// Unenforced is what the engine leaves to the GM. Using the activity asks for a ruling.
	Unenforced []string
	// Narrative marks one that has no bearing on a fight. Using it asks for a ruling too.
	Narrative bool
}

// casting is a spell as a stat block casts it.
type casting struct {
	spell *activity

	Spell string
	// Level is the spell's own if 0, and DC the stat block's.
	Level, DC int32
	// Uses are those of a day, or 0 for at will. Only a spellcasting list has them.
	Uses int32
	// Self limits it to its caster.
	Self bool
	// Times is how often it is cast on the same targets, if more than once.
	Times int
	// Attack is its attack bonus, if not its user's, and Charges what it takes of its item's. Intent.slot_level picks among those of one spell.
	Attack, Charges int32
	// List, in place of Spell, is every spell of a class, up to Level, that is no Reaction.
	List string
}

// moveDef is movement that an activity gives, beside that of its user's turn.
type moveDef struct {
	// Feet is how far; if 0, its user's best speed, or Half of that.
	Feet int32
	Half bool
	// Costs is what it takes of the turn's own movement.
	Costs     int32
	NoProvoke bool `yaml:"no_provoke"`
	// Jump passes over creatures and difficult ground.
	Jump     bool
	Teleport bool
	// Toward is that it must close in on an enemy, whom Intent.target_id names.
	Toward bool
	// Near is how close to that one a response must end, or else not move.
	Near int32
	// Through is the largest creature whose space it may enter, and Enter is run once on each.
	Through *size
	Enter   []step
	// Lands lets it end in such a space. Whoever is still there after the activity is put beside it.
	Lands bool
	// Onto is that it must, and that those who are there are the targets of the activity's steps.
	Onto bool
	// After is that it follows the activity's steps.
	After bool
}

// shiftDef moves its user's lasting Area, named by its effect's id, up to so many Feet to Intent.target_zone_id.
// With no Area, it is the one that gives the activity. A Target.Count is of those in it afterwards, and it goes toward one who is named.
type shiftDef struct {
	Area string
	Feet int32
	// Within is how far from its source it may go.
	Within int32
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
	// Only must hold of each creature chosen, or taken in by the area.
	Only *predicate
	// Corpse takes a dead creature in place of a living one.
	Corpse bool
	// Thrown is how far its one creature is thrown, to Intent.target_zone_id. Whoever is there is a target too.
	Thrown int32

	Shape         space.Shape
	Size, Breadth int32
	// CountBy gives Count by a rule. With a Shape, Count is how many of those in the area are chosen: by default enemies, or allies if it is harmless.
	CountBy *amount `yaml:"count_by"`
	// Spread is how near to the first creature the others must be, in place of being in range.
	Spread int32
	// Points is how many areas Intent.path may place. A wall may be a Ring of this diameter, and if it Bends need not be straight.
	Points, Ring int32
	Bends        bool
	// Effect lets Intent.effect name a lasting area in place of a creature, and Companion lets a Space take along an ally within 5 feet.
	Effect, Companion bool
	// Spares lets the user name creatures that the area passes over.
	Spares bool

	// Space is an unoccupied place.
	Space bool
	// Sends makes it a place for another creature, of which this must hold. Range is then from that one.
	Sends *predicate
	// Sizes replace Size for some options. With Adjoining, each of several Points must touch another.
	Sizes     map[string]int32
	Adjoining bool
	// Excepts takes the squares of Intent.path out of the area, and Remains lets a Corpse be one that was destroyed.
	Excepts, Remains bool
}

// step is one verb, applied to those targets of which When holds.
type step struct {
	deeds `yaml:",inline"`

	When *predicate
	// Else is for those of which When does not hold.
	Else []step
	// To or Within replace the targets. Within is everyone else so near to the source.
	To     whom
	Within *int32
	// Around adds everyone so near to a target, and First keeps only so many of those of which When holds.
	Around, First int32
	// FirstBy is a First that goes by a rule. Neediest puts first whoever the intent names, and then those with the fewest HP.
	FirstBy  *amount `yaml:"first_by"`
	Neediest bool

	// Do is several steps under one When.
	Do     []step
	Attack *attackStep
	Save   *saveStep
	Damage []damage
	Heal   *amount
	TempHP *amount `yaml:"temp_hp"`
	// Lose is HP that no Resistance saves, Drain lowers the HP maximum, and Weaken the Strength score.
	Lose, Drain, Weaken *amount
	SetHP               *int32 `yaml:"set_hp"`
	Kill                bool
	Exhaust             int32
	Corrode             corrosion

	Apply *effectDef
	// Grapple is Apply for an effect that is also Grappled, with the usual ways out.
	Grapple *effectDef
	// Become is Apply in a hook, in place of that hook's effect.
	Become *effectDef
	// Effect applies one of the core rules' effects, by id.
	Effect string
	// Remove ends effects by id. Of a grapple or the like, it ends only the source's own.
	Remove []string
	// Release ends those of these effects of which the target is the source, whoever has them.
	Release []string
	// Immunize keeps this source's activity from calling for the target's save for a day.
	Immunize bool
	// Condition is gained with no duration, as Prone is.
	Condition *condition
	// Push and Pull are in feet, straight away from the source or toward it.
	Push, Pull int32
	// Teleport takes the user to the chosen space.
	Teleport bool
	// Flee spends the target's Reaction to move as far from the source as it can.
	Flee      bool
	Stabilize bool
	// Counter foils the spell that triggered the activity.
	Counter bool
	// Deflect takes its user out of the targets of the spell that triggered the activity, and Reflect puts the caster there.
	Deflect, Reflect bool
	// End ends, and Extend renews, the effect whose hook this is.
	End, Extend bool

	// Strike has the source make the first of these attacks that reaches the target.
	Strike []string
	// Take has the target take actions for free: dash, disengage or hide.
	Take   []string
	Count  *countStep
	Roll   *rollStep
	Spawn  *spawnStep
	Behave behaviour

	// Reduce lessens the damage that triggered the activity. Succeed and AddToRoll mend the failed test that did.
	Reduce    *amount
	Succeed   bool
	AddToRoll *amount `yaml:"add_to_roll"`
}

// countStep changes one of the target's counters or resources: to Set, and then by Add, for each one of Per if that is given.
type countStep struct {
	ID  string
	Set *int32
	Add int32
	Per string
	// By is an Add that goes by a rule, and AtLeast the lowest that it leaves.
	By      *amount
	AtLeast int32 `yaml:"at_least"`
}

// rollStep throws a die for each target, and runs the steps of the highest row that it reaches.
type rollStep struct {
	Die  int32
	Rows byLevel[[]step]
}

// spawnStep brings creatures of a stat block into the fight, beside the target and on the source's side.
type spawnStep struct {
	service `yaml:",inline"`

	// Template, if empty, is the one that the use has taken.
	Template string
	// Count is 1 if 0, and HP the stat block's.
	Count, HP int32
	// Spent are the resources of which they come with none.
	Spent []string
	// Splits divides the target's HP between them, and makes each one size smaller than it.
	Splits bool
	// Replaces takes the target out of the fight.
	Replaces bool
	// Most is how many the source may have brought in and still alive, if there is a limit.
	Most int32
	// CountBy gives Count by a rule, against which each counts for Weight.
	CountBy *amount `yaml:"count_by"`
	Weight  int32
}

// attackStep is a spell attack.
type attackStep struct {
	Melee     bool
	Damage    []damage
	Hit, Miss []step
	// HalfOnMiss is half the damage on a miss. Leaps is how far it goes on to another enemy when two of its dice match.
	HalfOnMiss bool `yaml:"half_on_miss"`
	Leaps      int32
}

type saveStep struct {
	Ability ability
	// DC is the source's spell save DC if 0.
	DC int32
	// PlusDamage adds to it the damage that set off the hook.
	PlusDamage              bool `yaml:"plus_damage"`
	Advantage, Disadvantage *predicate
	IgnoresCover            bool `yaml:"ignores_cover"`
	// Affects must hold of a target, or it passes with no roll.
	Affects *predicate
	// Fails holds of those who fail with no roll, such as the willing.
	Fails *predicate
	// Damage is rolled once for all. Those who pass take Half, or else none.
	Damage     []damage
	Half       bool
	Fail, Pass []step
	// against are the conditions that it is to avoid or end.
	against set[condition]
}

// damage is an amount of one type.
type damage struct {
	amount `yaml:",inline"`

	// Type is that of the attack's first damage if nil, or with ChosenType, the option
	// of the activity or else of its user.
	Type       *damageType
	ChosenType bool `yaml:"chosen_type"`
	// Types, in place of Type, are those that Intent.damage_type chooses among. The first is the default.
	Types []damageType
	// SameType is that of the damage that set it off. Explodes adds a die for each highest face, up to the spellcasting modifier.
	SameType    bool `yaml:"same_type"`
	Explodes    bool
	When        *predicate
	OncePerTurn bool `yaml:"once_per_turn"`
}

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
	Grants      set[gift]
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

// trigger is a time at which an activity can be used.
type trigger struct {
	On   occasion
	When *predicate
	// Helps must also hold for an armed order to use it.
	Helps *predicate
	// Picks has it aimed at a third creature of which this holds. With no such creature, it cannot be used.
	Picks *predicate
	// OrOther lets it pick whoever set it off, who then comes first. Near is how close to that one a pick must be.
	OrOther bool `yaml:"or_other"`
	Near    int32
}
