package gatewaytest

import (
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/simulation"
	"github.com/frayserver/fray/messages"
)

// Duel is a fight between "hero", who goes first, and "bandit".
func Duel(sessionID string) *messages.StartCombatRequest {
	return &messages.StartCombatRequest{
		SessionId: sessionID, RngSeed: new(uint64(7)), GridScene: &messages.GridScene{Width: 5, Height: 5},
		Party: []*messages.PartyMemberSpec{{
			Id: "hero", ZoneId: "1,1", Initiative: new(int32(20)),
			Srd: &messages.SrdSheet{Class: "fighter", Equipment: []string{"longsword"}},
		}},
		Encounter: []*messages.EncounterMemberSpec{{Id: "bandit", Template: "bandit", ZoneId: "2,1", Initiative: new(int32(10))}},
	}
}

// Pass ends a turn of a Duel. Turns count from 0.
func Pass(handle string, turn int) *messages.SubmitPlayerIntentRequest {
	return &messages.SubmitPlayerIntentRequest{
		Handle: handle, ActorId: []string{"hero", "bandit"}[turn%2], Intent: &messages.Intent{IntentType: "pass"},
	}
}

// Undisturbed has the AI play a fight to its end on the engine alone, and
// returns its events and the number of turns played.
func Undisturbed(tb testing.TB, start *messages.StartCombatRequest) (events []*messages.Event, turns int) {
	tb.Helper()
	combat, events, err := engine.Start(proto.CloneOf(start))
	for ; err == nil && !combat.Ended() && combat.Round() <= simulation.MaxRounds; turns++ {
		var played []*messages.Event
		played, err = combat.Advance(nil)
		events = append(events, played...)
	}
	if err != nil || !combat.Ended() {
		tb.Fatalf("the engine alone did not finish the fight: %v", err)
	}
	return events, turns
}

// Start starts a fight.
func Start(tb testing.TB, call Caller, start *messages.StartCombatRequest) *messages.StartCombatResponse {
	tb.Helper()
	return Must[*messages.StartCombatResponse](tb, call, start)
}

// Advance has the AI play some turns, and returns the events of the replies.
func Advance(tb testing.TB, call Caller, handle string, turns int) (events []*messages.Event) {
	tb.Helper()
	for range turns {
		events = append(events, Must[*messages.AdvanceMonsterTurnResponse](tb, call, &messages.AdvanceMonsterTurnRequest{Handle: handle}).GetEvents()...)
	}
	return events
}
