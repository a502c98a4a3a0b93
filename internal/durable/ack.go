package durable

import (
	"context"
	"errors"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Ack is done with an item, even one whose lease has run out, and lets its combat's next one out.
func (f *Feeds) Ack(ctx context.Context, request *messages.AckFeedRequest) error {
	handle, err := address.ParseHandle(request.GetItemHandle())
	switch {
	case err != nil:
		return refusal.Rename(refusal.From(err), "item_handle")
	case request.GetSessionId() != "" && request.GetSessionId() != handle.Session():
		return refusal.Invalid("item_handle", "is not of the feed's session")
	case request.GetThroughSeq() == 0:
		return refusal.Missing("through_seq")
	}
	of, err := f.open(ctx, request)
	if err != nil {
		return err
	}
	return afresh(func() error { return f.ack(ctx, of, handle, request.GetThroughSeq()) })
}

func (f *Feeds) ack(ctx context.Context, of *feed, handle address.Handle, seq uint32) error {
	progress := &Progress{}
	note, err := f.load(ctx, progressKey(of.GetId(), handle), progress)
	if err != nil {
		return err
	}
	if progress.GetOffered().GetSeq() == seq {
		progress.Place, progress.Offered, progress.Lease = progress.GetOffered(), nil, nil
		if err = f.save(ctx, note, progress); err == nil && progress.GetCord() != "" {
			f.journal.Ring(ctx, progress.GetCord())
		}
		return err
	}
	if known, err := f.ackLoss(ctx, of, handle, seq); known || err != nil || seq <= progress.GetPlace().GetToldSeq() {
		return err
	}
	// Nothing is kept of an erased combat, by which to tell a repeat from a mistake.
	switch _, err := f.journal.Head(ctx, handle); {
	case errors.Is(err, journal.ErrNotFound):
		return nil
	case err != nil:
		return err
	default:
		return refusal.Invalid("through_seq", "no item that this feed has given out of that combat ends at %d", seq)
	}
}
