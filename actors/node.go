// Package actors is a combat node: it takes calls from NATS, gives each combat
// an actor that owns its state, commits every command to the journal, and only
// then replies and publishes. Nodes divide the combats between them, and run
// their timers. It knows no rule and checks no token.
package actors

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/durable"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/placement"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

const (
	// startTimeout leaves time for JetStream's first election.
	startTimeout = time.Minute
	// journalTimeout bounds the journal's part in one call.
	journalTimeout = 4 * time.Second
	// maxWait bounds how long a call waits behind others. Serving it later would
	// only keep newer calls, or Close, waiting.
	maxWait = journalTimeout
	// maxCalls bounds the calls in hand, and maxWorkers those outside any actor.
	maxCalls   = 16_384
	maxWorkers = 4096
	// minFailover leaves room for a heartbeat to make its round trip.
	minFailover = 100 * time.Millisecond
)

// Options configure a node. The zero value is usable.
type Options struct {
	// Replicas is how many copies the journal has, if this node creates it. Default 1.
	Replicas int
	// MaxJournalBytes bounds the journal, if this node creates it. Default none.
	MaxJournalBytes int64
	// ProtobufEvents publishes event batches as protobuf instead of JSON.
	ProtobufEvents bool
	// UnloadAfter is how long a combat stays in memory with no call. Default 5 minutes.
	UnloadAfter time.Duration
	// MaxLoaded is how many combats stay in memory between calls. Default 200,000.
	MaxLoaded int
	// FailoverAfter is the silence after which other nodes take over from this one. Default 750 ms.
	FailoverAfter time.Duration
	// Retention is how long an ended combat is kept. Default for ever.
	Retention time.Duration
	// IdleLimit ends any combat that has had no caller's command for so long. Default never.
	IdleLimit time.Duration
	// Metrics, if set, takes the node's metrics.
	Metrics prometheus.Registerer
	// Logger defaults to slog.Default.
	Logger *slog.Logger
}

func (o Options) check() error {
	switch {
	case min(o.UnloadAfter, o.Retention, o.IdleLimit) < 0, o.MaxLoaded < 0, o.MaxJournalBytes < 0:
		return errors.New("no length of time, size or count among a node's options may be negative")
	case o.FailoverAfter != 0 && o.FailoverAfter < minFailover:
		return fmt.Errorf("the time to failover must be at least %s", minFailover)
	default:
		return nil
	}
}

// Node serves combats. Any number may share a journal.
type Node struct {
	conn        *nats.Conn
	journal     *journal.Journal
	ledger      *journal.Ledger
	feeds       *durable.Feeds
	log         *slog.Logger
	eventFormat wire.Format
	lifetimes   lifetimes
	metrics     metrics

	member    *placement.Member
	holding   holding
	residents *residents
	alarms    *alarms
	copies    copies
	revoked   revocations
	workers   chan struct{}

	// running is done once the node starts no more work of its own.
	running    context.Context
	stop       context.CancelFunc
	background sync.WaitGroup
	closing    sync.Once

	// admission guards closed, so that no call joins calls after Close waits for it.
	admission sync.RWMutex
	closed    bool
	calls     sync.WaitGroup
	inHand    atomic.Int32
	// warned is when the journal's failure was last logged, in Unix seconds.
	warned atomic.Int64
}

