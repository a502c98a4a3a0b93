package actors

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

func timedDuel(requestID string, options *messages.CombatOptions) *messages.StartCombatRequest {
	start := duel(requestID)
	start.Options = options
	return start
}

// awaitEvent reads live batches, which wakes no combat, up to an event of a type.
func (b *bed) awaitEvent(watch *nats.Subscription, eventType string) (*messages.EventBatch, *messages.Event) {
	b.t.Helper()
	for {
		batch := nextBatch(b.t, watch, b.format)
		if i := slices.IndexFunc(batch.GetEvents(), func(e *messages.Event) bool { return e.GetType() == eventType }); i >= 0 {
			return batch, batch.GetEvents()[i]
		}
	}
}

// rewrite appends a copy of a combat's only record with its clock changed, as
// another node could have, and tells nobody.
func (b *bed) rewrite(handle string, change func(*journal.Record)) {
	b.t.Helper()
	j, err := journal.Open(b.t.Context(), b.conn, journal.Config{Replicas: 1})
	must(b.t, err)
	head, err := j.Head(b.t.Context(), address.Handle(handle))
	must(b.t, err)
	record := proto.CloneOf(head.Record)
	record.Previous, record.RequestId = head.Position, "rewritten"
	change(record)
	_, err = j.Append(b.t.Context(), address.Handle(handle), record)
	must(b.t, err)
}

// overdue makes it as if a record had been committed two days ago.
func overdue(record *journal.Record) {
	record.CommittedAtUnixMs -= (2 * day).Milliseconds()
	for _, c := range record.GetClock().GetCountdowns() {
		c.DueAt.Seconds -= int64((2 * day).Seconds())
	}
}

func TestTimersAlonePlayAFightAsTheAIWould(t *testing.T) {
	b := newBed(t)
	b.node(Options{UnloadAfter: time.Millisecond})
	start := testbed.GoblinAmbush(t)
	start.Options = &messages.CombatOptions{AutoMonsters: true, TurnTimerMs: 1, TurnDefault: "ai"}
	watch := b.watch(messages.EventsSubject(start.GetSessionId()))
	b.start(start)
	_, ended := b.awaitEvent(watch, "combat_ended")

	twin, _, err := engine.Start(testbed.GoblinAmbush(t))
	for err == nil && !twin.Ended() {
		_, err = twin.Advance(nil)
	}
	must(t, err)
	wantEqual(t, "the outcome", ended.GetCombatEnded().GetOutcome(), twin.Outcome())
}

func TestAMonsterWaitsForThePlayer(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, _ := b.start(timedDuel("start", &messages.CombatOptions{AutoMonsters: true, MonsterDelayMs: 20}))
	wantEqual(t, "alarms on the hero's turn", n.alarms.count(), 0)
	watch := b.watch(messages.EventsSubject(session))
	b.ok(nthPass(handle, 0))
	batch, attack := b.awaitEvent(watch, "attack_rolled")
	wantEqual(t, "the attacker", attack.GetAttackRolled().GetActorId(), "foe")
	wantEqual(t, "countdowns after the monster's turn", len(batch.GetCountdowns()), 0)
	wantEqual(t, "whose turn it is", b.view(handle).GetCurrentActorId(), "hero")
	b.wantRecords(3)
}

func TestATimerDoesNotRunOutEarly(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	watch := b.watch(messages.EventsSubject(session))
	request := timedDuel("start", &messages.CombatOptions{TurnTimerMs: 300})
	started := b.ok(request).(*messages.StartCombatResponse)
	due := started.GetCountdowns()[0].GetDueAt().AsTime()
	batch, _ := b.awaitEvent(watch, "timed_out")
	if at := batch.GetCommittedAt().AsTime(); at.Before(due) {
		t.Errorf("it ran out at %v, and was due at %v", at, due)
	}
	wantEqual(t, "whose countdown follows", batch.GetCountdowns()[0].GetActorId(), "foe")
	wantEqual(t, "the start, resent", b.ok(request), proto.Message(started))
	b.refused(&messages.TimeOutRequest{Handle: started.GetHandle(), Timer: "turn", SinceSeq: started.GetCountdowns()[0].GetSinceSeq()},
		messages.CodeStaleTimer, "since_seq")
}

