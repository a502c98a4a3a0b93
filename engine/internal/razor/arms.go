package razor

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// arms is a weapon, a spell or a drink: what is used on a target.
type arms struct {
	id     string
	damage []harm
	// overflowCap is 0 for a spell (R38).
	overflowCap int32
	// normal and long are 0 for a weapon that is only for melee, and for a spell on its caster alone.
	normal, long int32
	properties   uint64
	rider        *rider

	// spell is nil for a weapon.
	spell           *messages.RazorSpell
	healing, tempHP *dice.Expression
}

// harm is the damage of one type.
type harm struct {
	dice       dice.Expression
	damageType int
}

// rider is an effect that a hit or a spell leaves.
type rider struct {
	def               *trait
	rounds, dc, level int32
	dice              string
}

// The properties of R33 and R34.
const (
	heavy uint64 = 1 << iota
	injures
	light
	throwable
	twoHanded
	_ // Training has no numeric effect.
	mundane
	worksWeightless
	natural
)

var (
	properties = vocabulary{"property", []string{"heavy", "injury", "light", "throw", "two-handed", "martial", "mundane", "works-weightless", "natural"}}
	grades     = vocabulary{"grade", []string{"standard", "high-quality", "rare", "exotic"}}
)

const (
	// overflowPerGrade follows R38.
	overflowPerGrade = 5
	// Limits of the dice of one part of a weapon or spell, which a preview must weigh.
	maxDice, maxSides = 20, 100
	maxDamageParts    = 4
)

// physicalStrike follows R34.
var physicalStrike = &arms{
	id: "physical-strike", overflowCap: overflowPerGrade,
	damage: []harm{{dice.Expression{Terms: []dice.Term{{Count: 1, Sides: 4}}}, bludgeoning}},
}

func (a *arms) has(property uint64) bool { return a.properties&property != 0 }

func (a *arms) hostile() bool { return a.damage != nil || a.spell.GetHostile() }

// melee reports whether a weapon can strike without leaving the hand.
func (a *arms) melee() bool { return a.normal == 0 || a.has(throwable) }

func (c *catalog) readWeapon(id string, given *messages.RazorWeapon) (*arms, error) {
	a := &arms{id: id, normal: given.GetNormalRange(), long: cmp.Or(given.GetLongRange(), given.GetNormalRange())}
	grade, gradeErr := grades.read("grade", given.GetGrade(), 0)
	a.overflowCap = max(0, overflowPerGrade*int32(grade+1)+given.GetOverflowBonus())
	var damageErr, propertiesErr, riderErr, shapeErr error
	a.damage, damageErr = readDamage(given.GetDamage())
	a.properties, propertiesErr = properties.readSet("properties", given.GetProperties())
	a.rider, riderErr = c.readRider(given.GetRider())
	switch {
	case len(given.GetDamage()) == 0:
		shapeErr = refusal.Missing("damage")
	case a.normal == 0 && (a.long > 0 || a.has(throwable)):
		shapeErr = refusal.Missing("normal_range")
	case a.has(natural) && a.has(throwable|twoHanded|light):
		shapeErr = refusal.Invalid("properties", "a natural weapon is in no hand, so it cannot be light, thrown or two-handed")
	}
	return a, cmp.Or(refusal.ID("id", id), gradeErr, damageErr, propertiesErr, riderErr, shapeErr,
		refusal.Range("overflow_bonus", given.GetOverflowBonus(), -maxBonus, maxBonus),
		refusal.Range("normal_range", a.normal, 0, maxRange), refusal.Range("long_range", a.long, a.normal, maxRange))
}

