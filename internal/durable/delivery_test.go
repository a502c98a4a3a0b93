package durable_test

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"

	"github.com/frayserver/fray/actors"
	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/internal/auth"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

func TestAFeedHasEveryEventOfItsSessionAndNoOther(t *testing.T) {
	b := newBed(t)
	elsewhere, handle := b.start(gt.Duel("cellar")), b.duel(2)
	f := b.feed(&messages.CreateFeedRequest{Name: "log", SessionId: session})
	items := f.take(1)
	b.ok(&messages.NarrateRequest{Handle: handle, FromSeq: 1, Text: "They glare."})
	items = append(items, f.rest(handle)...)
	want, _ := b.history(handle, nil)
	gt.Same(t, "events", b.joined(0, items), want)
	f.wantNothing()

	var handles []string
	for _, item := range b.feed(&messages.CreateFeedRequest{Name: "log"}).take(2) {
		handles = append(handles, item.GetBatch().GetHandle())
	}
	b.equal("the combats of a feed over all sessions", handles, []string{elsewhere, handle})
}

func TestReplicasShareAFeedInOrder(t *testing.T) {
	const combats = 5
	b := newBed(t)
	b.startNode(actors.Options{})
	url, _ := gt.Serve(t, b.url)
	overSocket, err := client.Dial(b.ctx, []string{url}, gt.Token(t, auth.Claims{Role: auth.Narrator}))
	b.check(err)
	overNATS := client.OverNATS(testbed.Connect(t, b.url))
	ctx, stop := context.WithCancel(b.ctx)
	var mutex sync.Mutex
	var replicas sync.WaitGroup
	got, ended := map[string][]*messages.FeedItem{}, 0
	for _, c := range []*client.Client{overSocket, overSocket, overNATS, overNATS} {
		t.Cleanup(c.Close)
		replicas.Go(func() {
			for item, err := range c.FollowFeed(ctx, &messages.CreateFeedRequest{Name: "bard", WholeTurns: true, LeaseMs: 60_000}) {
				if err != nil {
					if !errors.Is(err, context.Canceled) {
						t.Error(err)
					}
					return
				}
				mutex.Lock()
				batch := item.GetBatch()
				got[batch.GetHandle()] = append(got[batch.GetHandle()], item)
				if batch.GetEvents()[len(batch.GetEvents())-1].GetCombatEnded() != nil {
					if ended++; ended == combats {
						stop()
					}
				}
				mutex.Unlock()
			}
		})
	}
	defer replicas.Wait()
	defer stop()
	want, turns := gt.Undisturbed(t, testbed.GoblinAmbush(t))
	var handles []string
	for range combats {
		start := testbed.GoblinAmbush(t)
		start.RequestId = ""
		handles = append(handles, b.start(start))
	}
	for range turns {
		for _, handle := range handles {
			gt.Advance(t, b.call, handle, 1)
		}
	}
	replicas.Wait()
	for _, handle := range handles {
		events := b.joined(0, got[handle])
		for _, event := range events {
			event.Sentence = nil
		}
		gt.Same(t, "events", events, want)
	}
}

func TestAStuckCombatHoldsUpNoOther(t *testing.T) {
	b := newBed(t)
	f, stuck := b.turns(), b.duel(100)
	held := f.next()
	handle := b.duel(4)
	b.joined(0, f.take(5))
	b.pass(stuck, 100, 102)
	b.equal("the other's last item", f.rest(handle)[0].GetBatch().GetHandle(), handle)
	f.wantNothing()

	f.ack(held)
	b.joined(held.GetBatch().GetThroughSeq(), f.take(102))
	f.wantNothing()
}

func TestAnItemComesAgainUnchangedUntilItIsAcknowledged(t *testing.T) {
	b := newBed(t)
	for name, wholeTurns := range map[string]bool{"runs": false, "turns": true} {
		f := b.feed(&messages.CreateFeedRequest{Name: name, SessionId: session, WholeTurns: wholeTurns, FromNow: true, LeaseMs: 100})
		handle := b.duel(1)
		first := f.next()
		b.equal("the attempt", first.GetAttempt(), uint32(1))
		b.pass(handle, 1, 3)
		for range 2 {
			first.Attempt++
			b.equal("the item", f.next(), first)
		}
		f.ack(first)
		f.ack(first)
		b.joined(first.GetBatch().GetThroughSeq(), f.rest(handle))
		f.ack(first)
		f.wantNothing()
	}
}

