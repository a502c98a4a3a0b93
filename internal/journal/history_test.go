package journal

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/frayserver/fray/internal/address"
)

func positions(entries []Entry) (list []uint64) {
	for _, entry := range entries {
		list = append(list, entry.Position)
	}
	return list
}

func wantPage(t *testing.T, page Page, want []Entry, more bool) {
	t.Helper()
	if !slices.Equal(positions(page.Entries), positions(want)) || page.More() != more {
		t.Fatalf("the page holds %v, more %t; want %v, more %t", positions(page.Entries), page.More(), positions(want), more)
	}
}

func TestHoldingFindsEveryEventInFewReads(t *testing.T) {
	b := newBed(t)
	random := rand.New(rand.NewPCG(1, 2))
	var entries []Entry
	for range 40 {
		for range random.IntN(4) {
			b.add(theirs, 1)
		}
		entries = append(entries, b.add(ours, 1+random.IntN(4)))
	}
	head := b.heads[ours]
	for _, want := range entries {
		for seq := want.FromSeq(); seq <= want.ThroughSeq(); seq++ {
			sent := b.conn.Stats().OutMsgs
			got, err := b.Holding(t.Context(), head, seq)
			if err != nil || got.Position != want.Position {
				t.Fatalf("event %d is at %d (%v), want %d", seq, got.Position, err, want.Position)
			}
			if reads := int(b.conn.Stats().OutMsgs - sent); reads > bits.Len64(head.Position)+1 {
				t.Errorf("event %d took %d reads in a journal of %d", seq, reads, head.Position)
			}
		}
	}
}

func TestHoldingReportsAHole(t *testing.T) {
	b := newBed(t)
	_, gone, _, head := b.add(ours, 2), b.add(ours, 2), b.add(ours, 2), b.add(ours, 2)
	must(t, b.stream.DeleteMsg(t.Context(), gone.Position))
	_, err := b.Holding(t.Context(), head, gone.FromSeq())
	wantError(t, err, ErrUnreadable)
}

func TestACombatPageDoesNotSkipAHole(t *testing.T) {
	b := newBed(t)
	_, gone, _ := b.add(ours, 2), b.add(ours, 2), b.add(ours, 2)
	must(t, b.stream.DeleteMsg(t.Context(), gone.Position))
	_, err := b.CombatPage(t.Context(), ours, 0)
	wantError(t, err, ErrUnreadable)
}

func TestACombatPageEndsAtEitherLimit(t *testing.T) {
	for name, c := range map[string]struct{ eventBytes, perPage int }{
		"of records":             {0, maxPageRecords},
		"of bytes":               {maxPageBytes/3 - 100, 3},
		"but holds at least one": {2 * maxPageBytes, 1},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBed(t)
			var entries []Entry
			for range c.perPage + 1 {
				entries = append(entries, b.put(ours, b.following(ours, 1, c.eventBytes)))
			}
			page := func(afterSeq int) Page {
				page, err := b.CombatPage(t.Context(), ours, uint32(afterSeq))
				must(t, err)
				return page
			}
			wantPage(t, page(0), entries[:c.perPage], true)
			wantPage(t, page(1), entries[1:], false)
			wantPage(t, page(len(entries)), nil, false)
		})
	}
}

func TestASessionPageHoldsAllItsCombatsAndNoOthers(t *testing.T) {
	b := newBed(t)
	elsewhere := address.NewHandle("table2", "ours")
	var entries []Entry
	for _, handle := range []address.Handle{ours, theirs, theirs, ours, theirs} {
		entries = append(entries, b.add(handle, 2))
		b.add(elsewhere, 1)
	}
	for after := range b.heads[elsewhere].Position + 2 {
		page, err := b.SessionPage(t.Context(), "table", after)
		must(t, err)
		wantPage(t, page, slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.Position <= after }), false)
	}
	page, err := b.SessionPage(t.Context(), "unused", 0)
	must(t, err)
	wantPage(t, page, nil, false)
}
