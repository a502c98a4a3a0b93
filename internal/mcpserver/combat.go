package mcpserver

import (
	"cmp"
	"context"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

func (c *call) startCombat(ctx context.Context) error {
	request := &messages.StartCombatRequest{}
	if err := c.arguments.read(request); err != nil {
		return err
	}
	if _, err := c.catchUpFirst(ctx); err != nil {
		return err
	}
	kept := &c.book.Party
	members, carried, err := kept.gather(request.GetParty())
	if err != nil {
		return err
	}
	if request.Party, request.SessionId = members, cmp.Or(request.GetSessionId(), c.sessionID()); carried {
		request.Ruleset = cmp.Or(request.GetRuleset(), kept.Ruleset)
	}
	started, err := c.fray.StartCombat(ctx, request)
	if err != nil {
		return err
	}
	handle := address.Handle(started.GetHandle())
	// A request_id may have found an earlier fight, whose party has moved on.
	if c.book.Current = handle; c.book.find(handle) == nil {
		c.book.add(&mark{Handle: handle})
		if !carried {
			kept.Members = nil
		}
		kept.Fight, kept.Fighting = handle, true
	}
	if request.RngSeed != nil {
		c.say("This fight has an rng_seed, so its dice can be foreseen.")
	}
	c.sayRecap(c.followUp(ctx))
	return nil
}

// choose makes the fight that the arguments name the current one, if they name any, and returns its mark.
func (c *call) choose(ctx context.Context) (*mark, error) {
	given, err := c.arguments.take("handle")
	if err != nil {
		return nil, err
	}
	handle := cmp.Or(address.Handle(given), c.book.Current)
	if handle == "" {
		return nil, refusal.New(messages.CodeMissingField, "handle", "there is no current fight; call start_combat, or get_combat with a handle")
	}
	m := c.book.find(handle)
	if m == nil || handle.IsLog() {
		// Of a fight that it did not start, the model is told from here on.
		got, err := c.fray.GetCombat(ctx, &messages.GetCombatRequest{Handle: string(handle)})
		if err != nil {
			return nil, err
		}
		m = c.book.add(&mark{Handle: handle, Seq: got.GetView().GetSeq(), Actor: got.GetView().GetCurrentActorId()})
		if kept := &c.book.Party; len(kept.Members) == 0 && !kept.Fighting {
			kept.Fight, kept.Fighting = handle, true
		}
	}
	c.book.Current = handle
	return m, nil
}

// aim reads the arguments into a request on the current fight.
func (c *call) aim(ctx context.Context, request proto.Message) (*mark, error) {
	m, err := c.choose(ctx)
	if err != nil {
		return nil, err
	}
	return m, c.arguments.with("handle", string(m.Handle)).read(request)
}

// play sends a request on the current fight, and tells what has happened since the
// last result. So does a refusal, whose reason may lie in what the model has missed.
func play[Request proto.Message, Response any](ctx context.Context, c *call, request Request, send func(context.Context, Request) (Response, error)) (response Response, n news, err error) {
	if _, err := c.aim(ctx, request); err != nil {
		return response, n, err
	}
	response, err = send(ctx, request)
	if refusal.Is(err, messages.CodeUnavailable) {
		return response, n, err
	}
	return response, c.followUp(ctx), err
}

// command is play for a request whose result is its events.
func command[Request proto.Message, Response any](ctx context.Context, c *call, request Request, send func(context.Context, Request) (Response, error)) error {
	_, n, err := play(ctx, c, request, send)
	c.sayStatus(n)
	return err
}

func (c *call) submitIntent(ctx context.Context) error {
	return command(ctx, c, &messages.SubmitPlayerIntentRequest{}, c.fray.SubmitPlayerIntent)
}

func (c *call) answerPrompt(ctx context.Context) error {
	return command(ctx, c, &messages.AnswerPromptRequest{}, c.fray.AnswerPrompt)
}

func (c *call) submitCommands(ctx context.Context) error {
	return command(ctx, c, &messages.SubmitGmCommandsRequest{}, c.fray.SubmitGmCommands)
}

func (c *call) advanceTurn(ctx context.Context) error {
	return command(ctx, c, &messages.AdvanceMonsterTurnRequest{},
		func(ctx context.Context, request *messages.AdvanceMonsterTurnRequest) (*messages.AdvanceMonsterTurnResponse, error) {
			// If the fight has moved on, the AI must not take a turn that the model never meant.
			request.ActorId = cmp.Or(request.GetActorId(), c.book.find(c.book.Current).Actor)
			return c.fray.AdvanceMonsterTurn(ctx, request)
		})
}

func (c *call) endCombat(ctx context.Context) error {
	_, n, err := play(ctx, c, &messages.EndCombatRequest{}, c.fray.EndCombat)
	n.fresh = true
	c.sayStatus(n)
	return err
}

func (c *call) getCombat(ctx context.Context) error {
	request := &messages.ListEventsRequest{}
	m, err := c.aim(ctx, request)
	if err != nil {
		return err
	}
	if c.arguments["after_seq"] != nil {
		if request.GetAfterSeq() > m.Seq {
			return refusal.Invalid("after_seq", "%d is beyond the last event that you were told, %d", request.GetAfterSeq(), m.Seq)
		}
		c.unread[m], m.Seq = *m, request.GetAfterSeq()
	}
	n, err := c.catchUp(ctx)
	if err != nil {
		return err
	}
	if n.view == nil {
		return address.Unknown(m.Handle)
	}
	c.sayRecap(n)
	return nil
}
