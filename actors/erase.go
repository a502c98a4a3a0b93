package actors

import (
	"context"
	"errors"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/messages"
)

// expire erases a combat that has been kept long enough, or returns
// journal.ErrStale if it has been written to, as by a rewind.
func (n *Node) expire(ctx context.Context, handle address.Handle, head uint64) error {
	switch err := n.journal.Erase(ctx, handle, head); {
	case errors.Is(err, journal.ErrStale):
		return err
	case err != nil:
		return n.journalFailure(handle, err)
	}
	n.erased(handle)
	return nil
}

// sweep clears up after a combat that is no more.
func (a *combatActor) sweep(ctx context.Context) error {
	if err := a.node.journal.Sweep(ctx, a.handle); err != nil {
		return a.node.journalFailure(a.handle, err)
	}
	a.node.alarms.clear(a.handle)
	return nil
}

// deleteCombat may run on any node: an actor that still holds the combat meets
// the fence, or checks the head, before it answers.
func (n *Node) deleteCombat(ctx context.Context, handle address.Handle) error {
	found, err := n.journal.Delete(ctx, handle)
	if err != nil {
		return n.journalFailure(handle, err)
	}
	if found {
		n.erased(handle)
	}
	return nil
}

// deleteSession gets as far as its time allows. A resend goes on from there.
func (n *Node) deleteSession(ctx context.Context, sessionID string) error {
	handles, err := n.combatsOf(ctx, sessionID)
	if err == nil {
		err = n.feedFailure(n.feeds.DeleteSession(ctx, sessionID))
	}
	for i := 0; err == nil && i < len(handles); i++ {
		if err = n.deleteCombat(ctx, handles[i]); err == nil {
			n.nudge(handles[i])
		}
	}
	return err
}

func (n *Node) erased(handle address.Handle) {
	n.alarms.clear(handle)
	n.metrics.deleted.Inc()
	n.publish(&messages.EventBatch{Handle: string(handle), SessionId: handle.Session(), Deleted: true})
}
