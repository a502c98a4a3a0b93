// Package narration tells events as plain sentences. It says only what an event
// holds, so it is given events already projected for their viewer.
package narration

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"github.com/frayserver/fray/messages"
)

// Narrator tells one combat. It learns names from the events that it is given.
// The zero value is ready, and calls creatures by their ids until then.
type Narrator struct {
	names map[string]string
}

// Sentence tells an event. It is empty for bookkeeping that a reader would not miss.
func (n *Narrator) Sentence(event *messages.Event) string { return Printable(n.tell(event)) }

// Printable replaces what could move the cursor or reorder text in a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func (n *Narrator) name(id string) string { return cmp.Or(n.names[id], id) }

func (n *Narrator) tell(event *messages.Event) string {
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
	case *messages.Event_Moved:
		return n.moved(e.Moved)
	case *messages.Event_AttackRolled:
		return n.attackRolled(e.AttackRolled)
	case *messages.Event_Damaged:
		return n.damaged(e.Damaged)
	case *messages.Event_Healed:
		return fmt.Sprintf("%s regains %d HP%s.", n.name(e.Healed.GetTargetId()), e.Healed.GetAmount(), state(e.Healed.HpAfter, e.Healed.GetHealth()))
	case *messages.Event_ConditionAdded:
		return n.name(e.ConditionAdded.GetTargetId()) + " is " + words(e.ConditionAdded.GetCondition()) + "."
	case *messages.Event_ConditionRemoved:
		return n.name(e.ConditionRemoved.GetTargetId()) + " is no longer " + words(e.ConditionRemoved.GetCondition()) + "."
	case *messages.Event_DeathSaveRolled:
		return n.deathSaveRolled(e.DeathSaveRolled)
	case *messages.Event_Died:
		return n.name(e.Died.GetTargetId()) + " dies."
	case *messages.Event_CombatEnded:
		return combatEnded(e.CombatEnded.GetOutcome())
	default:
		return ""
	}
}

// combatStarted learns the names. Creatures that share one are told apart by id.
func (n *Narrator) combatStarted(view *messages.View) string {
	bearers := map[string]int{}
	for _, c := range view.GetCombatants() {
		bearers[c.GetName()]++
	}
	n.names = map[string]string{}
	var party, foes []string
	for _, c := range view.GetCombatants() {
		if n.names[c.GetId()] = c.GetName(); bearers[c.GetName()] > 1 {
			n.names[c.GetId()] = c.GetName() + " (" + c.GetId() + ")"
		}
		if c.GetSide() == "party" {
			party = append(party, c.GetId())
		} else {
			foes = append(foes, c.GetId())
		}
	}
	return "A fight begins: " + n.list(party) + " against " + n.list(foes) + "."
}

func (n *Narrator) list(ids []string) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = n.name(id)
	}
	return join(names)
}

func (n *Narrator) moved(e *messages.Moved) string {
	path := e.GetPath()
	if len(path) == 0 {
		return ""
	}
	return fmt.Sprintf("%s moves from %s to %s.", n.name(e.GetActorId()), e.GetFromZoneId(), path[len(path)-1])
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

// words spells out an id such as "light-crossbow".
func words(id string) string { return strings.NewReplacer("-", " ", "_", " ").Replace(id) }

func join(parts []string) string {
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:len(parts)-1], ", ") + " and " + parts[len(parts)-1]
}
