package bench

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"sync"
	"sync/atomic"
	"time"
)

// Span is how long a load runs.
type Span struct {
	Warmup   time.Duration `default:"3s" help:"How long to run before measuring."`
	Duration time.Duration `default:"8s" help:"How long to measure."`
}

func (s Span) check() error {
	return cmp.Or(within("--warmup", s.Warmup, 0, maxDuration), within("--duration", s.Duration, time.Millisecond, maxDuration))
}

// Timing is how many things were done while a load was measured, and how long each took.
type Timing struct {
	Count     int     `json:"count"`
	PerSecond float64 `json:"per_second"`
	P50       float64 `json:"p50_ms"`
	P99       float64 `json:"p99_ms"`
	Max       float64 `json:"max_ms"`
}

// bucketsPerE makes each bucket of a window 1% wider than the last.
const bucketsPerE = 100

// window is a histogram that takes durations only while it is open. It is safe for concurrent use.
type window struct {
	isOpen atomic.Bool
	count  atomic.Int64
	// buckets reach e^27 ns, which is nine minutes.
	buckets [27 * bucketsPerE]atomic.Int64
	// length is for how long it has been open.
	length time.Duration
}

func (w *window) add(took time.Duration) {
	if w.isOpen.Load() {
		w.buckets[min(len(w.buckets)-1, int(math.Round(bucketsPerE*math.Log(float64(max(1, took))))))].Add(1)
		w.count.Add(1)
	}
}

// during keeps the window open while some work is done. It may be opened again.
func (w *window) during(work func() error) error {
	began := time.Now()
	w.isOpen.Store(true)
	err := work()
	w.isOpen.Store(false)
	w.length += time.Since(began)
	return err
}

func (w *window) timing() Timing {
	count := w.count.Load()
	if count == 0 {
		return Timing{}
	}
	return Timing{Count: int(count), PerSecond: float64(count) / w.length.Seconds(), P50: w.quantile(0.5), P99: w.quantile(0.99), Max: w.quantile(1)}
}

// quantile is in milliseconds.
func (w *window) quantile(share float64) float64 {
	bucket := 0
	for left := int64(math.Ceil(share * float64(w.count.Load()))); ; bucket++ {
		if left -= w.buckets[bucket].Load(); left <= 0 {
			return math.Exp(float64(bucket)/bucketsPerE) / float64(time.Millisecond)
		}
	}
}

// timed is during, for a phase of which the target is told.
func (r *run) timed(phase string, w *window, work func() error) error {
	if r.Timed != nil {
		end, before := r.Timed(phase), w.count.Load()
		defer func() { end(int(w.count.Load() - before)) }()
	}
	return w.during(work)
}

// measure opens a window on work that is going on, after the warm-up. It stays
// open beyond the duration if it has nothing in it yet.
func (r *run) measure(ctx context.Context, phase string, span Span, w *window) error {
	if err := sleep(ctx, span.Warmup); err != nil {
		return err
	}
	return r.timed(phase, w, func() error {
		if err := sleep(ctx, span.Duration); err != nil {
			return err
		}
		return await(ctx, func() error {
			if w.count.Load() == 0 {
				return fmt.Errorf("no %s were completed", phase)
			}
			return nil
		})
	})
}

// repeat has workers each take a step again and again. Stop waits for the steps in hand.
func (r *run) repeat(ctx context.Context, workers int, step func(worker int) error) (stop func()) {
	var stopped atomic.Bool
	var working sync.WaitGroup
	for worker := range workers {
		working.Go(func() {
			for !stopped.Load() && ctx.Err() == nil {
				if err := step(worker); err != nil {
					r.fail(err)
				}
			}
		})
	}
	return func() {
		stopped.Store(true)
		working.Wait()
	}
}

// saturate measures workers that each take a step as soon as their last is done.
func (r *run) saturate(ctx context.Context, phase string, span Span, workers int, step func(worker int) error) (Timing, error) {
	var steps window
	stop := r.repeat(ctx, workers, func(worker int) error { return steps.time(func() error { return step(worker) }) })
	err := r.measure(ctx, phase, span, &steps)
	stop()
	return steps.timing(), cmp.Or(err, ctx.Err())
}

// time adds how long something takes.
func (w *window) time(do func() error) error {
	began := time.Now()
	err := do()
	w.add(time.Since(began))
	return err
}

// keepUp takes a step again and again for some time, and at least once.
func keepUp(length time.Duration, step func() error) error {
	for began := time.Now(); ; {
		if err := step(); err != nil || time.Since(began) >= length {
			return err
		}
	}
}
