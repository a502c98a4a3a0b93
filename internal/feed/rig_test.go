package feed_test

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"go.uber.org/goleak"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/actors"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/bus"
	"github.com/frayserver/fray/internal/feed"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/projection"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// rig has a node on one broker and a hub on another. It relays the hub's calls,
// but a live batch crosses only when the test delivers it.
type rig struct {
	hub *feed.Hub
	// call goes straight to the node.
	call    gt.Caller
	hubSide *nats.Conn
	live    *nats.Subscription
	// away has the hub's calls fail, and turnedAway tells of each.
	away       atomic.Bool
	turnedAway chan struct{}

	// handle is a Duel in the session "s".
	handle string
	turns  int
}

func newRig(t *testing.T) *rig {
	t.Helper()
	nodeSide := testbed.Connect(t, testbed.Broker(t).URL())
	node, err := actors.Start(t.Context(), nodeSide, actors.Options{Logger: testbed.Logger(t)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(node.Close)
	r := &rig{hubSide: testbed.Connect(t, testbed.Broker(t).URL()), turnedAway: make(chan struct{}, 1)}
	r.hub = feed.NewHub(r.hubSide, bus.NewSender(r.hubSide, time.Minute), testbed.Logger(t))
	r.call = func(request proto.Message) (proto.Message, error) {
		return bus.NewSender(nodeSide, time.Minute).Call(t.Context(), "", request)
	}
	if _, err := r.hubSide.Subscribe("fray.>", func(m *nats.Msg) { r.relay(t.Context(), nodeSide, m) }); err != nil {
		t.Fatal(err)
	}
	if r.live, err = nodeSide.SubscribeSync(address.Live("s")); err != nil {
		t.Fatal(err)
	}
	r.handle = gt.Start(t, r.call, gt.Duel("s")).GetHandle()
	r.published(t)
	return r
}

func (r *rig) relay(ctx context.Context, nodeSide *nats.Conn, m *nats.Msg) {
	switch {
	case strings.HasPrefix(m.Subject, address.Live("")):
	case strings.HasPrefix(m.Subject, address.ResendPrefix): // the relay loses no first copy
	case r.away.Load():
		// With a field, the sender gives up at once, as it would after its patience.
		data, _ := proto.Marshal(&messages.ErrorReply{Error: &messages.Error{Code: messages.CodeUnavailable, Field: "away"}})
		_ = m.RespondMsg(&nats.Msg{Header: nats.Header{messages.HeaderErrorCode: {messages.CodeUnavailable}}, Data: data})
		select {
		case r.turnedAway <- struct{}{}:
		default:
		}
	default:
		if reply, err := nodeSide.RequestMsgWithContext(ctx, &nats.Msg{Subject: m.Subject, Header: m.Header, Data: m.Data}); err == nil {
			_ = m.RespondMsg(&nats.Msg{Header: reply.Header, Data: reply.Data})
		}
	}
}

func (r *rig) published(t *testing.T) *nats.Msg {
	t.Helper()
	m, err := r.live.NextMsgWithContext(gt.Context(t))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// pass plays a turn, and returns its live batch undelivered.
func (r *rig) pass(t *testing.T) *nats.Msg {
	t.Helper()
	gt.Must[proto.Message](t, r.call, gt.Pass(r.handle, r.turns))
	r.turns++
	return r.published(t)
}

func (r *rig) deliver(t *testing.T, m *nats.Msg) {
	t.Helper()
	if err := r.hubSide.PublishMsg(&nats.Msg{Subject: m.Subject, Header: m.Header, Data: m.Data}); err != nil {
		t.Fatal(err)
	}
}

func (r *rig) awaitTurnedAway(t *testing.T) {
	t.Helper()
	select {
	case <-r.turnedAway:
	case <-gt.Context(t).Done():
		t.Fatal("the hub made no call")
	}
}

var sessionKey = feed.Key{Session: "s"}

func (r *rig) combatKey() feed.Key { return feed.Key{Session: "s", Handle: address.Handle(r.handle)} }

// subscribe leaves CatchUp to its caller.
func (r *rig) subscribe(t *testing.T, key feed.Key, after uint64) (*feed.Subscription, inbox) {
	t.Helper()
	frames := make(inbox, 1024)
	subscription, err := r.hub.Subscribe(gt.Context(t), feed.Request{Key: key, After: after, Viewer: projection.Host, Format: wire.Protobuf, Sink: frames})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(subscription.Close)
	return subscription, frames
}

func (r *rig) follow(t *testing.T, key feed.Key, after uint64) inbox {
	t.Helper()
	subscription, frames := r.subscribe(t, key, after)
	if err := subscription.CatchUp(gt.Context(t)); err != nil {
		t.Fatalf("the subscription never caught up: %v", err)
	}
	return frames
}

// wantAll checks that each inbox gets the whole Duel so far, once and in order.
func (r *rig) wantAll(t *testing.T, inboxes ...inbox) {
	t.Helper()
	want := gt.History(t, r.call, r.handle)
	for _, frames := range inboxes {
		gt.Same(t, "events", gt.Follow(t, frames, 0, len(want)), want)
	}
}

// inbox is a feed.Sink with room for all that a test sends.
type inbox chan []byte

func (i inbox) Send(_ wire.Format, frame []byte) { i <- frame }

func (i inbox) SendPaced(_ context.Context, _ wire.Format, frame []byte) error {
	i <- frame
	return nil
}

func (i inbox) NextBatch(ctx context.Context) (*messages.EventBatch, error) {
	select {
	case data := <-i:
		frame := &messages.ServerFrame{}
		err := proto.Unmarshal(data, frame)
		return frame.GetBatch(), err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
