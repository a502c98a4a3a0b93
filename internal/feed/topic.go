package feed

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// A quiet topic checks the journal, because nothing else reveals that its last
// batch was lost. The wait doubles for as long as it stays quiet.
const (
	firstCheck   = time.Second
	longestCheck = 8 * time.Second
)

// topic is the gapless run of one key's batches, shared by its subscribers.
type topic struct {
	hub    *Hub
	key    Key
	ctx    context.Context
	cancel context.CancelFunc
	// holders is guarded by the hub's mutex.
	holders int

	mutex sync.Mutex
	// check is nil until the first subscriber has set position.
	check *time.Timer
	quiet time.Duration
	// wanted asks for a look in the journal. The topic has a goroutine only while it is repairing.
	wanted, repairing bool
	// position is the end of the last batch delivered. No subscriber is behind it.
	position    uint64
	subscribers map[*Subscription]struct{}
	// early are live batches that lie beyond a gap, by their first seq. If they were dropped, a
	// topic whose repair takes longer than a command would have a new gap after each, for ever.
	early map[uint64]*messages.EventBatch
	// endings counts the combats that have been erased under the key.
	endings int
}

// attach adds a subscription, unless batches have gone out that it has not had.
func (t *topic) attach(s *Subscription) bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.check == nil {
		t.position, t.quiet = s.position, firstCheck
		t.check = time.AfterFunc(t.quiet, t.prompt)
		if t.wanted {
			t.lookSoon()
		}
	}
	if s.position < t.position {
		return false
	}
	t.subscribers[s] = struct{}{}
	return true
}

// reached is a position up to which everything is already in the journal.
func (t *topic) reached() uint64 {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.position
}

func (t *topic) detach(s *Subscription) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	delete(t.subscribers, s)
}

// offer delivers a combat's live batch, unless it would leave a gap.
func (t *topic) offer(batch *messages.EventBatch) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	switch {
	case t.check == nil:
		t.lookSoon()
	case uint64(batch.GetFromSeq()) > t.position+1:
		t.keepEarly(batch)
		t.lookSoon()
	case batch.GetDeleted():
		// By the time that the journal is read, the handle may be another combat's.
		t.end()
	default:
		t.deliver(batch)
		t.deliverEarly()
	}
}

// maxEarly bounds the batches that a topic keeps while it is repaired.
const maxEarly = 32

func (t *topic) keepEarly(batch *messages.EventBatch) {
	if t.early == nil {
		t.early = map[uint64]*messages.EventBatch{}
	}
	if t.early[uint64(batch.GetFromSeq())] = batch; len(t.early) > maxEarly {
		delete(t.early, slices.Min(slices.Collect(maps.Keys(t.early))))
	}
}

// deliverEarly delivers the kept batches that now follow on, and forgets those that have been passed.
func (t *topic) deliverEarly() {
	if t.early == nil {
		return
	}
	for next := t.early[t.position+1]; next != nil; next = t.early[t.position+1] {
		delete(t.early, t.position+1)
		t.deliver(next)
	}
	if maps.DeleteFunc(t.early, func(from uint64, _ *messages.EventBatch) bool { return from <= t.position }); len(t.early) == 0 {
		t.early = nil
	}
}

// prompt is lookSoon for those who do not hold the mutex.
func (t *topic) prompt() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.lookSoon()
}

// lookSoon has the journal read, once the topic has a position.
func (t *topic) lookSoon() {
	if t.wanted = true; t.check != nil && !t.repairing {
		t.repairing = true
		go t.repair()
	}
}

// close ends the checks of a topic that nobody holds.
func (t *topic) close() {
	t.cancel()
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.check != nil {
		t.check.Stop()
	}
}

// deliver gives each subscriber the part of a batch that it lacks, encoding the
// whole once for each format and each way in which it may be seen. The mutex is held.
func (t *topic) deliver(batch *messages.EventBatch) {
	end := t.key.positionAfter(batch)
	if end <= t.position {
		return
	}
	t.position, t.quiet = end, firstCheck
	t.check.Reset(t.quiet)
	made := make(frames, 0, 4)
	for s := range t.subscribers {
		switch unseen := t.key.unseen(batch, s.position); unseen {
		case nil:
			continue
		case batch:
			s.sink.Send(s.format, made.of(s, batch))
		default:
			s.sink.Send(s.format, s.frame(unseen))
		}
		s.position = end
	}
}

// repair reads the journal for as long as there is reason to.
func (t *topic) repair() {
	for t.takeWanted() {
		t.catchUp()
	}
}

func (t *topic) takeWanted() bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.repairing, t.wanted = t.wanted && t.ctx.Err() == nil, false
	return t.repairing
}

// end tells the subscribers that their combat has been erased, and lets them go.
// Its handle may be used again, from seq 1. The mutex is held.
func (t *topic) end() {
	for s := range t.subscribers {
		s.sendDeleted()
	}
	clear(t.subscribers)
	t.position, t.early = 0, nil
	t.endings++
}

// isErased reports that a combat which had reached a position is gone, or that a
// shorter one has its handle.
func isErased(err error) bool {
	return refusal.Is(err, messages.CodeUnknownHandle) || refusal.Is(err, messages.CodeInvalidField) && refusal.From(err).GetField() == "after_seq"
}

func (t *topic) catchUp() {
	t.mutex.Lock()
	position, endings := t.position, t.endings
	t.mutex.Unlock()
	found, err := t.hub.read(t.ctx, t.key, position)

	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.endings != endings || t.ctx.Err() != nil { // what was read may be of the combat that is gone
		t.lookSoon()
		return
	}
	if retryable(err) {
		t.quiet = firstCheck
	} else {
		t.quiet = min(2*t.quiet, longestCheck)
	}
	t.check.Reset(t.quiet)
	if isErased(err) {
		t.end()
	}
	for _, batch := range found.batches {
		t.deliver(batch)
	}
	if t.deliverEarly(); found.more {
		t.lookSoon()
	}
}
