package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/effect"
	"github.com/frayserver/fray/messages"
)

// sheet is a creature's figures, worked out once from a stat block or a
// character's build. A stat block's is shared between combats.
type sheet struct {
	template, name         string
	size                   size
	kind                   creatureType
	tags                   []string
	abilities              abilities
	level, proficiency, xp int32
	calling                *class
	hpMax                  int32
	hpDice                 dice.Expression

	// ac leaves out any Shield. If fixedAC, no passive feature replaces it.
	ac      int32
	fixedAC bool
	armor   armorKind
	noMetal bool
	// noisy armor hampers Stealth; untrained armor, all that takes Strength or Dexterity.
	noisy, untrained bool

	speed, fly, swim int32
	hover            bool
	senses           senses
	initiative       []*messages.Modifier
	// saves and skills are what it adds to the ability's modifier.
	saves  [6]int32
	skills [skillCount]int32

	vulnerabilities, resistances, immunities set[damageType]
	conditionImmunities                      set[condition]

	// attacks begin with the Unarmed Strike, and attackIDs are their ids.
	attacks   []attack
	attackIDs []string
	// routines are the ways to take its Attack action, and routineActs the features and spells that they may hold.
	routines    []routine
	routineActs []string
	maxReach    int32
	masteries   []string

	// pools are its resources and items.
	pools     []pool
	startHeld hands

	spellAbility ability
	spellDC      int32
	// spellAttack is 0 if it follows from the ability.
	spellAttack int32
	// slots are the pools of its spell slots, by level; 0 for none, else one more than the index.
	slots                [maxSpellLevel + 1]uint8
	spells, features     []known
	spellIDs, featureIDs []string
	passives             []active
	passiveHooks         effect.Moment
	occasions            set[occasion]
	unenforced           []string

	// block is nil for a character. Option is the one chosen of its options.
	block     *statBlock
	option    string
	legendary bool
}

const (
	maxSpellLevel = 9
	noPool        = -1
	// unarmed is the index of the Unarmed Strike among a sheet's attacks.
	unarmed = 0
)

type senses struct{ Darkvision, Blindsight, Truesight, Tremorsense int32 }

// known is an activity that a creature has.
type known struct {
	*activity

	// uses is the pool that limits it, or noPool. For a spell, these are uses with no slot.
	uses int
	// prepared lets a spell be cast with slots.
	prepared bool
	// atWill lets a spell be cast with no slot or use, at castAt if that is above its level.
	atWill, selfOnly bool
	castAt           int32
}

func (s *sheet) abilityModifier(which ability) *messages.Modifier {
	return modifier(abilityNames[which], s.abilities.modifier(which))
}

// testModifiers are those of a check or save (Playing the Game, D20 Tests).
func (s *sheet) testModifiers(which ability, proficiency int32) []*messages.Modifier {
	if proficiency == 0 {
		return []*messages.Modifier{s.abilityModifier(which)}
	}
	return []*messages.Modifier{s.abilityModifier(which), modifier("proficiency", proficiency)}
}

// saveDC is 8 plus an ability's modifier and the Proficiency Bonus.
func (s *sheet) saveDC(which ability) int32 { return 8 + s.abilities.modifier(which) + s.proficiency }

var unarmedDamage = []damage{{amount: amount{Dice: dice.Expression{Constant: 1}}, Type: new(bludgeoning)}}

// begin gives a sheet what every creature has (Rules Glossary, Unarmed Strike).
func (s *sheet) begin(weapons int) {
	s.attacks, s.attackIDs = make([]attack, 0, weapons+1), make([]string, 0, weapons+1)
	toHit := s.testModifiers(strength, s.proficiency)
	s.addAttack(attack{
		id: "unarmed-strike", reach: squareFeet, ability: strength, properties: setOf(melee),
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
	for i := range a.damage {
		if a.damage[i].When == nil {
			a.twiceMean += a.damage[i].Dice.TwiceMean()
		}
	}
	a.twiceMean += 2 * a.damageBonus.GetValue()
	s.attacks, s.attackIDs, s.maxReach = append(s.attacks, a), append(s.attackIDs, a.id), max(s.maxReach, a.reach)
}

func (s *sheet) addFeature(feature *activity) {
	if slices.Contains(s.featureIDs, feature.id) {
		return
	}
	k := known{activity: feature, uses: noPool}
	switch {
	case feature.Recharge > 0:
		k.uses = s.addPool(pool{id: feature.id, full: 1, recovery: shortRest, recharge: feature.Recharge})
	case feature.OncePerRound:
		k.uses = s.addPool(pool{id: feature.id, full: 1, everyTurn: true})
	case feature.Uses != nil:
		k.uses = s.addPool(pool{id: feature.id, full: feature.Uses.at(s.level), recovery: feature.Recovery})
	}
	if passive := feature.Passive; passive != nil {
		s.passives = append(s.passives, active{Def: passive, Hooks: passive.hooks, Source: nobody, Other: nobody})
		s.passiveHooks |= passive.hooks
	}
	if feature.Attacks > len(s.routines[0].slots) {
		s.routines = anyAttacks(feature.Attacks)
	}
	s.features, s.featureIDs = append(s.features, k), append(s.featureIDs, feature.id)
	s.noteTriggers(feature)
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
		s.occasions |= setOf(t.On)
	}
}
