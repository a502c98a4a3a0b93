package table

import (
	"github.com/frayserver/fray/engine/internal/effect"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Limits of what a host may put in play.
const (
	// MaxEffects bounds the effects in play.
	MaxEffects = 2048
	// MaxRounds bounds a duration: about a week.
	MaxRounds = 100_000
)

// DescribeEffect is an effect, whose definition has an id, as views and events show it.
func DescribeEffect[D any](t *Table, e *effect.Effect[D], id string) *messages.ActiveEffect {
	described := &messages.ActiveEffect{
		Id: e.ID, ParentId: e.Parent, EffectId: id, SourceId: t.ID(e.Source), TargetId: t.ID(e.Target), OtherId: t.ID(e.Other),
		Level: e.Level, Dc: e.DC, Option: e.Option, Amount: e.Amount, SparedIds: t.IDs(e.Spared),
	}
	if e.Ends.Round > 0 {
		described.Ends = &messages.Expiry{Round: e.Ends.Round, CreatureId: t.ID(e.Ends.Creature), Edge: e.Ends.Edge.String()}
	}
	if e.Area != nil {
		described.Area = t.Map.Describe(e.Area)
	}
	return described
}

// Outlasting turns the description of an effect into one for the next start.
func Outlasting[D any](t *Table, e *effect.Effect[D], described *messages.ActiveEffect) *messages.ActiveEffect {
	if described.Id, described.ParentId, described.Ends = 0, 0, nil; e.Ends.Round > 0 {
		described.RoundsLeft = new(min(MaxRounds, max(1, t.Order.TurnsUntil(e.Ends))))
	}
	return described
}

// Meant returns a test for the effects that the GM means to remove, or refuses if there are none.
func Meant[D any](t *Table, command *messages.GmRemoveEffect, list *effect.List[D], id func(*D) string) (func(*effect.Effect[D]) bool, error) {
	target, err := t.FindOptional("target_id", command.GetTargetId())
	match := func(e *effect.Effect[D]) bool {
		return e.ID == command.GetId() || command.GetId() == 0 && e.Target == target && id(e.Def) == command.GetEffectId()
	}
	if err == nil && list.First(match) == nil {
		err = refusal.Invalid("id", "no effect has this id, or this target_id and effect_id")
	}
	return match, err
}
