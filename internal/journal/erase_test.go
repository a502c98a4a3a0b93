package journal

import (
	"context"
	"errors"
	"testing"

	"github.com/frayserver/fray/internal/address"
)

// wantWhole checks that a combat has all the events that add gave it, and no more.
func (b *bed) wantWhole(handle address.Handle) {
	b.t.Helper()
	var seq uint32
	for more := true; more; {
		page, err := b.CombatPage(b.t.Context(), handle, seq)
		must(b.t, err)
		seq, more = page.Entries[len(page.Entries)-1].ThroughSeq(), page.More()
	}
	if want := b.heads[handle].ThroughSeq(); seq != want {
		b.t.Fatalf("%s has %d events, want %d", handle, seq, want)
	}
}

func (b *bed) wantPurged(handle address.Handle) {
	b.t.Helper()
	_, err := b.last(b.t.Context(), string(handle))
	wantError(b.t, err, ErrNotFound)
}

func (b *bed) wantDeleted(handle address.Handle, want bool) {
	b.t.Helper()
	if found, err := b.Delete(b.t.Context(), handle); err != nil || found != want {
		b.t.Fatalf("Delete gave %t, %v; want %t", found, err, want)
	}
	b.wantPurged(handle)
}

// bury leaves a combat as an erasure does that stops at its tombstone.
func (b *bed) bury(handle address.Handle) {
	b.t.Helper()
	_, err := b.Append(b.t.Context(), handle, &Record{Previous: b.heads[handle].Position, Clock: &Clock{Deleted: true}})
	must(b.t, err)
}

func TestEraseIsFenced(t *testing.T) {
	b := newBed(t)
	first, _, head := b.add(ours, 1), b.add(theirs, 1), b.add(ours, 1)
	wantError(t, b.Erase(t.Context(), ours, first.Position), ErrStale)
	b.wantWhole(ours)

	must(t, b.Erase(t.Context(), ours, head.Position))
	b.wantPurged(ours)
	b.wantWhole(theirs)
	_, err := b.Append(t.Context(), ours, b.following(ours, 1, 0))
	wantError(t, err, ErrStale)

	delete(b.heads, ours)
	b.add(ours, 3)
	wantError(t, b.Erase(t.Context(), ours, head.Position), ErrStale)
	b.wantWhole(ours)
}

func TestATombstoneHidesItsCombatUntilItIsSwept(t *testing.T) {
	b := newBed(t)
	must(t, b.Sweep(t.Context(), ours))
	b.add(ours, 1)
	must(t, b.Sweep(t.Context(), ours))
	b.wantWhole(ours)

	b.bury(ours)
	_, err := b.Head(t.Context(), ours)
	wantError(t, err, ErrNotFound)
	_, err = b.Append(t.Context(), ours, b.following(ours, 1, 0))
	wantError(t, err, ErrStale)
	must(t, b.Sweep(t.Context(), ours))
	b.wantPurged(ours)
}

func TestDeleteRemovesWhateverIsThere(t *testing.T) {
	b := newBed(t)
	b.wantDeleted(ours, false)
	b.add(ours, 1)
	b.wantDeleted(ours, true)

	b.add(theirs, 1)
	b.bury(theirs)
	b.wantDeleted(theirs, true)

	_, err := b.jetStream.Publish(t.Context(), subjectPrefix+string(ours), []byte("no record"))
	must(t, err)
	b.wantDeleted(ours, true)
}

func TestTheWitnessSeesACombatBeforeItIsPurged(t *testing.T) {
	b := newBed(t)
	b.add(ours, 2)
	head, failure, purges := b.add(ours, 3), errors.New("not now"), 0
	b.Witness = func(ctx context.Context, handle address.Handle) (func(context.Context), error) {
		if final, err := b.Final(ctx, handle); err != nil || final.ThroughSeq() != 5 {
			t.Errorf("the witness saw %v, %v; want events through 5", final, err)
		}
		return func(context.Context) {
			b.wantPurged(handle)
			purges++
		}, failure
	}
	wantError(t, b.Erase(t.Context(), ours, head.Position), failure)
	failure = nil
	must(t, b.Sweep(t.Context(), ours))
	if purges != 1 {
		t.Fatalf("the witness heard of %d purges, want 1", purges)
	}
}
