package narration

import (
	"fmt"
	"strings"

	"github.com/frayserver/fray/messages"
)

// tellCourse tells who is in the fight, whose turn it is, and how it ends.
func (n *Narrator) tellCourse(event *messages.Event) string {
	switch e := event.GetDetail().(type) {
	case *messages.Event_CombatStarted:
		return n.combatStarted(e.CombatStarted.GetView())
	case *messages.Event_InitiativeRolled:
		return fmt.Sprintf("%s has initiative %d%s.", n.name(e.InitiativeRolled.GetActorId()), e.InitiativeRolled.GetInitiative(), working(e.InitiativeRolled.GetRoll()))
	case *messages.Event_OrderSet:
		return "The order is " + n.list(e.OrderSet.GetOrder()) + "."
	case *messages.Event_RoundStarted:
		return fmt.Sprintf("Round %d begins.", e.RoundStarted.GetRound())
	case *messages.Event_TurnStarted:
		return "It is " + n.name(e.TurnStarted.GetActorId()) + "'s turn."
	case *messages.Event_CreatureAdded:
		c := e.CreatureAdded.GetCombatant()
		n.learn(c)
		return n.name(c.GetId()) + " joins the fight" + phrase(" at ", c.GetZoneId()) + "."
	case *messages.Event_Departed:
		return n.departed(e.Departed)
	case *messages.Event_Rewound:
		n.names = nil
		n.learn(e.Rewound.GetView().GetCombatants()...)
		return fmt.Sprintf("The fight goes back to round %d: events %d to %d are undone.",
			e.Rewound.GetView().GetRound(), e.Rewound.GetVoidsFromSeq(), e.Rewound.GetVoidsThroughSeq())
	case *messages.Event_CombatEnded:
		return combatEnded(e.CombatEnded.GetOutcome())
	default:
		return ""
	}
}

func (n *Narrator) combatStarted(view *messages.View) string {
	n.names = nil
	n.learn(view.GetCombatants()...)
	var sides []string
	members := map[string][]string{}
	for _, c := range view.GetCombatants() {
		if members[c.GetSide()] == nil {
			sides = append(sides, c.GetSide())
		}
		members[c.GetSide()] = append(members[c.GetSide()], c.GetId())
	}
	lists := make([]string, len(sides))
	for i, side := range sides {
		lists[i] = n.list(members[side])
	}
	if len(sides) > 2 {
		return fmt.Sprintf("A fight begins among %d sides: %s.", len(sides), strings.Join(lists, "; "))
	}
	return "A fight begins: " + strings.Join(lists, " against ") + "."
}

func (n *Narrator) departed(e *messages.Departed) string {
	switch name := n.name(e.GetActorId()); e.GetDeparture() {
	case "fled":
		return name + " flees."
	case "surrendered":
		return name + " surrenders."
	default:
		return name + " leaves the fight."
	}
}

func combatEnded(outcome *messages.Outcome) string {
	switch reason := outcome.GetEndedReason(); reason {
	case "victory", "defeat":
		return fmt.Sprintf("The fight ends in %s for the party, in round %d.", reason, outcome.GetRounds())
	case "flee":
		return fmt.Sprintf("The party escapes in round %d.", outcome.GetRounds())
	default:
		return fmt.Sprintf("The fight is stopped in round %d.", outcome.GetRounds())
	}
}
