package bench

import (
	"cmp"
	"context"
	"time"
)

// Latency is one room of two fighters, which rests after each move.
type Latency struct {
	// At the default, each fighter keeps within the gateway's default rate.
	Pause time.Duration `default:"10ms" help:"The rest after each move, and after each raw append."`

	Span
	Frames
	Commands
	Compared
}

// LatencyResult times each move until both fighters have its events, and each append until its ack.
type LatencyResult struct {
	Moves       Timing  `json:"moves"`
	Appends     Timing  `json:"raw_appends,omitzero"`
	RecordBytes int     `json:"record_bytes,omitzero"`
	Checked     Checked `json:"checked"`
}

// Validate is kong's hook.
func (l Latency) Validate() error {
	return cmp.Or(within("--pause", l.Pause, 0, time.Minute), l.check())
}

// Drive runs the load. Moves and appends take turns, so that both meet the same noise.
func (l Latency) Drive(ctx context.Context, t Target) (LatencyResult, error) {
	return drive(ctx, t, l.Validate(), func(ctx context.Context, r *run) (result LatencyResult, err error) {
		if err := l.allowed(ctx, r); err != nil {
			return result, err
		}
		var moves, appends window
		landed := make(chan time.Duration, 1)
		rooms, err := r.openRooms(ctx, 1, roomFighters, style{manner{format: l.format()}, !l.NoSeenSeq, func(took time.Duration) bool {
			landed <- took
			return false
		}})
		if err != nil {
			return result, err
		}
		move := func() error {
			if err := rooms[0].move(); err != nil {
				return err
			}
			took, err := receive(ctx, landed, "a move to be seen")
			moves.add(took)
			return cmp.Or(err, sleep(ctx, l.Pause))
		}
		// The warm-up also makes the records whose size the appends take.
		if err := keepUp(l.Warmup, move); err != nil {
			return result, err
		}
		if l.Raw {
			err = r.withRaw(ctx, []*fight{rooms[0].fight}, func(w *raw) error {
				result.RecordBytes = len(w.record)
				both := func() error {
					return cmp.Or(move(), appends.time(func() error { return w.append(ctx, 0) }), sleep(ctx, l.Pause))
				}
				return appends.during(func() error { return r.timed(PhaseMoves, &moves, func() error { return keepUp(l.Duration, both) }) })
			})
		} else {
			err = r.timed(PhaseMoves, &moves, func() error { return keepUp(l.Duration, move) })
		}
		if err != nil {
			return result, err
		}
		result.Moves, result.Appends = moves.timing(), appends.timing()
		result.Checked, err = settle(ctx, rooms)
		return result, err
	})
}
