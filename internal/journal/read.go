package journal

import (
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/frayserver/fray/internal/address"
)

// Errors of reads.
var (
	ErrNotFound   = errors.New("no such record")
	ErrUnreadable = errors.New("unreadable record")
)

// Head is a combat's last record.
func (j *Journal) Head(ctx context.Context, handle address.Handle) (Entry, error) {
	head, err := j.newest(ctx, string(handle))
	if head.GetClock().GetDeleted() {
		return Entry{}, ErrNotFound
	}
	return head, err
}

// First is the record that started a combat.
func (j *Journal) First(ctx context.Context, handle address.Handle) (Entry, error) {
	return j.next(ctx, string(handle), 0)
}

// Next is a combat's first record after a position. A tombstone counts as none.
func (j *Journal) Next(ctx context.Context, handle address.Handle, after uint64) (Entry, error) {
	entry, err := j.next(ctx, string(handle), after)
	if entry.GetClock().GetDeleted() {
		return Entry{}, ErrNotFound
	}
	return entry, err
}

// Final is Head for a combat that is being erased: it looks behind the tombstone.
func (j *Journal) Final(ctx context.Context, handle address.Handle) (Entry, error) {
	last, err := j.last(ctx, string(handle))
	if last.GetClock().GetDeleted() {
		return j.At(ctx, last.GetPrevious())
	}
	return last, err
}

// At is the record at a position.
func (j *Journal) At(ctx context.Context, position uint64) (Entry, error) {
	return insist(ctx, &j.vigil, func() (Entry, error) {
		return j.read(ctx, func(ctx context.Context) (*jetstream.RawStreamMsg, error) { return j.stream.GetMsg(ctx, position) })
	})
}

// Setup is the record whose setup and pledge go with an entry's state.
func (j *Journal) Setup(ctx context.Context, entry Entry) (*Record, error) {
	if entry.GetSetupAt() == 0 {
		return entry.Record, nil
	}
	holder, err := j.At(ctx, entry.GetSetupAt())
	if errors.Is(err, ErrNotFound) {
		if _, err := j.At(ctx, entry.Position); err != nil { // the combat has just been erased
			return nil, err
		}
		return nil, fmt.Errorf("%w at %d: its setup is gone", ErrUnreadable, entry.Position)
	}
	return holder.Record, err
}

// last is the last record whose handle matches a filter.
func (j *Journal) last(ctx context.Context, filter string) (Entry, error) {
	return j.read(ctx, func(ctx context.Context) (*jetstream.RawStreamMsg, error) {
		return j.stream.GetLastMsgForSubject(ctx, subjectPrefix+filter)
	})
}

// next is the first record after a position whose handle matches a filter. There should be one.
func (j *Journal) next(ctx context.Context, filter string, after uint64) (Entry, error) {
	return insist(ctx, &j.vigil, func() (Entry, error) {
		return j.read(ctx, func(ctx context.Context) (*jetstream.RawStreamMsg, error) {
			return j.stream.GetMsg(ctx, after+1, jetstream.WithGetMsgSubject(subjectPrefix+filter))
		})
	})
}

// read asks the stream's leader for one record. Of an unreadable one it returns the position.
func (j *Journal) read(ctx context.Context, get func(context.Context) (*jetstream.RawStreamMsg, error)) (Entry, error) {
	message, err := ask(ctx, j.store, get)
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return Entry{}, ErrNotFound
	}
	if err != nil {
		return Entry{}, fmt.Errorf("read the journal: %w", err)
	}
	entry, record := Entry{Position: message.Sequence, Handle: handleOf(message.Subject)}, &Record{}
	if err := record.UnmarshalVT(message.Data); err != nil {
		return entry, fmt.Errorf("%w at %d: %w", ErrUnreadable, message.Sequence, err)
	}
	if record.GetFormat() != format || len(record.GetEvents()) == 0 && !record.GetClock().GetDeleted() {
		return entry, fmt.Errorf("%w at %d: it has format %d and %d events; this release reads format %d",
			ErrUnreadable, message.Sequence, record.GetFormat(), len(record.GetEvents()), format)
	}
	entry.Record = record
	j.vigil.reach(entry.Position)
	return entry, nil
}
