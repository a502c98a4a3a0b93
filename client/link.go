package client

import (
	"context"
	"net/url"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"
)

// steadyAge is how long a socket must last for its gateway to count as having worked.
const steadyAge = time.Second

// link is the transport through gateways. It has one socket at a time, and
// dials the next gateway when that has failed and somebody needs one.
type link struct {
	gateways []*url.URL
	settings settings
	open     context.Context
	cancel   context.CancelFunc
	running  sync.WaitGroup

	// turn and pause belong to the one attempt that is dialling.
	turn  int
	pause backoff

	mutex  sync.Mutex
	latest *attempt
}

// attempt is one dial. Once done is closed, it has a socket or an error.
type attempt struct {
	done   chan struct{}
	socket *socket
	err    error
}

func (a *attempt) spent() bool {
	select {
	case <-a.done:
		return a.err != nil || a.socket.alive.Err() != nil
	default:
		return false
	}
}

func newLink(gateways []*url.URL, s settings) *link {
	l := &link{gateways: gateways, settings: s}
	l.open, l.cancel = context.WithCancel(context.Background())
	return l
}

// socket waits for a socket, until ctx is done or a gateway refuses the token.
func (l *link) socket(ctx context.Context) (*socket, error) {
	err := unavailable("no gateway has answered")
	for ctx.Err() == nil && l.open.Err() == nil {
		a := l.current()
		select {
		case <-a.done:
			if err = a.err; !retryable(err) {
				return a.socket, err
			}
		case <-ctx.Done():
		case <-l.open.Done():
		}
	}
	return nil, err
}

// current returns the attempt that all callers share, and starts one if need be.
func (l *link) current() *attempt {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if previous := l.latest; l.open.Err() == nil && (previous == nil || previous.spent()) {
		next := &attempt{done: make(chan struct{})}
		l.latest = next
		l.running.Go(func() {
			next.socket, next.err = l.dialAfter(previous)
			close(next.done)
			if next.err == nil {
				next.socket.run(l.settings)
			}
		})
	}
	return l.latest
}

func (l *link) dialAfter(previous *attempt) (*socket, error) {
	if previous != nil {
		if previous.err == nil && time.Since(previous.socket.opened) >= steadyAge {
			l.pause = backoff{}
		}
		l.turn = (l.turn + 1) % len(l.gateways)
		l.pause.wait(l.open)
	}
	token, err := l.settings.token(l.open)
	if err != nil {
		return nil, err
	}
	conn, err := l.settings.dial(l.open, l.gateways[l.turn], token)
	if err != nil {
		return nil, err
	}
	return newSocket(l.open, conn, token), nil
}

func (l *link) exchange(ctx context.Context, request proto.Message) (proto.Message, error) {
	s, err := l.socket(ctx)
	if err != nil {
		return nil, unsentError{err}
	}
	response, err := s.exchange(ctx, request, nil)
	l.leaveIfCutOff(ctx, s, err)
	return response, err
}

func (l *link) stream(ctx context.Context, t *topic) error {
	s, err := l.socket(ctx)
	if err != nil {
		return err
	}
	err = s.stream(ctx, t)
	l.leaveIfCutOff(ctx, s, err)
	return err
}

// leaveIfCutOff gives up a gateway that reaches no node, since another may.
func (l *link) leaveIfCutOff(ctx context.Context, s *socket, err error) {
	if away(err) && ctx.Err() == nil && len(l.gateways) > 1 && time.Since(s.opened) >= steadyAge {
		s.drop(unavailable("the gateway reached no node"))
	}
}

func (l *link) close() {
	// No attempt starts after this.
	l.mutex.Lock()
	l.cancel()
	l.mutex.Unlock()
	l.running.Wait()
}
