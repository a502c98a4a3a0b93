package narration

import (
	"fmt"
	"io"

	"github.com/frayserver/fray/messages"
)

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
