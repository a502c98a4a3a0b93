package main

import (
	"cmp"
	"context"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/frayserver/fray/internal/terminal"
	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

type listCommand struct {
	Session string `arg:"" optional:"" help:"By default the token's."`
	Live    bool   `help:"Leave out those that have ended."`

	remote
	output
}

// Help is kong's hook.
func (*listCommand) Help() string {
	return `The oldest comes first. With --json, each line is one combat's summary.

Example:

  combatctl list goblin-ambush --live`
}

func (c *listCommand) Run(ctx context.Context) error {
	session, err := c.session(c.Session)
	if err != nil {
		return err
	}
	combats, err := c.fetch(ctx, session)
	if err != nil {
		return err
	}
	slices.SortStableFunc(combats, func(a, b *messages.CombatSummary) int {
		return a.GetStartedAt().AsTime().Compare(b.GetStartedAt().AsTime())
	})
	if c.JSON {
		for _, combat := range combats {
			if err := printJSON(combat); err != nil {
				return err
			}
		}
		return nil
	}
	page := terminal.NewPage(os.Stdout)
	if len(combats) == 0 {
		page.Line("The session %s has no %scombats.", session, wording.When(c.Live, "live "))
		return page.Err()
	}
	rows := [][]string{{"HANDLE", "RULESET", "ROUND", "STATE", "STARTED", "LAST COMMAND"}}
	for _, combat := range combats {
		rows = append(rows, []string{
			combat.GetHandle(), combat.GetRuleset(), strconv.Itoa(int(combat.GetRound())),
			cmp.Or(combat.GetEndedReason(), wording.When(combat.GetPaused(), "paused"), "live"),
			combat.GetStartedAt().AsTime().Local().Format(time.DateTime), combat.GetUpdatedAt().AsTime().Local().Format(time.DateTime),
		})
	}
	page.Table(rows)
	return page.Err()
}

func (c *listCommand) fetch(ctx context.Context, session string) (combats []*messages.CombatSummary, err error) {
	fray, err := c.dial(ctx)
	if err != nil {
		return nil, err
	}
	defer fray.Close()
	for request := (&messages.ListCombatsRequest{SessionId: session}); ; {
		page, err := fray.ListCombats(ctx, request)
		if err != nil {
			return nil, fromServer(err)
		}
		for _, combat := range page.GetCombats() {
			if !c.Live || !combat.GetEnded() {
				combats = append(combats, combat)
			}
		}
		if request.PageToken = page.GetNextPageToken(); request.GetPageToken() == "" {
			return combats, nil
		}
	}
}
