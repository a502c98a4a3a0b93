package journal

import (
	"context"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/messages"
)

func TestReadsReturnWhatWasAppended(t *testing.T) {
	b := newBed(t)
	b.add(theirs, 1)
	first, middle, last := b.add(ours, 2), b.add(ours, 1), b.add(ours, 3)
	b.add(theirs, 1)
	want := func(want Entry) func(Entry, error) {
		return func(got Entry, err error) {
			if err != nil || got.Position != want.Position || got.Handle != ours || !proto.Equal(got.Record, want.Record) {
				t.Errorf("got %v at %d (%v), want %v at %d", got.Record, got.Position, err, want.Record, want.Position)
			}
		}
	}
	want(first)(b.First(t.Context(), ours))
	want(middle)(b.At(t.Context(), middle.Position))
	want(last)(b.Head(t.Context(), ours))
}

func TestWhatIsAbsentIsNotFound(t *testing.T) {
	b := newBed(t)
	b.add(theirs, 1)
	_, err := b.Head(t.Context(), ours)
	wantError(t, err, ErrNotFound)
	_, err = b.First(t.Context(), ours)
	wantError(t, err, ErrNotFound)
	_, err = b.At(t.Context(), 2)
	wantError(t, err, ErrNotFound)
	_, err = b.CombatPage(t.Context(), ours, 0)
	wantError(t, err, ErrNotFound)
}

func TestSetupFollowsARecordsPointer(t *testing.T) {
	b := newBed(t)
	record := b.following(ours, 1, 0)
	record.Setup = []byte("setup")
	holder := b.put(ours, record)
	record = b.following(ours, 1, 0)
	record.SetupAt = holder.Position
	later := b.put(ours, record)
	for _, entry := range []Entry{holder, later} {
		if setup, err := b.Setup(t.Context(), entry); err != nil || string(setup.GetSetup()) != "setup" {
			t.Errorf("the setup at %d is %q (%v)", entry.Position, setup.GetSetup(), err)
		}
	}
	must(t, b.stream.DeleteMsg(t.Context(), holder.Position))
	_, err := b.Setup(t.Context(), later)
	wantError(t, err, ErrUnreadable)
}

func TestAForeignRecordIsUnreadable(t *testing.T) {
	b := newBed(t)
	encode := func(record *Record) []byte {
		data, err := proto.Marshal(record)
		must(t, err)
		return data
	}
	events := []*messages.Event{{Seq: 1}}
	for name, data := range map[string][]byte{
		"a later format": encode(&Record{Format: format + 1, Events: events}),
		"no format":      encode(&Record{Events: events}),
		"no events":      encode(&Record{Format: format}),
		"not protobuf":   []byte("{}"),
	} {
		t.Run(name, func(t *testing.T) {
			_, err := b.jetStream.Publish(t.Context(), subjectPrefix+string(ours), data)
			must(t, err)
			_, err = b.Head(t.Context(), ours)
			wantError(t, err, ErrUnreadable)
		})
	}
}

func TestReadsInFlightAreBounded(t *testing.T) {
	b := newBed(t)
	b.add(ours, 1)
	for range maxReads {
		b.reads <- struct{}{}
	}
	for _, read := range []func(context.Context) error{
		func(ctx context.Context) error { _, err := b.Head(ctx, ours); return err },
		func(ctx context.Context) error { _, err := b.End(ctx); return err },
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		err := read(ctx)
		cancel()
		wantError(t, err, context.DeadlineExceeded)
	}
	<-b.reads
	b.wantEnd(1)
	b.wantEnd(1)
}

func TestPagesWaitTheirTurnAndHoldUpNoOtherRead(t *testing.T) {
	b := newBed(t)
	last := b.add(ours, 1)
	for range maxPages {
		b.pages <- struct{}{}
	}
	for _, read := range []func(context.Context) (Page, error){
		func(ctx context.Context) (Page, error) { return b.CombatPage(ctx, ours, 0) },
		func(ctx context.Context) (Page, error) { return b.SessionPage(ctx, ours.Session(), 0) },
	} {
		ctx, cancel := context.WithTimeout(t.Context(), maxPageTime+50*time.Millisecond)
		_, err := read(ctx)
		cancel()
		wantError(t, err, context.DeadlineExceeded)
		<-b.pages
		if page, err := read(t.Context()); err != nil || len(page.Entries) != 1 {
			t.Errorf("in its turn, a page has %d records (%v)", len(page.Entries), err)
		}
		b.pages <- struct{}{}
	}
	if _, err := b.CombatPage(t.Context(), ours, last.ThroughSeq()); err != nil {
		t.Errorf("a reader that has caught up needs no turn, and got %v", err)
	}
}
