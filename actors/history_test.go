package actors

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/types/known/structpb"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// wordyPass is a pass of which a page holds only a dozen or so.
func wordyPass(handle string, n int) *messages.SubmitPlayerIntentRequest {
	request := nthPass(handle, n)
	request.Intent.Metadata = &structpb.Struct{Fields: map[string]*structpb.Value{"says": structpb.NewStringValue(strings.Repeat("a", 4000))}}
	return request
}

func TestListEventsFromEverySeq(t *testing.T) {
	b := newBed(t)
	b.format = wire.Protobuf
	b.node(Options{})
	other, _ := b.start(duel("other"))
	started := b.ok(duel("start")).(*messages.StartCombatResponse)
	handle, all := started.GetHandle(), started.GetEvents()
	for turn, otherTurn := 0, 0; turn < 16; turn++ {
		all = append(all, eventsOf(b.ok(wordyPass(handle, turn)))...)
		for range turn % 3 {
			b.ok(nthPass(other, otherTurn))
			otherTurn++
		}
	}
	if !b.ok(&messages.ListEventsRequest{Handle: handle}).(*messages.ListEventsResponse).GetMore() {
		t.Fatal("the whole history came in one page")
	}
	for after := range len(all) + 1 {
		wantEvents(t, "listed events", b.history(handle, uint32(after)), all[after:])
	}
}

func listSession(c client, sessionID, cursor string) *messages.ListSessionEventsResponse {
	c.t.Helper()
	return c.ok(&messages.ListSessionEventsRequest{SessionId: sessionID, Cursor: cursor}).(*messages.ListSessionEventsResponse)
}

func sessionHistory(c client, cursor string) (batches []*messages.EventBatch, end string) {
	c.t.Helper()
	for {
		page := listSession(c, session, cursor)
		batches, cursor = append(batches, page.GetBatches()...), page.GetCursor()
		if !page.GetMore() {
			return batches, cursor
		}
	}
}

func TestListSessionEventsFromEveryCursor(t *testing.T) {
	b := newBed(t)
	b.format = wire.Protobuf
	b.node(Options{})
	watch := b.watch(messages.EventsSubject(session))
	elsewhere := duel("elsewhere")
	elsewhere.SessionId = session + "0"
	foreign, _ := b.start(elsewhere)
	one, _ := b.start(duel("one"))
	two, _ := b.start(duel("two"))
	const turns = 8
	for turn := range turns {
		for _, handle := range []string{one, foreign, two} {
			b.ok(wordyPass(handle, turn))
		}
	}
	b.ok(&messages.EndCombatRequest{Handle: one})
	b.ok(&messages.EndCombatRequest{Handle: foreign})
	if !listSession(b.client, session, "").GetMore() {
		t.Fatal("the whole history came in one page")
	}

	all, end := sessionHistory(b.client, "")
	wantEqual(t, "the number of batches", len(all), 2*turns+3)
	for i, batch := range all {
		live := nextBatch(t, watch, wire.JSON)
		live.Cursor = batch.GetCursor()
		wantEqual(t, "a listed batch", batch, live)
		rest, restEnd := sessionHistory(b.client, batch.GetCursor())
		wantEqual(t, "the last cursor", restEnd, end)
		wantEqual(t, "the number of batches after a cursor", len(rest), len(all)-i-1)
		for j := range rest {
			wantEqual(t, "a resumed batch's cursor", rest[j].GetCursor(), all[i+1+j].GetCursor())
		}
	}
}

func TestTheLatestCursorSkipsOnlyThePast(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	for _, requestID := range []string{"in an empty journal", "after another combat"} {
		latest := listSession(b.client, session, address.Latest)
		wantEqual(t, "batches", len(latest.GetBatches()), 0)
		for _, quiet := range []string{session, "never-used"} {
			wantEqual(t, "an empty page", listSession(b.client, quiet, latest.GetCursor()), latest)
		}
		handle, _ := b.start(duel(requestID))
		batches, _ := sessionHistory(b.client, latest.GetCursor())
		if len(batches) != 1 || batches[0].GetHandle() != handle {
			t.Fatalf("after the latest cursor came %v, want the start of %s", batches, handle)
		}
	}
}
