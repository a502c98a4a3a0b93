package srd

import (
	"slices"

	"github.com/frayserver/fray/engine/internal/space"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// act is an intent, and the terms on which it is taken.
type act struct {
	actor int
	in    *messages.Intent
	// reaction means that a Reaction pays for it, and nothing of the current turn.
	reaction bool
}

// plan is an intent that has passed every check. Planning changes nothing, so
// Act, Offer and Preview all refuse alike.
type plan struct {
	cost cost
	do   func()

	// What a preview needs, where it applies.
	swing *swing
	use   *use
	save  *saveCall
	walk  *walker
	path  []space.Place
	// leaves is true of leaving the fight, which provokes.
	leaves bool
}

// field is a field of an Intent that only some types use.
type field uint8

const (
	weaponField field = iota
	spellField
	slotField
	itemField
	featureField
	targetField
	targetsField
	zoneField
	pathField
	twoHandedField
	optionField
	skillField
	knockOutField
	skipMasteryField
	offHandField
	textField
	triggerField
	readiedField
	doorField
	effectField
)

var fieldNames = [...]string{
	"weapon_id", "spell_id", "slot_level", "item_id", "feature_id", "target_id", "target_ids", "target_zone_id", "path", "two_handed",
	"option", "skill", "knock_out", "skip_mastery", "off_hand", "text", "trigger", "readied", "door_id", "effect",
}

func givenFields(in *messages.Intent) [len(fieldNames)]bool {
	return [...]bool{
		in.WeaponId != "", in.SpellId != "", in.SlotLevel != 0, in.ItemId != "", in.FeatureId != "", in.TargetId != "", len(in.TargetIds) > 0,
		in.TargetZoneId != "", len(in.Path) > 0, in.TwoHanded, in.Option != "", in.Skill != "", in.KnockOut, in.SkipMastery, in.OffHand,
		in.Text != "", in.Trigger != nil, in.Readied != nil, in.DoorId != "", in.Effect != 0,
	}
}

// The types of intent that other rules name.
const (
	attackIntent  = "attack"
	castIntent    = "cast_spell"
	featureIntent = "use_feature"
	itemIntent    = "use_item"
	moveIntent    = "move"
	dashIntent    = "dash"
	standUpIntent = "stand_up"
	searchIntent  = "search"
	escapeIntent  = "escape"
	readyIntent   = "ready"
	dismissIntent = "dismiss"
	doorIntent    = "open_door"
)

type intentType struct {
	name   string
	fields set[field]
	plan   func(*fight, *act) (plan, error)
	// readiable is whether a Ready can hold it.
	readiable bool
}

var intentTypes []intentType

// A Ready plans other intents, so the table refers to itself and is set at start-up.
func init() {
	aimed := setOf(targetField, targetsField, zoneField, optionField)
	intentTypes = []intentType{
		{attackIntent, setOf(weaponField, spellField, slotField, targetField, targetsField, zoneField, twoHandedField, knockOutField, skipMasteryField, offHandField), (*fight).planAttack, true},
		{moveIntent, setOf(zoneField, pathField), (*fight).planMove, true},
		{table.Pass, 0, func(*fight, *act) (plan, error) { return plan{do: func() {}}, nil }, false},
		{castIntent, aimed | setOf(spellField, slotField), (*fight).planCast, true},
		{featureIntent, aimed | setOf(featureField), (*fight).planFeature, true},
		{itemIntent, aimed | setOf(itemField, textField), (*fight).planItem, true},
		{dashIntent, setOf(featureField), (*fight).planDash, false},
		{"disengage", setOf(featureField), (*fight).planDisengage, false},
		{"dodge", setOf(featureField), (*fight).planDodge, true},
		{"help", setOf(targetField, optionField, skillField), (*fight).planHelp, true},
		{"hide", setOf(featureField), (*fight).planHide, true},
		{readyIntent, setOf(triggerField, readiedField), (*fight).planReady, false},
		{searchIntent, setOf(skillField, textField), (*fight).planSearch, true},
		{"study", setOf(skillField, textField, targetField), (*fight).planStudy, true},
		{"influence", setOf(skillField, textField, targetField), (*fight).planInfluence, true},
		{"improvise", setOf(textField, targetField, optionField), (*fight).planImprovise, true},
		{"grapple", setOf(targetField), (*fight).planGrapple, true},
		{"shove", setOf(targetField, optionField), (*fight).planShove, true},
		{"escape_grapple", setOf(effectField, skillField), (*fight).planEscape, false},
		{escapeIntent, setOf(effectField, skillField), (*fight).planEscape, false},
		{standUpIntent, 0, (*fight).planStandUp, false},
		{"drop_prone", 0, (*fight).planDropProne, false},
		{"draw", setOf(itemField), (*fight).planDraw, false},
		{"stow", setOf(itemField), (*fight).planStow, false},
		{"drop", setOf(itemField), (*fight).planDrop, false},
		{"pick_up", setOf(itemField), (*fight).planPickUp, false},
		{doorIntent, setOf(doorField), func(f *fight, a *act) (plan, error) { return f.planDoor(a, true) }, true},
		{"close_door", setOf(doorField), func(f *fight, a *act) (plan, error) { return f.planDoor(a, false) }, true},
		{dismissIntent, setOf(effectField), (*fight).planDismiss, false},
		{"flee", 0, (*fight).planFlee, false},
		{"surrender", 0, (*fight).planSurrender, false},
	}
}

// typeOf finds an intent's type, and refuses any field that it does not use.
func typeOf(in *messages.Intent) (*intentType, error) {
	i := slices.IndexFunc(intentTypes, func(kind intentType) bool { return kind.name == in.GetIntentType() })
	if in.GetIntentType() == "" {
		return nil, refusal.Missing("intent_type")
	}
	if i < 0 {
		known := make([]string, len(intentTypes))
		for i := range intentTypes {
			known[i] = intentTypes[i].name
		}
		return nil, refusal.Unknown(messages.CodeInvalidField, "intent_type", "intent", in.GetIntentType(), known)
	}
	for which, given := range givenFields(in) {
		if given && !intentTypes[i].fields.has(field(which)) {
			return nil, refusal.Invalid(fieldNames[which], "is not used by %q", in.GetIntentType())
		}
	}
	return &intentTypes[i], nil
}

func (f *fight) plan(a *act) (plan, error) {
	kind, err := typeOf(a.in)
	if err != nil {
		return plan{}, err
	}
	p, err := kind.plan(f, a)
	if err != nil {
		return plan{}, err
	}
	return p, f.afford(a, p.cost)
}

// maxEffects bounds the effects in play.
const maxEffects = 2048

func (f *fight) Act(c int, in *messages.Intent) error {
	a := &act{actor: c, in: in}
	p, err := f.plan(a)
	if err != nil {
		return err
	}
	before := len(f.effects.Items)
	f.pay(a, p.cost)
	p.do()
	return refusal.Under("intent_type", f.checkEffects(before))
}

// checkEffects refuses what has taken the effects in play, from some number, beyond their limit.
func (f *fight) checkEffects(before int) error {
	return refusal.Count("", len(f.effects.Items), max(before, maxEffects), "effects in play")
}

// OffTurn follows Rules Glossary, Concentration and Grappling: either can be let go at any time.
func (*fight) OffTurn(in *messages.Intent) bool { return in.GetIntentType() == dismissIntent }

func notAllowed(field, format string, args ...any) (plan, error) {
	return plan{}, refusal.New(messages.CodeNotAllowed, field, format, args...)
}

// chooseOption reads Intent.option. The first is the default.
func chooseOption(in *messages.Intent, options ...string) (string, error) {
	switch option := in.GetOption(); {
	case option == "" && len(options) > 0:
		return options[0], nil
	case option == "" || slices.Contains(options, option):
		return option, nil
	default:
		return "", refusal.Unknown(messages.CodeInvalidField, "option", "option", option, options)
	}
}

// chooseSkill reads Intent.skill. The default is the creature's best of those allowed.
func (f *fight) chooseSkill(a *act, allowed ...skill) (skill, error) {
	s := f.sheetOf(a.actor)
	best := slices.MaxFunc(allowed, func(x, y skill) int { return int(s.skillBonus(x) - s.skillBonus(y)) })
	chosen, err := parseField("skill", a.in.GetSkill(), best)
	if err == nil && !slices.Contains(allowed, chosen) {
		names := make([]string, len(allowed))
		for i, which := range allowed {
			names[i] = skillNames[which]
		}
		err = refusal.Invalid("skill", "must be one of %q", names)
	}
	return chosen, err
}