func (c *catalog) readSpell(id string, given *messages.RazorSpell) (*arms, error) {
	a := &arms{id: id, spell: given, normal: given.GetRange(), long: given.GetRange()}
	if given.GetInjury() {
		a.properties = injures
	}
	var damageErr, riderErr, healingErr, tempErr, shapeErr error
	a.damage, damageErr = readDamage(given.GetDamage())
	a.rider, riderErr = c.readRider(given.GetRider())
	a.healing, healingErr = readOptionalDice("healing", given.GetHealing())
	a.tempHP, tempErr = readOptionalDice("temp_hp", given.GetTempHp())
	switch aids := given.GetHealing() != "" || given.GetTempHp() != ""; {
	case a.hostile() && aids:
		shapeErr = refusal.Invalid("healing", "a spell that attacks gives no healing or temp_hp")
	case a.hostile() && a.normal == 0:
		shapeErr = refusal.Missing("range")
	case given.GetRider() == nil && given.GetConcentration():
		shapeErr = refusal.New(messages.CodeMissingField, "rider", "is needed for concentration")
	case given.GetRider() == nil && !aids && a.damage == nil:
		shapeErr = refusal.New(messages.CodeMissingField, "rider", "is needed when there is no damage, healing or temp_hp")
	}
	return a, cmp.Or(refusal.ID("id", id), damageErr, riderErr, healingErr, tempErr, shapeErr, refusal.Range("arc", given.GetArc(), 0, maxCount),
		refusal.Range("range", a.normal, 0, maxRange), refusal.Range("weaving_dc", given.GetWeavingDc(), 0, maxBonus))
}

func readDamage(given []*messages.RazorDamage) (parts []harm, err error) {
	for i, part := range given {
		amount, diceErr := readDice("dice", part.GetDice())
		damageType, err := damageTypes.read("type", part.GetType(), required)
		if err == nil && slices.ContainsFunc(parts, func(h harm) bool { return h.damageType == damageType }) {
			err = refusal.New(messages.CodeDuplicateID, "type", "an earlier part has this type; add their dice together")
		}
		if err = cmp.Or(diceErr, err); err != nil {
			return nil, refusal.Under(refusal.Index("damage", i), err)
		}
		parts = append(parts, harm{amount, damageType})
	}
	return parts, refusal.Count("damage", len(parts), maxDamageParts, "parts")
}

func readDice(field, text string) (dice.Expression, error) {
	e, err := dice.ParseField(field, text)
	count := int32(0)
	for _, term := range e.Terms {
		if count += term.Count; err == nil && (count > maxDice || term.Sides > maxSides || term.Drop > 0 || term.Subtracted) {
			err = refusal.Invalid(field, "may add up to %d dice of up to %d sides, and neither drop nor subtract any", maxDice, maxSides)
		}
	}
	return e, cmp.Or(err, refusal.Range(field, e.Constant, -maxHP, maxHP))
}

func readOptionalDice(field, text string) (*dice.Expression, error) {
	if text == "" {
		return nil, nil
	}
	e, err := readDice(field, text)
	return &e, err
}

func (c *catalog) readRider(given *messages.RazorRider) (*rider, error) {
	if given == nil {
		return nil, nil
	}
	r, err := c.readTerms(given)
	if err == nil && (r.def.Injury != "" || r.def == c.core.radiationSource || r.def == c.core.grappled) {
		err = refusal.Invalid("effect_id", "%q cannot be a rider", r.def.id)
	}
	return r, refusal.Under("rider", err)
}

// readTerms reads which effect is meant, and the terms on which it holds.
func (c *catalog) readTerms(given *messages.RazorRider) (*rider, error) {
	def, err := library.LookUp(c.effects, messages.CodeUnknownContent, "effect", given.GetEffectId())
	if err != nil {
		return nil, refusal.Under("effect_id", err)
	}
	defense, defenseErr := defenses.read("defense", given.GetDefense(), fortitude)
	_, diceErr := readOptionalDice("dice", given.GetDice())
	switch {
	case def.Internal:
		err = refusal.Invalid("effect_id", "%q follows from something else, and cannot be started", def.id)
	case given.GetDice() != "" && def.Persistent == "":
		err = refusal.Invalid("dice", "%q deals no damage", def.id)
	}
	return &rider{def: def, rounds: given.GetRounds(), dc: given.GetDc(), level: int32(defense), dice: given.GetDice()},
		cmp.Or(err, defenseErr, diceErr, refusal.Range("rounds", given.GetRounds(), 0, table.MaxRounds), refusal.Range("dc", given.GetDc(), 0, maxBonus))
}
