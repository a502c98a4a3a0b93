package journal

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
)

// Errors of Append after which the record is certainly not stored by this call.
// After any other, the outcome is unknown.
var (
	ErrStale    = errors.New("another record has been appended to the combat")
	ErrTooLarge = errors.New("the record is larger than a NATS message")
	ErrFull     = errors.New("the journal is full")
)

// Append stores a record if record.Previous is still the combat's last, and
// returns once it is acknowledged. While the journal does not answer, it sends
// the same bytes with the same fence, of which at most one copy can be stored.
//
// It sets no Nats-Msg-Id: JetStream checks that before the fence, and would tell
// a stale writer that it had succeeded.
func (j *Journal) Append(ctx context.Context, handle address.Handle, record *Record) (Entry, error) {
	record.Format = format
	data, err := record.MarshalVT()
	if err != nil {
		return Entry{}, fmt.Errorf("encode a record: %w", err)
	}
	ack, unanswered, err := j.publish(ctx, subjectPrefix+string(handle), data, fence(record.GetPrevious())...)
	switch code := codeOf(err); {
	case err == nil:
		return Entry{Record: record, Position: ack.Sequence, Handle: handle}, nil
	case errors.Is(err, nats.ErrMaxPayload), code == codeOverMaxMessageSize:
		return Entry{}, ErrTooLarge
	case code == jetstream.JSErrCodeStreamWrongLastSequence && unanswered:
		return j.findOwn(ctx, handle, record)
	case code == jetstream.JSErrCodeStreamWrongLastSequence:
		return Entry{}, ErrStale
	case isFull(err) && !unanswered:
		return Entry{}, fmt.Errorf("%w: %w", ErrFull, err)
	default:
		return Entry{}, fmt.Errorf("append to the journal: %w", err)
	}
}

// findOwn tells whether it was an earlier copy of a record that moved the fence.
func (j *Journal) findOwn(ctx context.Context, handle address.Handle, record *Record) (Entry, error) {
	stored, err := j.next(ctx, string(handle), record.GetPrevious())
	switch {
	case errors.Is(err, ErrNotFound), err == nil && !proto.Equal(stored.Record, record):
		return Entry{}, ErrStale
	case err != nil:
		return Entry{}, err
	default:
		return Entry{Record: record, Position: stored.Position, Handle: handle}, nil
	}
}

// isFull reports a refusal by the stream's, the account's or the server's limit.
func isFull(err error) bool {
	code := codeOf(err)
	return slices.Contains([]jetstream.ErrorCode{codeAccountFull, codeServerFull, codeStorageFull}, code) ||
		code == codeStoreFailed && strings.Contains(err.Error(), "maximum")
}
