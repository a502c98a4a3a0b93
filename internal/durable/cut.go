package durable

import (
	"context"
	"errors"
	"maps"
	"slices"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/projection"
	"github.com/frayserver/fray/messages"
)

// An item ends at either limit.
const (
	maxRecords   = 64
	maxItemBytes = 48 << 10
)

var errErased = errors.New("the records that were being read are gone")

// cut is a combat's next item, if it has one.
type cut struct {
	item *messages.FeedItem
	// from is past whatever holds nothing for the feed, and to is the end of the item.
	from, to *Place
	// unfinished means that the search stopped short of the head, and goes on at from.
	unfinished bool
}

// carries reports whether the feed has a use for an event. A narrator must not feed on itself.
func (f *feed) carries(event *messages.Event) bool {
	return !f.GetRequest().GetWholeTurns() || event.GetNarrated() == nil
}

// cutter gathers events into an item. Where a turn ends depends on the events alone,
// and all that is said of it on those that the viewer sees.
type cutter struct {
	feed  *feed
	lens  projection.Lens
	turns bool
	// through, unless it is 0, is where an item that was given out before must end. A turn does so anyway.
	through uint32

	// from is where the item begins, and at is how far it has got.
	from, at *Place
	// events are the host's, of those that the viewer sees.
	events         []*messages.Event
	names          map[string]string
	marks          marks
	records, bytes int
	// last is the record of the last event.
	last journal.Entry
}

// cut finds the item that follows a place, which is nil for the feed's beginning.
func (f *Feeds) cut(ctx context.Context, of *feed, head journal.Entry, from *Place, through uint32) (cut, error) {
	c := &cutter{feed: of, lens: of.lens(), turns: of.GetRequest().GetWholeTurns() && !head.Handle.IsLog(), through: through, at: &Place{}}
	proto.Merge(c.at, from)
	c.begin()
	var after uint64
	switch {
	case from.GetPosition() > head.Position:
		return cut{}, errErased
	case from.GetPosition() != 0:
		after = from.GetPosition() - 1
	case !c.turns: // turns are followed from the fight's start, to know the round and who is down
		after = of.GetStart()
	}
	for read := 0; after < head.Position; read++ {
		if read >= maxRecords && c.from.GetSeq() > from.GetSeq() {
			return cut{from: c.from, unfinished: true}, nil
		}
		entry, err := head, error(nil)
		if after < head.GetPrevious() {
			entry, err = f.journal.Next(ctx, head.Handle, after)
		}
		switch {
		case errors.Is(err, journal.ErrNotFound):
			return cut{}, errErased
		case err != nil:
			return cut{}, err
		case read > 0 && entry.GetPrevious() != after, read == 0 && from.GetPosition() != 0 && entry.Position != from.GetPosition():
			return cut{}, errErased
		}
		if found := c.take(entry, entry.Position >= head.Position); found.item != nil {
			return found, nil
		}
		after = entry.Position
	}
	return cut{from: c.from}, nil
}

func (c *cutter) begin() {
	c.from, c.events, c.names, c.marks, c.records, c.bytes = proto.CloneOf(c.at), nil, map[string]string{}, marks{}, 0, 0
}

// take goes through a record, as far as the end of an item.
func (c *cutter) take(entry journal.Entry, isHead bool) cut {
	if c.at.GetPosition() == 0 {
		c.at.ToldSeq = entry.FromSeq() - 1
	}
	if entry.Position <= c.feed.GetStart() {
		for _, event := range entry.GetEvents() {
			c.add(entry, event)
			c.leaveTurn(event)
		}
		c.at.ToldSeq = c.at.GetSeq()
		c.begin()
		return cut{}
	}
	for _, event := range entry.GetEvents() {
		if event.GetSeq() <= c.at.GetSeq() {
			continue
		}
		// The opening has no turn_ended, and nor has a turn that is taken away.
		if c.turns && c.at.GetOpen() && (event.GetRoundStarted() != nil || event.GetTurnStarted() != nil) {
			if found := c.end(true); found.item != nil {
				return found
			}
		}
		c.add(entry, event)
		ends, over := c.endsAt(event, entry, isHead)
		if !ends {
			continue
		}
		if found := c.end(over); found.item != nil {
			return found
		}
	}
	return cut{}
}

