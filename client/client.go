// Package client calls Fray from Go, through a gateway or over NATS. It resends
// what goes unanswered and resumes what it follows, so that a lost gateway or
// node shows as a delay. It knows no rule.
//
// A refusal is a [*messages.Error]; find it with [errors.As]. The code
// "unavailable" means that the outcome is unknown, and every other that
// nothing changed.
package client

import (
	"context"
	"errors"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"
)

var errClosed = errors.New("the client is closed")

// Client is a connection to Fray. It is safe for concurrent use, and must be closed.
type Client struct {
	transport transport
	patience  time.Duration
	// open is done once the client is closed.
	open    context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup

	mutex  sync.Mutex
	topics map[subject]*topic
}

// transport is a way to the nodes. It tries once, and the client tries again.
type transport interface {
	// exchange sends a request and waits for its answer. The error is an
	// unsentError if the request is known not to have left.
	exchange(ctx context.Context, request proto.Message) (proto.Message, error)
	// stream gives a topic the batches after its head, once each and in order, until it
	// fails or ctx is done. A subject has one stream at a time, and gets nothing once that has returned.
	stream(ctx context.Context, t *topic) error
	close()
}

func newClient(t transport, patience time.Duration) *Client {
	c := &Client{transport: t, patience: patience, topics: map[subject]*topic{}}
	c.open, c.cancel = context.WithCancel(context.Background())
	return c
}

// Close ends every call and follower with an error. It leaves open a NATS
// connection that the client was given, and is safe to repeat.
func (c *Client) Close() {
	// No topic starts after this.
	c.mutex.Lock()
	c.cancel()
	c.mutex.Unlock()
	c.transport.close()
	c.running.Wait()
}

// whileOpen returns a context that also ends when the client is closed.
func (c *Client) whileOpen(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	stop := context.AfterFunc(c.open, cancel)
	return ctx, func() {
		stop()
		cancel()
	}
}

// interruption is why work for a caller must stop, or nil.
func (c *Client) interruption(ctx context.Context) error {
	if c.open.Err() != nil {
		return errClosed
	}
	return ctx.Err()
}
