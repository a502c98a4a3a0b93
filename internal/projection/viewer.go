// Package projection turns the host's events and views into what one viewer may
// know. Everything that leaves the gateway goes through it. It needs no state:
// each event and combatant says what about it is secret.
package projection

import (
	"fmt"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/messages"
)

// Viewer is someone who is shown a combat. The zero value is a spectator.
type Viewer struct {
	seesAll   bool
	creatures []string
	audience  string
}

// Host sees everything.
var Host = Viewer{seesAll: true, audience: "*"}

// Controlling is a viewer who knows what is public, and what some creatures know.
func Controlling(creatureIDs ...string) Viewer {
	if len(creatureIDs) == 0 {
		return Viewer{}
	}
	ids := slices.Sorted(slices.Values(creatureIDs))
	return Viewer{creatures: ids, audience: fmt.Sprintf("%q", ids)}
}

// Audience is equal for viewers who are shown the same.
func (v Viewer) Audience() string { return v.audience }

func (v Viewer) controls(creatureID string) bool { return slices.Contains(v.creatures, creatureID) }

// Response projects the response of any call, in place. It refuses a type that
// it does not know, so that a new call cannot leak by being forgotten here.
func (v Viewer) Response(response proto.Message) error {
	if v.seesAll {
		return nil
	}
	switch r := response.(type) {
	case *messages.SubmitPlayerIntentResponse:
		r.Events = v.Events(r.GetEvents())
	case *messages.AnswerPromptResponse:
		r.Events = v.Events(r.GetEvents())
	case *messages.SetStandingOrdersResponse:
		r.Events = v.Events(r.GetEvents())
	case *messages.ListEventsResponse:
		r.Events = v.Events(r.GetEvents())
	case *messages.GetCombatResponse:
		v.redactView(r.GetView())
	case *messages.ListSessionEventsResponse:
		for i, batch := range r.GetBatches() {
			r.Batches[i] = v.Batch(batch)
		}
	case *messages.LegalActionsResponse:
		if !v.controls(r.GetActorId()) {
			return fmt.Errorf("no projection of the legal actions of %q", r.GetActorId())
		}
	case *messages.ListCombatsResponse:
		// A summary holds nothing secret.
	case *messages.PreviewResponse:
		// Its chances hint at a foe's figures, and are what it is asked for.
	case *messages.RollDiceResponse, *messages.ResolveCheckResponse, *messages.ResolveShortRestResponse, *messages.ResolveLongRestResponse:
		// These are made from the request alone.
	default:
		return fmt.Errorf("no projection of %T", response)
	}
	return nil
}

// Batch returns a batch as the viewer may know it, covering the same range.
func (v Viewer) Batch(b *messages.EventBatch) *messages.EventBatch {
	if v.seesAll {
		return b
	}
	return &messages.EventBatch{
		Handle: b.GetHandle(), SessionId: b.GetSessionId(), FromSeq: b.GetFromSeq(), ThroughSeq: b.GetThroughSeq(),
		Cursor: b.GetCursor(), CommittedAt: b.GetCommittedAt(), Events: v.Events(b.GetEvents()), Countdowns: b.GetCountdowns(), Deleted: b.GetDeleted(),
	}
}

// View returns a view as the viewer may know it.
func (v Viewer) View(view *messages.View) *messages.View {
	if !v.seesAll {
		view = proto.CloneOf(view)
		v.redactView(view)
	}
	return view
}
