package load

import (
	"context"
	"iter"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/faults/audit"
	"github.com/frayserver/fray/messages"
)

// session is some tables, and a subscriber to all their fights.
type session struct {
	notes *Notes
	id    string
	// gm follows the session, and now and then races a table's host.
	gm     *caller
	tables []*table
	// unended counts the fights that were started, less those that the GM has seen end.
	unended atomic.Int64
}

func (s *session) run(ctx context.Context) {
	watching, stop := context.WithCancel(ctx)
	var watcher, tables sync.WaitGroup
	watcher.Go(func() {
		s.notes.follow(watching, audit.Feed{Session: s.id}, s.gm.client.FollowSession(watching, s.id, ""), func() bool {
			s.unended.Add(-1)
			return true
		})
	})
	for _, t := range s.tables {
		tables.Go(func() { t.run(ctx) })
	}
	tables.Wait()
	for s.unended.Load() > 0 && ctx.Err() == nil {
		pause(ctx, pollEvery)
	}
	if unended := s.unended.Load(); unended > 0 {
		s.notes.fail("the subscriber to %s never saw %d fights end", s.id, unended)
	}
	stop()
	watcher.Wait()
}

// follow notes a feed's events. At the end of each fight it asks whether to go on.
func (n *Notes) follow(ctx context.Context, feed audit.Feed, batches iter.Seq2[*messages.EventBatch, error], ended func() (goOn bool)) {
	for batch, err := range batches {
		if err != nil && ctx.Err() == nil {
			n.fail("follow %s%s: %w", feed.Handle, feed.Session, err)
		}
		feed.Events = append(feed.Events, audit.MarkEvents(address.Handle(batch.GetHandle()), batch.GetEvents())...)
		if slices.ContainsFunc(batch.GetEvents(), endsFight) && !ended() {
			break
		}
	}
	n.locked(func() { n.feeds = append(n.feeds, feed) })
}

func endsFight(event *messages.Event) bool { return event.GetCombatEnded() != nil }
