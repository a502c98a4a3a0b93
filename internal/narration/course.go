package narration

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// tellCourse tells who is in the fight, whose turn it is, and how it ends.
func (c cast) tellCourse(event *messages.Event) string {
	switch e := event.GetDetail().(type) {
	case *messages.Event_CombatStarted:
		return c.combatStarted(e.CombatStarted.GetView())
	case *messages.Event_InitiativeRolled:
		return fmt.Sprintf("%s has initiative %d%s.", c.name(e.InitiativeRolled.GetActorId()), e.InitiativeRolled.GetInitiative(), working(e.InitiativeRolled.GetRoll()))
	case *messages.Event_OrderSet:
		return "The order is " + cmp.Or(c.list(e.OrderSet.GetOrder()), "set") + "."
	case *messages.Event_RoundStarted:
		return fmt.Sprintf("Round %d begins.", e.RoundStarted.GetRound())
	case *messages.Event_TurnStarted:
		return "It is " + c.name(e.TurnStarted.GetActorId()) + "'s turn."
	case *messages.Event_TurnEnded:
		return c.name(e.TurnEnded.GetActorId()) + "'s turn ends."
	case *messages.Event_CreatureAdded:
		added := e.CreatureAdded.GetCombatant()
		return c.name(added.GetId()) + " joins the fight" + wording.Lead(" at ", added.GetZoneId()) + "."
	case *messages.Event_Departed:
		return c.departed(e.Departed)
	case *messages.Event_Rewound:
		return rewound(e.Rewound)
	case *messages.Event_CombatEnded:
		return combatEnded(e.CombatEnded.GetOutcome())
	default:
		return ""
	}
}

func (c cast) combatStarted(view *messages.View) string {
	var sides []string
	members := map[string][]string{}
	for _, member := range view.GetCombatants() {
		side := member.GetSide()
		if members[side] == nil {
			sides = append(sides, side)
		}
		members[side] = append(members[side], member.GetId())
	}
	lists := make([]string, len(sides))
	for i, side := range sides {
		lists[i] = c.list(members[side])
	}
	switch len(sides) {
	case 0, 1: // the rest are hidden
		return "A fight begins" + wording.Lead(" for ", join(lists)) + "."
	case 2:
		return "A fight begins: " + lists[0] + " against " + lists[1] + "."
	default:
		return fmt.Sprintf("A fight begins among %d sides: %s.", len(sides), strings.Join(lists, "; "))
	}
}

func rewound(e *messages.Rewound) string {
	undone := fmt.Sprintf("events %d to %d are", e.GetVoidsFromSeq(), e.GetVoidsThroughSeq())
	if e.GetVoidsFromSeq() == e.GetVoidsThroughSeq() {
		undone = fmt.Sprintf("event %d is", e.GetVoidsFromSeq())
	}
	return fmt.Sprintf("The fight goes back to round %d: %s undone.", e.GetView().GetRound(), undone)
}

func (c cast) departed(e *messages.Departed) string {
	switch name := c.name(e.GetActorId()); e.GetDeparture() {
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
