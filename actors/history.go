package actors

import (
	"cmp"
	"context"
	"maps"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/projection"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// deposedFor is how long a leader that was frozen is given to learn that it is one no more.
const deposedFor = 300 * time.Millisecond

// confirmed reads again before it tells a caller that events which it has seen do not
// exist. A leader that wakes after an election answers a few reads from its old records.
func confirmed(ctx context.Context, seenSeq uint32, read func() error) error {
	err := read()
	if seenSeq == 0 || !refusal.Is(err, messages.CodeUnknownHandle) && !refusal.Is(err, messages.CodeInvalidField) {
		return err
	}
	select {
	case <-time.After(deposedFor):
	case <-ctx.Done():
	}
	return read()
}

// through shows what is read as the request asks, to a caller who may see all.
func through(request projection.Choice, read func() (proto.Message, error)) (proto.Message, error) {
	lens, err := projection.Host.Lens(request)
	if err != nil {
		return nil, err
	}
	response, err := read()
	if err != nil {
		return nil, err
	}
	return response, lens.Response(response)
}

// combatPage reads the journal and not the actor, so that history never holds up play.
func (n *Node) combatPage(ctx context.Context, handle address.Handle, afterSeq, seenSeq uint32) (page journal.Page, err error) {
	err = confirmed(ctx, max(afterSeq, seenSeq), func() (err error) {
		if page, err = n.journal.CombatPage(ctx, handle, afterSeq); err != nil {
			return n.journalFailure(handle, err)
		}
		switch last := page.Head.ThroughSeq(); {
		case afterSeq > last:
			return beyondLast("after_seq", afterSeq, last)
		case seenSeq > last:
			return beyondLast("seen_seq", seenSeq, last)
		default:
			return nil
		}
	})
	return page, err
}

func (n *Node) listEvents(ctx context.Context, handle address.Handle, afterSeq, seenSeq uint32) (*messages.ListEventsResponse, error) {
	page, err := n.combatPage(ctx, handle, afterSeq, seenSeq)
	if err != nil {
		return nil, err
	}
	response := &messages.ListEventsResponse{FromSeq: afterSeq + 1, ThroughSeq: afterSeq, More: page.More(), Names: map[string]string{}}
	for _, entry := range page.Entries {
		// A page has one name for a creature, so it ends where a namesake changes that.
		for id, name := range entry.GetNames() {
			if earlier, named := response.GetNames()[id]; named && earlier != name {
				response.More = true
				return response, nil
			}
		}
		response.Events = append(response.Events, entry.GetEvents()[response.GetThroughSeq()+1-entry.FromSeq():]...)
		maps.Copy(response.GetNames(), entry.GetNames())
		if afterSeq == 0 {
			response.SeedHash = cmp.Or(response.GetSeedHash(), entry.SeedHash())
		}
		response.ThroughSeq, response.Countdowns = entry.ThroughSeq(), entry.GetClock().GetCountdowns()
	}
	return response, nil
}

func beyondLast(field string, seq, last uint32) error {
	return refusal.Invalid(field, "%d is beyond the combat's last event, %d", seq, last)
}

func (n *Node) listSessionEvents(ctx context.Context, request *messages.ListSessionEventsRequest) (*messages.ListSessionEventsResponse, error) {
	if err := address.CheckSession(request.GetSessionId()); err != nil {
		return nil, err
	}
	if request.GetCursor() == address.Latest {
		end, err := n.journal.End(ctx)
		if err != nil {
			return nil, n.journalFailure("", err)
		}
		return &messages.ListSessionEventsResponse{Cursor: address.Cursor(end)}, nil
	}
	after, err := address.ParseCursor(request.GetCursor())
	if err != nil {
		return nil, err
	}
	page, err := n.journal.SessionPage(ctx, request.GetSessionId(), after)
	if err != nil {
		return nil, n.journalFailure("", err)
	}
	if after > page.Head.Position {
		if err := n.checkCursor(ctx, after); err != nil {
			return nil, err
		}
	}
	response := &messages.ListSessionEventsResponse{Cursor: address.Cursor(after), More: page.More()}
	for _, entry := range page.Entries {
		batch := entry.Batch()
		batch.Cursor = address.Cursor(entry.Position)
		response.Batches, response.Cursor = append(response.Batches, batch), batch.GetCursor()
	}
	return response, nil
}

// checkCursor refuses a position that the journal has not reached. Following it
// would silently skip every record up to there.
func (n *Node) checkCursor(ctx context.Context, position uint64) error {
	end, err := n.journal.End(ctx)
	if err != nil {
		return n.journalFailure("", err)
	}
	if position > end {
		return refusal.Invalid("cursor", "is beyond the end of this journal; it may come from another")
	}
	return nil
}
