package client_test

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"sync"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/internal/api"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/messages"
)

func TestEveryCallHasItsMethod(t *testing.T) {
	overEach(t, func(s *stack, c *client.Client) {
		for _, call := range api.Calls {
			method := reflect.ValueOf(c).MethodByName(call.Name)
			request, response := reflect.TypeOf(call.NewRequest()), reflect.TypeOf(call.NewResponse())
			if !method.IsValid() || method.Type().In(1) != request || method.Type().Out(0) != response {
				s.Fatalf("calls.go lacks %s(ctx, %v) (%v, error)", call.Name, request, response)
			}
			// A nil request is an empty one, which a node answers or refuses.
			err, _ := method.Call([]reflect.Value{reflect.ValueOf(s.ctx), reflect.Zero(request)})[1].Interface().(error)
			if refused, ok := errors.AsType[*messages.Error](err); err != nil && (!ok || refused.GetCode() == messages.CodeUnavailable) {
				s.Errorf("%s: %v", call.Name, err)
			}
		}
	})
}

func TestRequestIsLeftAlone(t *testing.T) {
	overEach(t, func(s *stack, c *client.Client) {
		request := gt.Duel("s")
		first, err := c.StartCombat(s.ctx, request)
		s.check(err)
		second, err := c.StartCombat(s.ctx, request)
		s.check(err)
		if !proto.Equal(request, gt.Duel("s")) || first.GetHandle() == second.GetHandle() {
			s.Errorf("an id was minted on the caller's request: %v", request)
		}
	})
}

func TestRefusalsLeaveTheClientWorking(t *testing.T) {
	overEach(t, func(s *stack, c *client.Client) {
		handle := s.duel()
		_, err := c.SubmitPlayerIntent(s.ctx, gt.Pass(handle, 1))
		if _, bare := err.(*messages.Error); !bare { //nolint:errorlint // callers may rely on the type
			s.Errorf("the refusal is a %T", err)
		}
		s.refused(err, messages.CodeNotYourTurn)
		_, err = c.RollDice(s.ctx, &messages.RollDiceRequest{Expression: strings.Repeat("1", 2<<20)})
		s.refused(err, messages.CodeTooLarge)
		_, err = c.RollDice(s.ctx, &messages.RollDiceRequest{Expression: "\xff"})
		s.refused(err, messages.CodeMalformed)
		s.pass(c, handle, 0, 2)
	})
}

func TestMoreCallersThanASocketTakesGetTheirOwnAnswers(t *testing.T) {
	overEach(t, func(s *stack, c *client.Client) {
		var callers sync.WaitGroup
		for i := range int32(600) {
			callers.Go(func() {
				rolled, err := c.RollDice(s.ctx, &messages.RollDiceRequest{Groups: []*messages.DiceGroup{{N: 1, D: 2}}, Modifier: 10 * i})
				if err != nil || rolled.GetTotal()/10 != i {
					s.Errorf("caller %d got %v, %v", i, rolled, err)
				}
			})
		}
		callers.Wait()
	})
}

func TestCallerScopesRequestIDs(t *testing.T) {
	s := newStack(t)
	request := gt.Pass(s.duel(), 0)
	request.RequestId = "once"
	for range 2 {
		_, err := s.overNATS(client.WithCaller("bot")).SubmitPlayerIntent(s.ctx, request)
		s.check(err)
	}
	_, err := s.host.SubmitPlayerIntent(s.ctx, request)
	s.refused(err, messages.CodeNotYourTurn)
}

func TestNothingIsSentForACallerThatHasGone(t *testing.T) {
	overEach(t, func(s *stack, c *client.Client) {
		handle := s.duel()
		gone, cancel := context.WithCancel(s.ctx)
		cancel()
		if _, err := c.SubmitPlayerIntent(gone, gt.Pass(handle, 0)); !errors.Is(err, context.Canceled) {
			s.Errorf("got %v", err)
		}
		c.Close()
		if _, err := c.SubmitPlayerIntent(s.ctx, gt.Pass(handle, 0)); err == nil {
			s.Error("a closed client made a call")
		}
		s.pass(s.host, handle, 0, 1)
	})
}
