package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/frayserver/fray/internal/bench"
	"github.com/frayserver/fray/internal/faults/cluster"
	"github.com/frayserver/fray/internal/journal"
)

const (
	patience = 2 * time.Minute
	// raisedRate keeps the limiter at work, and out of the way of fighters who move faster than people.
	raisedRate = "FRAY_RATE=10000"
	// maxComplaints is how many of a log's warnings are shown.
	maxComplaints = 3
)

// rig is a fresh cluster, for one variant of a benchmark.
type rig struct {
	*cluster.Cluster
	variant variant
	sheet

	target bench.Target
	meter
	profiler
}

// onEach runs a benchmark once for each variant. Env has settings for the node and gateway.
func (c *command) onEach(ctx context.Context, name string, variants []variant, env []string, run func(*rig) error) (all figures, err error) {
	for _, v := range variants {
		note("%s: %s", name, v.title)
		v.Env = slices.Concat([]string{raisedRate}, env, inherited())
		r := &rig{variant: v, sheet: sheet{&all, v.title}}
		if c.Profile != "" {
			r.profiler = profiler{prefix: filepath.Join(c.Profile, fileName.Replace(name+"-"+v.title)), length: c.span().Duration}
		}
		dir, err := os.MkdirTemp(c.Dir, name+"-")
		if err != nil {
			return nil, err
		}
		if err = r.use(ctx, c.Dir, dir, c.Settle, run); ctx.Err() != nil {
			return nil, errors.Join(ctx.Err(), os.RemoveAll(dir))
		}
		if complain(dir); err != nil {
			return nil, errors.Join(fmt.Errorf("%w; the logs are in %s", err, dir), os.RemoveAll(filepath.Join(dir, "data")))
		}
		if err := os.RemoveAll(dir); err != nil {
			return nil, err
		}
	}
	return all, nil
}

var fileName = strings.NewReplacer(", ", "-", " ", "-")

func inherited() []string {
	return slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return !strings.HasPrefix(name, "FRAY_") && !slices.Contains([]string{"GOGC", "GOMAXPROCS", "GOMEMLIMIT", "GODEBUG"}, name)
	})
}

func (r *rig) use(ctx context.Context, programs, dir string, settle time.Duration, run func(*rig) error) (err error) {
	starting, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if r.Cluster, err = cluster.Start(starting, programs, dir, r.variant.Shape); err != nil {
		return err
	}
	defer r.Close()
	conn, err := r.Connect()
	if err != nil {
		return err
	}
	defer conn.Close()
	// Which server leads would otherwise be left to chance, and with it the number of hops.
	if servers := r.Servers; len(servers) > 1 {
		if err := cmp.Or(bench.MoveLeader(ctx, conn, journal.StreamName, servers[0].Name), r.AwaitWhole(starting)); err != nil {
			return err
		}
	}
	if err := sleep(ctx, settle); err != nil {
		return err
	}
	// What starting up had to complain of says nothing about the figures.
	for _, path := range logs(dir) {
		if err := os.Truncate(path, 0); err != nil {
			return err
		}
	}
	r.meter = meter{cluster: r.Cluster, phases: map[string]*cost{}}
	r.target = bench.Target{Gateways: r.GatewayURLs, Key: r.Key, NATS: conn, Keep: true, Timed: func(phase string) func(int) {
		r.startCPU(ctx, r.node(), r.gateway())
		return r.begin(ctx, phase)
	}}
	if err := run(r); err != nil {
		return err
	}
	return cmp.Or(r.err, r.finish(ctx, r.node(), r.gateway()))
}

func (r *rig) node() *cluster.Process    { return r.Nodes[0] }
func (r *rig) gateway() *cluster.Process { return r.Gateways[0] }

func sleep(ctx context.Context, length time.Duration) error {
	select {
	case <-time.After(length):
	case <-ctx.Done():
	}
	return ctx.Err()
}

// awaitMetric waits until a metric of a process has a value.
func awaitMetric(ctx context.Context, p *cluster.Process, name string, want int) error {
	for deadline := time.Now().Add(patience); ; time.Sleep(100 * time.Millisecond) {
		metrics, err := p.Metrics(ctx)
		switch got, ok := metrics[name]; {
		case err != nil:
			return err
		case !ok:
			return fmt.Errorf("%s has no metric %s", p.Name, name)
		case int(got) == want:
			return nil
		case time.Now().After(deadline):
			return fmt.Errorf("%s has %s at %.0f, and not %d", p.Name, name, got, want)
		}
	}
}

func logs(dir string) (paths []string) {
	names, _ := fs.Glob(os.DirFS(dir), "*.log") // only a wrong pattern fails
	for _, name := range names {
		paths = append(paths, filepath.Join(dir, name))
	}
	return paths
}

// complain shows the first warnings in each log, since a figure that was taken through one may mean little.
func complain(dir string) {
	for _, path := range logs(dir) {
		text, _ := os.ReadFile(path)
		count := 0
		for line := range strings.Lines(string(text)) {
			if strings.Contains(line, `"level":"WARN"`) || strings.Contains(line, `"level":"ERROR"`) || strings.Contains(line, "Slow Consumer") {
				if count++; count <= maxComplaints {
					note("  %s: %s", filepath.Base(path), strings.TrimSpace(line))
				}
			}
		}
		if count > maxComplaints {
			note("  %s: %d more", filepath.Base(path), count-maxComplaints)
		}
	}
}
