package journal

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/frayserver/fray/internal/address"
)

// Witness is called before a combat is purged, while its records can still be read,
// and what it returns, unless that is nil, is called after. An error leaves the
// erasure to be finished later, so it may be called more than once for one.
type Witness func(context.Context, address.Handle) (purged func(context.Context), err error)

// Erase removes a combat whose last record is at head, or returns ErrStale.
//
// A purge has no fence, so a tombstone goes first: nothing can be committed
// after it, and nothing that was committed before it goes unseen.
func (j *Journal) Erase(ctx context.Context, handle address.Handle, head uint64) error {
	tombstone, err := j.Append(ctx, handle, &Record{Previous: head, CommittedAtUnixMs: time.Now().UnixMilli(), Clock: &Clock{Deleted: true}})
	switch {
	case errors.Is(err, ErrFull):
		return j.eraseUnfenced(ctx, handle, head)
	case err != nil:
		return err
	default:
		return j.purge(ctx, handle, tombstone.Position+1)
	}
}

// eraseUnfenced is for a full journal: erasing is how room is made, and no other
// record fits either. JetStream may say that it is full before it looks at the fence.
func (j *Journal) eraseUnfenced(ctx context.Context, handle address.Handle, head uint64) error {
	switch last, err := j.newest(ctx, string(handle)); {
	case last.Position == head:
		return j.purge(ctx, handle, 0)
	case last.Position != 0, errors.Is(err, ErrNotFound):
		return ErrStale
	default:
		return err
	}
}

// Delete removes a combat whatever its records hold, and reports whether there was one.
func (j *Journal) Delete(ctx context.Context, handle address.Handle) (found bool, err error) {
	for {
		last, err := j.newest(ctx, string(handle))
		switch {
		case errors.Is(err, ErrNotFound):
			return false, nil
		case last.Position == 0:
			return false, err
		case last.GetClock().GetDeleted():
			return true, j.purge(ctx, handle, last.Position+1)
		}
		if err = j.Erase(ctx, handle, last.Position); !errors.Is(err, ErrStale) {
			return true, err
		}
	}
}

// Sweep finishes an erasure that stopped at its tombstone, if there is one.
func (j *Journal) Sweep(ctx context.Context, handle address.Handle) error {
	last, err := j.newest(ctx, string(handle))
	if last.GetClock().GetDeleted() {
		return j.purge(ctx, handle, last.Position+1)
	}
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

// purge removes a combat's records before a position, or all of them for 0.
func (j *Journal) purge(ctx context.Context, handle address.Handle, before uint64) (err error) {
	var purged func(context.Context)
	if j.Witness != nil {
		if purged, err = j.Witness(ctx, handle); err != nil {
			return err
		}
	}
	_, err = ask(ctx, j.store, func(ctx context.Context) (struct{}, error) {
		return struct{}{}, j.stream.Purge(ctx, jetstream.WithPurgeSubject(subjectPrefix+string(handle)), jetstream.WithPurgeSequence(before))
	})
	if err != nil {
		return fmt.Errorf("purge a combat: %w", err)
	}
	if purged != nil {
		purged(ctx)
	}
	return nil
}
