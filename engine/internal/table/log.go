package table

import (
	"slices"

	"github.com/frayserver/fray/messages"
)

// log holds the events of the command under way.
type log struct {
	events []*messages.Event
	// cause is the seq of the event that later ones follow from.
	cause uint32
	// viewStale is whether some viewer now knows more than events have told it.
	viewStale bool
}

// Emit logs an event that everyone may see whole, and returns it. The detail is
// one of the messages that Event.detail can hold, or its wrapper where two
// types share a message.
func (t *Table) Emit(detail any) *messages.Event {
	t.Spend(EventWork)
	t.Seq++
	event := Detached(detail)
	event.Seq, event.CauseSeq = t.Seq, t.log.cause
	if changed, ok := detail.(*messages.HidingChanged); ok && !changed.GetHidden() {
		changed.Name, t.log.viewStale = t.Members[t.indexOf(changed.GetActorId())].Name, true
	}
	t.log.events = append(t.log.events, event)
	return event
}

// EmitAbout logs an event that holds figures of a creature, such as its HP.
func (t *Table) EmitAbout(creature int, detail any) *messages.Event {
	event := t.Emit(detail)
	event.Visibility = t.secrecyOf(creature).figures
	return event
}

// EmitAboutBoth logs an event that holds figures of two creatures, either of which may be Nobody.
func (t *Table) EmitAboutBoth(a, b int, detail any) {
	var concealed []string
	for _, creature := range [...]int{a, b} {
		if creature != Nobody && t.Members[creature].Concealed && !slices.Contains(concealed, t.ID(creature)) {
			concealed = append(concealed, t.ID(creature))
		}
	}
	if event := t.Emit(detail); concealed != nil {
		event.Visibility = &messages.Visibility{ConcealedIds: concealed}
	}
}

// EmitPrivate logs an event that is wholly about a creature's figures.
func (t *Table) EmitPrivate(creature int, detail any) *messages.Event {
	event := t.Emit(detail)
	event.Visibility = t.secrecyOf(creature).private
	return event
}

// GMOnly marks an event that no player or spectator sees.
var GMOnly = &messages.Visibility{Restricted: true}

// Last is the latest event of the command under way, or nil. Until another is
// logged, a rule may still add to it.
func (t *Table) Last() *messages.Event {
	if len(t.log.events) == 0 {
		return nil
	}
	return t.log.events[len(t.log.events)-1]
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
