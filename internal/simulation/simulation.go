// Package simulation has the AI play one encounter many times, on the engine alone.
package simulation

import (
	"context"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/messages"
)

// MaxRounds is how long the AI plays both sides before the fight is forced to end.
const MaxRounds = 100

// Report sums up the fights.
type Report struct {
	Runs int `json:"runs"`
	// Outcomes counts fights by ended_reason.
	Outcomes   map[string]int `json:"outcomes"`
	MeanRounds float64        `json:"mean_rounds"`
	MeanEvents float64        `json:"mean_events"`
}

// Run plays the encounter runs times, with seeds counting up from its rng_seed, or from 0.
func Run(ctx context.Context, start *messages.StartCombatRequest, runs int) (Report, error) {
	report := Report{Runs: runs, Outcomes: map[string]int{}}
	first, rounds, events := start.GetRngSeed(), 0, 0
	start = proto.CloneOf(start)
	for i := range uint64(runs) {
		if err := ctx.Err(); err != nil {
			return Report{}, err
		}
		start.RngSeed = new(first + i)
		combat, _, err := engine.Start(start)
		if err != nil {
			return Report{}, err
		}
		if err := playOut(combat); err != nil {
			return Report{}, fmt.Errorf("with rng_seed %d: %w", start.GetRngSeed(), err)
		}
		report.Outcomes[combat.Outcome().GetEndedReason()]++
		rounds += min(int(combat.Round()), MaxRounds)
		events += int(combat.Seq())
	}
	report.MeanRounds, report.MeanEvents = float64(rounds)/float64(runs), float64(events)/float64(runs)
	return report, nil
}

func playOut(combat *engine.Combat) (err error) {
	for err == nil && !combat.Ended() {
		if combat.Round() > MaxRounds {
			_, err = combat.End(nil)
		} else if prompt := combat.Prompt(); prompt != nil {
			_, err = combat.Answer(&messages.AnswerPromptRequest{ActorId: prompt.GetActorId(), PromptId: prompt.GetId()})
		} else {
			_, err = combat.Advance(nil)
		}
	}
	return err
}
