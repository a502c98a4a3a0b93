package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strconv"

	"github.com/frayserver/fray/internal/bench"
	"github.com/frayserver/fray/internal/testbed"
)

// peer is a server in bench/peers. Its targets bound Fray's CPU for a move, as a multiple of its own.
type peer struct {
	folder, name            string
	defaultSync, syncAlways float64
}

var peers = []peer{{"bgio", "boardgame.io", 0.5, 1}, {"colyseus", "Colyseus", 2, 0}, {"ws", "bare ws", 0, 0}}

// peerResult is what bench/peers/duel.js prints.
type peerResult struct {
	Moves        bench.Timing `json:"moves"`
	CPU          float64      `json:"cpu_us"`
	KiBPerSocket float64      `json:"kib_per_socket"`
}

func (c *command) duel(ctx context.Context) (all figures, err error) {
	load := standard[bench.Duel]()
	load.Rooms, load.Span, load.Frames = c.scaled(load.Rooms), c.span(), c.Frames
	rivals := slices.DeleteFunc(slices.Clone(peers), func(p peer) bool { return !slices.Contains(c.Peers, p.folder) })
	results := make([]peerResult, len(rivals))
	for i, p := range rivals {
		if results[i], err = p.play(ctx, load); err != nil {
			return nil, fmt.Errorf("%s: %w", p.name, err)
		}
		s := sheet{&all, p.name}
		s.add("CPU for a move", results[i].CPU, "µs")
		s.timing("moves", results[i].Moves)
		s.add("resident for an idle socket", results[i].KiBPerSocket, "KiB")
	}
	own, err := c.onEach(ctx, "duel", c.duelVariants(), nil, func(r *rig) error {
		load.Commands, load.BySession = r.variant.Commands, r.variant.bySession
		result, err := load.Drive(ctx, r.target)
		if err != nil {
			return err
		}
		moves := r.phases[bench.PhaseMoves]
		r.add("CPU for a move", moves.cpu(), "µs")
		r.split(moves, true)
		r.timing("moves", result.Moves)
		for i, p := range rivals {
			f := r.add("CPU against "+p.name, moves.cpu(), "µs").against(p.name, results[i].CPU)
			switch {
			case load.BySession: // the peers have nothing like it
			case r.variant.DefaultSync:
				f.AtMost = p.defaultSync
			default:
				f.AtMost = p.syncAlways
			}
		}
		return nil
	})
	return append(all, own...), err
}

// duelVariants has sessions followed only in the first variant.
func (c *command) duelVariants() (all []variant) {
	byCombat := c.bySeenSeq(c.variants(1, "default", "always"))
	if slices.Contains(c.Subscribe, "combat") {
		all = byCombat
	}
	if v := byCombat[0]; slices.Contains(c.Subscribe, "session") {
		v.bySession, v.title = true, v.title+", by session"
		all = append(all, v)
	}
	return all
}

func (p peer) play(ctx context.Context, load bench.Duel) (result peerResult, err error) {
	// npm writes this file last.
	if _, err := os.Stat(testbed.Path("bench", "peers", "node_modules", ".package-lock.json")); err != nil {
		note("installing the peers")
		if _, err := inPeers(ctx, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"); err != nil {
			return result, err
		}
	}
	note("duel: %s", p.name)
	line, err := inPeers(ctx, "node", "duel.js", p.folder, strconv.Itoa(load.Rooms),
		strconv.FormatInt(load.Warmup.Milliseconds(), 10), strconv.FormatInt(load.Duration.Milliseconds(), 10))
	if err != nil {
		return result, err
	}
	return result, json.Unmarshal(line, &result)
}

func inPeers(ctx context.Context, program string, args ...string) ([]byte, error) {
	command := exec.CommandContext(ctx, program, args...)
	command.Dir, command.Stderr = testbed.Path("bench", "peers"), os.Stderr
	output, err := command.Output()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w; the peers need Node 20 or later, and --peers none leaves them out", program, err)
	}
	return output, nil
}
