package client_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"

	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/messages"
)

// The AI plays both sides of a duel, a turn after each batch.
func Example() {
	ctx := context.Background()
	c, err := client.Dial(ctx, []string{"127.0.0.1:8080"}, os.Getenv("FRAY_TOKEN"))
	if err != nil {
		log.Panic(err)
	}
	defer c.Close()

	started, err := c.StartCombat(ctx, &messages.StartCombatRequest{
		SessionId: "tavern",
		Party:     []*messages.PartyMemberSpec{{Id: "hero", Srd: &messages.SrdSheet{Class: "fighter", Equipment: []string{"longsword"}}}},
		Encounter: []*messages.EncounterMemberSpec{{Id: "bandit", Template: "bandit"}},
	})
	if err != nil {
		log.Panic(err)
	}
	for batch, err := range c.Follow(ctx, started.GetHandle(), 0) {
		if err != nil {
			log.Panic(err)
		}
		for _, event := range batch.GetEvents() {
			fmt.Println(event.GetSeq(), event.GetType())
		}
		_, err = c.AdvanceMonsterTurn(ctx, &messages.AdvanceMonsterTurnRequest{Handle: started.GetHandle()})
		if refused, ok := errors.AsType[*messages.Error](err); ok && refused.GetCode() == messages.CodeCombatEnded {
			break
		} else if err != nil {
			log.Panic(err)
		}
	}
}
