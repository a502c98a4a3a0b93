package main

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/frayserver/fray/internal/faults/cluster"
)

// profiler saves profiles from the pprof port, unless its prefix is empty.
type profiler struct {
	prefix string
	length time.Duration

	cpu       *errgroup.Group
	heapSaved bool
}

// startCPU begins the one CPU profile of each process, if it has not begun.
func (f *profiler) startCPU(ctx context.Context, processes ...*cluster.Process) {
	if f.prefix == "" || f.cpu != nil {
		return
	}
	f.cpu = &errgroup.Group{}
	for _, p := range processes {
		f.cpu.Go(func() error {
			return f.save(ctx, p, "cpu", fmt.Sprintf("profile?seconds=%.0f", math.Ceil(f.length.Seconds())))
		})
	}
}

// saveHeap saves the one heap profile of each process, if that has not been done.
func (f *profiler) saveHeap(ctx context.Context, processes ...*cluster.Process) (err error) {
	if f.prefix == "" || f.heapSaved {
		return nil
	}
	f.heapSaved = true
	for _, p := range processes {
		err = cmp.Or(err, f.save(ctx, p, "heap", "heap?gc=1"))
	}
	return err
}

func (f *profiler) finish(ctx context.Context, processes ...*cluster.Process) error {
	if f.cpu != nil {
		if err := f.cpu.Wait(); err != nil {
			return err
		}
	}
	return f.saveHeap(ctx, processes...)
}

func (f *profiler) save(ctx context.Context, p *cluster.Process, kind, page string) error {
	profile, err := p.Get(ctx, "/debug/pprof/"+page)
	path := fmt.Sprintf("%s-%s-%s.prof", f.prefix, p.Name, kind)
	if err = cmp.Or(err, os.MkdirAll(filepath.Dir(path), 0o755)); err != nil {
		return err
	}
	note("  %s", path)
	return os.WriteFile(path, []byte(profile), 0o644)
}
