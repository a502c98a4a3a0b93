package actors

import (
	"log/slog"
	"sync"
	"time"

	"github.com/asynkron/protoactor-go/actor"

	"github.com/frayserver/fray/internal/address"
)

// maxPending bounds the calls that wait for one combat. Proto.Actor's own
// bounded mailbox would block the sender, and with it every other combat.
const maxPending = 256

// residents are the combats that have an actor on this node.
type residents struct {
	node        *Node
	system      *actor.ActorSystem
	unloadAfter time.Duration
	maxLoaded   int
	stop        chan struct{}
	sweeper     sync.WaitGroup

	mutex    sync.Mutex
	byHandle map[address.Handle]*resident
}

type resident struct {
	pid *actor.PID
	// pending counts the calls sent and not finished. An actor is stopped only at 0.
	pending  int
	lastCall time.Time
}

func newResidents(n *Node, unloadAfter time.Duration, maxLoaded int) *residents {
	// Proto.Actor logs dead letters with their payloads, which may be secret.
	silent := actor.WithLoggerFactory(func(*actor.ActorSystem) *slog.Logger { return slog.New(slog.DiscardHandler) })
	rs := &residents{
		node: n, system: actor.NewActorSystem(silent), unloadAfter: unloadAfter, maxLoaded: maxLoaded,
		stop: make(chan struct{}), byHandle: map[address.Handle]*resident{},
	}
	rs.sweeper.Go(rs.sweep)
	return rs
}

// send queues a call for its combat's actor, spawning one if need be.
func (rs *residents) send(r *request) {
	rs.mutex.Lock()
	res := rs.byHandle[r.handle]
	if res == nil {
		receive := (&combatActor{node: rs.node, handle: r.handle}).receive
		if r.handle.IsLog() {
			receive = (&logActor{node: rs.node, handle: r.handle}).receive
		}
		res = &resident{pid: rs.system.Root.Spawn(actor.PropsFromFunc(receive))}
		rs.byHandle[r.handle] = res
	}
	full := res.pending >= maxPending
	if !full {
		res.pending++
	}
	rs.mutex.Unlock()
	if full {
		rs.node.finish(r, nil, overloaded("too many calls are waiting for this combat"))
		return
	}
	rs.system.Root.Send(res.pid, r)
}

// release counts a call out. An actor with nothing to remember, such as one
// spawned for an unknown handle, stops at once. So does one too many.
func (rs *residents) release(handle address.Handle, keep bool) {
	rs.mutex.Lock()
	defer rs.mutex.Unlock()
	res := rs.byHandle[handle]
	res.pending--
	res.lastCall = time.Now()
	if res.pending == 0 && (!keep || len(rs.byHandle) > rs.maxLoaded) {
		rs.unload(handle, res)
	}
}

func (rs *residents) unload(handle address.Handle, res *resident) {
	delete(rs.byHandle, handle)
	rs.system.Root.Stop(res.pid)
}

func (rs *residents) sweep() {
	ticker := time.NewTicker(max(time.Millisecond, rs.unloadAfter/4))
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			now := time.Now()
			rs.unloadIf(func(_ address.Handle, res *resident) bool { return now.Sub(res.lastCall) >= rs.unloadAfter })
		case <-rs.stop:
			return
		}
	}
}

// unloadIf unloads those that match, of the actors that have no call.
func (rs *residents) unloadIf(match func(address.Handle, *resident) bool) {
	rs.mutex.Lock()
	defer rs.mutex.Unlock()
	for handle, res := range rs.byHandle {
		if res.pending == 0 && match(handle, res) {
			rs.unload(handle, res)
		}
	}
}

func (rs *residents) count() int {
	rs.mutex.Lock()
	defer rs.mutex.Unlock()
	return len(rs.byHandle)
}

func (rs *residents) close() {
	close(rs.stop)
	rs.sweeper.Wait()
	rs.unloadIf(func(address.Handle, *resident) bool { return true })
	rs.system.Shutdown()
}
