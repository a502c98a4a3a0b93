package actors

import (
	"slices"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// exchange is a command and its first reply.
type exchange struct{ request, reply proto.Message }

// playEveryCommand plays a duel with secret dice, so that a second roll would show.
func playEveryCommand(c client, withSeenSeq bool) []exchange {
	start := duel("start")
	start.RngSeed = nil
	played := []exchange{{start, c.ok(start)}}
	handle := played[0].reply.(*messages.StartCombatResponse).GetHandle()
	seen := func() *uint32 {
		if !withSeenSeq {
			return nil
		}
		return new(lastSeq(played[len(played)-1].reply))
	}
	play := func(request proto.Message) { played = append(played, exchange{request, c.ok(request)}) }
	blow := strike(handle, "blow")
	blow.SeenSeq = seen()
	play(blow)
	play(&messages.AdvanceMonsterTurnRequest{Handle: handle, RequestId: "advance", SeenSeq: seen()})
	play(&messages.EndCombatRequest{Handle: handle, RequestId: "end", SeenSeq: seen()})
	return played
}

func TestARepeatGetsTheFirstReply(t *testing.T) {
	for seen, withSeenSeq := range map[string]bool{"with seen_seq": true, "without seen_seq": false} {
		for _, when := range []string{"at once", "after a restart", "after unloading", "in another format"} {
			t.Run(when+" "+seen, func(t *testing.T) {
				b := newBed(t)
				var options Options
				if when == "after unloading" {
					options.UnloadAfter = time.Millisecond
				}
				n := b.node(options)
				played := playEveryCommand(b.client, withSeenSeq)
				watch := b.watch(messages.EventsSubject(session))
				for _, e := range played {
					switch when {
					case "after a restart":
						n = b.restart(n, options)
					case "after unloading":
						eventually(t, "the idle combat is unloaded", func() bool { return actorCount(n) == 0 })
					case "in another format":
						b.format = wire.Protobuf
					}
					wantEqual(t, "the repeat's reply", b.ok(e.request), e.reply)
				}
				for _, e := range slices.Backward(played) {
					wantEqual(t, "the second repeat's reply", b.ok(e.request), e.reply)
				}
				b.wantRecords(uint64(len(played)))
				wantEqual(t, "batches published by repeats", b.heard(watch, n.conn), 0)
			})
		}
	}
}

func TestConcurrentCopiesApplyOnce(t *testing.T) {
	b := newBed(t)
	nodes := []client{b.to(b.node(Options{})), b.to(b.node(Options{}))}
	flood := func(request proto.Message) (first proto.Message) {
		before := b.records()
		var answers []answer
		for i := range 8 {
			answers = append(answers, nodes[i%2].begin(request))
		}
		for _, wait := range answers {
			reply, err := wait()
			must(t, err)
			if first == nil {
				first = reply
			}
			wantEqual(t, "a copy's reply", reply, first)
		}
		b.wantRecords(before + 1)
		return first
	}
	start := duel("start")
	start.RngSeed = nil
	handle := flood(start).(*messages.StartCombatResponse).GetHandle()
	seq := lastSeq(flood(strike(handle, "blow")))
	flood(&messages.AdvanceMonsterTurnRequest{Handle: handle, RequestId: "advance", SeenSeq: &seq})
	flood(&messages.EndCombatRequest{Handle: handle, RequestId: "end"})
}

func TestAnIDWithAnotherBodyIsRefused(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, _ := b.start(duel("start"))
	b.ok(strike(handle, "blow"))
	b.ok(&messages.AdvanceMonsterTurnRequest{Handle: handle, RequestId: "advance"})
	otherSeed, noParty := duel("start"), duel("start")
	otherSeed.RngSeed, noParty.Party = new(uint64(8)), nil
	for _, request := range []proto.Message{
		otherSeed, noParty, pass(handle, "blow", "hero"), pass(handle, "start", "hero"),
		&messages.EndCombatRequest{Handle: handle, RequestId: "advance"}, // both bodies are empty
	} {
		n = b.restart(n, Options{})
		b.refused(request, messages.CodeRequestIDReused, "request_id")
		b.view(handle)
		b.refused(request, messages.CodeRequestIDReused, "request_id")
	}
	b.wantRecords(3)
}

func TestAnIDIsScopedToItsCallerAndCombat(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	handle, _ := b.start(duel("one"))
	other, _ := b.start(duel("two"))
	as := func(caller string) client {
		c := b.client
		c.caller = caller
		return c
	}
	first := b.ok(pass(handle, "id", "hero"))
	wantEqual(t, `the reply to "host"`, as("host").ok(pass(handle, "id", "hero")), first)
	b.wantRecords(3)
	as("ann").refused(pass(handle, "id", "hero"), messages.CodeNotYourTurn, "actor_id")
	as("ann").ok(pass(handle, "id", "foe"))
	as("an").ok(pass(handle, "nid", "hero"))
	b.ok(pass(other, "id", "hero"))
	b.wantRecords(6)
}

func TestARefusalIsNotRemembered(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	noParty := duel("start")
	noParty.Party = nil
	b.refused(noParty, messages.CodeMissingField, "party")
	handle, _ := b.start(duel("start"))
	early := pass(handle, "early", "foe")
	b.refused(early, messages.CodeNotYourTurn, "actor_id")
	b.ok(nthPass(handle, 0))
	b.ok(early)
	b.wantRecords(3)
}

func TestCommandsWithNoIDAreAllNew(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	handle, _ := b.start(duel(""))
	if other, _ := b.start(duel("")); other == handle {
		t.Fatalf("two starts with no request_id share %s", handle)
	}
	b.ok(&messages.AdvanceMonsterTurnRequest{Handle: handle})
	b.ok(&messages.AdvanceMonsterTurnRequest{Handle: handle})
	b.wantRecords(4)
}
