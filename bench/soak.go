package main

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/frayserver/fray/internal/bench"
	"github.com/frayserver/fray/internal/faults/cluster"
)

// soakSamples are taken at even intervals, with the load running.
const soakSamples = 20

func (c *command) soak(ctx context.Context) (figures, error) {
	load := standard[bench.Soak]()
	load.Tables, load.Duration = c.scaled(load.Tables), cmp.Or(c.Duration, load.Duration)
	// Both are over within the first quarter, so that what is held is level from then on.
	settings := []string{unloadingAfter(load.Duration / 20), "FRAY_RETENTION=" + (load.Duration / 10).String()}
	return c.onEach(ctx, "soak", c.variants(1, "always"), settings, func(r *rig) error {
		r.target.NATS = nil // every call goes through the gateway
		var result bench.SoakResult
		processes := []*cluster.Process{r.node(), r.gateway()}
		var samples [][]footprint
		both, running := errgroup.WithContext(ctx)
		both.Go(func() (err error) {
			result, err = load.Drive(running, r.target)
			return err
		})
		both.Go(func() (err error) {
			samples, err = sample(running, processes, load.Duration/(soakSamples+1))
			return err
		})
		if err := both.Wait(); err != nil {
			return err
		}
		r.add("fights", float64(result.Fights), "")
		r.add("sockets", float64(result.Sockets), "")
		r.timing("turns", result.Turns)
		for i, p := range processes {
			const quarter, then = soakSamples / 4, "the second quarter"
			early, late := mean(samples[i][quarter:2*quarter]), mean(samples[i][3*quarter:])
			r.add(p.Name+", resident in the last quarter", late.resident/mib, "MiB").against(then, early.resident/mib).AtMost = 1.1
			r.add(p.Name+", live heap", late.heap/mib, "MiB").against(then, early.heap/mib).AtMost = 1.1
			r.add(p.Name+", goroutines", late.goroutines, "").against(then, early.goroutines).AtMost = 1.1
		}
		return nil
	})
}

// sample weighs each process soakSamples times.
func sample(ctx context.Context, processes []*cluster.Process, every time.Duration) ([][]footprint, error) {
	samples, began := make([][]footprint, len(processes)), time.Now()
	for n := range soakSamples {
		at := time.Duration(n+1) * every
		if err := sleep(ctx, at-time.Since(began)); err != nil {
			return nil, err
		}
		line := fmt.Sprintf("  %6v", at.Round(time.Second))
		for i, p := range processes {
			f, err := weigh(ctx, p)
			if err != nil {
				return nil, err
			}
			samples[i] = append(samples[i], f)
			line += fmt.Sprintf("  %s: %5.1f MiB resident, %5.1f heap, %4.0f goroutines", p.Name, f.resident/mib, f.heap/mib, f.goroutines)
		}
		note("%s", line)
	}
	return samples, nil
}

func mean(samples []footprint) (m footprint) {
	n := float64(len(samples))
	for _, f := range samples {
		m.resident, m.heap, m.goroutines = m.resident+f.resident/n, m.heap+f.heap/n, m.goroutines+f.goroutines/n
	}
	return m
}
