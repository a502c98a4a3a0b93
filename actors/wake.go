package actors

import (
	"context"
	"fmt"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	// timerCaller is who a record says sent a timer's command.
	timerCaller = "(timer)"
	// maxUnattended bounds the commands that timers send a combat in a row. It
	// then ends as abandoned, or a stalemate of automatic turns would never stop.
	maxUnattended = 10_000

	// How long a combat that could not be woken is left.
	snoozeOutage = 250 * time.Millisecond
	snoozeFull   = 5 * time.Second
	snoozeFault  = time.Minute
)

var timeOutCall = api.Of(&messages.TimeOutRequest{})

// note sets the alarm of a combat, if it is this node's.
func (n *Node) note(last journal.Sighting) {
	if n.member.Owns(last.Handle.Partition()) {
		due, _ := n.lifetimes.next(last.Glance)
		n.alarms.set(last.Handle, last.Position, due)
	}
}

// ring has a combat's actor see to whatever is due.
func (n *Node) ring(handle address.Handle) {
	owned := n.member.Owns(handle.Partition())
	if !owned {
		n.alarms.clear(handle)
	}
	if !owned || n.admit() != nil {
		n.alarms.answered(handle, snoozeOutage)
		return
	}
	n.residents.send(&request{alarm: true, arrived: time.Now(), term: n.member.Term(), handle: handle, call: timeOutCall, caller: timerCaller})
}

// woken ends the ringing of a combat's alarm.
func (n *Node) woken(handle address.Handle, failure error) {
	var snooze time.Duration
	switch refusal.Code(failure) {
	case refusal.Code(nil):
	case messages.CodeUnavailable, messages.CodeOverloaded:
		snooze = snoozeOutage
	case messages.CodeJournalFull:
		snooze = snoozeFull
	default:
		snooze = snoozeFault
		n.log.Error("timer failed", "handle", handle, "error", failure)
	}
	n.alarms.answered(handle, snooze)
}

// wake does what is due, if anything is, or returns journal.ErrStale.
func (a *combatActor) wake(ctx context.Context, r *request) (proto.Message, error) {
	fresh := a.combat == nil
	if fresh {
		if err := a.load(ctx); refusal.Is(err, messages.CodeUnknownHandle) {
			return nil, a.sweep(ctx)
		} else if err != nil {
			return nil, err
		}
	}
	switch due, timeout := a.node.lifetimes.next(a.last); {
	case due != 0 && due <= time.Now().UnixMilli() && timeout != nil:
		return nil, a.timeOut(ctx, r, timeout)
	case due != 0 && due <= time.Now().UnixMilli():
		a.combat = nil
		return nil, a.node.expire(ctx, a.handle, a.head)
	case !fresh:
		// The alarm may come from a record that another node wrote.
		if err := a.checkHead(ctx); err != nil {
			return nil, err
		}
	}
	a.node.alarms.clear(a.handle)
	a.node.note(journal.Sighting{Glance: a.last, Position: a.head, Handle: a.handle})
	return nil, nil
}

func (a *combatActor) timeOut(ctx context.Context, r *request, timeout *messages.TimeOutRequest) error {
	if a.last.GetClock().GetUnattended() >= maxUnattended || a.combat.Seq() >= maxEvents {
		timeout = &messages.TimeOutRequest{Timer: messages.TimerIdle}
	}
	r.body, r.requestID = timeout, fmt.Sprint("after-", a.combat.Seq())
	revision := a.combat.SetupRevision()
	events, err := a.combat.Do(timeout)
	if err == nil {
		_, err = a.commitCommand(ctx, r, events, revision)
	}
	if err == nil {
		a.node.metrics.timeouts.WithLabelValues(timeout.GetTimer()).Inc()
	}
	return err
}
