// Package placement divides the partitions between the nodes that hear each
// other's heartbeats. There is no leader and no agreement: two nodes may briefly
// both own a partition. It knows nothing of what a partition holds.
package placement

import (
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
)

const (
	subject = "fray.nodes"
	// beatsPerLease is how many beats in a row must go missing for a lease to lapse.
	beatsPerLease = 7.5
	// longestInterval lets a new node hear every peer, however long their leases.
	longestInterval = 100 * time.Millisecond
	// listenBeats is how long a new node listens before it takes a share.
	listenBeats = 2
	// maxUnread bounds the beats that wait. A lost one is soon followed by another.
	maxUnread = 4096
)

// Holder is told of a node's share, from one goroutine. It must not block for long.
type Holder interface {
	// Hold replaces the share. What is given up may be finished in good order.
	Hold(share *Share)
	// StepAside gives up the share at once: others may have had it for some time.
	StepAside()
	// Recheck says that a peer which was out of hearing may have held any of the share.
	Recheck()
}

// Member is one node's place among the others.
type Member struct {
	id     string
	conn   *nats.Conn
	log    *slog.Logger
	holder Holder
	length time.Duration
	origin time.Time

	lease lease
	// share is nil while the node serves nothing.
	share atomic.Pointer[Share]
	nodes atomic.Int32

	subscription   *nats.Subscription
	heard          chan *nats.Msg
	joined, leave  chan struct{}
	announceJoined func()
	running        sync.WaitGroup

	// The rest belongs to run.
	peers map[string]time.Time // by id, when its lease lapses
	// heardAt is when each node that is in hearing last beat, serving or not.
	heardAt map[string]time.Time
	// unechoed counts the beats sent since the node stepped aside.
	unechoed int
	// echoed is when the last own beat that came back was sent.
	echoed time.Time
	// notBefore is the earliest such time that lets the node take a share.
	notBefore time.Time
	serving   bool
}

// New returns a member whose lease lasts for length. It has no share until Join.
func New(conn *nats.Conn, length time.Duration, holder Holder, log *slog.Logger) *Member {
	m := &Member{
		id: rand.Text(), conn: conn, log: log, holder: holder, length: length, origin: time.Now(),
		heard: make(chan *nats.Msg, maxUnread), joined: make(chan struct{}), leave: make(chan struct{}),
		peers: map[string]time.Time{}, heardAt: map[string]time.Time{},
	}
	m.announceJoined = sync.OnceFunc(func() { close(m.joined) })
	m.lease.begin()
	return m
}

// Join returns once the node holds its share. Leave must follow, even if it fails.
func (m *Member) Join(ctx context.Context) (err error) {
	if m.subscription, err = m.conn.ChanSubscribe(subject, m.heard); err != nil {
		return fmt.Errorf("subscribe to %s: %w", subject, err)
	}
	m.running.Go(m.run)
	select {
	case <-m.joined:
		return nil
	case <-ctx.Done():
		return fmt.Errorf("hear this node's own heartbeat on %s: %w", subject, ctx.Err())
	}
}

// Leave returns once the peers have taken the share, or have had time to, and
// the holder has been given an empty one.
func (m *Member) Leave() {
	close(m.leave)
	m.running.Wait()
}

// Term is done once the node has stepped aside, even if it has rejoined since.
func (m *Member) Term() context.Context { return m.lease.current() }

// Serving reports whether the node has a place, though its share may be empty.
func (m *Member) Serving() bool { return m.share.Load() != nil && m.Term().Err() == nil }

// Owns reports whether a partition is in the node's share.
func (m *Member) Owns(p address.Partition) bool {
	share := m.share.Load()
	return share != nil && share[p]
}

// Partitions is the node's share.
func (m *Member) Partitions() []address.Partition {
	if share := m.share.Load(); share != nil {
		return share.List()
	}
	return nil
}

// Nodes counts those that this one divides the partitions with, itself included.
func (m *Member) Nodes() int { return int(m.nodes.Load()) }

func (m *Member) interval() time.Duration {
	return min(time.Duration(float64(m.length)/beatsPerLease), longestInterval)
}

func (m *Member) run() {
	defer func() { _ = m.subscription.Unsubscribe() }() // fails only if it is gone already
	ticker := time.NewTicker(m.interval())
	defer ticker.Stop()
	for m.beat(""); ; {
		select {
		case <-ticker.C:
			m.checkLease()
			m.checkHearing()
			m.beat("")
		case message := <-m.heard:
			m.checkLease()
			m.hear(readBeat(message))
		case <-m.leave:
			m.checkLease()
			m.handOver()
			return
		}
	}
}

