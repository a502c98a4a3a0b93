package engine_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

// What a server pays the engine: for a command, to load a combat, and to keep it.

// BenchmarkMove is one attack that ends a turn, and the state after it.
func BenchmarkMove(b *testing.B) {
	for _, creatures := range []int{2, 10} {
		b.Run(fmt.Sprint(creatures, " creatures"), func(b *testing.B) {
			start, moves := &messages.StartCombatRequest{RngSeed: new(uint64)}, []*messages.SubmitPlayerIntentRequest{}
			for n := range creatures {
				id, sheet := fmt.Sprint("fighter-", n), &messages.SrdSheet{Class: "fighter", Level: new(int32(3)), HpMax: new(int32(100_000)), Equipment: []string{"longsword"}}
				start.Party = append(start.Party, &messages.PartyMemberSpec{Id: id, Side: fmt.Sprint(n % 2), Initiative: new(int32(-n)), Srd: sheet})
				moves = append(moves, &messages.SubmitPlayerIntentRequest{
					ActorId: id, Intent: &messages.Intent{IntentType: "attack", WeaponId: "longsword", TargetId: fmt.Sprint("fighter-", n^1), EndTurn: true},
				})
			}
			var combat *engine.Combat
			b.ReportAllocs()
			for n := 0; b.Loop(); n++ {
				if n%10_000 == 0 { // before anyone can drop
					combat = begun(start)
				}
				must(combat.Submit(moves[n%creatures]))
				must(combat.EncodeState())
			}
		})
	}
}

func begun(start *messages.StartCombatRequest) *engine.Combat {
	combat, _, err := engine.Start(start)
	return must(combat, err)
}

// tenCreatures makes fights of four characters and six monsters. No two have the same ids or the same party.
func tenCreatures(b *testing.B, ruleset string) func() *messages.StartCombatRequest {
	b.Helper()
	model, chance := testbed.GoblinAmbush(b), rand.New(rand.NewPCG(1, 1))
	if ruleset == "razor" {
		model = testbed.Example(b, "razor-boarding-action.yaml")
		model.Party = []*messages.PartyMemberSpec{model.GetParty()[0], model.GetParty()[1], proto.CloneOf(model.GetParty()[0]), proto.CloneOf(model.GetParty()[1])}
		model.Party[2].ZoneId, model.Party[3].ZoneId = "5,9", "5,10"
		model.Encounter = append(model.Encounter, &messages.EncounterMemberSpec{Template: "void-raider", ZoneId: "21,6"}, &messages.EncounterMemberSpec{Template: "void-raider", ZoneId: "21,8"})
	}
	between := func(low, high int32) *int32 { return new(low + chance.Int32N(high-low+1)) }
	return func() *messages.StartCombatRequest {
		start := proto.CloneOf(model)
		start.RngSeed = new(chance.Uint64())
		for _, m := range start.GetParty() {
			if m.Id = fmt.Sprintf("hero-%08x", chance.Uint32()); m.GetSrd() != nil {
				m.Srd.Level, m.Srd.HpMax, m.Srd.Abilities.Str, m.Srd.Abilities.Dex = between(1, 5), between(20, 60), between(8, 18), between(8, 18)
			} else {
				m.Razor.Level, m.Razor.HpMax, m.Razor.Abilities.Str, m.Razor.Abilities.Agi = between(1, 5), between(20, 60), between(8, 18), between(8, 18)
			}
		}
		for _, m := range start.GetEncounter() {
			m.Id = fmt.Sprintf("foe-%08x", chance.Uint32())
		}
		return start
	}
}

// midFight has the AI play a round and a half.
func midFight(start *messages.StartCombatRequest) *engine.Combat {
	combat := begun(start)
	for turn := 0; turn < 15 && !combat.Ended(); turn++ {
		must(combat.Advance(nil))
	}
	return combat
}

func forEachRuleset(b *testing.B, run func(*testing.B, func() *messages.StartCombatRequest)) {
	b.Helper()
	for _, ruleset := range []string{"srd", "razor"} {
		b.Run(ruleset, func(b *testing.B) { run(b, tenCreatures(b, ruleset)) })
	}
}

// BenchmarkRestore loads combats in mid-fight, whose parties the process has not met lately.
func BenchmarkRestore(b *testing.B) {
	forEachRuleset(b, func(b *testing.B, next func() *messages.StartCombatRequest) {
		b.Helper()
		stored := make([][2][]byte, min(b.N, 2000))
		for i := range stored {
			combat := midFight(next())
			stored[i] = [2][]byte{must(combat.EncodeSetup()), must(combat.EncodeState())}
		}
		b.ReportAllocs()
		b.ResetTimer()
		for n := range b.N {
			must(engine.Restore(stored[n%len(stored)][0], stored[n%len(stored)][1]))
		}
	})
}

// BenchmarkLoaded reports the live heap of a combat in mid-fight. It keeps as many as -benchtime says.
// Give it 5000x or more: the engine's caches keep the sheets of the last few hundred, which then do not count.
func BenchmarkLoaded(b *testing.B) {
	forEachRuleset(b, func(b *testing.B, next func() *messages.StartCombatRequest) {
		b.Helper()
		combats := make([]*engine.Combat, b.N)
		for i := range combats {
			combats[i] = midFight(next())
		}
		started := liveHeap()
		for i := range combats {
			combats[i] = restored(combats[i])
		}
		loaded := liveHeap()
		clear(combats)
		without := liveHeap()
		runtime.KeepAlive(combats)
		b.ReportMetric(float64(started-without)/float64(b.N), "B/started")
		b.ReportMetric(float64(loaded-without)/float64(b.N), "B/restored")
	})
}

func liveHeap() int64 {
	runtime.GC()
	runtime.GC() // a sync.Pool keeps what it has through one
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}

// BenchmarkStoredSize reports the size of the state after each turn of whole fights.
func BenchmarkStoredSize(b *testing.B) {
	forEachRuleset(b, func(b *testing.B, next func() *messages.StartCombatRequest) {
		b.Helper()
		var sizes []int
		for b.Loop() {
			for combat := begun(next()); !combat.Ended() && combat.Round() <= 20; must(combat.Advance(nil)) {
				sizes = append(sizes, len(must(combat.EncodeState())))
			}
		}
		slices.Sort(sizes)
		b.ReportMetric(float64(sizes[len(sizes)/2]), "B/median")
		b.ReportMetric(float64(sizes[len(sizes)-1]), "B/largest")
	})
}
