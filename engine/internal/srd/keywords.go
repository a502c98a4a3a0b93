package srd

// The closed vocabularies that only content uses.

type timing uint8

const (
	actionTime timing = iota
	bonusActionTime
	reactionTime
	legendaryTime
	// freeTime takes no action and, on a trigger, no Reaction.
	freeTime
)

func (timing) vocabulary() (string, []string) {
	return "time", []string{"action", "bonus-action", "reaction", "legendary", "free"}
}
func (t *timing) UnmarshalText(word []byte) error { return unmarshal(t, word) }

type component uint8

const (
	verbal component = iota
	somatic
	material
)

func (component) vocabulary() (string, []string)     { return "component", []string{"v", "s", "m"} }
func (c *component) UnmarshalText(word []byte) error { return unmarshal(c, word) }

// recovery is what restores a resource. A Long Rest restores all but items.
type recovery uint8

const (
	longRest recovery = iota
	shortRest
	onePerShortRest
)

func (recovery) vocabulary() (string, []string) {
	return "recovery", []string{"long-rest", "short-rest", "one-per-short-rest"}
}
func (r *recovery) UnmarshalText(word []byte) error { return unmarshal(r, word) }

// undoing is a state of its target that ends an effect.
type undoing uint8

const (
	ifIncapacitated undoing = iota
	ifImmobile
	ifUnconscious
	ifDamaged
	ifSourceIncapacitated
	ifSourceGone
	// ifAttackOver is the end of the attack that is being made on it.
	ifAttackOver
	// ifAttacks is the end of its next attack, ifCasts of its next spell, and ifHarms its dealing damage.
	ifAttacks
	ifCasts
	ifHarms
	// ifBetrayed is damage from the effect's source or an ally of that.
	ifBetrayed
	ifNoTempHP
	// ifRecast is its source's using the same activity again, and ifSourceDrops its falling to 0 HP.
	ifRecast
	ifSourceDrops
	// ifLetGo is that the weapon which is its option leaves its hand.
	ifLetGo
	// ifActs is its next action, Bonus Action or Reaction.
	ifActs
	// ifAllyDamaged is damage to an ally that it sees, and ifTargeted its being the target of a spell.
	ifAllyDamaged
	ifTargeted
	// ifNotCarried is that it has no more of the item which is its option.
	ifNotCarried
)

var undoingNames = []string{
	"incapacitated", "immobile", "unconscious", "damaged", "source-incapacitated", "source-gone",
	"attack-over",
	"attacks", "casts", "deals-damage", "betrayed", "no-temp-hp", "recast", "source-drops", "let-go", "acts", "ally-damaged", "targeted", "not-carried",
}

func (undoing) vocabulary() (string, []string)     { return "ending", undoingNames }
func (u *undoing) UnmarshalText(word []byte) error { return unmarshal(u, word) }

// testKind is a kind of D20 Test, as a creature meets it.
type testKind uint8

const (
	attackTest testKind = iota
	// attackedTest is an attack roll against the creature.
	attackedTest
	saveTest
	checkTest
)

func (testKind) vocabulary() (string, []string) {
	return "test", []string{"attack", "attacked", "save", "check"}
}
func (k *testKind) UnmarshalText(word []byte) error { return unmarshal(k, word) }

// occasion is something that a creature can respond to.
type occasion uint8

const (
	isHit occasion = iota
	hits
	targeted
	spellCast
	// isAttacked is before the roll.
	isAttacked
	// isToBeDamaged is after the damage is rolled, and isDamaged and dealsDamage after it is taken.
	isToBeDamaged
	isDamaged
	dealsDamage
	// testFails is anyone's failed save or check.
	testFails
	otherStartsTurn
	otherEndsTurn
	otherEndsMove
	// attacks is before its own attack roll, and misses after one.
	attacks
	misses
	// testPasses is anyone's successful attack roll, save or check; testFails takes in attack rolls too.
	testPasses
	// otherToBeDamaged is isToBeDamaged for another creature, and otherDrops its fall to 0 HP.
	otherToBeDamaged
	otherDrops
	// occasionOfDrop is its own fall to 0 HP, if that does not kill it outright.
	occasionOfDrop
	rollsInitiative
	endsShortRest
	// falls is anyone's fall that would hurt.
	falls
	// attackTested has no word. It marks a testPasses or testFails that an attack roll could set off.
	attackTested
)

