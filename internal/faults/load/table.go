package load

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/faults/audit"
	"github.com/frayserver/fray/messages"
)

// maxMoves is how long a fight may last before its host ends it.
const maxMoves = 60

// table plays one fight after another.
type table struct {
	load     *Load
	session  *session
	name     string
	random   *rand.Rand
	host     *caller
	requests int
}

func (t *table) run(ctx context.Context) {
	for t.think(ctx); ctx.Err() == nil && !t.load.isClosing(); t.think(ctx) {
		t.play(ctx, t.load.deck.draw(t.random))
	}
}

func (t *table) play(ctx context.Context, c card) {
	start := proto.CloneOf(c.start)
	start.SessionId, start.RequestId, start.RngSeed = t.session.id, t.nextID(), new(t.random.Uint64())
	f := &fight{table: t, handle: address.NewHandle(start.GetSessionId(), start.GetRequestId())}
	if !f.insist(ctx, start) {
		t.load.fail("%s did not start", f.handle)
		return
	}
	t.session.unended.Add(1)
	var follower sync.WaitGroup
	follower.Go(func() { f.follow(ctx, c.untouched) })
	defer follower.Wait()
	if c.untouched {
		return
	}
	for range maxMoves {
		if t.think(ctx); f.ended || ctx.Err() != nil || t.load.isClosing() {
			break
		}
		f.move(ctx)
	}
	if !f.insist(ctx, &messages.EndCombatRequest{Handle: string(f.handle), RequestId: t.nextID(), SeenSeq: f.maybeSeen()}) {
		t.load.fail("%s could not be ended", f.handle)
	}
}

// follow subscribes to the fight until it ends. That reads the journal, and wakes no actor.
func (f *fight) follow(ctx context.Context, untouched bool) {
	notes, ended := f.load.Notes, false
	notes.follow(ctx, audit.Feed{Handle: f.handle}, f.host.client.Follow(ctx, string(f.handle), 0), func() bool {
		ended = true
		return false
	})
	if !ended {
		notes.fail("%s was never seen to end (untouched: %t)", f.handle, untouched)
		return
	}
	notes.locked(func() {
		if notes.totals.Fights++; untouched {
			notes.totals.Untouched++
		}
	})
}

// think waits for a random time, whose mean gives the load its rate.
func (t *table) think(ctx context.Context) {
	mean := time.Duration(t.load.config.Fights) * time.Second / time.Duration(t.load.config.Rate)
	select {
	case <-time.After(time.Duration(2 * t.random.Float64() * float64(mean))):
	case <-t.load.closing:
	case <-ctx.Done():
	}
}

func (t *table) nextID() string {
	t.requests++
	return fmt.Sprintf("%s-%d", t.name, t.requests)
}
