package projection

import (
	"cmp"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/narration"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Limits of a viewer that a request names.
const (
	maxViewerActors = 256
	maxViewerBytes  = 256
)

// Lens is how a reader wants events: for which viewer, and whether with sentences.
// The zero value is a spectator's, with none.
type Lens struct {
	Viewer

	Sentences bool
}

// Choice is a request that says how it wants events.
type Choice interface {
	GetViewer() *messages.Viewer
	GetSentences() bool
}

// Choose is the viewer that a request names, or v if it names none. Only one who sees all may choose.
func (v Viewer) Choose(chosen *messages.Viewer) (Viewer, error) {
	switch {
	case chosen == nil:
		return v, nil
	case !v.seesAll:
		return Viewer{}, refusal.New(messages.CodePermissionDenied, "viewer", "a player or spectator sees as itself alone")
	}
	err := cmp.Or(
		refusal.Count("viewer.actor_ids", len(chosen.GetActorIds()), maxViewerActors, "ids"),
		refusal.Count("viewer.subject", len(chosen.GetSubject()), maxViewerBytes, "bytes"),
	)
	for i, id := range chosen.GetActorIds() {
		err = cmp.Or(err, refusal.Count(refusal.Index("viewer.actor_ids", i), len(id), maxViewerBytes, "bytes"))
	}
	return Player(chosen.GetSubject(), chosen.GetActorIds()...), err
}

// Lens is the one that the viewer's request asks for.
func (v Viewer) Lens(request Choice) (Lens, error) {
	chosen, err := v.Choose(request.GetViewer())
	return Lens{Viewer: chosen, Sentences: request.GetSentences()}, err
}

// TakeLens is Lens for any request. It takes the choice out of it, so that a node answers with the host's view.
func (v Viewer) TakeLens(request proto.Message) (lens Lens, err error) {
	switch r := request.(type) {
	case *messages.ListEventsRequest:
		lens, err = v.Lens(r)
		r.Viewer, r.Sentences = nil, false
	case *messages.ListSessionEventsRequest:
		lens, err = v.Lens(r)
		r.Viewer, r.Sentences = nil, false
	default:
		lens.Viewer = v
	}
	return lens, err
}

// Batch returns a batch as the lens shows it, and leaves the given one as it is.
func (l Lens) Batch(b *messages.EventBatch) *messages.EventBatch {
	if b = l.Viewer.Batch(b); l.Sentences {
		b = b.CloneVT()
		narration.Tell(b.GetEvents(), b.GetNames())
	}
	return b
}

// Response shows the response of any call through the lens, in place.
func (l Lens) Response(response proto.Message) error {
	if err := l.Viewer.Response(response); err != nil || !l.Sentences {
		return err
	}
	switch r := response.(type) {
	case *messages.ListEventsResponse:
		narration.Tell(r.GetEvents(), r.GetNames())
	case *messages.ListSessionEventsResponse:
		for _, batch := range r.GetBatches() {
			narration.Tell(batch.GetEvents(), batch.GetNames())
		}
	}
	return nil
}
