package durable_test

import (
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/actors"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

func overtaken(handle string, from, through, attempt uint32) *messages.FeedItem {
	return &messages.FeedItem{
		Overtaken: true, Attempt: attempt, Batch: &messages.EventBatch{Handle: handle, SessionId: session, FromSeq: from, ThroughSeq: through, Deleted: true},
	}
}

func (b *bed) wantNotes(want uint64) {
	b.Helper()
	b.equal("the ledger's notes", b.stream(journal.LedgerName).CachedInfo().State.Msgs, want)
}

func TestDeletionIsToldToTheFeedsThatAreBehind(t *testing.T) {
	b := newBed(t)
	handle := b.duel(3)
	unread := b.feed(&messages.CreateFeedRequest{Name: "unread", LeaseMs: 100})
	behind, holding := b.turns(), b.feed(&messages.CreateFeedRequest{Name: "holding", WholeTurns: true})
	level := b.feed(&messages.CreateFeedRequest{Name: "level", WholeTurns: true})
	elsewhere := b.feed(&messages.CreateFeedRequest{Name: "turns", SessionId: "cellar"})
	told, held := behind.take(2)[1].GetBatch().GetThroughSeq(), holding.next()
	level.rest(handle)
	b.ok(&messages.NarrateRequest{Handle: handle, FromSeq: 1, Text: "No loss to a feed of turns."})
	later := b.feed(&messages.CreateFeedRequest{Name: "later", FromNow: true})
	_, last := b.history(handle, nil)
	b.ok(&messages.DeleteCombatRequest{Handle: handle})

	b.equal("the unread feed", unread.next(), overtaken(handle, 1, last, 1))
	b.equal("that again", unread.take(1)[0], overtaken(handle, 1, last, 2))
	loss := behind.next()
	b.equal("the feed that was behind", loss, overtaken(handle, told+1, last, 1))
	behind.wantNothing()
	behind.ack(loss)
	behind.ack(loss)
	holding.ack(held)
	b.equal("the feed with an item out", holding.take(1)[0], overtaken(handle, held.GetBatch().GetThroughSeq()+1, last, 1))
	feeds := []feed{unread, behind, holding, level, elsewhere, later}
	for _, f := range feeds {
		f.wantNothing()
	}
	b.wantNotes(uint64(len(feeds)))
}

func TestRetentionOvertakesAFeed(t *testing.T) {
	b := newBedWith(t, actors.Options{Retention: 50 * time.Millisecond})
	f, handle := b.turns(), b.duel(1)
	told := f.take(1)[0].GetBatch().GetThroughSeq()
	last := b.ok(&messages.EndCombatRequest{Handle: handle}).(*messages.EndCombatResponse).GetThroughSeq()
	testbed.Eventually(t, "the combat is purged", func() bool { return b.stream(journal.StreamName).CachedInfo().State.Msgs == 0 })
	b.equal("the item", f.next(), overtaken(handle, told+1, last, 1))
}

func TestAnErasureThatStoppedAtItsTombstoneIsToldOnceItIsSwept(t *testing.T) {
	b := newBed(t)
	f, handle := b.turns(), b.duel(0)
	_, last := b.history(handle, nil)
	b.node.Close()
	tombstone, err := proto.Marshal(&journal.Record{Format: 1, Previous: 1, CommittedAtUnixMs: 1, Clock: &journal.Clock{Deleted: true}})
	b.check(err)
	_, err = b.jetStream().Publish(b.ctx, "fray.journal."+handle, tombstone)
	b.check(err)
	b.startNode(actors.Options{})
	b.equal("the item", f.next(), overtaken(handle, 1, last, 1))
}

func TestAHandleThatIsUsedAgainStartsOver(t *testing.T) {
	b := newBed(t)
	f, start := b.turns(), gt.Duel(session)
	start.RequestId = "again"
	for range 2 {
		handle := b.start(start)
		b.pass(handle, 0, 2)
		b.equal("turns", len(f.rest(handle)), 4)
		b.ok(&messages.DeleteCombatRequest{Handle: handle})
	}
	// A purge by hand leaves the feed's note behind.
	f.rest(b.start(start))
	b.check(b.stream(journal.StreamName).Purge(b.ctx))
	b.node.Close()
	b.startNode(actors.Options{})
	b.joined(0, f.rest(b.start(start)))
}

func TestFullStoresDoNotStopAnErasure(t *testing.T) {
	b := newBedWith(t, actors.Options{MaxJournalBytes: 8 << 10})
	f, handle := b.turns(), b.duel(0)
	for turn := 0; ; turn++ {
		if _, err := b.call(gt.Pass(handle, turn)); refusal.Is(err, messages.CodeJournalFull) {
			break
		}
	}
	_, last := b.history(handle, nil)
	b.ok(&messages.DeleteCombatRequest{Handle: handle})
	b.equal("the item", f.take(1)[0], overtaken(handle, 1, last, 1))

	config := b.stream(journal.LedgerName).CachedInfo().Config
	config.MaxMsgs, config.Discard = 1, jetstream.DiscardNew
	_, err := b.jetStream().UpdateStream(b.ctx, config)
	b.check(err)
	handle = b.duel(0)
	b.refused(&messages.ReadFeedRequest{Name: f.name, SessionId: session}, messages.CodeJournalFull, "")
	b.ok(&messages.DeleteCombatRequest{Handle: handle})
	b.equal("records", b.stream(journal.StreamName).CachedInfo().State.Msgs, uint64(0))
	b.ok(&messages.DeleteFeedRequest{Name: f.name, SessionId: session})
	b.wantNotes(0)
}

func TestDeletingASessionRemovesItsFeedsAndTellsTheRest(t *testing.T) {
	b := newBed(t)
	f, all, handle := b.turns(), b.feed(&messages.CreateFeedRequest{Name: "all"}), b.duel(1)
	f.take(1)
	_, last := b.history(handle, nil)
	b.ok(&messages.DeleteSessionRequest{SessionId: session})
	b.refused(&messages.ReadFeedRequest{Name: f.name, SessionId: session}, messages.CodeUnknownFeed, "name")
	b.equal("the item", all.take(1)[0], overtaken(handle, 1, last, 1))
	b.wantNotes(1)
}
