package bench

import (
	"cmp"
	"context"
	"time"

	"github.com/frayserver/fray/internal/address"
)

// activeFighters is the size of the goblin ambush.
const activeFighters = 10

// Failover holds ten-creature combats, each with a deadline, and plays some of them while harm is done to the cluster.
type Failover struct {
	Combats int           `default:"200000" help:"How many combats in all."`
	Active  int           `default:"2000" help:"How many of them play."`
	Pace    time.Duration `default:"1s" help:"The time between the moves of each."`

	Span
	Commands
}

// FailoverResult times each move until its reply.
type FailoverResult struct {
	Before Timing `json:"before"`
	// After is from the harm until the duration after it returned. Its longest is the stall.
	After Timing `json:"after"`
	// Stalled are those of After that waited long enough to be resent.
	Stalled Timing `json:"stalled"`
}

// Validate is kong's hook.
func (f Failover) Validate() error {
	return cmp.Or(within("--combats", f.Combats, 1, maxCombats), within("--active", f.Active, 1, min(f.Combats, maxInFlight)),
		within("--pace", f.Pace, time.Millisecond, time.Minute), f.check())
}

// Drive runs the load, and calls harm in the middle of it.
func (f Failover) Drive(ctx context.Context, t Target, harm func(context.Context) error) (FailoverResult, error) {
	return drive(ctx, t, f.Validate(), func(ctx context.Context, r *run) (result FailoverResult, err error) {
		idle, err := Combats{Combats: f.Combats - f.Active, Deadline: true}.fill(ctx, r, &window{})
		if err != nil {
			return result, err
		}
		active := make([]*fight, f.Active)
		err = each(ctx, f.Active, func(ctx context.Context, i int) (err error) {
			active[i], err = r.start(ctx, withDeadline(sparring(activeFighters)))
			return err
		})
		if err != nil {
			return result, err
		}
		var before, after, stalled window
		stop := r.repeat(ctx, f.Active, func(i int) error {
			// Each has its own moment in every period, and keeps it after a stall, so the load stays even.
			moment := time.Duration(time.Now().UnixNano()) + f.Pace*time.Duration(i)/time.Duration(f.Active)
			if err := sleep(ctx, f.Pace-moment%f.Pace); err != nil {
				return err
			}
			sent := time.Now()
			err := active[i].attack(ctx, !f.NoSeenSeq)
			took := time.Since(sent)
			before.add(took)
			if after.add(took); took > address.ResendAfter {
				stalled.add(took)
			}
			return err
		})
		defer stop()
		if err := r.measure(ctx, PhaseMoves, f.Span, &before); err != nil {
			return result, err
		}
		err = after.during(func() error {
			return stalled.during(func() error {
				defer stop() // a move that is still waiting counts too
				return cmp.Or(harm(ctx), sleep(ctx, f.Duration))
			})
		})
		if err != nil {
			return result, err
		}
		result = FailoverResult{before.timing(), after.timing(), stalled.timing()}
		return result, checkHeads(ctx, append(active, idle[:min(len(idle), checkedCombats)]...))
	})
}
