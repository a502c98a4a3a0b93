package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Limits of a sheet.
const (
	maxHP        = 100_000
	maxAC        = 100
	maxSpeedFeet = 1000
	maxEquipment = 64
)

// classless stands in for the class of a sheet that names none.
var classless = &class{HitDie: 8, Martial: true}

// figure reads an optional number of a sheet. The first refusal stays in err.
func figure(err *error, field string, given *int32, otherwise, low, high int32) int32 {
	if given == nil {
		return otherwise
	}
	*err = cmp.Or(*err, refusal.Range(field, *given, low, high))
	return *given
}

// buildCharacter works out a sheet from a build (Character Creation).
func buildCharacter(build *messages.SrdSheet) (*sheet, error) {
	build = cmp.Or(build, &messages.SrdSheet{})
	s := &sheet{size: medium}
	calling := classless
	var err error
	if build.GetClass() != "" {
		if calling, err = lookUp(builtIn().classes, messages.CodeUnknownContent, "class", build.GetClass()); err != nil {
			return nil, refusal.Under("class", err)
		}
		s.unenforced = []string{"class-features"}
	}
	if build.GetSize() != "" {
		err = refusal.Under("size", s.size.UnmarshalText([]byte(build.GetSize())))
	}
	s.abilities, err = readAbilities(build.GetAbilities(), err)
	level := figure(&err, "level", build.Level, 1, 1, 20)
	s.proficiency = 2 + (level-1)/4
	vigour := s.abilities.modifier(constitution)
	s.hpMax = figure(&err, "hp_max", build.HpMax, max(1, calling.HitDie+vigour)+(level-1)*max(1, calling.HitDie/2+1+vigour), 1, maxHP)
	s.ac = figure(&err, "ac", build.Ac, 10+s.abilities.modifier(dexterity), 0, maxAC)
	s.speed = figure(&err, "speed", build.Speed, 30, 0, maxSpeedFeet)
	s.initiative = []*messages.Modifier{s.abilityModifier(dexterity)}
	if err = cmp.Or(err, s.equip(build.GetEquipment(), calling)); err != nil {
		return nil, err
	}
	return s.finish(), nil
}

func readAbilities(given *messages.SrdAbilities, earlier error) (scores abilities, err error) {
	given = cmp.Or(given, &messages.SrdAbilities{})
	for i, score := range [...]*int32{given.Str, given.Dex, given.Con, given.Int, given.Wis, given.Cha} {
		scores[i] = figure(&err, abilityNames[i], score, 10, 1, 30)
	}
	return scores, cmp.Or(earlier, refusal.Under("abilities", err))
}

func (s *sheet) equip(ids []string, calling *class) error {
	if err := refusal.Count("equipment", len(ids), maxEquipment, "items"); err != nil {
		return err
	}
	s.attacks = make([]attack, 0, len(ids)+1)
	var properties set[property]
	for i, id := range ids {
		w, err := lookUp(builtIn().weapons, messages.CodeUnknownWeapon, "weapon", id)
		if err != nil {
			return refusal.Under(refusal.Index("equipment", i), err)
		}
		if !slices.Contains(ids[:i], id) {
			s.attacks = append(s.attacks, s.wield(id, w, calling))
			properties |= w.Properties
		}
	}
	for _, p := range [...]property{ammunition, light, loading} {
		if properties.has(p) {
			s.unenforced = append(s.unenforced, propertyNames[p])
		}
	}
	if properties.has(thrown) {
		s.unenforced = append(s.unenforced, "thrown-weapon-supply")
	}
	return nil
}

// wield works out a character's attack with a weapon (Equipment, Weapons).
func (s *sheet) wield(id string, w *weapon, calling *class) attack {
	a := attack{id: id, damage: w.Damage, versatile: w.Versatile, damageType: w.Type, normalRange: w.Range[0], longRange: w.Range[1]}
	used := dexterity
	if !w.Ranged {
		used, a.reach = strength, squareFeet
		if w.Properties.has(reach) {
			a.reach += squareFeet
		}
	}
	a.tooHeavy = w.Properties.has(heavy) && s.abilities[used] < 13
	if other := strength + dexterity - used; w.Properties.has(finesse) && s.abilities[other] > s.abilities[used] {
		used = other
	}
	a.toHit = append(make([]*messages.Modifier, 0, 2), s.abilityModifier(used))
	if len(w.Damage.Terms) > 0 {
		a.damageBonus = a.toHit[:1:1]
	} else {
		// Playing the Game, Damage Rolls: fixed damage takes no modifier.
		a.damage.Constant, a.damageBonus = 0, []*messages.Modifier{modifier("base", w.Damage.Constant)}
	}
	if w.Category == "simple" || calling.Martial || w.Properties&calling.MartialWith != 0 {
		a.toHit = append(a.toHit, modifier("proficiency", s.proficiency))
	}
	return a
}
