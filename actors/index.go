package actors

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"math/bits"
	"strconv"

	"github.com/frayserver/fray/internal/journal"
)

// maxRecapped bounds the records that one stands for, itself included.
const maxRecapped = 256

// commandKey stands for a caller and one of its request ids. Records hold these, so the hash may never change.
type commandKey uint64

func keyOf(caller, requestID string) commandKey {
	sum := sha256.Sum256([]byte(strconv.Itoa(len(caller)) + ":" + caller + requestID))
	return commandKey(binary.BigEndian.Uint64(sum[:]))
}

// commandIndex finds the records of a combat's commands. It reads backwards only
// as far as a call needs, and outlasts a reload, so that no record is indexed
// twice. The zero value covers a combat with no record yet.
//
// Records recap those before them as a Fenwick tree would: every second one the
// last, every fourth the last three, and so on. A new owner then learns every id
// in a few reads, which keeps history off the path of a failover.
type commandIndex struct {
	positions map[commandKey]uint64
	// recent are the last few records, with none missing between. Before them is the one at recentAfter.
	recent      []indexed
	recentAfter uint64
	// number and newest are those of the last record indexed.
	number uint32
	newest uint64
	// gaps are the runs of records before it that are not, oldest first.
	gaps []gap
}

type indexed struct {
	key      commandKey
	position uint64
}

// gap is a combat's records after one position and up to another.
type gap struct {
	after, through uint64
	// throughSeq is no earlier than the last event in them.
	throughSeq uint32
}

// advanceTo indexes the combat's last record.
func (x *commandIndex) advanceTo(head journal.Entry) {
	if head.Position == x.newest {
		return
	}
	if covered, after := x.add(head, x.newest); head.GetPrevious() == x.newest {
		x.recent = append(x.recent, covered[len(covered)-1])
	} else {
		x.recent, x.recentAfter = covered, after
	}
	if extra := len(x.recent) - maxRecapped; extra > 0 {
		x.recentAfter = x.recent[extra-1].position
		x.recent = x.recent[extra:]
	}
	x.number, x.newest = head.GetNumber(), head.Position
}

// extend numbers the record that is to follow the last, and gives it its recap.
func (x *commandIndex) extend(record *journal.Record) {
	record.Number = x.number + 1
	skipped := max(0, len(x.recent)+1-min(maxRecapped, 1<<bits.TrailingZeros32(record.GetNumber())))
	if skipped == len(x.recent) {
		return
	}
	last := x.recentAfter
	if skipped > 0 {
		last = x.recent[skipped-1].position
	}
	record.Recap = &journal.Recap{After: last}
	for _, earlier := range x.recent[skipped:] {
		record.Recap.Keys, record.Recap.Steps = append(record.Recap.Keys, uint64(earlier.key)), append(record.Recap.Steps, earlier.position-last)
		last = earlier.position
	}
}

// add indexes a record and those that it recaps, and notes a gap if others lie between
// known and them. It returns them, and the position of the record before them.
func (x *commandIndex) add(entry journal.Entry, known uint64) (covered []indexed, after uint64) {
	after = entry.GetPrevious()
	if recap := entry.GetRecap(); recap != nil && len(recap.GetKeys()) == len(recap.GetSteps()) {
		after = recap.GetAfter()
		position := after
		for i, key := range recap.GetKeys() {
			position += recap.GetSteps()[i]
			covered = append(covered, indexed{commandKey(key), position})
		}
	}
	covered = append(covered, indexed{keyOf(entry.GetCaller(), entry.GetRequestId()), entry.Position})
	if x.positions == nil {
		x.positions = map[commandKey]uint64{}
	}
	for _, record := range covered {
		x.positions[record.key] = record.position
	}
	if after > known {
		x.gaps = append(x.gaps, gap{after: known, through: after, throughSeq: entry.FromSeq() - 1})
	}
	return covered, after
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
		x.add(entry, unread.after)
		if position := x.positions[key]; position == entry.Position {
			return entry, nil
		} else if position != 0 {
			return j.At(ctx, position)
		}
	}
	return journal.Entry{}, nil
}
