package faults

import (
	"context"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/frayserver/fray/internal/faults/audit"
	"github.com/frayserver/fray/internal/faults/cluster"
	"github.com/frayserver/fray/internal/faults/load"
	"github.com/frayserver/fray/internal/testbed"
)

// patience bounds each wait for progress. It is far beyond any target.
const patience = 90 * time.Second

// run is a cluster under load.
type run struct {
	t       *testing.T
	random  *rand.Rand
	cluster *cluster.Cluster
	load    *load.Load
	faults  []*fault
}

// startRun builds the programs with some tags, and starts to play on them.
func startRun(t *testing.T, tags string, fights, rate int) *run {
	t.Helper()
	if testing.Short() || runtime.GOOS == "windows" {
		t.Skip("the fault suite takes a minute, and needs Unix's signals")
	}
	seed := *seedFlag
	if seed == 0 {
		seed = rand.Uint64()
	}
	t.Logf("-seed %d", seed)
	r, dir := &run{t: t, random: rand.New(rand.NewPCG(seed, 0))}, logDir(t)
	programs, err := testbed.Build(t.Context(), tags, "combatd", "gateway", "natsd")
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	if r.cluster, err = cluster.Start(ctx, programs, dir, cluster.Full); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.cluster.Close)
	config := load.Config{Gateways: r.cluster.GatewayURLs, Key: r.cluster.Key, Seed: seed, Fights: fights, Rate: rate}
	if r.load, err = load.Start(t.Context(), config); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.load.Close)
	// By then every table has started a fight.
	time.Sleep(2 * time.Duration(fights) * time.Second / time.Duration(rate))
	return r
}

// logDir is a folder that outlasts a failed test.
func logDir(t *testing.T) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "fray-faults-") //nolint:usetesting // t.TempDir is always removed
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if t.Failed() || *keepFlag {
			t.Logf("the logs and NATS's files are in %s", dir)
		} else if err := os.RemoveAll(dir); err != nil {
			t.Error(err)
		}
	})
	return dir
}

// shuffled is some kinds in the seed's order.
func (r *run) shuffled(kinds []kind) []kind {
	kinds = slices.Clone(kinds)
	r.random.Shuffle(len(kinds), func(i, j int) { kinds[i], kinds[j] = kinds[j], kinds[i] })
	return kinds
}

// suffer injects a fault, and reports whether the cluster recovered and every call that it held up ended.
func (r *run) suffer(k kind) bool {
	ctx, cancel := context.WithTimeout(r.t.Context(), patience)
	defer cancel()
	f := newFault(k, r.cluster, r.random)
	time.Sleep(time.Duration(200+r.random.IntN(400)) * time.Millisecond)
	began := time.Now()
	f.began = r.load.Now()
	err := f.inject(f, ctx)
	if err == nil {
		err = r.cluster.AwaitWhole(ctx)
	}
	if err == nil {
		err = r.load.AwaitAnswers(ctx)
	}
	f.ended = r.load.Now()
	r.faults = append(r.faults, f)
	r.t.Logf("%3d %-15s at %s, %5.1f s to %5.1f s, node-%d or gateway-%d: %s", len(r.faults), k.name, began.Format("15:04:05.000"),
		f.began.Seconds(), f.ended.Seconds(), f.node+1, f.gateway+1, f.describe(r.load.Evidence().Calls))
	if err != nil {
		r.t.Errorf("%s: %v", k.name, err)
	}
	return err == nil
}

// evidence reads the journal, once the load has ended.
func (r *run) evidence() audit.Evidence {
	ctx, cancel := context.WithTimeout(r.t.Context(), 10*patience)
	defer cancel()
	evidence := r.load.Evidence()
	var err error
	if evidence.Journal, err = r.cluster.Journal(ctx); err != nil {
		r.t.Fatal(err)
	}
	return evidence
}
