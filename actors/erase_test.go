package actors

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/messages"
)

// bury leaves a combat as an erasure does that stops at its tombstone.
func (b *bed) bury(n *Node, handle address.Handle, head uint64) {
	b.t.Helper()
	tombstone := &journal.Record{Previous: head, CommittedAtUnixMs: time.Now().UnixMilli(), Clock: &journal.Clock{Deleted: true}}
	_, err := n.journal.Append(b.t.Context(), handle, tombstone)
	must(b.t, err)
}

func (b *bed) isPurged(handle string) bool {
	b.t.Helper()
	_, err := b.stream().GetLastMsgForSubject(b.t.Context(), "fray.journal."+handle)
	return errors.Is(err, jetstream.ErrMsgNotFound)
}

func (b *bed) awaitPurged(handle string) {
	b.t.Helper()
	eventually(b.t, handle+" is purged", func() bool { return b.isPurged(handle) })
}

func (b *bed) wantErased(handle string) {
	b.t.Helper()
	wantEqual(b.t, "whether it is purged", b.isPurged(handle), true)
	for _, request := range []proto.Message{&messages.GetCombatRequest{Handle: handle}, &messages.ListEventsRequest{Handle: handle}, nthPass(handle, 0)} {
		b.refused(request, messages.CodeUnknownHandle, "handle")
	}
}

func TestADeletedCombatIsGoneAndItsHandleFree(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{IdleLimit: time.Hour})
	handle, seq := b.start(duel("start"))
	other, _ := b.start(duel("other"))
	first := b.ok(strike(handle, "blow"))
	must(t, n.conn.Flush())
	watch := b.watch(messages.EventsSubject(session))

	for range 2 {
		b.ok(&messages.DeleteCombatRequest{Handle: handle})
		b.wantErased(handle)
	}
	wantEqual(t, "the notice", nextBatch(t, watch, b.format), &messages.EventBatch{Handle: handle, SessionId: session, Deleted: true})
	wantEqual(t, "further batches", b.heard(watch, n.conn), 0)
	wantEqual(t, "actors", actorCount(n), 1)
	eventually(t, "one deadline is left", func() bool { return n.alarms.count() == 1 })
	b.view(other)

	b.start(duel("start"))
	wantEqual(t, "the new combat's seq", b.view(handle).GetSeq(), seq)
	wantEqual(t, "the same blow", b.ok(strike(handle, "blow")), first)
	wantEqual(t, "the seq after it", b.view(handle).GetSeq(), lastSeq(first))
}

func TestDeleteSessionReachesEveryNodeAndNoOtherSession(t *testing.T) {
	b := newBed(t)
	options := Options{IdleLimit: time.Hour}
	nodes := []*Node{b.node(options), b.node(options)}
	b.divided(nodes...)
	elsewhere := duel("start")
	elsewhere.SessionId = session + "0"
	kept, _ := b.start(elsewhere)
	var handles []string
	for _, n := range nodes {
		handle, _ := b.start(duel(idOwnedBy(n, "start")))
		handles = append(handles, handle)
		n.holding.scans.Wait() // or one would see the tombstone
	}
	b.ok(&messages.EndCombatRequest{Handle: handles[0]})

	for range 2 {
		b.to(nodes[0]).ok(&messages.DeleteSessionRequest{SessionId: session})
	}
	eventually(t, "the nodes keep only the other session's combat", func() bool {
		return actorCount(nodes[0])+actorCount(nodes[1]) == 1 && nodes[0].alarms.count()+nodes[1].alarms.count() == 1
	})
	for _, handle := range handles {
		b.wantErased(handle)
	}
	b.view(kept)
	b.refused(&messages.DeleteSessionRequest{}, messages.CodeMissingField, "session_id")
	b.refused(&messages.DeleteSessionRequest{SessionId: "*"}, messages.CodeInvalidField, "session_id")
}

