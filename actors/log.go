package actors

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/asynkron/protoactor-go/actor"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/narrated"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// logActor owns a session's log: its rolls, checks and rests. The log is kept like
// a combat that has ended, but has no state, so each record holds its reply instead.
type logActor struct {
	node   *Node
	handle address.Handle

	// head is the last record, if there is one, and first the position of the first.
	head    journal.Entry
	first   uint64
	history commandIndex
}

// refuseUnrecorded refuses the fields that mean nothing without a session.
func refuseUnrecorded(r *request) error {
	labelled, _ := r.body.(*messages.RollDiceRequest)
	if r.requestID != "" || r.body.(interface{ GetSecret() bool }).GetSecret() || labelled.GetLabel() != "" {
		return refusal.New(messages.CodeMissingField, "session_id", "request_id, secret and label are for what a session records")
	}
	return nil
}

func (a *logActor) receive(c actor.Context) {
	r, ok := c.Message().(*request)
	if !ok {
		return
	}
	response, err := guarded(r, a.serve)
	a.node.residents.release(a.handle, a.head.Record != nil)
	a.node.finish(r, response, err)
}

func (a *logActor) serve(ctx context.Context, r *request) (proto.Message, error) {
	if !r.alarm {
		if err := r.decode(); err != nil {
			return nil, err
		}
	}
	switch {
	case r.call.Name == messages.CallDeleteCombat:
		return &messages.DeleteCombatResponse{}, a.node.deleteCombat(ctx, a.handle)
	case r.call.OnCombat() && r.call.Name != messages.CallNarrate && !r.alarm:
		// A nudge comes this way too, and so sets or clears the log's alarm.
		if err := a.load(ctx); err != nil {
			return nil, err
		}
		return nil, refusal.New(messages.CodeUnknownHandle, "handle", "this is a session's log, which has events and is no combat")
	}
	for range maxAttempts {
		if response, err := a.attempt(ctx, r); !errors.Is(err, journal.ErrStale) {
			return response, err
		}
		a.node.metrics.conflicts.Inc()
	}
	return nil, overloaded("other nodes keep writing to this session's log")
}

// attempt reads the head every time, so that a refusal or a repeat is never stale.
func (a *logActor) attempt(ctx context.Context, r *request) (proto.Message, error) {
	if err := a.load(ctx); err != nil {
		return nil, err
	}
	if r.alarm {
		return nil, a.expire(ctx)
	}
	if !r.minted {
		earlier, err := a.history.find(ctx, a.node.journal, keyOf(r.caller, r.requestID), r.seenSeq)
		switch {
		case errors.Is(err, journal.ErrNotFound): // the log has just been erased
			return nil, journal.ErrStale
		case err != nil:
			return nil, a.node.journalFailure(a.handle, err)
		case earlier.Record != nil:
			return repeatLogged(r, earlier)
		}
	}
	response, told, err := a.resolve(r)
	if err != nil {
		return nil, err
	}
	return response, a.commit(ctx, r, response, told)
}

func (a *logActor) load(ctx context.Context) error {
	head, err := a.node.journal.Head(ctx, a.handle)
	if errors.Is(err, journal.ErrNotFound) {
		a.head, a.first, a.history = journal.Entry{}, 0, commandIndex{}
		a.node.alarms.clear(a.handle)
		err = a.node.journal.Sweep(ctx, a.handle)
	}
	if err != nil {
		return a.node.journalFailure(a.handle, err)
	}
	if head.Record != nil {
		a.moveTo(head)
	}
	return nil
}

func (a *logActor) moveTo(head journal.Entry) {
	// Records point to the first as a combat's do to its setup, which tells a log from one that was erased.
	first := head.GetSetupAt()
	if first == 0 {
		first = head.Position
	}
	if first != a.first {
		a.first, a.history = first, commandIndex{}
	}
	a.head = head
	a.history.advanceTo(head)
	a.node.note(head.Glance())
}

func (a *logActor) expire(ctx context.Context) error {
	if a.head.Record == nil {
		return nil
	}
	if due, _ := a.node.lifetimes.next(a.head.Glance().Glance); due != 0 && due <= time.Now().UnixMilli() {
		return a.node.expire(ctx, a.handle, a.head.Position)
	}
	a.node.alarms.clear(a.handle)
	a.node.note(a.head.Glance())
	return nil
}

// resolve returns the reply to a call, and its events as they follow the log's last.
func (a *logActor) resolve(r *request) (proto.Message, *messages.EventBatch, error) {
	last := a.head.ThroughSeq()
	if last >= maxEvents {
		return nil, nil, refusal.New(messages.CodeTooLarge, "session_id", "this session's log has reached the limit of %d events; delete it", maxEvents)
	}
	if narrate, ok := r.body.(*messages.NarrateRequest); ok {
		event, err := narrated.Event(narrate, last)
		if err != nil {
			return nil, nil, err
		}
		events := []*messages.Event{event}
		return r.call.ResponseOf(events, last+1), &messages.EventBatch{Events: events}, nil
	}
	response, told, err := engine.ResolveWithEvents(r.body)
	for _, event := range told.GetEvents() {
		if event.Seq += last; event.GetCauseSeq() > 0 {
			event.CauseSeq += last
		}
		event.By = &r.caller
	}
	return response, told, err
}

func (a *logActor) commit(ctx context.Context, r *request, response proto.Message, told *messages.EventBatch) error {
	record := &journal.Record{
		Previous: a.head.Position, SetupAt: a.first, Events: told.GetEvents(), Names: told.GetNames(), Clock: &journal.Clock{Ended: true},
		Caller: r.caller, RequestId: r.requestID, Call: r.call.Name, CommittedAtUnixMs: time.Now().UnixMilli(),
	}
	var requestErr, responseErr error
	record.Request, requestErr = proto.Marshal(r.body)
	record.State, responseErr = proto.Marshal(response)
	if err := errors.Join(requestErr, responseErr); err != nil {
		return fmt.Errorf("encode a record: %w", err)
	}
	a.history.extend(record)
	entry, err := a.node.journal.Append(ctx, a.handle, record)
	if errors.Is(err, journal.ErrStale) {
		return err
	} else if err != nil {
		return a.node.journalFailure(a.handle, err)
	}
	a.moveTo(entry)
	a.node.committed(entry)
	return nil
}

func repeatLogged(r *request, earlier journal.Entry) (proto.Message, error) {
	if err := checkRepeat(r, earlier); err != nil {
		return nil, err
	}
	response := r.call.NewResponse()
	return response, proto.Unmarshal(earlier.GetState(), response)
}
