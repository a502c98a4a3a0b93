// Package engine plays combats by the rules. It has no I/O, clock or goroutine:
// the same request, seed and commands give the same events on every machine.
//
// A command returns its events, or else an error and changes nothing. An error
// that is a *messages.Error is a refusal; any other is a fault in the engine.
// The engine ignores a request's handle, request_id and seen_seq.
//
// Events and views are the host's, with nothing hidden. They share memory with
// the combat and with the requests given to it, so treat all three as read-only.
package engine

import (
	"cmp"
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Combat is one fight. It is not safe for concurrent use.
type Combat struct {
	table *table.Table
	seed  dice.Seed
}

// Dice is a source of faces that stands in for a combat's generator.
type Dice interface {
	// Roll returns a face from 1 to sides.
	Roll(sides int32) int32
}

// Option changes how a combat is played.
type Option func(*Combat)

// WithDice draws every die from d, for scenarios. A snapshot does not hold it,
// and a refusal does not return what it drew.
func WithDice(d Dice) Option {
	return func(c *Combat) { c.table.Dice = d }
}

// WithSeed has Start begin the dice from what Seed returned, to play a combat again. Restore needs none.
func WithSeed(seed [32]byte) Option {
	return func(c *Combat) { c.seed, c.table.Generator = seed, dice.NewGenerator(seed) }
}

// Start seats a combat, rolls initiative and opens the first turn. Without an
// rng_seed it draws a secret one, which is the engine's only outside input.
func Start(request *messages.StartCombatRequest, options ...Option) (*Combat, []*messages.Event, error) {
	if err := cmp.Or(table.CheckStart(request), checkFields(request)); err != nil {
		return nil, nil, err
	}
	c, err := seatNew(request, options)
	if err != nil {
		return nil, nil, err
	}
	events, err := c.command(c.table.Begin)
	if err != nil {
		return nil, nil, err
	}
	return c, events, nil
}

// seatNew is seat for a request that has just come, and whose homebrew is yet to be checked.
func seatNew(request *messages.StartCombatRequest, options []Option) (c *Combat, err error) {
	if request.GetHomebrew() != nil {
		if err := checkHomebrew(request); err != nil {
			return nil, err
		}
		defer refuseRunaway(&err)
	}
	return seat(request, nil, dice.NewSeed(request.RngSeed), options)
}

func seat(request *messages.StartCombatRequest, arrivals []*messages.GmAddCreature, seed dice.Seed, options []Option) (*Combat, error) {
	ruleset, err := findRuleset(request.GetRuleset())
	if err != nil {
		return nil, err
	}
	t, err := table.New(request, arrivals, ruleset, seed)
	if err != nil {
		return nil, err
	}
	c := &Combat{table: t, seed: seed}
	for _, option := range options {
		option(c)
	}
	return c, nil
}

func (c *Combat) command(run func() error) ([]*messages.Event, error) {
	return guarded(c, func() ([]*messages.Event, error) { return c.table.Command(run) })
}

func (c *Combat) play(request proto.Message) ([]*messages.Event, error) {
	return guarded(c, func() ([]*messages.Event, error) { return c.table.Play(request) })
}

// Submit resolves one intent of the creature whose turn it is.
func (c *Combat) Submit(request *messages.SubmitPlayerIntentRequest) ([]*messages.Event, error) {
	return c.play(request)
}

// Advance has the AI play the rest of the current turn. The request may be nil.
func (c *Combat) Advance(request *messages.AdvanceMonsterTurnRequest) ([]*messages.Event, error) {
	if request != nil {
		if err := refuseForeign(c.table.Ruleset(), request); err != nil {
			return nil, err
		}
	}
	return c.play(request)
}

// Answer answers the open prompt, and goes on with the command that it held. Dice
// from WithDice are asked again for the faces that the command has drawn so far.
func (c *Combat) Answer(request *messages.AnswerPromptRequest) ([]*messages.Event, error) {
	return c.command(func() error { return c.table.Answer(request) })
}

// SetOrders replaces a creature's standing orders.
func (c *Combat) SetOrders(request *messages.SetStandingOrdersRequest) ([]*messages.Event, error) {
	if err := refuseForeign(c.table.Ruleset(), request); err != nil {
		return nil, err
	}
	return c.command(func() error { return c.table.SetOrders(request) })
}

// Command applies all of the GM's commands, or none.
func (c *Combat) Command(request *messages.SubmitGmCommandsRequest) ([]*messages.Event, error) {
	if err := refuseForeign(c.table.Ruleset(), request); err != nil {
		return nil, err
	}
	return c.play(request)
}

// Assign hands a creature to a player or to the AI, or back.
func (c *Combat) Assign(request *messages.AssignControlRequest) ([]*messages.Event, error) {
	return c.command(func() error { return c.table.Assign(request) })
}

// Narrate adds a narrator's text to the events. It changes nothing else.
func (c *Combat) Narrate(request *messages.NarrateRequest) ([]*messages.Event, error) {
	return c.command(func() error { return c.table.Narrate(request) })
}

// Names says what to call each creature that some events mention, by id, unless that is its id.
func (c *Combat) Names(events []*messages.Event) map[string]string { return c.table.Names(events) }

// Controller is that of the creature with an id, as in a view. It is empty for no such creature.
func (c *Combat) Controller(creatureID string) string {
	if creature, err := c.table.Find("", creatureID); err == nil {
		return c.table.Seats[creature].Controller
	}
	return ""
}

// Pause refuses play, and stops the countdowns, until Resume.
func (c *Combat) Pause() ([]*messages.Event, error) { return c.command(c.table.Pause) }

// Resume ends a pause.
func (c *Combat) Resume() ([]*messages.Event, error) { return c.command(c.table.Unpause) }

// Countdowns are the timers that the combat's options set now, each at its full
// length. Whoever has a clock counts them down, and calls TimeOut.
func (c *Combat) Countdowns() []*messages.Countdown { return c.table.Countdowns() }

// TimeOut does what the combat's options say for a running timer that has run out. If homebrew
// keeps that from being done, it pauses the combat for the GM, or the timer would run out for ever.
func (c *Combat) TimeOut(request *messages.TimeOutRequest) ([]*messages.Event, error) {
	events, err := guarded(c, func() ([]*messages.Event, error) { return c.table.TimeOut(request) })
	if errors.Is(err, errRunaway) {
		return c.Pause()
	}
	return events, err
}

// Do carries out the request of any command but a start or a rewind.
func (c *Combat) Do(request proto.Message) ([]*messages.Event, error) {
	switch r := request.(type) {
	case *messages.SubmitPlayerIntentRequest:
		return c.Submit(r)
	case *messages.AdvanceMonsterTurnRequest:
		return c.Advance(r)
	case *messages.AnswerPromptRequest:
		return c.Answer(r)
	case *messages.SetStandingOrdersRequest:
		return c.SetOrders(r)
	case *messages.SubmitGmCommandsRequest:
		return c.Command(r)
	case *messages.AssignControlRequest:
		return c.Assign(r)
	case *messages.NarrateRequest:
		return c.Narrate(r)
	case *messages.PauseCombatRequest:
		return c.Pause()
	case *messages.ResumeCombatRequest:
		return c.Resume()
	case *messages.TimeOutRequest:
		return c.TimeOut(r)
	case *messages.EndCombatRequest:
		return c.End(r)
	case *messages.RevealSeedRequest:
		return c.command(c.table.RevealSeed)
	default:
		return nil, fmt.Errorf("%T is not a command on a combat", request)
	}
}

// Rewind returns to an earlier state of this combat, which it takes over: get
// it from Restore, and do not use it again. Events go on counting, and the dice
// do not go back.
func (c *Combat) Rewind(earlier *Combat) ([]*messages.Event, error) {
	if earlier.seed != c.seed || earlier.Seq() >= c.Seq() {
		return nil, refusal.Invalid("to_seq", "must be the end of an earlier command of this combat, whose last event is %d", c.Seq())
	}
	events, err := earlier.table.Command(func() error { return earlier.table.Succeed(c.table) })
	if err == nil {
		c.table = earlier.table
	}
	return events, err
}

// LegalActions lists what a creature can do now, and why not for the rest. The
// request may be nil, for the current creature.
func (c *Combat) LegalActions(request *messages.LegalActionsRequest) (*messages.LegalActionsResponse, error) {
	return guarded(c, func() (*messages.LegalActionsResponse, error) { return c.table.LegalActions(request.GetActorId()) })
}

// Preview tells what an intent would do, or refuses it as Submit would. It draws no die.
func (c *Combat) Preview(request *messages.PreviewRequest) (*messages.PreviewResponse, error) {
	return guarded(c, func() (*messages.PreviewResponse, error) {
		return c.table.Preview(request.GetActorId(), request.GetIntent())
	})
}

// End ends the fight as forced. If it has already ended, there are no events.
// The request may be nil.
func (c *Combat) End(*messages.EndCombatRequest) ([]*messages.Event, error) {
	return c.command(func() error {
		c.table.Stop()
		return nil
	})
}

// Seed is what the dice began from. Whoever has it can foresee them.
func (c *Combat) Seed() [32]byte { return c.seed }

// SeedRevealed reports whether the combat has been given a RevealSeed command.
func (c *Combat) SeedRevealed() bool { return c.table.SeedRevealed }

// Seq is the number of the last event.
func (c *Combat) Seq() uint32 { return c.table.Seq }

// Round is the current round, from 1.
func (c *Combat) Round() int32 { return c.table.Order.Round }

// Ended reports whether the fight is over.
func (c *Combat) Ended() bool { return c.table.EndedReason != "" }

// View is the combat as it stands.
func (c *Combat) View() *messages.View { return c.table.View() }

// Outcome is how the fight ended, or nil while it is on.
func (c *Combat) Outcome() *messages.Outcome { return c.table.Outcome() }

// Prompt is the question that the combat waits on, or nil.
func (c *Combat) Prompt() *messages.Prompt { return c.table.Prompt() }
