package engine_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

// Combats share sheets and scratch memory, so one must not bear on another.
func TestFightsSideBySideGoAsTheyDoAlone(t *testing.T) {
	var starts []*messages.StartCombatRequest
	var alone [][]*messages.Event
	for n := range 8 {
		start := testbed.Example(t, []string{"goblin-ambush.json", "razor-boarding-action.yaml"}[n%2])
		if start.RngSeed = new(uint64(n)); n%4 == 0 {
			start.GetParty()[0].Srd.Abilities.Str = new(int32(8 + n))
			start.GetParty()[1].Items = map[string]int32{"dagger": 1}
		}
		starts, alone = append(starts, start), append(alone, playOut(t, start))
	}
	var group sync.WaitGroup
	for n, start := range slices.Backward(starts) {
		group.Go(func() {
			t.Run(fmt.Sprint(n), func(t *testing.T) {
				if !sameEvents(playOut(t, start), alone[n]) {
					t.Error("the fight went differently")
				}
			})
		})
	}
	group.Wait()
}

func TestWhatOneCharacterIsGivenAnotherOfItsBuildLacks(t *testing.T) {
	start := testbed.GoblinAmbush(t)
	start.GetParty()[0].Items = map[string]int32{"dagger": 1}
	if weapons := begun(start).View().GetCombatants()[0].GetWeaponIds(); !slices.Contains(weapons, "dagger") {
		t.Errorf("the one who was given a dagger has %q", weapons)
	}
	if weapons := begun(testbed.GoblinAmbush(t)).View().GetCombatants()[0].GetWeaponIds(); !slices.Equal(weapons, []string{"unarmed-strike", "longsword"}) {
		t.Errorf("the other has %q", weapons)
	}
}
