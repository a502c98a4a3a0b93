package razor

import (
	"cmp"
	"maps"
	"slices"
)

// trait is something that a creature has for a time: a condition, an injury, a
// level of Exhaustion or radiation, or a state at 0 HP. The rules ask what its
// flags are, and which it is only where they must start or end it.
type trait struct {
	// Penalties are by the kind of roll. A roll of several kinds takes each.
	Penalties       map[string]int32 `yaml:"penalties"`
	Flags           []string         `yaml:"flags"`
	Vulnerabilities []string         `yaml:"vulnerabilities"`
	Speed           int32            `yaml:"speed"`
	HPMax           int32            `yaml:"hp_max"`
	AP              int32            `yaml:"ap"`

	// Persistent is the type of the damage that it deals each turn, unless a Fortitude roll meets any SaveDC.
	Persistent string `yaml:"persistent"`
	SaveDC     int32  `yaml:"save_dc"`

	// Injury is "minor" or "serious". One that may be of either limb is what Arm or Leg says.
	Injury string `yaml:"injury"`
	Arm    *trait `yaml:"arm"`
	Leg    *trait `yaml:"leg"`

	NeedsSource        bool `yaml:"needs_source"`
	NeedsSightOfSource bool `yaml:"needs_sight_of_source"`
	// Everywhere lets it be put on the whole scene.
	Everywhere       bool `yaml:"everywhere"`
	Lasting          bool `yaml:"lasting"`
	Fleeting         bool `yaml:"fleeting"`
	EndsWithLongRest bool `yaml:"ends_with_long_rest"`
	Internal         bool `yaml:"internal"`

	id string
	// shown is its bit among the conditions that a view lists, or 0.
	shown      uint32
	flags      flags
	vulnerable uint64
	damageType int
}

// flags are the yes-or-no effects of traits.
type flags uint64

const (
	noActions flags = 1 << iota
	onlyOvercome
	// lastGasp allows only what R63 does.
	lastGasp
	noCombatActions
	noReactions
	noOpportunityAttacks
	noConcentration
	noRunning
	noAPGain
	oneHanded
	// helpless fails every defense.
	helpless
	oblivious
	// inert takes no persistent damage.
	inert
	speedZero
	speedOne
	halfSpeed
	halfBaseSpeed
	halfHPMax
	crawls
	blind
	deaf
	mute
	invisible
	blessed
	cursed
	// burned takes an extra die from Thermal and Cryo attacks.
	burned
	// static raises the DC of Concentration.
	static
	surprised
	weightless
	partialCover
	significantCover

	cannotAct = noActions | onlyOvercome | lastGasp
)

var flagNames = vocabulary{"flag", []string{
	"no-actions", "only-overcome", "last-gasp", "no-combat-actions", "no-reactions", "no-opportunity-attacks", "no-concentration", "no-running",
	"no-ap-gain", "one-handed", "helpless", "oblivious", "inert", "speed-0", "speed-1", "half-speed", "half-base-speed", "half-hp-max", "crawls",
	"blind", "deaf", "mute", "invisible", "blessed", "cursed", "burned", "static", "surprised", "weightless", "partial-cover", "significant-cover",
}}

// Kinds of roll, besides each defense, each skill, and each ability's checks.
const (
	anyRoll      = "all"
	attackRoll   = "attack"
	meleeAttack  = "melee-attack"
	rangedAttack = "ranged-attack"
	weaponArm    = "weapon-arm"
	defenseRoll  = "defense"
	checkRoll    = "check"
	weavingRoll  = "weaving"
)

var abilityChecks = [...]string{"str-check", "agi-check", "end-check", "cog-check", "int-check", "cha-check"}

func (t *trait) compile(id string) error {
	kinds := vocabulary{"kind of roll", slices.Concat(
		[]string{anyRoll, attackRoll, meleeAttack, rangedAttack, weaponArm, defenseRoll, checkRoll, weavingRoll},
		defenses.words, abilityChecks[:], slices.Sorted(maps.Keys(skillAbilities)))}
	_, kindsErr := kinds.readSet("penalties", slices.Sorted(maps.Keys(t.Penalties)))
	set, flagsErr := flagNames.readSet("flags", t.Flags)
	var vulnerableErr, typeErr, limbErr error
	t.id, t.flags = id, flags(set)
	t.vulnerable, vulnerableErr = damageTypes.readSet("vulnerabilities", t.Vulnerabilities)
	t.damageType, typeErr = damageTypes.read("persistent", t.Persistent, untyped)
	if t.Arm != nil {
		limbErr = cmp.Or(t.Arm.compile(id), t.Leg.compile(id))
	}
	return cmp.Or(kindsErr, flagsErr, vulnerableErr, typeErr, limbErr)
}

// eachTrait visits all that bears on a creature. The source is nobody for most.
func (f *fight) eachTrait(c int, visit func(t *trait, source int)) {
	cr := &f.creatures[c]
	if cr.life == dead {
		return
	}
	for i := range f.effects.Items {
		switch e := &f.effects.Items[i]; {
		case e.Target != c && (e.Target != nobody || !e.Def.Everywhere), e.Def.Injury != "" && f.pushOf(e) != nil:
		case e.Def.Arm != nil && e.Option == arm:
			visit(e.Def.Arm, nobody)
		case e.Def.Leg != nil:
			visit(e.Def.Leg, nobody)
		default:
			visit(e.Def, e.Source)
		}
	}
	for _, t := range [...]*trait{f.core.exhaustion[cr.exhaustion], f.core.radiation[cr.pools[radiation]], f.core.life[cr.life]} {
		if t != nil {
			visit(t, nobody)
		}
	}
	if cr.life >= dying || cr.exhaustion == maxExhaustion {
		visit(f.core.unconscious, nobody)
	}
}
