package feed_test

import (
	"testing"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/messages"
)

// begin replaces the rig's Duel with one whose handle is the same each time.
func (r *rig) begin(t *testing.T) {
	t.Helper()
	start := gt.Duel("s")
	start.RequestId = "again"
	r.handle, r.turns = gt.Start(t, r.call, start).GetHandle(), 0
	r.published(t)
}

// erase deletes the Duel, and returns the live notice undelivered.
func (r *rig) erase(t *testing.T) *nats.Msg {
	t.Helper()
	gt.Must[proto.Message](t, r.call, &messages.DeleteCombatRequest{Handle: r.handle})
	return r.published(t)
}

func TestACombatsSubscribersAreToldOfItsDeletion(t *testing.T) {
	for name, c := range map[string]struct {
		heard bool
		// reusedFor is how many turns another combat has played under the handle, or -1.
		reusedFor int
	}{
		"live":                         {true, -1},
		"the notice is lost":           {false, -1},
		"live, and the handle is used": {true, 2},
		"lost, and the handle is used": {false, 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			r.begin(t)
			r.pass(t)
			old, seq := r.follow(t, r.combatKey(), 0), uint32(len(gt.History(t, r.call, r.handle)))
			r.wantAll(t, old)

			r.away.Store(true)
			notice := r.erase(t)
			if c.reusedFor >= 0 {
				r.begin(t)
			}
			for range c.reusedFor {
				r.pass(t)
			}
			if c.heard {
				r.deliver(t, notice)
			} else {
				r.away.Store(false)
			}
			want := &messages.EventBatch{Handle: r.handle, SessionId: "s", FromSeq: seq + 1, ThroughSeq: seq, Deleted: true}
			gt.Same(t, "the last batch", []*messages.EventBatch{gt.Next(t, old)}, []*messages.EventBatch{want})

			r.away.Store(false)
			if c.reusedFor < 0 {
				r.begin(t)
			}
			fresh := r.follow(t, r.combatKey(), 0)
			r.deliver(t, r.pass(t))
			if r.wantAll(t, fresh); len(old) > 0 {
				t.Errorf("the old subscriber then got %v", gt.Next(t, old))
			}
		})
	}
}

func TestASessionsSubscribersCarryOnAfterADeletion(t *testing.T) {
	r := newRig(t)
	session := r.follow(t, sessionKey, 0)
	r.wantAll(t, session)
	r.deliver(t, r.erase(t))
	r.begin(t)
	batch := gt.Next(t, session)
	if batch.GetDeleted() { // the journal was read while it held the tombstone
		batch = gt.Next(t, session)
	}
	gt.Same(t, "the next combat's events", batch.GetEvents(), gt.History(t, r.call, r.handle))
}
