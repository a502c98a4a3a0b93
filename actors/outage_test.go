package actors

import (
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

// outage is a node that reaches the journal through a link. Its callers do not.
type outage struct {
	*bed

	link   *testbed.Link
	victim *Node
	caller client
}

func newOutage(t *testing.T) *outage {
	t.Helper()
	o := &outage{bed: newBed(t)}
	link, conn := newLink(t, o.url)
	o.link, o.victim = link, o.nodeOn(conn, Options{})
	o.caller = o.to(o.victim)
	return o
}

func (o *outage) cut() {
	o.t.Helper()
	o.link.SetDown(true)
	eventually(o.t, "the node notices the outage", func() bool { return !o.victim.conn.IsConnected() })
}

func (o *outage) mend() {
	o.t.Helper()
	o.link.SetDown(false)
	eventually(o.t, "the node reconnects", func() bool { return o.victim.conn.IsConnected() && o.victim.conn.Flush() == nil })
}

func TestNothingIsToldBeforeTheAck(t *testing.T) {
	o := newOutage(t)
	handle, _ := o.caller.start(duel("start"))
	must(t, o.victim.conn.Flush())
	events, replies := o.watch(messages.EventsSubject(session)), o.watch("test.reply")

	release := o.link.ToClient.Hold(t)
	must(t, o.conn.PublishRequest(o.caller.prefix+messages.CombatSubject(handle, messages.CallEndCombat), replies.Subject, nil))
	eventually(t, "the record is stored", func() bool { return o.records() == 2 })
	wantEqual(t, "batches and replies before the ack", o.heard(events)+o.heard(replies), 0)

	release()
	reply, err := replies.NextMsg(patience)
	must(t, err)
	ended := &messages.EndCombatResponse{}
	must(t, o.format.Unmarshal(reply.Data, ended))
	wantEvents(t, "published events", nextBatch(t, events, o.format).GetEvents(), ended.GetEvents())
}

func TestAResendAfterAnUnknownOutcomeAppliesOnce(t *testing.T) {
	for name, stored := range map[string]bool{"the ack is lost": true, "the append is lost": false} {
		t.Run(name, func(t *testing.T) {
			o := newOutage(t)
			twin, opening, err := engine.Start(duel("new"))
			must(t, err)
			blow, err := twin.Submit(strike("", ""))
			must(t, err)
			plain, _ := o.caller.start(duel("plain"))
			hinted, seq := o.caller.start(duel("hinted"))
			withSeenSeq := strike(hinted, "blow")
			withSeenSeq.SeenSeq = &seq
			commands := []struct {
				request proto.Message
				handle  string
				events  []*messages.Event
			}{
				{duel("new"), string(address.NewHandle(session, "new")), opening},
				{strike(plain, "blow"), plain, blow},
				{withSeenSeq, hinted, blow},
			}
			must(t, o.victim.conn.Flush())
			watch := o.watch(messages.EventsSubject(session))

			gate, records := &o.link.ToServer, uint64(2)
			if stored {
				gate, records = &o.link.ToClient, 5
			}
			release := gate.Hold(t)
			var answers []answer
			for _, c := range commands {
				answers = append(answers, o.caller.begin(c.request))
			}
			for _, wait := range answers {
				_, err := wait()
				wantRefusal(t, err, messages.CodeUnavailable, "")
			}
			o.cut()
			release()
			o.mend()
			o.wantRecords(records)
			wantEqual(t, "batches with no ack", o.heard(watch, o.victim.conn), 0)

			for _, c := range commands {
				wantEvents(t, "replied events", eventsOf(o.caller.ok(c.request)), c.events)
				batch := nextBatch(t, watch, o.format)
				wantEqual(t, "the batch's handle", batch.GetHandle(), c.handle)
				wantEvents(t, "published events", batch.GetEvents(), c.events)
				wantEvents(t, "events replied again", eventsOf(o.caller.ok(c.request)), c.events)
			}
			o.wantRecords(5)
			wantEqual(t, "further batches", o.heard(watch, o.victim.conn), 0)
		})
	}
}

func TestNothingIsAnsweredFromMemoryWithoutTheJournal(t *testing.T) {
	o := newOutage(t)
	handle, _ := o.caller.start(duel("start"))
	before := o.caller.view(handle)
	// Each call has a combat of its own, so that none waits behind another.
	viewed, _ := o.caller.start(duel("viewed"))
	refusing, _ := o.caller.start(duel("refusing"))
	o.caller.start(duel("repeated"))
	o.cut()
	var answers []answer
	for _, request := range []proto.Message{
		&messages.GetCombatRequest{Handle: viewed},
		pass(refusing, "out of turn", "foe"),
		strike(handle, "blow"),
		duel("repeated"),
		duel("another"),
		&messages.ListEventsRequest{Handle: handle},
		&messages.ListCombatsRequest{SessionId: session},
		&messages.DeleteSessionRequest{SessionId: session},
		&messages.ListSessionEventsRequest{SessionId: session},
		&messages.ListSessionEventsRequest{SessionId: session, Cursor: address.Latest},
	} {
		answers = append(answers, o.caller.begin(request))
	}
	for _, wait := range answers {
		_, err := wait()
		wantRefusal(t, err, messages.CodeUnavailable, "")
	}
	if o.victim.Ready(t.Context()) == nil {
		t.Error("the node is ready with no connection")
	}
	o.mend()
	wantEqual(t, "the view", o.caller.view(handle), before)
	o.caller.ok(strike(handle, "blow"))
	o.wantRecords(5)
}
