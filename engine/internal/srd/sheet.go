package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/effect"
	"github.com/frayserver/fray/engine/internal/reuse"
	"github.com/frayserver/fray/messages"
)

// sheet is a creature's figures, worked out once from a stat block or a character's
// build. Combats share it, so only a clone is ever changed.
type sheet struct {
	*repertoire

	// block is nil for a character.
	block   *statBlock
	calling *class
	// attacks begin with the Unarmed Strike, and attackIDs are their ids.
	attacks   []attack
	attackIDs []string
	// pools are its resources and items.
	pools      []pool
	initiative []*messages.Modifier
	// lentModifier, if not nil, is a summoner's spellcasting modifier.
	lentModifier *int32
	passiveHooks effect.Moment
	occasions    set[occasion]

	abilities                     abilities
	level, proficiency, xp, hpMax int32
	// ac leaves out any Shield.
	ac, speed, fly, swim, maxReach int32
	senses                         senses

	vulnerabilities, resistances, immunities set[damageType]
	conditionImmunities                      set[condition]

	// spellAttack is 0 if it follows from the ability. pactLevel is that of its Pact Magic.
	spellDC, spellAttack, pactLevel int32
	startHeld                       hands
	// saves and skills are what it adds to the ability's modifier.
	saves  [6]int32
	skills [skillCount]int8

	spellAbility ability
	// slots are the pools of its spell slots, by level, and pactPool that of its Pact Magic; 0 for none, else one more than the index.
	slots    [maxSpellLevel + 1]uint8
	pactPool uint8

	size  size
	kind  creatureType
	armor armorKind
	// If fixedAC, no passive feature replaces its ac.
	fixedAC, noMetal, hover, legendary bool
	// noisy armor hampers Stealth; untrained armor, all that takes Strength or Dexterity.
	noisy, untrained bool
	// melded is the gear of one that is in another's shape.
	melded bool
	// mindsAttacks is that it has features which go with its attacks, or give it more.
	mindsAttacks bool
}

// repertoire is the part of a sheet that characters of one class and level often have alike.
type repertoire struct {
	// option is the one chosen of its stat block's. form is the stat block whose shape it is in, or empty.
	template, option, form string
	tags, masteries        []string
	// routines are the ways to take its Attack action, and routineActs the features and spells that they may hold.
	routines    []routine
	routineActs []string
	// lists are the classes whose spells it casts.
	lists                []string
	spells, features     []known
	spellIDs, featureIDs []string
	passives             []active
	unenforced           []string
}

func newSheet() *sheet { return &sheet{repertoire: &repertoire{}} }

// clone is a sheet whose fields may be set. It shares the elements of its lists.
func (s *sheet) clone() *sheet {
	own := *s
	own.repertoire = new(*s.repertoire)
	return &own
}

const (
	maxLevel      = 20
	maxSpellLevel = 9
	noPool        = -1
	// unarmed is the index of the Unarmed Strike among a sheet's attacks.
	unarmed = 0
)

type senses struct{ Darkvision, Blindsight, Truesight, Tremorsense int32 }

// known is an activity that a creature has.
type known struct {
	*activity
	grant

	// uses is the pool that limits it, or noPool. For a spell, these are uses with no slot.
	uses int
	// prepared lets a spell be cast with slots.
	prepared bool
	// atWill lets a spell be cast with no slot or use, at castAt if that is above its level.
	atWill, selfOnly bool
	castAt           int32
	// giver is the effect that gives it, or 0.
	giver int32
}

// grant is how a creature came by an activity. The zero value goes by the sheet.
type grant struct {
	// classLevel is its level in the class that gives it, list that class, and castsWith the ability of its saves and spells.
	classLevel int32
	list       string
	castsWith  *ability
	// choice is the option that it was taken with.
	choice string
	// item is one more than the pool of the item that gives it.
	item int
	// bodily is lost in another shape, as a species' trait is; armed is used with no standing order.
	bodily, armed bool
}

// grantOf is how a sheet has an activity, which may be nil.
func (s *sheet) grantOf(a *activity) *grant {
	if a != nil && s.block == nil {
		for _, entries := range [...][]known{s.features, s.spells} {
			for i := range entries {
				if entries[i].root() == a.root() {
					return &entries[i].grant
				}
			}
		}
	}
	return &noGrant
}

var noGrant grant

// levelFor is its level in the class that gives it an activity. A spell goes by its whole level.
func (s *sheet) levelFor(a *activity) int32 {
	if a.isSpell() {
		return s.level
	}
	return cmp.Or(s.grantOf(a).classLevel, s.level)
}

func (s *sheet) abilityFor(a *activity) ability {
	if a != nil && a.root().DCAbility != nil {
		return *a.root().DCAbility
	}
	return *cmp.Or(s.grantOf(a).castsWith, &s.spellAbility)
}

func (s *sheet) castingModifier(a *activity) *messages.Modifier {
	if s.lentModifier != nil {
		return modifier("summoner", *s.lentModifier)
	}
	return s.abilityModifier(s.abilityFor(a))
}

// dcFor is the save DC of an activity. A DC that the sheet states is that of its own spellcasting ability.
func (s *sheet) dcFor(a *activity) int32 {
	if which := s.abilityFor(a); which != s.spellAbility {
		return s.saveDC(which)
	}
	return s.spellDC
}

// knowsAs reports whether a spell counts as one of a class's for a sheet.
func (s *sheet) knowsAs(spell *activity, list string) bool {
	if known := s.grantOf(spell).list; known != "" {
		return known == list
	}
	return slices.Contains(spell.Lists, list)
}

func (s *sheet) abilityModifier(which ability) *messages.Modifier {
	return s.testModifiers(which, 0)[0]
}

