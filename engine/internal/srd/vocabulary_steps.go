package srd

// The schema of content: the steps that an activity or a hook runs. docs/content.md explains it to writers.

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
