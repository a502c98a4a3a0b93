package journal

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/nats-io/nats.go/jetstream"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
)

// Errors of reads.
var (
	ErrNotFound   = errors.New("no such record")
	ErrUnreadable = errors.New("unreadable record")
)

// Head is a combat's last record.
func (j *Journal) Head(ctx context.Context, handle address.Handle) (Entry, error) {
	return j.last(ctx, string(handle))
}

// First is the record that started a combat.
func (j *Journal) First(ctx context.Context, handle address.Handle) (Entry, error) {
	return j.next(ctx, string(handle), 0)
}

// At is the record at a position.
func (j *Journal) At(ctx context.Context, position uint64) (Entry, error) {
	return j.read(ctx, func() (*jetstream.RawStreamMsg, error) { return j.stream.GetMsg(ctx, position) })
}

// Setup is the engine's setup that goes with an entry's state.
func (j *Journal) Setup(ctx context.Context, entry Entry) ([]byte, error) {
	if entry.GetSetupAt() == 0 {
		return entry.GetSetup(), nil
	}
	holder, err := j.At(ctx, entry.GetSetupAt())
	if errors.Is(err, ErrNotFound) {
		return nil, fmt.Errorf("%w at %d: its setup is gone", ErrUnreadable, entry.Position)
	}
	return holder.GetSetup(), err
}

// last is the last record whose handle matches a filter.
func (j *Journal) last(ctx context.Context, filter string) (Entry, error) {
	return j.read(ctx, func() (*jetstream.RawStreamMsg, error) {
		return j.stream.GetLastMsgForSubject(ctx, subjectPrefix+filter)
	})
}

// next is the first record after a position whose handle matches a filter.
func (j *Journal) next(ctx context.Context, filter string, after uint64) (Entry, error) {
	return j.read(ctx, func() (*jetstream.RawStreamMsg, error) {
		return j.stream.GetMsg(ctx, after+1, jetstream.WithGetMsgSubject(subjectPrefix+filter))
	})
}

// awaitTurn waits until fewer than maxReads are in flight.
func (j *Journal) awaitTurn(ctx context.Context) (done func(), err error) {
	select {
	case j.reads <- struct{}{}:
		return func() { <-j.reads }, nil
	case <-ctx.Done():
		return nil, fmt.Errorf("wait to read the journal: %w", ctx.Err())
	}
}

// read asks the stream's leader for one record.
func (j *Journal) read(ctx context.Context, get func() (*jetstream.RawStreamMsg, error)) (Entry, error) {
	done, err := j.awaitTurn(ctx)
	if err != nil {
		return Entry{}, err
	}
	defer done()
	message, err := get()
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return Entry{}, ErrNotFound
	}
	if err != nil {
		return Entry{}, fmt.Errorf("read the journal: %w", err)
	}
	record := &Record{}
	if err := proto.Unmarshal(message.Data, record); err != nil {
		return Entry{}, fmt.Errorf("%w at %d: %w", ErrUnreadable, message.Sequence, err)
	}
	if record.GetFormat() != format || len(record.GetEvents()) == 0 {
		return Entry{}, fmt.Errorf("%w at %d: it has format %d and %d events; this release reads format %d",
			ErrUnreadable, message.Sequence, record.GetFormat(), len(record.GetEvents()), format)
	}
	return Entry{Record: record, Position: message.Sequence, Handle: address.Handle(strings.TrimPrefix(message.Subject, subjectPrefix))}, nil
}
