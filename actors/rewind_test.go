package actors

import (
	"fmt"
	"testing"

	"github.com/frayserver/fray/messages"
)

func rewindTo(handle string, seq uint32) *messages.RewindCombatRequest {
	return &messages.RewindCombatRequest{Handle: handle, RequestId: fmt.Sprint("rewind-", seq), ToSeq: seq}
}

func TestRewindCrossesSetupsInBothDirections(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, _ := b.start(duel("start"))
	before := b.view(handle)
	struck := b.ok(strike(handle, "strike"))
	b.ok(reinforce(handle))
	b.ok(widen(handle))
	after := b.view(handle)

	last := after.GetSeq()
	for _, want := range []*messages.View{before, after} {
		request, records := rewindTo(handle, want.GetSeq()), b.records()
		first := b.ok(request)
		want.Seq = last + 1
		wantEqual(t, "the event", eventsOf(first)[0].GetRewound(),
			&messages.Rewound{VoidsFromSeq: request.GetToSeq() + 1, VoidsThroughSeq: last, Reason: "gm", View: want})
		wantEqual(t, "the rewind, resent", b.ok(request), first)
		n = b.restart(n, Options{})
		wantEqual(t, "the rewind, resent to a new node", b.ok(request), first)
		wantEqual(t, "a voided command, resent", b.ok(strike(handle, "strike")), struck)
		wantEqual(t, "the view", b.view(handle), want)
		b.wantRecords(records + 1)
		last = lastSeq(b.ok(pass(handle, fmt.Sprint("after-", last), want.GetCurrentActorId())))
	}
	wantEqual(t, "the number of events", uint32(len(b.history(handle, 0))), last)
}

func TestRewindGoesOnlyToTheEndOfAnEarlierCommand(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	handle, started := b.start(duel("start"))
	ordered := lastSeq(b.ok(askFoe(handle)))
	paused := lastSeq(b.ok(retreat(handle)))
	last := lastSeq(b.ok(&messages.AnswerPromptRequest{Handle: handle, ActorId: "foe", PromptId: paused}))
	view := b.view(handle)
	for _, seq := range []uint32{0, started - 1, ordered + 1, last, last + 1} {
		b.refused(rewindTo(handle, seq), messages.CodeInvalidField, "to_seq")
	}
	b.refused(rewindTo(handle, paused), messages.CodeNotAllowed, "to_seq")
	b.wantRecords(4)
	wantEqual(t, "the view", b.view(handle), view)
}
