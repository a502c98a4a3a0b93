// Package feed gives each subscriber every batch of a combat or a session, once
// and in order. Live batches can be lost or repeated, so it merges them by
// position and reads whatever is missing back from the journal, through a node.
// It knows no socket and checks no token.
package feed

import (
	"context"
	"log/slog"
	"sync"

	"github.com/nats-io/nats.go"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/bus"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// Key names a combat or, with no Handle, a whole session.
type Key struct {
	Session string
	Handle  address.Handle
}

// Hub holds one NATS subscription for each session that anyone follows.
type Hub struct {
	conn   *nats.Conn
	sender *bus.Sender
	log    *slog.Logger

	mutex    sync.Mutex
	sessions map[string]*session
}

type session struct {
	live *nats.Subscription
	// topics has the whole session under the empty handle.
	topics map[address.Handle]*topic
}

// NewHub returns a hub that nobody follows yet.
func NewHub(conn *nats.Conn, sender *bus.Sender, log *slog.Logger) *Hub {
	return &Hub{conn: conn, sender: sender, log: log, sessions: map[string]*session{}}
}

// acquire returns a key's topic, which lives until each acquire has been released.
func (h *Hub) acquire(key Key) (*topic, error) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	s := h.sessions[key.Session]
	if s == nil {
		s = &session{topics: map[address.Handle]*topic{}}
		var err error
		if s.live, err = h.conn.Subscribe(address.Live(key.Session), func(m *nats.Msg) { h.route(s, m) }); err != nil {
			return nil, refusal.New(messages.CodeUnavailable, "", "the gateway has no connection to NATS; subscribe again")
		}
		h.sessions[key.Session] = s
	}
	t := s.topics[key.Handle]
	if t == nil {
		t = &topic{hub: h, key: key, subscribers: map[*Subscription]struct{}{}}
		t.ctx, t.cancel = context.WithCancel(context.Background())
		s.topics[key.Handle] = t
	}
	t.holders++
	return t, nil
}

func (h *Hub) release(t *topic) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if t.holders--; t.holders > 0 {
		return
	}
	t.close()
	s := h.sessions[t.key.Session]
	delete(s.topics, t.key.Handle)
	if len(s.topics) == 0 {
		_ = s.live.Unsubscribe() // fails only if the connection, and so the subscription, is gone
		delete(h.sessions, t.key.Session)
	}
}

// route hands a live batch to its combat's topic, and has the session's topic
// look in the journal, which alone knows the order of different combats.
func (h *Hub) route(s *session, m *nats.Msg) {
	batch := &messages.EventBatch{}
	if wire.Protobuf.Unmarshal(m.Data, batch) != nil || batch.GetHandle() == "" {
		h.log.Warn("ignored a message that is no event batch", "subject", m.Subject)
		return
	}
	h.mutex.Lock()
	whole, combat := s.topics[""], s.topics[address.Handle(batch.GetHandle())]
	h.mutex.Unlock()
	if combat != nil {
		combat.offer(batch)
	}
	if whole != nil {
		whole.prompt()
	}
}
