package actors

import (
	"context"
	"encoding/hex"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// maxEvents bounds a combat's history. Beyond it the combat can still be read and ended.
const maxEvents = 1_000_000

// consult answers a call that changes nothing, and returns nil for any other.
func (a *combatActor) consult(body proto.Message) (proto.Message, error) {
	combat := a.combat
	switch body := body.(type) {
	case *messages.GetCombatRequest:
		return &messages.GetCombatResponse{
			View: combat.View(), Countdowns: countdownsAt(a.last.GetClock(), time.Now()), SeedHash: hex.EncodeToString(a.pledge.GetHash()), SeedRevealed: combat.SeedRevealed(),
		}, nil
	case *messages.LegalActionsRequest:
		return combat.LegalActions(body)
	case *messages.PreviewRequest:
		return combat.Preview(body)
	default:
		return nil, nil
	}
}

// command gives a command to the engine. One that changes nothing has no events.
func (a *combatActor) command(ctx context.Context, body proto.Message) ([]*messages.Event, error) {
	_, ending := body.(*messages.EndCombatRequest)
	if _, revealing := body.(*messages.RevealSeedRequest); !ending && !revealing && a.combat.Seq() >= maxEvents {
		return nil, refusal.New(messages.CodeTooLarge, "handle", "this combat has reached the limit of %d events; end it", maxEvents)
	}
	if rewind, ok := body.(*messages.RewindCombatRequest); ok {
		return a.rewind(ctx, rewind.GetToSeq())
	}
	return a.combat.Do(body)
}

// rewind finds the earlier state in the record of the command that ended at a seq.
func (a *combatActor) rewind(ctx context.Context, toSeq uint32) ([]*messages.Event, error) {
	if toSeq == 0 || toSeq >= a.combat.Seq() {
		return nil, refusal.Invalid("to_seq", "must be the last event of an earlier command; the combat is at %d", a.combat.Seq())
	}
	entry, err := a.node.journal.At(ctx, a.head)
	if err == nil {
		entry, err = a.node.journal.Holding(ctx, entry, toSeq)
	}
	if err != nil {
		return nil, a.node.journalFailure(a.handle, err)
	}
	if entry.ThroughSeq() != toSeq {
		return nil, refusal.Invalid("to_seq", "%d is in the middle of a command, whose events run from %d to %d", toSeq, entry.FromSeq(), entry.ThroughSeq())
	}
	earlier, _, err := a.node.restore(ctx, entry)
	if err != nil {
		return nil, err
	}
	return a.combat.Rewind(earlier)
}

// respond builds the reply to a command from its record and the combat after it.
// It uses nothing else, so a repeat gets the same reply.
func respond(handle address.Handle, combat *engine.Combat, pledge *journal.Pledge, body proto.Message, record *journal.Record) proto.Message {
	events := record.GetEvents()
	if _, start := body.(*messages.StartCombatRequest); start {
		return &messages.StartCombatResponse{
			Handle: string(handle), Events: events, View: combat.View(), Countdowns: record.GetClock().GetCountdowns(), SeedHash: hex.EncodeToString(pledge.GetHash()),
		}
	}
	response := api.Of(body).ResponseOf(events, combat.Seq())
	switch r := response.(type) {
	case *messages.EndCombatResponse:
		r.Outcome = combat.Outcome()
		r.ActiveEffects = r.GetOutcome().GetActiveEffects()
	case *messages.RevealSeedResponse:
		r.Seed, r.Salt = revealed(combat, pledge)
	}
	return response
}
