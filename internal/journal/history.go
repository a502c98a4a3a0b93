package journal

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/messages"
)

// A page ends at any limit, but holds at least one record.
const (
	maxPageRecords = 128
	maxPageBytes   = 48 << 10
	// maxPageTime keeps a slow journal from timing out every attempt at a long page.
	maxPageTime = time.Second
)

// maxPages bounds the pages being read at once. A page takes many reads in a row, so if all that
// are asked for shared a busy journal, none would end in time, and actors would get no reads.
const maxPages = 24

// Page is some consecutive records of a combat or of a session.
type Page struct {
	Entries []Entry
	// Head is the last record there is; its Record is nil if there is none.
	Head Entry
}

// More reports whether records lie beyond the page.
func (p Page) More() bool {
	return len(p.Entries) > 0 && p.Entries[len(p.Entries)-1].Position < p.Head.Position
}

// Batch is the entry's events in their envelope.
func (e Entry) Batch() *messages.EventBatch {
	return &messages.EventBatch{
		Handle: string(e.Handle), SessionId: e.Handle.Session(), FromSeq: e.FromSeq(), ThroughSeq: e.ThroughSeq(),
		Events: e.GetEvents(), CommittedAt: timestamppb.New(time.UnixMilli(e.GetCommittedAtUnixMs())),
		Countdowns: e.GetClock().GetCountdowns(), Deleted: e.GetClock().GetDeleted(), Names: e.GetNames(), SeedHash: e.SeedHash(),
	}
}

// SeedHash is what a combat's first record publishes of its seed. It is empty for any other.
func (e Entry) SeedHash() string {
	if e.GetPrevious() != 0 {
		return ""
	}
	return hex.EncodeToString(e.GetPledge().GetHash())
}

// CombatPage reads a combat from the record that holds event afterSeq+1.
func (j *Journal) CombatPage(ctx context.Context, handle address.Handle, afterSeq uint32) (Page, error) {
	head, err := j.Head(ctx, handle)
	if err != nil || head.ThroughSeq() <= afterSeq {
		return Page{Head: head}, err
	}
	done, err := j.awaitTurn(ctx)
	if err != nil {
		return Page{}, err
	}
	defer done()
	first, err := j.Holding(ctx, head, afterSeq+1)
	if err != nil {
		return Page{}, err
	}
	page, err := j.page(ctx, string(handle), first, head)
	for i := 1; i < len(page.Entries); i++ {
		if next := page.Entries[i-1].ThroughSeq() + 1; page.Entries[i].FromSeq() != next {
			return Page{}, eventGone(handle, next)
		}
	}
	return page, err
}

// awaitTurn waits until a page may be read, while there is still time to read one.
func (j *Journal) awaitTurn(ctx context.Context) (done func(), err error) {
	done = func() { <-j.pages }
	select {
	case j.pages <- struct{}{}:
		return done, nil
	default:
	}
	if deadline, bounded := ctx.Deadline(); bounded {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, deadline.Add(-maxPageTime))
		defer cancel()
	}
	select {
	case j.pages <- struct{}{}:
		return done, nil
	case <-ctx.Done():
		return nil, fmt.Errorf("wait behind other pages of history: %w", ctx.Err())
	}
}

// Holding finds the record of a combat that holds an event, which must not lie
// beyond head. It bisects, so its reads grow with the logarithm of the journal.
func (j *Journal) Holding(ctx context.Context, head Entry, seq uint32) (Entry, error) {
	if seq >= head.FromSeq() {
		return head, nil
	}
	// The record lies after low, and at or before high.
	low, high := uint64(0), head.GetPrevious()
	for probe := low; low < high; probe = low + (high-low)/2 {
		entry, err := j.next(ctx, string(head.Handle), probe)
		switch {
		case err != nil:
			return Entry{}, err
		case entry.ThroughSeq() < seq:
			low = entry.Position
		case entry.FromSeq() > seq:
			high = min(probe, entry.GetPrevious())
		default:
			return entry, nil
		}
	}
	return Entry{}, eventGone(head.Handle, seq)
}

func eventGone(handle address.Handle, seq uint32) error {
	return fmt.Errorf("%w: event %d of %s is gone", ErrUnreadable, seq, handle)
}

// SessionPage reads the records of all a session's combats after a position.
func (j *Journal) SessionPage(ctx context.Context, sessionID string, after uint64) (Page, error) {
	filter := address.SessionFilter(sessionID)
	head, err := j.last(ctx, filter)
	if errors.Is(err, ErrNotFound) {
		return Page{}, nil
	}
	if err != nil || head.Position <= after {
		return Page{Head: head}, err
	}
	done, err := j.awaitTurn(ctx)
	if err != nil {
		return Page{}, err
	}
	var page Page
	first, err := j.next(ctx, filter, after)
	if err == nil {
		page, err = j.page(ctx, filter, first, head)
	}
	done()
	if errors.Is(err, ErrNotFound) { // a combat has just been erased
		return j.SessionPage(ctx, sessionID, after)
	}
	return page, err
}

// End is the position of the last record of any combat, or 0.
func (j *Journal) End(ctx context.Context) (uint64, error) {
	state, err := j.state(ctx, "")
	return state.LastSeq, err
}

// Combats are a session's, in order.
func (j *Journal) Combats(ctx context.Context, sessionID string) (handles []address.Handle, err error) {
	state, err := j.state(ctx, subjectPrefix+address.SessionFilter(sessionID))
	for _, subject := range slices.Sorted(maps.Keys(state.Subjects)) {
		handles = append(handles, handleOf(subject))
	}
	return handles, err
}

func (j *Journal) page(ctx context.Context, filter string, entry, head Entry) (Page, error) {
	page, size := Page{Entries: []Entry{entry}, Head: head}, eventBytes(entry)
	for began := time.Now(); page.More() && len(page.Entries) < maxPageRecords && time.Since(began) < maxPageTime; {
		var err error
		if entry, err = j.next(ctx, filter, entry.Position); err != nil {
			return Page{}, err
		}
		if size += eventBytes(entry); size > maxPageBytes {
			break
		}
		page.Entries = append(page.Entries, entry)
	}
	return page, nil
}

func eventBytes(entry Entry) (size int) {
	for _, event := range entry.GetEvents() {
		size += event.SizeVT()
	}
	return size
}
