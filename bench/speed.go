package main

import (
	"context"
	"fmt"
	"time"

	"github.com/frayserver/fray/internal/bench"
	"github.com/frayserver/fray/internal/wording"
)

func (c *command) intents(ctx context.Context) (figures, error) {
	load := standard[bench.Intents]()
	load.Combats, load.Span, load.Raw = c.scaled(load.Combats), c.span(), true
	return c.onEach(ctx, "intents", c.bySeenSeq(c.variants(3, "always")), nil, func(r *rig) error {
		load.Commands = r.variant.Commands
		result, err := load.Drive(ctx, r.target)
		if err != nil {
			return err
		}
		r.timing("intents", result.Intents).against("raw", result.Appends.PerSecond).AtLeast = 0.5
		r.add("CPU for an intent", r.phases[bench.PhaseMoves].cpu(), "µs")
		r.split(r.phases[bench.PhaseMoves], false)
		r.timing("raw appends", result.Appends)
		r.add("CPU for a raw append", r.phases[bench.PhaseAppends].cpu(), "µs")
		r.add("size of a record", float64(result.RecordBytes), "B")
		return nil
	})
}

func (c *command) latency(ctx context.Context) (figures, error) {
	rested := standard[bench.Latency]()
	rested.Span, rested.Frames, rested.Raw = c.span(), c.Frames, true
	// With no rest, a shorter run has more samples, and its fighters last.
	unrested := rested
	unrested.Pause, unrested.Warmup, unrested.Duration = 0, rested.Warmup/3, rested.Duration/2
	return c.onEach(ctx, "latency", c.bySeenSeq(c.variants(1, "default", "always")), nil, func(r *rig) error {
		for _, load := range []bench.Latency{unrested, rested} {
			load.Commands = r.variant.Commands
			result, err := load.Drive(ctx, r.target)
			if err != nil {
				return err
			}
			rest := fmt.Sprint("with ", load.Pause, " of rest: ")
			r.add(rest+"intent to event, median", result.Moves.P50, "ms")
			r.add(rest+"raw append, median", result.Appends.P50, "ms")
			r.add(rest+"the difference", result.Moves.P50-result.Appends.P50, "ms").limit(1)
			r.add(rest+"intent to event, p99", result.Moves.P99, "ms")
			r.add(rest+"raw append, p99", result.Appends.P99, "ms")
			r.add(rest+"samples of each", float64(result.Moves.Count), "")
		}
		return nil
	})
}

func (c *command) spectators(ctx context.Context) (figures, error) {
	load := standard[bench.Spectators]()
	load.Spectators, load.Span, load.Frames = max(2, c.scaled(load.Spectators)), c.span(), c.Frames
	return c.onEach(ctx, "spectators", c.variants(1, "always"), nil, func(r *rig) error {
		result, err := load.Drive(ctx, r.target)
		if err != nil {
			return err
		}
		r.timing("deliveries", result.Deliveries)
		r.add("the gateway's CPU for a delivery", r.phases[bench.PhaseDeliveries].per(gatewayCPU), "µs")
		r.add("the load's own", r.phases[bench.PhaseDeliveries].per(ownCPU), "µs")
		r.add("spectators", float64(load.Spectators), "")
		r.add("moves that each saw, with none missed", float64(result.Checked.Moves), "")
		r.add("moves that the stalled one caught up on", float64(result.Stalled.Seen), "")
		r.add("times that it had to reconnect", float64(result.Stalled.Reconnects), "")
		return nil
	})
}

func (c *command) history(ctx context.Context) (figures, error) {
	load := standard[bench.History]()
	load.Combats = c.scaled(load.Combats)
	// A node looks for idle combats four times in this long.
	unloadAfter := load.Rest * 2 / 3
	return c.onEach(ctx, "history", c.variants(1, "default"), []string{unloadingAfter(unloadAfter)}, func(r *rig) error {
		if _, err := load.Drive(ctx, r.target); err != nil {
			return err
		}
		for _, kind := range []bench.HistoryCase{{SeenSeq: true}, {}, {Reload: true, SeenSeq: true}, {Reload: true}} {
			name := map[bool]string{false: "warm", true: "first after a reload"}[kind.Reload] + ", with" + wording.When(!kind.SeenSeq, "out") + " seen_seq"
			short := r.phases[kind.String()]
			kind.Long = true
			long := r.phases[kind.String()]
			for _, c := range []*cost{short, long} {
				if loads := c.per(combatLoads); kind.Reload && loads < 1 || !kind.Reload && loads > 0 {
					return fmt.Errorf("%s: %.2f loads for each command; the machine is too busy for --unload-after %v", name, loads, unloadAfter)
				}
			}
			r.add("CPU, "+name, long.cpu(), "µs").against("a tenth of the history", short.cpu()).AtMost = 1.2
		}
		return nil
	})
}

func unloadingAfter(idle time.Duration) string { return "FRAY_UNLOAD_AFTER=" + idle.String() }
