package actors

import (
	"context"
	"crypto/sha256"
	"strconv"

	"github.com/frayserver/fray/internal/journal"
)

// commandKey stands for a caller and one of its request ids.
type commandKey [16]byte

func keyOf(caller, requestID string) commandKey {
	sum := sha256.Sum256([]byte(strconv.Itoa(len(caller)) + ":" + caller + requestID))
	return commandKey(sum[:16])
}

// commandIndex finds the records of a combat's commands. It reads backwards only
// as far as a call needs, and outlasts a reload, so that no record is indexed
// twice. The zero value covers a combat with no record yet.
type commandIndex struct {
	positions map[commandKey]uint64
	// newest is the position of the last record indexed.
	newest uint64
	// gaps are the runs of records before it that are not, oldest first.
	gaps []gap
}

// gap is a combat's records after one position and up to another.
type gap struct {
	after, through uint64
	// throughSeq is the last event in them.
	throughSeq uint32
}

// advanceTo indexes the combat's last record.
func (x *commandIndex) advanceTo(head journal.Entry) {
	x.add(head, x.newest)
	x.newest = head.Position
}

// add indexes a record, and notes a gap if others lie between after and it.
func (x *commandIndex) add(entry journal.Entry, after uint64) {
	if x.positions == nil {
		x.positions = map[commandKey]uint64{}
	}
	x.positions[keyOf(entry.GetCaller(), entry.GetRequestId())] = entry.Position
	if entry.GetPrevious() > after {
		x.gaps = append(x.gaps, gap{after: after, through: entry.GetPrevious(), throughSeq: entry.FromSeq() - 1})
	}
}

// find returns a command's record, or an empty entry if none lies after seenSeq.
func (x *commandIndex) find(ctx context.Context, j *journal.Journal, key commandKey, seenSeq uint32) (journal.Entry, error) {
	if position := x.positions[key]; position != 0 {
		return j.At(ctx, position)
	}
	for last := len(x.gaps) - 1; last >= 0 && x.gaps[last].throughSeq > seenSeq; last = len(x.gaps) - 1 {
		unread := x.gaps[last]
		entry, err := j.At(ctx, unread.through)
		if err != nil {
			return journal.Entry{}, err
		}
		x.gaps = x.gaps[:last]
		if x.add(entry, unread.after); x.positions[key] != 0 {
			return entry, nil
		}
	}
	return journal.Entry{}, nil
}
