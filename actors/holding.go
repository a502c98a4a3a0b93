package actors

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/placement"
	"github.com/frayserver/fray/messages"
)

const (
	// queueGroup has NATS give each call to one node, even while two own its partition.
	queueGroup = "combatd"
	// Limits of what one subscription holds before its calls are admitted or refused.
	maxUnreadCalls = 16_384
	maxUnreadBytes = 16 << 20
	// drainTimeout bounds the wait for calls that were on their way as a share was given up.
	drainTimeout = 2 * time.Second

	// followFor is how long a new owner watches for what the old one still commits.
	followFor = maxWait + journalTimeout + 2*time.Second
	// recheckFor is how long a peer that is heard again may take to hear this node.
	recheckFor = 2 * time.Second
	// rescanEvery bounds how long a deadline can be missed if all else fails.
	rescanEvery = time.Hour
	rescanWait  = 250 * time.Millisecond
)

// commonSubjects belong to no partition: calls with no handle, and handles of
// the wrong shape, whose senders should get a refusal and not silence.
var commonSubjects = []string{
	messages.APISubject("*"), combatPrefix + "*", combatPrefix + "*.*", combatPrefix + "*.*.*", combatPrefix + "*.*.*.*.>",
}

// holding keeps a node subscribed to its share, and finds the deadlines in it.
// It implements placement.Holder.
type holding struct {
	node   *Node
	common []*nats.Subscription
	held   [address.Partitions][]*nats.Subscription
	// draining have been given up, and may still have calls to deliver.
	draining []*nats.Subscription
	scans    sync.WaitGroup
	// recheck asks for a scan of the whole share.
	recheck chan struct{}
}

func (h *holding) Hold(share *placement.Share) {
	n := h.node
	h.draining = slices.DeleteFunc(h.draining, func(s *nats.Subscription) bool { return !s.IsValid() })
	var gained []address.Partition
	for i, wanted := range share {
		switch p := address.Partition(i); {
		case wanted && h.held[p] == nil:
			h.held[p] = slices.Concat(h.subscribe(queueGroup, combatPrefix+p.String()+".*.*.*"), h.subscribe("", address.ResendPrefix+p.Filter()))
			gained = append(gained, p)
		case !wanted:
			h.drain(&h.held[p])
		}
	}
	if !n.member.Serving() {
		h.drain(&h.common)
	} else if h.common == nil {
		h.common = h.subscribe(queueGroup, commonSubjects...)
	}
	h.forgetOthers()
	if term := n.member.Term(); gained != nil {
		h.scans.Go(func() { n.scan(term, gained, followFor) })
	}
}

// StepAside drops the calls that have not been read: their senders have long since resent them.
func (h *holding) StepAside() {
	for _, s := range slices.Concat(append(h.held[:], h.common, h.draining)...) {
		_ = s.Unsubscribe() // fails only if it is gone already
	}
	h.common, h.draining = nil, nil
	clear(h.held[:])
	h.forgetOthers()
}

// Recheck looks for the deadlines that a peer set in this node's share, and has now forgotten.
func (h *holding) Recheck() {
	select {
	case h.recheck <- struct{}{}:
	default:
	}
}

func (h *holding) forgetOthers() {
	n := h.node
	n.alarms.keepOnly(n.member.Owns)
	n.residents.unloadIf(func(handle address.Handle, _ *resident) bool { return !n.member.Owns(handle.Partition()) })
}

func (h *holding) subscribe(group string, subjects ...string) (subscriptions []*nats.Subscription) {
	for _, subject := range subjects {
		s, err := h.node.conn.QueueSubscribe(subject, group, h.node.receive)
		if err != nil { // the connection is closed
			h.node.log.Error("not subscribed", "subject", subject, "error", err)
			break
		}
		_ = s.SetPendingLimits(maxUnreadCalls, maxUnreadBytes) // fails only if it is gone already
		subscriptions = append(subscriptions, s)
	}
	return subscriptions
}

func (h *holding) drain(subscriptions *[]*nats.Subscription) {
	for _, s := range *subscriptions {
		if h.node.conn.IsConnected() && s.Drain() == nil {
			h.draining = append(h.draining, s)
		} else {
			_ = s.Unsubscribe() // fails only if it is gone already
		}
	}
	*subscriptions = nil
}

// awaitDrained is for a node that has left, whose calls have all been given up.
func (h *holding) awaitDrained() {
	for deadline := time.Now().Add(drainTimeout); slices.ContainsFunc(h.draining, (*nats.Subscription).IsValid) && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
	}
	h.StepAside()
}

// scan sets the alarms of some partitions, and keeps trying while they are this node's.
func (n *Node) scan(term context.Context, partitions []address.Partition, follow time.Duration) {
	ctx, cancel := context.WithCancel(term)
	defer cancel()
	defer context.AfterFunc(n.running, cancel)()
	for len(partitions) > 0 {
		err := n.journal.Scan(ctx, partitions, follow, n.note)
		if err == nil || ctx.Err() != nil || n.conn.IsClosed() {
			return
		}
		n.log.Warn("deadlines not yet read", "error", err)
		time.Sleep(rescanWait)
		partitions = slices.DeleteFunc(partitions, func(p address.Partition) bool { return !n.member.Owns(p) })
	}
}

func (n *Node) rescan() {
	ticker := time.NewTicker(rescanEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			n.scan(n.member.Term(), n.member.Partitions(), 0)
		case <-n.holding.recheck:
			n.scan(n.member.Term(), n.member.Partitions(), recheckFor)
		case <-n.running.Done():
			return
		}
	}
}

// nudge has a combat's owner look at the journal, after a write that it did not make.
func (n *Node) nudge(handle address.Handle) {
	_ = n.conn.Publish(address.Resend(string(handle), messages.CallGetCombat), nil) // if it is lost, a scan finds the write
}
