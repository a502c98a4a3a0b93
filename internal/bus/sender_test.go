package bus_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/actors"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/bus"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

var handle = address.NewHandle("table", "start")

// exchange is a sender, and a NATS subscriber by which a test answers in a node's place.
type exchange struct {
	t      *testing.T
	conn   *nats.Conn
	sender *bus.Sender
	copies *nats.Subscription
}

func newExchange(t *testing.T, patience time.Duration) *exchange {
	t.Helper()
	t.Parallel()
	e := &exchange{t: t, conn: testbed.Connect(t, testbed.Broker(t).URL())}
	e.sender = bus.NewSender(e.conn, patience)
	t.Cleanup(e.sender.Close)
	return e
}

func (e *exchange) listen() {
	e.t.Helper()
	var err error
	e.copies, err = e.conn.SubscribeSync("fray.>")
	must(e.t, err)
}

func (e *exchange) call(ctx context.Context, request proto.Message) <-chan error {
	result := make(chan error, 1)
	go func() {
		_, err := e.sender.Call(ctx, "ann", request)
		result <- err
	}()
	return result
}

func (e *exchange) next() *nats.Msg {
	e.t.Helper()
	m, err := e.copies.NextMsg(time.Minute)
	must(e.t, err)
	return m
}

func (e *exchange) accept(m *nats.Msg) {
	e.t.Helper()
	must(e.t, m.Respond(nil))
}

func (e *exchange) refuse(m *nats.Msg, code, field string) {
	e.t.Helper()
	data, err := proto.Marshal(&messages.ErrorReply{Error: &messages.Error{Code: code, Field: field}})
	must(e.t, err)
	must(e.t, m.RespondMsg(&nats.Msg{Header: nats.Header{messages.HeaderErrorCode: {code}}, Data: data}))
}

func TestSilenceBringsTheSameBytesToTheOwner(t *testing.T) {
	for name, c := range map[string]struct {
		request      proto.Message
		first, later string
	}{
		"a command": {&messages.EndCombatRequest{Handle: string(handle)}, "fray.combat." + string(handle) + ".EndCombat", "fray.resend." + string(handle) + ".EndCombat"},
		"a start":   {&messages.StartCombatRequest{SessionId: "table", RequestId: "start"}, "fray.api.StartCombat", "fray.resend." + string(handle[:2]) + ".StartCombat"},
		"any other": {roll, "fray.api.RollDice", "fray.resend."},
	} {
		t.Run(name, func(t *testing.T) {
			e := newExchange(t, time.Minute)
			e.listen()
			before := proto.Clone(c.request)
			result := e.call(t.Context(), c.request)
			first, later := e.next(), e.next()
			if first.Subject != c.first || !strings.HasPrefix(later.Subject, c.later) {
				t.Errorf("the copies went to %s and %s", first.Subject, later.Subject)
			}
			if string(later.Data) != string(first.Data) || later.Reply != first.Reply || later.Header.Get(messages.HeaderCaller) != "ann" {
				t.Errorf("%+v is no copy of %+v", later, first)
			}
			e.accept(first)
			must(t, <-result)

			sent := api.Of(c.request).NewRequest()
			must(t, proto.Unmarshal(first.Data, sent))
			if api.Of(sent).Commands(sent) && api.EnvelopeOf(sent).RequestID == "" || !proto.Equal(c.request, before) {
				t.Errorf("sent %v, and left the caller with %v", sent, c.request)
			}
			if e.sender.Resends() == 0 {
				t.Error("no resend was counted")
			}
		})
	}
}

func TestACallWaitsForTheFirstNode(t *testing.T) {
	e := newExchange(t, time.Minute)
	result := e.call(t.Context(), testbed.GoblinAmbush(t))
	testbed.Eventually(t, "the call is resent", func() bool { return e.sender.Resends() > 1 })
	node, err := actors.Start(t.Context(), e.conn, actors.Options{Logger: testbed.Logger(t)})
	must(t, err)
	t.Cleanup(node.Close)
	must(t, <-result)
}

func TestOverloadedIsFinalOnlyForASoleCopy(t *testing.T) {
	e := newExchange(t, time.Minute)
	e.listen()
	// A slow machine may resend before the refusal is read, which is the second case.
	for refused := false; !refused; {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		result := e.call(ctx, roll)
		e.refuse(e.next(), messages.CodeOverloaded, "")
		err := <-result
		if refused = ctx.Err() == nil; refused {
			wantRefusal(t, err, messages.CodeOverloaded, "")
		}
		cancel()
		must(t, e.copies.Unsubscribe())
		e.listen()
		if e.sender.Resends() > 100 {
			t.Fatal("overloaded was never passed on")
		}
	}

	result := e.call(t.Context(), roll)
	e.next()
	e.refuse(e.next(), messages.CodeOverloaded, "")
	e.accept(e.next())
	must(t, <-result)
}

func TestUnavailableIsResentUnlessItNamesAField(t *testing.T) {
	e := newExchange(t, time.Minute)
	e.listen()
	result := e.call(t.Context(), roll)
	e.refuse(e.next(), messages.CodeUnavailable, "")
	e.refuse(e.next(), messages.CodeUnavailable, messages.HeaderContentType)
	wantRefusal(t, <-result, messages.CodeUnavailable, messages.HeaderContentType)
}

func TestAFullJournalIsNotWaitedOut(t *testing.T) {
	e := newExchange(t, time.Minute)
	e.listen()
	result := e.call(t.Context(), roll)
	e.refuse(e.next(), messages.CodeJournalFull, "")
	wantRefusal(t, <-result, messages.CodeJournalFull, "")
}

func TestPatienceRunsOutWithoutAHotLoop(t *testing.T) {
	e := newExchange(t, 500*time.Millisecond)
	wantRefusal(t, <-e.call(t.Context(), roll), messages.CodeUnavailable, "")
	if resends := e.sender.Resends(); resends > 8 {
		t.Errorf("%d resends to nobody", resends)
	}
	e.listen()
	wantRefusal(t, <-e.call(t.Context(), roll), messages.CodeUnavailable, "")
}

func TestACallEndsWithItsContextSenderOrConnection(t *testing.T) {
	e := newExchange(t, time.Hour)
	e.listen()
	ctx, cancel := context.WithCancel(t.Context())
	cancelled, cut := e.call(ctx, roll), e.call(t.Context(), roll)
	e.next()
	cancel()
	wantRefusal(t, <-cancelled, messages.CodeUnavailable, "")
	e.sender.Close()
	wantRefusal(t, <-e.call(t.Context(), roll), messages.CodeUnavailable, "")
	e.conn.Close()
	wantRefusal(t, <-cut, messages.CodeUnavailable, "")
}
