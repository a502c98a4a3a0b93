// Command bench builds Fray, runs it as real processes on loopback under the loads
// of internal/bench, and prints each figure beside its target. See docs/performance.md.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/alecthomas/kong"

	"github.com/frayserver/fray/internal/bench"
	"github.com/frayserver/fray/internal/program"
	"github.com/frayserver/fray/internal/testbed"
)

const description = `Measures Fray on this machine, which must run Linux. It exits with 1 if a load finds an answer or event missing, repeated or out of order, ` +
	`and not for a missed target. The servers get GOGC, GOMAXPROCS, GOMEMLIMIT, GODEBUG and FRAY_* from the environment.`

func main() { program.Main("bench", description, &command{}) }

type benchmark struct {
	name string
	run  func(*command, context.Context) (figures, error)
}

var benchmarks = []benchmark{
	{"duel", (*command).duel},
	{"intents", (*command).intents},
	{"latency", (*command).latency},
	{"combats", (*command).combats},
	{"unloaded", (*command).unloaded},
	{"sockets", (*command).sockets},
	{"spectators", (*command).spectators},
	{"records", (*command).records},
	{"history", (*command).history},
	{"failover", (*command).failover},
	{"soak", (*command).soak},
}

type command struct {
	Names []string `arg:"" enum:"all,duel,intents,latency,combats,unloaded,sockets,spectators,records,history,failover,soak" help:"Any of ${enum}."`

	Scale    float64        `default:"1" help:"Multiplies each benchmark's number of rooms, combats or sockets."`
	Duration time.Duration  `help:"How long to measure: by default 8s, 1m of idle sockets, and a soak of 20m."`
	Warmup   *time.Duration `help:"How long to run before measuring; 3s by default."`
	Settle   time.Duration  `default:"11s" help:"How long to leave a new cluster alone. For its first 10 s a node also reads back every record."`
	Rounds   int            `default:"1" help:"Run each benchmark so many times, and print the medians."`

	Servers   int      `enum:"0,1,3" default:"0" placeholder:"N" help:"NATS servers, each with a replica: 1 or 3, in place of the benchmark's own number."`
	Sync      []string `enum:"default,always" placeholder:"MODE" help:"NATS's sync_interval: default, always or both, in place of the benchmark's own."`
	SeenSeq   []string `enum:"with,without" default:"with,without" help:"Whether commands have seen_seq, in duel, intents and latency. Failover takes the first."`
	Subscribe []string `enum:"combat,session" default:"combat,session" help:"What the duel's sockets subscribe to."`
	Peers     []string `enum:"bgio,colyseus,ws,none" default:"bgio,colyseus,ws" help:"Whom the duel is also run on; none for Fray alone."`
	bench.Frames

	Dir     string `type:"path" placeholder:"DIR" help:"Folder for the programs, journals and logs, on the disk to be measured; .tools/bench by default."`
	NoBuild bool   `help:"Use the programs that are in that folder."`
	Profile string `type:"path" placeholder:"DIR" help:"Save CPU and heap profiles of the node and gateway there. It adds a little to their CPU."`
	JSON    bool   `name:"json" help:"Print JSON, one figure to a line."`
}

// Validate is kong's hook.
func (c *command) Validate() error {
	if !(c.Scale > 0 && c.Scale <= 100) || c.Rounds < 1 || len(c.SeenSeq) == 0 || len(c.Subscribe) == 0 {
		return errors.New("--scale must be above 0 and at most 100, --rounds at least 1, and --seen-seq and --subscribe not empty")
	}
	return nil
}

func (c *command) Run(ctx context.Context) error {
	if _, err := cpuTime(os.Getpid()); err != nil {
		return err
	}
	c.Dir = cmp.Or(c.Dir, testbed.Path(".tools", "bench"))
	if !c.NoBuild {
		if err := build(ctx, c.Dir); err != nil {
			return err
		}
	}
	for _, b := range benchmarks {
		if !slices.Contains(c.Names, b.name) && !slices.Contains(c.Names, "all") {
			continue
		}
		rounds := make([]figures, c.Rounds)
		for i := range rounds {
			var err error
			if rounds[i], err = b.run(c, ctx); err != nil {
				return fmt.Errorf("%s: %w", b.name, err)
			}
		}
		if err := medians(rounds).print(b.name, c.JSON); err != nil {
			return err
		}
	}
	return nil
}

// build puts the programs in a folder of their own, where no later build changes them in mid-run.
func build(ctx context.Context, dir string) error {
	note("building into %s", dir)
	names := []string{"combatd", "gateway", "natsd"}
	built, err := testbed.Build(ctx, "", names...)
	if err = cmp.Or(err, os.MkdirAll(dir, 0o755)); err != nil {
		return err
	}
	for _, name := range names {
		binary, err := os.ReadFile(filepath.Join(built, name))
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), binary, 0o755)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// note tells of progress.
func note(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }

// standard is a load with its defaults.
func standard[Load any]() (load Load) {
	if err := kong.ApplyDefaults(&load); err != nil {
		panic(err) // a tag is wrong
	}
	return load
}

func (c *command) scaled(count int) int { return max(1, int(float64(count)*c.Scale+0.5)) }

func (c *command) span() bench.Span {
	span := standard[bench.Span]()
	if span.Duration = cmp.Or(c.Duration, span.Duration); c.Warmup != nil {
		span.Warmup = *c.Warmup
	}
	return span
}
