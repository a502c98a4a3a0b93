package actors

import (
	"errors"
	"time"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

func overloaded(why string) error {
	return refusal.New(messages.CodeOverloaded, "", "%s; resend shortly", why)
}

// errMoved is no overloaded, which a sender would pass on to its caller.
func errMoved() error {
	return refusal.New(messages.CodeUnavailable, "", "this node has handed its combats over; resend unchanged")
}

// journalFailure is what a caller is told of an error from the journal.
func (n *Node) journalFailure(handle address.Handle, err error) error {
	switch {
	case errors.Is(err, journal.ErrNotFound):
		return address.Unknown(handle)
	case errors.Is(err, journal.ErrTooLarge):
		return refusal.New(messages.CodeTooLarge, "", "the combat's record would be larger than NATS's max_payload or the journal's max_msg_size")
	case errors.Is(err, journal.ErrUnreadable):
		return err
	}
	// An outage fails every call, and one line a second says as much as all of them.
	if now := time.Now().Unix(); n.warned.Swap(now) != now {
		n.log.Warn("journal unavailable", "handle", handle, "error", err)
	}
	if errors.Is(err, journal.ErrFull) {
		return refusal.New(messages.CodeJournalFull, "", "the journal is full, so nothing was done; resend once the operator has made room")
	}
	return refusal.New(messages.CodeUnavailable, "", "the journal did not answer, so the outcome is unknown; resend unchanged")
}
