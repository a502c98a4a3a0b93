// Package bench puts loads on a running cluster, checks every answer and event,
// and times them. It knows the cluster's addresses and key, and nothing of its
// processes. Each load's tags make it a program's flags, and hold its defaults.
package bench

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"golang.org/x/sync/errgroup"

	"github.com/frayserver/fray/internal/auth"
	"github.com/frayserver/fray/messages"
)

const (
	// patience bounds a call, and each wait for what must follow from one.
	patience = time.Minute
	// setupWorkers is how many combats or sockets are opened or deleted at once.
	setupWorkers = 32
	maxCombats   = 1_000_000
	maxSockets   = 1_000_000
	maxDuration  = 24 * time.Hour
)

// Phases, as a target is told of them.
const (
	PhaseMoves      = "moves"
	PhaseAppends    = "appends"
	PhaseDeliveries = "deliveries"
	PhaseCombats    = "combats"
	PhaseIdle       = "idle"
)

// Target is a cluster.
type Target struct {
	// Gateways take sockets in turn, with tokens that Key signs.
	Gateways []string
	Key      auth.Key
	// NATS carries the host's calls. If it is nil, a gateway does.
	NATS *nats.Conn
	// Keep leaves a load's sessions behind, for a cluster that will be thrown away.
	Keep bool

	// Timed, if set, is told when a timed phase begins. What it returns is told at
	// the end how many moves, commands or deliveries there were.
	Timed func(phase string) (end func(count int))
	// Held, if set, is called while a load holds all its combats or sockets, idle.
	Held func(context.Context) error
}

// run is one load on a target.
type run struct {
	Target

	host host
	// id is in the name of all that the run makes.
	id                string
	sessions, sockets atomic.Int64
	// fail ends the run, from any goroutine.
	fail       context.CancelCauseFunc
	background sync.WaitGroup
}

// drive runs a load, waits for its goroutines, and deletes its sessions however it ended.
func drive[Result any](ctx context.Context, t Target, invalid error, load func(context.Context, *run) (Result, error)) (result Result, err error) {
	if invalid != nil {
		return result, invalid
	}
	r := &run{Target: t, id: strings.ToLower(rand.Text()[:len("journal")])}
	var hangUp func()
	if r.host, hangUp, err = dialHost(ctx, t); err != nil {
		return result, err
	}
	defer hangUp()
	running, fail := context.WithCancelCause(ctx)
	r.fail = fail
	result, err = load(running, r)
	err = cmp.Or(context.Cause(running), err)
	fail(nil)
	r.background.Wait()
	if t.Keep {
		return result, err
	}
	return result, errors.Join(err, r.deleteSessions(context.WithoutCancel(ctx)))
}

func (r *run) session(number int) string { return "bench-" + r.id + "-" + strconv.Itoa(number) }

func (r *run) newSession() string { return r.session(int(r.sessions.Add(1)) - 1) }

func (r *run) deleteSessions(ctx context.Context) error {
	err := each(ctx, int(r.sessions.Load()), func(ctx context.Context, i int) error {
		_, err := r.host(ctx, &messages.DeleteSessionRequest{SessionId: r.session(i)})
		return err
	})
	if err != nil {
		return fmt.Errorf("delete the sessions %s to %s: %w", r.session(0), r.session(int(r.sessions.Load())-1), err)
	}
	return nil
}

// spawn runs a goroutine whose failure is the run's, unless its context has ended.
func (r *run) spawn(ctx context.Context, work func() error) {
	r.background.Go(func() {
		if err := work(); err != nil && ctx.Err() == nil {
			r.fail(err)
		}
	})
}

func (r *run) held(ctx context.Context) error {
	if r.Held == nil {
		return nil
	}
	return r.Held(ctx)
}

// each does something for 0 to count-1, a few at a time, until one fails.
func each(ctx context.Context, count int, do func(ctx context.Context, i int) error) error {
	return eachAmong(ctx, setupWorkers, count, do)
}

func eachAmong(ctx context.Context, workers, count int, do func(ctx context.Context, i int) error) error {
	group, working := errgroup.WithContext(ctx)
	group.SetLimit(workers)
	for i := 0; i < count && working.Err() == nil; i++ {
		group.Go(func() error { return do(working, i) })
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

func sleep(ctx context.Context, length time.Duration) error {
	select {
	case <-time.After(length):
	case <-ctx.Done():
	}
	return ctx.Err()
}

// await repeats a check until it passes, or for patience.
func await(ctx context.Context, check func() error) error {
	for deadline := time.Now().Add(patience); ; {
		if err := check(); err == nil || time.Now().After(deadline) {
			return err
		}
		if err := sleep(ctx, 5*time.Millisecond); err != nil {
			return err
		}
	}
}

// receive waits for a value, or for patience.
func receive[T any](ctx context.Context, from <-chan T, what string) (value T, err error) {
	select {
	case value = <-from:
		return value, nil
	case <-time.After(patience):
		return value, fmt.Errorf("waited %v for %s", patience, what)
	case <-ctx.Done():
		return value, ctx.Err()
	}
}

func within[T int | time.Duration](flag string, value, low, high T) error {
	if value < low || value > high {
		return fmt.Errorf("%s must be from %v to %v, not %v", flag, low, high, value)
	}
	return nil
}
