package actors

import (
	"context"
	"errors"
	"fmt"
	"time"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// start makes the combat. Its setup and first state are one append at fence 0,
// so a start that is resent finds the first one there.
func (a *combatActor) start(ctx context.Context, r *request, start *messages.StartCombatRequest) (proto.Message, error) {
	// refused waits for a look in the journal: the start may repeat one that an
	// earlier release accepted, or reuse its id.
	var refused error
	if a.combat == nil {
		combat, events, err := engine.Start(start)
		if err != nil {
			refused = err
		} else if response, err := a.create(ctx, r, combat, events); !errors.Is(err, journal.ErrStale) {
			return response, err
		}
	}
	// A combat that has been erased as far as its tombstone must not answer for the start.
	if err := a.node.journal.Sweep(ctx, a.handle); err != nil && !errors.Is(err, journal.ErrUnreadable) {
		return nil, a.node.journalFailure(a.handle, err)
	}
	first, err := a.node.journal.First(ctx, a.handle)
	switch {
	case err == nil:
		return a.repeat(ctx, r, first)
	case errors.Is(err, journal.ErrNotFound) && refused != nil:
		return nil, refused
	case errors.Is(err, journal.ErrNotFound): // purged
		a.combat = nil
		return a.start(ctx, r, start)
	default:
		return nil, a.node.journalFailure(a.handle, err)
	}
}

func (a *combatActor) create(ctx context.Context, r *request, combat *engine.Combat, events []*messages.Event) (proto.Message, error) {
	a.combat, a.pledge, a.history, a.last = combat, newPledge(combat), commandIndex{}, nil
	return a.commit(ctx, r, &journal.Record{Events: events}, true)
}

// commitCommand commits the events of a command, before which the setup was at a revision.
func (a *combatActor) commitCommand(ctx context.Context, r *request, events []*messages.Event, revision int) (proto.Message, error) {
	return a.commit(ctx, r, &journal.Record{Previous: a.head, SetupAt: a.setupAt, Events: events}, a.combat.SetupRevision() != revision)
}

// commit completes a record with the command and the state, appends it, and only
// then publishes its events and returns the reply. On any failure the state in
// memory is dropped.
func (a *combatActor) commit(ctx context.Context, r *request, record *journal.Record, newSetup bool) (proto.Message, error) {
	combat := a.combat
	a.combat = nil
	now := time.Now()
	record.CommittedAtUnixMs, record.Clock = now.UnixMilli(), wind(a.last, combat, attendanceOf(r), now)
	record.Names, record.RulesVersion = combat.Names(record.GetEvents()), engine.RulesVersion()
	// This is the engine's last part, so a fault in it still leaves the combat as it was.
	response := respond(a.handle, combat, a.pledge, r.body, record)
	var setupErr, stateErr, requestErr error
	if newSetup {
		record.SetupAt, record.Pledge = 0, a.pledge
		record.Setup, setupErr = combat.EncodeSetup()
	}
	record.State, stateErr = combat.EncodeState()
	record.Request, requestErr = wire.Protobuf.Marshal(r.body)
	if err := errors.Join(setupErr, stateErr, requestErr); err != nil {
		return nil, fmt.Errorf("encode a record: %w", err)
	}
	a.history.extend(record)
	record.Caller, record.RequestId, record.Call = r.caller, r.requestID, r.call.Name
	// The state was read before this check. So if the node is frozen after it, and
	// another refuses a copy of the command, the fence stops this one.
	if a.node.superseded(r) {
		return nil, errMoved()
	}
	entry, err := a.node.journal.Append(ctx, a.handle, record)
	if errors.Is(err, journal.ErrStale) {
		return nil, err
	}
	if err != nil {
		if !errors.Is(err, journal.ErrTooLarge) && !errors.Is(err, journal.ErrFull) {
			a.untold = keyOf(r.caller, r.requestID)
		}
		return nil, a.node.journalFailure(a.handle, err)
	}
	a.combat, a.untold = combat, 0
	a.node.metrics.commitSeconds.Observe(time.Since(now).Seconds())
	a.moveTo(entry)
	a.node.committed(entry)
	return response, nil
}

// committed tells of a record that has been acknowledged.
func (n *Node) committed(entry journal.Entry) {
	n.metrics.commands.WithLabelValues(entry.GetCall()).Inc()
	n.publish(entry.Batch())
	if !n.member.Owns(entry.Handle.Partition()) {
		n.nudge(entry.Handle)
	}
}

func (a *combatActor) tellIfUntold(entry journal.Entry) {
	if a.untold == keyOf(entry.GetCaller(), entry.GetRequestId()) {
		a.untold = 0
		a.node.publish(entry.Batch())
	}
}

// reproducible adds to a fault what it takes to see it again. The state holds
// the dice, so it is named by its place in the journal and not logged.
func (a *combatActor) reproducible(r *request, fault error) error {
	return fmt.Errorf("on the state at journal position %d, with the request %s: %w", a.head, protojson.MarshalOptions{}.Format(r.body), fault)
}
