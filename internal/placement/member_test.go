package placement

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"go.uber.org/goleak"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/testbed"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// A long lease outlasts any test, and a short one lapses within it.
const (
	long  = time.Hour
	short = 500 * time.Millisecond
)

// node is a member, and what it has told its holder.
type node struct {
	*Member

	held             atomic.Pointer[Share]
	asides, rechecks atomic.Int32
	quit             func()
}

func (n *node) Hold(share *Share) { n.held.Store(share) }
func (n *node) Recheck()          { n.rechecks.Add(1) }

func (n *node) StepAside() {
	n.held.Store(&Share{})
	n.asides.Add(1)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newNode(t *testing.T, url string, lease time.Duration) *node {
	t.Helper()
	conn, err := nats.Connect(url, nats.MaxReconnects(-1), nats.ReconnectWait(10*time.Millisecond), nats.ReconnectBufSize(-1))
	must(t, err)
	t.Cleanup(conn.Close)
	n := &node{}
	n.Member = New(conn, lease, n, testbed.Logger(t))
	n.quit = sync.OnceFunc(n.Leave)
	t.Cleanup(n.quit)
	return n
}

func join(t *testing.T, url string, lease time.Duration) *node {
	t.Helper()
	n := newNode(t, url, lease)
	must(t, n.Join(t.Context()))
	return n
}

// divided reports whether each partition is held by just one of the nodes.
func divided(nodes ...*node) bool {
	var holders [address.Partitions]int
	for _, n := range nodes {
		if !n.Serving() || n.Nodes() != len(nodes) {
			return false
		}
		for _, p := range n.held.Load().List() {
			if holders[p]++; holders[p] > 1 || !n.Owns(p) {
				return false
			}
		}
	}
	for _, count := range holders {
		if count == 0 {
			return false
		}
	}
	return true
}

func settle(t *testing.T, nodes ...*node) {
	t.Helper()
	testbed.Eventually(t, "the nodes have divided the partitions", func() bool { return divided(nodes...) })
}

func TestNodesJoinAndLeaveWithNoConfiguration(t *testing.T) {
	t.Parallel()
	url := testbed.Broker(t).URL()
	a := join(t, url, long)
	if !divided(a) {
		t.Fatal("a sole node has joined without every partition")
	}
	must(t, a.conn.Publish(subject, []byte("no beat")))
	b, c := join(t, url, long), join(t, url, long)
	settle(t, a, b, c)

	b.quit()
	if b.Serving() || b.held.Load().List() != nil || b.Term().Err() != nil {
		t.Error("a node that has left must hold nothing, and be free to finish its calls")
	}
	for p := range address.Partitions {
		if a.held.Load()[p] == c.held.Load()[p] {
			t.Fatalf("Leave returned before just one peer held partition %d", p)
		}
	}
	if a.asides.Load()+a.rechecks.Load() != 0 {
		t.Errorf("the first node stepped aside %d times, and rechecked %d", a.asides.Load(), a.rechecks.Load())
	}
}

func TestNodesThatLeaveTogetherDoNotWaitForEachOther(t *testing.T) {
	t.Parallel()
	url := testbed.Broker(t).URL()
	nodes := []*node{join(t, url, long), join(t, url, long), join(t, url, long)}
	settle(t, nodes...)
	var leaving sync.WaitGroup
	for _, n := range nodes {
		leaving.Go(n.quit)
	}
	leaving.Wait()
}

func TestADeadNodesShareIsTakenOver(t *testing.T) {
	t.Parallel()
	url := testbed.Broker(t).URL()
	survivor, victim := join(t, url, long), join(t, url, short)
	settle(t, survivor, victim)
	victim.conn.Close()
	settle(t, survivor)
}

func TestANodeThatIsCutOffStepsAsideAndRejoins(t *testing.T) {
	t.Parallel()
	for name, cut := range map[string]func(*testing.T, *testbed.Link) (mend func()){
		"mute": func(t *testing.T, l *testbed.Link) func() { t.Helper(); return l.ToServer.Hold(t) },
		"deaf": func(t *testing.T, l *testbed.Link) func() { t.Helper(); return l.ToClient.Hold(t) },
		"disconnected": func(_ *testing.T, l *testbed.Link) func() {
			l.SetDown(true)
			return func() { l.SetDown(false) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			url := testbed.Broker(t).URL()
			link := testbed.NewLink(t, url)
			survivor, victim := join(t, url, long), join(t, link.URL, short)
			settle(t, survivor, victim)
			term := victim.Term()

			mend := cut(t, link)
			testbed.Eventually(t, "the node holds nothing", func() bool { return victim.held.Load().List() == nil })
			settle(t, survivor)
			if victim.Serving() || victim.Partitions() != nil || victim.Term().Err() == nil {
				t.Error("the node has kept its place")
			}
			mend()
			settle(t, survivor, victim)
			if term.Err() == nil {
				t.Error("work from before the cut may go on")
			}
		})
	}
}

func TestASoleNodeNeverStepsAside(t *testing.T) {
	t.Parallel()
	link := testbed.NewLink(t, testbed.Broker(t).URL())
	n := join(t, link.URL, short)
	link.SetDown(true)
	time.Sleep(2 * short)
	if !divided(n) || n.asides.Load() != 0 {
		t.Error("it stepped aside for nobody")
	}
}

func TestNodesRecheckTheirSharesOnceASplitHeals(t *testing.T) {
	t.Parallel()
	a, b := join(t, testbed.Broker(t).URL(), short), join(t, testbed.Broker(t).URL(), short)
	var sides [2]*nats.Conn
	for i, n := range []*node{a, b} {
		var err error
		sides[i], err = nats.Connect(n.conn.ConnectedUrl(), nats.NoEcho())
		must(t, err)
		t.Cleanup(sides[i].Close)
	}
	for i, side := range sides {
		_, err := side.Subscribe(subject, func(m *nats.Msg) { _ = sides[1-i].Publish(subject, m.Data) })
		must(t, err)
	}
	settle(t, a, b)
	testbed.Eventually(t, "both have rechecked", func() bool { return a.rechecks.Load() > 0 && b.rechecks.Load() > 0 })
}

func TestANodeThatCannotHearItselfDoesNotJoin(t *testing.T) {
	t.Parallel()
	link := testbed.NewLink(t, testbed.Broker(t).URL())
	n := newNode(t, link.URL, short)
	link.ToClient.Hold(t)
	ctx, cancel := context.WithTimeout(t.Context(), short)
	defer cancel()
	if err := n.Join(ctx); !errors.Is(err, context.DeadlineExceeded) || n.Serving() {
		t.Errorf("got %v", err)
	}
}

func TestALapseIsSeenWithoutWaitingForABeat(t *testing.T) {
	var l lease
	l.begin()
	term := l.current()
	l.extend(time.Now().Add(-time.Second))
	if l.current().Err() == nil {
		t.Fatal("the term has outlasted its lease")
	}
	if l.extend(time.Now().Add(long)); l.current().Err() == nil {
		t.Error("an extension revived a term")
	}
	if l.begin(); l.current().Err() != nil || term.Err() == nil {
		t.Error("a new term must be open, and the old one stay done")
	}
}
