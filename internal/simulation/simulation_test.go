package simulation_test

import (
	"context"
	"errors"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/simulation"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

func TestSeedsCountUp(t *testing.T) {
	start := testbed.GoblinAmbush(t)
	both, err := simulation.Run(t.Context(), start, simulation.Options{Runs: 2})
	first, _ := simulation.Run(t.Context(), start, simulation.Options{Runs: 1})
	*start.RngSeed++
	second, _ := simulation.Run(t.Context(), start, simulation.Options{Runs: 1})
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
	}, simulation.Options{Runs: 3})
	if err != nil || report.Outcomes["forced"] != 3 || report.MeanRounds != 100 {
		t.Errorf("got %v, %v", report, err)
	}
}

func TestTheReportIsTheSameOnAnyNumberOfCores(t *testing.T) {
	for _, file := range []string{"goblin-ambush.json", "razor-boarding-action.yaml"} {
		start := testbed.Example(t, file)
		var want simulation.Report
		for _, workers := range []int{1, 3, 64} {
			var told atomic.Int64
			got, err := simulation.Run(t.Context(), start, simulation.Options{Runs: 30, Workers: workers, Progress: func(n int) { told.Add(int64(n)) }})
			if workers == 1 {
				want = got
			}
			if diff := cmp.Diff(want, got); err != nil || diff != "" || got.Runs != 30 || told.Load() != 30 {
				t.Errorf("%s on %d workers, with %d told: %v\n%s", file, workers, told.Load(), err, diff)
			}
		}
	}
}

func TestCreaturesAreSummedFromTheEvents(t *testing.T) {
	const runs = 16
	start := gt.Duel("s")
	report, err := simulation.Run(t.Context(), start, simulation.Options{Runs: runs})
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]*simulation.Creature{
		"hero": {ID: "hero", Name: "hero", Side: "party", Fights: runs}, "bandit": {ID: "bandit", Name: "Bandit", Side: "encounter", Fights: runs},
	}
	lengths, wins := map[int]int{}, 0.0
	for range runs {
		events, _ := gt.Undisturbed(t, start)
		*start.RngSeed++
		for _, event := range events {
			if e := event.GetDamaged(); e != nil {
				want[e.GetSourceId()].MeanDamageDealt += float64(e.GetAmount()) / runs
				want[e.GetTargetId()].MeanDamageTaken += float64(e.GetAmount()) / runs
			} else if e := event.GetDied(); e != nil {
				want[e.GetTargetId()].DeathChance += 1.0 / runs
			}
		}
		outcome := events[len(events)-1].GetCombatEnded().GetOutcome()
		if lengths[int(outcome.GetRounds())]++; outcome.GetEndedReason() == "victory" {
			wins += 1.0 / runs
		}
	}
	// In a duel, whoever goes down has lost.
	want["bandit"].DownChance, want["hero"].DownChance = wins, 1-wins
	if diff := cmp.Diff([]simulation.Creature{*want["hero"], *want["bandit"]}, report.Creatures); diff != "" || report.WinRate != wins {
		t.Errorf("the party won %v, want %v\n%s", report.WinRate, wins, diff)
	}
	for _, length := range report.Histogram {
		if length.Fights != lengths[length.Rounds] {
			t.Errorf("%+v, want %d fights", length, lengths[length.Rounds])
		}
		delete(lengths, length.Rounds)
	}
	if len(lengths) > 0 {
		t.Errorf("the histogram lacks %v", lengths)
	}
}

func TestAnInterruptEndsTheRun(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := simulation.Run(ctx, gt.Duel("s"), simulation.Options{Runs: 100_000_000, Progress: func(int) { cancel() }})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestALongHistogramSharesRows(t *testing.T) {
	report := simulation.Report{Runs: 400}
	for rounds := 1; rounds <= 100; rounds++ {
		report.Histogram = append(report.Histogram, simulation.Length{Rounds: rounds, Fights: 4, Victories: 1})
	}
	var out strings.Builder
	bar := "5.0%  " + strings.Repeat("#", 10) + strings.Repeat("-", 30) + "\n"
	if err := report.Print(&out); err != nil || strings.Count(out.String(), bar) != 20 || !strings.Contains(out.String(), "96-100") {
		t.Errorf("%v:\n%s", err, out.String())
	}
}
