package durable_test

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/nats-io/nats.go/jetstream"
	"go.uber.org/goleak"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/testing/protocmp"

	"github.com/frayserver/fray/actors"
	"github.com/frayserver/fray/internal/bus"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const session = "tavern"

// bed is a NATS server with a node, and a host that calls over NATS.
type bed struct {
	*testing.T

	ctx  context.Context
	url  string
	node *actors.Node
	call gt.Caller
}

func newBed(t *testing.T) *bed {
	t.Helper()
	return newBedWith(t, actors.Options{})
}

func newBedWith(t *testing.T, options actors.Options) *bed {
	t.Helper()
	t.Parallel()
	b := &bed{T: t, ctx: gt.Context(t), url: testbed.Broker(t).URL()}
	b.node = b.startNode(options)
	sender := bus.NewSender(testbed.Connect(t, b.url), gt.Patience)
	t.Cleanup(sender.Close)
	b.call = func(request proto.Message) (proto.Message, error) { return sender.Call(b.ctx, "host", request) }
	return b
}

func (b *bed) startNode(options actors.Options) *actors.Node {
	b.Helper()
	// A busy machine must not pass for a dead node.
	options.Logger, options.FailoverAfter = testbed.Logger(b), 20*time.Second
	node, err := actors.Start(b.ctx, testbed.Connect(b, b.url), options)
	b.check(err)
	b.Cleanup(node.Close)
	return node
}

func (b *bed) check(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *bed) equal(what string, got, want any) {
	b.Helper()
	if diff := cmp.Diff(want, got, protocmp.Transform(), cmpopts.EquateEmpty()); diff != "" {
		b.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func (b *bed) ok(request proto.Message) proto.Message {
	b.Helper()
	return gt.Must[proto.Message](b, b.call, request)
}

func (b *bed) refused(request proto.Message, code, field string) {
	b.Helper()
	if _, err := b.call(request); !refusal.Is(err, code) || refusal.From(err).GetField() != field {
		b.Errorf("%T %v: got %v, want %s of %q", request, request, err, code, field)
	}
}

func (b *bed) jetStream() jetstream.JetStream {
	b.Helper()
	js, err := jetstream.New(testbed.Connect(b, b.url))
	b.check(err)
	return js
}

func (b *bed) stream(name string) jetstream.Stream {
	b.Helper()
	stream, err := b.jetStream().Stream(b.ctx, name)
	b.check(err)
	return stream
}

func (b *bed) start(request *messages.StartCombatRequest) (handle string) {
	b.Helper()
	return gt.Start(b, b.call, request).GetHandle()
}

// duel starts a gt.Duel, and passes some turns.
func (b *bed) duel(turns int) (handle string) {
	b.Helper()
	handle = b.start(gt.Duel(session))
	b.pass(handle, 0, turns)
	return handle
}

func (b *bed) pass(handle string, first, end int) {
	b.Helper()
	for turn := first; turn < end; turn++ {
		b.ok(gt.Pass(handle, turn))
	}
}

func (b *bed) gm(handle string, commands ...*messages.GmCommand) {
	b.Helper()
	b.ok(&messages.SubmitGmCommandsRequest{Handle: handle, Commands: commands})
}

// history is a combat's events with their sentences, as a viewer sees them, and its last seq.
func (b *bed) history(handle string, viewer *messages.Viewer) (events []*messages.Event, last uint32) {
	b.Helper()
	for more := true; more; {
		page := b.ok(&messages.ListEventsRequest{Handle: handle, AfterSeq: last, Viewer: viewer, Sentences: true}).(*messages.ListEventsResponse)
		events, last, more = append(events, page.GetEvents()...), page.GetThroughSeq(), page.GetMore()
	}
	return events, last
}

// feed is a reader of one feed.
type feed struct {
	*bed

	name, session string
}

// feed creates one.
func (b *bed) feed(request *messages.CreateFeedRequest) feed {
	b.Helper()
	b.ok(request)
	return feed{bed: b, name: request.GetName(), session: request.GetSessionId()}
}

func (b *bed) turns() feed {
	b.Helper()
	return b.feed(&messages.CreateFeedRequest{Name: "turns", SessionId: session, WholeTurns: true})
}

func (f feed) read(maxItems, waitMs uint32) []*messages.FeedItem {
	f.Helper()
	return f.ok(&messages.ReadFeedRequest{Name: f.name, SessionId: f.session, MaxItems: maxItems, WaitMs: waitMs}).(*messages.ReadFeedResponse).GetItems()
}

// next waits for an item.
func (f feed) next() *messages.FeedItem {
	f.Helper()
	for {
		if items := f.read(1, 200); len(items) > 0 {
			return items[0]
		}
	}
}

func (f feed) acknowledgement(item *messages.FeedItem) *messages.AckFeedRequest {
	return &messages.AckFeedRequest{Name: f.name, SessionId: f.session, ItemHandle: item.GetBatch().GetHandle(), ThroughSeq: item.GetBatch().GetThroughSeq()}
}

func (f feed) ack(item *messages.FeedItem) {
	f.Helper()
	f.ok(f.acknowledgement(item))
}

// take reads and acknowledges so many items.
func (f feed) take(count int) (items []*messages.FeedItem) {
	f.Helper()
	for range count {
		item := f.next()
		f.ack(item)
		items = append(items, item)
	}
	return items
}

// through reads and acknowledges the items of a lone combat, as far as a seq.
func (f feed) through(seq uint32) (items []*messages.FeedItem) {
	f.Helper()
	for len(items) == 0 || items[len(items)-1].GetBatch().GetThroughSeq() < seq {
		items = append(items, f.take(1)...)
	}
	return items
}

// rest ends a lone combat, and takes all that is left of it.
func (f feed) rest(handle string) []*messages.FeedItem {
	f.Helper()
	f.ok(&messages.EndCombatRequest{Handle: handle})
	_, last := f.history(handle, nil)
	return f.through(last)
}

func (f feed) wantNothing() {
	f.Helper()
	f.equal("items", f.read(8, 50), []*messages.FeedItem{})
}

// joined checks that each of a combat's items follows on from the one before, and returns their events.
func (b *bed) joined(after uint32, items []*messages.FeedItem) (events []*messages.Event) {
	b.Helper()
	for _, item := range items {
		b.equal("from_seq", item.GetBatch().GetFromSeq(), after+1)
		events, after = append(events, item.GetBatch().GetEvents()...), item.GetBatch().GetThroughSeq()
	}
	return events
}

// outline gives each turn's round and actor, and the types of its first and last events.
func outline(items []*messages.FeedItem) (lines []string) {
	for _, item := range items {
		turn, events := item.GetTurn(), item.GetBatch().GetEvents()
		line := fmt.Sprintf("%d %s: %s to %s", turn.GetRound(), turn.GetActorId(), events[0].GetType(), events[len(events)-1].GetType())
		if turn.GetContinued() {
			line += ", continued"
		}
		lines = append(lines, line)
	}
	return lines
}