func TestAReadTakesOneItemOfEachCombat(t *testing.T) {
	b := newBed(t)
	f := b.turns()
	want := []string{b.duel(3), b.duel(3), b.duel(3)}
	var got []string
	for _, item := range append(f.read(2, 0), f.read(64, 0)...) {
		got = append(got, item.GetBatch().GetHandle())
	}
	b.equal("combats", got, want)
}

func TestAFeedResumesAfterItsNodeAndItsConsumerAreLost(t *testing.T) {
	b := newBed(t)
	f, handle := b.turns(), b.duel(6)
	items := append(f.take(2), f.next())
	b.node.Close()
	b.startNode(actors.Options{})
	f.wantNothing()
	f.ack(items[2])
	items = append(items, f.take(1)...)

	stream, deleted := b.stream(journal.StreamName), 0
	for name := range stream.ConsumerNames(b.ctx).Name() {
		if strings.HasPrefix(name, "feed-") {
			b.check(stream.DeleteConsumer(b.ctx, name))
			deleted++
		}
	}
	b.equal("consumers", deleted, 1)
	items = append(items, f.rest(handle)...)
	want, _ := b.history(handle, nil)
	gt.Same(t, "events", b.joined(0, items), want)
}

func TestFromNowLeavesOutThePastAndKnowsTheRound(t *testing.T) {
	b := newBed(t)
	b.ok(&messages.EndCombatRequest{Handle: b.duel(0)})
	handle := b.duel(151)
	_, before := b.history(handle, nil)
	turns := b.feed(&messages.CreateFeedRequest{Name: "turns", FromNow: true, WholeTurns: true})
	runs := b.feed(&messages.CreateFeedRequest{Name: "runs", FromNow: true})
	turns.wantNothing()
	runs.wantNothing()
	b.pass(handle, 151, 153)
	items := turns.take(2)
	b.joined(before, items)
	b.equal("turns", outline(items), []string{"76 bandit: intent_declared to turn_ended", "77 hero: round_started to turn_ended"})
	all, _ := b.history(handle, nil)
	gt.Same(t, "events", b.joined(before, runs.take(1)), all[before:])
}

func TestASessionsLogComesARecordAtATime(t *testing.T) {
	b := newBed(t)
	f := b.feed(&messages.CreateFeedRequest{Name: "turns", SessionId: session, WholeTurns: true, Viewer: &messages.Viewer{}})
	for _, label := range []string{"first", "secret", "last"} {
		b.ok(&messages.RollDiceRequest{SessionId: session, Expression: "d20", Label: label, Secret: label == "secret"})
	}
	items := f.take(2)
	b.joined(0, items)
	for i, label := range []string{"first", "last"} {
		events := items[i].GetBatch().GetEvents()
		b.equal("an item", []any{len(events), events[0].GetDiceRolled().GetLabel(), items[i].GetTurn() == nil}, []any{1, label, true})
	}
	b.ok(&messages.NarrateRequest{Handle: items[0].GetBatch().GetHandle(), FromSeq: 1, Text: "It rolls."})
	f.wantNothing()
}

// JetStream forgets at each purge which bells are due, and that may only delay them.
func TestErasingOneCombatCostsAnotherNothing(t *testing.T) {
	b := newBed(t)
	f, other := b.turns(), b.duel(0)
	f.rest(other)
	handle := b.duel(0)
	held := f.next()
	b.pass(handle, 0, 1)
	f.wantNothing()
	f.ack(held)
	b.ok(&messages.DeleteCombatRequest{Handle: other})
	b.equal("turns", outline(f.take(1)), []string{"1 hero: round_started to turn_ended"})
}

func TestAWaitingReadHoldsUpNoAcknowledgementOnItsSocket(t *testing.T) {
	b := newBed(t)
	f, _ := b.turns(), b.duel(1)
	held := f.next()
	url, _ := gt.Serve(t, b.url)
	c, err := client.Dial(b.ctx, []string{url}, gt.Token(t, auth.Claims{Role: auth.Narrator, Session: session}))
	b.check(err)
	defer c.Close()
	conn, acked := testbed.Connect(t, b.url), make(chan error, 1)
	sent, err := conn.SubscribeSync("fray.resend.*.ReadFeed")
	b.check(errors.Join(err, conn.Flush()))
	go func() {
		_, err := sent.NextMsgWithContext(b.ctx)
		if err == nil {
			_, err = c.AckFeed(b.ctx, f.acknowledgement(held))
		}
		acked <- err
	}()
	read, err := c.ReadFeed(b.ctx, &messages.ReadFeedRequest{Name: f.name, SessionId: session, WaitMs: 3000})
	b.check(errors.Join(err, <-acked))
	b.equal("turns", outline(read.GetItems()), []string{"1 hero: round_started to turn_ended"})
}