func (m *Member) beat(relieved string) {
	beat := &Beat{Node: m.id, Sent: int64(time.Since(m.origin)), Serving: m.serving, LeaseMs: uint32(m.length.Milliseconds()), Relieved: relieved}
	if data, err := proto.Marshal(beat); err == nil {
		_ = m.conn.Publish(subject, data) // if NATS is away, the lease lapses
	}
}

// readBeat returns nil for a message that is no beat.
func readBeat(message *nats.Msg) *Beat {
	if beat := (&Beat{}); proto.Unmarshal(message.Data, beat) == nil {
		return beat
	}
	return nil
}

func (m *Member) checkLease() {
	if m.share.Load() != nil && m.Term().Err() != nil {
		m.log.Warn("stepping aside: this node has been frozen, starved or cut off", "node", m.id, "silent_for", time.Since(m.echoed).String())
		m.share.Store(nil)
		m.nodes.Store(0)
		m.holder.StepAside()
		// Only a beat from now on shows that all which NATS held for this node has passed.
		m.notBefore, m.unechoed = time.Now(), 0
	}
}

// checkHearing withdraws the claim of a node that has stepped aside and can speak
// but not hear. Its peers would otherwise leave its share to it, and so to nobody.
func (m *Member) checkHearing() {
	if m.share.Load() == nil && m.conn.IsConnected() {
		m.unechoed++
		m.serving = m.serving && m.unechoed <= listenBeats
	}
}

func (m *Member) hear(beat *Beat) {
	id := beat.GetNode()
	_, known := m.peers[id]
	lease, silence := time.Duration(beat.GetLeaseMs())*time.Millisecond, time.Since(m.heardAt[id])
	m.heardAt[id] = time.Now()
	switch {
	case id == m.id:
		m.hearEcho(m.origin.Add(time.Duration(beat.GetSent())))
	case beat.GetServing():
		if m.peers[id] = time.Now().Add(lease); !known {
			m.divide()
		}
		// While NATS is split, each side hears its own beats and takes the other for dead.
		if silence > lease/2 && m.share.Load() != nil {
			m.holder.Recheck()
		}
	case known:
		delete(m.peers, id)
		m.divide()
		m.beat(id)
	}
}

// hearEcho judges peers by the time of the echo and not by the clock, so that a
// node which hears nothing does not take everyone else for dead.
func (m *Member) hearEcho(sent time.Time) {
	if m.echoed = sent; m.notBefore.IsZero() {
		m.notBefore = sent.Add(listenBeats * m.interval())
	}
	if m.share.Load() == nil {
		if !sent.Before(m.notBefore) && time.Since(sent) < m.length {
			m.takePlace()
		}
		return
	}
	maps.DeleteFunc(m.heardAt, func(_ string, at time.Time) bool { return sent.Sub(at) > m.length })
	count := len(m.peers)
	maps.DeleteFunc(m.peers, func(_ string, lapses time.Time) bool { return lapses.Before(sent) })
	if m.renewLease(); len(m.peers) != count {
		m.divide()
	}
}

// takePlace announces the node only once it holds its share, so that no partition
// is without an owner meanwhile.
func (m *Member) takePlace() {
	for id, lapses := range m.peers { // they may have been as deaf as this node
		if grace := time.Now().Add(m.length); lapses.Before(grace) {
			m.peers[id] = grace
		}
	}
	m.lease.begin()
	m.share.Store(&Share{})
	m.divide()
	m.serving = true
	m.beat("")
	m.announceJoined()
}

func (m *Member) renewLease() {
	if len(m.peers) == 0 {
		m.lease.extend(time.Time{})
	} else {
		m.lease.extend(m.echoed.Add(m.length))
	}
}

func (m *Member) divide() {
	if m.share.Load() == nil {
		return
	}
	share := shareOf(m.id, slices.Collect(maps.Keys(m.peers)))
	m.renewLease()
	m.share.Store(share)
	m.holder.Hold(share)
	m.nodes.Store(int32(len(m.peers) + 1))
	m.log.Info("partitions divided", "node", m.id, "nodes", m.Nodes(), "partitions", len(share.List()))
}

// handOver keeps serving until each peer says that it has taken its part.
func (m *Member) handOver() {
	m.lease.extend(time.Time{})
	m.serving = false
	m.beat("")
	patience := time.NewTimer(m.length)
	defer patience.Stop()
	for len(m.peers) > 0 && m.share.Load() != nil {
		select {
		case message := <-m.heard:
			if beat := readBeat(message); beat.GetRelieved() == m.id || !beat.GetServing() {
				delete(m.peers, beat.GetNode())
			}
		case <-patience.C:
			clear(m.peers)
		}
	}
	m.share.Store(nil)
	m.holder.Hold(&Share{})
}
