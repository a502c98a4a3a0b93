// Package narration tells events as plain sentences. It says only what an event
// holds, so it is given events already projected for their viewer.
package narration

import (
	"cmp"
	"strings"

	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// unseen stands for a creature that an event must have had, and whose id was withheld.
const unseen = "an unseen creature"

// cast is what to call creatures, by id. One that it lacks is called by its id.
type cast map[string]string

// Tell gives each event its sentence, calling creatures by the names of their batch.
// No sentence is empty, and none depends on another event.
func Tell(events []*messages.Event, names map[string]string) {
	for _, event := range events {
		event.Sentence = new(cast(names).tell(event))
	}
}

// tell asks each family of events in turn. All but the event's own say nothing.
func (c cast) tell(event *messages.Event) string {
	for _, family := range [...]func(cast, *messages.Event) string{
		cast.tellCourse, cast.tellPlace, cast.tellHarm, cast.tellDeed, cast.tellMeans, cast.tellDecision, cast.tellHosting, cast.tellStory,
	} {
		if sentence := family(c, event); sentence != "" {
			// Names keep their own case, so only these words of ours need a capital.
			if strings.HasPrefix(sentence, unseen) {
				sentence = capital(sentence)
			}
			return wording.Printable(sentence)
		}
	}
	// A later release has added the type.
	return wording.Printable("Something else happens" + aside(event.GetType()) + ".")
}

// name is for a creature that an event must have.
func (c cast) name(id string) string { return cmp.Or(c[id], id, unseen) }

// naming is a lead and a name, or nothing for no creature.
func (c cast) naming(lead, id string) string { return wording.Lead(lead, cmp.Or(c[id], id)) }

func (c cast) list(ids []string) string {
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = c.name(id)
	}
	return join(names)
}

// targets names each creature once, though darts and rays repeat one. A creature needs no naming as its own.
func (c cast) targets(actorID string, ids ...string) string {
	var distinct []string
	met := map[string]bool{"": true}
	for _, id := range ids {
		if !met[id] {
			distinct, met[id] = append(distinct, id), true
		}
	}
	if len(distinct) == 1 && distinct[0] == actorID {
		return ""
	}
	return c.list(distinct)
}
