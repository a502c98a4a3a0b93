package actors

import (
	"context"
	"crypto/sha256"
	"strconv"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// commandKey stands for a caller and one of its request ids.
type commandKey [16]byte

func keyOf(caller, requestID string) commandKey {
	sum := sha256.Sum256([]byte(strconv.Itoa(len(caller)) + ":" + caller + requestID))
	return commandKey(sum[:16])
}

// commandIndex finds the records of a combat's latest commands. It grows
// backwards only as far as a call needs. The zero value covers a combat with no
// record yet.
type commandIndex struct {
	positions map[commandKey]uint64
	// afterSeq is the last event of the newest record that is not indexed, and
	// unread is that record's position.
	afterSeq uint32
	unread   uint64
}

func newCommandIndex(head journal.Entry) (index commandIndex) {
	index.addOlder(head)
	return index
}

func (x *commandIndex) add(entry journal.Entry) {
	if x.positions == nil {
		x.positions = map[commandKey]uint64{}
	}
	x.positions[keyOf(entry.GetCaller(), entry.GetRequestId())] = entry.Position
}

func (x *commandIndex) addOlder(entry journal.Entry) {
	x.add(entry)
	x.afterSeq, x.unread = entry.FromSeq()-1, entry.GetPrevious()
}

// findEarlier returns the record of an earlier copy of a command, if there is
// one. Every command emits an event, so a copy can lie only after seen_seq.
func (a *combatActor) findEarlier(ctx context.Context, r *request) (entry journal.Entry, err error) {
	if r.requestID == "" || r.minted {
		return journal.Entry{}, nil
	}
	key := keyOf(r.caller, r.requestID)
	for err == nil && a.history.positions[key] == 0 && a.history.afterSeq > r.seenSeq {
		if entry, err = a.node.journal.At(ctx, a.history.unread); err == nil {
			a.history.addOlder(entry)
		}
	}
	position := a.history.positions[key]
	if err == nil && position == 0 {
		return journal.Entry{}, nil
	}
	if err == nil && entry.Position != position {
		entry, err = a.node.journal.At(ctx, position)
	}
	if err != nil {
		return journal.Entry{}, a.node.journalFailure(a.handle, err)
	}
	return entry, nil
}

// repeat gives the first reply to a command that has been sent before.
func (a *combatActor) repeat(ctx context.Context, r *request, earlier journal.Entry) (proto.Message, error) {
	first := r.call.NewRequest()
	if earlier.GetCall() != r.call.Name || proto.Unmarshal(earlier.GetRequest(), first) != nil || !proto.Equal(first, r.body) {
		return nil, refusal.New(messages.CodeRequestIDReused, "request_id", "%s was used for a different %s; a new request needs a new id",
			refusal.Quote(r.requestID), earlier.GetCall())
	}
	combat, err := a.restore(ctx, earlier)
	if err != nil {
		return nil, err
	}
	a.tellIfUntold(earlier)
	return respond(a.handle, combat, r.body, earlier.GetEvents()), nil
}
