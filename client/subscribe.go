package client

import (
	"context"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// stream holds a subscription until ctx is done or the socket is dropped.
func (s *socket) stream(ctx context.Context, t *topic) (err error) {
	// A second Subscribe takes the place of the first, from where that had got to.
	for err == nil {
		if _, err = s.exchange(ctx, t.request(), func() { s.receivers[t.subject] = t }); err == nil {
			select {
			case <-t.widened:
			case <-ctx.Done():
				err = s.unanswered()
			case <-s.alive.Done():
				err = s.unanswered()
			}
		}
		s.locked(func() { delete(s.receivers, t.subject) })
	}
	// A Subscribe that was abandoned may have been accepted all the same.
	if ctx.Err() != nil {
		s.unsubscribe(t.subject)
	}
	return err
}

func (s *socket) unsubscribe(of subject) {
	var pause backoff
	for {
		_, err := s.exchange(s.alive, &messages.Unsubscribe{Handle: of.handle, SessionId: of.sessionID}, nil)
		if !refusal.Is(err, messages.CodeOverloaded) || !pause.wait(s.alive) {
			return
		}
	}
}