var occasionNames = []string{
	"is_hit", "hits", "targeted", "spell_cast", "attacked", "to_be_damaged", "damaged", "deals_damage", "test_fails", "other_turn_start", "other_turn_end", "other_move_end",
	"attacks", "misses", "test_passes", "other_to_be_damaged", "other_drops", "drops", "initiative", "short_rest", "falls",
}

func (occasion) vocabulary() (string, []string)     { return "trigger", occasionNames }
func (o *occasion) UnmarshalText(word []byte) error { return unmarshal(o, word) }

type obscurement uint8

const (
	lightly obscurement = iota + 1
	heavily
	// darkened is magical Darkness.
	darkened
)

func (obscurement) vocabulary() (string, []string) {
	return "obscurement", []string{"none", "lightly", "heavily", "darkness"}
}
func (o *obscurement) UnmarshalText(word []byte) error { return unmarshal(o, word) }

// whom is whom a step is aimed at.
type whom uint8

const (
	toTargets whom = iota
	toSource
	// toBearer is the target of the effect whose hook it is.
	toBearer
	// toDealer dealt the damage that set it off.
	toDealer
	// toHeld are those whom the source grapples or has swallowed, and toHolders those who hold it.
	toHeld
	toHolders
	// toServants are those whom the source has summoned.
	toServants
)

func (whom) vocabulary() (string, []string) {
	return "target", []string{"targets", "source", "bearer", "dealer", "held", "holders", "servants"}
}
func (w *whom) UnmarshalText(word []byte) error { return unmarshal(w, word) }

// tie is how an effect joins its target to its source.
type tie uint8

const (
	untied tie = iota
	// carried keeps the target in the source's space.
	carried
	// swallowed is carried, with Total Cover from all outside.
	swallowed
	// ridden keeps the source in the target's space. The source can let go for 5 feet of movement.
	ridden
)

func (tie) vocabulary() (string, []string) {
	return "tie", []string{"none", "carried", "swallowed", "ridden"}
}
func (t *tie) UnmarshalText(word []byte) error { return unmarshal(t, word) }

// ban is something that an effect keeps its target from.
type ban uint8

const (
	noActions ban = iota
	noBonusActions
	noReactions
	noMovement
	// notActionAndBonus and notMoveAndAction each allow one of two in a turn.
	notActionAndBonus
	notMoveAndAction
	noHealing
	noTempHP
	noRegeneration
	noTeleport
	noSpeech
	// noCasting, unlike an effect's NoSpells, leaves Concentration be.
	noCasting
	noAttacks
	noOpportunityAttacks
	// noExtraAttacks allows one in the Attack action.
	noExtraAttacks
	noStanding
	noItems
	// noInvisibility takes away the good of that condition, and noHiding keeps it from hiding.
	noInvisibility
	noHiding
	noHPDrain
	notMoveAndBonus
	// noShapes also ends any shape that it has, and noMagic is the Magic action.
	noShapes
	noMagic
)

func (ban) vocabulary() (string, []string) {
	return "ban", []string{
		"actions", "bonus-actions", "reactions", "movement", "action-and-bonus-action",
		"move-and-action", "healing", "temp-hp", "regeneration", "teleport", "verbal-spells",
		"spells", "attacks", "opportunity-attacks", "extra-attacks", "standing", "items", "invisibility", "hiding", "hp-drain", "move-and-bonus-action", "shape-shifting", "magic",
	}
}
func (b *ban) UnmarshalText(word []byte) error { return unmarshal(b, word) }

// gift is a trait that the core rules know of.
type gift uint8

