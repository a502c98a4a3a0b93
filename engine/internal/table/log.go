package table

import (
	"fmt"

	"github.com/frayserver/fray/messages"
)

// log holds the events of the command under way.
type log struct {
	events []*messages.Event
	// cause is the seq of the event that later ones follow from.
	cause uint32
}

// Emit logs an event that everyone may see whole, and returns it. The detail is
// one of the messages that Event.detail can hold, or its wrapper where two
// types share a message.
func (t *Table) Emit(detail any) *messages.Event {
	t.Seq++
	event := &messages.Event{Seq: t.Seq, CauseSeq: t.log.cause}
	setDetail(event, detail)
	t.log.events = append(t.log.events, event)
	return event
}

// EmitAbout logs an event that holds figures of a creature, such as its HP.
func (t *Table) EmitAbout(creature int, detail any) *messages.Event {
	event := t.Emit(detail)
	event.Visibility = t.Members[creature].figures
	return event
}

// emitAboutAll logs an event that holds figures of every creature.
func (t *Table) emitAboutAll(detail any) {
	visibility := &messages.Visibility{ConcealedIds: make([]string, 0, len(t.Members))}
	for i := range t.Members {
		if t.Members[i].Concealed {
			visibility.ConcealedIds = append(visibility.ConcealedIds, t.ID(i))
		}
	}
	t.Emit(detail).Visibility = visibility
}

// Because makes an event the cause of those that follow, and returns the cause
// to give to Resume afterwards: defer t.Resume(t.Because(event)).
func (t *Table) Because(event *messages.Event) (outer uint32) {
	outer, t.log.cause = t.log.cause, event.GetSeq()
	return outer
}

// Resume returns to the cause that Because replaced.
func (t *Table) Resume(outer uint32) { t.log.cause = outer }

func setDetail(e *messages.Event, detail any) {
	switch d := detail.(type) {
	case *messages.CombatStarted:
		e.Type, e.Detail = "combat_started", &messages.Event_CombatStarted{CombatStarted: d}
	case *messages.InitiativeRolled:
		e.Type, e.Detail = "initiative_rolled", &messages.Event_InitiativeRolled{InitiativeRolled: d}
	case *messages.OrderSet:
		e.Type, e.Detail = "order_set", &messages.Event_OrderSet{OrderSet: d}
	case *messages.RoundStarted:
		e.Type, e.Detail = "round_started", &messages.Event_RoundStarted{RoundStarted: d}
	case *messages.TurnStarted:
		e.Type, e.Detail = "turn_started", &messages.Event_TurnStarted{TurnStarted: d}
	case *messages.TurnEnded:
		e.Type, e.Detail = "turn_ended", &messages.Event_TurnEnded{TurnEnded: d}
	case *messages.IntentDeclared:
		e.Type, e.Detail = "intent_declared", &messages.Event_IntentDeclared{IntentDeclared: d}
	case *messages.BudgetChanged:
		e.Type, e.Detail = "budget_changed", &messages.Event_BudgetChanged{BudgetChanged: d}
	case *messages.Moved:
		e.Type, e.Detail = "moved", &messages.Event_Moved{Moved: d}
	case *messages.AttackRolled:
		e.Type, e.Detail = "attack_rolled", &messages.Event_AttackRolled{AttackRolled: d}
	case *messages.Damaged:
		e.Type, e.Detail = "damaged", &messages.Event_Damaged{Damaged: d}
	case *messages.Healed:
		e.Type, e.Detail = "healed", &messages.Event_Healed{Healed: d}
	case *messages.Event_ConditionAdded:
		e.Type, e.Detail = "condition_added", d
	case *messages.Event_ConditionRemoved:
		e.Type, e.Detail = "condition_removed", d
	case *messages.DeathSaveRolled:
		e.Type, e.Detail = "death_save_rolled", &messages.Event_DeathSaveRolled{DeathSaveRolled: d}
	case *messages.Died:
		e.Type, e.Detail = "died", &messages.Event_Died{Died: d}
	case *messages.CombatEnded:
		e.Type, e.Detail = "combat_ended", &messages.Event_CombatEnded{CombatEnded: d}
	default:
		panic(fmt.Sprintf("%T is not an event", detail))
	}
}
