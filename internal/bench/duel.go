package bench

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"
)

// Duel is rooms of two fighters and two spectators, each on a WebSocket. A move is one attack
// that ends the turn, and a room makes the next when both fighters have seen the last.
type Duel struct {
	Rooms     int  `default:"200" help:"How many rooms."`
	BySession bool `help:"Subscribe each socket to its room's session, and not to the combat."`

	Span
	Frames
	Commands
}

// DuelResult times each move until both fighters have seen it.
type DuelResult struct {
	Moves   Timing  `json:"moves"`
	Checked Checked `json:"checked"`
}

// Validate is kong's hook.
func (d Duel) Validate() error {
	return cmp.Or(within("--rooms", d.Rooms, 1, maxSockets/roomSeats), d.check())
}

// Drive runs the load.
func (d Duel) Drive(ctx context.Context, t Target) (DuelResult, error) {
	return drive(ctx, t, d.Validate(), func(ctx context.Context, r *run) (result DuelResult, err error) {
		var moves window
		var stopped atomic.Bool
		rooms, err := r.openRooms(ctx, d.Rooms, roomSeats, style{manner{format: d.format(), bySession: d.BySession}, !d.NoSeenSeq, func(took time.Duration) bool {
			moves.add(took)
			return !stopped.Load()
		}})
		if err == nil {
			err = moveAll(rooms)
		}
		if err == nil {
			err = r.measure(ctx, PhaseMoves, d.Span, &moves)
		}
		if stopped.Store(true); err != nil {
			return result, err
		}
		result.Checked, err = settle(ctx, rooms)
		result.Moves = moves.timing()
		return result, err
	})
}
