package durable

import (
	"cmp"
	"context"
	"errors"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	maxItems = 64
	// maxWaitMs also bounds the search for items, and leaves a second of the call's time.
	maxWaitMs = 3000
	// maxReplyBytes ends a read. As JSON, with the item that passes it, a reply still fits a NATS message.
	maxReplyBytes = 48 << 10
	// maxBells is how many bells are taken at once while they bring no item.
	maxBells = 256
)

// reading is one ReadFeed.
type reading struct {
	*Feeds

	feed   *feed
	wanted int
	// until is when to stop looking for more.
	until time.Time
	items []*messages.FeedItem
	bytes int
	// busy has the position of the last record of each combat that was found with an item out.
	busy map[address.Handle]uint64
}

// Read gives out a feed's next items. It stops waiting for a first one when waiting is done.
func (f *Feeds) Read(ctx, waiting context.Context, request *messages.ReadFeedRequest) ([]*messages.FeedItem, error) {
	switch {
	case request.GetMaxItems() > maxItems:
		return nil, refusal.Invalid("max_items", "must be at most %d, not %d", maxItems, request.GetMaxItems())
	case request.GetWaitMs() > maxWaitMs:
		return nil, refusal.Invalid("wait_ms", "must be at most %d, not %d; read again to wait longer", maxWaitMs, request.GetWaitMs())
	}
	waiting, cancel := context.WithTimeout(waiting, time.Duration(request.GetWaitMs())*time.Millisecond)
	defer cancel()
	defer context.AfterFunc(ctx, cancel)()
	r := &reading{
		Feeds: f, wanted: int(cmp.Or(request.GetMaxItems(), 1)), until: time.Now().Add(maxWaitMs * time.Millisecond), busy: map[address.Handle]uint64{},
	}
	var err error
	if r.feed, err = f.open(ctx, request); err == nil {
		err = r.takeLosses(ctx)
	}
	if err == nil && !r.full() {
		err = r.listen(ctx, waiting)
	}
	switch {
	case len(r.items) > 0: // they are leased, so they go out whatever failed after them
		return r.items, nil
	case errors.Is(err, journal.ErrNotFound): // the queue went as it was waited on
		_, err = f.open(ctx, request)
	case errors.Is(err, journal.ErrCrowded):
		err = refusal.New(messages.CodeOverloaded, "", "too many reads are waiting on this feed; resend shortly")
	}
	return nil, err
}

func (r *reading) full() bool {
	return len(r.items) >= r.wanted || r.bytes >= maxReplyBytes || time.Now().After(r.until)
}

func (r *reading) give(item *messages.FeedItem, lease *Lease) {
	item.Attempt = lease.GetAttempt()
	r.items, r.bytes = append(r.items, item), r.bytes+proto.Size(item)
}

// listen answers bells until the read is full, or none is left.
func (r *reading) listen(ctx, waiting context.Context) error {
	queue, err := r.bellsOf(ctx, r.feed)
	for count := r.wanted; err == nil && !r.full(); count = min(2*count, maxBells) {
		var bells []journal.Bell
		if bells, err = queue.Take(count); err == nil && len(bells) == 0 && len(r.items) == 0 {
			bells, err = queue.Await(waiting)
			count = r.wanted
		}
		if len(bells) == 0 {
			break
		}
		for _, bell := range bells {
			if err != nil || r.full() {
				bell.RingWithin(0)
			} else if err = afresh(func() error { return r.answer(ctx, bell) }); errors.Is(err, journal.ErrUnreadable) {
				r.log.Error("a feed cannot go on in a combat", "feed", r.feed.note.Key, "handle", bell.Handle, "error", err)
				err = nil
			}
		}
	}
	return err
}

// answer gives out the next item of a bell's combat, if it has one and none is out.
func (r *reading) answer(ctx context.Context, bell journal.Bell) error {
	if r.busy[bell.Handle] > bell.Position {
		bell.Silence()
		return nil
	}
	// The note is read first, so that it is never ahead of the head.
	progress := &Progress{}
	note, err := r.load(ctx, progressKey(r.feed.GetId(), bell.Handle), progress)
	if err != nil {
		return err
	}
	head, err := r.journal.Head(ctx, bell.Handle)
	if errors.Is(err, journal.ErrNotFound) || err == nil && head.Position < bell.Position {
		return nil // either the bell goes with its record, or a deposed leader has answered
	} else if err != nil {
		return err
	}
	stored, last := proto.CloneOf(progress), bell.Position == head.Position
	var next cut
	if progress.GetLease().left() <= 0 {
		if next, err = r.advance(ctx, head, progress); errors.Is(err, errErased) {
			// The note is of an earlier combat with this handle, or this one has just gone.
			if note.Revision != 0 {
				return cmp.Or(r.ledger.Delete(ctx, note.Key, note.Revision), journal.ErrStale)
			}
			return nil
		} else if err != nil {
			return err
		}
	}
	out := progress.GetOffered() != nil
	if out && last && (next.item != nil || progress.GetCordPosition() != bell.Position) {
		progress.Cord, progress.CordPosition = bell.Cord, bell.Position
	}
	if !proto.Equal(progress, stored) {
		if err := r.save(ctx, note, progress); err != nil {
			return err
		}
	}
	if next.item != nil {
		r.give(next.item, progress.GetLease())
	}
	if out {
		r.busy[bell.Handle] = head.Position
	}
	switch {
	case next.unfinished:
		bell.RingWithin(0)
	case out && last:
		bell.RingWithin(progress.GetLease().left())
	default:
		bell.Silence()
	}
	return nil
}

// advance moves progress on to the next item, and leases it. After a lost lease, that is the same one.
func (r *reading) advance(ctx context.Context, head journal.Entry, progress *Progress) (cut, error) {
	next, err := r.cut(ctx, r.feed, head, progress.GetPlace(), progress.GetOffered().GetSeq())
	if err != nil {
		return next, err
	}
	if progress.Place, progress.Offered = next.from, next.to; next.item != nil {
		progress.Lease = progress.GetLease().renewed(r.feed)
	} else {
		progress.Lease = nil
	}
	return next, nil
}
