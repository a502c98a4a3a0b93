package bus

import (
	"strconv"
	"sync"

	"github.com/nats-io/nats.go"
)

// maxUnread bounds the replies that wait for one call. Beyond it, the call resends.
const maxUnread = 4

// replies gives each call one inbox for all its copies, so that a slow answer to
// the first still counts, and a node can tell a copy from a new call.
type replies struct {
	conn   *nats.Conn
	prefix string

	mutex        sync.Mutex
	subscription *nats.Subscription
	closed       bool
	opened       uint64
	waiting      map[string]chan *nats.Msg
}

func newReplies(conn *nats.Conn) replies {
	return replies{conn: conn, prefix: conn.NewInbox() + ".", waiting: map[string]chan *nats.Msg{}}
}

func (r *replies) open() (inbox string, answers <-chan *nats.Msg, err error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.closed {
		return "", nil, nats.ErrConnectionClosed
	}
	if r.subscription == nil {
		if r.subscription, err = r.conn.Subscribe(r.prefix+"*", r.deliver); err != nil {
			return "", nil, err
		}
	}
	r.opened++
	inbox = r.prefix + strconv.FormatUint(r.opened, 36)
	r.waiting[inbox] = make(chan *nats.Msg, maxUnread)
	return inbox, r.waiting[inbox], nil
}

func (r *replies) deliver(reply *nats.Msg) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	select {
	case r.waiting[reply.Subject] <- reply:
	default:
	}
}

func (r *replies) forget(inbox string) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	delete(r.waiting, inbox)
}

func (r *replies) close() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.closed = true; r.subscription != nil {
		_ = r.subscription.Unsubscribe() // fails only if it is gone already
	}
}
