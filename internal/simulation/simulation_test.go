package simulation_test

import (
	"testing"

	"github.com/frayserver/fray/internal/simulation"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

func TestSeedsCountUp(t *testing.T) {
	start := testbed.GoblinAmbush(t)
	both, err := simulation.Run(t.Context(), start, 2)
	first, _ := simulation.Run(t.Context(), start, 1)
	*start.RngSeed++
	second, _ := simulation.Run(t.Context(), start, 1)
	if err != nil || 2*both.MeanEvents != first.MeanEvents+second.MeanEvents || both.Outcomes["victory"]+both.Outcomes["defeat"] != 2 {
		t.Errorf("two runs gave %v, %v; one by one, %v and %v", both, err, first, second)
	}
}

func TestAStalemateIsForcedAfter100Rounds(t *testing.T) {
	rooted := &messages.SrdSheet{Speed: new(int32(0))}
	report, err := simulation.Run(t.Context(), &messages.StartCombatRequest{
		GridScene: &messages.GridScene{Width: 9, Height: 1},
		Party:     []*messages.PartyMemberSpec{{Id: "a", ZoneId: "0,0", Srd: rooted}},
		Encounter: []*messages.EncounterMemberSpec{{Id: "b", ZoneId: "8,0", Srd: rooted}},
	}, 3)
	if err != nil || report.Outcomes["forced"] != 3 || report.MeanRounds != 100 {
		t.Errorf("got %v, %v", report, err)
	}
}
