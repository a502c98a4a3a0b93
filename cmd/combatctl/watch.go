package main

import (
	"context"
	"errors"
	"os"
	"strings"

	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/narration"
	"github.com/frayserver/fray/internal/program"
	"github.com/frayserver/fray/internal/terminal"
	"github.com/frayserver/fray/messages"
)

type watchCommand struct {
	Subject string `arg:"" optional:"" name:"session-or-handle" help:"A session, or one combat's handle. By default the token's session."`
	History bool   `xor:"start" help:"Begin with all that the session has stored, and not from now."`
	Cursor  string `xor:"start" help:"Begin a session after this cursor, from a batch that --json printed."`

	remote
	output
}

// Help is kong's hook.
func (*watchCommand) Help() string {
	return `A session is followed until you interrupt it. A combat is told from its start, until it ends. Either waits out a restart of the server, and tells each event once.
With --json, each line is a batch of events with their sentences.

Examples:

  combatctl watch goblin-ambush
  combatctl watch $HANDLE --json`
}

func (c *watchCommand) Run(ctx context.Context) (err error) {
	// A handle has dots, which no session may.
	follow := c.followCombat
	if !strings.Contains(c.Subject, ".") {
		follow = c.followSession
		c.Subject, err = c.session(c.Subject)
	} else if _, err = address.ParseHandle(c.Subject); err == nil && c.Cursor != "" {
		err = errors.New("--cursor is for a session, and not for one combat")
	}
	if err != nil {
		return program.Exit(program.Usage, err)
	}
	fray, err := c.dial(ctx)
	if err != nil {
		return err
	}
	defer fray.Close()
	return fromServer(follow(ctx, fray, &chronicle{page: terminal.NewPage(os.Stdout), json: c.JSON}))
}

func (c *watchCommand) followSession(ctx context.Context, fray *client.Client, out *chronicle) error {
	cursor := c.Cursor
	if cursor == "" && !c.History {
		// Fixed here, so that nothing after the notice is missed.
		end, err := fray.ListSessionEvents(ctx, &messages.ListSessionEventsRequest{SessionId: c.Subject, Cursor: address.Latest})
		if err != nil {
			return err
		}
		cursor = end.GetCursor()
	}
	terminal.NewPage(os.Stderr).Line("Watching the session %s. Ctrl-C stops.", c.Subject)
	for batch, err := range fray.FollowSession(ctx, c.Subject, cursor, client.WithSentences()) {
		if err != nil {
			return err
		}
		if err := out.tell(batch); err != nil {
			return err
		}
	}
	return nil
}

func (c *watchCommand) followCombat(ctx context.Context, fray *client.Client, out *chronicle) error {
	// An end that is already in the history may have been rewound.
	var stored uint32
	if !address.Handle(c.Subject).IsLog() {
		got, err := fray.GetCombat(ctx, &messages.GetCombatRequest{Handle: c.Subject})
		if err != nil {
			return err
		}
		stored = got.GetView().GetSeq()
	}
	ended := false
	for batch, err := range fray.Follow(ctx, c.Subject, 0, client.WithSentences()) {
		if err != nil {
			return err
		}
		if err := out.tell(batch); err != nil {
			return err
		}
		for _, event := range batch.GetEvents() {
			if rewound := event.GetRewound(); rewound != nil || event.GetCombatEnded() != nil {
				ended = rewound == nil || rewound.GetView().GetEnded()
			}
		}
		if ended && batch.GetThroughSeq() >= stored {
			break
		}
	}
	return nil
}

// chronicle prints batches of any number of combats, with a heading wherever the combat changes.
type chronicle struct {
	page   *terminal.Page
	json   bool
	handle string
}

func (c *chronicle) tell(batch *messages.EventBatch) error {
	if c.json {
		return printJSON(batch)
	}
	if batch.GetDeleted() {
		c.say(batch, "", "The combat has been deleted.")
	}
	for _, event := range batch.GetEvents() {
		// The server's sentence has the names; a narrator only knows what a reader would not miss.
		if new(narration.Narrator).Sentence(event) == "" {
			continue
		}
		lead := "  "
		switch event.GetDetail().(type) {
		case *messages.Event_CombatStarted, *messages.Event_RoundStarted, *messages.Event_TurnStarted, *messages.Event_CombatEnded:
			lead = ""
		}
		c.say(batch, lead, event.GetSentence())
	}
	return c.page.Err()
}

func (c *chronicle) say(batch *messages.EventBatch, lead, sentence string) {
	if handle := batch.GetHandle(); handle != c.handle {
		if c.handle = handle; address.Handle(handle).IsLog() {
			c.page.Line("== Between fights")
		} else {
			c.page.Line("== Combat %s", handle)
		}
	}
	c.page.Line("%s%s", lead, sentence)
}
