package journal

import (
	"slices"
	"testing"

	"github.com/nats-io/nats.go/jetstream"
)

type ledgerBed struct {
	*Ledger

	t *testing.T
}

func newLedger(t *testing.T) ledgerBed {
	t.Helper()
	t.Parallel()
	conn, _ := connect(t)
	l, err := OpenLedger(t.Context(), conn, 1)
	must(t, err)
	return ledgerBed{l, t}
}

func (b ledgerBed) put(key, value string, revision uint64) Note {
	b.t.Helper()
	note, err := b.Put(b.t.Context(), Note{Key: key, Value: []byte(value), Revision: revision})
	must(b.t, err)
	return note
}

func (b ledgerBed) wantKeys(filter string, want ...string) {
	b.t.Helper()
	if got, err := b.Keys(b.t.Context(), filter); err != nil || !slices.Equal(got, want) {
		b.t.Fatalf("the keys %s are %q (%v), want %q", filter, got, err, want)
	}
}

func TestANoteChangesOnlyFromItsRevision(t *testing.T) {
	b := newLedger(t)
	_, err := b.Get(t.Context(), "a")
	wantError(t, err, ErrNotFound)
	first := b.put("a", "one", 0)
	second := b.put("a", "two", first.Revision)
	for _, revision := range []uint64{0, first.Revision, second.Revision + 1} {
		_, err = b.Put(t.Context(), Note{Key: "a", Value: []byte("two"), Revision: revision})
		wantError(t, err, ErrStale)
	}
	if got, err := b.Get(t.Context(), "a"); err != nil || got.Key != "a" || string(got.Value) != "two" || got.Revision != second.Revision {
		t.Fatalf("got %+v, %v; want %+v", got, err, second)
	}
	must(t, b.Delete(t.Context(), "a", 0))
	_, err = b.Put(t.Context(), second)
	wantError(t, err, ErrStale)
	b.put("a", "", 0)
}

func TestNotesAreReadInTheOrderOfTheirLastChange(t *testing.T) {
	b := newLedger(t)
	first := b.put("x.a", "old", 0)
	b.put("y.b", "other", 0)
	b.put("x.c", "c", 0)
	b.put("x.a", "a", first.Revision)
	var note Note
	var err error
	for _, want := range []string{"c", "a"} {
		if note, err = b.Next(t.Context(), "x.*", note.Revision); err != nil || string(note.Value) != want {
			t.Fatalf("got %+v, %v; want %s", note, err, want)
		}
	}
	_, err = b.Next(t.Context(), "x.*", note.Revision)
	wantError(t, err, ErrNotFound)
}

func TestDeleteAndTrimSpareLaterNotes(t *testing.T) {
	b := newLedger(t)
	b.put("y.a", "", 0)
	first := b.put("x.a", "", 0)
	second := b.put("x.a", "", first.Revision)
	b.put("x.c", "", 0)
	b.put("x.b", "", 0)
	must(t, b.Delete(t.Context(), "x.*", first.Revision))
	b.wantKeys("x.*", "x.a", "x.b", "x.c")
	must(t, b.Delete(t.Context(), "x.*", second.Revision))
	b.wantKeys("x.*", "x.b", "x.c")
	must(t, b.Trim(t.Context(), "x.*", 2))
	b.wantKeys("x.*", "x.b", "x.c")
	must(t, b.Trim(t.Context(), "x.*", 1))
	b.wantKeys(">", "x.b", "y.a")
}

func TestALedgerThatIsFullOrForeignSaysSo(t *testing.T) {
	b := newLedger(t)
	_, err := b.jetStream.Publish(t.Context(), ledgerPrefix+"later", []byte{ledgerFormat + 1})
	must(t, err)
	_, err = b.Get(t.Context(), "later")
	wantError(t, err, ErrUnreadable)

	config := b.stream.CachedInfo().Config
	config.MaxMsgs, config.Discard = 1, jetstream.DiscardNew
	_, err = b.jetStream.UpdateStream(t.Context(), config)
	must(t, err)
	_, err = b.Put(t.Context(), Note{Key: "more"})
	wantError(t, err, ErrFull)

	config.AllowDirect = true
	_, err = b.jetStream.UpdateStream(t.Context(), config)
	must(t, err)
	if _, err = OpenLedger(t.Context(), b.jetStream.Conn(), 1); err == nil {
		t.Fatal("a ledger with allow_direct was opened")
	}
}
