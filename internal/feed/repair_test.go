package feed_test

import (
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/frayserver/fray/internal/address"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
)

func TestLiveBatchesAreMadeGaplessAndOrdered(t *testing.T) {
	for name, delivered := range map[string][]int{
		"none lost":       {0, 1, 2, 3},
		"the first lost":  {1, 2, 3},
		"the middle lost": {0, 3},
		"the last lost":   {0, 1, 2},
		"all lost":        {},
		"repeated":        {0, 0, 1, 0, 2, 2, 1, 3},
		"reversed":        {3, 2, 1, 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			combat, session := r.follow(t, r.combatKey(), 0), r.follow(t, sessionKey, 0)
			live := []*nats.Msg{r.pass(t), r.pass(t), r.pass(t), r.pass(t)}
			for _, i := range delivered {
				r.deliver(t, live[i])
			}
			r.wantAll(t, combat, session)

			// What was read back from the journal may still arrive live, and late.
			seen := len(gt.History(t, r.call, r.handle))
			r.deliver(t, live[3])
			r.deliver(t, r.pass(t))
			want := gt.History(t, r.call, r.handle)
			for _, frames := range []inbox{combat, session} {
				gt.Same(t, "later events", gt.Follow(t, frames, seen, len(want)), want[seen:])
			}
		})
	}
}

func TestLiveBatchesNeedNoNode(t *testing.T) {
	r := newRig(t)
	combat := r.follow(t, r.combatKey(), 0)
	r.away.Store(true)
	r.deliver(t, &nats.Msg{Subject: address.Live("s"), Data: []byte("no batch")})
	r.deliver(t, r.pass(t))
	r.wantAll(t, combat)
}

func TestBatchesBeyondAGapAreKeptUntilItIsFilled(t *testing.T) {
	r := newRig(t)
	combat := r.follow(t, r.combatKey(), 0)
	r.away.Store(true)
	late := r.pass(t)
	r.deliver(t, r.pass(t))
	r.deliver(t, r.pass(t))
	r.deliver(t, late)
	r.wantAll(t, combat)
}

func TestRepairWaitsForANode(t *testing.T) {
	r := newRig(t)
	combat, session := r.follow(t, r.combatKey(), 0), r.follow(t, sessionKey, 0)
	r.away.Store(true)
	r.pass(t)
	r.deliver(t, r.pass(t))
	r.awaitTurnedAway(t)
	r.away.Store(false)
	r.wantAll(t, combat, session)
}

func TestGapOfManyPages(t *testing.T) {
	r := newRig(t)
	combat, session := r.follow(t, r.combatKey(), 0), r.follow(t, sessionKey, 0)
	r.away.Store(true)
	for range 300 {
		r.pass(t)
	}
	r.away.Store(false)
	r.wantAll(t, combat, session, r.follow(t, r.combatKey(), 0), r.follow(t, sessionKey, 0))
}
