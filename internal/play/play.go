// Package play runs a combat from a terminal: it tells what happens, asks a
// person about the creatures in their seats, and has the AI play the rest.
package play

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/internal/board"
	"github.com/frayserver/fray/internal/simulation"
	"github.com/frayserver/fray/internal/terminal"
	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

// Options say who plays whom, and where the words go.
type Options struct {
	// Seats are the ids of the creatures that the person plays.
	Seats []string
	// AI has the AI play every creature that is not seated or handed to a player. It needs a host's or GM's token.
	AI bool
	// Ask changes the seats' standing orders, so that each of their reactions opens a prompt.
	Ask bool
	// Viewer, if set, narrows what a host or GM is shown to what a player would be.
	Viewer *messages.Viewer

	// In has the person's answers. It is not read if there are no seats.
	In io.Reader
	// Typed is whether In is a terminal. From anything else, answers are echoed, and none is read before its question.
	Typed bool
	// Out takes maps and questions, and the story unless JSON is set.
	Out io.Writer
	// JSON, if set, takes each batch of events as a line.
	JSON io.Writer
}

// ErrLeft says that the person has quit, or their input has ended. The combat goes on without them.
var ErrLeft = errors.New("left the fight")

// errMoved drops a question, because something has happened since it was put.
var errMoved = errors.New("the fight has moved on")

type game struct {
	Options

	fray   *client.Client
	handle string
	page   *terminal.Page
	story  *story
	input  *input
	// state is the combat as the token may know it, which can be more than the story tells.
	state *messages.GetCombatResponse
	board *board.Board
	// decidedIn is the last round in which a person had a say.
	decidedIn int32
	// drawn is the map and status as last shown, and notice the last reason given for waiting.
	drawn, notice string
}

// Run tells a combat from its beginning, and plays it to its end.
func Run(ctx context.Context, fray *client.Client, handle string, options Options) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	g := &game{Options: options, fray: fray, handle: handle, page: terminal.NewPage(options.Out), input: &input{}}
	g.story = follow(ctx, fray, handle, options)
	if err := g.refresh(ctx); err != nil {
		return err
	}
	if len(g.Seats) > 0 {
		g.input, g.decidedIn = read(ctx, options.In), g.view().GetRound()
	}
	if g.Ask && !g.view().GetEnded() {
		if err := g.askForPrompts(ctx); err != nil {
			return err
		}
	}
	for !g.view().GetEnded() {
		before := g.view().GetSeq()
		err := g.step(ctx)
		if err != nil && !errors.Is(err, errMoved) && reasonOf(err) == "" {
			return err
		}
		if err := g.refresh(ctx); err != nil {
			return err
		}
		// A refusal is no failure if another caller, or a timer, got in first.
		if reasonOf(err) != "" && g.view().GetSeq() == before {
			return err
		}
	}
	if len(g.Seats) > 0 {
		g.page.Line("")
		g.board.Status(g.page)
	}
	return g.page.Err()
}

func (g *game) view() *messages.View { return g.state.GetView() }

// refresh reads the combat, and tells the story up to the same event.
func (g *game) refresh(ctx context.Context) (err error) {
	for {
		if g.state, err = g.fray.GetCombat(ctx, &messages.GetCombatRequest{Handle: g.handle, SeenSeq: new(g.story.view.GetSeq())}); err != nil {
			return err
		}
		if err := g.story.tellThrough(ctx, g.view().GetSeq()); err != nil {
			return err
		}
		if g.story.view.GetSeq() == g.view().GetSeq() {
			g.board = board.New(g.story.view)
			return g.page.Err()
		}
	}
}

// step has whoever is to decide next do so.
func (g *game) step(ctx context.Context) error {
	view, prompt := g.view(), g.view().GetPrompt()
	switch {
	case view.GetPaused():
		return g.wait(ctx, "The fight is paused.")
	case g.AI && view.GetRound() > g.decidedIn+simulation.MaxRounds:
		_, err := g.fray.EndCombat(ctx, &messages.EndCombatRequest{Handle: g.handle, SeenSeq: new(view.GetSeq())})
		return err
	case prompt != nil && slices.Contains(g.Seats, prompt.GetActorId()) && len(prompt.GetOptions()) > 0 && g.controller(prompt.GetActorId()) != messages.ControllerAI:
		g.decidedIn = view.GetRound()
		return g.answer(ctx, prompt)
	case prompt != nil && g.leftToAI(prompt.GetActorId()):
		return g.send(ctx, prompt, "")
	case prompt != nil:
		return g.waitFor(ctx, prompt.GetActorId())
	}
	if actorID, automatic := g.automatic(); automatic {
		return g.wait(ctx, wording.When(slices.Contains(g.Seats, actorID), "The server has the AI play %s.", g.board.Name(actorID)))
	}
	seat, err := g.seatToAct(ctx)
	switch current := view.GetCurrentActorId(); {
	case err != nil:
		return err
	case seat != "":
		g.decidedIn = view.GetRound()
		return g.takeTurn(ctx, seat)
	case g.leftToAI(current):
		return g.advance(ctx)
	default:
		return g.waitFor(ctx, current)
	}
}

func (g *game) advance(ctx context.Context) error {
	_, err := g.fray.AdvanceMonsterTurn(ctx, &messages.AdvanceMonsterTurnRequest{
		Handle: g.handle, SeenSeq: new(g.view().GetSeq()), ActorId: g.view().GetCurrentActorId(),
	})
	return err
}

// reasonOf words a refusal that playing otherwise could avoid. It is empty for any other error.
func reasonOf(err error) string {
	refused, ok := errors.AsType[*messages.Error](err)
	if !ok {
		return ""
	}
	switch refused.GetCode() {
	case messages.CodeUnknownHandle, messages.CodeUnauthenticated, messages.CodeUnavailable, messages.CodeOverloaded, messages.CodeJournalFull, messages.CodeInternal:
		return ""
	default:
		return sentence(refused)
	}
}