// testModifiers are those of a check or save (Playing the Game, D20 Tests).
func (s *sheet) testModifiers(which ability, proficiency int32) []*messages.Modifier {
	bonus := s.abilities.modifier(which)
	return sharedModifiers.Of([...]int32{int32(which), bonus, proficiency}, func() []*messages.Modifier {
		if proficiency == 0 {
			return []*messages.Modifier{modifier(abilityNames[which], bonus)}
		}
		return []*messages.Modifier{s.abilityModifier(which), modifier("proficiency", proficiency)}
	})
}

var sharedModifiers reuse.Cache[[3]int32, []*messages.Modifier]

// saveDC is 8 plus an ability's modifier and the Proficiency Bonus.
func (s *sheet) saveDC(which ability) int32 { return 8 + s.abilities.modifier(which) + s.proficiency }

var unarmedDamage = []damage{{amount: amount{Dice: dice.Expression{Constant: 1}}, Type: new(bludgeoning)}}

// begin gives a sheet what every creature has (Rules Glossary, Unarmed Strike).
func (s *sheet) begin(weapons int) {
	s.attacks, s.attackIDs = make([]attack, 0, weapons+1), make([]string, 0, weapons+1)
	toHit := s.testModifiers(strength, s.proficiency)
	s.addAttack(attack{
		id: "unarmed-strike", reach: squareFeet, ability: strength, properties: setOf(melee, bareHanded),
		toHit: toHit, damage: unarmedDamage, damageBonus: toHit[0], pool: noPool, supply: noPool,
	})
	s.routines = oneAttack
	s.spellAbility = intelligence
	for _, which := range [...]ability{wisdom, charisma} {
		if s.abilities[which] > s.abilities[s.spellAbility] {
			s.spellAbility = which
		}
	}
	s.spellDC = s.saveDC(s.spellAbility)
}

var oneAttack = anyAttacks(1)

func (s *sheet) addAttack(a attack) {
	a.index = len(s.attacks)
	a.weigh()
	s.attacks, s.attackIDs, s.maxReach = append(s.attacks, a), append(s.attackIDs, a.id), max(s.maxReach, a.reach)
}

// weigh works out what an attack deals on average.
func (a *attack) weigh() {
	a.twiceMean = 2 * a.damageBonus.GetValue()
	for i := range a.damage {
		if a.damage[i].When == nil {
			a.twiceMean += a.damage[i].Dice.TwiceMean()
		}
	}
}

// addFeature does nothing for one that the sheet has with the same choice.
func (s *sheet) addFeature(feature *activity, how grant) {
	if slices.ContainsFunc(s.features, func(k known) bool { return k.id == feature.id && k.choice == how.choice }) {
		return
	}
	s.keep(known{activity: feature, grant: how, uses: s.poolOf(feature.id)})
	k, level := &s.features[len(s.features)-1], cmp.Or(how.classLevel, s.level)
	uses := pool{id: feature.id, full: 1, recovery: feature.Recovery}
	if feature.ShortRestFrom > 0 && level >= feature.ShortRestFrom {
		uses.recovery = shortRest
	}
	switch {
	case !feature.counted():
		k.uses = noPool
		return
	case k.uses != noPool && s.pools[k.uses].item == nil && (feature.Uses != nil || feature.UsesBy != nil):
		return
	case feature.Recharge > 0:
		uses.recovery, uses.recharge = shortRest, feature.Recharge
	case feature.OncePerRound:
		uses.everyTurn = true
	case feature.UsesBy != nil:
		uses.full = feature.UsesBy.flat(scale{user: s, origin: feature})
	case feature.Uses != nil:
		uses.full = feature.Uses.at(level)
	}
	k.uses = s.addPool(uses)
}

// counted reports whether a feature's uses are a resource, under its id.
func (a *activity) counted() bool {
	return a.Recharge > 0 || a.OncePerRound || a.UsesBy != nil || a.Uses != nil
}

// keep gives a sheet a feature whose pool, if any, it has.
func (s *sheet) keep(k known) {
	if passive := k.Passive; passive != nil {
		// A passive effect began in no round, so Since holds the item that it needs.
		s.passives = append(s.passives, active{Def: passive, Hooks: passive.hooks, Source: nobody, Target: nobody, Other: nobody, Option: k.choice, Since: int32(k.item)})
		s.passiveHooks |= passive.hooks
	}
	if k.Attacks > len(s.routines[0].slots) && s.form == "" {
		s.routines = anyAttacks(k.Attacks)
	} else if k.Attacks > 0 && s.form != "" {
		s.routines = append(slices.Clip(s.routines), anyAttacks(k.Attacks)...)
	}
	if s.features = append(s.features, k); !slices.Contains(s.featureIDs, k.id) {
		s.featureIDs = append(s.featureIDs, k.id)
	}
	s.noteTriggers(k.activity)
	s.mindsAttacks = s.mindsAttacks || s.occasions&setOf(attacks, hits, misses) != 0 || slices.Contains(k.BonusActions, attackIntent)
}

// learn returns a spell's entry, adding it if it is new.
func (s *sheet) learn(spell *activity) *known {
	if i := slices.Index(s.spellIDs, spell.id); i >= 0 {
		return &s.spells[i]
	}
	s.spells, s.spellIDs = append(s.spells, known{activity: spell, uses: noPool}), append(s.spellIDs, spell.id)
	s.noteTriggers(spell)
	return &s.spells[len(s.spells)-1]
}

func (s *sheet) noteTriggers(a *activity) {
	for _, t := range a.Triggers {
		s.occasions |= t.occasions()
	}
}
