package client

import (
	"context"
	"errors"
	"iter"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// FollowPresence yields who is connected to a session: at once, and whenever that
// changes. Joined and Left are the difference from the loop's last Presence, so
// someone who comes and goes while the loop is busy or cut off is not seen.
//
// It waits out outages and ends as Follow does. Gateways keep presence, so a
// client from OverNATS is refused, with "not_allowed".
func (c *Client) FollowPresence(ctx context.Context, sessionID string) iter.Seq2[*messages.Presence, error] {
	return func(yield func(*messages.Presence, error) bool) {
		open, release := c.whileOpen(ctx)
		defer release()
		switch err := c.attend(open, subject{sessionID: sessionID}, yield); {
		case errors.Is(err, errLeft):
		case c.interruption(ctx) != nil:
			yield(nil, c.interruption(ctx))
		default:
			yield(nil, err)
		}
	}
}

// attend shares the session's topic, since presence is a part of a subscription.
func (c *Client) attend(ctx context.Context, session subject, yield func(*messages.Presence, error) bool) error {
	if _, overNATS := c.transport.(*direct); overNATS {
		return refusal.New(messages.CodeNotAllowed, "", "presence is kept by gateways, and not offered over NATS; use Dial")
	}
	latest, err := c.read(ctx, session, lens{}, position{cursor: address.Latest})
	if err != nil {
		return err
	}
	t, err := c.acquire(ctx, session, lens{}, latest.end)
	if err != nil {
		return err
	}
	defer c.release(t)
	t.wantPresence()
	for told := (*messages.Presence)(nil); ctx.Err() == nil; {
		ahead := t.from(position{})
		if ahead.err != nil {
			return ahead.err
		}
		if news := since(told, ahead.presence); news != nil && !yield(news, nil) {
			return errLeft
		}
		told = ahead.presence
		select {
		case <-ahead.changed:
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

// since is a copy of now for a follower who was last told of before, or nil if there is no news.
func since(before, now *messages.Presence) *messages.Presence {
	if now == before {
		return nil
	}
	news := proto.CloneOf(now)
	news.Joined, news.Left = nil, nil
	if before != nil {
		news.Joined, news.Left = without(now.GetPresent(), before.GetPresent()), without(before.GetPresent(), now.GetPresent())
		if len(news.GetJoined())+len(news.GetLeft()) == 0 && now.GetSpectators() == before.GetSpectators() {
			return nil
		}
	}
	return proto.CloneOf(news) // the differences are still the topic's own
}

// without takes each of some away once, since attendees look alike to one who is not told their creatures.
func without(all, some []*messages.Attendee) []*messages.Attendee {
	rest := slices.Clone(all)
	for _, a := range some {
		if i := slices.IndexFunc(rest, func(b *messages.Attendee) bool { return proto.Equal(a, b) }); i >= 0 {
			rest = slices.Delete(rest, i, i+1)
		}
	}
	return rest
}

func (t *topic) wantPresence() {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if !t.wantsPresence {
		t.wantsPresence = true
		t.widened <- struct{}{} // it has room for this one
	}
}

func (t *topic) setPresence(presence *messages.Presence) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	t.presence = presence
	t.announce()
}
