package gateway

import (
	"context"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
)

const (
	// adriftAfter is how long a gateway may be without NATS before it sends its
	// sockets elsewhere. It is longer than a move to another server takes.
	adriftAfter = 3 * time.Second
	linkChecks  = 12
)

// link watches the connection to NATS. Without it, a client that only follows a
// fight would take a gateway that is cut off for a quiet one.
type link struct {
	mutex sync.Mutex
	// up is done while the gateway is adrift.
	up     context.Context
	cancel context.CancelFunc
}

func newLink() *link {
	l := &link{}
	l.up, l.cancel = context.WithCancel(context.Background())
	return l
}

// current is done once the gateway is adrift, even if it has reconnected since.
func (l *link) current() context.Context {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.up
}

func (l *link) watch(ctx context.Context, conn *nats.Conn) {
	ticker := time.NewTicker(adriftAfter / linkChecks)
	defer ticker.Stop()
	for missed := 0; ; {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
		if missed++; conn.IsConnected() {
			missed = 0
		}
		l.mutex.Lock()
		if missed >= linkChecks {
			l.cancel()
		} else if l.up.Err() != nil {
			l.up, l.cancel = context.WithCancel(context.Background())
		}
		l.mutex.Unlock()
	}
}
