package compat

import (
	"maps"
	"testing"

	"google.golang.org/protobuf/proto"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

func nextItem(t *testing.T, host gt.Caller, f feed) *messages.FeedItem {
	t.Helper()
	var items []*messages.FeedItem
	testbed.Eventually(t, "the feed gives an item", func() bool {
		items = gt.Must[*messages.ReadFeedResponse](t, host, &messages.ReadFeedRequest{Name: f.Name, SessionId: f.SessionID, WaitMs: 200}).GetItems()
		return len(items) > 0
	})
	return items[0]
}

func acknowledge(t *testing.T, host gt.Caller, f feed, item *messages.FeedItem) {
	t.Helper()
	batch := item.GetBatch()
	gt.Must[proto.Message](t, host, &messages.AckFeedRequest{Name: f.Name, SessionId: f.SessionID, ItemHandle: batch.GetHandle(), ThroughSeq: batch.GetThroughSeq()})
}

// drain requires that a feed gives all that it is owed, in order, and nothing that was acknowledged.
func drain(t *testing.T, host gt.Caller, f feed) {
	t.Helper()
	for left := maps.Clone(f.Owed); len(left) > 0; {
		item := nextItem(t, host, f)
		batch := item.GetBatch()
		want := left[batch.GetHandle()]
		if batch.GetFromSeq() != want.FromSeq || item.GetAttempt() != want.Attempts+1 || item.GetOvertaken() != want.Erased {
			t.Fatalf("the feed gave %v, and is owed %+v", item, left)
		}
		acknowledge(t, host, f, item)
		left[batch.GetHandle()] = owed{FromSeq: batch.GetThroughSeq() + 1, ThroughSeq: want.ThroughSeq}
		if batch.GetThroughSeq() == want.ThroughSeq {
			delete(left, batch.GetHandle())
		}
	}
}
