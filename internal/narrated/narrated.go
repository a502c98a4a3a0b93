// Package narrated checks a narrator's text and makes its event, for a combat or a session's log.
package narrated

import (
	"cmp"
	"strings"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	maxTextBytes = 8 << 10
	maxActors    = 256
)

// Event is the one that follows lastSeq, for a narrator's text about events up to that.
func Event(request *messages.NarrateRequest, lastSeq uint32) (*messages.Event, error) {
	told := &messages.Narrated{
		FromSeq: request.GetFromSeq(), ThroughSeq: cmp.Or(request.GetThroughSeq(), request.GetFromSeq()),
		Text: request.GetText(), Audience: cmp.Or(request.GetAudience(), "all"),
	}
	switch audience, actors := told.GetAudience(), len(request.GetActorIds()); {
	case strings.TrimSpace(told.GetText()) == "":
		return nil, refusal.Missing("text")
	case told.GetFromSeq() == 0:
		return nil, refusal.Missing("from_seq")
	case told.GetFromSeq() > lastSeq:
		return nil, refusal.Invalid("from_seq", "%d is beyond the last event, %d", told.GetFromSeq(), lastSeq)
	case told.GetThroughSeq() < told.GetFromSeq() || told.GetThroughSeq() > lastSeq:
		return nil, refusal.Invalid("through_seq", "must lie from from_seq to the last event, %d", lastSeq)
	case audience != "all" && audience != "gm" && audience != "actors":
		return nil, refusal.Unknown(messages.CodeInvalidField, "audience", "audience", audience, []string{"all", "gm", "actors"})
	case (audience == "actors") != (actors > 0):
		return nil, refusal.Invalid("actor_ids", `go with the audience "actors", which needs some`)
	}
	event := &messages.Event{Seq: lastSeq + 1, Type: "narrated", Detail: &messages.Event_Narrated{Narrated: told}}
	if told.GetAudience() != "all" {
		event.Visibility = &messages.Visibility{Restricted: true, WitnessIds: request.GetActorIds()}
	}
	return event, cmp.Or(
		refusal.Count("text", len(told.GetText()), maxTextBytes, "bytes"),
		refusal.Count("actor_ids", len(request.GetActorIds()), maxActors, "ids"),
	)
}
