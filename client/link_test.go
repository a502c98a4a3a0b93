package client_test

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/gateway"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

func TestBadTokenFailsDialAtOnce(t *testing.T) {
	s := newStack(t)
	p := s.proxy(s.url)
	for _, token := range []string{"forged", "two\nlines"} {
		_, err := client.Dial(s.ctx, []string{p.address}, token)
		s.refused(err, messages.CodeUnauthenticated)
	}
	if dials := p.accepted.Load(); dials != 1 {
		t.Errorf("dialled %d times", dials)
	}
}

func TestDialNeedsAGateway(t *testing.T) {
	s := newStack(t)
	for _, gateways := range [][]string{nil, {""}, {s.url, "ftp://127.0.0.1"}, {"127.0.0.1:port"}} {
		if _, err := client.Dial(s.ctx, gateways, gt.HostToken(t)); err == nil {
			t.Errorf("dialled %q", gateways)
		}
	}
	s.dial([]string{s.url + "/"})
	s.dial([]string{"ws" + s.url[len("http"):] + "/v1/ws"})
	p := s.proxy(s.url)
	p.frozen.Store(true)
	s.dial([]string{p.address, s.url})
	_, err := client.Dial(s.ctx, []string{p.address}, gt.HostToken(t), client.WithPatience(100*time.Millisecond))
	s.refused(err, messages.CodeUnavailable)
}

func TestHTTPClientOpensTheSocket(t *testing.T) {
	s := newStack(t)
	var dials atomic.Int32
	transport := &http.Transport{DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		dials.Add(1)
		return new(net.Dialer).DialContext(ctx, network, address)
	}}
	s.pass(s.dial([]string{s.url}, client.WithHTTPClient(&http.Client{Transport: transport})), s.duel(), 0, 2)
	if dials.Load() == 0 {
		t.Error("the client was not used")
	}
}

func TestFightGoesOnThroughCuts(t *testing.T) {
	s := newStack(t)
	handle, p := s.duel(), s.proxy(s.url)
	c := s.dial([]string{p.address})
	readers := []*reader{s.reader(c.Follow(s.ctx, handle, 0)), s.reader(c.Follow(s.ctx, handle, 0)), s.reader(c.FollowSession(s.ctx, "s", ""))}
	for turn := range 24 {
		result := s.beginPass(s.ctx, c, handle, turn)
		if turn%3 == 2 {
			time.Sleep(time.Duration(turn) * 100 * time.Microsecond)
			p.cut()
		}
		s.check(<-result)
		for _, r := range readers {
			r.expect(handle)
		}
	}
}

func TestStoppingGatewayIsLeftForTheNext(t *testing.T) {
	s := newStack(t)
	next, _ := gt.Serve(t, s.broker.URL())
	handle, c := s.duel(), s.dial([]string{s.url, next})
	r := s.reader(c.FollowSession(s.ctx, "s", ""))
	r.live(handle)
	s.stop()
	r.live(handle)
	s.pass(c, handle, 0, 2)
}

func TestFrozenGatewayIsLeftForTheNext(t *testing.T) {
	for _, need := range []string{"call", "follower"} {
		t.Run(need, func(t *testing.T) {
			s := newStack(t)
			handle, p := s.duel(), s.proxy(s.url)
			c := s.dial([]string{p.address, s.url})
			if need == "call" {
				p.frozen.Store(true)
				s.pass(c, handle, 0, 2)
			} else {
				r := s.reader(c.Follow(s.ctx, handle, 0))
				r.live(handle)
				r.live(handle)
				p.frozen.Store(true)
				r.live(handle)
			}
			if dials := p.accepted.Load(); dials != 1 {
				t.Errorf("the frozen gateway was dialled %d times", dials)
			}
		})
	}
}

func TestQuietGatewayIsKept(t *testing.T) {
	s := newStack(t)
	handle, p := s.duel(), s.proxy(s.url)
	r := s.reader(s.dial([]string{p.address}).Follow(s.ctx, handle, 0))
	r.live(handle)
	time.Sleep(2500 * time.Millisecond)
	r.live(handle)
	if dials := p.accepted.Load(); dials != 1 {
		t.Errorf("dialled %d times", dials)
	}
}

func TestGatewayThatReachesNoNodeIsLeftForTheNext(t *testing.T) {
	s := newStack(t)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	s.check(err)
	ctx, stop := context.WithCancel(s.ctx)
	alone := testbed.Connect(t, testbed.Broker(t).URL())
	served := begin(func() (any, error) {
		return nil, gateway.Serve(ctx, listener, alone, gateway.Options{Key: auth.Key(gt.Secret), Log: testbed.Logger(t), Patience: time.Millisecond})
	})
	defer func() {
		stop()
		s.check(<-served)
	}()
	s.pass(s.dial([]string{listener.Addr().String(), s.url}), s.duel(), 0, 2)
}

func shortToken() (string, error) {
	return auth.Key(gt.Secret).Sign(auth.Claims{Role: auth.Host}, 3*time.Second)
}

func TestTokenSourceOutlivesItsTokensAndItsFailures(t *testing.T) {
	s := newStack(t)
	var asked atomic.Int32
	handle, c := s.duel(), s.dial([]string{s.url}, client.WithTokenSource(func(context.Context) (string, error) {
		switch asked.Add(1) {
		case 1:
			return shortToken()
		case 2:
			return "", errors.New("the issuer is away")
		default:
			return auth.Key(gt.Secret).Sign(auth.Claims{Role: auth.Host}, time.Hour)
		}
	}))
	r := s.reader(c.Follow(s.ctx, handle, 0))
	r.live(handle)
	s.until("the token is renewed", func() bool { return asked.Load() >= 3 })
	r.live(handle)
}

func TestExpiredTokenEndsFollowersAndCalls(t *testing.T) {
	s := newStack(t)
	handle := s.duel()
	token, err := shortToken()
	s.check(err)
	c, err := client.Dial(s.ctx, []string{s.url}, token)
	s.check(err)
	defer c.Close()
	for _, err = range c.Follow(s.ctx, handle, 0) {
		continue
	}
	s.refused(err, messages.CodeUnauthenticated)
	s.refused(<-s.beginPass(s.ctx, c, handle, 0), messages.CodeUnauthenticated)
}

func TestLeavingTheLoopUnsubscribes(t *testing.T) {
	overEach(t, func(s *stack, c *client.Client) {
		handle, conn := s.duel(), testbed.Connect(s, s.broker.URL())
		heard := func() bool {
			_, err := conn.Request(address.Live("s"), nil, 100*time.Millisecond)
			return !errors.Is(err, nats.ErrNoResponders)
		}
		r := s.reader(c.Follow(s.ctx, handle, 0))
		r.live(handle)
		s.until("the session is heard", heard)
		r.leave()
		s.until("nobody hears the session", func() bool { return !heard() })
	})
}
