package actors

import (
	"context"
	"fmt"
	"runtime/debug"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// receive hands a call to its combat's actor or, if it needs none, to a worker.
func (n *Node) receive(message *nats.Msg) {
	if strings.HasPrefix(message.Reply, "fray.") || strings.HasPrefix(message.Reply, "$") {
		// A reply there would be sent with the node's permissions and not the caller's.
		n.log.Warn("ignored a call whose reply subject is Fray's or the server's", "subject", message.Subject)
		return
	}
	r := &request{
		message: message, arrived: time.Now(), term: n.member.Term(), resent: strings.HasPrefix(message.Subject, address.ResendPrefix),
		format: wire.Detect(message.Header.Get(messages.HeaderContentType), message.Data),
	}
	if isCopy, earlier := n.copies.arrive(r); isCopy {
		if earlier != nil {
			n.reply(r, earlier.response, earlier.err)
		}
		return
	}
	err := r.readSubject()
	if err == nil {
		err = n.admit()
	}
	switch {
	case err != nil:
		n.answer(r, nil, err)
	case r.handle != "" && r.call.Name != messages.CallListEvents && r.call.Name != messages.CallExportCombat:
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

// finish answers an admitted call and counts it out.
func (n *Node) finish(r *request, response proto.Message, err error) {
	if r.alarm {
		n.woken(r.handle, err)
	} else {
		n.answer(r, response, err)
	}
	n.dismiss()
}

func (n *Node) answer(r *request, response proto.Message, err error) {
	n.copies.depart(r, response, err)
	name := "unknown"
	if r.call != nil {
		name = r.call.Name
	}
	n.metrics.calls.WithLabelValues(name, refusal.Code(err)).Inc()
	n.reply(r, response, err)
}

func (n *Node) work(r *request) {
	defer func() { <-n.workers }()
	err := r.decode()
	if r.handle != "" && !r.call.OnCombat() && err == nil {
		if r.resent || n.member.Owns(r.handle.Partition()) || !n.forward(r) {
			n.residents.send(r)
		}
		return
	}
	var response proto.Message
	if err == nil {
		response, err = guarded(r, n.serveAlone)
	}
	n.finish(r, response, err)
}

// forward passes a start, or a call to be recorded, to the owner of its handle,
// which answers the caller and so knows of a combat's timers from the first.
func (n *Node) forward(r *request) bool {
	// From here on, a resend is served and not taken for a copy.
	n.copies.depart(r, nil, nil)
	if n.conn.PublishMsg(&nats.Msg{
		Subject: messages.CombatSubject(string(r.handle), r.call.Name), Reply: r.message.Reply, Data: r.message.Data,
		Header: nats.Header{messages.HeaderContentType: {r.format.ContentType()}, messages.HeaderCaller: {r.caller}, headerForwarded: {r.mintedID()}},
	}) != nil {
		return false
	}
	n.dismiss()
	return true
}

// serveAlone answers a call that needs no combat in memory.
func (n *Node) serveAlone(ctx context.Context, r *request) (proto.Message, error) {
	switch body := r.body.(type) {
	case *messages.ListEventsRequest:
		return through(body, func() (proto.Message, error) { return n.listEvents(ctx, r.handle, body.GetAfterSeq(), r.seenSeq) })
	case *messages.ListSessionEventsRequest:
		return through(body, func() (proto.Message, error) { return n.listSessionEvents(ctx, body) })
	case *messages.ExportCombatRequest:
		return n.exportCombat(ctx, r.handle, body.GetAfterSeq(), r.seenSeq)
	case *messages.ListCombatsRequest:
		return n.listCombats(ctx, body)
	case *messages.DeleteSessionRequest:
		return &messages.DeleteSessionResponse{}, n.deleteSession(ctx, body.GetSessionId())
	case *messages.RollDiceRequest, *messages.ResolveCheckRequest, *messages.ResolveShortRestRequest, *messages.ResolveLongRestRequest:
		response, _, err := engine.ResolveWithEvents(body)
		return response, err
	case *messages.CreateFeedRequest, *messages.ReadFeedRequest, *messages.AckFeedRequest, *messages.DeleteFeedRequest:
		return n.serveFeed(ctx, body)
	case *messages.RevokeTokenRequest:
		return n.revokeToken(ctx, body, r.firstSent())
	case *messages.ListRevocationsRequest:
		return n.listRevocations(ctx, body)
	case *messages.SearchContentRequest:
		return engine.SearchContent(body)
	case *messages.GetContentRequest:
		return engine.GetContent(body)
	case *messages.EncounterDifficultyRequest:
		return engine.EncounterDifficulty(body)
	case *messages.DeriveSheetRequest:
		return engine.DeriveSheet(body)
	case *messages.ReadEncounterRequest:
		return readEncounter(body)
	case *messages.IssueTokenRequest:
		return nil, refusal.New(messages.CodeNotAllowed, "", "only a gateway has the key to sign a token; call one")
	default:
		return nil, fmt.Errorf("nothing serves %s", r.call.Name)
	}
}

// guarded serves a call within the time allowed. A panic fails that call alone.
func guarded(r *request, serve func(context.Context, *request) (proto.Message, error)) (response proto.Message, err error) {
	if r.term.Err() != nil {
		return nil, errMoved()
	}
	if time.Since(r.arrived) > maxWait {
		return nil, overloaded("this call waited too long behind others")
	}
	ctx, cancel := context.WithTimeout(r.term, journalTimeout)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return serve(ctx, r)
}
