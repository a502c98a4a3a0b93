package client

import (
	"context"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// stream holds a subscription until ctx is done or the socket is dropped.
func (s *socket) stream(ctx context.Context, of subject, after position, deliver func(*messages.EventBatch)) error {
	request := &messages.Subscribe{Handle: of.handle, AfterSeq: after.seq, SessionId: of.sessionID, Cursor: after.cursor}
	_, err := s.exchange(ctx, request, func() { s.receivers[of] = deliver })
	if err == nil {
		select {
		case <-ctx.Done():
		case <-s.alive.Done():
		}
		err = s.unanswered()
	}
	s.locked(func() { delete(s.receivers, of) })
	// A Subscribe that was abandoned may have been accepted all the same.
	if ctx.Err() != nil {
		s.unsubscribe(of)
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
