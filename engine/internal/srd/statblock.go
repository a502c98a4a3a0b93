package srd

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/messages"
)

// statBlock is a monster as content writes it.
type statBlock struct {
	Name    string
	Size    size
	Type    creatureType
	Tags    []string
	AC, HP  int32
	Armor   armorKind
	HitDice dice.Expression `yaml:"hit_dice"`

	Initiative, Speed, Fly, Swim int32
	// Climb and Burrow are figures only: a map has no wall to climb and no earth to dig.
	Climb, Burrow int32
	Hover         bool

	Abilities       abilities
	Saves           map[ability]int32
	Skills          map[skill]int32
	Senses          senses
	CR              string
	Proficiency, XP int32
	// LairXP, if given, is its XP in its lair, where it has one more of each legendary use.
	LairXP int32 `yaml:"lair_xp"`

	Vulnerabilities, Resistances, Immunities set[damageType]
	ConditionImmunities                      set[condition] `yaml:"condition_immunities"`

	// Options are the choices that it leaves to the GM. The first is the default.
	Options []string
	// FlyByOption is the Fly Speed that some of them give.
	FlyByOption map[string]int32 `yaml:"fly_by_option"`
	// Counters are numbers that its steps keep, each with the value that it starts at.
	Counters map[string]int32

	LegendaryResistance int32 `yaml:"legendary_resistance"`
	LegendaryActions    int32 `yaml:"legendary_actions"`
	Spellcasting        *spellcasting
	Spirit              *spirit

	// Features are shared ones. Traits and Actions are its own; an action may have any time.
	Features        []string
	Traits, Actions map[string]*activity
	Attacks         []statBlockAttack
	// Multiattack has an entry for each attack, listing the attacks, actions and "cast:<spell>" that it may be.
	Multiattack [][]string
	// OrMultiattack are other ways to take that action.
	OrMultiattack []statBlockRoutine `yaml:"or_multiattack"`

	// Narrative names the traits and actions that have no bearing on a fight.
	Narrative []string
	// Unenforced are the clauses that are left to the GM and belong to no action. Each is asked about on its first turn.
	Unenforced []string
}

type spellcasting struct {
	Ability ability
	// DC and Attack follow from the ability if 0.
	DC, Attack int32
	// Omits are the components that it does without. A spell that is left with none cannot be countered.
	Omits  set[component]
	Spells []casting
}

type statBlockRoutine struct {
	Slots [][]string
	// When must hold of the monster. Per, a counter, limits the number of slots.
	When *predicate
	Per  string
}

type statBlockAttack struct {
	ID           string
	Bonus, Reach int32
	Range        [2]int32
	// Supply is how many it has to throw.
	Supply   int32
	Recharge int32
	// Requires must hold of the target for it to be made, and Advantage for it to have that.
	Requires, Advantage *predicate
	Damage              []damage
	Hit                 []step
	// Ignores lists the effects whose Resistance does not count against its damage.
	Ignores    []string
	Unenforced []string
}

// The resources of a legendary creature.
const (
	legendaryActionsPool = "legendary-actions"
	legendaryResistance  = "legendary-resistance"
)

func (b *statBlock) sheet(id string, c *catalog) *sheet {
	s := &sheet{
		repertoire: &repertoire{template: id, tags: b.Tags, unenforced: slices.Clone(b.Unenforced)},
		size:       b.Size, kind: b.Type, abilities: b.Abilities, block: b,
		level: 1, proficiency: b.Proficiency, xp: b.XP, calling: monstrous, hpMax: b.HP,
		ac: b.AC, fixedAC: true, armor: b.Armor, speed: b.Speed, fly: b.Fly, swim: b.Swim, hover: b.Hover, senses: b.Senses,
		initiative:      []*messages.Modifier{modifier("initiative", b.Initiative)},
		vulnerabilities: b.Vulnerabilities, resistances: b.Resistances, immunities: b.Immunities,
		conditionImmunities: b.ConditionImmunities,
	}
	s.begin(len(b.Attacks))
	for which, bonus := range b.Saves {
		s.saves[which] = bonus - s.abilities.modifier(which)
	}
	for which, bonus := range b.Skills {
		s.skills[which] = int8(bonus - s.abilities.modifier(skillAbilities[which]))
	}
	if len(b.Options) > 0 {
		s.option, s.fly = b.Options[0], cmp.Or(b.FlyByOption[b.Options[0]], b.Fly)
	}
	for _, counter := range slices.Sorted(maps.Keys(b.Counters)) {
		s.addPool(pool{id: counter, full: b.Counters[counter], counter: true})
	}
	for i := range b.Attacks {
		s.addAttack(b.Attacks[i].attack(s, c))
	}
	b.addSpells(s, c)
	b.addFeatures(s, c)
	b.addRoutines(s, c)
	return s
}

func (b *statBlock) addSpells(s *sheet, c *catalog) {
	if b.Spellcasting == nil {
		return
	}
	s.spellAbility = b.Spellcasting.Ability
	s.spellDC, s.spellAttack = cmp.Or(b.Spellcasting.DC, s.saveDC(s.spellAbility)), b.Spellcasting.Attack
	for _, listed := range b.Spellcasting.Spells {
		k := s.learn(c.spell(listed.Spell).omitting(b.Spellcasting.Omits))
		if k.castAt, k.atWill, k.selfOnly = listed.Level, listed.Uses == 0, listed.Self; !k.atWill {
			k.uses = s.addPool(pool{id: c.usesPool(listed.Spell), full: listed.Uses})
		}
	}
}