func TestAPausedCountdownOutlastsARestart(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, _ := b.start(timedDuel("start", &messages.CombatOptions{TurnTimerMs: ms(day)}))
	b.ok(&messages.PauseCombatRequest{Handle: handle})
	// A new node's scan trails its commits, and may set the start's alarm again until it reads the pause.
	eventually(t, "no alarm is left", func() bool { return n.alarms.count() == 0 })
	countdowns := func() []*messages.Countdown {
		return b.ok(&messages.GetCombatRequest{Handle: handle}).(*messages.GetCombatResponse).GetCountdowns()
	}
	held := countdowns()
	n = b.restart(n, Options{})
	wantEqual(t, "the countdowns", countdowns(), held)
	b.refused(nthPass(handle, 0), messages.CodeCombatPaused, "handle")
	b.ok(&messages.ResumeCombatRequest{Handle: handle})
	wantEqual(t, "whether it runs", countdowns()[0].GetRunning(), true)
	wantEqual(t, "alarms", n.alarms.count(), 1)
}

func TestADeadlineThatPassedWhileAllWasDownFiresOnce(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, _ := b.start(timedDuel("start", &messages.CombatOptions{TurnTimerMs: ms(day), TurnDefault: "dodge"}))
	n.Close()
	b.rewrite(handle, overdue)
	watch := b.watch(messages.EventsSubject(session))
	b.node(Options{})
	batch, declared := b.awaitEvent(watch, "intent_declared")
	wantEqual(t, "the default", declared.GetIntentDeclared().GetIntent().GetIntentType(), "dodge")
	wantEqual(t, "the next turn's time", batch.GetCountdowns()[0].GetLeftMs(), ms(day))
	wantEqual(t, "whose turn it is", b.view(handle).GetCurrentActorId(), "foe")
	b.wantRecords(3)
}

func TestANewOwnerSeesWhatTheOldOneCommitsLate(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, _ := b.start(timedDuel("start", &messages.CombatOptions{TurnTimerMs: ms(day)}))
	n = b.restart(n, Options{})
	eventually(t, "the scan has found the deadline", func() bool { return n.alarms.count() == 1 })
	b.view(handle) // its actor will be stale
	watch := b.watch(messages.EventsSubject(session))
	b.rewrite(handle, overdue)
	b.awaitEvent(watch, "timed_out")
}

func TestDeadlinesMoveWithTheirPartitions(t *testing.T) {
	const combats = 40
	b := newBed(t)
	options := Options{FailoverAfter: 10 * time.Second}
	first := b.node(options)
	for i := range combats {
		b.start(timedDuel(fmt.Sprint("start-", i), &messages.CombatOptions{TurnTimerMs: ms(day)}))
	}
	second := b.node(options)
	eventually(t, "each node has its own deadlines", func() bool {
		return first.alarms.count() < combats && first.alarms.count()+second.alarms.count() == combats
	})
	first.Close()
	eventually(t, "the second node has them all", func() bool { return second.alarms.count() == combats })
	wantEqual(t, "actors loaded for them", actorCount(second), 0)
}

func TestAnAbandonedFightEnds(t *testing.T) {
	for name, c := range map[string]struct {
		node    Options
		options *messages.CombatOptions
		change  func(*journal.Record)
	}{
		"by its own limit":        {Options{}, &messages.CombatOptions{IdleLimitMs: ms(day)}, overdue},
		"by the operator's limit": {Options{IdleLimit: day}, nil, overdue},
		"when only timers play it": {Options{}, &messages.CombatOptions{TurnTimerMs: ms(day)}, func(record *journal.Record) {
			overdue(record)
			record.Clock.Unattended = maxUnattended
		}},
	} {
		t.Run(name, func(t *testing.T) {
			b := newBed(t)
			n := b.node(c.node)
			handle, _ := b.start(timedDuel("start", c.options))
			n.Close()
			b.rewrite(handle, c.change)
			watch := b.watch(messages.EventsSubject(session))
			b.node(c.node)
			batch, ended := b.awaitEvent(watch, "combat_ended")
			wantEqual(t, "the timer", batch.GetEvents()[0].GetTimedOut().GetTimer(), messages.TimerIdle)
			wantEqual(t, "the ending", ended.GetCombatEnded().GetOutcome().GetEndedReason(), "forced")
		})
	}
}
