package engine_test

import (
	"fmt"
	"testing"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

// BenchmarkGoblinAmbush plays whole fights, with the AI on both sides and every
// event built. With -cpu 1, fights/s is fights per CPU-second.
func BenchmarkGoblinAmbush(b *testing.B) {
	start := testbed.GoblinAmbush(b)
	engine.Preload()
	b.ReportAllocs()
	events := 0
	for b.Loop() {
		*start.RngSeed++
		combat, _, err := engine.Start(start)
		for err == nil && !combat.Ended() {
			_, err = combat.Advance(nil)
		}
		if err != nil {
			b.Fatal(err)
		}
		events += int(combat.Seq())
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "fights/s")
	b.ReportMetric(float64(events)/float64(b.N), "events/fight")
}

// BenchmarkWalledOff is the AI's dearest turn: on the largest map, with the most
// creatures, it can reach none of them.
func BenchmarkWalledOff(b *testing.B) {
	start := &messages.StartCombatRequest{
		GridScene: &messages.GridScene{Width: 256, Height: 256, Walls: []*messages.Wall{{From: "250,0", To: "250,256"}}},
		Encounter: []*messages.EncounterMemberSpec{{Id: "wolf", Template: "wolf", ZoneId: "0,0", Initiative: new(int32(99))}},
	}
	for row := range 255 {
		start.Party = append(start.Party, &messages.PartyMemberSpec{Id: fmt.Sprint(row), ZoneId: fmt.Sprint("255,", row)})
	}
	for b.Loop() {
		combat, _, err := engine.Start(start)
		if err == nil {
			_, err = combat.Advance(nil)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkCrowd is a dragon's turn, with its breath and spells, amid the most creatures on the largest map.
func BenchmarkCrowd(b *testing.B) {
	start := &messages.StartCombatRequest{
		GridScene: &messages.GridScene{Width: 256, Height: 256},
		Encounter: []*messages.EncounterMemberSpec{{Id: "dragon", Template: "adult-red-dragon", ZoneId: "100,100", Initiative: new(int32(99))}},
	}
	for n := range 255 {
		start.Party = append(start.Party, &messages.PartyMemberSpec{Id: fmt.Sprint(n), ZoneId: fmt.Sprint(105+n%16, ",", 93+n/16)})
	}
	for b.Loop() {
		combat, _, err := engine.Start(start)
		if err == nil {
			_, err = combat.Advance(nil)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}
