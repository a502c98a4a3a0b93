package actors

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// receive hands a call to its combat's actor or, if it needs none, to a worker.
func (n *Node) receive(message *nats.Msg) {
	r := &request{message: message, arrived: time.Now(), format: wire.Detect(message.Header.Get(messages.HeaderContentType), message.Data)}
	if !n.admit() {
		n.reply(r, nil, overloaded("this node is stopping"))
		return
	}
	switch err := r.readSubject(); {
	case err != nil:
		n.finish(r, nil, err)
	case r.call.OnCombat() && r.call.Name != messages.CallListEvents:
		n.residents.send(r)
	default:
		select {
		case n.workers <- struct{}{}:
			go n.work(r)
		default:
			n.finish(r, nil, overloaded("this node has too many calls in progress"))
		}
	}
}

// finish replies to an admitted call and counts it out.
func (n *Node) finish(r *request, response proto.Message, err error) {
	n.reply(r, response, err)
	n.calls.Done()
}

func (n *Node) work(r *request) {
	defer func() { <-n.workers }()
	err := r.decode()
	if start, ok := r.body.(*messages.StartCombatRequest); ok && err == nil {
		if err = address.CheckSession(start.GetSessionId()); err == nil {
			r.handle = address.NewHandle(start.GetSessionId(), r.requestID)
			n.residents.send(r)
			return
		}
	}
	var response proto.Message
	if err == nil {
		response, err = guarded(r, n.serveAlone)
	}
	n.finish(r, response, err)
}

// serveAlone answers a call that needs no combat in memory.
func (n *Node) serveAlone(ctx context.Context, r *request) (proto.Message, error) {
	switch body := r.body.(type) {
	case *messages.ListEventsRequest:
		return n.listEvents(ctx, r.handle, body.GetAfterSeq(), r.seenSeq)
	case *messages.ListSessionEventsRequest:
		return n.listSessionEvents(ctx, body)
	case *messages.RollDiceRequest:
		return engine.RollDice(body)
	case *messages.ResolveCheckRequest:
		return engine.ResolveCheck(body)
	case *messages.ResolveShortRestRequest:
		return engine.ResolveShortRest(body)
	case *messages.ResolveLongRestRequest:
		return engine.ResolveLongRest(body)
	default:
		return nil, fmt.Errorf("nothing serves %s", r.call.Name)
	}
}

// guarded serves a call within the time allowed. A panic fails that call alone.
func guarded(r *request, serve func(context.Context, *request) (proto.Message, error)) (response proto.Message, err error) {
	if time.Since(r.arrived) > maxWait {
		return nil, overloaded("this call waited too long behind others")
	}
	ctx, cancel := context.WithTimeout(context.Background(), journalTimeout)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return serve(ctx, r)
}

func overloaded(why string) error {
	return refusal.New(messages.CodeOverloaded, "", "%s; resend shortly", why)
}

// journalFailure is what a caller is told of an error from the journal.
func (n *Node) journalFailure(handle address.Handle, err error) error {
	switch {
	case errors.Is(err, journal.ErrNotFound):
		return address.Unknown(handle)
	case errors.Is(err, journal.ErrTooLarge):
		return refusal.New(messages.CodeTooLarge, "", "the combat's record would be larger than NATS's max_payload or the journal's max_msg_size")
	case errors.Is(err, journal.ErrUnreadable):
		return err
	default:
		n.log.Warn("journal unavailable", "handle", handle, "error", err)
		return refusal.New(messages.CodeUnavailable, "", "the journal did not answer, so the outcome is unknown; resend unchanged")
	}
}
