package actors

import (
	"container/heap"
	"context"
	"sync"
	"time"

	"github.com/frayserver/fray/internal/address"
)

const (
	// maxRinging bounds the combats being woken at once, as after a long outage.
	maxRinging = 256
	// longestSleep bounds how late an alarm is if the system's clock is set forward.
	longestSleep = time.Second
)

// alarms are all that a node keeps of an unloaded combat: when to wake it. An
// alarm is only a hint. The actor decides, from the journal, whether anything is due.
type alarms struct {
	// changed tells run that the first alarm, or the room to ring it, may have.
	changed chan struct{}

	mutex    sync.Mutex
	byHandle map[address.Handle]*alarm
	// queue holds those that are not ringing.
	queue   alarmQueue
	ringing int
}

type alarm struct {
	handle address.Handle
	// due is in Unix milliseconds. It is 0 only while ringing, for an alarm that is to go.
	due int64
	// position is that of the record that due comes from.
	position uint64
	// index is its place in the queue, or isRinging.
	index int
}

const isRinging = -1

func newAlarms() *alarms {
	return &alarms{changed: make(chan struct{}, 1), byHandle: map[address.Handle]*alarm{}}
}

// set takes a combat's due time, 0 for none, from its record at a position,
// unless it has been taken from that or a later one.
func (as *alarms) set(handle address.Handle, position uint64, due int64) {
	as.mutex.Lock()
	defer as.mutex.Unlock()
	switch a := as.byHandle[handle]; {
	case a == nil && due != 0:
		a = &alarm{handle: handle, due: due, position: position}
		as.byHandle[handle] = a
		heap.Push(&as.queue, a)
		as.signalIf(a.index == 0)
	case a != nil && a.position < position:
		a.position = position
		as.move(a, due)
	}
}

func (as *alarms) move(a *alarm, due int64) {
	switch a.due = due; {
	case a.index == isRinging:
	case due == 0:
		heap.Remove(&as.queue, a.index)
		delete(as.byHandle, a.handle)
	default:
		heap.Fix(&as.queue, a.index)
		as.signalIf(a.index == 0)
	}
}

func (as *alarms) signalIf(needed bool) {
	if needed {
		select {
		case as.changed <- struct{}{}:
		default:
		}
	}
}

// clear removes the alarm of a combat that is gone.
func (as *alarms) clear(handle address.Handle) {
	as.mutex.Lock()
	defer as.mutex.Unlock()
	if a := as.byHandle[handle]; a != nil {
		a.position = 0
		as.move(a, 0)
	}
}

// hasten makes a combat's alarm due, if it has one that is not ringing.
func (as *alarms) hasten(handle address.Handle) {
	as.mutex.Lock()
	defer as.mutex.Unlock()
	if a := as.byHandle[handle]; a != nil && a.index != isRinging {
		as.move(a, time.Now().UnixMilli())
	}
}

// keepOnly removes the alarms of other partitions.
func (as *alarms) keepOnly(owns func(address.Partition) bool) {
	as.mutex.Lock()
	defer as.mutex.Unlock()
	for handle, a := range as.byHandle {
		if !owns(handle.Partition()) {
			a.position = 0
			as.move(a, 0)
		}
	}
}

func (as *alarms) count() int {
	as.mutex.Lock()
	defer as.mutex.Unlock()
	return len(as.byHandle)
}

// run rings each alarm when it is due. It does not ring again before answered.
func (as *alarms) run(ctx context.Context, ring func(address.Handle)) {
	timer := time.NewTimer(0)
	defer timer.Stop()
	for ctx.Err() == nil {
		handle, wait := as.next()
		if handle != "" {
			ring(handle)
			continue
		}
		timer.Reset(wait)
		select {
		case <-timer.C:
		case <-as.changed:
		case <-ctx.Done():
		}
	}
}

// next takes an alarm that is due, or says how long to wait for one.
func (as *alarms) next() (address.Handle, time.Duration) {
	as.mutex.Lock()
	defer as.mutex.Unlock()
	if len(as.queue) == 0 || as.ringing == maxRinging {
		return "", longestSleep
	}
	if wait := time.Until(time.UnixMilli(as.queue[0].due)); wait > 0 {
		return "", min(wait, longestSleep)
	}
	as.ringing++
	return heap.Pop(&as.queue).(*alarm).handle, 0
}

// answered ends a ringing. If the alarm is still set, it waits at least for snooze.
func (as *alarms) answered(handle address.Handle, snooze time.Duration) {
	as.mutex.Lock()
	defer as.mutex.Unlock()
	as.ringing--
	if a := as.byHandle[handle]; a.due == 0 {
		delete(as.byHandle, handle)
	} else {
		a.due = max(a.due, time.Now().Add(snooze).UnixMilli())
		heap.Push(&as.queue, a)
	}
	as.signalIf(true)
}

// alarmQueue implements heap.Interface, with the earliest first.
type alarmQueue []*alarm

func (q *alarmQueue) Len() int           { return len(*q) }
func (q *alarmQueue) Less(i, j int) bool { return (*q)[i].due < (*q)[j].due }

func (q *alarmQueue) Swap(i, j int) {
	s := *q
	s[i], s[j] = s[j], s[i]
	s[i].index, s[j].index = i, j
}

func (q *alarmQueue) Push(a any) {
	a.(*alarm).index = len(*q)
	*q = append(*q, a.(*alarm))
}

func (q *alarmQueue) Pop() any {
	last := len(*q) - 1
	a := (*q)[last]
	(*q)[last], *q, a.index = nil, (*q)[:last], isRinging
	return a
}
