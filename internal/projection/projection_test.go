package projection_test

import (
	"regexp"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/projection"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// The foe's HP stays between 7,000 and 7,999, its AC is 77 and its Speed 775,
// which no other figure of the fight comes near.
var secret = regexp.MustCompile(`: ?(7\d\d\d|77|775)\b`)

func TestAFoesFiguresReachOnlyTheHostAndItsController(t *testing.T) {
	combat, events, err := engine.Start(&messages.StartCombatRequest{
		RngSeed: new(uint64(1)),
		Party:   []*messages.PartyMemberSpec{{Id: "ann", Srd: &messages.SrdSheet{HpMax: new(int32(500)), Equipment: []string{"mace"}}}},
		Encounter: []*messages.EncounterMemberSpec{
			{Id: "foe", Srd: &messages.SrdSheet{HpMax: new(int32(7999)), Ac: new(int32(77)), Speed: new(int32(775))}},
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	views := []*messages.View{combat.View()}
	record := func(more []*messages.Event, _ error) {
		events, views = append(events, more...), append(views, combat.View())
	}
	for range 200 {
		record(combat.Submit(&messages.SubmitPlayerIntentRequest{ActorId: "foe", Intent: &messages.Intent{IntentType: "attack", TargetId: "ann"}}))
		record(combat.Advance(nil))
	}
	record(combat.End(nil))

	leaks := func(viewer projection.Viewer) (count int) {
		var shown []proto.Message
		for _, event := range viewer.Events(events) {
			event = proto.CloneOf(event)
			event.Seq, event.CauseSeq = 0, 0
			shown = append(shown, event)
		}
		for _, view := range views {
			view = proto.CloneOf(viewer.View(view))
			view.Seq, view.Round = 0, 0
			shown = append(shown, view)
		}
		for _, m := range shown {
			text, _ := wire.JSON.Marshal(m)
			if !regexp.MustCompile(`round_started`).Match(text) {
				count += len(secret.FindAll(text, -1))
			}
		}
		return count
	}
	all := leaks(projection.Host)
	if got := leaks(projection.Player("", "ann")) + leaks(projection.Viewer{}); got != 0 {
		t.Errorf("a player and a spectator saw %d secret figures", got)
	}
	if got := leaks(projection.Player("", "foe")); all < 200 || got != all || leaks(projection.Host) != all {
		t.Errorf("the foe's controller saw %d figures, and the host %d", got, all)
	}
}

func TestAnUnlistedResponseIsWithheld(t *testing.T) {
	if projection.Player("", "ann").Response(&messages.StartCombatResponse{}) == nil {
		t.Error("a response with no projection was let through")
	}
}
