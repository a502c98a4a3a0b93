package client_test

import (
	"context"
	"errors"
	"testing"

	"github.com/nats-io/nats.go"

	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/auth"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

func TestFollowersShareACombat(t *testing.T) {
	overEach(t, func(s *stack, c *client.Client) {
		handle := s.duel()
		first, whole := s.reader(c.Follow(s.ctx, handle, 0)), s.reader(c.FollowSession(s.ctx, "s", ""))
		first.live(handle)
		whole.live(handle)
		second := s.reader(c.Follow(s.ctx, handle, 2))
		second.seen[handle] = 2
		for range 5 {
			second.live(handle)
			first.live(handle)
			whole.live(handle)
		}
		first.leave()
		second.live(handle)
		whole.live(handle)
	})
}

func TestFollowingAgainAtOnce(t *testing.T) {
	overEach(t, func(s *stack, c *client.Client) {
		handle := s.duel()
		for range 6 {
			r := s.reader(c.Follow(s.ctx, handle, 0))
			r.live(handle)
			r.live(handle)
			r.leave()
		}
	})
}

func TestSessionResumesFromACursor(t *testing.T) {
	overEach(t, func(s *stack, c *client.Client) {
		one := s.duel()
		first := s.reader(c.FollowSession(s.ctx, "s", ""))
		first.live(one)
		second := s.reader(c.FollowSession(s.ctx, "s", first.cursor))
		other := s.duel()
		for range 3 {
			second.live(other)
			first.live(other)
		}
	})
}

func TestLatestSkipsThePast(t *testing.T) {
	overEach(t, func(s *stack, c *client.Client) {
		handle := s.duel()
		past := uint32(len(s.history(handle, 0)))
		starts := make(chan uint32, 1)
		go func() {
			for batch, err := range c.FollowSession(s.ctx, "s", "latest") {
				if err != nil {
					s.Error(err)
				}
				starts <- batch.GetFromSeq()
				return
			}
		}()
		for len(starts) == 0 {
			s.pass(s.host, handle, 0, 2)
		}
		if from := <-starts; from <= past {
			s.Errorf("began at %d, within the first %d events", from, past)
		}
	})
}

func TestSlowFollowerHoldsUpNobodyAndMissesNothing(t *testing.T) {
	overEach(t, func(s *stack, c *client.Client) {
		handle := s.duel()
		slow := []*reader{s.reader(c.Follow(s.ctx, handle, 0)), s.reader(c.FollowSession(s.ctx, "s", ""))}
		quick := s.reader(c.Follow(s.ctx, handle, 0))
		for _, r := range slow {
			r.live(handle)
		}
		// More than a topic keeps, and more than a page.
		for range 5 {
			s.pass(c, handle, 0, 28)
			quick.expect(handle)
		}
		for _, r := range slow {
			r.live(handle)
		}
	})
}

func TestFollowIsRefused(t *testing.T) {
	overEach(t, func(s *stack, c *client.Client) {
		s.refused(s.reader(c.Follow(s.ctx, "", 0)).failure(), messages.CodeMissingField)
		s.refused(s.reader(c.Follow(s.ctx, "no handle", 0)).failure(), messages.CodeUnknownHandle)
		s.refused(s.reader(c.Follow(s.ctx, string(address.NewHandle("s", "never")), 0)).failure(), messages.CodeUnknownHandle)
		s.refused(s.reader(c.Follow(s.ctx, s.duel(), 1000)).failure(), messages.CodeInvalidField)
		s.refused(s.reader(c.FollowSession(s.ctx, "", "")).failure(), messages.CodeMissingField)
		s.refused(s.reader(c.FollowSession(s.ctx, "s", "no cursor")).failure(), messages.CodeInvalidField)
	})
}

func TestFollowKeepsToItsToken(t *testing.T) {
	s := newStack(t)
	c, err := client.Dial(s.ctx, []string{s.url}, gt.Token(t, auth.Claims{Role: auth.Spectator, Session: "another"}))
	s.check(err)
	defer c.Close()
	s.refused(s.reader(c.Follow(s.ctx, s.duel(), 0)).failure(), messages.CodePermissionDenied)
}

func TestFollowEndsWithItsContextOrClient(t *testing.T) {
	overEach(t, func(s *stack, c *client.Client) {
		handle := s.duel()
		ctx, cancel := context.WithCancel(s.ctx)
		cancelled, closed := s.reader(c.Follow(ctx, handle, 0)), s.reader(c.Follow(s.ctx, handle, 0))
		cancelled.live(handle)
		cancel()
		if err := cancelled.failure(); !errors.Is(err, context.Canceled) {
			s.Errorf("got %v", err)
		}
		closed.live(handle)
		go c.Close()
		if err := closed.failure(); err == nil || s.ctx.Err() != nil {
			s.Errorf("got %v", err)
		}
	})
}

func TestClosedConnectionEndsCallsAndFollowers(t *testing.T) {
	s := newStack(t)
	handle, conn := s.duel(), testbed.Connect(t, s.broker.URL())
	c := client.OverNATS(conn)
	defer c.Close()
	r := s.reader(c.Follow(s.ctx, handle, 0))
	r.live(handle)
	conn.Close()
	_, err := c.GetCombat(s.ctx, &messages.GetCombatRequest{Handle: handle})
	for _, err := range []error{err, r.failure()} {
		if !errors.Is(err, nats.ErrConnectionClosed) {
			t.Errorf("got %v", err)
		}
	}
}
