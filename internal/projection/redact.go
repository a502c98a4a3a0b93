package projection

import (
	"maps"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/messages"
)

// Events returns those events that the viewer may see, less their secret parts.
// It leaves the given ones as they are.
func (v Viewer) Events(events []*messages.Event) []*messages.Event {
	if v.seesAll {
		return events
	}
	shown := make([]*messages.Event, 0, len(events))
	for _, event := range events {
		if visibility := event.GetVisibility(); visibility != nil {
			if visibility.GetRestricted() && !slices.ContainsFunc(visibility.GetWitnessIds(), v.controls) {
				continue
			}
			event = proto.CloneOf(event)
			event.Visibility = nil
			v.redactEvent(event, func(id string) bool { return slices.Contains(visibility.GetConcealedIds(), id) && !v.controls(id) })
		}
		shown = append(shown, event)
	}
	return shown
}

func (v Viewer) redactEvent(event *messages.Event, secret func(creatureID string) bool) {
	switch detail := event.GetDetail().(type) {
	case *messages.Event_CombatStarted:
		v.redactView(detail.CombatStarted.GetView())
	case *messages.Event_TurnStarted:
		if secret(detail.TurnStarted.GetActorId()) {
			detail.TurnStarted.Budget = nil
		}
	case *messages.Event_AttackRolled:
		if secret(detail.AttackRolled.GetTargetId()) {
			detail.AttackRolled.TargetNumber = nil
		}
	case *messages.Event_Damaged:
		if secret(detail.Damaged.GetTargetId()) {
			detail.Damaged.HpAfter = nil
		}
	case *messages.Event_Healed:
		if secret(detail.Healed.GetTargetId()) {
			detail.Healed.HpAfter = nil
		}
	case *messages.Event_CombatEnded:
		redactOutcome(detail.CombatEnded.GetOutcome(), secret)
	}
}

func (v Viewer) redactView(view *messages.View) {
	secret := map[string]bool{}
	for _, c := range view.GetCombatants() {
		if c.GetConcealed() && !v.controls(c.GetId()) {
			secret[c.GetId()] = true
			c.Hp, c.HpMax, c.TempHp, c.Ac, c.Template, c.WeaponIds, c.Unenforced = nil, nil, nil, nil, nil, nil, nil
		}
	}
	if secret[view.GetCurrentActorId()] {
		view.Budget = nil
	}
	redactOutcome(view.GetOutcome(), func(id string) bool { return secret[id] })
}

func redactOutcome(outcome *messages.Outcome, secret func(creatureID string) bool) {
	maps.DeleteFunc(outcome.GetResidualHp(), func(id string, _ int32) bool { return secret(id) })
}
