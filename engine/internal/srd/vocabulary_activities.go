package srd

import "github.com/frayserver/fray/engine/internal/space"

// The schema of content: what a creature uses, when and on whom. docs/content.md explains it to writers.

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
