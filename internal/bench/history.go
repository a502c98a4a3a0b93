package bench

import (
	"cmp"
	"context"
	"fmt"
	"time"
)

const (
	// longer is how many times as many commands a long history has as a short one.
	longer = 10
	// warmMoves are made in each round after the one that loads the combat.
	warmMoves = 4
	// historyWorkers are few enough that no move waits until it is resent, which would add to its cost.
	historyWorkers = 8
)

// History makes the same moves in ten-creature combats with short histories, and in as many with ten times as long.
type History struct {
	Combats  int           `default:"100" help:"How many combats of each length."`
	Commands int           `default:"50" help:"The short length at first. Each round adds ten."`
	Rounds   int           `default:"6" help:"How many times to measure each case."`
	Rest     time.Duration `default:"5s" help:"A wait in which the node unloads every combat."`
}

// HistoryCase is a kind of move. As text, it is the name of its phase.
type HistoryCase struct {
	Long, SeenSeq bool
	// Reload is the first move after a rest.
	Reload bool
}

func (c HistoryCase) String() string {
	return fmt.Sprintf("long=%t seen_seq=%t reload=%t", c.Long, c.SeenSeq, c.Reload)
}

// Validate is kong's hook.
func (h History) Validate() error {
	return cmp.Or(within("--combats", h.Combats, 1, maxCombats), within("--commands", h.Commands, 1, maxMoves/longer/2),
		within("--rounds", h.Rounds, 1, 100), within("--rest", h.Rest, 0, time.Hour))
}

// Drive runs the load. The cases take turns, so that all meet the same noise.
func (h History) Drive(ctx context.Context, t Target) (map[HistoryCase]Timing, error) {
	return drive(ctx, t, h.Validate(), func(ctx context.Context, r *run) (map[HistoryCase]Timing, error) {
		fights, err := r.spar(ctx, 2*h.Combats, activeFighters)
		if err != nil {
			return nil, err
		}
		short, long, windows := fights[:h.Combats], fights[h.Combats:], map[HistoryCase]*window{}
		play := func(c HistoryCase, fights []*fight, moves int) error {
			if windows[c] == nil {
				windows[c] = &window{}
			}
			return r.timed(c.String(), windows[c], func() error {
				return eachAmong(ctx, historyWorkers, len(fights), func(ctx context.Context, i int) (err error) {
					for move := 0; move < moves && err == nil; move++ {
						err = windows[c].time(func() error { return fights[i].attack(ctx, c.SeenSeq) })
					}
					return err
				})
			})
		}
		for pass := range 2 * h.Rounds {
			length, seenSeq := max(h.Commands, short[0].moves), pass%2 == 0
			err := cmp.Or(lengthen(ctx, short, length), lengthen(ctx, long, longer*length), sleep(ctx, h.Rest))
			// Whichever goes first finds the servers cold, so the two take turns at that.
			for _, isLong := range []bool{pass/2%2 == 0, pass/2%2 != 0} {
				set := short
				if isLong {
					set = long
				}
				if err == nil {
					err = cmp.Or(play(HistoryCase{isLong, seenSeq, true}, set, 1), play(HistoryCase{isLong, seenSeq, false}, set, warmMoves))
				}
			}
			if err != nil {
				return nil, err
			}
		}
		timings := map[HistoryCase]Timing{}
		for c, w := range windows {
			timings[c] = w.timing()
		}
		return timings, checkHeads(ctx, fights)
	})
}
