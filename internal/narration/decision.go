package narration

import (
	"fmt"

	"github.com/frayserver/fray/messages"
)

// tellDecision tells the questions put to a creature's controller or the GM,
// and the waits for them.
func (n *Narrator) tellDecision(event *messages.Event) string {
	switch e := event.GetDetail().(type) {
	case *messages.Event_PromptOpened:
		return "The fight waits for " + n.name(e.PromptOpened.GetPrompt().GetActorId()) + " to decide."
	case *messages.Event_PromptAnswered:
		if e.PromptAnswered.GetOptionId() == "decline" {
			return n.name(e.PromptAnswered.GetActorId()) + " declines."
		}
		return n.name(e.PromptAnswered.GetActorId()) + " has decided."
	case *messages.Event_RulingRequested:
		ruling := e.RulingRequested.GetRuling()
		return "The GM is asked for a ruling" + phrase(" about ", n.name(ruling.GetActorId())) + quoting(ruling.GetText())
	case *messages.Event_RulingMade:
		if e.RulingMade.GetLapsed() {
			return "A question for the GM lapses."
		}
		return "The GM rules" + quoting(e.RulingMade.GetText())
	case *messages.Event_Paused:
		return "The fight is paused."
	case *messages.Event_Resumed:
		return "The fight goes on."
	case *messages.Event_TimedOut:
		if actorID := e.TimedOut.GetActorId(); actorID != "" {
			return n.name(actorID) + " runs out of time."
		}
		return "The fight has been abandoned."
	default:
		return ""
	}
}

// quoting ends a sentence with someone's words, if there are any.
func quoting(text string) string {
	if text == "" {
		return "."
	}
	return fmt.Sprintf(": %q.", text)
}
