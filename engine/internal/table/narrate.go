package table

import (
	"github.com/frayserver/fray/internal/narrated"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Narrate logs a narrator's text. The fight may be paused, at a prompt or over.
func (t *Table) Narrate(request *messages.NarrateRequest) error {
	event, err := narrated.Event(request, t.Seq)
	for i := 0; err == nil && i < len(request.GetActorIds()); i++ {
		_, err = t.Find(refusal.Index("actor_ids", i), request.GetActorIds()[i])
	}
	if err == nil {
		t.Emit(event.GetNarrated()).Visibility = event.GetVisibility()
	}
	return err
}
