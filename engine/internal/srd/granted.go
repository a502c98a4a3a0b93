package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// What effects let a creature do, and the features that pay for ordinary actions.

// given are the activities that effects give a creature. Of two with one id, the newer effect's comes first.
func (f *fight) given(c int) (found []known) {
	for i := len(f.effects.Items) - 1; i >= 0; i-- {
		e := &f.effects.Items[i]
		if holder := e.Target; e.Def.given != nil && (holder == c && !e.Def.ToSource || (holder == nobody || e.Def.ToSource) && e.Source == c) {
			for _, a := range e.Def.given {
				if !slices.ContainsFunc(found, func(k known) bool { return k.id == a.id }) {
					found = append(found, known{activity: a, uses: noPool, giver: e.ID})
				}
			}
		}
	}
	return found
}

// featuresOf are a creature's own features, and those that effects give it.
func (f *fight) featuresOf(c int) []known {
	if given := f.given(c); given != nil {
		return slices.Concat(f.sheetOf(c).features, given)
	}
	return f.sheetOf(c).features
}

func (f *fight) featureOf(c int, id string) (known, error) {
	features := f.featuresOf(c)
	if i := slices.IndexFunc(features, func(k known) bool { return k.id == id }); i >= 0 {
		return features[i], nil
	}
	ids := make([]string, len(features))
	for i, k := range features {
		ids[i] = k.id
	}
	return f.findKnown(c, "feature", id, ids, features)
}

// inherit makes a use of a given activity go on from the use that applied its effect.
func (f *fight) inherit(u *use, giver int32) {
	if e := f.effects.Find(giver); e != nil {
		u.level, u.dc, u.option, u.parent, u.hook, u.bearer, u.maker, u.given = e.Level, e.DC, e.Option, e.ID, e.ID, e.Target, e.Source+1, true
	}
}

// tooSoon is true of what an effect allows only on turns after the one that it began in.
func (f *fight) tooSoon(k known) bool {
	return k.Later && f.marked(freshMark+k.root().id, f.Order.Current())
}

// freshMark, with an activity's id, is set in the turn in which an effect of it that gives activities begins.
const freshMark = "fresh "

// attacksOwed, with a feature's id, is set once for each attack that it has still to give this turn.
const attacksOwed = "owed "

// planThrough plans an intent that a feature pays for, in place of the action.
func (f *fight) planThrough(a *act, rule *intentRule) (plan, error) {
	c := a.actor
	k, err := f.findFeature(a)
	if err != nil {
		return plan{}, err
	}
	if a.reaction || !slices.Contains(k.BonusActions, a.in.GetIntentType()) {
		return notAllowed("feature_id", "%q does not give this action", k.id)
	}
	inner, owed := *a, f.marked(attacksOwed+k.id, c)
	if inner.through, inner.price = k.activity, bonusActionCost; owed || k.Time == freeTime {
		inner.price = extraCost
	}
	var u *use
	if !owed && (k.Do != nil || k.uses != noPool || k.tolls != nil || k.OncePerTurn != "") {
		u, err = f.newUse(c, k, 0)
	}
	if err = cmp.Or(f.checkRequires(c, k.activity, "feature_id"), f.afford(a, inner.price), err); err != nil {
		return plan{}, err
	}
	p, err := rule.plan(f, &inner)
	if err == nil && p.swing != nil {
		err = f.checkThrough(k.activity, p.swing)
	}
	do := p.do
	p.cost, p.do = inner.price, func() {
		if owed {
			i := slices.Index(f.turn.marks, mark{attacksOwed + k.id, c})
			f.turn.marks = slices.Delete(f.turn.marks, i, i+1)
		}
		for n := k.Strikes.at(f.sheetOf(c).levelFor(k.activity)); !owed && n > 1; n-- {
			f.turn.marks = append(f.turn.marks, mark{attacksOwed + k.id, c})
		}
		if u != nil && f.begin(u) {
			f.run(u, k.Do, []int{c})
		}
		do()
	}
	return p, err
}

func (f *fight) checkThrough(feature *activity, s *swing) error {
	switch at := s.situation(); {
	case feature.Strike != nil && !slices.Contains(feature.Strike, s.id):
		return refusal.New(messages.CodeNotAllowed, "weapon_id", "%q attacks only with %q", feature.id, feature.Strike)
	case !f.holdsAbout(feature.Target.Only, at, s.knownTarget()):
		return refusal.New(messages.CodeInvalidTarget, "target_id", "%q gives no attack on that target with that weapon", feature.id)
	default:
		return nil
	}
}

// planShorthand plans a feature that gives actions as the one of them that Intent.option names.
func (f *fight) planShorthand(a *act, k known) (plan, error) {
	option, err := table.ChooseOption(a.in, k.BonusActions...)
	if err != nil {
		return plan{}, err
	}
	in := a.in
	return f.plan(&act{actor: a.actor, in: &messages.Intent{
		IntentType: option, FeatureId: k.id, TargetId: in.GetTargetId(), TargetIds: in.GetTargetIds(), TargetZoneId: in.GetTargetZoneId(),
		WeaponId: in.GetWeaponId(), With: in.GetWith(), DamageType: in.GetDamageType(),
	}})
}

const (
	// magicMark is set by the Magic action. An extra action cannot be one, so a turn has at most one.
	magicMark = "magic"
	// surgeMark is set for as long as the turn has had an extra action.
	surgeMark = "surge"
	// freelyMovedMark is set by movement that a feature has given.
	freelyMovedMark = "moved freely"
)

// checkMagic refuses a second Magic action in a turn.
func (f *fight) checkMagic(a *act, own *activity, price cost, field string) error {
	if own.Magical && !own.ReplacesAttack && (price == extraCost || price == actionCost && !a.reaction && f.marked(surgeMark, a.actor) && f.marked(magicMark, a.actor)) {
		return refusal.New(messages.CodeNotAllowed, field, "the extra action cannot be the Magic action")
	}
	return nil
}

// extraMove is movement that a step gives on its target's turn, which is lost if it does anything else first.
type extraMove struct {
	// Feet is how far; if 0, half of its Speed.
	Feet      int32
	NoProvoke bool `yaml:"no_provoke"`
}

func (f *fight) grantMove(c int, m *extraMove) {
	if f.Order.IsTurnOf(c) {
		f.turn.freeFeet, f.turn.safe = cmp.Or(m.Feet, f.creatures[c].footing()/2), m.NoProvoke
	}
}

// mayActTwice reports whether a creature has, or has had, a way to an extra action this turn.
func (f *fight) mayActTwice(c int) bool {
	return slices.ContainsFunc(f.featuresOf(c), func(k known) bool { return slices.ContainsFunc(k.Do, func(s step) bool { return s.ExtraAction }) })
}
