package durable_test

import (
	"fmt"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/auth"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func TestBadInputIsRefusedAndChangesNothing(t *testing.T) {
	const missing, invalid, unknown = messages.CodeMissingField, messages.CodeInvalidField, messages.CodeUnknownFeed
	b := newBed(t)
	f, handle, elsewhere := b.turns(), b.duel(1), b.start(gt.Duel("cellar"))
	item := f.next()
	seq := item.GetBatch().GetThroughSeq()
	url, _ := gt.Serve(t, b.url)
	for _, b.call = range []gt.Caller{b.call, gt.OverConnect(t, url, gt.Token(t, auth.Claims{Role: auth.Narrator}), wire.JSON)} {
		for _, c := range []struct {
			request     proto.Message
			code, field string
		}{
			{&messages.CreateFeedRequest{}, missing, "name"},
			{&messages.CreateFeedRequest{Name: "a.*"}, invalid, "name"},
			{&messages.CreateFeedRequest{Name: strings.Repeat("a", 65)}, invalid, "name"},
			{&messages.CreateFeedRequest{Name: "a", SessionId: "~"}, invalid, "session_id"},
			{&messages.CreateFeedRequest{Name: "a", LeaseMs: 99}, invalid, "lease_ms"},
			{&messages.CreateFeedRequest{Name: "a", LeaseMs: 3_600_001}, invalid, "lease_ms"},
			{&messages.CreateFeedRequest{Name: "a", Viewer: &messages.Viewer{ActorIds: make([]string, 257)}}, messages.CodeTooLarge, "viewer.actor_ids"},
			{&messages.CreateFeedRequest{Name: f.name, SessionId: session}, invalid, "whole_turns"},
			{&messages.CreateFeedRequest{Name: f.name, SessionId: session, WholeTurns: true, Viewer: &messages.Viewer{}}, invalid, "viewer"},
			{&messages.ReadFeedRequest{Name: f.name}, unknown, "name"},
			{&messages.ReadFeedRequest{Name: "*", SessionId: session}, invalid, "name"},
			{&messages.ReadFeedRequest{Name: f.name, SessionId: session, MaxItems: 65}, invalid, "max_items"},
			{&messages.ReadFeedRequest{Name: f.name, SessionId: session, WaitMs: 3001}, invalid, "wait_ms"},
			{&messages.AckFeedRequest{Name: "a", SessionId: session, ItemHandle: handle, ThroughSeq: seq}, unknown, "name"},
			{&messages.AckFeedRequest{Name: f.name, SessionId: session, ThroughSeq: seq}, missing, "item_handle"},
			{&messages.AckFeedRequest{Name: f.name, SessionId: session, ItemHandle: ">", ThroughSeq: seq}, messages.CodeUnknownHandle, "item_handle"},
			{&messages.AckFeedRequest{Name: f.name, SessionId: session, ItemHandle: elsewhere, ThroughSeq: seq}, invalid, "item_handle"},
			{&messages.AckFeedRequest{Name: f.name, SessionId: session, ItemHandle: handle}, missing, "through_seq"},
			{&messages.AckFeedRequest{Name: f.name, SessionId: session, ItemHandle: handle, ThroughSeq: seq - 1}, invalid, "through_seq"},
			{&messages.AckFeedRequest{Name: f.name, SessionId: session, ItemHandle: handle, ThroughSeq: seq + 1}, invalid, "through_seq"},
			{&messages.DeleteFeedRequest{Name: ">", SessionId: session}, invalid, "name"},
			{&messages.DeleteFeedRequest{Name: f.name, SessionId: "*"}, invalid, "session_id"},
		} {
			b.refused(c.request, c.code, c.field)
		}
	}
	b.wantNotes(2)
	b.ok(&messages.CreateFeedRequest{Name: f.name, SessionId: session, WholeTurns: true, LeaseMs: 30_000})
	f.wantNothing()
	f.ack(item)
	b.joined(seq, f.take(1))
}

func TestADeletedFeedLeavesNothingAndItsNameStartsOver(t *testing.T) {
	b := newBed(t)
	f := b.turns()
	b.duel(0)
	first := f.take(1)
	waiting := make(chan struct{})
	go func() {
		defer close(waiting)
		b.refused(&messages.ReadFeedRequest{Name: f.name, SessionId: session, WaitMs: 3000}, messages.CodeUnknownFeed, "name")
	}()
	f.wantNothing()
	for range 2 {
		b.ok(&messages.DeleteFeedRequest{Name: f.name, SessionId: session})
	}
	<-waiting
	b.wantNotes(0)
	for name := range b.stream(journal.StreamName).ConsumerNames(b.ctx).Name() {
		if strings.HasPrefix(name, "feed-") {
			t.Errorf("the consumer %s is left", name)
		}
	}
	b.equal("the new feed", b.turns().take(1), first)
}

func TestFeedsAreLimited(t *testing.T) {
	b := newBed(t)
	for i := range 32 {
		b.ok(&messages.CreateFeedRequest{Name: fmt.Sprint(i), SessionId: "0"})
	}
	b.refused(&messages.CreateFeedRequest{Name: "more", SessionId: "0"}, messages.CodeTooLarge, "session_id")
	// Bare notes stand in for the rest, whose consumers would take long to make.
	ledger, err := journal.OpenLedger(b.ctx, testbed.Connect(t, b.url), 1)
	b.check(err)
	for i := 32; i < 500; i++ {
		_, err = ledger.Put(b.ctx, journal.Note{Key: fmt.Sprintf("feed.%d.name", i)})
		b.check(err)
	}
	b.refused(&messages.CreateFeedRequest{Name: "more"}, messages.CodeTooLarge, "name")
	b.ok(&messages.CreateFeedRequest{Name: "0", SessionId: "0"})
	b.ok(&messages.DeleteFeedRequest{Name: "0", SessionId: "0"})
	b.ok(&messages.CreateFeedRequest{Name: "more"})
}
