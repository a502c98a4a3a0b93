package main

import (
	"cmp"
	"context"
	"time"

	"github.com/frayserver/fray/internal/bench"
	"github.com/frayserver/fray/internal/faults/cluster"
)

const (
	kib = 1 << 10
	mib = 1 << 20
	// colyseusKiB is a socket's share of a Colyseus room, as "bench duel" finds it.
	colyseusKiB = 36
)

// keepLoaded are a node's settings for holding every combat.
var keepLoaded = []string{unloadingAfter(24 * time.Hour), "FRAY_MAX_LOADED=1000000"}

// footprint is in bytes, but for the goroutines.
type footprint struct{ resident, heap, stacks, goroutines float64 }

// weigh has a process collect its garbage, which leaves only what is live in its heap.
func weigh(ctx context.Context, p *cluster.Process) (footprint, error) {
	// What a sync.Pool holds outlasts one collection.
	for range 2 {
		if _, err := p.Get(ctx, "/debug/pprof/heap?gc=1"); err != nil {
			return footprint{}, err
		}
	}
	m, err := p.Metrics(ctx)
	return footprint{m["process_resident_memory_bytes"], m["go_memstats_heap_alloc_bytes"], m["go_memstats_stack_inuse_bytes"], m["go_goroutines"]}, err
}

// growth is what a process gains for each of some things that a load holds. It is weighed once its metrics have these values.
func (r *rig) growth(ctx context.Context, p *cluster.Process, count int, metrics map[string]int, drive func() error) (each footprint, err error) {
	empty, err := weigh(ctx, p)
	if err != nil {
		return each, err
	}
	r.target.Held = func(ctx context.Context) error {
		for name, want := range metrics {
			if err := awaitMetric(ctx, p, name, want); err != nil {
				return err
			}
		}
		full, err := weigh(ctx, p)
		n := float64(count)
		each = footprint{(full.resident - empty.resident) / n, (full.heap - empty.heap) / n, (full.stacks - empty.stacks) / n, (full.goroutines - empty.goroutines) / n}
		return cmp.Or(err, r.saveHeap(ctx, r.node(), r.gateway()))
	}
	err = drive()
	return each, err
}

func (c *command) combats(ctx context.Context) (figures, error) {
	load := standard[bench.Combats]()
	load.Combats = c.scaled(load.Combats)
	return c.onEach(ctx, "combats", c.variants(1, "default"), keepLoaded, func(r *rig) error {
		each, err := r.growth(ctx, r.node(), load.Combats, map[string]int{"fray_loaded_combats": load.Combats}, func() error {
			_, err := load.Drive(ctx, r.target)
			return err
		})
		r.add("loaded combats", float64(load.Combats), "")
		r.add("resident, each", each.resident/kib, "KiB").limit(16)
		r.add("live heap, each", each.heap/kib, "KiB").limit(16)
		return err
	})
}

func (c *command) unloaded(ctx context.Context) (all figures, err error) {
	for _, deadline := range []bool{false, true} {
		load := bench.Combats{Combats: c.scaled(standard[bench.Combats]().Combats), Deadline: deadline}
		variants, deadlines, which := c.variants(1, "default"), 0, ", no deadline"
		if deadline {
			deadlines, which = load.Combats, ", with a deadline"
		}
		for i := range variants {
			variants[i].title += which
		}
		found, err := c.onEach(ctx, "unloaded", variants, []string{unloadingAfter(time.Second)}, func(r *rig) error {
			each, err := r.growth(ctx, r.node(), load.Combats, map[string]int{"fray_loaded_combats": 0, "fray_deadlines": deadlines}, func() error {
				_, err := load.Drive(ctx, r.target)
				return err
			})
			r.add("unloaded combats", float64(load.Combats), "")
			r.add("resident, each", each.resident, "B")
			r.add("live heap, each", each.heap, "B")
			return err
		})
		if all = append(all, found...); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (c *command) sockets(ctx context.Context) (figures, error) {
	load := standard[bench.Sockets]()
	load.Sockets, load.Hold, load.Frames = 4*c.scaled(load.Sockets/4), cmp.Or(c.Duration, load.Hold), c.Frames
	return c.onEach(ctx, "sockets", c.variants(1, "default"), nil, func(r *rig) error {
		// Heartbeats and pings cost the same with no socket at all.
		end := r.begin(ctx, "empty")
		if err := sleep(ctx, load.Hold/10); err != nil {
			return err
		}
		end(1)
		each, err := r.growth(ctx, r.gateway(), load.Sockets, map[string]int{"fray_gateway_sockets": load.Sockets}, func() error {
			_, err := load.Drive(ctx, r.target)
			return err
		})
		if err != nil {
			return err
		}
		r.add("idle sockets", float64(load.Sockets), "")
		r.add("resident, each", each.resident/kib, "KiB").limit(24)
		r.add("the same", each.resident/kib, "KiB").against("Colyseus", colyseusKiB)
		r.add("live heap and stacks, each", (each.heap+each.stacks)/kib, "KiB").limit(24)
		r.add("  live heap", each.heap/kib, "KiB")
		r.add("goroutines, each", each.goroutines, "")
		idle := r.phases[bench.PhaseIdle].beyond(r.phases["empty"])
		idle.count = load.Sockets
		r.add("CPU of all servers, each", idle.cpu()/idle.length.Seconds(), "µs/s")
		r.add("  gateway", idle.per(gatewayCPU)/idle.length.Seconds(), "µs/s")
		idle.count = max(1, int(idle.used[callsServed]))
		r.add("checks of quiet combats", idle.used[callsServed]/idle.length.Seconds(), "/s")
		r.add("the node's CPU for a check", idle.per(nodeCPU), "µs")
		r.add("NATS's", idle.per(natsCPU), "µs")
		return nil
	})
}

func (c *command) records(ctx context.Context) (figures, error) {
	load := bench.Records{Combats: c.scaled(standard[bench.Records]().Combats)}
	return c.onEach(ctx, "records", c.variants(1, "default"), nil, func(r *rig) error {
		result, err := load.Drive(ctx, r.target)
		if err != nil {
			return err
		}
		r.add("median record", float64(result.Median), "B").limit(1000)
		r.add("90th percentile", float64(result.P90), "B")
		r.add("mean", result.Mean, "B")
		r.add("records of a fight", float64(result.Count)/float64(load.Combats), "")
		r.add("the first, which has the setup", float64(result.Setup), "B")
		r.add("its share of the fight's bytes", 100*result.SetupShare, "%")
		r.add("CPU for an AI's turn, with its share of the start", r.phases[bench.PhaseMoves].cpu(), "µs")
		r.split(r.phases[bench.PhaseMoves], false)
		return nil
	})
}
