package actors

import (
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/journal"
)

const journalReads = "$JS.API.STREAM.MSG.GET." + journal.StreamName

func TestSeenSeqSparesTheReadingOfHistory(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, seq := b.start(duel("start"))
	for turn := range 10 {
		seq = lastSeq(b.ok(nthPass(handle, turn)))
	}
	n = b.restart(n, Options{})
	reads := b.watch(journalReads)
	for turn := 10; turn < 14; turn++ {
		request := nthPass(handle, turn)
		request.SeenSeq = &seq
		seq = lastSeq(b.ok(request))
	}
	wantEqual(t, "reads to load a combat and play on", b.heard(reads, n.conn), 2)
}

func TestAReloadDoesNotIndexHistoryAgain(t *testing.T) {
	b := newBed(t)
	one, two := b.node(Options{}), b.node(Options{})
	nodes := []client{b.to(one), b.to(two)}
	handle, _ := b.start(duel("start"))
	reads := b.watch(journalReads)
	const turns = 40
	for turn := range turns {
		nodes[turn%2].ok(nthPass(handle, turn))
	}
	// For each turn: the head that shows the actor to be stale, a load, and one record.
	if got := b.heard(reads, one.conn, two.conn); got > 4*turns {
		t.Errorf("%d turns on alternate nodes took %d reads", turns, got)
	}
}

func TestCommandsAreFoundInEveryGap(t *testing.T) {
	b := newBed(t)
	writer, watcher := b.to(b.node(Options{})), b.to(b.node(Options{}))
	handle, _ := writer.start(duel("start"))
	var replies []proto.Message
	for turn := range 12 {
		replies = append(replies, writer.ok(nthPass(handle, turn)))
		if turn%4 == 2 {
			watcher.view(handle)
		}
	}
	for _, turn := range []int{8, 11, 4, 9, 0, 1, 2, 3, 5, 6, 7, 10} {
		wantEqual(t, "the repeat's reply", watcher.ok(nthPass(handle, turn)), replies[turn])
	}
	b.wantRecords(13)
}

func TestANewOwnerLearnsEveryRequestIDInAFewReads(t *testing.T) {
	const commands = 102
	b := newBed(t)
	n := b.node(Options{})
	handle, _ := b.start(duel("start"))
	var replies []proto.Message
	for i := range commands {
		replies = append(replies, b.ok(nthPass(handle, i)))
	}
	n = b.restart(n, Options{})
	reads := b.watch(journalReads)
	b.ok(nthPass(handle, commands))
	// The head is record 103, and then come the setup and records 102, 100, 96 and 64.
	if got := b.heard(reads, n.conn); got > 2*6 { // a slow read is sent twice
		t.Errorf("it took %d reads", got)
	}
	for i, reply := range replies {
		wantEqual(t, "a repeat's reply", b.ok(nthPass(handle, i)), reply)
	}
	b.wantRecords(commands + 2)
}
