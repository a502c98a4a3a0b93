// Package actors is a combat node: it takes calls from NATS, gives each combat
// an actor that owns its state, commits every command to the journal, and only
// then replies and publishes. It knows no rule and checks no token.
package actors

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

const (
	// queueGroup has NATS give each call to one node.
	queueGroup = "combatd"
	// journalTimeout bounds the journal's part in one call.
	journalTimeout = 4 * time.Second
	// maxWait bounds how long a call waits behind others. By then its sender has
	// given up, and serving it would only keep newer calls, or Close, waiting.
	maxWait = journalTimeout
	// maxWorkers bounds the calls in progress outside any actor.
	maxWorkers = 4096
)

// Options configure a node. The zero value is usable.
type Options struct {
	// Replicas is how many copies the journal has, if this node creates it. Default 1.
	Replicas int
	// ProtobufEvents publishes event batches as protobuf instead of JSON.
	ProtobufEvents bool
	// UnloadAfter is how long a combat stays in memory with no call. Default 5 minutes.
	UnloadAfter time.Duration
	// Logger defaults to slog.Default.
	Logger *slog.Logger
}

// Node serves combats. Any number may share a journal.
type Node struct {
	conn          *nats.Conn
	journal       *journal.Journal
	log           *slog.Logger
	eventFormat   wire.Format
	residents     *residents
	subscriptions []*nats.Subscription
	workers       chan struct{}

	// admission guards closed, so that no call joins calls after Close waits for it.
	admission sync.RWMutex
	closed    bool
	calls     sync.WaitGroup
}

// Start opens the journal and serves calls on conn until Close. The context
// bounds only the start.
func Start(ctx context.Context, conn *nats.Conn, options Options) (*Node, error) {
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	j, err := journal.Open(ctx, conn, cmp.Or(options.Replicas, 1))
	if err != nil {
		return nil, err
	}
	n := &Node{conn: conn, journal: j, log: cmp.Or(options.Logger, slog.Default()), workers: make(chan struct{}, maxWorkers)}
	if options.ProtobufEvents {
		n.eventFormat = wire.Protobuf
	}
	n.residents = newResidents(n, cmp.Or(max(0, options.UnloadAfter), 5*time.Minute))
	for _, subject := range []string{messages.APISubject("*"), combatPrefix + ">"} {
		subscription, subscribeErr := conn.QueueSubscribe(subject, queueGroup, n.receive)
		if err = errors.Join(err, subscribeErr); subscribeErr == nil {
			n.subscriptions = append(n.subscriptions, subscription)
		}
	}
	if err = errors.Join(err, conn.FlushWithContext(ctx)); err != nil {
		n.Close()
		return nil, fmt.Errorf("subscribe to calls: %w", err)
	}
	return n, nil
}

// Close stops taking calls, finishes those in hand and unloads every combat.
// It leaves the connection open.
func (n *Node) Close() {
	n.admission.Lock()
	already := n.closed
	n.closed = true
	n.admission.Unlock()
	if already {
		return
	}
	for _, subscription := range n.subscriptions {
		_ = subscription.Drain() // fails only on a closed connection, which has no calls left
	}
	n.calls.Wait()
	n.residents.close()
	_ = n.conn.FlushTimeout(time.Second) // a caller whose reply is lost resends
}

// admit counts a call in, unless the node is closing.
func (n *Node) admit() bool {
	n.admission.RLock()
	defer n.admission.RUnlock()
	if !n.closed {
		n.calls.Add(1)
	}
	return !n.closed
}

// publish tells a session's subscribers of a committed record. A batch that is
// lost here is still in the journal, where subscribers look for it.
func (n *Node) publish(entry journal.Entry) {
	data, err := n.eventFormat.Marshal(entry.Batch())
	if err == nil {
		err = n.conn.PublishMsg(&nats.Msg{
			Subject: messages.EventsSubject(entry.Handle.Session()), Data: data,
			Header: nats.Header{messages.HeaderContentType: {n.eventFormat.ContentType()}},
		})
	}
	if err != nil {
		n.log.Warn("events not published", "handle", entry.Handle, "through_seq", entry.ThroughSeq(), "error", err)
	}
}
