// Package presence tells who is connected to a session, on any gateway. Nothing
// is stored: each gateway announces its own sockets again and again, and one that
// falls silent is taken to have lost them.
package presence

import (
	"crypto/rand"
	"fmt"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/messages"
)

const (
	subjectPrefix = "fray.presence."
	// rollCall asks every gateway to announce the session that is its payload. No session has this id.
	rollCall      = subjectPrefix + "~"
	headerGateway = "Fray-Gateway"

	// settle gathers changes, so that a crowd's arrival is few announcements.
	settle = 100 * time.Millisecond
	// missed is how many announcements a gateway may miss before its attendees have left.
	missed = 3
	// maxListed bounds the attendees in an announcement, and in a Presence.
	maxListed = 256
)

// Board is one gateway's part. It is safe for concurrent use.
type Board struct {
	conn  *nats.Conn
	id    string
	every time.Duration
	calls *nats.Subscription

	mutex   sync.Mutex
	rosters map[string]*roster
	rooms   map[string]*room
}

// roster is who is connected to a session on this gateway.
type roster struct {
	// seats has one entry for each socket but the spectators'.
	seats      map[*messages.Attendee]struct{}
	spectators uint32
	next       *time.Timer
	// soon is whether next is set to settle.
	soon bool
}

// NewBoard returns a board that announces its sessions every so often. It must be closed.
func NewBoard(conn *nats.Conn, every time.Duration) (*Board, error) {
	b := &Board{conn: conn, id: rand.Text(), every: every, rosters: map[string]*roster{}, rooms: map[string]*room{}}
	var err error
	b.calls, err = conn.Subscribe(rollCall, func(m *nats.Msg) {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		if r := b.rosters[string(m.Data)]; r != nil {
			b.publish(string(m.Data), r)
		}
	})
	if err != nil {
		return nil, fmt.Errorf("subscribe to %s: %w", rollCall, err)
	}
	return b, nil
}

// Close announces the departures that were still settling. Everyone must have left.
func (b *Board) Close() {
	_ = b.calls.Unsubscribe() // fails only if it is gone already
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for session, r := range b.rosters {
		r.next.Stop()
		b.publish(session, r)
	}
	clear(b.rosters)
}

// Attend counts a connection to a session until leave is called, once. A nil attendee is a spectator.
func (b *Board) Attend(session string, attendee *messages.Attendee) (leave func()) {
	b.change(session, func(r *roster) {
		if attendee == nil {
			r.spectators++
		} else {
			r.seats[attendee] = struct{}{}
		}
	})
	return func() {
		b.change(session, func(r *roster) {
			if delete(r.seats, attendee); attendee == nil {
				r.spectators--
			}
		})
	}
}

func (b *Board) change(session string, apply func(*roster)) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	r := b.rosters[session]
	if r == nil {
		r = &roster{seats: map[*messages.Attendee]struct{}{}, soon: true}
		r.next = time.AfterFunc(settle, func() { b.announce(session, r) })
		b.rosters[session] = r
	}
	if apply(r); !r.soon {
		r.soon = true
		r.next.Reset(settle)
	}
}

func (b *Board) announce(session string, r *roster) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.rosters[session] != r {
		return
	}
	if b.publish(session, r); len(r.seats) == 0 && r.spectators == 0 {
		delete(b.rosters, session)
		return
	}
	r.soon = false
	r.next.Reset(b.every)
}

// publish sends a roster. The mutex is held, which keeps announcements in order.
func (b *Board) publish(session string, r *roster) {
	announcement := &messages.Presence{Spectators: r.spectators}
	for attendee := range r.seats {
		announcement.Present = append(announcement.Present, attendee)
	}
	announcement.Present = distinct(announcement.GetPresent())
	if data, err := proto.Marshal(announcement); err == nil {
		// If it is lost, the next follows.
		_ = b.conn.PublishMsg(&nats.Msg{Subject: subjectPrefix + session, Data: data, Header: nats.Header{headerGateway: {b.id}}})
	}
}
