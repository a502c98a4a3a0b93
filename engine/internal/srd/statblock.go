package srd

import (
	"fmt"
	"maps"
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/messages"
)

// statBlock is a monster as content writes it.
type statBlock struct {
	Name                   string
	Size                   size
	Type                   creatureType
	Tags                   []string
	AC, HP                 int32
	Armor                  armorKind
	HitDice                dice.Expression `yaml:"hit_dice"`
	Initiative, Speed, Fly int32
	Hover                  bool
	Abilities              abilities
	Saves                  map[ability]int32
	Skills                 map[skill]int32
	Senses                 senses
	Proficiency, XP        int32

	Vulnerabilities, Resistances, Immunities set[damageType]
	ConditionImmunities                      set[condition] `yaml:"condition_immunities"`

	// Features are shared ones, and Actions its own.
	Features []string
	Actions  map[string]*activity
	Attacks  []statBlockAttack
	// Multiattack has an entry for each attack, listing those that it may be.
	Multiattack [][]string
	Unenforced  []string
}

type statBlockAttack struct {
	ID           string
	Bonus, Reach int32
	Range        [2]int32
	// Supply is how many it has to throw.
	Supply int32
	Damage []damage
	Hit    []step
}

func (b *statBlock) sheet(id string, c *catalog) *sheet {
	s := &sheet{
		template: id, name: b.Name, size: b.Size, kind: b.Type, tags: b.Tags, abilities: b.Abilities,
		level: 1, proficiency: b.Proficiency, xp: b.XP, calling: monstrous, hpMax: b.HP, hpDice: b.HitDice,
		ac: b.AC, fixedAC: true, armor: b.Armor, speed: b.Speed, fly: b.Fly, hover: b.Hover, senses: b.Senses,
		initiative:      []*messages.Modifier{modifier("initiative", b.Initiative)},
		vulnerabilities: b.Vulnerabilities, resistances: b.Resistances, immunities: b.Immunities,
		conditionImmunities: b.ConditionImmunities, unenforced: b.Unenforced,
	}
	s.begin(len(b.Attacks))
	for which, bonus := range b.Saves {
		s.saves[which] = bonus - s.abilities.modifier(which)
	}
	for which, bonus := range b.Skills {
		s.skills[which] = bonus - s.abilities.modifier(skillAbilities[which])
	}
	for i := range b.Attacks {
		s.addAttack(b.Attacks[i].attack(s, c))
	}
	for _, feature := range b.Features {
		s.addFeature(library.Named(c.features, feature))
	}
	for _, action := range slices.Sorted(maps.Keys(b.Actions)) {
		c.addActivity(b.Actions[action], featureKind, action, id+"-"+action)
		s.addFeature(b.Actions[action])
	}
	if b.Multiattack != nil {
		s.routine = b.routine(s)
	}
	return s
}

func (b *statBlockAttack) attack(s *sheet, c *catalog) attack {
	a := attack{
		id: b.ID, reach: b.Reach, normalRange: b.Range[0], longRange: b.Range[1], ability: noAbility, pool: noPool, supply: noPool,
		toHit: []*messages.Modifier{modifier("attack_bonus", b.Bonus)}, damage: b.Damage,
	}
	if b.Hit != nil {
		a.rider = &activity{Do: b.Hit}
		c.addActivity(a.rider, featureKind, b.ID, s.template+"-"+b.ID)
	}
	if b.Supply > 0 {
		a.supply = s.addPool(pool{id: b.ID + "-supply", full: b.Supply})
	}
	return a
}

func (b *statBlock) routine(s *sheet) []uint64 {
	slots := make([]uint64, len(b.Multiattack))
	for i, choices := range b.Multiattack {
		for _, id := range choices {
			index := slices.Index(s.attackIDs, id)
			if index < 0 || i >= maxRoutine {
				panic(fmt.Sprintf("built-in content: the Multiattack of %s is too long, or it has no %q", s.template, id))
			}
			slots[i] |= 1 << index
		}
	}
	return slots
}
