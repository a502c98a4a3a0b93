package table

import (
	"slices"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// IntentFields are some of the fields of an Intent that only some types use.
type IntentFields uint32

// The fields.
const (
	WeaponField IntentFields = 1 << iota
	SpellField
	SlotField
	ItemField
	FeatureField
	TargetField
	TargetsField
	ZoneField
	PathField
	TwoHandedField
	OptionField
	SkillField
	KnockOutField
	SkipMasteryField
	OffHandField
	TextField
	TriggerField
	ReadiedField
	DoorField
	EffectField
	WithField
	DamageTypeField
	TemplateField
	AmountField
)

var fieldNames = [...]string{
	"weapon_id", "spell_id", "slot_level", "item_id", "feature_id", "target_id", "target_ids", "target_zone_id", "path", "two_handed",
	"option", "skill", "knock_out", "skip_mastery", "off_hand", "text", "trigger", "readied", "door_id", "effect",
	"with", "damage_type", "template", "amount",
}

func givenFields(in *messages.Intent) [len(fieldNames)]bool {
	return [...]bool{
		in.WeaponId != "", in.SpellId != "", in.SlotLevel != 0, in.ItemId != "", in.FeatureId != "", in.TargetId != "", len(in.TargetIds) > 0,
		in.TargetZoneId != "", len(in.Path) > 0, in.TwoHanded, in.Option != "", in.Skill != "", in.KnockOut, in.SkipMastery, in.OffHand,
		in.Text != "", in.Trigger != nil, in.Readied != nil, in.DoorId != "", in.Effect != 0,
		len(in.With) > 0, in.DamageType != "", in.Template != "", in.Amount != 0,
	}
}

// IntentType is one of a ruleset's types of intent, with the ruleset's own Rule for it.
type IntentType[R any] struct {
	Name   string
	Fields IntentFields
	Rule   R
}

// TypeOf finds an intent's type, and refuses any field that it does not use.
func TypeOf[R any](in *messages.Intent, types []IntentType[R]) (*IntentType[R], error) {
	if in.GetIntentType() == "" {
		return nil, refusal.Missing("intent_type")
	}
	i := slices.IndexFunc(types, func(kind IntentType[R]) bool { return kind.Name == in.GetIntentType() })
	if i < 0 {
		known := make([]string, len(types))
		for i := range types {
			known[i] = types[i].Name
		}
		return nil, refusal.Unknown(messages.CodeInvalidField, "intent_type", "intent", in.GetIntentType(), known)
	}
	for which, given := range givenFields(in) {
		if given && types[i].Fields&(1<<which) == 0 {
			return nil, refusal.Invalid(fieldNames[which], "is not used by %q", in.GetIntentType())
		}
	}
	return &types[i], nil
}

// ChooseOption reads Intent.option. The first is the default.
func ChooseOption(in *messages.Intent, options ...string) (string, error) {
	switch option := in.GetOption(); {
	case option == "" && len(options) > 0:
		return options[0], nil
	case option == "" || slices.Contains(options, option):
		return option, nil
	default:
		return "", refusal.Unknown(messages.CodeInvalidField, "option", "option", option, options)
	}
}
