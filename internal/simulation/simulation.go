// Package simulation has the AI play one encounter many times, on the engine alone.
package simulation

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/messages"
)

// MaxRounds is how long the AI plays both sides before the fight is forced to end.
const MaxRounds = 100

// Options say how much to play.
type Options struct {
	// Runs is at least 1.
	Runs int
	// Workers is how many fights are played at once; if 0, one for each core.
	Workers int
	// Progress, if set, is told of fights as they end, from any goroutine.
	Progress func(fights int)
}

// FightError is the failure of a fight that began well, which is no fault of the encounter.
type FightError struct {
	Seed uint64
	Err  error
}

func (e *FightError) Error() string { return fmt.Sprintf("with rng_seed %d: %v", e.Seed, e.Err) }

func (e *FightError) Unwrap() error { return e.Err }

// Run plays the encounter, with seeds counting up from its rng_seed, or from 0.
// Neither the report nor the error depends on the number of workers.
func Run(ctx context.Context, start *messages.StartCombatRequest, options Options) (Report, error) {
	workers := make([]worker, min(cmp.Or(options.Workers, runtime.GOMAXPROCS(0)), options.Runs))
	var next atomic.Int64
	var failed atomic.Bool
	var group sync.WaitGroup
	for i := range workers {
		w := &workers[i]
		w.start, w.firstSeed, w.tally = proto.CloneOf(start), start.GetRngSeed(), newTally()
		group.Go(func() {
			// Runs are taken in order and always finished, so the first that fails is never skipped.
			for !failed.Load() && ctx.Err() == nil {
				if w.run = int(next.Add(1) - 1); w.run >= options.Runs {
					return
				}
				if w.err = w.play(); w.err != nil {
					failed.Store(true)
				} else if options.Progress != nil {
					options.Progress(1)
				}
			}
		})
	}
	group.Wait()
	total, first := newTally(), &worker{run: options.Runs}
	for i := range workers {
		if total.add(workers[i].tally); workers[i].err != nil && workers[i].run < first.run {
			first = &workers[i]
		}
	}
	if err := cmp.Or(ctx.Err(), first.err); err != nil {
		return Report{}, err
	}
	return total.report(start.GetRngSeed()), nil
}

// worker plays fights one after another.
type worker struct {
	start     *messages.StartCombatRequest
	firstSeed uint64
	tally     *tally
	// run is the fight in hand, and err its failure.
	run int
	err error
}

func (w *worker) play() error {
	w.start.RngSeed = new(w.firstSeed + uint64(w.run))
	combat, events, err := engine.Start(w.start)
	if err != nil {
		return err
	}
	for w.tally.note(w.run, events); !combat.Ended(); w.tally.note(w.run, events) {
		if events, err = step(combat); err != nil {
			return &FightError{Seed: w.start.GetRngSeed(), Err: err}
		}
	}
	w.tally.end(w.run, combat.Outcome(), min(int(combat.Round()), MaxRounds), int64(combat.Seq()))
	return nil
}

func step(combat *engine.Combat) ([]*messages.Event, error) {
	if combat.Round() > MaxRounds {
		return combat.End(nil)
	}
	if prompt := combat.Prompt(); prompt != nil {
		return combat.Answer(&messages.AnswerPromptRequest{ActorId: prompt.GetActorId(), PromptId: prompt.GetId()})
	}
	return combat.Advance(nil)
}
