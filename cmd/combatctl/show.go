package main

import (
	"context"
	"os"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/board"
	"github.com/frayserver/fray/internal/program"
	"github.com/frayserver/fray/internal/terminal"
	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

type showCommand struct {
	Handle string `arg:"" help:"As \"combatctl list\" prints it."`

	remote
	output
}

// Help is kong's hook.
func (*showCommand) Help() string {
	return `Prints the map, the creatures, and whose turn it is or how the fight ended, as far as the token may know. With --json, it prints the reply of GetCombat.

Example:

  combatctl show $HANDLE`
}

func (c *showCommand) Run(ctx context.Context) error {
	if _, err := address.ParseHandle(c.Handle); err != nil {
		return program.Exit(program.Usage, err)
	}
	fray, err := c.dial(ctx)
	if err != nil {
		return err
	}
	defer fray.Close()
	got, err := fray.GetCombat(ctx, &messages.GetCombatRequest{Handle: c.Handle})
	if err != nil {
		return fromServer(err)
	}
	if c.JSON {
		return printJSON(got)
	}
	view := got.GetView()
	page, drawn := terminal.NewPage(os.Stdout), board.New(view)
	page.Line("Combat %s, under %s, at event %d", c.Handle, view.GetRuleset(), view.GetSeq())
	page.Line("Seed hash %s", got.GetSeedHash())
	drawn.Map(page, view.GetCurrentActorId())
	drawn.Status(page)
	for _, ruling := range view.GetRulings() {
		page.Line("  Open ruling %d, for %s: %s", ruling.GetId(), drawn.Name(ruling.GetActorId()), wording.Join(": ", wording.Words(ruling.GetKind()), ruling.GetText()))
	}
	page.Line("%s", drawn.Standing(got.GetCountdowns()))
	return page.Err()
}
