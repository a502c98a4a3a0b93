package srd

import (
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// intentField is a field of an Intent that only some types use.
type intentField uint8

const (
	weaponField intentField = iota
	targetField
	twoHandedField
	zoneField
	pathField
)

var intentFieldNames = []string{"weapon_id", "target_id", "two_handed", "target_zone_id", "path"}

func givenFields(in *messages.Intent) [5]bool {
	return [...]bool{in.GetWeaponId() != "", in.GetTargetId() != "", in.GetTwoHanded(), in.GetTargetZoneId() != "", len(in.GetPath()) > 0}
}

// The types of intent that the AI makes.
const (
	attackIntent  = "attack"
	moveIntent    = "move"
	standUpIntent = "stand_up"
)

var intentTypes = []struct {
	name    string
	fields  set[intentField]
	resolve func(f *fight, c int, in *messages.Intent) error
}{
	{attackIntent, setOf(weaponField, targetField, twoHandedField), (*fight).takeAttack},
	{moveIntent, setOf(zoneField, pathField), (*fight).takeMove},
	{standUpIntent, 0, (*fight).standUp},
	{"drop_prone", 0, (*fight).dropProne},
	{table.Pass, 0, func(*fight, int, *messages.Intent) error { return nil }},
}

func (f *fight) Act(c int, in *messages.Intent) error {
	for _, kind := range intentTypes {
		if kind.name != in.GetIntentType() {
			continue
		}
		for field, given := range givenFields(in) {
			if given && !kind.fields.has(intentField(field)) {
				return refusal.Invalid(intentFieldNames[field], "is not used by %q", kind.name)
			}
		}
		return kind.resolve(f, c, in)
	}
	if in.GetIntentType() == "" {
		return refusal.Missing("intent_type")
	}
	known := make([]string, len(intentTypes))
	for i, kind := range intentTypes {
		known[i] = kind.name
	}
	return refusal.Unknown(messages.CodeInvalidField, "intent_type", "intent", in.GetIntentType(), known)
}
