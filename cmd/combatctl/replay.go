package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/frayserver/fray/internal/program"
	"github.com/frayserver/fray/internal/replay"
)

type replayCommand struct {
	output

	File     string  `arg:"" help:"A file that export wrote."`
	SeedHash *string `placeholder:"HEX" help:"The hash that the combat published when it started. The file's seed must give it."`
}

func (*replayCommand) Help() string {
	return `It exits with 0 if every event comes out as recorded, 1 if one differs or the seed does not fit, and 6 if one differs in a file from another version of the rules.

Example:

  combatctl replay fight.jsonl`
}

func (c *replayCommand) Run(ctx context.Context) error {
	published := ""
	if c.SeedHash != nil {
		// A script's unset variable must not skip the check.
		if published = *c.SeedHash; published == "" {
			return program.Exit(program.Usage, errors.New("--seed-hash is empty; give the hash, or leave the flag out"))
		}
	}
	file, err := replay.Open(c.File)
	if err != nil {
		return program.Exit(program.BadFile, err)
	}
	result, err := file.Play(ctx, published)
	if errors.Is(err, replay.ErrSealed) || errors.Is(err, replay.ErrCutShort) {
		err = program.Exit(program.BadFile, err)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if c.JSON {
		err = printJSON(result)
	} else {
		err = result.Print(os.Stdout)
	}
	if err != nil || result.Difference == nil {
		return err
	}
	err = fmt.Errorf("%s: event %d is not as recorded", c.File, result.Difference.Seq)
	if len(result.OtherRules) > 0 {
		return program.Exit(program.OtherRules, err)
	}
	return err
}
