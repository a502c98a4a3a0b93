package mcpserver

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wording"
	"github.com/frayserver/fray/messages"
)

const (
	// maxNewsBytes is the length at which a result stops telling events, and leaves the rest to the next.
	maxNewsBytes = 16 << 10
	// monsterWait bounds how long a result waits for turns that the server is about to play.
	monsterWait = 2 * time.Second
	monsterPoll = 50 * time.Millisecond
)

// lostFight are the refusals of a fight that has been erased, begun again or put beyond the token.
var lostFight = []string{messages.CodeUnknownHandle, messages.CodeInvalidField, messages.CodePermissionDenied}

// news is the current fight, once the model has caught up with it.
type news struct {
	// view is nil if there is no current fight.
	view *messages.View
	// automatic is whether the server will play the current turn by itself.
	automatic bool
	// fresh is whether the fight had moved on, and more whether some of that is still untold.
	fresh, more bool
}

// catchUp tells what has happened in the current fight and the session's log since
// the last result. It reads history and not replies, so it misses nobody's doing.
func (c *call) catchUp(ctx context.Context) (n news, err error) {
	if handle := c.book.Current; handle != "" {
		if n, err = c.tellFight(ctx, handle); slices.Contains(lostFight, refusal.Code(err)) {
			c.book.forget(handle)
			c.say("The fight %s is no longer there.", handle)
		} else if err != nil {
			return n, err
		}
	}
	more, err := c.tellLog(ctx)
	n.more = n.more || more
	return n, err
}

func (c *call) tellFight(ctx context.Context, handle address.Handle) (news, error) {
	m := c.book.find(handle)
	if m == nil {
		m = c.book.add(&mark{Handle: handle})
	}
	n, err := c.awaitMonsters(ctx, m)
	if err != nil {
		return news{}, err
	}
	c.book.Party.follow(handle, n.view)
	n.fresh = m.Seq < n.view.GetSeq()
	if n.more, err = c.tell(ctx, m, n.view.GetSeq()); err == nil && !n.more {
		m.Actor = n.view.GetCurrentActorId()
	}
	return n, err
}

// awaitMonsters returns the view once the fight waits for a caller, or for longer than a result should.
func (c *call) awaitMonsters(ctx context.Context, m *mark) (news, error) {
	for deadline := time.Now().Add(monsterWait); ; {
		got, err := c.fray.GetCombat(ctx, &messages.GetCombatRequest{Handle: string(m.Handle), SeenSeq: new(m.Seq)})
		if err != nil {
			return news{}, err
		}
		i := slices.IndexFunc(got.GetCountdowns(), func(d *messages.Countdown) bool { return d.GetTimer() == messages.TimerMonster && d.GetRunning() })
		if i < 0 {
			return news{view: got.GetView()}, nil
		}
		wait := time.Duration(got.GetCountdowns()[i].GetLeftMs())*time.Millisecond + monsterPoll
		if wait > time.Until(deadline) {
			return news{view: got.GetView(), automatic: true}, nil
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return news{}, ctx.Err()
		}
	}
}

// tell says the events after a mark and up to a seq, and moves the mark past them.
func (c *call) tell(ctx context.Context, m *mark, through uint32) (more bool, err error) {
	if _, moved := c.unread[m]; !moved {
		c.unread[m] = *m
	}
	for more = true; more && m.Seq < through; {
		page, err := c.fray.ListEvents(ctx, &messages.ListEventsRequest{Handle: string(m.Handle), AfterSeq: m.Seq, Sentences: true})
		if err != nil {
			return false, err
		}
		for _, event := range page.GetEvents() {
			if event.GetSeq() > through || event.GetSentence() == "" || goesWithoutSaying(event) {
				continue
			}
			if c.lines.Len() >= maxNewsBytes {
				m.Seq = event.GetSeq() - 1
				return true, nil
			}
			// A plain roll's sentence names its caller already.
			theirs := event.GetBy() != "" && event.GetBy() != c.Caller && event.GetDiceRolled() == nil
			c.say("%s%s", event.GetSentence(), wording.When(theirs, " (Sent by %s.)", word(event.GetBy())))
		}
		m.Seq, more = min(page.GetThroughSeq(), through), page.GetMore()
	}
	return false, nil
}

// goesWithoutSaying reports whether the next events, or the result's last line, tell the same.
func goesWithoutSaying(event *messages.Event) bool {
	intent := event.GetIntentDeclared().GetIntent().GetIntentType()
	return event.GetTurnEnded() != nil || event.GetBudgetChanged() != nil || intent == "attack" || intent == "move"
}

// sessionID is the session that the call belongs to.
func (c *call) sessionID() string {
	if c.session == "" && c.book.Current != "" {
		return c.book.Current.Session()
	}
	return cmp.Or(c.session, c.Session)
}

// tellLog tells the session's rolls, checks and rests, from when the server first looked.
func (c *call) tellLog(ctx context.Context) (more bool, err error) {
	handle := address.Log(c.sessionID())
	m := c.book.find(handle)
	if m == nil {
		seq, err := c.endOf(ctx, handle)
		if err == nil {
			c.book.add(&mark{Handle: handle, Seq: seq})
		}
		return false, err
	}
	more, err = c.tell(ctx, m, math.MaxUint32)
	if refusal.Is(err, messages.CodeInvalidField) {
		// The log is shorter than it was, so it has been erased and begun again.
		m.Seq = 0
		more, err = c.tell(ctx, m, math.MaxUint32)
	}
	if refusal.Is(err, messages.CodeUnknownHandle) {
		m.Seq, err = 0, nil
	}
	return more, err
}

// endOf is the last seq of a log, which is 0 until something is recorded.
func (c *call) endOf(ctx context.Context, log address.Handle) (seq uint32, err error) {
	for {
		page, err := c.fray.ListEvents(ctx, &messages.ListEventsRequest{Handle: string(log), AfterSeq: seq})
		if refusal.Is(err, messages.CodeUnknownHandle) {
			return 0, nil
		}
		if seq = page.GetThroughSeq(); err != nil || !page.GetMore() {
			return seq, err
		}
	}
}

// catchUpFirst is catchUp before a call that is not on the current fight, which may
// have ended, and so freed the party, since the model was told of it.
func (c *call) catchUpFirst(ctx context.Context) (news, error) {
	n, err := c.catchUp(ctx)
	if err == nil && n.more {
		err = refusal.New(messages.CodeNotAllowed, "", "more has happened than one result tells; read on, and then call again")
	} else if err == nil && n.fresh {
		c.sayStatus(n)
	}
	return n, err
}

// followUp is catchUp after a call that has been answered. A failure here is no refusal of that call.
func (c *call) followUp(ctx context.Context) news {
	n, err := c.catchUp(ctx)
	if err != nil {
		c.say("What has happened could not be read (code %s). Do not repeat the call for that: call get_combat.", refusal.Code(err))
		return news{}
	}
	return n
}
