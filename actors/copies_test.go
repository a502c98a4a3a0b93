package actors

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/api"
	"github.com/frayserver/fray/messages"
)

// How a call on a combat is addressed.
var (
	firstCopy = messages.CombatSubject
	laterCopy = address.Resend
)

// mailbox is one reply subject, for calls that a node has taken in by the time that post returns.
type mailbox struct {
	*bed

	taker   *Node
	replies *nats.Subscription
}

func (b *bed) mailbox(n *Node, subject string) mailbox {
	return mailbox{bed: b, taker: n, replies: b.watch(subject)}
}

func (m mailbox) post(subject func(handle, call string) string, request proto.Message) {
	m.t.Helper()
	data, err := proto.Marshal(request)
	must(m.t, err)
	m.taker.receive(&nats.Msg{Subject: subject(api.EnvelopeOf(request).Handle, api.Of(request).Name), Reply: m.replies.Subject, Data: data, Sub: m.replies})
}

// wantCodes checks all the replies that have not been read. Success has no code.
func (m mailbox) wantCodes(want ...string) {
	m.t.Helper()
	eventually(m.t, "no call is in hand", func() bool { return m.taker.inHand.Load() == 0 })
	var got []string
	for range m.heard(m.replies) {
		reply, err := m.replies.NextMsg(patience)
		must(m.t, err)
		got = append(got, reply.Header.Get(messages.HeaderErrorCode))
	}
	wantEqual(m.t, "the codes of the replies", got, want)
}

func TestCopiesOfACallInHandTakeNoPlaceInTheQueue(t *testing.T) {
	b := newBed(t)
	n, handle, resume := stalled(b)
	inOrder, overtaken := b.mailbox(n, nats.NewInbox()), b.mailbox(n, nats.NewInbox())
	inOrder.post(firstCopy, nthPass(handle, 0))
	for range 2 * maxPending {
		inOrder.post(laterCopy, nthPass(handle, 0))
		overtaken.post(laterCopy, nthPass(handle, 1))
	}
	overtaken.post(firstCopy, nthPass(handle, 1))
	resume()
	inOrder.wantCodes("")
	overtaken.wantCodes("")

	inOrder.post(laterCopy, nthPass(handle, 0))
	inOrder.wantCodes("")
	b.wantRecords(3)
}

func TestALateCopyOfARefusedCommandIsRefusedAgain(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, _ := b.start(duel("start"))
	inOrder, overtaken := b.mailbox(n, nats.NewInbox()), b.mailbox(n, nats.NewInbox())
	early := nthPass(handle, 1)
	inOrder.post(firstCopy, early)
	overtaken.post(laterCopy, early)
	inOrder.wantCodes(messages.CodeNotYourTurn)
	overtaken.wantCodes(messages.CodeNotYourTurn)

	b.ok(nthPass(handle, 0))
	inOrder.post(laterCopy, early)
	overtaken.post(firstCopy, early)
	inOrder.wantCodes(messages.CodeNotYourTurn)
	overtaken.wantCodes(messages.CodeNotYourTurn)
	b.wantRecords(2)
	b.ok(early)
}

func TestACopyOfAnOverloadedCallIsServed(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, _ := b.start(duel("start"))
	m := b.mailbox(n, nats.NewInbox())
	n.inHand.Add(maxCalls)
	m.post(firstCopy, nthPass(handle, 0))
	n.inHand.Add(-maxCalls)
	m.post(laterCopy, nthPass(handle, 0))
	m.wantCodes(messages.CodeOverloaded, "")
}

func TestAResentCommandNeedsARequestID(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, _ := b.start(duel("start"))
	m := b.mailbox(n, nats.NewInbox())
	m.post(laterCopy, pass(handle, "", "hero"))
	m.wantCodes(messages.CodeMissingField)
	b.wantRecords(1)
}

func TestAPlainClientMayUseOneReplySubject(t *testing.T) {
	b := newBed(t)
	n, handle, resume := stalled(b)
	m := b.mailbox(n, "all.my.replies")
	for _, turn := range []int{1, 0, 1} {
		m.post(firstCopy, nthPass(handle, turn))
	}
	resume()
	m.wantCodes(messages.CodeNotYourTurn, "", "")
	m.post(firstCopy, nthPass(handle, 2))
	m.wantCodes("")
	b.wantRecords(4)
}

