package actors

import (
	"cmp"
	"context"
	"errors"

	"github.com/asynkron/protoactor-go/actor"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/projection"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/tuning"
	"github.com/frayserver/fray/messages"
)

// maxAttempts bounds how often one call starts over because another node has
// written to its combat.
const maxAttempts = 8

// combatActor owns one combat on this node. It blocks for the journal, so no
// call sees a state that is not committed.
type combatActor struct {
	node   *Node
	handle address.Handle

	// combat is nil until loaded. Between calls it is the state of the record at head.
	combat *engine.Combat
	head   uint64
	// last has the times in that record.
	last *journal.Glance
	// setupAt is the position of the record that holds the combat's setup.
	setupAt uint64
	pledge  *journal.Pledge
	history commandIndex
	// untold is a command whose append got no answer. If it turns out to be
	// stored, its events are still to be published.
	untold commandKey
}

func (a *combatActor) receive(c actor.Context) {
	r, ok := c.Message().(*request)
	if !ok {
		return
	}
	tuning.GrowStack()
	response, err := guarded(r, a.serve)
	if err != nil && !r.alarm && r.call.IsCommand() && !refusal.Is(err, messages.CodeInternal) && a.node.superseded(r) {
		err = errMoved()
	}
	if refusal.Is(err, messages.CodeInternal) {
		err = a.reproducible(r, err)
		a.combat = nil
	}
	a.node.residents.release(a.handle, a.combat != nil || a.untold != 0)
	a.node.finish(r, response, err)
}

func (a *combatActor) serve(ctx context.Context, r *request) (proto.Message, error) {
	attempt := a.wake
	if !r.alarm {
		if err := r.decode(); err != nil {
			return nil, err
		}
		attempt = a.attempt
	}
	switch body := r.body.(type) {
	case *messages.StartCombatRequest:
		return a.start(ctx, r, body)
	case *messages.DeleteCombatRequest:
		a.combat, a.untold = nil, 0
		return &messages.DeleteCombatResponse{}, a.node.deleteCombat(ctx, a.handle)
	}
	for range maxAttempts {
		response, err := attempt(ctx, r)
		if !errors.Is(err, journal.ErrStale) {
			return response, err
		}
		a.combat = nil
		a.node.metrics.conflicts.Inc()
	}
	return nil, overloaded("other nodes keep writing to this combat")
}

// attempt serves a call from the state in memory, or returns journal.ErrStale.
func (a *combatActor) attempt(ctx context.Context, r *request) (proto.Message, error) {
	fresh := a.combat == nil || r.seenSeq > a.combat.Seq()
	if fresh {
		if err := confirmed(ctx, r.seenSeq, func() error { return a.loadAtLeast(ctx, r.seenSeq) }); err != nil {
			return nil, err
		}
	}
	earlier, err := a.findEarlier(ctx, r)
	if err != nil {
		return nil, err
	}
	if earlier.Record != nil {
		return a.repeat(ctx, r, earlier)
	}
	// A repeat comes first: its creature may have changed hands since it was applied.
	if denied := a.checkControl(r); denied != nil {
		return nil, cmp.Or(a.checkHead(ctx), denied)
	}
	response, err := a.consult(r.body)
	if response == nil {
		revision := a.combat.SetupRevision()
		var events []*messages.Event
		if events, err = a.command(ctx, r.body); len(events) > 0 {
			return a.commitCommand(ctx, r, events, revision)
		}
		response = respond(a.handle, a.combat, a.pledge, r.body, &journal.Record{})
	}
	if !fresh {
		// An answer that writes nothing meets no fence, so it must check for itself.
		if stale := a.checkHead(ctx); stale != nil {
			return nil, stale
		}
	}
	if err != nil {
		return nil, err
	}
	return response, nil
}

// checkControl refuses a player's call for a creature that is not the player's now, or that does not exist.
func (a *combatActor) checkControl(r *request) error {
	body, acts := r.body.(interface{ GetActorId() string })
	if player := r.message.Header.Get(address.HeaderPlayer); acts && player != "" {
		if id := body.GetActorId(); !projection.OfAudience(player).Commands(id, a.combat.Controller(id)) {
			return refusal.New(messages.CodePermissionDenied, "actor_id", "this token does not control %s", refusal.Quote(id))
		}
	}
	return nil
}

func (a *combatActor) loadAtLeast(ctx context.Context, seenSeq uint32) error {
	err := a.load(ctx)
	if err == nil && seenSeq > a.combat.Seq() {
		err = beyondLast("seen_seq", seenSeq, a.combat.Seq())
	}
	return err
}

// load rehydrates the combat: two reads, and no replay.
func (a *combatActor) load(ctx context.Context) error {
	a.combat = nil
	head, err := a.node.journal.Head(ctx, a.handle)
	if errors.Is(err, journal.ErrNotFound) {
		a.untold = 0
		// If another node erased the combat, its alarm would stay for as long as it was set.
		a.node.alarms.hasten(a.handle)
	}
	if err != nil {
		return a.node.journalFailure(a.handle, err)
	}
	if a.combat, a.pledge, err = a.node.restore(ctx, head); err != nil {
		return err
	}
	a.node.metrics.loads.Inc()
	if head.GetSetupAt() != a.setupAt {
		// The combat that was indexed may have been purged, and its handle used again.
		a.history = commandIndex{}
	}
	a.moveTo(head)
	a.tellIfUntold(head)
	return nil
}

// restore returns a combat as it was after a record, and the pledge of its seed.
func (n *Node) restore(ctx context.Context, entry journal.Entry) (*engine.Combat, *journal.Pledge, error) {
	holder, err := n.journal.Setup(ctx, entry)
	if err != nil {
		return nil, nil, n.journalFailure(entry.Handle, err)
	}
	combat, err := engine.Restore(holder.GetSetup(), entry.GetState())
	return combat, holder.GetPledge(), err
}

func (a *combatActor) moveTo(head journal.Entry) {
	a.head, a.setupAt = head.Position, head.GetSetupAt()
	if a.setupAt == 0 {
		a.setupAt = head.Position
	}
	a.history.advanceTo(head)
	sighting := head.Glance()
	a.last = sighting.Glance
	a.node.note(sighting)
}

func (a *combatActor) checkHead(ctx context.Context) error {
	head, err := a.node.journal.Head(ctx, a.handle)
	switch {
	case errors.Is(err, journal.ErrNotFound), err == nil && head.Position != a.head:
		return journal.ErrStale
	case err != nil:
		return a.node.journalFailure(a.handle, err)
	default:
		return nil
	}
}
