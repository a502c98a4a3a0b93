package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/frayserver/fray/internal/replay"
	"github.com/frayserver/fray/messages"
)

type exportCommand struct {
	remote
	output

	Handle string `arg:"" help:"The combat."`
	Output string `short:"o" placeholder:"FILE" help:"Where to write it; standard output by default."`
	Reveal bool   `help:"First reveal the ended combat's seed. That opens its record to the whole session, and it can never be rewound."`
}

func (*exportCommand) Help() string {
	return `The file is JSON Lines: a header, and then each command with its events, with nothing hidden. It has the seed once that has been revealed.

Example:

  combatctl export 3b.s.f4deb9a5f7c801731e1b90e7 --reveal -o fight.jsonl`
}

func (c *exportCommand) Run(ctx context.Context) error {
	fray, err := c.dial(ctx)
	if err != nil {
		return err
	}
	defer fray.Close()
	if c.Reveal {
		if _, err := fray.RevealSeed(ctx, &messages.RevealSeedRequest{Handle: c.Handle}); err != nil {
			return fromServer(err)
		}
	}
	file, err := replay.Fetch(ctx, fray, c.Handle)
	if err != nil {
		return fromServer(err)
	}
	if file.Header.GetSeed() == "" {
		fmt.Fprintln(os.Stderr, "The seed has not been revealed, so the file can be replayed only if its start has an rng_seed.")
	}
	if c.Output == "" {
		return file.Write(os.Stdout)
	}
	created, err := os.OpenFile(c.Output, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(file.Write(created), created.Close()); err != nil {
		return err
	}
	if c.JSON {
		return printJSON(file.Header)
	}
	_, err = fmt.Printf("Wrote %d commands and %d events to %s.\n", len(file.Commands), file.Header.GetThroughSeq(), c.Output)
	return err
}
