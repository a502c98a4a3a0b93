package journal

import (
	"context"
	"sync"
	"time"
)

const (
	// probeEvery is how late a new leader may be noticed.
	probeEvery = 50 * time.Millisecond
	// probeFor bounds a round of probes, so that none goes on with nobody waiting.
	probeFor = 2 * time.Second
	// electionLike is the wait for a probe's answer that is taken for more than a busy journal.
	electionLike = 300 * time.Millisecond
)

// gate holds requests back while the journal does not answer, and probes for them all.
//
// A server remembers each API request that got no answer for two minutes, and walks
// all of them whenever a wildcard subscription ends. If every read were repeated
// throughout an election, the next change of partitions would stall the servers.
type gate struct {
	// probe is a cheap request that only a leader answers.
	probe func(context.Context) error
	// vigil is unsettled by a silence that may be an election's.
	vigil vigil

	mutex sync.Mutex
	shut  bool
	// round is nil unless probes are being sent, and is closed when they stop.
	round chan struct{}
}

// doubt shuts the gate until the journal next answers a probe.
func (g *gate) doubt() {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.shut = true
}

// pass returns once the gate is open, or ctx is done.
func (g *gate) pass(ctx context.Context) error {
	for round := g.waitFor(); round != nil; round = g.waitFor() {
		select {
		case <-round:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

// waitFor returns nil if the gate is open.
func (g *gate) waitFor() <-chan struct{} {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.shut && g.round == nil {
		g.round = make(chan struct{})
		go g.probeRound()
	}
	return g.round
}

// probeRound overlaps its probes, since a slow journal answers late and an election not at all.
func (g *gate) probeRound() {
	ctx, cancel := context.WithTimeout(context.Background(), probeFor)
	defer cancel()
	answered, answer := context.WithCancel(context.Background())
	defer answer()
	began, ticker := time.Now(), time.NewTicker(probeEvery)
	defer ticker.Stop()
	for answered.Err() == nil && ctx.Err() == nil {
		go func() {
			if !isPassing(g.probe(ctx)) {
				answer()
			}
		}()
		select {
		case <-ticker.C:
		case <-answered.Done():
		}
	}
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if silence := time.Since(began); silence > electionLike {
		g.vigil.unsettle(silence > followsWithin)
	}
	close(g.round)
	g.shut, g.round = answered.Err() == nil, nil
}
