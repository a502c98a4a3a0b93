// Package replica keeps a view current by applying events to it, as a client
// does. It knows no rule: each event says what changed. client/js/src/replica.js
// mirrors it.
package replica

import (
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/messages"
)

// Apply returns the view after an event. It changes the given view, which may be
// nil before the first event, and shares nothing with the event afterwards.
func Apply(view *messages.View, event *messages.Event) *messages.View {
	event = proto.CloneOf(event)
	switch e := event.GetDetail().(type) {
	case *messages.Event_CombatStarted:
		view = e.CombatStarted.GetView()
	case *messages.Event_SceneChanged:
		view = e.SceneChanged.GetView()
	case *messages.Event_Rewound:
		view = e.Rewound.GetView()
	case *messages.Event_ViewRefreshed:
		view = e.ViewRefreshed.GetView()
	default:
		applyToTurns(view, event)
		applyToScene(view, event)
		applyToHealth(view, event)
		applyToCreature(view, event)
	}
	view.Seq = event.GetSeq()
	return view
}

// ApplyBatch is Apply for a batch, whose last events may have been withheld.
func ApplyBatch(view *messages.View, batch *messages.EventBatch) *messages.View {
	for _, event := range batch.GetEvents() {
		view = Apply(view, event)
	}
	view.Seq = batch.GetThroughSeq()
	return view
}

func applyToTurns(view *messages.View, event *messages.Event) {
	switch e := event.GetDetail().(type) {
	case *messages.Event_OrderSet:
		view.Order = e.OrderSet.GetOrder()
	case *messages.Event_RoundStarted:
		view.Round = e.RoundStarted.GetRound()
	case *messages.Event_TurnStarted:
		view.CurrentActorId, view.Budget = e.TurnStarted.GetActorId(), e.TurnStarted.GetBudget()
		find(view, view.GetCurrentActorId()).ReactionUsed = false
	case *messages.Event_TurnEnded: // the next may be a hidden creature's, of which no event tells
		view.CurrentActorId, view.Budget = "", nil
	case *messages.Event_BudgetChanged:
		view.Budget = e.BudgetChanged.GetBudget()
	case *messages.Event_PromptOpened:
		view.Prompt = e.PromptOpened.GetPrompt()
	case *messages.Event_PromptAnswered:
		view.Prompt = nil
	case *messages.Event_RulingRequested:
		view.Rulings = append(view.Rulings, e.RulingRequested.GetRuling())
	case *messages.Event_RulingMade:
		view.Rulings = slices.DeleteFunc(view.GetRulings(), func(r *messages.Ruling) bool { return r.GetId() == e.RulingMade.GetRulingId() })
	case *messages.Event_CombatEnded:
		view.Ended, view.Outcome = true, e.CombatEnded.GetOutcome()
		view.CurrentActorId, view.Budget, view.Prompt, view.Paused = "", nil, nil, false
	case *messages.Event_Paused:
		view.Paused = true
	case *messages.Event_Resumed:
		view.Paused = false
	case *messages.Event_OptionsSet:
		view.Options = e.OptionsSet.GetOptions()
	}
}

func applyToScene(view *messages.View, event *messages.Event) {
	switch e := event.GetDetail().(type) {
	case *messages.Event_CreatureAdded:
		view.Combatants = append(view.Combatants, e.CreatureAdded.GetCombatant())
	case *messages.Event_GroundChanged:
		view.GroundItems = e.GroundChanged.GetGroundItems()
	case *messages.Event_DoorChanged:
		for _, door := range view.GetGridScene().GetDoors() {
			if door.GetId() == e.DoorChanged.GetDoorId() {
				door.Open = e.DoorChanged.GetOpen()
			}
		}
	case *messages.Event_EffectStarted:
		view.Effects = append(view.Effects, e.EffectStarted.GetEffect())
	case *messages.Event_EffectChanged:
		for i, effect := range view.GetEffects() {
			if effect.GetId() == e.EffectChanged.GetEffect().GetId() {
				view.Effects[i] = e.EffectChanged.GetEffect()
			}
		}
	case *messages.Event_EffectEnded:
		view.Effects = slices.DeleteFunc(view.GetEffects(), func(effect *messages.ActiveEffect) bool { return effect.GetId() == e.EffectEnded.GetId() })
	}
}

// find returns a throwaway for a creature that the view lacks.
func find(view *messages.View, id string) *messages.CombatantView {
	for _, c := range view.GetCombatants() {
		if c.GetId() == id {
			return c
		}
	}
	return &messages.CombatantView{}
}
