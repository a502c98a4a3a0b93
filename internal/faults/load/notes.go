package load

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/frayserver/fray/internal/faults/audit"
)

const (
	pollEvery = 10 * time.Millisecond
	// maxFailures bounds the failures that are told of. Most repeat one cause.
	maxFailures = 20
)

// Notes are what clients were told. They are safe for concurrent use.
type Notes struct {
	began time.Time

	mutex sync.Mutex
	calls []audit.Call
	// waiting holds the calls that have no answer yet.
	waiting  map[*audit.Call]struct{}
	feeds    []audit.Feed
	failures []error
	totals   Totals
}

// Totals count what has been done.
type Totals struct {
	// Commands were acknowledged with events; a repeat is not counted again.
	Commands int
	// Fights have been seen to end, and Untouched of them by timers alone.
	Fights, Untouched int
}

func newNotes() *Notes { return &Notes{began: time.Now(), waiting: map[*audit.Call]struct{}{}} }

// Now is the time on the clock of the calls.
func (n *Notes) Now() time.Duration { return time.Since(n.began) }

// Totals are those so far.
func (n *Notes) Totals() (totals Totals) {
	n.locked(func() { totals = n.totals })
	return totals
}

// Evidence is the calls and feeds that have ended.
func (n *Notes) Evidence() (evidence audit.Evidence) {
	n.locked(func() { evidence = audit.Evidence{Calls: slices.Clip(n.calls), Feeds: slices.Clip(n.feeds)} })
	return evidence
}

// AwaitAnswers waits until every call that has begun by now has ended.
func (n *Notes) AwaitAnswers(ctx context.Context) error {
	for now := n.Now(); ; pause(ctx, pollEvery) {
		late := 0
		n.locked(func() {
			for call := range n.waiting {
				if call.Began <= now {
					late++
				}
			}
		})
		if late == 0 {
			return nil
		}
		if ctx.Err() != nil {
			return fmt.Errorf("%d calls have no answer: %w", late, ctx.Err())
		}
	}
}

func (n *Notes) begin(call *audit.Call) {
	call.Began = n.Now()
	n.locked(func() { n.waiting[call] = struct{}{} })
}

func (n *Notes) end(call *audit.Call) {
	n.locked(func() {
		delete(n.waiting, call)
		n.calls = append(n.calls, *call)
	})
}

func (n *Notes) fail(format string, args ...any) {
	n.locked(func() {
		if len(n.failures) < maxFailures {
			n.failures = append(n.failures, fmt.Errorf(format, args...))
		}
	})
}

func (n *Notes) locked(change func()) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	change()
}

func pause(ctx context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
}
