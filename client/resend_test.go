package client_test

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/frayserver/fray/client"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/messages"
)

func (s *stack) beginPass(ctx context.Context, c *client.Client, handle string, turn int) <-chan error {
	return begin(func() (any, error) { return c.SubmitPlayerIntent(ctx, gt.Pass(handle, turn)) })
}

// loseReply has the first turn passed, through a proxy that loses the reply.
func (s *stack) loseReply(ctx context.Context, c *client.Client, p *proxy, handle string) <-chan error {
	s.Helper()
	before := uint32(len(s.history(handle, 0)))
	p.deaf.Store(true)
	result := s.beginPass(ctx, c, handle, 0)
	s.until("the command is applied", func() bool { return len(s.history(handle, before)) > 0 })
	return result
}

func TestCommandWhoseReplyIsLostIsAppliedOnce(t *testing.T) {
	s := newStack(t)
	handle, p := s.duel(), s.proxy(s.url)
	c := s.dial([]string{p.address, s.url})
	result := s.loseReply(s.ctx, c, p, handle)
	p.cut()
	s.check(<-result)
	s.pass(c, handle, 1, 3)
}

func TestRefusalAfterALostCopyLeavesTheOutcomeUnknown(t *testing.T) {
	s := newStack(t)
	handle, p := s.duel(), s.proxy(s.url)
	c := s.dial([]string{p.address, s.url})
	p.frozen.Store(true)
	command := s.beginPass(s.ctx, c, handle, 1)
	read := begin(func() (any, error) {
		return c.ListEvents(s.ctx, &messages.ListEventsRequest{Handle: handle, AfterSeq: 1000})
	})
	s.refused(<-command, messages.CodeUnavailable)
	s.refused(<-read, messages.CodeInvalidField)
}

func TestInterruptedCommandHasAnUnknownOutcome(t *testing.T) {
	s := newStack(t)
	ctx, cancel := context.WithCancel(s.ctx)
	p := s.proxy(s.url)
	result := s.loseReply(ctx, s.dial([]string{p.address}), p, s.duel())
	cancel()
	err := <-result
	s.refused(err, messages.CodeUnavailable)
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}

	p = s.proxy(s.url)
	c := s.dial([]string{p.address})
	result = s.loseReply(s.ctx, c, p, s.duel())
	c.Close()
	s.refused(<-result, messages.CodeUnavailable)
}

func TestCallWaitsForANode(t *testing.T) {
	overEach(t, func(s *stack, c *client.Client) {
		handle := s.duel()
		r := s.reader(c.Follow(s.ctx, handle, 0))
		r.live(handle)
		s.node.Close()
		result := s.beginPass(s.ctx, c, handle, 0)
		s.startNode()
		s.check(<-result)
		r.expect(handle)
	})
}

func TestPatienceEnds(t *testing.T) {
	overEach(t, func(s *stack, c *client.Client) {
		handle := s.duel()
		s.node.Close()
		s.refused(<-s.beginPass(s.ctx, c, handle, 0), messages.CodeUnavailable)
		s.stop()
		s.refused(<-s.beginPass(s.ctx, c, handle, 0), messages.CodeUnavailable)
	}, client.WithPatience(time.Second))
}

func TestOverloadedIsReturnedOnlyIfNothingWasDone(t *testing.T) {
	s := newStack(t)
	handle, c := s.duel(), s.dial([]string{s.url}, client.WithPatience(time.Second))
	s.node.Close()
	// The gateway holds on to calls that the client has given up, until it has no room.
	var callers sync.WaitGroup
	var unknown atomic.Int32
	for range 256 {
		callers.Go(func() {
			if refused, _ := errors.AsType[*messages.Error](<-s.beginPass(s.ctx, c, handle, 1)); refused.GetCode() == messages.CodeUnavailable {
				unknown.Add(1)
			}
		})
	}
	if callers.Wait(); unknown.Load() != 256 {
		t.Fatalf("%d calls were unavailable", unknown.Load())
	}
	s.until("a call is overloaded", func() bool {
		refused, _ := errors.AsType[*messages.Error](<-s.beginPass(s.ctx, c, handle, 1))
		return refused.GetCode() == messages.CodeOverloaded
	})
}
