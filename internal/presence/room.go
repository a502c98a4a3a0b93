package presence

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// room joins the announcements of all gateways for those who watch a session on this one.
type room struct {
	session string
	// lapse is how long an announcement holds.
	lapse        time.Duration
	subscription *nats.Subscription

	mutex sync.Mutex
	heard map[string]announcement // by gateway
	// told is what every watcher that is not new was last told.
	told     *messages.Presence
	watchers map[*watcher]struct{}
	next     *time.Timer
	soon     bool
}

type announcement struct {
	*messages.Presence

	at time.Time
}

type watcher struct {
	tell  func(*messages.Presence)
	isNew bool
}

// Watch calls tell with who is connected to a checked session, shortly and then at
// each change, until stop returns. Tell must neither block nor change what it is given.
func (b *Board) Watch(session string, tell func(*messages.Presence)) (stop func(), err error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	r := b.rooms[session]
	if r == nil {
		r = &room{session: session, lapse: missed * b.every, heard: map[string]announcement{}, watchers: map[*watcher]struct{}{}}
		r.next = time.AfterFunc(r.lapse, r.tell)
		if r.subscription, err = b.conn.Subscribe(subjectPrefix+session, r.hear); err != nil {
			r.next.Stop()
			return nil, refusal.New(messages.CodeUnavailable, "", "the gateway has no connection to NATS; subscribe again")
		}
		b.rooms[session] = r
		_ = b.conn.Publish(rollCall, []byte(session)) // if it is lost, each gateway announces in its own time
	}
	w := &watcher{tell: tell, isNew: true}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.watchers[w] = struct{}{}
	r.tellSoon()
	return sync.OnceFunc(func() { b.unwatch(r, w) }), nil
}

func (b *Board) unwatch(r *room, w *watcher) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if delete(r.watchers, w); len(r.watchers) == 0 {
		r.next.Stop()
		_ = r.subscription.Unsubscribe() // fails only if it is gone already
		delete(b.rooms, r.session)
	}
}

func (r *room) hear(m *nats.Msg) {
	heard := &messages.Presence{}
	if wire.Protobuf.Unmarshal(m.Data, heard) != nil {
		return
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.heard[m.Header.Get(headerGateway)] = announcement{heard, time.Now()}
	r.tellSoon()
}

// tellSoon needs the mutex held.
func (r *room) tellSoon() {
	if !r.soon && len(r.watchers) > 0 {
		r.soon = true
		r.next.Reset(settle)
	}
}

func (r *room) tell() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if len(r.watchers) == 0 {
		return
	}
	r.soon = false
	r.next.Reset(r.lapse / missed)
	maps.DeleteFunc(r.heard, func(_ string, a announcement) bool { return time.Since(a.at) > r.lapse })
	now := &messages.Presence{SessionId: r.session}
	for _, a := range r.heard {
		now.Present, now.Spectators = append(now.Present, a.GetPresent()...), now.GetSpectators()+a.GetSpectators()
	}
	now.Present = distinct(now.GetPresent())
	change := &messages.Presence{
		SessionId: r.session, Present: now.GetPresent(), Spectators: now.GetSpectators(),
		Joined: without(now.GetPresent(), r.told.GetPresent()), Left: without(r.told.GetPresent(), now.GetPresent()),
	}
	changed := !proto.Equal(now, r.told)
	for w := range r.watchers {
		if w.isNew {
			w.tell(now)
		} else if changed {
			w.tell(change)
		}
		w.isNew = false
	}
	r.told = now
}

func compare(a, b *messages.Attendee) int {
	return cmp.Or(cmp.Compare(a.GetRole(), b.GetRole()), cmp.Compare(a.GetSubject(), b.GetSubject()), slices.Compare(a.GetActorIds(), b.GetActorIds()))
}

// distinct sorts attendees, and keeps each once, up to maxListed.
func distinct(attendees []*messages.Attendee) []*messages.Attendee {
	slices.SortFunc(attendees, compare)
	attendees = slices.CompactFunc(attendees, func(a, b *messages.Attendee) bool { return compare(a, b) == 0 })
	return attendees[:min(len(attendees), maxListed)]
}

// without is those of some attendees who are not among others, which are sorted.
func without(some, others []*messages.Attendee) []*messages.Attendee {
	return slices.DeleteFunc(slices.Clone(some), func(a *messages.Attendee) bool {
		_, found := slices.BinarySearchFunc(others, a, compare)
		return found
	})
}
