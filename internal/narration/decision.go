package narration

import (
	"cmp"
	"fmt"

	"github.com/frayserver/fray/messages"
)

// tellDecision tells the questions put to a creature's controller or the GM,
// and the waits for them.
func (c cast) tellDecision(event *messages.Event) string {
	switch e := event.GetDetail().(type) {
	case *messages.Event_PromptOpened:
		return c.promptOpened(e.PromptOpened.GetPrompt())
	case *messages.Event_PromptAnswered:
		return c.promptAnswered(e.PromptAnswered)
	case *messages.Event_OrdersSet:
		return c.ordersSet(e.OrdersSet)
	case *messages.Event_RulingRequested:
		ruling := e.RulingRequested.GetRuling()
		return "The GM is asked for a ruling" + c.naming(" about ", ruling.GetActorId()) + quoting(ruling.GetText())
	case *messages.Event_RulingMade:
		if e.RulingMade.GetLapsed() {
			return "A question for the GM lapses."
		}
		return "The GM makes a ruling" + quoting(e.RulingMade.GetText())
	case *messages.Event_TimedOut:
		return c.timedOut(e.TimedOut)
	default:
		return ""
	}
}

// promptOpened has no actor for a viewer of another side.
func (c cast) promptOpened(prompt *messages.Prompt) string {
	if prompt.GetActorId() == "" {
		return "The fight waits for a decision."
	}
	return "The fight waits for " + c.name(prompt.GetActorId()) + " to decide" + c.naming(" for ", prompt.GetCreatureId()) + "."
}

func (c cast) promptAnswered(e *messages.PromptAnswered) string {
	switch {
	case e.GetActorId() == "":
		return "A decision is made."
	case e.GetOptionId() == "decline":
		return c.name(e.GetActorId()) + " declines."
	default:
		return c.name(e.GetActorId()) + " has decided."
	}
}

func (c cast) ordersSet(e *messages.OrdersSet) string {
	var orders []string
	for _, order := range e.GetOrders().GetReactions() {
		orders = append(orders, fmt.Sprintf("%s (%s)", words(order.GetReactionId()), cmp.Or(order.GetMode(), "armed")))
	}
	if e.GetOrders().GetPrompts() {
		orders = append(orders, "a prompt before reacting")
	}
	if len(orders) == 0 {
		return c.name(e.GetActorId()) + " now has the default standing orders."
	}
	return c.name(e.GetActorId()) + " has new standing orders: " + join(orders) + "."
}

func (c cast) timedOut(e *messages.TimedOut) string {
	switch {
	case e.GetTimer() == messages.TimerIdle:
		return "The fight has been abandoned."
	case e.GetTimer() != messages.TimerPrompt:
		return c.name(e.GetActorId()) + " runs out of time."
	case e.GetActorId() == "":
		return "The time for a decision runs out."
	default:
		return c.name(e.GetActorId()) + " runs out of time to decide."
	}
}
