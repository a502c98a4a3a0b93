package engine_test

import (
	"testing"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/testbed"
)

// BenchmarkGoblinAmbush plays whole fights, with the AI on both sides and every
// event built. With -cpu 1, fights/s is fights per CPU-second.
func BenchmarkGoblinAmbush(b *testing.B) {
	start := testbed.GoblinAmbush(b)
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
