package actors

import (
	"strconv"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// An answer is kept for one or two periods, unless there are too many.
const (
	answerPeriod = 5 * time.Second
	maxAnswers   = 32_768
)

// copies keeps a sender's resends of one call, which share a reply subject, from
// being served beside it. They would fill the queues while the journal is slow,
// and one could be accepted just after the caller was told of a refusal.
type copies struct {
	mutex sync.Mutex
	// inHand and the answers are by reply subject.
	inHand map[string]*request
	// Successes are kept apart, since a busy node has enough of them to crowd out any refusal.
	answers, successes verdicts
}

// verdicts keeps two periods' worth.
type verdicts struct {
	recent, earlier map[string]*verdict
	rotated         time.Time
}

func (v *verdicts) keep(reply string, kept *verdict) {
	if time.Since(v.rotated) > answerPeriod || len(v.recent) >= maxAnswers {
		v.earlier, v.recent, v.rotated = v.recent, map[string]*verdict{}, time.Now()
	}
	v.recent[reply] = kept
}

// verdict is an answer that the journal does not hold: a command's refusal, or the items that a feed gave out.
type verdict struct {
	response proto.Message
	err      error
	resent   bool
	// crossing, if set, stands for a slow success: it is until when a copy may have crossed the reply.
	// Answering those from the journal would make a busy node busier. A later one is answered so.
	crossing time.Time
}

// arrive reports whether a call is a copy, and the answer to repeat if there is
// one. A plain client may use one reply subject for many calls, so only a resend
// makes a copy, whichever of the two comes first.
func (c *copies) arrive(r *request) (isCopy bool, earlier *verdict) {
	reply := r.message.Reply
	if reply == "" {
		return false, nil
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	for _, answers := range [...]map[string]*verdict{c.answers.recent, c.answers.earlier, c.successes.recent, c.successes.earlier} {
		switch first := answers[reply]; {
		case first == nil || !r.resent && !first.resent:
		case first.crossing.IsZero():
			return true, first
		case r.arrived.Before(first.crossing):
			return true, nil
		}
	}
	if first := c.inHand[reply]; first != nil {
		return r.resent || first.resent, nil
	}
	if c.inHand == nil {
		c.inHand = map[string]*request{}
	}
	c.inHand[reply] = r
	return false, nil
}

// depart notes how a call that was no copy went.
func (c *copies) depart(r *request, response proto.Message, failure error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.inHand[r.message.Reply] != r {
		return
	}
	delete(c.inHand, r.message.Reply)
	kept, among := &verdict{resent: r.resent}, &c.answers
	switch _, read := response.(*messages.ReadFeedResponse); {
	case failure == nil && read && r.slow(): // a copy may cross the reply
		kept.response = response
	case failure == nil && response != nil && r.mayHaveCopies():
		kept.crossing, among = time.Now().Add(address.ResendAfter), &c.successes
	case failure == nil, r.call == nil, !r.call.IsCommand(), refusal.Is(failure, messages.CodeUnavailable), refusal.Is(failure, messages.CodeOverloaded):
		return
	default:
		kept.err = refusal.From(failure)
	}
	among.keep(r.message.Reply, kept)
}

// superseded reports whether another node may have a copy of a command, so that
// this one must neither commit nor refuse it: the other could do the opposite.
func (n *Node) superseded(r *request) bool {
	if n.member.Term().Err() != nil || r.term.Err() != nil {
		return true
	}
	return (r.resent || r.mayHaveCopies()) && n.member.Nodes() > 1 && !n.member.Owns(r.handle.Partition())
}

func (r *request) slow() bool { return time.Since(r.arrived) > address.ResendAfter/2 }

// mayHaveCopies reports that a call has taken long enough for its sender to resend it.
func (r *request) mayHaveCopies() bool {
	return !r.alarm && r.slow() && r.message.Header.Get(address.HeaderResends) != ""
}

// firstSent is about when the call's first copy arrived, on this node's clock.
func (r *request) firstSent() time.Time {
	age, _ := strconv.ParseUint(r.message.Header.Get(address.HeaderResends), 10, 32) // with none, it is the first
	return r.arrived.Add(-time.Duration(age) * time.Millisecond)
}
