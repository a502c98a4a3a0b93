package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/play"
	"github.com/frayserver/fray/internal/program"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/terminal"
	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

var errAskAlone = errors.New("--ask needs --as")

type playCommand struct {
	Fight string   `arg:"" name:"file-or-handle" help:"An encounter file to start, or the handle of a combat to join."`
	As    []string `placeholder:"WHO" help:"Whom you play: ids, names or a side such as \"party\", with commas between. With a player's token, its creatures by default."`
	AI    bool     `name:"ai" help:"In a combat that you join as a host or GM, have the AI play the others. For a file it always does."`
	Ask   bool     `help:"Be asked about each reaction of your creatures, in place of their standing orders."`

	remote
	output
}

// Help is kong's hook.
func (*playCommand) Help() string {
	return `On your turn it draws the map and a numbered menu; "?" there tells how to answer. Answers may be piped. "quit", or the end of the input, leaves the fight running.
With --json, batches of events go to standard output, and maps and questions to standard error.

Examples:

  combatctl play examples/crypt.yaml --as wizard
  combatctl play examples/goblin-ambush.json
  combatctl play $HANDLE --token $PLAYER_TOKEN`
}

func (c *playCommand) Run(ctx context.Context) error {
	claims, err := c.claims()
	if err != nil {
		return err
	}
	options := play.Options{Ask: c.Ask, In: os.Stdin, Typed: terminal.Is(os.Stdin), Out: os.Stdout}
	if c.JSON {
		options.Out, options.JSON = os.Stderr, os.Stdout
	}
	begin := func(fray *client.Client) (string, error) { return c.Fight, c.join(ctx, fray, claims, &options) }
	if _, notHandle := address.ParseHandle(c.Fight); notHandle != nil {
		if begin, err = c.prepare(ctx, &options); err != nil {
			return err
		}
	}
	fray, err := c.dial(ctx)
	if err != nil {
		return err
	}
	defer fray.Close()
	handle, err := begin(fray)
	if err != nil {
		return fromServer(err)
	}
	got, err := fray.GetCombat(ctx, &messages.GetCombatRequest{Handle: handle})
	if err != nil {
		return fromServer(err)
	}
	if options.Seats != nil && claims.Role != auth.Player {
		options.Viewer = &messages.Viewer{ActorIds: options.Seats}
	}
	page := terminal.NewPage(options.Out)
	page.Line("Combat %s", handle)
	page.Line("Seed hash %s", got.GetSeedHash())
	if err = play.Run(ctx, fray, handle, options); errors.Is(err, play.ErrLeft) {
		page.Line("You have left the fight. To go on, with the same server and token: combatctl play %s --as %q%s",
			handle, strings.Join(options.Seats, ","), wording.When(options.AI, " --ai"))
		return page.Err()
	}
	return fromServer(err)
}

// prepare reads the file and finds the seats, so that a slip in --as starts nothing.
func (c *playCommand) prepare(ctx context.Context, options *play.Options) (begin func(*client.Client) (string, error), err error) {
	start, blame, err := readEncounter(c.Fight)
	if err != nil {
		return nil, err
	}
	var members []*messages.CombatantView
	for _, m := range start.GetParty() {
		members = append(members, &messages.CombatantView{Id: m.GetId(), Name: m.GetName(), Side: cmp.Or(m.GetSide(), "party")})
	}
	for _, m := range start.GetEncounter() {
		members = append(members, &messages.CombatantView{Id: m.GetId(), Name: m.GetName(), Side: cmp.Or(m.GetSide(), "encounter")})
	}
	if options.Seats, err = play.Find("--as", c.As, members); err != nil {
		return nil, program.Exit(program.Usage, err)
	}
	for _, m := range start.GetEncounter() {
		if start.GetOptions().GetAutoMonsters() && slices.Contains(options.Seats, m.GetId()) {
			return nil, program.Exit(program.Usage, fmt.Errorf("--as: the file's auto_monsters has the server play %s", refusal.Quote(m.GetId())))
		}
	}
	if c.Ask && options.Seats == nil {
		return nil, program.Exit(program.Usage, errAskAlone)
	}
	options.AI = true
	return func(fray *client.Client) (string, error) {
		started, err := fray.StartCombat(ctx, start)
		if faultOfRequest(err) {
			err = blame(err)
		}
		return started.GetHandle(), err
	}, nil
}

// faultOfRequest reports whether a refusal is of what was sent, and not of who sent it or when.
func faultOfRequest(err error) bool {
	refused, ok := errors.AsType[*messages.Error](err)
	return ok && !slices.Contains([]string{
		messages.CodeUnauthenticated, messages.CodePermissionDenied, messages.CodeOverloaded,
		messages.CodeUnavailable, messages.CodeJournalFull, messages.CodeInternal,
	}, refused.GetCode())
}

// join finds the seats in a running combat.
func (c *playCommand) join(ctx context.Context, fray *client.Client, claims *auth.Claims, options *play.Options) error {
	usage := func(format string, args ...any) error {
		return program.Exit(program.Usage, fmt.Errorf(format, args...))
	}
	got, err := fray.GetCombat(ctx, &messages.GetCombatRequest{Handle: c.Fight})
	if err != nil {
		return err
	}
	creatures := got.GetView().GetCombatants()
	if options.Seats, err = play.Find("--as", c.As, creatures); err != nil {
		return program.Exit(program.Usage, err)
	}
	switch options.AI = c.AI; {
	case claims.Role == auth.Host || claims.Role == auth.GM:
		if options.Seats == nil && !c.AI {
			return usage(`say whom you play with --as, or give --ai; "combatctl watch" only follows`)
		} else if options.Seats == nil && c.Ask {
			return program.Exit(program.Usage, errAskAlone)
		}
		return nil
	case claims.Role != auth.Player:
		return usage(`a %s plays nobody; "combatctl watch" follows a combat`, claims.Role)
	case c.AI:
		return usage("--ai needs a host's or GM's token")
	}
	var own []string
	for _, creature := range creatures {
		id, controller := creature.GetId(), creature.GetController()
		// One that the AI has taken over may be handed back.
		if claims.Viewer().Commands(id, strings.TrimPrefix(controller, messages.ControllerAI)) {
			own = append(own, id)
		} else if slices.Contains(options.Seats, id) {
			return usage("--as: this token does not command %s", refusal.Quote(id))
		}
	}
	if options.Seats == nil {
		if options.Seats = own; own == nil {
			return usage("this token commands no creature in the combat")
		}
	}
	return nil
}
