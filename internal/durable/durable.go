// Package durable serves named feeds of the journal's events: at least once, in order
// within a combat, and from any node. It holds nothing in memory, and copies no event.
//
// A feed's queue of bells says only which combat to look at. What is given out is
// decided by the feed's note on that combat in the ledger, which changes by
// compare-and-set, so a bell that rings twice, late or for two nodes does no harm.
// The bell of a combat's last record is silenced only when the combat has nothing
// out and nothing more to give, so nothing is left waiting unannounced.
package durable

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"regexp"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/projection"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	// maxFeeds leaves half of a stream's 1,000 consumers for the nodes' scans.
	maxFeeds = 500
	// maxSessionFeeds bounds those of one session, and those over all. An erasure visits both.
	maxSessionFeeds = 32

	defaultLeaseMs = 30_000
	minLeaseMs     = 100
	maxLeaseMs     = 3_600_000
)

var namePattern = regexp.MustCompile(`^[A-Za-z0-9_-]{1,64}$`)

// Feeds are all the feeds of a journal. An error of its methods is a refusal, or
// the journal's. It is safe for concurrent use.
type Feeds struct {
	journal *journal.Journal
	ledger  *journal.Ledger
	log     *slog.Logger
}

// New returns the feeds of a journal, whose witness must be their Erasing.
func New(j *journal.Journal, ledger *journal.Ledger, log *slog.Logger) *Feeds {
	return &Feeds{journal: j, ledger: ledger, log: log}
}

// feed is one feed, for the length of a call.
type feed struct {
	*Settings

	note journal.Note
}

func (f *feed) exists() bool { return f.note.Revision != 0 && !f.GetDeleted() }

func (f *feed) bellsName() string { return "feed-" + f.GetId() }

func (f *feed) lens() projection.Lens {
	// Create has checked the viewer, and one that is over a limit is still itself.
	viewer, _ := projection.Host.Choose(f.GetRequest().GetViewer())
	return projection.Lens{Viewer: viewer, Sentences: true}
}

// naming is a request that names a feed.
type naming interface {
	GetName() string
	GetSessionId() string
}

// find returns the feed that a request names, which may not exist.
func (f *Feeds) find(ctx context.Context, request naming) (found *feed, err error) {
	switch name := request.GetName(); {
	case name == "":
		return nil, refusal.Missing("name")
	case !namePattern.MatchString(name):
		return nil, refusal.Invalid("name", `%s must be 1 to 64 letters, digits, "-" or "_"`, refusal.Quote(name))
	case request.GetSessionId() != "":
		if err := address.CheckSession(request.GetSessionId()); err != nil {
			return nil, err
		}
	}
	found = &feed{Settings: &Settings{}}
	found.note, err = f.load(ctx, settingsKey(request.GetSessionId(), request.GetName()), found.Settings)
	return found, err
}

// open is find for a feed that must exist.
func (f *Feeds) open(ctx context.Context, request naming) (*feed, error) {
	found, err := f.find(ctx, request)
	if err == nil && !found.exists() {
		err = unknown(request)
	}
	return found, err
}

func unknown(request naming) error {
	scope := "over all sessions"
	if request.GetSessionId() != "" {
		scope = "in the session " + refusal.Quote(request.GetSessionId())
	}
	return refusal.New(messages.CodeUnknownFeed, "name", "no feed %s %s", refusal.Quote(request.GetName()), scope)
}

// Create makes a feed, unless it is there with the same settings.
func (f *Feeds) Create(ctx context.Context, request *messages.CreateFeedRequest) error {
	request = proto.CloneOf(request)
	if request.LeaseMs = cmp.Or(request.GetLeaseMs(), defaultLeaseMs); request.GetLeaseMs() < minLeaseMs || request.GetLeaseMs() > maxLeaseMs {
		return refusal.Invalid("lease_ms", "must be from %d to %d, not %d", minLeaseMs, maxLeaseMs, request.GetLeaseMs())
	}
	if _, err := projection.Host.Choose(request.GetViewer()); err != nil {
		return err
	}
	slices.Sort(request.GetViewer().GetActorIds())
	return afresh(func() error {
		found, err := f.find(ctx, request)
		switch {
		case err != nil:
		case found.GetDeleted():
			err = cmp.Or(f.remove(ctx, found), journal.ErrStale)
		case found.exists():
			err = sameSettings(found.GetRequest(), request)
		default:
			err = f.add(ctx, found, request)
		}
		if err == nil {
			_, err = f.bellsOf(ctx, found)
		}
		return err
	})
}

