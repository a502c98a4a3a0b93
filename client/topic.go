package client

import (
	"context"
	"slices"
	"sync"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/messages"
)

// A topic keeps this much for followers that lag, and always its last batch.
const (
	maxRecentBatches = 64
	maxRecentBytes   = 256 << 10
)

// topic is the one subscription that all the followers of a subject share. It
// never waits for them: one that it has left behind reads history instead.
type topic struct {
	subject subject
	// lens is that of the first follower, since a socket has one subscription to a subject.
	lens   lens
	cancel context.CancelFunc
	// widened tells the stream that presence is now wanted too.
	widened chan struct{}
	// gone is closed once the topic has unsubscribed and left the client.
	gone chan struct{}
	// holders is guarded by the client's mutex. A topic with none is on its way out.
	holders int

	mutex sync.Mutex
	// recent is a gapless run that ends at head.
	recent      []entry
	recentBytes int
	head        position
	// wantsPresence stays set once anyone has asked. presence is the last that came, if any.
	wantsPresence bool
	presence      *messages.Presence
	// changed is closed and replaced when a batch or a presence comes, or the topic fails.
	changed chan struct{}
	// err is why no more batches will come.
	err error
}

type entry struct {
	after position
	batch *messages.EventBatch
	bytes int
}

// acquire returns a subject's topic, which has a lens and starts at a position if it is new.
func (c *Client) acquire(ctx context.Context, of subject, through lens, at position) (*topic, error) {
	for {
		t, held := c.hold(of, through, at)
		switch {
		case held:
			return t, nil
		case t == nil:
			return nil, errClosed
		}
		// Its Unsubscribe would end a subscription made before then.
		select {
		case <-t.gone:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

func (c *Client) hold(of subject, through lens, at position) (t *topic, held bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if t = c.topics[of]; t != nil && t.holders > 0 {
		t.holders++
		return t, true
	}
	if t != nil || c.open.Err() != nil {
		return t, false
	}
	ctx, cancel := context.WithCancel(c.open)
	t = &topic{
		subject: of, lens: through, cancel: cancel, widened: make(chan struct{}, 1), gone: make(chan struct{}),
		holders: 1, head: at, changed: make(chan struct{}),
	}
	c.topics[of] = t
	c.running.Go(func() {
		t.subscribe(ctx, c.transport)
		c.mutex.Lock()
		defer c.mutex.Unlock()
		delete(c.topics, of)
		close(t.gone)
	})
	return t, true
}

func (c *Client) release(t *topic) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if t.holders--; t.holders == 0 {
		t.cancel()
	}
}

// subscribe resumes from the head as often as it must, until ctx is done or it is refused.
func (t *topic) subscribe(ctx context.Context, through transport) {
	var pause backoff
	for {
		from := t.reached()
		err := through.stream(ctx, t)
		if t.reached() != from {
			pause = backoff{}
		}
		if ctx.Err() == nil && !retryable(err) {
			t.fail(err)
			return
		}
		if !pause.wait(ctx) {
			return
		}
	}
}

// request asks for all that the topic wants now.
func (t *topic) request() *messages.Subscribe {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	select {
	case <-t.widened:
	default:
	}
	return &messages.Subscribe{
		Handle: t.subject.handle, AfterSeq: t.head.seq, SessionId: t.subject.sessionID, Cursor: t.head.cursor,
		Sentences: t.lens.sentences, Viewer: t.lens.viewer, Presence: t.wantsPresence,
	}
}

func (t *topic) reached() position {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.head
}

func (t *topic) add(batch *messages.EventBatch) {
	if batch.GetDeleted() && t.subject.handle != "" {
		t.fail(address.Unknown(address.Handle(t.subject.handle)))
		return
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	added := entry{after: t.head, batch: batch, bytes: proto.Size(batch)}
	t.recent, t.recentBytes, t.head = append(t.recent, added), t.recentBytes+added.bytes, t.subject.after(batch)
	for len(t.recent) > maxRecentBatches || len(t.recent) > 1 && t.recentBytes > maxRecentBytes {
		t.recentBytes -= t.recent[0].bytes
		t.recent = slices.Delete(t.recent, 0, 1)
	}
	t.announce()
}

// fail also has the topic leave the client, so that later followers start afresh.
func (t *topic) fail(err error) {
	t.cancel()
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.err = err
	t.announce()
}

func (t *topic) announce() {
	close(t.changed)
	t.changed = make(chan struct{})
}

// outlook is what a topic has for a follower at some position.
type outlook struct {
	// next is the batch that starts there, if the topic has it. It is shared.
	next *messages.EventBatch
	// level is whether the position is the topic's head.
	level    bool
	presence *messages.Presence
	changed  <-chan struct{}
	err      error
}

func (t *topic) from(at position) outlook {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	ahead := outlook{level: at == t.head, presence: t.presence, changed: t.changed, err: t.err}
	if i := slices.IndexFunc(t.recent, func(e entry) bool { return e.after == at }); i >= 0 {
		ahead.next = t.recent[i].batch
	}
	return ahead
}
