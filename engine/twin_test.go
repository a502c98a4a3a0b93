package engine_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func restored(c *engine.Combat) *engine.Combat {
	return must(engine.Restore(must(c.EncodeSetup()), must(c.EncodeState())))
}

func sameEvents(a, b []*messages.Event) bool {
	return slices.EqualFunc(a, b, func(x, y *messages.Event) bool { return proto.Equal(x, y) })
}

// randomCommand is the AI's turn, or an intent that may well be refused.
func randomCommand(r *rand.Rand, view *messages.View) func(*engine.Combat) ([]*messages.Event, error) {
	if r.IntN(3) == 0 {
		return func(c *engine.Combat) ([]*messages.Event, error) { return c.Advance(nil) }
	}
	intents := []*messages.Intent{
		{IntentType: "attack", TargetId: view.GetCombatants()[r.IntN(len(view.GetCombatants()))].GetId()},
		{IntentType: "move", TargetZoneId: fmt.Sprintf("%d,%d", r.IntN(21), 6+r.IntN(8))},
		{IntentType: "drop_prone"},
		{IntentType: "stand_up"},
	}
	request := &messages.SubmitPlayerIntentRequest{ActorId: view.GetCurrentActorId(), Intent: intents[r.IntN(len(intents))]}
	return func(c *engine.Combat) ([]*messages.Event, error) { return c.Submit(request) }
}

func TestTwinRestoredAfterEveryCommandIsIdentical(t *testing.T) {
	templates := []string{"goblin-warrior", "bandit", "skeleton", "wolf"}
	for seed := range uint64(40) {
		r := rand.New(rand.NewPCG(seed, 0))
		start := testbed.GoblinAmbush(t)
		start.RngSeed = &seed
		for _, member := range start.GetEncounter() {
			member.Template = templates[r.IntN(len(templates))]
		}
		start.Encounter = append(start.Encounter, &messages.EncounterMemberSpec{Id: "ogre", Template: "ogre", ZoneId: "10,2"})
		kept, _, err := engine.Start(start)
		if err != nil {
			t.Fatal(err)
		}
		twin := restored(kept)
		for !kept.Ended() {
			if kept.Round() > 100 {
				t.Fatalf("seed %d: the fight does not end", seed)
			}
			command, before := randomCommand(r, kept.View()), must(kept.EncodeState())
			want, wantErr := command(kept)
			got, gotErr := command(twin)
			twin = restored(twin)
			switch {
			case refusal.Is(wantErr, messages.CodeInternal):
				t.Fatalf("seed %d: %v", seed, wantErr)
			case wantErr != nil && !bytes.Equal(before, must(kept.EncodeState())):
				t.Fatalf("seed %d: a refusal changed the state: %v", seed, wantErr)
			case !sameEvents(want, got) || fmt.Sprint(wantErr) != fmt.Sprint(gotErr):
				t.Fatalf("seed %d: the twin gave %v, %v; want %v, %v", seed, got, gotErr, want, wantErr)
			case !proto.Equal(kept.View(), twin.View()) || !bytes.Equal(must(kept.EncodeState()), must(twin.EncodeState())):
				t.Fatalf("seed %d: after seq %d the twin is %v; want %v", seed, kept.Seq(), twin.View(), kept.View())
			}
		}
	}
}
