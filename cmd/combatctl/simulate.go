package main

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"

	"github.com/frayserver/fray/internal/document"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/simulation"
	"github.com/frayserver/fray/messages"
)

const maxRuns = 100_000_000

type simulateCommand struct {
	File string `arg:"" help:"A StartCombat request, such as examples/goblin-ambush.json."`
	Runs int32  `default:"1000" help:"How many fights to play."`
	JSON bool   `name:"json" help:"Print the report as JSON."`
}

func (c *simulateCommand) Validate() error { return refusal.Range("--runs", c.Runs, 1, maxRuns) }

func (c *simulateCommand) Run(ctx context.Context) error {
	start := &messages.StartCombatRequest{}
	if err := document.ReadMessage(c.File, start); err != nil {
		return err
	}
	report, err := simulation.Run(ctx, start, int(c.Runs))
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if c.JSON {
		return json.NewEncoder(os.Stdout).Encode(report)
	}
	fmt.Printf("%d fights, of %.1f rounds and %.0f events on average\n", report.Runs, report.MeanRounds, report.MeanEvents)
	for _, reason := range slices.Sorted(maps.Keys(report.Outcomes)) {
		count := report.Outcomes[reason]
		fmt.Printf("  %-8s %6.1f%%  %d\n", reason, 100*float64(count)/float64(report.Runs), count)
	}
	return nil
}