func (b *statBlock) addFeatures(s *sheet, c *catalog) {
	for _, feature := range b.Features {
		s.addFeature(library.Named(c.features, feature), grant{})
	}
	if b.LegendaryResistance > 0 {
		s.addFeature(library.Named(c.features, legendaryResistance), grant{})
		s.pools[s.poolOf(legendaryResistance)].full = b.LegendaryResistance
	}
	if b.LegendaryActions > 0 {
		s.addPool(pool{id: legendaryActionsPool, full: b.LegendaryActions, everyTurn: true})
		s.legendary = true
	}
	for _, own := range []map[string]*activity{b.Traits, b.Actions} {
		for _, id := range slices.Sorted(maps.Keys(own)) {
			a := own[id]
			c.addActivity(a, featureKind, id, s.template+"-"+id)
			c.referIn(a.Requires)
			if a.Performs != "" {
				a.performs = library.Named(b.Actions, a.Performs)
			}
			for _, attack := range a.Strike {
				s.mustHaveAttack(attack)
			}
			s.addFeature(a, grant{})
			s.unenforced = append(s.unenforced, a.Unenforced...)
			// Spells that answer a trigger are offered as any other's are, and share the action's uses.
			for _, cast := range a.Casts {
				if cast.spell.Triggers != nil {
					k := s.learn(cast.spell)
					k.uses, k.castAt = s.features[len(s.features)-1].uses, cast.Level
					k.atWill = k.uses == noPool
				}
			}
		}
	}
}

func (s *sheet) mustHaveAttack(id string) {
	if !slices.Contains(s.attackIDs, id) {
		panic(fmt.Sprintf("built-in content: %s has no attack %q", s.template, id))
	}
}

// ability is Strength if the bonus shows the attack to be made with that. A stat block does not say.
func (b *statBlockAttack) ability(s *sheet) ability {
	if own := b.Bonus - s.proficiency; own == s.abilities.modifier(strength) && (b.Reach > 0 || own != s.abilities.modifier(dexterity)) {
		return strength
	}
	return noAbility
}

func (b *statBlockAttack) attack(s *sheet, c *catalog) attack {
	a := attack{
		id: b.ID, reach: b.Reach, normalRange: b.Range[0], longRange: b.Range[1], ability: b.ability(s), pool: noPool, supply: noPool,
		toHit: []*messages.Modifier{modifier("attack_bonus", b.Bonus)}, damage: b.Damage, requires: b.Requires, advantage: b.Advantage,
	}
	a.armed = c.namesWeapon(b.ID)
	c.referIn(b.Requires)
	c.referIn(b.Advantage)
	if b.Hit != nil || b.Ignores != nil || b.Unenforced != nil {
		a.rider = &activity{Name: b.ID, Do: b.Hit, Range: b.Reach, Ignores: b.Ignores, Unenforced: b.Unenforced}
		c.addActivity(a.rider, featureKind, b.ID, s.template+"-"+b.ID)
		s.unenforced = append(s.unenforced, b.Unenforced...)
	}
	if b.Supply > 0 {
		a.supply = s.addPool(pool{id: b.ID + "-supply", full: b.Supply})
	}
	if b.Recharge > 0 {
		a.supply, a.recharges = s.addPool(pool{id: c.usesPool(b.ID), full: 1, recovery: shortRest, recharge: b.Recharge}), true
	}
	return a
}

// otherArms are the weapons of stat blocks that no character can carry.
var otherArms = []string{"sword", "blade", "bow", "staff", "hammer", "axe", "fork", "cudgel", "harpoon", "chain", "rock", "boulder"}

// namesWeapon tells a weapon from a bite or a ray by the attack's name, which is all that a stat block says of it.
func (c *catalog) namesWeapon(id string) bool {
	return slices.ContainsFunc(strings.Split(id, "-"), func(word string) bool { return slices.Contains(otherArms, word) || c.isWeapon(word) }) || c.isWeapon(id)
}

func (c *catalog) isWeapon(id string) bool { return c.items[id] != nil && c.items[id].weapon != nil }

func (b *statBlock) addRoutines(s *sheet, c *catalog) {
	written := b.OrMultiattack
	if b.Multiattack != nil {
		written = append([]statBlockRoutine{{Slots: b.Multiattack}}, written...)
	}
	if written != nil {
		s.routines = nil
	}
	for _, w := range written {
		if len(w.Slots) > maxRoutine {
			panic(fmt.Sprintf("built-in content: the Multiattack of %s is too long", s.template))
		}
		c.referIn(w.When)
		r := routine{when: w.When, per: w.Per, slots: make([]slot, len(w.Slots))}
		for i, choices := range w.Slots {
			for _, id := range choices {
				r.slots[i].allow(s.movesNamed(id)...)
			}
		}
		s.routines = append(s.routines, r)
	}
}

// movesNamed are what an entry of a Multiattack stands for.
func (s *sheet) movesNamed(id string) (moves []move) {
	if id == "spellcasting" {
		for _, spell := range s.spellIDs {
			moves = append(moves, s.movesNamed(castPrefix+spell)...)
		}
		return moves
	}
	if m := s.moveOf(id); m != noMove {
		return []move{m}
	}
	if spell, casts := cutCast(id); casts && !slices.Contains(s.spellIDs, spell) || !casts && !slices.Contains(s.featureIDs, id) {
		panic(fmt.Sprintf("built-in content: the Multiattack of %s names %q, which it lacks", s.template, id))
	}
	s.routineActs = append(s.routineActs, id)
	return []move{s.moveOf(id)}
}
