package narration

import (
	"fmt"

	"github.com/frayserver/fray/messages"
)

// tellDecision tells the questions put to a creature's controller or the GM.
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
