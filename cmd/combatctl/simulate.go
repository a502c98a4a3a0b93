package main

import (
	"cmp"
	"context"
	"errors"
	"os"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/simulation"
	"github.com/frayserver/fray/internal/terminal"
)

const (
	maxRuns    = 100_000_000
	maxWorkers = 1024
)

type simulateCommand struct {
	File    string `arg:"" help:"A StartCombat request, such as examples/goblin-ambush.json."`
	Runs    int32  `default:"1000" help:"How many fights to play."`
	Workers int32  `placeholder:"N" help:"How many to play at once. By default, one for each core. The report is the same for any."`

	output
}

// Help is kong's hook.
func (*simulateCommand) Help() string {
	return `Reports the party's win rate with its 95% interval, each creature's damage and chance of dying, and a histogram of rounds. Seeds count up from the file's rng_seed, or from 0.

Example:

  combatctl simulate examples/goblin-ambush.json --runs 10000`
}

// Validate is kong's hook.
func (c *simulateCommand) Validate() error {
	return cmp.Or(refusal.Range("--runs", c.Runs, 1, maxRuns), refusal.Range("--workers", c.Workers, 0, maxWorkers))
}

func (c *simulateCommand) Run(ctx context.Context) error {
	start, blame, err := readEncounter(c.File)
	if err != nil {
		return err
	}
	advance, erase := terminal.Progress(os.Stderr, int(c.Runs), "Fights")
	report, err := simulation.Run(ctx, start, simulation.Options{Runs: int(c.Runs), Workers: int(c.Workers), Progress: advance})
	erase()
	_, midFight := errors.AsType[*simulation.FightError](err)
	switch {
	case faultOfRequest(err) && !midFight:
		return blame(err)
	case err != nil:
		return err
	case c.JSON:
		return printJSON(report)
	default:
		return report.Print(os.Stdout)
	}
}