func TestRetentionErasesOnlyEndedCombats(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	live, _ := b.start(duel("live"))
	earlier, _ := b.start(duel("earlier"))
	b.ok(&messages.EndCombatRequest{Handle: earlier})
	wantEqual(t, "deadlines with no retention", n.alarms.count(), 0)

	n = b.restart(n, Options{Retention: time.Millisecond})
	later, _ := b.start(duel("later"))
	b.ok(&messages.EndCombatRequest{Handle: later})
	for _, handle := range []string{earlier, later} {
		b.awaitPurged(handle)
		b.wantErased(handle)
	}
	eventually(t, "no deadline is left", func() bool { return n.alarms.count() == 0 })
	b.ok(nthPass(live, 0))
}

func TestRetentionSparesACombatThatAnotherNodeHasJustRewound(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, seq := b.start(duel("start"))
	b.ok(&messages.EndCombatRequest{Handle: handle})
	n.Close()
	// The closed node stands for an owner that read the combat while it was ended.
	n.lifetimes.retention = time.Nanosecond
	stale := &combatActor{node: n, handle: address.Handle(handle)}
	must(t, stale.load(t.Context()))

	b.node(Options{})
	b.ok(&messages.RewindCombatRequest{Handle: handle, ToSeq: seq})
	_, err := stale.serve(t.Context(), &request{alarm: true, call: timeOutCall})
	must(t, err)
	b.wantRecords(3)
	b.ok(nthPass(handle, 0))
}

func TestANewOwnerFinishesAnErasure(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, _ := b.start(duel("start"))
	n.Close()
	b.bury(n, address.Handle(handle), 1)
	n = b.node(Options{})
	b.awaitPurged(handle)
	eventually(t, "no deadline is left", func() bool { return n.alarms.count() == 0 })
}

func TestAStartIsNotAnsweredFromUnderATombstone(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, _ := b.start(duel("start"))
	n.holding.scans.Wait() // or one would finish the erasure
	b.bury(n, address.Handle(handle), 1)
	b.refused(&messages.GetCombatRequest{Handle: handle}, messages.CodeUnknownHandle, "handle")
	wantEqual(t, "the listed combats", len(b.list("").GetCombats()), 0)

	b.start(duel("start"))
	b.ok(nthPass(handle, 0))
}

func TestAFullJournalRefusesCommandsUntilACombatIsDeleted(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{MaxJournalBytes: 16 << 10})
	kept, _ := b.start(duel("kept"))
	filler, seq := b.start(duel("filler"))
	for turn := 0; ; turn++ {
		response, err := b.begin(nthPass(filler, turn))()
		if err != nil {
			wantRefusal(t, err, messages.CodeJournalFull, "")
			break
		}
		seq = lastSeq(response)
	}
	must(t, n.conn.Flush())
	before, watch := b.view(kept), b.watch(messages.EventsSubject(session))
	b.refused(strike(kept, "blow"), messages.CodeJournalFull, "")
	b.refused(duel("new"), messages.CodeJournalFull, "")
	wantEqual(t, "batches", b.heard(watch, n.conn), 0)
	wantEqual(t, "the view", b.view(kept), before)
	wantEqual(t, "events", len(b.history(filler, 0)), int(seq))
	b.ok(nthPass(filler, 0))

	b.ok(&messages.DeleteCombatRequest{Handle: filler})
	untouched, _ := b.start(duel("new"))
	wantEqual(t, "the dice", b.ok(strike(kept, "blow")), b.ok(strike(untouched, "blow")))
}

func TestCommandsThatRaceADeletionLeaveNothing(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	for round := range 10 {
		handle, _ := b.start(duel(fmt.Sprint(round)))
		var answers []answer
		for turn := range 5 {
			answers = append(answers, b.begin(nthPass(handle, turn)))
		}
		b.ok(&messages.DeleteSessionRequest{SessionId: session})
		for _, wait := range answers {
			if _, err := wait(); err != nil {
				wantRefusal(t, err, messages.CodeUnknownHandle, "handle")
			}
		}
		b.wantErased(handle)
	}
	eventually(t, "no actor is left", func() bool { return actorCount(n) == 0 })
}
