package srd

// boons are what the effects of spells, class features and items need beyond those of stat blocks.
type boons struct {
	// given are Gives, in order, and occasions those that they answer.
	given     []*activity
	occasions set[occasion]

	// When must hold of its target for it to count at all. Self is its source.
	When *predicate
	// Tags are what a dispel can name, such as curse, gas, darkness or light.
	Tags []string
	// Gives are activities, used as features, that its target has or, for an area or with ToSource, its source.
	// They go on from the use that applied it: its level, DC and option are theirs, and `end` ends it.
	Gives    map[string]*activity
	ToSource bool `yaml:"to_source"`
	// OnWeapon makes its option the weapon that the use names, or else the first in its target's hands.
	OnWeapon bool `yaml:"on_weapon"`
	// EndsBeyond is the distance from its source at which it ends.
	EndsBeyond int32 `yaml:"ends_beyond"`
	// Serves marks the effects that bind a summoned creature, and Floats one that sets its target down gently.
	Serves, Floats bool

	Alters    []alteration
	Wields    []wielding
	Abilities map[ability]int32
	Shape     *shapeDef
	// DamageDice change how the damage of its target's attacks is rolled, and Marks is more damage on its source's hits on its target.
	DamageDice []diceRule `yaml:"damage_dice"`
	Marks      []damage

	Senses   *senses
	Immune   set[damageType]
	ImmuneTo set[condition] `yaml:"immune_to"`
	// Repels keeps off the effects of which it holds: `against` is their conditions, and the other is their source.
	Repels *predicate
	// LeastAC is as low as its target's AC goes.
	LeastAC int32 `yaml:"least_ac"`
	// SpeedBy is a Speed that goes by a rule. Fly is a Fly Speed, and FlyAtSpeed and Swim ones that equal its Speed.
	SpeedBy     *amount `yaml:"speed_by"`
	DoubleSpeed bool    `yaml:"double_speed"`
	Fly         int32
	FlyAtSpeed  bool `yaml:"fly_at_speed"`
	Swim, Hover bool
	// Grows is by how many sizes, or shrinks.
	Grows      int32
	ChecksWith *substitution `yaml:"checks_with"`
	// Overcomes are the types whose Resistance does not count against its target's damage.
	Overcomes set[damageType]
	// Type replaces its target's. With Guise, magic takes its target for the type that is its option.
	Type  *creatureType
	Guise bool
	// Shuns keeps its target from being named by the activities of which it holds.
	Shuns *predicate
	// Detached has it hang on nothing, so that it outlasts the area or the spell that applied it.
	Detached bool
	// Shunts is the Force damage for each foot that its target is put aside when it ends.
	Shunts int32
}

// diceRule changes the rolling of a weapon's own damage dice, on the hits of which When holds.
type diceRule struct {
	When *predicate
	// Floor is the least that a die counts as. Twice takes the better of two throws, once a turn.
	Floor int32
	Twice bool
}

// substitution makes checks with some skills use an ability, where that is no worse.
type substitution struct {
	Ability ability
	Skills  set[skill]
}
