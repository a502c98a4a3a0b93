package journal

import (
	"errors"
	"testing"

	"github.com/nats-io/nats.go/jetstream"
)

func (b *bed) reconfigure(change func(*jetstream.StreamConfig)) {
	b.t.Helper()
	config := b.stream.CachedInfo().Config
	change(&config)
	_, err := b.jetStream.UpdateStream(b.t.Context(), config)
	must(b.t, err)
}

func TestTheFenceAdmitsOnlyTheNextRecord(t *testing.T) {
	b := newBed(t)
	first, foreign, second := b.add(ours, 1), b.add(theirs, 1), b.add(ours, 1)
	for _, previous := range []uint64{0, first.Position, foreign.Position, second.Position + 1} {
		record := b.following(ours, 1, 0)
		record.Previous = previous
		_, err := b.Append(t.Context(), ours, record)
		wantError(t, err, ErrStale)
	}
	_, err := b.Append(t.Context(), ours, second.Record)
	wantError(t, err, ErrStale)
	b.wantEnd(3)
	b.add(ours, 1)
	b.wantEnd(4)
}

func TestOneOfRacingWritersWins(t *testing.T) {
	b := newBed(t)
	const writers = 16
	results := make(chan error)
	for range writers {
		record := b.following(ours, 1, 0)
		go func() {
			_, err := b.Append(t.Context(), ours, record)
			results <- err
		}()
	}
	won := 0
	for range writers {
		if err := <-results; err == nil {
			won++
		} else if !errors.Is(err, ErrStale) {
			t.Error(err)
		}
	}
	if won != 1 {
		t.Errorf("%d writers won", won)
	}
	b.wantEnd(1)
}

func TestARecordOverALimitIsTooLarge(t *testing.T) {
	b := newBed(t)
	_, err := b.Append(t.Context(), ours, b.following(ours, 1, int(b.conn.MaxPayload())))
	wantError(t, err, ErrTooLarge)
	b.reconfigure(func(c *jetstream.StreamConfig) { c.MaxMsgSize = 1000 })
	_, err = b.Append(t.Context(), ours, b.following(ours, 1, 1000))
	wantError(t, err, ErrTooLarge)
	b.wantEnd(0)
}

func TestAFullJournalKeepsWhatItHas(t *testing.T) {
	b := newBed(t)
	b.reconfigure(func(c *jetstream.StreamConfig) { c.MaxMsgs = 1 })
	b.add(ours, 1)
	_, err := b.Append(t.Context(), theirs, b.following(theirs, 1, 0))
	wantError(t, err, ErrFull)
	_, err = b.Head(t.Context(), ours)
	must(t, err)
}
