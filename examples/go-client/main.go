// Go-client has the AI play a duel on FRAY_SERVER, with the host's token in FRAY_TOKEN.
package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"os"

	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/messages"
)

func main() {
	ctx := context.Background()
	c, err := client.Dial(ctx, []string{cmp.Or(os.Getenv("FRAY_SERVER"), "127.0.0.1:8080")}, os.Getenv("FRAY_TOKEN"))
	check(err)
	defer c.Close()
	started, err := c.StartCombat(ctx, &messages.StartCombatRequest{
		SessionId: "tavern",
		Party:     []*messages.PartyMemberSpec{{Id: "hero", Name: "Hero", Srd: &messages.SrdSheet{Class: "fighter", Equipment: []string{"longsword"}}}},
		Encounter: []*messages.EncounterMemberSpec{{Id: "bandit", Name: "Bandit", Template: "bandit"}},
	})
	check(err)
	for update, err := range c.Watch(ctx, started.GetHandle(), client.WithSentences()) {
		check(err)
		for _, event := range update.Batch.GetEvents() {
			fmt.Println(event.GetSentence())
		}
		if update.View.GetEnded() {
			return
		}
		_, err = c.AdvanceMonsterTurn(ctx, &messages.AdvanceMonsterTurnRequest{Handle: started.GetHandle()})
		check(err)
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
