package client

import (
	"context"
	"math/rand/v2"
	"time"
)

const (
	firstPause   = 20 * time.Millisecond
	longestPause = time.Second
)

// backoff is a pause that doubles. It is jittered, so that clients that failed
// together do not return together. The zero value is ready.
type backoff struct{ ceiling time.Duration }

// wait reports whether ctx outlasted the pause.
func (b *backoff) wait(ctx context.Context) bool {
	b.ceiling = min(max(2*b.ceiling, firstPause), longestPause)
	select {
	case <-time.After(b.ceiling/2 + rand.N(b.ceiling/2)):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
