package journal

import (
	"context"
	"errors"
	"fmt"
	"time"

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
)

const (
	// codeOverMaxMessageSize answers a record over the stream's max_msg_size.
	codeOverMaxMessageSize jetstream.ErrorCode = 10054
	// codeWriteInFlight answers an append while another on its subject is being
	// replicated. A sole writer gets it now and then, just after its own ack.
	codeWriteInFlight jetstream.ErrorCode = 10164
	inFlightWait                          = time.Millisecond
)

// Append stores a record if record.Previous is still the combat's last, and
// returns once it is acknowledged.
//
// It sets no Nats-Msg-Id: JetStream checks that before the fence, and would tell
// a stale writer that it had succeeded.
func (j *Journal) Append(ctx context.Context, handle address.Handle, record *Record) (Entry, error) {
	record.Format = format
	data, err := proto.Marshal(record)
	if err != nil {
		return Entry{}, fmt.Errorf("encode a record: %w", err)
	}
	for {
		ack, err := j.jetStream.Publish(ctx, subjectPrefix+string(handle), data,
			jetstream.WithExpectLastSequencePerSubject(record.GetPrevious()))
		refused, _ := errors.AsType[*jetstream.APIError](err)
		switch {
		case err == nil:
			return Entry{Record: record, Position: ack.Sequence, Handle: handle}, nil
		case errors.Is(err, nats.ErrMaxPayload), refused != nil && refused.ErrorCode == codeOverMaxMessageSize:
			return Entry{}, ErrTooLarge
		case refused != nil && refused.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequence:
			return Entry{}, ErrStale
		case refused != nil && refused.ErrorCode == codeWriteInFlight && ctx.Err() == nil:
			time.Sleep(inFlightWait)
		default:
			return Entry{}, fmt.Errorf("append to the journal: %w", err)
		}
	}
}
