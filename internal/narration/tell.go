package narration

import "github.com/frayserver/fray/messages"

// Tell gives each event its sentence, calling creatures by the names of their batch.
func Tell(events []*messages.Event, names map[string]string) {
	n := Narrator{labels: names}
	for _, event := range events {
		event.Sentence = new(n.Sentence(event))
	}
}
