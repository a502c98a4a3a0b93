package bench

import (
	"cmp"
	"context"
	"time"
)

// Sockets holds rooms of four idle, subscribed sockets. Each room then makes a move, which all four must see.
type Sockets struct {
	Sockets int `default:"10000" help:"How many, rounded up to whole rooms of four."`
	// The second half of the default has one ping for each socket, and checks of quiet combats at their slowest.
	Hold time.Duration `default:"1m" help:"How long they stay idle."`

	Frames
}

// SocketsResult times the move that each room makes at the end, all at once.
type SocketsResult struct {
	Sockets int `json:"sockets"`
	// OpenedPerSecond includes starting their combats.
	OpenedPerSecond float64 `json:"opened_per_second"`
	Moves           Timing  `json:"moves"`
	Checked         Checked `json:"checked"`
}

// Validate is kong's hook.
func (s Sockets) Validate() error {
	return cmp.Or(within("--sockets", s.Sockets, 1, maxSockets), within("--hold", s.Hold, 0, maxDuration))
}

// Drive runs the load. The second half of the hold is timed as PhaseIdle.
func (s Sockets) Drive(ctx context.Context, t Target) (SocketsResult, error) {
	return drive(ctx, t, s.Validate(), func(ctx context.Context, r *run) (result SocketsResult, err error) {
		var moves window
		began := time.Now()
		rooms, err := r.openRooms(ctx, (s.Sockets+roomSeats-1)/roomSeats, roomSeats, style{manner{format: s.format()}, true, func(took time.Duration) bool {
			moves.add(took)
			return false
		}})
		if err != nil {
			return result, err
		}
		result.Sockets = len(rooms) * roomSeats
		result.OpenedPerSecond = float64(result.Sockets) / time.Since(began).Seconds()
		idle := func() error { return sleep(ctx, s.Hold/2) }
		if err := cmp.Or(idle(), r.timed(PhaseIdle, &window{}, idle), r.held(ctx)); err != nil {
			return result, err
		}
		err = moves.during(func() (err error) {
			if err = moveAll(rooms); err == nil {
				result.Checked, err = settle(ctx, rooms)
			}
			return err
		})
		result.Moves = moves.timing()
		return result, err
	})
}
