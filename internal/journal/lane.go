package journal

import (
	"context"
	"sync"
	"time"
)

const (
	// overtakenBy is how much later a request must have been sent for its answer to show that an earlier one is lost.
	overtakenBy = 250 * time.Millisecond
	// lookAgain is how often a request that is thought to be queued is judged anew.
	lookAgain = 100 * time.Millisecond
)

// lane is a kind of request that JetStream answers roughly in order: reads, or appends.
//
// It tells a busy journal from one that has lost a request. Copies sent to a busy one
// would make it busier, until it answered nothing in time.
type lane struct {
	gate *gate

	mutex sync.Mutex
	// answeredAt is when an answer last came, and newest when the latest of those requests was sent.
	answeredAt, newest time.Time
}

// queued reports whether answers are still coming, and only to requests no later than one sent at a time.
func (l *lane) queued(sent time.Time) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return time.Since(l.answeredAt) < tryTimeout-lookAgain && l.newest.Sub(sent) < overtakenBy
}

// send makes one request. If that seems lost before it returns, lost is called, on a goroutine of its own.
// It reports whether that happened.
func send[T any](ctx context.Context, l *lane, request func(context.Context) (T, error), lost func()) (T, bool, error) {
	sent, returned, wasLost := time.Now(), false, false
	var timer *time.Timer
	var mutex sync.Mutex
	mutex.Lock()
	timer = time.AfterFunc(tryTimeout, func() {
		mutex.Lock()
		defer mutex.Unlock()
		switch {
		case returned:
		case l.queued(sent):
			timer.Reset(lookAgain)
		default:
			wasLost = true
			go lost()
		}
	})
	mutex.Unlock()
	answer, err := request(ctx)
	if !isPassing(err) {
		l.answered(sent)
	}
	mutex.Lock()
	defer mutex.Unlock()
	returned = true
	timer.Stop()
	return answer, wasLost, err
}

func (l *lane) answered(sent time.Time) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.answeredAt = time.Now(); sent.After(l.newest) {
		l.newest = sent
	}
}
