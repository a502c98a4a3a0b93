package placement

import (
	"context"
	"sync"
	"time"
)

// lease is a node's evidence that its peers have not taken over: NATS has lately
// sent one of its own beats back. It only saves work and spares callers stale
// copies of their calls. The journal's fence is what keeps a combat safe.
type lease struct {
	mutex  sync.Mutex
	term   context.Context
	cancel context.CancelFunc
	// until is zero while no peer could take over.
	until time.Time
}

// current is a context that is done once the lease lapses. It reads the clock,
// so a process that was frozen learns of that before it does anything else.
func (l *lease) current() context.Context {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if !l.until.IsZero() && time.Now().After(l.until) {
		l.cancel()
	}
	return l.term
}

// begin opens a new term. Work from an earlier one stays cancelled.
func (l *lease) begin() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.term, l.cancel = context.WithCancel(context.Background())
	l.until = time.Time{}
}

func (l *lease) extend(until time.Time) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.until = until
}
