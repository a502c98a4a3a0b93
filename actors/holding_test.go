package actors

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/bus"
	"github.com/frayserver/fray/internal/placement"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// shortLease is for a node whose failover a test waits for.
const shortLease = 3 * time.Second

// divided waits until the nodes know of each other and of no more, and NATS of their shares.
func (b *bed) divided(nodes ...*Node) {
	b.t.Helper()
	for _, n := range nodes {
		eventually(b.t, "the nodes have met", func() bool { return n.member.Nodes() == len(nodes) && n.conn.Flush() == nil })
	}
}

// idOwnedBy returns a request_id that starts a combat in a node's share.
func idOwnedBy(n *Node, prefix string) string {
	for i := 0; ; i++ {
		if id := fmt.Sprint(prefix, i); n.member.Owns(address.NewHandle(session, id).Partition()) {
			return id
		}
	}
}

// sent makes a call as a gateway does, until it has an answer.
func (b *bed) sent(request proto.Message) proto.Message {
	b.t.Helper()
	sender := bus.NewSender(b.conn, patience)
	defer sender.Close()
	response, err := sender.Call(b.t.Context(), "", request)
	must(b.t, err)
	return response
}

func TestAPlainClientSeesNoGapInARollingRestart(t *testing.T) {
	b := newBed(t)
	nodes := []*Node{b.node(Options{}), b.node(Options{})}
	var handles []string
	for i := range 8 {
		handle, _ := b.start(duel(fmt.Sprint(i)))
		handles = append(handles, handle)
	}
	turns := 0
	play := func() {
		var answers []answer
		for _, handle := range handles {
			answers = append(answers, b.begin(nthPass(handle, turns)))
		}
		for _, wait := range append(answers, b.begin(duel(fmt.Sprint("turn-", turns)))) {
			_, err := wait()
			must(t, err)
		}
		turns++
	}
	for i, old := range nodes {
		b.divided(nodes...)
		closed := make(chan struct{}, 1)
		go func() {
			old.Close()
			closed <- struct{}{}
		}()
		for len(closed) == 0 {
			play()
		}
		wantEqual(t, "the partitions of the node that stays", len(nodes[1-i].member.Partitions()), address.Partitions)
		nodes[i] = b.node(Options{})
		play()
	}
	b.wantRecords(uint64(len(handles) + turns*(len(handles)+1)))
}

func TestANodeUnloadsWhatANewNodeTakes(t *testing.T) {
	b := newBed(t)
	first := b.node(Options{})
	var handles []address.Handle
	for i := range 16 {
		handle, _ := b.start(duel(fmt.Sprint(i)))
		handles = append(handles, address.Handle(handle))
	}
	second := b.node(Options{})
	b.divided(first, second)
	kept := 0
	for _, handle := range handles {
		if b.ok(nthPass(string(handle), 0)); first.member.Owns(handle.Partition()) {
			kept++
		}
	}
	wantEqual(t, "actors", []int{actorCount(first), actorCount(second)}, []int{kept, len(handles) - kept})
}

func TestASenderOutlastsTheDeathOfAnOwner(t *testing.T) {
	b := newBed(t)
	survivor, victim := b.node(Options{}), b.node(Options{FailoverAfter: shortLease})
	b.divided(survivor, victim)
	running, unstarted := duel(idOwnedBy(victim, "running")), duel(idOwnedBy(victim, "unstarted"))
	handle := b.sent(running).(*messages.StartCombatResponse).GetHandle()
	first := b.sent(strike(handle, "blow"))
	victim.conn.Close()
	b.sent(unstarted)
	wantEqual(t, "the repeat", b.sent(strike(handle, "blow")), first)
	b.sent(nthPass(handle, 1))
	b.wantRecords(4)
}

// frozenDice stop a node in the middle of a command.
type frozenDice struct {
	frozen func()
	thawed <-chan struct{}
}

func (d frozenDice) Roll(int32) int32 {
	d.frozen()
	<-d.thawed
	return 1
}

