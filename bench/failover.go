package main

import (
	"context"
	"time"

	"github.com/frayserver/fray/internal/bench"
	"github.com/frayserver/fray/internal/faults/cluster"
)

// failover has two nodes, so each holds half of the combats.
func (c *command) failover(ctx context.Context) (figures, error) {
	load := standard[bench.Failover]()
	load.Combats, load.Active, load.Span = c.scaled(load.Combats), c.scaled(load.Active), c.span()
	load.NoSeenSeq = c.SeenSeq[0] == "without"
	variants := c.variants(3, "always")
	for i := range variants {
		variants[i].Nodes = 2
	}
	return c.onEach(ctx, "failover", variants, keepLoaded, func(r *rig) error {
		survivor, victim := r.Nodes[0], r.Nodes[1]
		var held map[string]float64
		var takeover time.Duration
		result, err := load.Drive(ctx, r.target, func(ctx context.Context) (err error) {
			if held, err = victim.Metrics(ctx); err != nil {
				return err
			}
			killed := time.Now()
			cluster.Kill(victim)
			err = awaitMetric(ctx, survivor, "fray_deadlines", load.Combats)
			takeover = time.Since(killed)
			return err
		})
		r.add("combats loaded on the node that was killed", held["fray_loaded_combats"], "")
		r.timing("moves before, on both nodes", result.Before)
		r.add("moves that stalled", float64(result.Stalled.Count), "")
		r.add("their stall, median", result.Stalled.P50, "ms")
		r.add("the longest stall", result.After.Max, "ms")
		r.add("until the other node had every deadline", takeover.Seconds(), "s")
		return err
	})
}
