package bench

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/nats-io/nats.go/jetstream"
)

const (
	// maxTurns is where a fight of the AI's is left, if it has not ended.
	maxTurns = 1000
	// A sample of records is the first few of a few fights.
	sampledFights, sampledRecords = 16, maxTurns + 1
)

// Records has the AI play goblin ambushes to their end, a turn to a command, and reads their records from the journal.
type Records struct {
	Combats int `default:"200" help:"How many fights."`
}

// RecordsResult has sizes in bytes, without NATS's own subject and headers.
type RecordsResult struct {
	// Count, Median, P90 and Mean are of all records.
	Count  int     `json:"count"`
	Median int     `json:"median_bytes"`
	P90    int     `json:"p90_bytes"`
	Mean   float64 `json:"mean_bytes"`
	// Setup is the median first record, which holds the setup. SetupShare is those records' part of all bytes.
	Setup      int     `json:"setup_bytes"`
	SetupShare float64 `json:"setup_share"`
	Turns      Timing  `json:"turns"`
}

// Validate is kong's hook.
func (c Records) Validate() error { return within("--combats", c.Combats, 1, maxCombats) }

// Drive runs the load.
func (c Records) Drive(ctx context.Context, t Target) (RecordsResult, error) {
	return drive(ctx, t, c.Validate(), func(ctx context.Context, r *run) (result RecordsResult, err error) {
		_, stream, err := r.openJournal(ctx)
		if err != nil {
			return result, err
		}
		var turns window
		fights := make([]*fight, c.Combats)
		err = r.timed(PhaseMoves, &turns, func() error {
			return each(ctx, c.Combats, func(ctx context.Context, i int) (err error) {
				fights[i], err = r.start(ctx, ambush())
				for turn := 0; err == nil && turn < maxTurns && !fights[i].ended; turn++ {
					err = turns.time(func() error { return fights[i].advance(ctx) })
				}
				return err
			})
		})
		if err != nil {
			return result, err
		}
		firsts, later, err := recordSizes(ctx, stream, fights)
		if err != nil {
			return result, err
		}
		if result.Turns = turns.timing(); len(firsts) != c.Combats || len(later) != result.Turns.Count {
			return result, fmt.Errorf("the journal has %d starts and %d turns, of %d and %d", len(firsts), len(later), c.Combats, result.Turns.Count)
		}
		all := slices.Concat(firsts, later)
		result.Count, result.Median, result.P90, result.Mean = len(all), quantile(all, 0.5), quantile(all, 0.9), sum(all)/float64(len(all))
		result.Setup, result.SetupShare = quantile(firsts, 0.5), sum(firsts)/sum(all)
		return result, nil
	})
}

// recordSizes reads the size of each fight's first record, and of those after it, up to sampledRecords.
func recordSizes(ctx context.Context, stream jetstream.Stream, fights []*fight) (firsts, later []int, err error) {
	sizes := make([][]int, len(fights))
	err = each(ctx, len(fights), func(ctx context.Context, i int) error {
		for next := uint64(1); len(sizes[i]) < sampledRecords; {
			record, err := stream.GetMsg(ctx, next, jetstream.WithGetMsgSubject("fray.journal."+fights[i].handle))
			if errors.Is(err, jetstream.ErrMsgNotFound) && len(sizes[i]) > 1 {
				break
			}
			if err != nil {
				return fmt.Errorf("read a record of %s: %w", fights[i].handle, err)
			}
			sizes[i], next = append(sizes[i], len(record.Data)), record.Sequence+1
		}
		return nil
	})
	if err != nil {
		return nil, nil, err
	}
	for _, of := range sizes {
		firsts, later = append(firsts, of[0]), append(later, of[1:]...)
	}
	return firsts, later, nil
}

func quantile(values []int, share float64) int {
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)))]
}

func sum(values []int) (total float64) {
	for _, value := range values {
		total += float64(value)
	}
	return total
}
