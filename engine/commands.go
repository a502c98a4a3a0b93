package engine

import (
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

func (c *Combat) command(run func() error) ([]*messages.Event, error) {
	return guarded(c, func() ([]*messages.Event, error) { return c.table.Command(run) })
}

func (c *Combat) play(request proto.Message) ([]*messages.Event, error) {
	return guarded(c, func() ([]*messages.Event, error) { return c.table.Play(request) })
}

// Do carries out the request of any call that changes a combat, but for a start or a rewind: a
// SubmitGmCommandsRequest, say. Submit, Advance, Answer and End are short for the commonest.
func (c *Combat) Do(request proto.Message) ([]*messages.Event, error) {
	switch r := request.(type) {
	case *messages.SubmitPlayerIntentRequest:
		return c.Submit(r)
	case *messages.AdvanceMonsterTurnRequest:
		return c.Advance(r)
	case *messages.AnswerPromptRequest:
		return c.Answer(r)
	case *messages.SetStandingOrdersRequest:
		if err := refuseForeign(c.table.Ruleset(), r); err != nil {
			return nil, err
		}
		return c.command(func() error { return c.table.SetOrders(r) })
	case *messages.SubmitGmCommandsRequest:
		if err := refuseForeign(c.table.Ruleset(), r); err != nil {
			return nil, err
		}
		return c.play(r)
	case *messages.AssignControlRequest:
		return c.command(func() error { return c.table.Assign(r) })
	case *messages.NarrateRequest:
		return c.command(func() error { return c.table.Narrate(r) })
	case *messages.PauseCombatRequest:
		return c.command(c.table.Pause)
	case *messages.ResumeCombatRequest:
		return c.command(c.table.Unpause)
	case *messages.TimeOutRequest:
		return c.timeOut(r)
	case *messages.EndCombatRequest:
		return c.End(r)
	case *messages.RevealSeedRequest:
		return c.command(c.table.RevealSeed)
	default:
		return nil, fmt.Errorf("%T is not a command on a combat", request)
	}
}

// Submit resolves one intent, usually of the creature whose turn it is.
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

// End ends the fight as forced. If it has already ended, there are no events.
// The request may be nil.
func (c *Combat) End(*messages.EndCombatRequest) ([]*messages.Event, error) {
	return c.command(func() error {
		c.table.Stop()
		return nil
	})
}

// timeOut pauses the combat for the GM if homebrew keeps a timer's action from being done, or the timer would run out for ever.
func (c *Combat) timeOut(request *messages.TimeOutRequest) ([]*messages.Event, error) {
	events, err := guarded(c, func() ([]*messages.Event, error) { return c.table.TimeOut(request) })
	if errors.Is(err, errRunaway) {
		return c.command(c.table.Pause)
	}
	return events, err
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