func sameSettings(stored, asked *messages.CreateFeedRequest) error {
	a, b := stored.ProtoReflect(), asked.ProtoReflect()
	for i := range a.Descriptor().Fields().Len() {
		if field := a.Descriptor().Fields().Get(i); a.Has(field) != b.Has(field) || !a.Get(field).Equal(b.Get(field)) {
			return refusal.Invalid(string(field.Name()), "the feed %s was created with another; delete it first, or use another name", refusal.Quote(asked.GetName()))
		}
	}
	return nil
}

// add may pass a limit by as many feeds as are being added at once.
func (f *Feeds) add(ctx context.Context, added *feed, request *messages.CreateFeedRequest) error {
	keys, err := f.ledger.Keys(ctx, settingsKey("*", "*"))
	if err != nil {
		return err
	}
	if slices.Contains(keys, added.note.Key) {
		return journal.ErrStale
	}
	if len(keys) >= maxFeeds {
		return refusal.New(messages.CodeTooLarge, "name", "there are %d feeds, which is the limit; delete one", maxFeeds)
	}
	scope := settingsKey(request.GetSessionId(), "")
	if len(slices.DeleteFunc(keys, func(key string) bool { return !strings.HasPrefix(key, scope) })) >= maxSessionFeeds {
		return refusal.New(messages.CodeTooLarge, "session_id", "has %d feeds, which is the limit; delete one", maxSessionFeeds)
	}
	added.Request, added.Id = request, rand.Text()
	if request.GetFromNow() {
		if added.Start, err = f.journal.End(ctx); err != nil {
			return err
		}
	}
	return f.save(ctx, added.note, added.Settings)
}

// bellsOf makes the feed's queue if there is none. One that was lost starts over,
// and the ledger keeps it from repeating anything.
func (f *Feeds) bellsOf(ctx context.Context, of *feed) (journal.Bells, error) {
	bells, err := f.journal.Bells(ctx, of.bellsName())
	if !errors.Is(err, journal.ErrNotFound) {
		return bells, err
	}
	if bells, err = f.journal.CreateBells(ctx, of.bellsName(), of.GetRequest().GetSessionId(), of.GetStart()); err != nil {
		return bells, err
	}
	now, err := f.find(ctx, of.GetRequest())
	if err == nil && (!now.exists() || now.GetId() != of.GetId()) { // it was missing because the feed is being deleted
		err = cmp.Or(f.journal.DeleteBells(ctx, of.bellsName()), unknown(of.GetRequest()))
	}
	return bells, err
}

// Delete removes a feed, if there is one.
func (f *Feeds) Delete(ctx context.Context, request *messages.DeleteFeedRequest) error {
	return afresh(func() error {
		found, err := f.find(ctx, request)
		if err != nil || found.note.Revision == 0 {
			return err
		}
		return f.remove(ctx, found)
	})
}

// DeleteSession removes the feeds of a checked session.
func (f *Feeds) DeleteSession(ctx context.Context, sessionID string) error {
	return afresh(func() error {
		return f.each(ctx, sessionID, func(found *feed) error { return f.remove(ctx, found) })
	})
}

// remove takes the settings last, so that a repeat can finish it.
func (f *Feeds) remove(ctx context.Context, gone *feed) error {
	if !gone.GetDeleted() {
		gone.Deleted = true
		note := gone.note
		note.Value, _ = proto.Marshal(gone.Settings) // it has just been decoded
		// Deleting is how room is made, so it goes on unmarked if there is none.
		if marked, err := f.ledger.Put(ctx, note); err == nil {
			gone.note = marked
		} else if !errors.Is(err, journal.ErrFull) {
			return err
		}
	}
	if err := f.journal.DeleteBells(ctx, gone.bellsName()); err != nil {
		return err
	}
	for _, filter := range []string{progressKey(gone.GetId(), ">"), lossKey(gone.GetId(), ">")} {
		if err := f.ledger.Delete(ctx, filter, 0); err != nil {
			return err
		}
	}
	return f.ledger.Delete(ctx, gone.note.Key, gone.note.Revision)
}

// each visits the feeds of a session, or those over all. It passes over one that it cannot read.
func (f *Feeds) each(ctx context.Context, sessionID string, visit func(*feed) error) error {
	for after := uint64(0); ; {
		note, err := f.ledger.Next(ctx, settingsKey(sessionID, "*"), after)
		found := &feed{Settings: &Settings{}, note: note}
		switch err = cmp.Or(err, decode(note, found.Settings)); {
		case errors.Is(err, journal.ErrNotFound):
			return nil
		case errors.Is(err, journal.ErrUnreadable):
			f.log.Error("feed passed over", "key", note.Key, "error", err)
		case err != nil:
			return err
		default:
			if err := visit(found); err != nil {
				return err
			}
		}
		after = note.Revision
	}
}
