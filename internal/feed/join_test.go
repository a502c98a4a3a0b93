package feed_test

import (
	"testing"

	"github.com/frayserver/fray/internal/address"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
)

func TestJoinBehindATopicThatBeganAtLatest(t *testing.T) {
	r := newRig(t)
	gt.Start(t, r.call, gt.Duel("other"))
	latest, err := r.hub.Locate(gt.Context(t), "s", address.Latest)
	if err != nil {
		t.Fatal(err)
	}
	r.follow(t, sessionKey, latest)
	fromTheStart := r.follow(t, sessionKey, 0)
	r.deliver(t, r.pass(t))
	r.wantAll(t, fromTheStart)
}

func TestJoinAheadOfATopicThatLostBatches(t *testing.T) {
	r := newRig(t)
	behind := r.follow(t, r.combatKey(), 0)
	r.pass(t)
	ahead := r.follow(t, r.combatKey(), 0)
	r.deliver(t, r.pass(t))
	r.wantAll(t, behind, ahead)
}

func TestBatchesSentBeforeCatchUpAreReadBack(t *testing.T) {
	r := newRig(t)
	early := r.follow(t, r.combatKey(), 0)
	subscription, late := r.subscribe(t, r.combatKey(), 0)
	r.away.Store(true)
	r.deliver(t, r.pass(t))
	r.wantAll(t, early)

	caughtUp, ctx := make(chan error, 1), gt.Context(t)
	go func() { caughtUp <- subscription.CatchUp(ctx) }()
	r.awaitTurnedAway(t)
	r.away.Store(false)
	if err := <-caughtUp; err != nil {
		t.Fatal(err)
	}
	r.wantAll(t, late)
}
