// Go-engine has the AI play a duel on the engine alone, with no server, and stores the fight between turns.
package main

import (
	"fmt"
	"log"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/messages"
)

func main() {
	combat, _, err := engine.Start(&messages.StartCombatRequest{
		Party:     []*messages.PartyMemberSpec{{Id: "hero", Srd: &messages.SrdSheet{Class: "fighter", Equipment: []string{"longsword"}}}},
		Encounter: []*messages.EncounterMemberSpec{{Id: "bandit", Template: "bandit"}},
	})
	check(err)
	for !combat.Ended() {
		events, err := combat.Advance(nil)
		check(err)
		for _, event := range events {
			if hurt := event.GetDamaged(); hurt != nil {
				fmt.Printf("%s takes %d damage, and has %d HP.\n", hurt.GetTargetId(), hurt.GetAmount(), hurt.GetHpAfter())
			}
		}
		// These two are all that a saved game needs.
		setup, err := combat.EncodeSetup()
		check(err)
		state, err := combat.EncodeState()
		check(err)
		combat, err = engine.Restore(setup, state)
		check(err)
	}
	fmt.Printf("The fight ends in %s.\n", combat.Outcome().GetEndedReason())
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
