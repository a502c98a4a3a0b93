package bus

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/projection"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// firstRetry is the wait after a copy that came straight back. It doubles up to address.ResendAfter.
const firstRetry = 10 * time.Millisecond

// Sender makes calls on nodes. It is safe for concurrent use.
//
// A call's first copy goes to a queue group, so that exactly one node has it. That
// node may be frozen, so later copies go to whichever says that it owns the partition.
type Sender struct {
	conn     *nats.Conn
	patience time.Duration
	replies  replies
	resends  atomic.Uint64
}

// NewSender returns a sender that gives up on a call after patience.
func NewSender(conn *nats.Conn, patience time.Duration) *Sender {
	return &Sender{conn: conn, patience: patience, replies: newReplies(conn)}
}

// Close frees the sender's subscription, and leaves the connection open.
func (s *Sender) Close() { s.replies.close() }

// Resends counts the copies sent after the first of their call.
func (s *Sender) Resends() uint64 { return s.resends.Load() }

// Call sends a request to a node, on behalf of caller, until it has a response or
// a refusal. The error is always a *messages.Error.
func (s *Sender) Call(ctx context.Context, caller string, request proto.Message) (proto.Message, error) {
	return s.CallAs(ctx, Asker{Caller: caller, Viewer: projection.Host}, request)
}

// Asker is whom a call is made for.
type Asker struct {
	Caller string
	// Viewer may act only for the creatures that it commands.
	Viewer projection.Viewer
	// OmitEvents leaves the events out of the reply to a command on a combat.
	OmitEvents bool
}

// CallAs is Call for someone who need not be a host.
func (s *Sender) CallAs(ctx context.Context, asker Asker, request proto.Message) (proto.Message, error) {
	p, err := prepare(asker.Caller, request)
	if err != nil {
		return nil, err
	}
	if _, acts := request.(interface{ GetActorId() string }); acts && asker.Viewer.Audience() != projection.Host.Audience() {
		p.message.Header.Set(address.HeaderPlayer, cmp.Or(asker.Viewer.Audience(), ","))
	}
	if asker.OmitEvents {
		p.message.Header.Set(address.HeaderOmitEvents, "1")
	}
	inbox, answers, err := s.replies.open()
	if err != nil {
		return nil, errUnanswered()
	}
	defer s.replies.forget(inbox)
	p.message.Reply = inbox
	giveUp, next := p.began.Add(s.patience), time.NewTimer(address.ResendAfter)
	defer next.Stop()
	for err = s.send(p, next); err == nil; {
		select {
		case reply := <-answers:
			if response, final, err := p.read(reply); final {
				return response, err
			}
			next.Reset(p.backOff())
		case now := <-next.C:
			if now.After(giveUp) {
				return nil, errUnanswered()
			}
			s.resends.Add(1)
			err = s.send(p, next)
		case <-ctx.Done():
			return nil, errUnanswered()
		}
	}
	return nil, err
}

// send publishes a copy, and sets the timer for the next.
func (s *Sender) send(p *pending, next *time.Timer) error {
	switch err := s.conn.PublishMsg(p.address()); {
	case err == nil:
		p.delivered++
		next.Reset(address.ResendAfter)
	case errors.Is(err, nats.ErrMaxPayload):
		return refusal.New(messages.CodeTooLarge, "", "the request is larger than NATS's max_payload")
	case errors.Is(err, nats.ErrConnectionClosed):
		return errUnanswered()
	default:
		next.Reset(p.backOff())
	}
	return nil
}

func errUnanswered() error {
	return refusal.New(messages.CodeUnavailable, "", "no combat node gave an answer, so the outcome is unknown; resend unchanged")
}

// pending is a call that has no answer yet.
type pending struct {
	call     *api.Call
	envelope api.Envelope
	message  *nats.Msg
	began    time.Time
	// delivered counts the copies that a node may have.
	delivered int
	wait      time.Duration
	// partition is for a call that any node can serve, but only one should.
	partition address.Partition
}

func prepare(caller string, request proto.Message) (*pending, error) {
	p := &pending{
		call: api.Of(request), envelope: api.EnvelopeOf(request), began: time.Now(), wait: firstRetry / 2, partition: address.Partition(rand.N(address.Partitions)),
	}
	if p.call.OnCombat() {
		if _, err := address.ParseHandle(p.envelope.Handle); err != nil {
			return nil, err
		}
	}
	if p.call.Commands(request) && p.envelope.RequestID == "" {
		request = proto.Clone(request)
		p.call.MintRequestID(request)
		p.envelope = api.EnvelopeOf(request)
	}
	data, err := proto.Marshal(request)
	if err != nil {
		return nil, refusal.New(messages.CodeMalformed, "", "the request holds text that is not UTF-8")
	}
	p.message = &nats.Msg{Data: data, Header: nats.Header{
		messages.HeaderContentType: {messages.ContentTypeProtobuf}, messages.HeaderCaller: {caller},
	}}
	return p, nil
}

// address sets the subject and the age of the next copy.
func (p *pending) address() *nats.Msg {
	p.message.Header.Set(address.HeaderResends, strconv.FormatInt(time.Since(p.began).Milliseconds(), 10))
	switch name := p.call.Name; {
	case name == messages.CallReadFeed:
		// It waits and takes items, so every copy must reach the one node that has the first.
		p.message.Subject = address.Resend(p.partition.String(), name)
	case p.delivered == 0 && p.call.OnCombat():
		p.message.Subject = messages.CombatSubject(p.envelope.Handle, name)
	case p.delivered == 0:
		p.message.Subject = messages.APISubject(name)
	case p.call.OnCombat():
		p.message.Subject = address.Resend(p.envelope.Handle, name)
	case name == messages.CallStartCombat:
		p.message.Subject = address.Resend(address.NewHandle(p.envelope.SessionID, p.envelope.RequestID).Partition().String(), name)
	case p.call.Recordable() && p.envelope.RequestID != "" && address.CheckSession(p.envelope.SessionID) == nil:
		p.message.Subject = address.Resend(address.Log(p.envelope.SessionID).Partition().String(), name)
	default:
		p.message.Subject = address.Resend(address.Partition(rand.N(address.Partitions)).String(), name)
	}
	return p.message
}

func (p *pending) backOff() time.Duration {
	p.wait = min(2*p.wait, address.ResendAfter)
	return p.wait
}

// read reports whether a reply to one copy is the answer to the call.
func (p *pending) read(reply *nats.Msg) (response proto.Message, final bool, err error) {
	if len(reply.Data) == 0 && reply.Header.Get("Status") == "503" { // nobody subscribes
		p.delivered--
		return nil, false, nil
	}
	if reply.Header.Get(messages.HeaderErrorCode) == "" {
		response = p.call.NewResponse()
		return response, wire.Protobuf.Unmarshal(reply.Data, response) == nil, nil
	}
	failed := &messages.ErrorReply{}
	if wire.Protobuf.Unmarshal(reply.Data, failed) != nil || failed.GetError() == nil {
		return nil, false, nil //nolint:nilerr // a reply that cannot be read is no answer
	}
	switch refused := failed.GetError(); refused.GetCode() {
	case messages.CodeUnavailable:
		// One that names a field is about this request, and would only come again.
		return nil, refused.GetField() != "", refused
	case messages.CodeOverloaded:
		// It says that nothing was done, which holds only of the one copy.
		return nil, p.delivered == 1, refused
	default:
		return nil, true, refused
	}
}
