package table

import (
	"cmp"
	"strings"

	"github.com/frayserver/fray/internal/mention"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const maxNarrationBytes = 8 << 10

// Narration is the event, as yet without a seq, for a narrator's text about events up to lastSeq.
func Narration(request *messages.NarrateRequest, lastSeq uint32) (*messages.Event, error) {
	narrated := &messages.Narrated{
		FromSeq: request.GetFromSeq(), ThroughSeq: cmp.Or(request.GetThroughSeq(), request.GetFromSeq()),
		Text: request.GetText(), Audience: cmp.Or(request.GetAudience(), "all"),
	}
	switch audience, actors := narrated.GetAudience(), len(request.GetActorIds()); {
	case strings.TrimSpace(narrated.GetText()) == "":
		return nil, refusal.Missing("text")
	case narrated.GetFromSeq() == 0:
		return nil, refusal.Missing("from_seq")
	case narrated.GetFromSeq() > lastSeq:
		return nil, refusal.Invalid("from_seq", "%d is beyond the last event, %d", narrated.GetFromSeq(), lastSeq)
	case narrated.GetThroughSeq() < narrated.GetFromSeq() || narrated.GetThroughSeq() > lastSeq:
		return nil, refusal.Invalid("through_seq", "must lie from from_seq to the last event, %d", lastSeq)
	case audience != "all" && audience != "gm" && audience != "actors":
		return nil, refusal.Unknown(messages.CodeInvalidField, "audience", "audience", audience, []string{"all", "gm", "actors"})
	case (audience == "actors") != (actors > 0):
		return nil, refusal.Invalid("actor_ids", `go with the audience "actors", which needs some`)
	}
	event := Detached(narrated)
	if narrated.GetAudience() != "all" {
		event.Visibility = &messages.Visibility{Restricted: true, WitnessIds: request.GetActorIds()}
	}
	return event, cmp.Or(
		refusal.Count("text", len(narrated.GetText()), maxNarrationBytes, "bytes"),
		refusal.Count("actor_ids", len(request.GetActorIds()), maxCreatures, "ids"),
	)
}

// Detached is an event of no combat, as yet without a seq.
func Detached(detail any) *messages.Event {
	event := &messages.Event{}
	setDetail(event, detail)
	return event
}

// Narrate logs a narrator's text. The fight may be paused, at a prompt or over.
func (t *Table) Narrate(request *messages.NarrateRequest) error {
	event, err := Narration(request, t.Seq)
	for i := 0; err == nil && i < len(request.GetActorIds()); i++ {
		_, err = t.Find(refusal.Index("actor_ids", i), request.GetActorIds()[i])
	}
	if err == nil {
		t.Emit(event.GetNarrated()).Visibility = event.GetVisibility()
	}
	return err
}

// Names says what to call each creature that some events mention, unless that is its id.
func (t *Table) Names(events []*messages.Event) (names map[string]string) {
	mentions := mention.In(events)
	for c := range t.Members {
		if m := &t.Members[c]; m.Name != m.ID && mentions(m.ID) {
			if names == nil {
				names = map[string]string{}
			}
			names[m.ID] = t.label(c)
		}
	}
	return names
}

// label tells a creature from its namesakes by its id. A hidden one does not count, or that would give it away.
func (t *Table) label(c int) string {
	m := &t.Members[c]
	for other := range t.Members {
		if other != c && t.Members[other].Name == m.Name && !t.Rules.Hidden(other) {
			return m.Name + " (" + m.ID + ")"
		}
	}
	return m.Name
}
