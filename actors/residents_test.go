package actors

import (
	"sync"
	"testing"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// stalled starts a duel whose actor serves nothing until resume is called.
func stalled(b *bed) (n *Node, handle string, resume func()) {
	n = b.node(Options{})
	handle, _ = b.start(duel("stalled"))
	n = b.restart(n, Options{})
	gate := make(chan struct{})
	b.intercept(n, handle, func(_ *combatActor, r *request) {
		<-gate
		r.arrived = time.Now() // however slow the machine, no call has waited too long
	})
	resume = sync.OnceFunc(func() { close(gate) })
	b.t.Cleanup(resume)
	return n, handle, resume
}

func TestUnknownHandlesLeaveNoActor(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	for _, handle := range []string{string(address.NewHandle(session, "never sent")), "nonsense", "too.many.parts.here"} {
		for _, request := range []proto.Message{
			nthPass(handle, 0),
			&messages.AdvanceMonsterTurnRequest{Handle: handle},
			&messages.EndCombatRequest{Handle: handle},
			&messages.GetCombatRequest{Handle: handle, SeenSeq: new(uint32(5))},
			&messages.ListEventsRequest{Handle: handle},
		} {
			b.refused(request, messages.CodeUnknownHandle, "handle")
			wantEqual(t, "actors", actorCount(n), 0)
		}
	}
	b.refused(&messages.StartCombatRequest{SessionId: session}, messages.CodeMissingField, "party")
	wantEqual(t, "actors after a refused start", actorCount(n), 0)
	b.wantRecords(0)
}

func TestAFullQueueRefusesCallsOnThatCombatAlone(t *testing.T) {
	b := newBed(t)
	_, handle, resume := stalled(b)
	var answers []answer
	for range maxPending {
		answers = append(answers, b.begin(&messages.GetCombatRequest{Handle: handle}))
	}
	b.refused(nthPass(handle, 0), messages.CodeOverloaded, "")
	b.wantRecords(1)
	other, _ := b.start(duel("other"))
	b.ok(nthPass(other, 0))
	b.history(handle, 0)

	resume()
	for _, wait := range answers {
		_, err := wait()
		must(t, err)
	}
	b.ok(nthPass(handle, 0))
}

func TestACallThatWaitedTooLongIsNotApplied(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, _ := b.start(duel("start"))
	n = b.restart(n, Options{})
	b.intercept(n, handle, func(_ *combatActor, r *request) { r.arrived = r.arrived.Add(-2 * maxWait) })
	b.refused(nthPass(handle, 0), messages.CodeOverloaded, "")
	b.wantRecords(1)
}

func TestBusyWorkersRefuseFurtherCalls(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	for range maxWorkers {
		n.workers <- struct{}{}
	}
	b.refused(duel("start"), messages.CodeOverloaded, "")
	b.wantRecords(0)
	<-n.workers
	b.ok(duel("start"))
}

func TestANodeWithTooManyCallsInHandRefusesMore(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, _ := b.start(duel("start"))
	n.inHand.Add(maxCalls)
	b.refused(nthPass(handle, 0), messages.CodeOverloaded, "")
	b.refused(&messages.RollDiceRequest{Expression: "d6"}, messages.CodeOverloaded, "")
	n.inHand.Add(-maxCalls)
	b.ok(nthPass(handle, 0))
	eventually(t, "no call is in hand", func() bool { return n.inHand.Load() == 0 })
}

func TestCombatsBeyondMaxLoadedArePlayedAndNotKept(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{MaxLoaded: 2})
	for _, id := range []string{"a", "b", "c", "d"} {
		handle, _ := b.start(duel(id))
		b.ok(nthPass(handle, 0))
		b.ok(nthPass(handle, 1))
	}
	wantEqual(t, "actors", actorCount(n), 2)
	b.wantRecords(12)
}

func TestOnlyIdleCombatsAreUnloaded(t *testing.T) {
	b := newBed(t)
	n, handle, resume := stalled(b)
	b.start(duel("idle"))
	wait := b.begin(nthPass(handle, 0))
	eventually(t, "the call is queued", func() bool { _, pending := census(n); return pending == 1 })

	n.residents.unloadIf(func(_ address.Handle, res *resident) bool { return time.Since(res.lastCall) >= time.Hour })
	wantEqual(t, "actors that were used lately", actorCount(n), 2)
	n.residents.unloadIf(func(address.Handle, *resident) bool { return true })
	wantEqual(t, "actors with a call in hand", actorCount(n), 1)
	resume()
	_, err := wait()
	must(t, err)
}

func TestCloseFinishesTheCallsInHand(t *testing.T) {
	b := newBed(t)
	n, handle, resume := stalled(b)
	wait := b.begin(nthPass(handle, 0))
	eventually(t, "the call is queued", func() bool { _, pending := census(n); return pending == 1 })
	var closing sync.WaitGroup
	closing.Go(n.Close)
	direct := b.to(n)
	eventually(t, "new calls are turned away", func() bool {
		_, err := direct.begin(&messages.RollDiceRequest{Expression: "d6"})()
		return refusal.Is(err, messages.CodeUnavailable)
	})

	resume()
	closing.Wait()
	_, err := wait()
	must(t, err)
	b.wantRecords(2)
	wantEqual(t, "actors", actorCount(n), 0)
}
