package projection

import (
	"fmt"
	"maps"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/mention"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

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
		r.Countdowns, r.Events = v.after(r.GetEvents()).countdowns(r.GetCountdowns()), v.Events(r.GetEvents())
		r.Names = namesIn(r.GetEvents(), r.GetNames())
	case *messages.GetCombatResponse:
		r.Countdowns = v.at(nil).redactView(r.GetView()).countdowns(r.GetCountdowns())
	case *messages.ListSessionEventsResponse:
		for i, batch := range r.GetBatches() {
			r.Batches[i] = v.Batch(batch)
		}
	case *messages.PreviewResponse:
		for _, target := range r.GetTargets() {
			if target.GetConcealed() {
				redactPreview(target)
			}
		}
	case *messages.ExportCombatResponse:
		if r.GetSeed() == "" {
			return refusal.New(messages.CodePermissionDenied, "handle", "this combat's record is closed to players and spectators until the GM reveals its seed")
		}
	case *messages.LegalActionsResponse:
		// The node answers only the creature's controller, and with what the creature knows.
	case *messages.ListCombatsResponse, *messages.SearchContentResponse:
		// These hold nothing secret.
	case *messages.RollDiceResponse, *messages.ResolveCheckResponse, *messages.ResolveShortRestResponse, *messages.ResolveLongRestResponse,
		*messages.DeriveSheetResponse:
		// These are made from the request alone.
	default:
		return fmt.Errorf("no projection of %T", response)
	}
	return nil
}

// redactPreview leaves out the chances, from which a stat block can be worked out.
func redactPreview(target *messages.TargetPreview) {
	if target.FailChance != nil { // these are of the target's own roll
		target.Advantage, target.Disadvantage = nil, nil
	}
	target.HitChance, target.CriticalChance, target.FailChance, target.ExpectedDamage, target.ExpectedHealing = nil, nil, nil, nil, nil
}

// Batch returns a batch as the viewer may know it, covering the same range.
func (v Viewer) Batch(b *messages.EventBatch) *messages.EventBatch {
	if v.seesAll {
		return b
	}
	events := v.Events(b.GetEvents())
	return &messages.EventBatch{
		Handle: b.GetHandle(), SessionId: b.GetSessionId(), FromSeq: b.GetFromSeq(), ThroughSeq: b.GetThroughSeq(), Deleted: b.GetDeleted(),
		Cursor: b.GetCursor(), CommittedAt: b.GetCommittedAt(), Countdowns: v.after(b.GetEvents()).countdowns(b.GetCountdowns()),
		Events: events, Names: namesIn(events, b.GetNames()), SeedHash: b.GetSeedHash(),
	}
}

// Presence returns who is connected as the viewer may know it. A token's creatures may be hidden ones.
func (v Viewer) Presence(p *messages.Presence) *messages.Presence {
	if v.seesAll {
		return p
	}
	p = p.CloneVT()
	for _, attendee := range slices.Concat(p.GetPresent(), p.GetJoined(), p.GetLeft()) {
		attendee.ActorIds = nil
	}
	return p
}

// namesIn keeps the names of those whom some events mention.
func namesIn(events []*messages.Event, names map[string]string) map[string]string {
	if len(names) == 0 {
		return nil
	}
	mentions, kept := mention.In(events), maps.Clone(names)
	maps.DeleteFunc(kept, func(id, _ string) bool { return !mentions(id) })
	return kept
}

// after is the viewer's sight at the last of some events.
func (v Viewer) after(events []*messages.Event) *sight {
	if len(events) == 0 {
		return v.at(nil)
	}
	return v.at(events[len(events)-1].GetVisibility())
}

// countdowns do not say whose they are, if that is a hidden creature or another's prompt.
func (s *sight) countdowns(all []*messages.Countdown) (shown []*messages.Countdown) {
	for _, c := range all {
		if id := c.GetActorId(); s.blindTo(id) || c.GetTimer() == messages.TimerPrompt && !s.controls(id) {
			c = c.CloneVT()
			c.ActorId = ""
		}
		shown = append(shown, c)
	}
	return shown
}
