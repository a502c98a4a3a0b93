package client

import (
	"context"
	"errors"
	"iter"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// errLeft says that the caller has left its loop.
var errLeft = errors.New("the follower has left")

// Follow yields a combat's events after afterSeq, once each and in order: first
// its history, and then what happens. It waits out any outage, whatever the
// patience, and goes on past the end of the fight.
//
// It ends when the loop is left; after a batch that is marked Deleted; or with
// one error, if it is refused, ctx is done or the client is closed.
func (c *Client) Follow(ctx context.Context, handle string, afterSeq uint32) iter.Seq2[*messages.EventBatch, error] {
	if handle == "" {
		return func(yield func(*messages.EventBatch, error) bool) { yield(nil, refusal.Missing("handle")) }
	}
	return c.follow(ctx, subject{handle: handle}, position{seq: afterSeq})
}

// FollowSession is Follow for all the combats of a session, in the order
// committed. The cursor is an earlier batch's, "" for the session's beginning,
// or "latest" for its end at the time that the loop starts.
func (c *Client) FollowSession(ctx context.Context, sessionID, cursor string) iter.Seq2[*messages.EventBatch, error] {
	return c.follow(ctx, subject{sessionID: sessionID}, position{cursor: cursor})
}

// follower is one loop over a subject. All that it holds is its position.
type follower struct {
	client  *Client
	subject subject
	at      position
	yield   func(*messages.EventBatch, error) bool
	// found is whether the combat has been seen to exist.
	found bool
}

func (c *Client) follow(ctx context.Context, of subject, at position) iter.Seq2[*messages.EventBatch, error] {
	return func(yield func(*messages.EventBatch, error) bool) {
		open, release := c.whileOpen(ctx)
		defer release()
		f := &follower{client: c, subject: of, at: at, yield: yield}
		switch err := f.run(open); {
		case errors.Is(err, errLeft):
		case c.interruption(ctx) != nil:
			yield(nil, c.interruption(ctx))
		case f.found && refusal.Is(err, messages.CodeUnknownHandle):
			yield(f.farewell(), nil)
		default:
			yield(nil, err)
		}
	}
}

// run takes batches from the topic when it has the next one, and otherwise from history.
func (f *follower) run(ctx context.Context) error {
	if err := f.catchUp(ctx); err != nil {
		return err
	}
	t, err := f.client.acquire(ctx, f.subject, f.at)
	if err != nil {
		return err
	}
	defer f.client.release(t)
	for ctx.Err() == nil {
		ahead := t.from(f.at)
		switch {
		case ahead.next != nil:
			if err := f.give(proto.CloneOf(ahead.next)); err != nil {
				return err
			}
			continue
		case ahead.err != nil:
			return ahead.err
		case !ahead.level:
			// Whatever this read is too early to find will change the topic.
			if err := f.catchUp(ctx); err != nil {
				return err
			}
		}
		select {
		case <-ahead.changed:
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

// catchUp reads history, at the caller's pace, to its end.
func (f *follower) catchUp(ctx context.Context) error {
	for {
		found, err := f.client.read(ctx, f.subject, f.at)
		if retryable(err) && ctx.Err() == nil {
			continue
		}
		if err != nil {
			return err
		}
		f.found = true
		for _, batch := range found.batches {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			if err := f.give(batch); err != nil {
				return err
			}
		}
		if f.at = found.end; !found.more {
			return nil
		}
	}
}

func (f *follower) give(batch *messages.EventBatch) error {
	if f.at = f.subject.after(batch); !f.yield(batch, nil) {
		return errLeft
	}
	return nil
}

// farewell is the last batch of a combat that has been deleted, whether a
// subscription said so or it went while the follower was away.
func (f *follower) farewell() *messages.EventBatch {
	return &messages.EventBatch{
		Handle: f.subject.handle, SessionId: address.Handle(f.subject.handle).Session(),
		FromSeq: f.at.seq + 1, ThroughSeq: f.at.seq, Deleted: true,
	}
}
