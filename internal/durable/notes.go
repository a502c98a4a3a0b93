package durable

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/journal"
)

// allSessions stands in a key where a session would. No session has this id.
const allSessions = "~"

// The keys of the ledger. Given wildcards, they are filters.
func settingsKey(sessionID, name string) string {
	return "feed." + cmp.Or(sessionID, allSessions) + "." + name
}

func progressKey(id string, handle address.Handle) string {
	return "progress." + id + "." + string(handle)
}
func lossKey(id string, handle address.Handle) string { return "loss." + id + "." + string(handle) }

// load reads a key's note into value. If there is none, the note's revision is 0.
func (f *Feeds) load(ctx context.Context, key string, value proto.Message) (journal.Note, error) {
	note, err := f.ledger.Get(ctx, key)
	if errors.Is(err, journal.ErrNotFound) {
		return journal.Note{Key: key}, nil
	}
	return note, cmp.Or(err, decode(note, value))
}

func decode(note journal.Note, value proto.Message) error {
	if err := proto.Unmarshal(note.Value, value); err != nil {
		return fmt.Errorf("%w in the ledger at %d: %w", journal.ErrUnreadable, note.Revision, err)
	}
	return nil
}

// save replaces a note that load gave, or returns journal.ErrStale.
func (f *Feeds) save(ctx context.Context, note journal.Note, value proto.Message) (err error) {
	if note.Value, err = proto.Marshal(value); err == nil {
		_, err = f.ledger.Put(ctx, note)
	}
	return err
}

// afresh repeats a change that lost a race for its note.
func afresh(change func() error) error {
	for {
		if err := change(); !errors.Is(err, journal.ErrStale) {
			return err
		}
	}
}

// left is how long the lease still runs. It is negative for none.
func (l *Lease) left() time.Duration { return time.Until(time.UnixMilli(l.GetUntilUnixMs())) }

// renewed is the lease of an item that is given out once more.
func (l *Lease) renewed(of *feed) *Lease {
	return &Lease{UntilUnixMs: time.Now().UnixMilli() + int64(of.GetRequest().GetLeaseMs()), Attempt: l.GetAttempt() + 1}
}
