package gateway

import (
	"context"
	"sync"
	"time"

	"github.com/coder/websocket"
)

// heartbeat pings a socket that has been silent for an interval, and gives it up
// after another. It has a goroutine only while a ping is out.
type heartbeat struct {
	mutex sync.Mutex
	heard time.Time
	// pinged is set from a ping until the client is next heard.
	pinged, stopped bool
	timer           *time.Timer
}

func (h *heartbeat) start(conn *websocket.Conn, interval time.Duration, dead func()) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.heard = time.Now()
	h.timer = time.AfterFunc(interval, func() {
		switch due, again := h.beat(interval); {
		case due && again:
			dead()
		case due:
			ctx, cancel := context.WithTimeout(context.Background(), interval)
			defer cancel()
			_ = conn.Ping(ctx) // the next beat judges, since any frame will do for an answer
		}
	})
}

// beat sets the timer, and reports whether a ping is due and whether one already was.
func (h *heartbeat) beat(interval time.Duration) (due, again bool) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.stopped {
		return false, false
	}
	if rest := interval - time.Since(h.heard); rest > 0 {
		h.timer.Reset(rest)
		return false, false
	}
	h.timer.Reset(interval)
	again, h.pinged = h.pinged, true
	return true, again
}

// hear notes a sign of life.
func (h *heartbeat) hear() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.heard, h.pinged = time.Now(), false
}

func (h *heartbeat) stop() {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.stopped = true
	h.timer.Stop()
}
