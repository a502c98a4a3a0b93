package gateway

import (
	"sync"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/tuning"
	"github.com/frayserver/fray/messages"
)

// maxInFlight bounds the frames of one socket that have no answer yet.
const maxInFlight = 256

var errLanesFull = refusal.New(messages.CodeOverloaded, "", "this socket has %d frames unanswered; resend shortly", maxInFlight)

// lanes runs a socket's frames: in order if they concern the same combat or
// session, and otherwise side by side. The zero value is ready.
type lanes struct {
	mutex    sync.Mutex
	inFlight int
	closed   bool
	// waiting has a key while that lane has a goroutine.
	waiting map[string][]func()
	running sync.WaitGroup
}

// run queues a job, unless too many are in flight or the lanes are closed.
func (l *lanes) run(lane string, job func()) error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.closed {
		return cutDraining
	}
	if l.inFlight >= maxInFlight {
		return errLanesFull
	}
	l.inFlight++
	if queue, busy := l.waiting[lane]; busy {
		l.waiting[lane] = append(queue, job)
		return nil
	}
	if l.waiting == nil {
		l.waiting = map[string][]func(){}
	}
	l.waiting[lane] = nil
	l.running.Go(func() {
		tuning.GrowStack()
		for ; job != nil; job = l.next(lane) {
			job()
		}
	})
	return nil
}

// next counts a job out, and returns the lane's next one or nil.
func (l *lanes) next(lane string) func() {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.inFlight--
	queue := l.waiting[lane]
	if len(queue) == 0 {
		delete(l.waiting, lane)
		return nil
	}
	l.waiting[lane] = queue[1:]
	return queue[0]
}

// close takes no more jobs, and waits for those that it has.
func (l *lanes) close() {
	l.mutex.Lock()
	l.closed = true
	l.mutex.Unlock()
	l.running.Wait()
}
