package load

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/faults/audit"
	"github.com/frayserver/fray/messages"
)

// Patience is a client's default, so that an error here is one that users would see.
const Patience = 30 * time.Second

// caller is a client with a socket of its own.
type caller struct {
	notes  *Notes
	client *client.Client
	// name is the caller in the journal's records.
	name string
}

// dial connects a client, which prefers the gateway that its number picks.
func (l *Load) dial(ctx context.Context, role auth.Role, sessionID string, number int) (*caller, error) {
	claims := auth.Claims{Role: role, Session: sessionID}
	token, err := l.config.Key.Sign(claims, 24*time.Hour)
	if err != nil {
		return nil, err
	}
	gateways := l.config.Gateways
	first := number % len(gateways)
	c := &caller{notes: l.Notes, name: claims.Caller()}
	if c.client, err = client.Dial(ctx, slices.Concat(gateways[first:], gateways[:first]), token, client.WithPatience(Patience)); err != nil {
		return nil, fmt.Errorf("connect a client: %w", err)
	}
	l.callers = append(l.callers, c)
	return c, nil
}

// answer is the part of a reply that play goes by.
type answer struct {
	outcome audit.Outcome
	events  []*messages.Event
	view    *messages.View
}

// call sends a request, and notes it for the audit.
func (c *caller) call(ctx context.Context, handle address.Handle, request proto.Message) (a answer) {
	noted := &audit.Call{Handle: handle, Caller: c.name, Request: request}
	c.notes.begin(noted)
	defer c.notes.end(noted)
	response, err := c.send(ctx, request)
	noted.Ended = c.notes.Now()
	if err != nil {
		noted.Outcome, noted.Code = classify(err)
		return answer{outcome: noted.Outcome}
	}
	a.outcome, noted.Outcome = audit.Answered, audit.Answered
	if r, ok := response.(interface{ GetEvents() []*messages.Event }); ok {
		a.events = r.GetEvents()
		noted.Events = audit.MarkEvents(handle, a.events)
	}
	if r, ok := response.(*messages.GetCombatResponse); ok {
		a.view = r.GetView()
		noted.View = audit.MarkView(handle, a.view)
	}
	return a
}

// classify takes every code but "unavailable" at its word: nothing changed.
func classify(err error) (audit.Outcome, string) {
	switch refused, ok := errors.AsType[*messages.Error](err); {
	case !ok:
		return audit.Unknown, err.Error()
	case refused.GetCode() == messages.CodeUnavailable:
		return audit.Unknown, refused.GetCode()
	default:
		return audit.Refused, refused.GetCode()
	}
}

func (c *caller) send(ctx context.Context, request proto.Message) (proto.Message, error) {
	switch r := request.(type) {
	case *messages.StartCombatRequest:
		return c.client.StartCombat(ctx, r)
	case *messages.SubmitPlayerIntentRequest:
		return c.client.SubmitPlayerIntent(ctx, r)
	case *messages.AdvanceMonsterTurnRequest:
		return c.client.AdvanceMonsterTurn(ctx, r)
	case *messages.AnswerPromptRequest:
		return c.client.AnswerPrompt(ctx, r)
	case *messages.PauseCombatRequest:
		return c.client.PauseCombat(ctx, r)
	case *messages.ResumeCombatRequest:
		return c.client.ResumeCombat(ctx, r)
	case *messages.EndCombatRequest:
		return c.client.EndCombat(ctx, r)
	case *messages.GetCombatRequest:
		return c.client.GetCombat(ctx, r)
	default:
		panic(fmt.Sprintf("the load does not send %T", request))
	}
}
