package srd

import (
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// sheet is a creature's figures, worked out once from a stat block or a
// character's build.
type sheet struct {
	template, name   string
	size             size
	abilities        abilities
	proficiency      int32
	hpMax, ac, speed int32
	initiative       []*messages.Modifier

	vulnerabilities, resistances, immunities set[damageType]
	// advantageWithAlly names the trait, if any, that gives Advantage against a
	// target that has an able ally of this creature beside it.
	advantageWithAlly string

	// attacks end with the Unarmed Strike, and attackIDs are their ids.
	attacks    []attack
	attackIDs  []string
	unenforced []string
}

func modifier(source string, value int32) *messages.Modifier {
	return &messages.Modifier{Source: source, Value: value}
}

func (s *sheet) abilityModifier(which ability) *messages.Modifier {
	return modifier(abilityNames[which], s.abilities.modifier(which))
}

// finish adds what every creature has (Rules Glossary, Unarmed Strike).
func (s *sheet) finish() *sheet {
	might := s.abilityModifier(strength)
	s.attacks = append(s.attacks, attack{
		id: "unarmed-strike", reach: squareFeet, damageType: bludgeoning, damage: dice.Expression{},
		toHit:       []*messages.Modifier{might, modifier("proficiency", s.proficiency)},
		damageBonus: []*messages.Modifier{modifier("base", 1), might},
	})
	s.attackIDs = make([]string, len(s.attacks))
	for i := range s.attacks {
		s.attackIDs[i] = s.attacks[i].id
	}
	return s
}

// seat reads every member's sheet and starting state.
func seat(t *table.Table) (table.Rules, error) {
	f := &fight{Table: t, sheets: make([]*sheet, len(t.Members))}
	f.creatures = make([]creature, len(t.Members))
	for c := range t.Members {
		m := &t.Members[c]
		s, err := readSheet(m.Spec)
		if err == nil {
			f.creatures[c], err = readCreature(m, s)
		}
		if err != nil {
			return nil, m.Refuse(err)
		}
		f.sheets[c], t.Bodies[c].Size = s, s.size.squares()
		if m.Name == "" {
			m.Name = s.name
		}
	}
	return f, nil
}

func readSheet(spec table.Spec) (*sheet, error) {
	if spec.GetTemplate() == "" {
		s, err := buildCharacter(spec.GetSrd())
		return s, refusal.Under("srd", err)
	}
	if spec.GetSrd() != nil {
		return nil, refusal.Invalid("srd", "give a sheet or a template, not both")
	}
	s, err := lookUp(builtIn().monsters, messages.CodeUnknownContent, "template", spec.GetTemplate())
	return s, refusal.Under("template", err)
}

func readCreature(m *table.Member, s *sheet) (creature, error) {
	cr := creature{hp: s.hpMax, lastHarmedBy: table.Nobody}
	if m.StartHP != nil {
		cr.hp = *m.StartHP
		if err := refusal.Range("hp", cr.hp, 0, s.hpMax); err != nil {
			return cr, err
		}
	}
	for i, name := range m.Spec.GetConditions() {
		var which condition
		if err := which.UnmarshalText([]byte(name)); err != nil {
			return cr, refusal.Under(refusal.Index("conditions", i), err)
		}
		cr.conditions.set |= setOf(which)
	}
	switch {
	case cr.hp == 0 && diesAtZero(m):
		cr.dead, cr.conditions = true, conditions{}
	case cr.hp == 0 || cr.conditions.has(unconscious):
		cr.conditions.set |= setOf(unconscious, prone)
	}
	return cr, nil
}