const (
	// entersSpaces may stop in others' spaces, and others may in that of one that yieldsSpace.
	entersSpaces gift = iota
	yieldsSpace
	// incorporeal moves through creatures, walls and blocked squares as through difficult ground.
	incorporeal
	flyby
	freeDrag
	webWalker
	// reactive has a Reaction on every turn.
	reactive
	// spellproof passes every save against magic, and spell attacks miss it.
	spellproof
	// undying lives at 0 HP until it starts a turn there and does not regenerate.
	undying
	devilsSight
	// lingers is awake at 0 HP, and out of the fight, and no damage kills it.
	lingers
	// antimagic suppresses the magic on it, and keeps all magic from it.
	antimagic
	// deathWard spends its effect in place of a death that no damage deals.
	deathWard
	healsFully
	// unhindered minds no Difficult Terrain, and no magic slows it.
	unhindered
	// nimble moves through the space of any larger creature, and lurks can hide behind one.
	nimble
	lurks
	// ambidextrous adds its modifier to the Light property's extra attack.
	ambidextrous
	seesInvisible
	// tracked is always seen by the source of the effect.
	tracked
	// elusive is never attacked with Advantage, and critProof never takes a Critical Hit.
	elusive
	critProof
	// twoAlterations may name two features that alter one spell.
	twoAlterations
	// featherLight takes no damage from a fall.
	featherLight
	// sheltered has at least Half Cover.
	sheltered
	// borrowsDC forces its saves at the DC of the effect.
	borrowsDC
	// swapsInitiative may trade places with any ally as the fight opens, and wrestler drags one of its own size at no cost.
	swapsInitiative
	wrestler
	// delivers takes its master's touch spells to their target, for its Reaction; one that lendsSight lets the effect's source see what it does.
	delivers
	lendsSight
	// rallies regains 1 HP as it starts a turn with none, and one that mends regenerates even from there.
	rallies
	mends
	// immovable cannot be pushed, pulled, dragged or lifted.
	immovable
	// proxy lets the effect's source measure its spells' range from it, within 60 feet.
	proxy
)

func (gift) vocabulary() (string, []string) {
	return "trait", []string{
		"enters-spaces", "yields-space", "incorporeal", "flyby", "free-drag",
		"web-walker", "reactive", "spellproof", "undying", "devils-sight", "lingers",
		"antimagic", "death-ward", "heals-fully", "unhindered", "nimble", "lurks", "ambidextrous", "sees-invisible", "tracked",
		"elusive", "crit-proof", "two-alterations", "feather-light", "half-cover", "borrows-dc", "swaps-initiative", "wrestler", "delivers", "lends-sight", "rallies", "mends", "immovable", "proxy",
	}
}
func (g *gift) UnmarshalText(word []byte) error { return unmarshal(g, word) }

// corrosion is what a step eats away.
type corrosion uint8

const (
	noCorrosion corrosion = iota
	armorCorrosion
	// The next is of the weapon that set off the hook, or else one in hand.
	_
	// metalCorrosion is of metal armor, or of a metal weapon if there is none or the option is "weapon".
	metalCorrosion
)

func (corrosion) vocabulary() (string, []string) {
	return "corrosion", []string{"none", "armor", "weapon", "metal"}
}
func (c *corrosion) UnmarshalText(word []byte) error { return unmarshal(c, word) }

// behaviour is an oddity that is written in Go.
type behaviour uint8

const (
	noBehaviour behaviour = iota
	// To idle is only to spend the turn, as most of the rest do too.
	_
	// approaching moves toward the source, heedless of danger.
	approaching
	// wandering spends the turn moving in a random direction.
	wandering
	// lashingOut spends the turn on one melee attack against a random creature in reach.
	lashingOut
	// rampaging spends the turn attacking the nearest creature.
	rampaging
	// redirecting swaps the source with the target, who is attacked instead.
	redirecting
	// retreating takes the Dash action, and spends the turn moving away from the source; shunning only moves.
	retreating
	shunning
	// mirroring has one of three duplicates take a hit, on a d6 of 3 or more for any that is left.
	mirroring
	// marching moves as far as it can toward the point of the compass that is the use's option.
	marching
)

func (behaviour) vocabulary() (string, []string) {
	return "behaviour", []string{"none", "idle", "approach", "wander", "lash-out", "rampage", "redirect", "retreat", "shun", "mirror", "march"}
}
func (b *behaviour) UnmarshalText(word []byte) error { return unmarshal(b, word) }

// advice tells the AI when to use an activity.
type advice uint8

const (
	weighIt advice = iota
	neverUse
	// useAtOnce is for what should be up from the first turn, such as a fighting form.
	useAtOnce
)

func (advice) vocabulary() (string, []string) {
	return "advice", []string{"weigh", "never", "opening"}
}
func (a *advice) UnmarshalText(word []byte) error { return unmarshal(a, word) }

// brightness is the light at a place.
type brightness uint8

const (
	brightLight brightness = iota
	dimLight
	darkness
)

func (brightness) vocabulary() (string, []string) {
	return "light", []string{"bright", "dim", "dark"}
}
func (b *brightness) UnmarshalText(word []byte) error { return unmarshal(b, word) }
