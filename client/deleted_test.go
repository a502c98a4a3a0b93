package client_test

import (
	"testing"

	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/messages"
)

func (s *stack) erase(handle string) {
	s.Helper()
	_, err := s.host.DeleteCombat(s.ctx, &messages.DeleteCombatRequest{Handle: handle})
	s.check(err)
}

func (r *reader) expectDeleted(handle string) {
	r.stack.Helper()
	batch, err, _ := r.next()
	if !batch.GetDeleted() || batch.GetHandle() != handle || batch.GetThroughSeq() != r.seen[handle] || len(batch.GetEvents()) > 0 {
		r.stack.Fatalf("after %d came %v, %v", r.seen[handle], batch, err)
	}
	if batch, err, more := r.next(); more {
		r.stack.Fatalf("the loop went on, with %v, %v", batch, err)
	}
}

func TestDeletionEndsACombatsFollowersAndNotItsSessions(t *testing.T) {
	overEach(t, func(s *stack, c *client.Client) {
		handle := s.duel()
		first, second := s.reader(c.Follow(s.ctx, handle, 0)), s.reader(c.Follow(s.ctx, handle, 0))
		whole := s.reader(c.FollowSession(s.ctx, "s", ""))
		first.live(handle)
		whole.live(handle)
		second.live(handle)
		first.expect(handle)
		whole.expect(handle)
		s.erase(handle)
		first.expectDeleted(handle)
		second.expectDeleted(handle)
		other := s.duel()
		batch, err, _ := whole.next()
		if batch.GetDeleted() {
			batch, err, _ = whole.next()
		}
		if batch.GetHandle() != other {
			s.Errorf("the session went on with %v, %v", batch, err)
		}
	})
}

func TestFollowerThatWasAwayLearnsOfADeletion(t *testing.T) {
	s := newStack(t)
	handle, p := s.duel(), s.proxy(s.url)
	r := s.reader(s.dial([]string{p.address, s.url}).Follow(s.ctx, handle, 0))
	r.live(handle)
	r.live(handle)
	p.frozen.Store(true)
	s.erase(handle)
	r.expectDeleted(handle)
}
