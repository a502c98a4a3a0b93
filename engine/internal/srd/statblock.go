package srd

import (
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/messages"
)

// statBlock is a monster as content writes it.
type statBlock struct {
	Name              string
	Size              size
	AC, HP            int32
	Initiative, Speed int32
	Abilities         abilities
	Proficiency       int32

	Vulnerabilities, Resistances, Immunities set[damageType]

	AdvantageWithAlly string `yaml:"advantage_with_ally"`
	Attacks           []statBlockAttack
	Unenforced        []string
}

type statBlockAttack struct {
	ID            string
	Bonus, Reach  int32
	Range         [2]int32
	Damage        dice.Expression
	Type          damageType
	WithAdvantage dice.Expression `yaml:"with_advantage"`
	Inflicts      *affliction
}

// affliction is a condition that a hit gives to a target that is small enough.
type affliction struct {
	Condition condition
	Largest   size
}

func (b *statBlock) sheet(id string) *sheet {
	s := &sheet{
		template: id, name: b.Name, size: b.Size, abilities: b.Abilities, proficiency: b.Proficiency,
		hpMax: b.HP, ac: b.AC, speed: b.Speed, initiative: []*messages.Modifier{modifier("initiative", b.Initiative)},
		vulnerabilities: b.Vulnerabilities, resistances: b.Resistances, immunities: b.Immunities,
		advantageWithAlly: b.AdvantageWithAlly, unenforced: b.Unenforced,
	}
	for _, a := range b.Attacks {
		s.attacks = append(s.attacks, attack{
			id: a.ID, reach: a.Reach, normalRange: a.Range[0], longRange: a.Range[1],
			toHit:  []*messages.Modifier{modifier("attack_bonus", a.Bonus)},
			damage: dice.Expression{Terms: a.Damage.Terms}, damageType: a.Type,
			damageBonus:   []*messages.Modifier{modifier("damage_bonus", a.Damage.Constant)},
			withAdvantage: a.WithAdvantage, inflicts: a.Inflicts,
		})
	}
	return s.finish()
}
