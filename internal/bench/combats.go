package bench

import (
	"cmp"
	"context"
)

// checkedCombats is how many idle combats are asked for at the end.
const checkedCombats = 1000

// Combats starts goblin ambushes, each with a party of its own, plays a few turns of each, and leaves them idle.
type Combats struct {
	Combats  int  `default:"100000" help:"How many."`
	Turns    int  `default:"3" help:"How many turns of each the AI plays."`
	Deadline bool `help:"Give each a turn timer."`
}

// CombatsResult times each combat from its start to the end of its turns.
type CombatsResult struct {
	Combats Timing `json:"combats"`
}

// Validate is kong's hook.
func (c Combats) Validate() error {
	return cmp.Or(within("--combats", c.Combats, 1, maxCombats), within("--turns", c.Turns, 0, maxTurns))
}

// Drive runs the load.
func (c Combats) Drive(ctx context.Context, t Target) (CombatsResult, error) {
	return drive(ctx, t, c.Validate(), func(ctx context.Context, r *run) (CombatsResult, error) {
		var made window
		var fights []*fight
		err := r.timed(PhaseCombats, &made, func() (err error) {
			fights, err = c.fill(ctx, r, &made)
			return err
		})
		if err == nil {
			err = r.held(ctx)
		}
		if err == nil {
			err = checkHeads(ctx, fights[:min(len(fights), checkedCombats)])
		}
		return CombatsResult{made.timing()}, err
	})
}

func (c Combats) fill(ctx context.Context, r *run, made *window) ([]*fight, error) {
	fights := make([]*fight, c.Combats)
	return fights, each(ctx, c.Combats, func(ctx context.Context, i int) error {
		start := ownAmbush(i)
		if c.Deadline {
			start = withDeadline(start)
		}
		return made.time(func() (err error) {
			fights[i], err = r.start(ctx, start)
			for turn := 0; err == nil && turn < c.Turns && !fights[i].ended; turn++ {
				err = fights[i].advance(ctx)
			}
			return err
		})
	})
}
