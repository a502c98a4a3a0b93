package client

import (
	"context"
	"errors"
	"fmt"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// unsentError is the failure of a request that never left.
type unsentError struct{ error }

func (e unsentError) Unwrap() error { return e.error }

func unavailable(format string, args ...any) error {
	return refusal.New(messages.CodeUnavailable, "", format, args...)
}

// away reports whether err tells of an outage. An "unavailable" that names a
// field is about the request, and would only come again.
func away(err error) bool {
	return refusal.Is(err, messages.CodeUnavailable) && refusal.From(err).GetField() == ""
}

func retryable(err error) bool {
	return away(err) || refusal.Is(err, messages.CodeOverloaded)
}

func call[Response proto.Message](ctx context.Context, c *Client, request proto.Message) (Response, error) {
	// The copy takes the minted id, and cannot change between sends.
	described := api.Of(request)
	own := described.NewRequest()
	proto.Merge(own, request)
	described.MintRequestID(own)
	answer, err := c.resend(ctx, own)
	response, ok := answer.(Response)
	if err == nil && !ok {
		err = unavailable("the answer is not one to %s, so the outcome is unknown", described.Name)
	}
	return response, err
}

// resend sends a request until it is answered or refused, or patience ends.
func (c *Client) resend(ctx context.Context, request proto.Message) (proto.Message, error) {
	if err := c.interruption(ctx); err != nil {
		return nil, err
	}
	open, release := c.whileOpen(ctx)
	defer release()
	patient, cancel := context.WithTimeout(open, c.patience)
	defer cancel()
	var pause backoff
	// inDoubt is whether a copy may have been applied, or may yet be.
	inDoubt := false
	for {
		response, err := c.transport.exchange(patient, request)
		if err == nil {
			return response, nil
		}
		if unsent, ok := errors.AsType[unsentError](err); ok {
			err = unsent.error
		} else if refusal.Is(err, messages.CodeUnavailable) {
			inDoubt = true
		}
		switch {
		case !retryable(err):
			return nil, verdict(err, inDoubt && changes(request))
		case pause.wait(patient):
		case c.interruption(ctx) != nil:
			return nil, verdict(c.interruption(ctx), inDoubt)
		default:
			return nil, verdict(err, inDoubt)
		}
	}
}

// changes reports whether a request can change what is stored.
func changes(request proto.Message) bool {
	switch request.(type) {
	case *messages.DeleteCombatRequest, *messages.DeleteSessionRequest, *messages.CreateFeedRequest, *messages.AckFeedRequest,
		*messages.DeleteFeedRequest, *messages.RevokeTokenRequest:
		return true
	default:
		return api.Of(request).Commands(request)
	}
}

// verdict is the error that a caller gets. Refusals are not remembered, so one
// says nothing of an earlier copy, which a stalled gateway can still deliver.
func verdict(err error, inDoubt bool) error {
	if !inDoubt || refusal.Is(err, messages.CodeUnavailable) {
		return err
	}
	if _, refused := errors.AsType[*messages.Error](err); refused {
		return unavailable("the outcome of an earlier copy is unknown, and the last was refused: %v", err)
	}
	return fmt.Errorf("%w: %w", err, unavailable("the outcome is unknown"))
}