// Start opens the journal, takes a share of the combats and serves it on conn
// until Close. The context bounds only the start.
func Start(ctx context.Context, conn *nats.Conn, options Options) (*Node, error) {
	if err := options.check(); err != nil {
		return nil, err
	}
	engine.Preload()
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	j, err := journal.Open(ctx, conn, journal.Config{Replicas: cmp.Or(options.Replicas, 1), MaxBytes: options.MaxJournalBytes})
	if err != nil {
		return nil, err
	}
	ledger, err := journal.OpenLedger(ctx, conn, j.Replicas())
	if err != nil {
		return nil, err
	}
	n := &Node{
		conn: conn, journal: j, ledger: ledger, log: cmp.Or(options.Logger, slog.Default()), alarms: newAlarms(), workers: make(chan struct{}, maxWorkers),
		lifetimes: lifetimes{idle: options.IdleLimit, retention: options.Retention},
	}
	n.feeds = durable.New(j, ledger, n.log)
	j.Witness = n.feeds.Erasing
	if options.ProtobufEvents {
		n.eventFormat = wire.Protobuf
	}
	if j.Replicas() < options.Replicas {
		n.log.Warn("the journal has fewer replicas than asked for; edit its stream", "stream", journal.StreamName, "replicas", j.Replicas())
	}
	n.running, n.stop = context.WithCancel(context.Background())
	n.holding.node, n.holding.recheck = n, make(chan struct{}, 1)
	n.member = placement.New(conn, cmp.Or(options.FailoverAfter, 750*time.Millisecond), &n.holding, n.log)
	n.residents = newResidents(n, cmp.Or(options.UnloadAfter, 5*time.Minute), cmp.Or(options.MaxLoaded, 200_000))
	n.metrics = newMetrics(options.Metrics, n)
	n.background.Go(func() { n.alarms.run(n.running, n.ring) })
	n.background.Go(n.rescan)
	if err = n.member.Join(ctx); err == nil {
		err = conn.FlushWithContext(ctx)
	}
	if err != nil {
		n.Close()
		return nil, fmt.Errorf("join the other nodes: %w", err)
	}
	return n, nil
}

// Ready returns why the node cannot serve calls now, or nil.
func (n *Node) Ready(ctx context.Context) error {
	switch {
	case n.running.Err() != nil:
		return errors.New("stopping")
	case !n.conn.IsConnected():
		return errors.New("no connection to NATS")
	case !n.member.Serving():
		return errors.New("stepped aside until its heartbeats get through")
	default:
		_, err := n.journal.End(ctx)
		return err
	}
}

// Close hands the node's share to the others, finishes the calls in hand and
// unloads every combat. It leaves the connection open.
func (n *Node) Close() {
	n.closing.Do(func() {
		n.stop()
		n.member.Leave()
		n.holding.awaitDrained()
		n.admission.Lock()
		n.closed = true
		n.admission.Unlock()
		n.calls.Wait()
		n.background.Wait()
		n.holding.scans.Wait()
		n.residents.close()
		_ = n.conn.FlushTimeout(time.Second) // a caller whose reply is lost resends
	})
}

// admit counts a call in, unless the node is closing or has too many.
func (n *Node) admit() error {
	n.admission.RLock()
	defer n.admission.RUnlock()
	if n.closed {
		return errMoved()
	}
	if n.inHand.Add(1) > maxCalls {
		n.inHand.Add(-1)
		return overloaded("this node has too many calls in hand")
	}
	n.calls.Add(1)
	return nil
}

// dismiss counts an admitted call out.
func (n *Node) dismiss() {
	n.inHand.Add(-1)
	n.calls.Done()
}

// publish tells a session's subscribers of a commit. A batch that is lost here
// is still in the journal, where subscribers look for it.
func (n *Node) publish(batch *messages.EventBatch) {
	data, err := batch.MarshalVT()
	if err == nil {
		err = n.conn.Publish(address.Live(batch.GetSessionId()), data)
	}
	if err == nil && n.eventFormat != wire.Protobuf {
		data, err = n.eventFormat.Marshal(batch)
	}
	if err == nil {
		err = n.conn.PublishMsg(&nats.Msg{
			Subject: messages.EventsSubject(batch.GetSessionId()), Data: data,
			Header: nats.Header{messages.HeaderContentType: {n.eventFormat.ContentType()}},
		})
	}
	if err != nil {
		n.log.Warn("events not published", "handle", batch.GetHandle(), "through_seq", batch.GetThroughSeq(), "error", err)
	}
}
