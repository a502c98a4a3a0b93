package projection

import (
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/messages"
)

// secrecy reports whether a creature's figures are kept from the viewer.
type secrecy func(creatureID string) bool

// Events returns those events that the viewer may see, less their secret parts.
// It leaves the given ones as they are.
func (v Viewer) Events(events []*messages.Event) []*messages.Event {
	if v.seesAll {
		return events
	}
	shown := make([]*messages.Event, 0, len(events))
	for _, event := range events {
		visibility := event.GetVisibility()
		if visibility.GetRestricted() && !slices.ContainsFunc(visibility.GetWitnessIds(), v.controls) {
			continue
		}
		if visibility != nil || holdsPlans(event) {
			event = proto.CloneOf(event)
			event.Visibility = nil
			v.redactPlans(event)
			v.redactFigures(event, func(id string) bool { return slices.Contains(visibility.GetConcealedIds(), id) && !v.controls(id) })
		}
		shown = append(shown, event)
	}
	return shown
}

// holdsPlans reports whether an event may hold a creature's orders, options or
// hiding place, which are secret even if the creature is not concealed.
func holdsPlans(event *messages.Event) bool {
	switch event.GetDetail().(type) {
	case *messages.Event_CombatStarted, *messages.Event_SceneChanged, *messages.Event_Rewound, *messages.Event_CombatEnded,
		*messages.Event_CreatureAdded, *messages.Event_PromptOpened, *messages.Event_HidingChanged:
		return true
	default:
		return false
	}
}

// redactPlans serves the events that say for themselves what is secret.
func (v Viewer) redactPlans(event *messages.Event) {
	switch detail := event.GetDetail().(type) {
	case *messages.Event_CombatStarted:
		v.redactView(detail.CombatStarted.GetView())
	case *messages.Event_SceneChanged:
		v.redactView(detail.SceneChanged.GetView())
	case *messages.Event_Rewound:
		v.redactView(detail.Rewound.GetView())
	case *messages.Event_CreatureAdded:
		v.redactCombatant(detail.CreatureAdded.GetCombatant(), nil)
	case *messages.Event_PromptOpened:
		v.redactPrompt(detail.PromptOpened.GetPrompt())
	case *messages.Event_HidingChanged:
		if e := detail.HidingChanged; e.GetHidden() && !v.controls(e.GetActorId()) {
			e.ZoneId, e.Altitude = "", 0
		}
	}
}

// redactFigures serves the events whose visibility names the concealed.
func (v Viewer) redactFigures(event *messages.Event, secret secrecy) {
	switch detail := event.GetDetail().(type) {
	case *messages.Event_TurnStarted:
		if e := detail.TurnStarted; secret(e.GetActorId()) {
			e.Budget = nil
		}
	case *messages.Event_AttackRolled:
		if e := detail.AttackRolled; secret(e.GetTargetId()) {
			e.TargetNumber = nil
		}
	case *messages.Event_AttackAverted:
		if e := detail.AttackAverted; secret(e.GetTargetId()) {
			e.TargetNumber = nil
		}
	case *messages.Event_Damaged:
		if e := detail.Damaged; secret(e.GetTargetId()) {
			e.HpAfter, e.TempHpAfter = nil, nil
		}
	case *messages.Event_Healed:
		if e := detail.Healed; secret(e.GetTargetId()) {
			e.HpAfter = nil
		}
	case *messages.Event_StatsChanged:
		if e := detail.StatsChanged; secret(e.GetTargetId()) {
			e.Hp, e.HpMax, e.TempHp, e.Ac, e.Speed, e.Roll, e.Figures = nil, nil, nil, nil, nil, nil, nil
		}
	case *messages.Event_HandsChanged:
		if e := detail.HandsChanged; secret(e.GetActorId()) {
			e.WeaponIds = nil
		}
	case *messages.Event_PromptAnswered:
		if e := detail.PromptAnswered; secret(e.GetActorId()) {
			e.OptionId = ""
		}
	case *messages.Event_EffectStarted:
		redactEffect(detail.EffectStarted.GetEffect(), secret)
	case *messages.Event_EffectChanged:
		redactEffect(detail.EffectChanged.GetEffect(), secret)
	case *messages.Event_CombatEnded:
		v.redactOutcome(detail.CombatEnded.GetOutcome(), secret)
	}
}
