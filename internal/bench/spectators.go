package bench

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"google.golang.org/protobuf/types/known/structpb"
)

const (
	// paddingBytes fits an intent's metadata, which its event echoes.
	paddingBytes = 4000
	maxBacklog   = 64 << 20
)

// Spectators is one combat, which makes a move as soon as all of its spectators but one have seen the last.
// That one reads nothing until the end.
type Spectators struct {
	Spectators int `default:"5000" help:"How many, the stalled one included."`
	// The default is more than Linux buffers, so that the gateway has to hold the rest.
	Backlog int `default:"5000000" placeholder:"BYTES" help:"How much the stalled one has been sent before the others join."`

	Span
	Frames
}

// SpectatorsResult times each delivery, of one move's events to one socket, from the sending of the move.
type SpectatorsResult struct {
	Deliveries Timing `json:"deliveries"`
	// Checked leaves out the stalled spectator, and its backlog.
	Checked Checked `json:"checked"`
	Stalled struct {
		Seen int `json:"seen"`
		// Reconnects is 0 unless the gateway cut it off.
		Reconnects int `json:"reconnects"`
	} `json:"stalled"`
}

// Validate is kong's hook.
func (s Spectators) Validate() error {
	return cmp.Or(within("--spectators", s.Spectators, 2, maxSockets), within("--backlog", s.Backlog, 0, maxBacklog), s.check())
}

// Drive runs the load.
func (s Spectators) Drive(ctx context.Context, t Target) (SpectatorsResult, error) {
	return drive(ctx, t, s.Validate(), func(ctx context.Context, r *run) (result SpectatorsResult, err error) {
		f, err := r.start(ctx, sparring(roomFighters))
		if err != nil {
			return result, err
		}
		stalled, err := r.join(ctx, f, manner{format: s.format()})
		if err == nil {
			err = pad(ctx, f, s.Backlog/paddingBytes)
		}
		if err != nil {
			return result, err
		}
		c, backlog := &crowd{fight: f, viewers: make([]*viewer, s.Spectators-1), all: make(chan struct{}, 1), began: time.Now()}, f.moves
		err = each(ctx, len(c.viewers), func(_ context.Context, i int) (err error) {
			if c.viewers[i], err = r.join(ctx, f, manner{format: s.format()}); err == nil {
				r.spawn(ctx, func() error { return c.viewers[i].follow(c.seen) })
			}
			return err
		})
		if err != nil {
			return result, err
		}
		stop := r.repeat(ctx, 1, func(int) error { return c.move(ctx) })
		err = r.measure(ctx, PhaseDeliveries, s.Span, &c.deliveries)
		stop()
		if err = cmp.Or(err, checkHeads(ctx, []*fight{f}), awaitSeq(ctx, f.seq, c.viewers...)); err != nil {
			return result, err
		}
		result.Deliveries, result.Checked.Moves = c.deliveries.timing(), f.moves-backlog
		for _, v := range c.viewers {
			result.Checked.Seen += int(v.attacks.Load())
		}
		result.Stalled.Reconnects, err = r.catchUp(ctx, stalled, f.seq)
		result.Stalled.Seen = int(stalled.attacks.Load())
		return result, err
	})
}

// pad makes moves whose events are large.
func pad(ctx context.Context, f *fight, moves int) error {
	padding := &structpb.Struct{Fields: map[string]*structpb.Value{"words": structpb.NewStringValue(strings.Repeat("a", paddingBytes))}}
	for range moves {
		move, err := f.nextMove(new(f.seq))
		if err != nil {
			return err
		}
		move.Intent.Metadata = padding
		if err := f.submit(ctx, move); err != nil {
			return err
		}
	}
	return nil
}

// crowd is the spectators who read.
type crowd struct {
	*fight

	viewers    []*viewer
	deliveries window
	// sentAt is how long after began the move in flight was sent, and waiting how many have yet to see it.
	began           time.Time
	sentAt, waiting atomic.Int64
	all             chan struct{}
}

func (c *crowd) move(ctx context.Context) error {
	c.waiting.Store(int64(len(c.viewers)))
	c.sentAt.Store(int64(time.Since(c.began)))
	if err := c.attack(ctx, true); err != nil {
		return err
	}
	_, err := receive(ctx, c.all, "every spectator to see a move")
	return err
}

func (c *crowd) seen() error {
	c.deliveries.add(time.Since(c.began) - time.Duration(c.sentAt.Load()))
	if c.waiting.Add(-1) == 0 {
		c.all <- struct{}{}
	}
	return nil
}

// catchUp has a stalled viewer read up to an event. If its socket has been closed, it resumes on one more.
func (r *run) catchUp(ctx context.Context, v *viewer, head uint32) (reconnects int, err error) {
	var reconnected atomic.Int32
	r.spawn(ctx, func() error {
		if err := v.follow(nil); !errors.Is(err, errDisconnected) || ctx.Err() != nil {
			return err
		}
		reconnected.Add(1)
		if err := v.connect(ctx); err != nil {
			return fmt.Errorf("the stalled spectator: %w", err)
		}
		return v.follow(nil)
	})
	err = awaitSeq(ctx, head, v)
	return int(reconnected.Load()), err
}
