package actors

import (
	"context"
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// findEarlier returns the record of an earlier copy of a command, if there is
// one. Every command emits an event, so a copy can lie only after seen_seq.
func (a *combatActor) findEarlier(ctx context.Context, r *request) (journal.Entry, error) {
	if r.requestID == "" || r.minted {
		return journal.Entry{}, nil
	}
	entry, err := a.history.find(ctx, a.node.journal, keyOf(r.caller, r.requestID), r.seenSeq)
	if errors.Is(err, journal.ErrNotFound) {
		if stale := a.checkHead(ctx); stale != nil {
			return journal.Entry{}, stale
		}
		err = fmt.Errorf("%w: a record before position %d is gone", journal.ErrUnreadable, a.head)
	}
	if err != nil {
		return journal.Entry{}, a.node.journalFailure(a.handle, err)
	}
	return entry, nil
}

// repeat gives the first reply to a command that has been sent before.
func (a *combatActor) repeat(ctx context.Context, r *request, earlier journal.Entry) (proto.Message, error) {
	if err := checkRepeat(r, earlier); err != nil {
		return nil, err
	}
	combat, pledge, err := a.node.restore(ctx, earlier)
	if err != nil {
		return nil, err
	}
	a.tellIfUntold(earlier)
	return respond(a.handle, combat, pledge, r.body, earlier.Record), nil
}

// checkRepeat refuses a command that has the id of an earlier one, and another body.
func checkRepeat(r *request, earlier journal.Entry) error {
	first := r.call.NewRequest()
	if earlier.GetCall() != r.call.Name || proto.Unmarshal(earlier.GetRequest(), first) != nil || !proto.Equal(first, r.body) {
		return refusal.New(messages.CodeRequestIDReused, "request_id", "%s was used for a different %s; a new request needs a new id",
			refusal.Quote(r.requestID), earlier.GetCall())
	}
	return nil
}
