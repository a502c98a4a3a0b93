package actors

import (
	"fmt"

	"github.com/frayserver/fray/messages"
)

const session = "table-1"

// duelists are the creatures of a duel, in the order of their turns.
var duelists = [...]string{"hero", "foe"}

// duel is a fight that no few blows can end.
func duel(requestID string) *messages.StartCombatRequest {
	sheet := func() *messages.SrdSheet {
		return &messages.SrdSheet{HpMax: new(int32(500)), Equipment: []string{"longsword"}}
	}
	return &messages.StartCombatRequest{
		RequestId: requestID, SessionId: session, RngSeed: new(uint64(7)), GridScene: &messages.GridScene{Width: 5, Height: 5},
		Party:     []*messages.PartyMemberSpec{{Id: "hero", ZoneId: "0,0", Initiative: new(int32(20)), Srd: sheet()}},
		Encounter: []*messages.EncounterMemberSpec{{Id: "foe", ZoneId: "1,0", Initiative: new(int32(10)), Srd: sheet()}},
	}
}

func pass(handle, requestID, actorID string) *messages.SubmitPlayerIntentRequest {
	return &messages.SubmitPlayerIntentRequest{Handle: handle, RequestId: requestID, ActorId: actorID, Intent: &messages.Intent{IntentType: "pass"}}
}

// nthPass passes a duel's turn n, counting from 0.
func nthPass(handle string, n int) *messages.SubmitPlayerIntentRequest {
	return pass(handle, fmt.Sprint("pass-", n), duelists[n%2])
}

// strike is the hero's whole turn, and rolls dice.
func strike(handle, requestID string) *messages.SubmitPlayerIntentRequest {
	return &messages.SubmitPlayerIntentRequest{
		Handle: handle, RequestId: requestID, ActorId: "hero",
		Intent: &messages.Intent{IntentType: "attack", WeaponId: "longsword", TargetId: "foe", EndTurn: true},
	}
}
