package gateway

import "sync"

// maxInFlight bounds the frames of one socket that have no answer yet.
const maxInFlight = 256

// lanes runs a socket's frames: in order if they concern the same combat or
// session, and otherwise side by side. The zero value is ready.
type lanes struct {
	mutex    sync.Mutex
	inFlight int
	// waiting has a key while that lane has a goroutine.
	waiting map[string][]func()
	running sync.WaitGroup
}

// run queues a job, and reports false if too many are in flight.
func (l *lanes) run(lane string, job func()) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.inFlight >= maxInFlight {
		return false
	}
	l.inFlight++
	if queue, busy := l.waiting[lane]; busy {
		l.waiting[lane] = append(queue, job)
		return true
	}
	if l.waiting == nil {
		l.waiting = map[string][]func(){}
	}
	l.waiting[lane] = nil
	l.running.Go(func() {
		for ; job != nil; job = l.next(lane) {
			job()
		}
	})
	return true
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

func (l *lanes) wait() { l.running.Wait() }
