package actors

import (
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// maxEvents bounds a combat's history. Beyond it the combat can still be read and ended.
const maxEvents = 1_000_000

// apply gives a call to the engine. One that changes nothing has no events.
func apply(combat *engine.Combat, body proto.Message) ([]*messages.Event, error) {
	switch body := body.(type) {
	case *messages.GetCombatRequest:
		return nil, nil
	case *messages.EndCombatRequest:
		return combat.End(body)
	}
	if combat.Seq() >= maxEvents {
		return nil, refusal.New(messages.CodeTooLarge, "handle", "this combat has reached the limit of %d events; end it", maxEvents)
	}
	switch body := body.(type) {
	case *messages.SubmitPlayerIntentRequest:
		return combat.Submit(body)
	case *messages.AdvanceMonsterTurnRequest:
		return combat.Advance(body)
	default:
		return nil, fmt.Errorf("no actor serves %T", body)
	}
}

// respond builds the reply to a call from its events and the combat after them.
// It uses nothing else, so a repeat gets the same reply from the stored record.
func respond(handle address.Handle, combat *engine.Combat, body proto.Message, events []*messages.Event) proto.Message {
	through := combat.Seq()
	from := through + 1 - uint32(len(events))
	switch body.(type) {
	case *messages.StartCombatRequest:
		return &messages.StartCombatResponse{Handle: string(handle), Events: events, View: combat.View()}
	case *messages.SubmitPlayerIntentRequest:
		return &messages.SubmitPlayerIntentResponse{Events: events, FromSeq: from, ThroughSeq: through}
	case *messages.AdvanceMonsterTurnRequest:
		return &messages.AdvanceMonsterTurnResponse{Events: events, FromSeq: from, ThroughSeq: through}
	case *messages.EndCombatRequest:
		return &messages.EndCombatResponse{
			Events: events, FromSeq: from, ThroughSeq: through, Outcome: combat.Outcome(), ActiveEffects: combat.ActiveEffects(),
		}
	default:
		return &messages.GetCombatResponse{View: combat.View()}
	}
}
