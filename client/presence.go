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
	news := &messages.Presence{SessionId: now.GetSessionId(), Present: now.GetPresent()}
	if before != nil {
		news.Joined, news.Left = without(now.GetPresent(), before.GetPresent()), without(before.GetPresent(), now.GetPresent())
		if len(news.GetJoined())+len(news.GetLeft()) == 0 {
			return nil
		}
	}
	return proto.CloneOf(news)
}

func without(all, some []*messages.Attendee) []*messages.Attendee {
	return slices.DeleteFunc(slices.Clone(all), func(a *messages.Attendee) bool {
		return slices.ContainsFunc(some, func(b *messages.Attendee) bool {
			return a.GetSubject() == b.GetSubject() && a.GetRole() == b.GetRole() && slices.Equal(a.GetActorIds(), b.GetActorIds())
		})
	})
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