func TestANodeThatWasCutOffCommitsNothingOldAndRejoins(t *testing.T) {
	b := newBed(t)
	link, conn := newLink(t, b.url)
	survivor, victim := b.node(Options{}), b.nodeOn(conn, Options{FailoverAfter: shortLease})
	b.divided(survivor, victim)
	handle, _ := b.to(victim).start(duel(idOwnedBy(victim, "start")))
	victim.residents.unloadIf(func(address.Handle, *resident) bool { return true })
	frozen, thawed := make(chan struct{}), make(chan struct{})
	thaw := sync.OnceFunc(func() { close(thawed) })
	t.Cleanup(thaw)
	dice := frozenDice{frozen: sync.OnceFunc(func() { close(frozen) }), thawed: thawed}
	intercepted := false
	b.intercept(victim, handle, func(a *combatActor, _ *request) {
		if !intercepted {
			intercepted = true
			engine.WithDice(dice)(a.combat)
		}
	})
	direct := b.to(victim)
	inProgress := direct.begin(strike(handle, "in progress"))
	select {
	case <-frozen:
	case <-time.After(patience):
		t.Fatal("the command rolled no die")
	}
	queued := direct.begin(nthPass(handle, 0))
	eventually(t, "the call is queued", func() bool { _, pending := census(victim); return pending == 2 })

	link.SetDown(true)
	b.divided(survivor)
	eventually(t, "the node steps aside", func() bool { return victim.member.Partitions() == nil })
	b.view(handle)
	link.SetDown(false)
	b.divided(victim, survivor)
	thaw()
	for _, wait := range []answer{inProgress, queued} {
		_, err := wait()
		wantRefusal(t, err, messages.CodeUnavailable, "")
	}
	b.wantRecords(1)
	must(t, victim.Ready(t.Context()))
	b.sent(strike(handle, "in progress"))
	b.wantRecords(2)
}

func TestDeadlinesSetBeyondASplitAreFoundOnceItHeals(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	n.holding.scans.Wait()
	// A tombstone is due at once. The peer's id is fixed, and the node's is not,
	// so there are enough for both to own some.
	var handles []address.Handle
	for i := range 32 {
		handles = append(handles, address.NewHandle(session, fmt.Sprint(i)))
		b.bury(n, handles[i], 0)
	}
	beat, err := proto.Marshal(&placement.Beat{Node: "beyond", Serving: true, LeaseMs: uint32(time.Hour.Milliseconds())})
	must(t, err)
	must(t, b.conn.Publish("fray.nodes", beat))
	eventually(t, "the nodes have met", func() bool { return n.member.Nodes() == 2 })
	for _, handle := range handles {
		if n.member.Owns(handle.Partition()) {
			b.awaitPurged(string(handle))
		}
	}
	beat, err = proto.Marshal(&placement.Beat{Node: "beyond"})
	must(t, err)
	must(t, b.conn.Publish("fray.nodes", beat))
	b.divided(n)
}

func TestAStartIsServedByTheOwnerOfItsCombat(t *testing.T) {
	b := newBed(t)
	entry, owner := b.node(Options{}), b.node(Options{})
	b.divided(entry, owner)
	var started []string
	for _, format := range []wire.Format{wire.JSON, wire.Protobuf} {
		c := b.to(entry)
		c.format, c.caller = format, "ann"
		named := duel(idOwnedBy(owner, format.ContentType()))
		first := c.ok(named).(*messages.StartCombatResponse)
		wantEqual(t, "the repeat", c.ok(named), proto.Message(first))
		started = append(started, first.GetHandle())
		named.RngSeed = nil
		c.refused(named, messages.CodeRequestIDReused, "request_id")

		for forwarded := false; !forwarded; {
			handle, _ := c.start(duel(""))
			started, forwarded = append(started, handle), owner.member.Owns(address.Handle(handle).Partition())
		}
	}
	b.wantRecords(uint64(len(started)))
	owned := 0
	for _, handle := range started {
		record, err := owner.journal.First(t.Context(), address.Handle(handle))
		must(t, err)
		wantEqual(t, "the caller and the handle of the id", []string{record.GetCaller(), string(address.NewHandle(session, record.GetRequestId()))}, []string{"ann", handle})
		if owner.member.Owns(record.Handle.Partition()) {
			owned++
		}
	}
	wantEqual(t, "actors", []int{actorCount(owner), actorCount(entry)}, []int{owned, len(started) - owned})
}

func TestAStartCannotChooseItsHandle(t *testing.T) {
	b := newBed(t)
	b.node(Options{})
	for _, id := range []string{"", "start"} {
		data, err := proto.Marshal(duel(id))
		must(t, err)
		for _, header := range []nats.Header{nil, {headerForwarded: {noID}}} {
			subject := messages.CombatSubject(string(address.NewHandle(session, "another")), messages.CallStartCombat)
			reply, err := b.conn.RequestMsg(&nats.Msg{Subject: subject, Header: header, Data: data}, patience)
			must(t, err)
			wantEqual(t, "the code", reply.Header.Get(messages.HeaderErrorCode), messages.CodeUnknownCall)
		}
	}
	b.wantRecords(0)
}

func TestOptionsOutOfRangeAreRefused(t *testing.T) {
	for _, options := range []Options{
		{UnloadAfter: -1}, {Retention: -1}, {IdleLimit: -1}, {MaxLoaded: -1}, {MaxJournalBytes: -1}, {FailoverAfter: minFailover - 1},
	} {
		if _, err := Start(t.Context(), nil, options); err == nil {
			t.Errorf("%+v was accepted", options)
		}
	}
}
