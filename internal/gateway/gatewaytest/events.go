package gatewaytest

import (
	"context"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/messages"
)

// Source gives the batches of a subscription.
type Source interface {
	NextBatch(ctx context.Context) (*messages.EventBatch, error)
}

// Next waits for a batch.
func Next(tb testing.TB, source Source) *messages.EventBatch {
	tb.Helper()
	batch, err := source.NextBatch(Context(tb))
	if err != nil {
		tb.Fatalf("waiting for a batch: %v", err)
	}
	return batch
}

// Follow collects one combat's events from afterSeq to throughSeq, and ends the
// test if the batches' ranges leave a gap or overlap.
func Follow(tb testing.TB, source Source, afterSeq, throughSeq int) (events []*messages.Event) {
	tb.Helper()
	for afterSeq < throughSeq {
		batch := Next(tb, source)
		if int(batch.GetFromSeq()) != afterSeq+1 {
			tb.Fatalf("after event %d came a batch from %d through %d", afterSeq, batch.GetFromSeq(), batch.GetThroughSeq())
		}
		events, afterSeq = append(events, batch.GetEvents()...), int(batch.GetThroughSeq())
	}
	return events
}

// History lists every event of a combat.
func History(tb testing.TB, call Caller, handle string) (events []*messages.Event) {
	tb.Helper()
	for page := (&messages.ListEventsResponse{More: true}); page.GetMore(); {
		page = Must[*messages.ListEventsResponse](tb, call, &messages.ListEventsRequest{Handle: handle, AfterSeq: page.GetThroughSeq()})
		events = append(events, page.GetEvents()...)
	}
	return events
}

// Same ends the test at the first difference between two lists.
func Same[M proto.Message](tb testing.TB, what string, got, want []M) {
	tb.Helper()
	for i := range min(len(got), len(want)) {
		if !proto.Equal(got[i], want[i]) {
			tb.Fatalf("%s: at %d\n got %v\nwant %v", what, i, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		tb.Fatalf("%s: got %d, want %d", what, len(got), len(want))
	}
}