func TestNoReplyGoesToASubjectOfFraysOrTheServers(t *testing.T) {
	b := newBed(t)
	n := b.node(Options{})
	handle, _ := b.start(duel("start"))
	must(t, n.conn.Flush())
	for _, subject := range []string{messages.EventsSubject(session), "fray.journal." + handle, "$TEST.reply"} {
		m := b.mailbox(n, subject)
		m.post(firstCopy, nthPass(handle, 0))
		m.wantCodes()
	}
	b.wantRecords(1)
}

func TestRememberedRefusalsAreBounded(t *testing.T) {
	var c copies
	failure := errors.New("refused")
	for i := range 3 * maxAnswers {
		r := &request{message: &nats.Msg{Reply: fmt.Sprint(i)}, call: api.Of(&messages.EndCombatRequest{})}
		_, _ = c.arrive(r)
		c.depart(r, nil, failure)
	}
	if kept := len(c.answers.recent) + len(c.answers.earlier); kept == 0 || kept > 2*maxAnswers || len(c.inHand) > 0 {
		t.Errorf("%d refusals and %d calls are kept", kept, len(c.inHand))
	}
}

func TestSlowSuccessesDoNotCrowdOutARefusal(t *testing.T) {
	var c copies
	call := func(reply string) *request {
		return &request{resent: true, message: &nats.Msg{Reply: reply, Header: nats.Header{address.HeaderResends: {"1"}}}, call: api.Of(&messages.EndCombatRequest{})}
	}
	refused := call("refused")
	c.arrive(refused)
	c.depart(refused, nil, errors.New("refused"))
	for i := range 3 * maxAnswers {
		r := call(fmt.Sprint(i))
		c.arrive(r)
		c.depart(r, &messages.EndCombatResponse{}, nil)
	}
	if isCopy, answer := c.arrive(call("refused")); !isCopy || answer == nil || answer.err == nil {
		t.Errorf("a late copy: is a copy %t, is answered %v", isCopy, answer)
	}
}

func TestACopyThatWaitedThroughAHandoverIsLeftToTheNewOwner(t *testing.T) {
	for turn, name := range []string{"one that would be accepted", "one that would be refused"} {
		t.Run(name, func(t *testing.T) { passDuringAHandover(t, turn) })
	}
}

func passDuringAHandover(t *testing.T, turn int) {
	t.Helper()
	b := newBed(t)
	old := b.node(Options{})
	handle, _ := b.start(duel("start"))
	old = b.restart(old, Options{})
	held := make(chan struct{})
	b.intercept(old, handle, func(*combatActor, *request) { <-held })
	data, err := b.format.Marshal(nthPass(handle, turn))
	must(t, err)
	wait := b.send(address.Resend(handle, messages.CallSubmitPlayerIntent), data, &messages.SubmitPlayerIntentResponse{})
	eventually(t, "the copy is in hand", func() bool { _, pending := census(old); return pending == 1 })
	b.node(Options{})
	eventually(t, "the nodes have met", func() bool { return old.member.Nodes() == 2 })
	go old.Close()
	eventually(t, "the share is handed over", func() bool { return !old.member.Serving() })

	close(held)
	_, err = wait()
	wantRefusal(t, err, messages.CodeUnavailable, "")
	b.wantRecords(1)
}

func TestACopyThatCrossesASlowReplyIsNotServed(t *testing.T) {
	var c copies
	call := func(resent bool, arrived time.Time) *request {
		return &request{resent: resent, arrived: arrived, message: &nats.Msg{Reply: "inbox", Header: nats.Header{address.HeaderResends: {"1"}}}}
	}
	first, crossed := call(false, time.Now().Add(-address.ResendAfter)), call(true, time.Now())
	c.arrive(first)
	c.depart(first, &messages.SubmitPlayerIntentResponse{}, nil)
	if isCopy, answer := c.arrive(crossed); !isCopy || answer != nil {
		t.Errorf("the copy that crossed the reply: is a copy %t, is answered %v", isCopy, answer)
	}
	if isCopy, _ := c.arrive(call(true, time.Now().Add(2*address.ResendAfter))); isCopy {
		t.Error("a later copy is not served, though the reply must have been lost")
	}
}
