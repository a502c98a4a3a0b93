package client

import "github.com/frayserver/fray/messages"

// subject is what can be followed: a combat or else a session.
type subject struct{ handle, sessionID string }

// position is a seq in a combat, or a cursor in a session. Cursors are opaque,
// so positions can be equal or not, and have no order.
type position struct {
	seq    uint32
	cursor string
}

// subjectOf tells which subscription a batch is for: only a session's have a cursor.
func subjectOf(batch *messages.EventBatch) subject {
	if batch.GetCursor() != "" {
		return subject{sessionID: batch.GetSessionId()}
	}
	return subject{handle: batch.GetHandle()}
}

func (s subject) after(batch *messages.EventBatch) position {
	if s.handle != "" {
		return position{seq: batch.GetThroughSeq()}
	}
	return position{cursor: batch.GetCursor()}
}
