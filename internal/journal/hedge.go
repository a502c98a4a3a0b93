package journal

import (
	"context"
	"time"
)

// hedge is persist for a request whose copies may overlap: it still listens for
// the first while it sends others. A journal that is slower than tryTimeout would
// otherwise answer only copies that had been given up, and stay busy with them.
func hedge[T any](ctx context.Context, l *lane, request func(context.Context) (T, error)) (result T, err error) {
	if err := l.gate.pass(ctx); err != nil {
		return result, err
	}
	type answer struct {
		result T
		err    error
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	later := make(chan answer, 1)
	repeat := func() {
		l.gate.doubt()
		result, err := persist(ctx, l, request)
		later <- answer{result, err}
		cancel()
	}
	result, repeated, err := send(ctx, l, request, repeat)
	if !isPassing(err) {
		return result, err
	}
	if !repeated {
		time.Sleep(retryWait)
		repeat()
	}
	last := <-later
	return last.result, last.err
}
