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
func (c *Client) Follow(ctx context.Context, handle string, afterSeq uint32, options ...FollowOption) iter.Seq2[*messages.EventBatch, error] {
	if handle == "" {
		return func(yield func(*messages.EventBatch, error) bool) { yield(nil, refusal.Missing("handle")) }
	}
	return follower{client: c, subject: subject{handle: handle}, lens: focus(options), at: position{seq: afterSeq}}.follow(ctx)
}

// FollowSession is Follow for all the combats of a session, in the order
// committed. The cursor is an earlier batch's, "" for the session's beginning,
// or "latest" for its end at the time that the loop starts.
func (c *Client) FollowSession(ctx context.Context, sessionID, cursor string, options ...FollowOption) iter.Seq2[*messages.EventBatch, error] {
	return follower{client: c, subject: subject{sessionID: sessionID}, lens: focus(options), at: position{cursor: cursor}}.follow(ctx)
}

// follower is one loop over a subject. All that it holds is its position.
type follower struct {
	client  *Client
	subject subject
	lens    lens
	at      position
	yield   func(*messages.EventBatch, error) bool
	// found is whether the combat has been seen to exist.
	found bool
}

// follow starts each loop from a copy of the follower.
func (f follower) follow(ctx context.Context) iter.Seq2[*messages.EventBatch, error] {
	return func(yield func(*messages.EventBatch, error) bool) {
		f, c := f, f.client
		f.yield = yield
		open, release := c.whileOpen(ctx)
		defer release()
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
// A topic with another lens only tells it when to read.
func (f *follower) run(ctx context.Context) error {
	if err := f.catchUp(ctx); err != nil {
		return err
	}
	t, err := f.client.acquire(ctx, f.subject, f.lens, f.at)
	if err != nil {
		return err
	}
	defer f.client.release(t)
	alike := t.lens.equal(f.lens)
	for ctx.Err() == nil {
		ahead := t.from(f.at)
		switch {
		case ahead.next != nil && alike:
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
		found, err := f.client.read(ctx, f.subject, f.lens, f.at)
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