// endsAt reports whether an event ends the item, and whether the turn too.
func (c *cutter) endsAt(event *messages.Event, entry journal.Entry, isHead bool) (ends, over bool) {
	lastOfRecord := event.GetSeq() == entry.ThroughSeq()
	if lastOfRecord {
		c.records++
	}
	// Every record of a session's log counts as ended.
	over = lastOfRecord && entry.GetClock().GetEnded() || c.turns && event.GetTurnEnded() != nil
	switch ends = over || c.records >= maxRecords || c.bytes >= maxItemBytes; {
	case c.turns:
		return ends || event.GetRewound() != nil, over
	case c.through != 0:
		return event.GetSeq() == c.through, over
	default:
		return ends || lastOfRecord && isHead, over
	}
}

func (c *cutter) add(entry journal.Entry, event *messages.Event) {
	if len(c.names) == 0 || entry.Position != c.last.Position {
		maps.Copy(c.names, entry.GetNames())
	}
	c.at.Seq, c.at.Position, c.last = event.GetSeq(), entry.Position, entry
	if rewound := event.GetRewound(); c.turns && rewound != nil {
		c.events = slices.DeleteFunc(c.events, func(e *messages.Event) bool { return e.GetSeq() >= rewound.GetVoidsFromSeq() })
		c.marks.drop(func(m *messages.TurnMark) bool { return m.GetSeq() >= rewound.GetVoidsFromSeq() })
	}
	if c.turns && (event.GetCombatStarted() != nil || event.GetTurnStarted() != nil || event.GetRewound() != nil) {
		c.at.Open, c.at.ActorId = true, ""
	}
	shown := c.lens.Events([]*messages.Event{event})
	if len(shown) == 0 || !c.feed.carries(event) {
		return
	}
	c.events, c.bytes = append(c.events, event), c.bytes+proto.Size(shown[0])
	if c.turns {
		c.at.follow(shown[0])
		c.marks.see(shown[0], c.at)
	}
}

// leaveTurn is what end does to the place, for a turn from before the feed began.
func (c *cutter) leaveTurn(event *messages.Event) {
	if event.GetTurnEnded() != nil || event.GetCombatEnded() != nil || event.GetRoundStarted() != nil {
		c.at.Open, c.at.ActorId = false, ""
	}
}

// follow keeps the round and whose turn it is. A creature that comes out of hiding is named at its turn's end.
func (p *Place) follow(shown *messages.Event) {
	switch e := shown.GetDetail().(type) {
	case *messages.Event_RoundStarted:
		p.Round = e.RoundStarted.GetRound()
	case *messages.Event_TurnStarted:
		p.ActorId = e.TurnStarted.GetActorId()
	case *messages.Event_TurnEnded:
		p.ActorId = e.TurnEnded.GetActorId()
	case *messages.Event_Rewound:
		p.Round, p.ActorId = e.Rewound.GetView().GetRound(), e.Rewound.GetView().GetCurrentActorId()
	}
}

// end returns the item so far or, if it holds nothing, passes over it.
func (c *cutter) end(turnOver bool) cut {
	turn := &messages.FeedTurn{Round: c.at.GetRound(), ActorId: c.at.GetActorId(), Marks: c.marks.list, Continued: !turnOver}
	if turnOver {
		c.at.Open, c.at.ActorId = false, ""
	}
	if len(c.events) == 0 {
		c.begin()
		return cut{}
	}
	whole := c.last.Batch()
	whole.FromSeq, whole.ThroughSeq, whole.Events, whole.Names, whole.Countdowns = c.at.GetToldSeq()+1, c.at.GetSeq(), c.events, c.names, nil
	item := &messages.FeedItem{Batch: c.lens.Batch(whole)}
	if c.turns {
		item.Turn = turn
	}
	c.at.ToldSeq = c.at.GetSeq()
	return cut{item: item, from: c.from, to: c.at}
}
