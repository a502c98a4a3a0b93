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
	// betweenTurns marks a Legendary Action that standing orders take.
	betweenTurns bool
	// through is the feature that pays for it, at a price, or nil.
	through *activity
	price   cost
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
)

// intentRule is how one type of intent is played.
type intentRule struct {
	plan func(*fight, *act) (plan, error)
	// readiable is whether a Ready can hold it.
	readiable bool
}

var intentTypes []table.IntentType[intentRule]

func intent(name string, fields table.IntentFields, plan func(*fight, *act) (plan, error), readiable bool) table.IntentType[intentRule] {
	return table.IntentType[intentRule]{Name: name, Fields: fields, Rule: intentRule{plan, readiable}}
}

// A Ready plans other intents, so the table refers to itself and is set at start-up.
func init() {
	aimed := table.TargetField | table.TargetsField | table.ZoneField | table.OptionField |
		table.PathField | table.EffectField | table.WithField | table.DamageTypeField | table.TemplateField | table.AmountField | table.WeaponField | table.SlotField
	intentTypes = []table.IntentType[intentRule]{
		intent(attackIntent, table.WeaponField|table.SpellField|table.SlotField|table.TargetField|table.TargetsField|table.ZoneField|table.TwoHandedField|table.KnockOutField|table.SkipMasteryField|table.OffHandField|table.EffectField|
			table.FeatureField|table.ItemField|table.WithField|table.DamageTypeField, (*fight).planAttack, true),
		intent(moveIntent, table.ZoneField|table.PathField, (*fight).planMove, true),
		intent(table.Pass, 0, func(*fight, *act) (plan, error) { return plan{do: func() {}}, nil }, false),
		intent(castIntent, aimed|table.SpellField|table.SlotField, (*fight).planCast, true),
		intent(featureIntent, aimed|table.FeatureField|table.SpellField|table.WeaponField, (*fight).planFeature, true),
		intent(legendaryIntent, aimed|table.FeatureField|table.SpellField|table.WeaponField, (*fight).planLegendary, false),
		intent(itemIntent, aimed|table.ItemField|table.TextField|table.SpellField|table.FeatureField, (*fight).planItem, true),
		intent(dashIntent, table.FeatureField, (*fight).planDash, false),
		intent("disengage", table.FeatureField, (*fight).planDisengage, false),
		intent("dodge", table.FeatureField, (*fight).planDodge, true),
		intent("help", table.TargetField|table.OptionField|table.SkillField, (*fight).planHelp, true),
		intent("hide", table.FeatureField, (*fight).planHide, true),
		intent(readyIntent, table.TriggerField|table.ReadiedField, (*fight).planReady, false),
		intent(searchIntent, table.SkillField|table.TextField, (*fight).planSearch, true),
		intent("study", table.SkillField|table.TextField|table.TargetField, (*fight).planStudy, true),
		intent("influence", table.SkillField|table.TextField|table.TargetField, (*fight).planInfluence, true),
		intent("improvise", table.TextField|table.TargetField|table.OptionField, (*fight).planImprovise, true),
		intent("grapple", table.TargetField|table.FeatureField, (*fight).planGrapple, true),
		intent("shove", table.FeatureField|table.TargetField|table.OptionField, (*fight).planShove, true),
		intent("escape_grapple", table.EffectField|table.SkillField, (*fight).planEscape, false),
		intent(escapeIntent, table.EffectField|table.SkillField|table.TargetField, (*fight).planEscape, false),
		intent(standUpIntent, 0, (*fight).planStandUp, false),
		intent("drop_prone", 0, (*fight).planDropProne, false),
		intent("draw", table.ItemField, (*fight).planDraw, false),
		intent("stow", table.ItemField, (*fight).planStow, false),
		intent("drop", table.ItemField, (*fight).planDrop, false),
		intent("pick_up", table.ItemField, (*fight).planPickUp, false),
		intent(table.OpenDoor, table.DoorField, func(f *fight, a *act) (plan, error) { return f.planDoor(a, true) }, true),
		intent(table.CloseDoor, table.DoorField, func(f *fight, a *act) (plan, error) { return f.planDoor(a, false) }, true),
		intent(dismissIntent, table.EffectField, (*fight).planDismiss, false),
		intent("flee", 0, (*fight).planFlee, false),
		intent("surrender", 0, (*fight).planSurrender, false),
	}
}

func (f *fight) plan(a *act) (plan, error) {
	kind, err := table.TypeOf(a.in, intentTypes)
	if err != nil {
		return plan{}, err
	}
	if a.in.GetFeatureId() != "" && kind.Name != featureIntent && kind.Name != legendaryIntent {
		return f.planThrough(a, &kind.Rule)
	}
	p, err := kind.Rule.plan(f, a)
	if err != nil {
		return plan{}, err
	}
	return p, f.afford(a, p.cost)
}

func (f *fight) Price(c int, in *messages.Intent) (string, error) {
	p, err := f.plan(&act{actor: c, in: in})
	return costNames[p.cost], err
}

func (f *fight) Act(c int, in *messages.Intent) error {
	a := &act{actor: c, in: in}
	p, err := f.plan(a)
	if err != nil {
		return err
	}
	before := len(f.effects.Items)
	if f.pay(a, p.cost); in.GetIntentType() != moveIntent && f.Order.IsTurnOf(c) {
		f.turn.freeFeet, f.turn.safe = 0, false
	}
	older := f.effects.Newest()
	if p.do(); p.cost == actionCost || p.cost == attackCost || p.cost == bonusActionCost || p.cost == extraCost {
		f.endIf(c, ifActs, older)
	}
	f.hatch()
	return refusal.Under("intent_type", f.checkEffects(before))
}

// checkEffects refuses what has taken the effects in play, from some number, beyond their limit.
func (f *fight) checkEffects(before int) error {
	return refusal.Count("", len(f.effects.Items), max(before, table.MaxEffects), "effects in play")
}

// OffTurn follows Rules Glossary, Concentration and Grappling: either can be let go at any time.
func (*fight) OffTurn(in *messages.Intent) bool {
	return in.GetIntentType() == dismissIntent || in.GetIntentType() == legendaryIntent
}

func notAllowed(field, format string, args ...any) (plan, error) {
	return plan{}, refusal.New(messages.CodeNotAllowed, field, format, args...)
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
