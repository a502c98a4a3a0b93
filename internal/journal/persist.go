package journal

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// tryTimeout is the least wait before a request is taken for lost. JetStream drops those that it gets during an election.
	tryTimeout = 500 * time.Millisecond
	// longestTry bounds the wait for one that seems to be queued.
	longestTry = 4 * time.Second
	// retryWait follows a request that failed at once.
	retryWait = 50 * time.Millisecond
)

// JetStream's codes that nats.go does not name.
const (
	codeAccountFull        jetstream.ErrorCode = 10002
	codeNoPeers            jetstream.ErrorCode = 10005
	codeNoLeader           jetstream.ErrorCode = 10008
	codeServerFull         jetstream.ErrorCode = 10023
	codeStorageFull        jetstream.ErrorCode = 10047
	codeOverMaxMessageSize jetstream.ErrorCode = 10054
	codeStoreFailed        jetstream.ErrorCode = 10077
	codeStreamOffline      jetstream.ErrorCode = 10118
	// codeWriteInFlight answers an append while another on its subject is being
	// replicated. A sole writer gets it now and then, just after its own ack.
	codeWriteInFlight   jetstream.ErrorCode = 10164
	codeTooManyRequests jetstream.ErrorCode = 10167
)

func codeOf(err error) jetstream.ErrorCode {
	if refused, ok := errors.AsType[*jetstream.APIError](err); ok {
		return refused.ErrorCode
	}
	return 0
}

// isPassing reports a failure that an election or a reconnection will cure.
func isPassing(err error) bool {
	switch codeOf(err) {
	case 0:
		return err != nil && !errors.Is(err, nats.ErrMaxPayload) && !errors.Is(err, nats.ErrConnectionClosed)
	case codeNoPeers, codeNoLeader, codeStreamOffline, codeTooManyRequests:
		return true
	default:
		return false
	}
}

// persist repeats a request, which must be safe to repeat, until JetStream
// answers it or ctx is done.
func persist[T any](ctx context.Context, l *lane, request func(context.Context) (T, error)) (result T, err error) {
	for {
		if shut := l.gate.pass(ctx); shut != nil {
			return result, cmp.Or(err, shut)
		}
		try, cancel := context.WithTimeout(ctx, longestTry)
		var lost bool
		result, lost, err = send(try, l, request, cancel)
		cancel()
		if !isPassing(err) || ctx.Err() != nil {
			return result, err
		}
		if l.gate.doubt(); !lost {
			time.Sleep(retryWait)
		}
	}
}
