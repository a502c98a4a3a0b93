package client_test

import (
	"context"
	"errors"
	"iter"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"go.uber.org/goleak"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/testing/protocmp"

	"github.com/frayserver/fray/actors"
	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/internal/broker"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// stack is a broker, a node and a gateway.
type stack struct {
	*testing.T
	ctx    context.Context
	broker *broker.Broker
	node   *actors.Node
	url    string
	stop   func()
	// host goes over NATS, and so past every fault of a socket.
	host *client.Client
}

func newStack(t *testing.T) *stack {
	t.Helper()
	t.Parallel()
	s := &stack{T: t, ctx: gt.Context(t), broker: testbed.Broker(t)}
	s.startNode()
	s.url, s.stop = gt.Serve(t, s.broker.URL())
	s.host = s.overNATS()
	return s
}

func (s *stack) startNode() {
	s.Helper()
	var err error
	s.node, err = actors.Start(s.Context(), testbed.Connect(s, s.broker.URL()), actors.Options{Logger: testbed.Logger(s)})
	s.check(err)
	s.Cleanup(s.node.Close)
}

func (s *stack) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *stack) refused(err error, code string) {
	s.Helper()
	if refusal, _ := errors.AsType[*messages.Error](err); refusal.GetCode() != code {
		s.Fatalf("got %v, want %s", err, code)
	}
}

func (s *stack) overNATS(options ...client.Option) *client.Client {
	c := client.OverNATS(testbed.Connect(s, s.broker.URL()), options...)
	s.Cleanup(c.Close)
	return c
}

func (s *stack) dial(gateways []string, options ...client.Option) *client.Client {
	s.Helper()
	c, err := client.Dial(s.ctx, gateways, gt.HostToken(s), options...)
	s.check(err)
	s.Cleanup(c.Close)
	return c
}

// overEach runs a test over each transport.
func overEach(t *testing.T, test func(*stack, *client.Client), options ...client.Option) {
	t.Helper()
	t.Run("socket", func(t *testing.T) {
		s := newStack(t)
		test(s, s.dial([]string{s.url}, options...))
	})
	t.Run("nats", func(t *testing.T) {
		s := newStack(t)
		test(s, s.overNATS(options...))
	})
}

// duel starts a fight in the session "s".
func (s *stack) duel() (handle string) {
	s.Helper()
	started, err := s.host.StartCombat(s.ctx, gt.Duel("s"))
	s.check(err)
	return started.GetHandle()
}

// pass plays the turns from first up to end. One that is applied twice, or not
// at all, has the next refused.
func (s *stack) pass(c *client.Client, handle string, first, end int) {
	s.Helper()
	for turn := first; turn < end; turn++ {
		_, err := c.SubmitPlayerIntent(s.ctx, gt.Pass(handle, turn))
		s.check(err)
	}
}

func (s *stack) history(handle string, afterSeq uint32) (events []*messages.Event) {
	s.Helper()
	for page := (&messages.ListEventsResponse{More: true, ThroughSeq: afterSeq}); page.GetMore(); {
		var err error
		page, err = s.host.ListEvents(s.ctx, &messages.ListEventsRequest{Handle: handle, AfterSeq: page.GetThroughSeq()})
		s.check(err)
		events = append(events, page.GetEvents()...)
	}
	return events
}

// reader is a follower that moves only when the test asks.
type reader struct {
	stack *stack
	next  func() (*messages.EventBatch, error, bool)
	leave func()
	// seen is the last seq read of each combat.
	seen   map[string]uint32
	cursor string
}

func (s *stack) reader(batches iter.Seq2[*messages.EventBatch, error]) *reader {
	r := &reader{stack: s, seen: map[string]uint32{}}
	r.next, r.leave = iter.Pull2(batches)
	s.Cleanup(r.leave)
	return r
}

// expect reads to the end of a combat's history, and checks each event against it.
func (r *reader) expect(handle string) {
	s := r.stack
	s.Helper()
	want := s.history(handle, r.seen[handle])
	var got []*messages.Event
	for len(got) < len(want) {
		batch, err, _ := r.next()
		s.check(err)
		if batch.GetHandle() != handle || batch.GetSessionId() != "s" || batch.GetFromSeq() != r.seen[handle]+1 {
			s.Fatalf("after %d of %s came %v", r.seen[handle], handle, batch)
		}
		got, r.seen[handle], r.cursor = append(got, batch.GetEvents()...), batch.GetThroughSeq(), batch.GetCursor()
		// A batch is its follower's own.
		batch.Reset()
	}
	if !slices.EqualFunc(want, got, func(a, b *messages.Event) bool { return proto.Equal(a, b) }) {
		s.Fatal(cmp.Diff(want, got, protocmp.Transform()))
	}
}

// live plays two turns and reads them, which leaves the reader subscribed or about to be.
func (r *reader) live(handle string) {
	r.stack.Helper()
	r.expect(handle)
	r.stack.pass(r.stack.host, handle, 0, 2)
	r.expect(handle)
}

// failure returns the error that ends the loop.
func (r *reader) failure() error {
	r.stack.Helper()
	batch, err, _ := r.next()
	if _, _, more := r.next(); batch != nil || more {
		r.stack.Fatalf("the loop went on, with %v", batch)
	}
	return err
}
