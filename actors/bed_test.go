package actors

import (
	"bytes"
	"cmp"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/asynkron/protoactor-go/actor"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"go.uber.org/goleak"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/testbed"
)

// patience is how long a test waits for what must happen.
const patience = time.Minute

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// bed is a NATS server of one test's own, and a client of it.
type bed struct {
	client

	url string
	log logBuffer
}

func newBed(t *testing.T) *bed {
	t.Helper()
	t.Parallel()
	url := testbed.Broker(t).URL()
	b := &bed{url: url, client: client{t: t, conn: testbed.Connect(t, url)}}
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(b.log.String())
		}
	})
	return b
}

func (b *bed) node(options Options) *Node {
	b.t.Helper()
	return b.nodeOn(testbed.Connect(b.t, b.url), options)
}

func (b *bed) nodeOn(conn *nats.Conn, options Options) *Node {
	b.t.Helper()
	options.Logger = slog.New(slog.NewTextHandler(&b.log, &slog.HandlerOptions{Level: slog.LevelWarn}))
	// A busy machine must not pass for a dead node.
	options.FailoverAfter = cmp.Or(options.FailoverAfter, 20*time.Second)
	n, err := Start(b.t.Context(), conn, options)
	must(b.t, err)
	b.t.Cleanup(n.Close)
	return n
}

// restart replaces a node, and returns once NATS gives calls only to the new one.
func (b *bed) restart(n *Node, options Options) *Node {
	b.t.Helper()
	n.Close()
	return b.nodeOn(n.conn, options)
}

// to returns a client whose calls all reach one node, where NATS would pick any.
// Calls and replies do not use the node's own connection.
func (b *bed) to(n *Node) client {
	b.t.Helper()
	c := b.client
	c.prefix = nats.NewInbox() + "."
	_, err := c.conn.Subscribe(c.prefix+">", func(m *nats.Msg) {
		m.Subject = strings.TrimPrefix(m.Subject, c.prefix)
		n.receive(m)
	})
	must(b.t, err)
	return c
}

func (b *bed) jetStream() jetstream.JetStream {
	b.t.Helper()
	js, err := jetstream.New(b.conn)
	must(b.t, err)
	return js
}

func (b *bed) stream() jetstream.Stream {
	b.t.Helper()
	stream, err := b.jetStream().Stream(b.t.Context(), journal.StreamName)
	must(b.t, err)
	return stream
}

// records counts all that has ever been appended to the journal.
func (b *bed) records() uint64 {
	b.t.Helper()
	return b.stream().CachedInfo().State.LastSeq
}

func (b *bed) wantRecords(want uint64) {
	b.t.Helper()
	if got := b.records(); got != want {
		b.t.Fatalf("the journal has %d records, want %d", got, want)
	}
}

// watch keeps every message on a subject from now on.
func (b *bed) watch(subject string) *nats.Subscription {
	b.t.Helper()
	subscription, err := b.conn.SubscribeSync(subject)
	must(b.t, err)
	must(b.t, b.conn.Flush())
	return subscription
}

// heard counts the unread messages of a watch, once all that the given
// connections have sent has arrived.
func (b *bed) heard(watch *nats.Subscription, senders ...*nats.Conn) int {
	b.t.Helper()
	for _, conn := range append(senders, b.conn) {
		must(b.t, conn.Flush())
	}
	count, _, err := watch.Pending()
	must(b.t, err)
	return count
}

// intercept loads a combat that has no actor on n, and calls before ahead of each
// call that its actor serves.
func (b *bed) intercept(n *Node, handle string, before func(*combatActor, *request)) {
	b.t.Helper()
	a := &combatActor{node: n, handle: address.Handle(handle)}
	must(b.t, a.load(b.t.Context()))
	pid := n.residents.system.Root.Spawn(actor.PropsFromFunc(func(c actor.Context) {
		if r, ok := c.Message().(*request); ok {
			before(a, r)
		}
		a.receive(c)
	}))
	n.residents.mutex.Lock()
	defer n.residents.mutex.Unlock()
	n.residents.byHandle[a.handle] = &resident{pid: pid, lastCall: time.Now()}
}

// census counts a node's actors and the calls that they hold.
func census(n *Node) (actors, pending int) {
	n.residents.mutex.Lock()
	defer n.residents.mutex.Unlock()
	for _, res := range n.residents.byHandle {
		pending += res.pending
	}
	return len(n.residents.byHandle), pending
}

func actorCount(n *Node) int {
	count, _ := census(n)
	return count
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type logBuffer struct {
	mutex sync.Mutex
	text  bytes.Buffer
}

func (l *logBuffer) Write(p []byte) (int, error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.text.Write(p)
}

func (l *logBuffer) String() string {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.text.String()
}
