package durable

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/messages"
)

const (
	// maxLosses bounds what a feed that nobody reads keeps in the ledger. It is enforced
	// at about one loss in trimEvery, since that takes a search.
	maxLosses = 100_000
	trimEvery = 256
	// maxLossesSeen bounds those that one read looks at. One that is given out goes to the back.
	maxLossesSeen = 2 * maxItems
)

// Erasing is the journal's witness. It notes a loss for each feed that has not had all of a combat.
func (f *Feeds) Erasing(ctx context.Context, handle address.Handle) (purged func(context.Context), err error) {
	for _, sessionID := range []string{handle.Session(), ""} {
		err = f.each(ctx, sessionID, func(covering *feed) error {
			// Until the purge, a repeat needs the notes to tell who is behind.
			purged = func(ctx context.Context) {
				if err := f.ledger.Delete(ctx, progressKey("*", handle), 0); err != nil {
					f.log.Warn("feeds keep their notes of an erased combat", "handle", handle, "error", err)
				}
			}
			err := afresh(func() error { return f.noteLoss(ctx, covering, handle) })
			if errors.Is(err, journal.ErrFull) || errors.Is(err, journal.ErrUnreadable) { // waiting would cure neither
				f.log.Error("a feed is not told of an erasure", "feed", covering.note.Key, "handle", handle, "error", err)
				return nil
			}
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return purged, nil
}

func (f *Feeds) noteLoss(ctx context.Context, of *feed, handle address.Handle) error {
	if !of.exists() {
		return nil
	}
	progress, earlier := &Progress{}, &Loss{}
	if _, err := f.load(ctx, progressKey(of.GetId(), handle), progress); err != nil {
		return err
	}
	loss, err := f.lossOf(ctx, of, handle, progress)
	if errors.Is(err, journal.ErrNotFound) { // another node has finished this erasure
		return nil
	} else if loss == nil {
		return err
	}
	note, err := f.load(ctx, lossKey(of.GetId(), handle), earlier)
	if err != nil || earlier.GetPosition() == loss.GetPosition() {
		return err
	}
	if err = f.save(ctx, note, loss); err == nil && rand.N(trimEvery) == 0 {
		err = f.ledger.Trim(ctx, lossKey(of.GetId(), ">"), maxLosses)
	}
	return err
}

// lossOf is nil if all that the feed has not had would have been passed over.
func (f *Feeds) lossOf(ctx context.Context, of *feed, handle address.Handle, progress *Progress) (*Loss, error) {
	final, err := f.journal.Final(ctx, handle)
	if err != nil && !errors.Is(err, journal.ErrUnreadable) || final.Position <= of.GetStart() {
		return nil, err
	}
	place := progress.GetPlace()
	loss := &Loss{FromSeq: place.GetToldSeq() + 1, HeldSeq: progress.GetOffered().GetSeq(), Position: final.Position}
	after, lens := max(of.GetStart()+1, place.GetPosition())-1, of.lens()
	for i := 0; i < maxRecords; i++ {
		if after >= final.Position {
			return nil, nil
		}
		entry, err := f.journal.Next(ctx, handle, after)
		if errors.Is(err, journal.ErrUnreadable) {
			break
		} else if err != nil {
			return nil, err
		}
		if i == 0 && entry.Position != place.GetPosition() { // the feed has had nothing of this combat
			place, loss.FromSeq = nil, entry.FromSeq()
		}
		missed := func(event *messages.Event) bool { return event.GetSeq() > place.GetSeq() && of.carries(event) }
		if slices.ContainsFunc(lens.Events(entry.GetEvents()), missed) {
			break
		}
		after = entry.Position
	}
	loss.ThroughSeq = max(final.ThroughSeq(), loss.GetFromSeq())
	return loss, nil
}

// takeLosses gives out the losses that nobody holds. They have no record left to ring for them.
func (r *reading) takeLosses(ctx context.Context) error {
	prefix, after := lossKey(r.feed.GetId(), ""), uint64(0)
	for i := 0; i < maxLossesSeen && !r.full(); i++ {
		loss := &Loss{}
		note, err := r.ledger.Next(ctx, prefix+">", after)
		if err = cmp.Or(err, decode(note, loss)); errors.Is(err, journal.ErrNotFound) {
			return nil
		} else if err != nil {
			return err
		}
		handle := address.Handle(strings.TrimPrefix(note.Key, prefix))
		if after = note.Revision; loss.GetLease().left() > 0 {
			continue
		}
		loss.Lease = loss.GetLease().renewed(r.feed)
		if err := r.save(ctx, note, loss); errors.Is(err, journal.ErrStale) {
			continue
		} else if err != nil {
			return err
		}
		r.give(&messages.FeedItem{Overtaken: true, Batch: &messages.EventBatch{
			Handle: string(handle), SessionId: handle.Session(), FromSeq: loss.GetFromSeq(), ThroughSeq: loss.GetThroughSeq(), Deleted: true,
		}}, loss.GetLease())
	}
	return nil
}

// ackLoss reports whether seq ends a loss that was given out, or the item that was out as its combat was erased.
func (f *Feeds) ackLoss(ctx context.Context, of *feed, handle address.Handle, seq uint32) (known bool, err error) {
	loss := &Loss{}
	note, err := f.load(ctx, lossKey(of.GetId(), handle), loss)
	switch given := loss.GetLease() != nil; {
	case err != nil:
		return false, err
	case seq == loss.GetThroughSeq() && (given || seq == loss.GetHeldSeq()):
		return true, f.ledger.Delete(ctx, note.Key, note.Revision)
	case seq == loss.GetHeldSeq() && !given:
		loss.FromSeq = seq + 1
		return true, f.save(ctx, note, loss)
	default:
		return seq == loss.GetHeldSeq(), nil
	}
}
