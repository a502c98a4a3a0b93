package actors

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/testing/protocmp"

	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// client is a plain NATS client. It sends no header but the caller's, if it has one.
type client struct {
	t      *testing.T
	conn   *nats.Conn
	format wire.Format
	caller string
	// prefix goes before every subject.
	prefix string
}

// answer waits for the outcome of a call that has been sent.
type answer func() (proto.Message, error)

func (c client) send(subject string, data []byte, response proto.Message) answer {
	c.t.Helper()
	message := &nats.Msg{Subject: c.prefix + subject, Reply: nats.NewInbox(), Data: data}
	if c.caller != "" {
		message.Header = nats.Header{messages.HeaderCaller: {c.caller}}
	}
	inbox, err := c.conn.SubscribeSync(message.Reply)
	must(c.t, err)
	must(c.t, c.conn.PublishMsg(message))
	return func() (proto.Message, error) {
		c.t.Helper()
		reply, err := inbox.NextMsg(patience)
		must(c.t, err)
		must(c.t, inbox.Unsubscribe())
		failed := &messages.ErrorReply{}
		must(c.t, c.format.Unmarshal(reply.Data, failed))
		wantEqual(c.t, "the code in the header", reply.Header.Get(messages.HeaderErrorCode), failed.GetError().GetCode())
		if failed.GetError() != nil {
			return nil, failed.GetError()
		}
		must(c.t, c.format.Unmarshal(reply.Data, response))
		return response, nil
	}
}

func (c client) begin(request proto.Message) answer {
	c.t.Helper()
	call := api.Of(request)
	subject := messages.APISubject(call.Name)
	if call.OnCombat() {
		subject = messages.CombatSubject(api.EnvelopeOf(request).Handle, call.Name)
	}
	data, err := c.format.Marshal(request)
	must(c.t, err)
	return c.send(subject, data, call.NewResponse())
}

func (c client) ok(request proto.Message) proto.Message {
	c.t.Helper()
	response, err := c.begin(request)()
	must(c.t, err)
	return response
}

func (c client) refused(request proto.Message, code, field string) {
	c.t.Helper()
	_, err := c.begin(request)()
	wantRefusal(c.t, err, code, field)
}

func (c client) start(request *messages.StartCombatRequest) (handle string, seq uint32) {
	c.t.Helper()
	started := c.ok(request).(*messages.StartCombatResponse)
	return started.GetHandle(), started.GetView().GetSeq()
}

func (c client) view(handle string) *messages.View {
	c.t.Helper()
	return c.ok(&messages.GetCombatRequest{Handle: handle}).(*messages.GetCombatResponse).GetView()
}

// history pages through a combat's events, and checks each page's range.
func (c client) history(handle string, afterSeq uint32) (events []*messages.Event) {
	c.t.Helper()
	for {
		page := c.ok(&messages.ListEventsRequest{Handle: handle, AfterSeq: afterSeq}).(*messages.ListEventsResponse)
		wantEqual(c.t, "a page's range", []uint32{page.GetFromSeq(), page.GetThroughSeq()},
			[]uint32{afterSeq + 1, afterSeq + uint32(len(page.GetEvents()))})
		events, afterSeq = append(events, page.GetEvents()...), page.GetThroughSeq()
		if !page.GetMore() {
			return events
		}
	}
}

func nextBatch(t *testing.T, watch *nats.Subscription, format wire.Format) *messages.EventBatch {
	t.Helper()
	message, err := watch.NextMsg(patience)
	must(t, err)
	wantEqual(t, "a batch's content type", message.Header.Get(messages.HeaderContentType), format.ContentType())
	batch := &messages.EventBatch{}
	must(t, format.Unmarshal(message.Data, batch))
	return batch
}

func eventsOf(response proto.Message) []*messages.Event {
	return response.(interface{ GetEvents() []*messages.Event }).GetEvents()
}

func lastSeq(response proto.Message) uint32 {
	events := eventsOf(response)
	return events[len(events)-1].GetSeq()
}

func wantRefusal(t *testing.T, err error, code, field string) {
	t.Helper()
	if got := refusal.From(err); err == nil || got.GetCode() != code || got.GetField() != field || !strings.HasPrefix(got.GetMessage(), field) {
		t.Fatalf("got %v, want %s of field %q", err, code, field)
	}
}

func wantEqual[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, protocmp.Transform()); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

// wantEvents is wantEqual for long runs of events, on which that is slow.
func wantEvents(t *testing.T, what string, got, want []*messages.Event) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if !proto.Equal(got[i], want[i]) {
			wantEqual(t, what, got[i], want[i])
		}
	}
	wantEqual(t, "the number of "+what, len(got), len(want))
}
