package gateway

import (
	"context"

	"github.com/coder/websocket"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/internal/feed"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// maxSubscriptions bounds the subscriptions of one socket.
const maxSubscriptions = 256

func feedKey(handle, sessionID string) (feed.Key, error) {
	switch {
	case handle == "" && sessionID == "":
		return feed.Key{}, refusal.New(messages.CodeMissingField, "handle", "give this or a session_id")
	case handle == "":
		return feed.Key{Session: sessionID}, address.CheckSession(sessionID)
	case sessionID != "":
		return feed.Key{}, refusal.Invalid("session_id", "give this or a handle, not both")
	}
	parsed, err := address.ParseHandle(handle)
	if err != nil {
		return feed.Key{}, err
	}
	return feed.Key{Session: parsed.Session(), Handle: parsed}, nil
}

// subscription is a place in a feed. Its history goes out beside the socket's
// lanes, where a long one would hold up calls and its own Unsubscribe.
type subscription struct {
	place  *feed.Subscription
	cancel context.CancelFunc
	// unwatch is nil unless the subscription has presence.
	unwatch func()
	// caughtUp is closed once CatchUp has returned.
	caughtUp chan struct{}
}

// end returns once no more of the subscription's frames can be queued.
func (sub *subscription) end() {
	sub.cancel()
	<-sub.caughtUp
	sub.place.Close()
	if sub.unwatch != nil {
		sub.unwatch()
	}
}

func (s *socket) subscribe(ctx context.Context, body *messages.Subscribe, format wire.Format, answer reply) {
	request, err := s.gateway.readSubscribe(ctx, s.claims, body)
	if err != nil {
		answer(nil, err)
		return
	}
	request.Format, request.Sink = format, s.outbox
	sub := &subscription{caughtUp: make(chan struct{})}
	if sub.place, err = s.gateway.hub.Subscribe(ctx, request); err != nil {
		answer(nil, err)
		return
	}
	ctx, sub.cancel = context.WithCancel(ctx)
	if err := s.keep(request.Key, sub); err != nil {
		sub.cancel()
		sub.place.Close()
		answer(nil, err)
		return
	}
	answer(subscribed(request), nil)
	if body.GetPresence() {
		if sub.unwatch, err = s.gateway.watchPresence(request); err != nil {
			s.outbox.close(websocket.StatusTryAgainLater, "the gateway has lost NATS")
		}
	}
	go s.catchUp(ctx, sub)
}

func (s *socket) catchUp(ctx context.Context, sub *subscription) {
	failed := sub.place.CatchUp(ctx) != nil && ctx.Err() == nil
	close(sub.caughtUp)
	if failed {
		// The frame has had its answer, and silence would pass for a quiet fight.
		s.outbox.close(websocket.StatusInternalError, "history could not be read")
	}
}

// readSubscribe allows a subscription to whoever may list the same events.
func (g *gateway) readSubscribe(ctx context.Context, claims *auth.Claims, body *messages.Subscribe) (r feed.Request, err error) {
	if r.Key, err = feedKey(body.GetHandle(), body.GetSessionId()); err != nil {
		return r, err
	}
	var listing proto.Message = &messages.ListEventsRequest{Handle: body.GetHandle()}
	if r.Key.Handle == "" {
		listing = &messages.ListSessionEventsRequest{SessionId: r.Key.Session}
	}
	if err := claims.Authorize(listing); err != nil {
		return r, err
	}
	r.Sentences = body.GetSentences()
	switch r.Viewer, err = claims.Viewer().Choose(body.GetViewer()); {
	case err != nil:
	case r.Key.Handle != "" && body.GetCursor() != "":
		err = refusal.Invalid("cursor", "goes with a session_id; a combat resumes from after_seq")
	case r.Key.Handle != "":
		r.After = uint64(body.GetAfterSeq())
	case body.GetAfterSeq() != 0:
		err = refusal.Invalid("after_seq", "goes with a handle; a session resumes from a cursor")
	default:
		r.After, err = g.hub.Locate(ctx, r.Key.Session, body.GetCursor())
	}
	return r, err
}

// keep records a subscription in place of any other to the same feed.
func (s *socket) keep(key feed.Key, sub *subscription) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if earlier := s.subscriptions[key]; earlier != nil {
		earlier.end()
	} else if len(s.subscriptions) >= maxSubscriptions {
		return refusal.New(messages.CodeTooLarge, "subscribe", "a socket may have %d subscriptions", maxSubscriptions)
	}
	s.subscriptions[key] = sub
	return nil
}

// unsubscribe succeeds also where there was no subscription.
func (s *socket) unsubscribe(body *messages.Unsubscribe) error {
	key, err := feedKey(body.GetHandle(), body.GetSessionId())
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if sub := s.subscriptions[key]; sub != nil {
		sub.end()
		delete(s.subscriptions, key)
	}
	return err
}
