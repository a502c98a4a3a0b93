package narration

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/frayserver/fray/messages"
)

// Narrator tells one combat to a reader. It learns names from the events that it is given.
// The zero value is ready, and calls creatures by their ids until then.
type Narrator struct {
	// names are creatures' own, and labels tell those who share one apart.
	names  map[string]string
	labels cast
}

// Sentence tells an event. It is empty for bookkeeping that a reader would not miss.
func (n *Narrator) Sentence(event *messages.Event) string {
	if n.learn(event); bookkeeping(event) {
		return ""
	}
	return n.labels.tell(event)
}

// Print writes a line for each event that has a sentence, with rounds set apart
// and what happens in a turn indented.
func (n *Narrator) Print(out io.Writer, events []*messages.Event) error {
	for _, event := range events {
		lead := "  "
		switch event.GetDetail().(type) {
		case *messages.Event_RoundStarted, *messages.Event_CombatEnded:
			lead = "\n"
		case *messages.Event_CombatStarted, *messages.Event_TurnStarted:
			lead = ""
		}
		if sentence := n.Sentence(event); sentence != "" {
			if _, err := fmt.Fprintln(out, lead+sentence); err != nil {
				return err
			}
		}
	}
	return nil
}

// bookkeeping reports whether an event only keeps a view current, or says what others go on to tell.
func bookkeeping(event *messages.Event) bool {
	switch e := event.GetDetail().(type) {
	case nil, *messages.Event_TurnEnded, *messages.Event_IntentDeclared, *messages.Event_BudgetChanged, *messages.Event_EffectChanged,
		*messages.Event_ResourceChanged, *messages.Event_GroundChanged, *messages.Event_OrdersSet, *messages.Event_GmCommanded,
		*messages.Event_OptionsSet, *messages.Event_ControlAssigned, *messages.Event_ViewRefreshed:
		return true
	case *messages.Event_ConditionAdded:
		return e.ConditionAdded.GetCondition() == "stable" // Stabilized has told it
	case *messages.Event_EffectStarted:
		return marksPlace(e.EffectStarted.GetEffect().GetEffectId(), e.EffectStarted.GetEffect().GetTargetId())
	case *messages.Event_EffectEnded:
		return marksPlace(e.EffectEnded.GetEffectId(), e.EffectEnded.GetTargetId())
	case *messages.Event_StatsChanged:
		return len(knownStats(e.StatsChanged)) == 0
	default:
		return false
	}
}

// marksPlace reports whether an effect only says that a creature stands in an area. What that does to it has events of its own.
func marksPlace(effectID, targetID string) bool {
	return targetID != "" && strings.HasPrefix(effectID, areaPrefix)
}

func (n *Narrator) learn(event *messages.Event) {
	var met []*messages.CombatantView
	if view := cmp.Or(event.GetCombatStarted().GetView(), event.GetRewound().GetView(), event.GetViewRefreshed().GetView()); view != nil {
		n.names, met = nil, view.GetCombatants()
	} else if added := event.GetCreatureAdded(); added != nil {
		met = append(met, added.GetCombatant())
	} else if revealed := event.GetHidingChanged(); revealed.GetName() != "" {
		met = append(met, &messages.CombatantView{Id: revealed.GetActorId(), Name: revealed.GetName()})
	} else {
		return
	}
	if n.names == nil {
		n.names = map[string]string{}
	}
	for _, c := range met {
		n.names[c.GetId()] = c.GetName()
	}
	bearers := map[string]int{}
	for _, name := range n.names {
		bearers[name]++
	}
	n.labels = cast{}
	for id, name := range n.names {
		if n.labels[id] = name; name != "" && bearers[name] > 1 {
			n.labels[id] += " (" + id + ")"
		}
	}
}
