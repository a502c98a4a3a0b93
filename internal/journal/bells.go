package journal

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/frayserver/fray/internal/address"
)

const (
	// ringAgain is how long a bell that is not silenced takes to ring again. It also bounds
	// the delay when JetStream forgets a bell that is due, as it does at every purge.
	ringAgain = 4 * time.Second
	// maxRinging bounds a queue's bells that have rung and are not silenced.
	maxRinging = 4096
	// maxListeners bounds those who wait on one queue.
	maxListeners = 512
	// minListen is the shortest wait that is worth asking for.
	minListen = 5 * time.Millisecond
)

// ErrCrowded says that too many are waiting on a queue of bells.
var ErrCrowded = errors.New("too many are waiting")

// Bells is a durable queue with a bell for each record, which any number may share.
// A bell rings for one of them, and again until it is silenced or its record is purged.
type Bells struct {
	conn     *nats.Conn
	consumer jetstream.Consumer
}

// Bell tells of a record, and holds nothing of it.
type Bell struct {
	Handle   address.Handle
	Position uint64
	// Cord lets any node ring it again, with Journal.Ring.
	Cord string

	conn *nats.Conn
}

// CreateBells makes a queue for the records after a position, of one session or,
// if that is empty, of all. It may be repeated.
func (j *Journal) CreateBells(ctx context.Context, name, sessionID string, after uint64) (Bells, error) {
	config := jetstream.ConsumerConfig{
		Durable: name, HeadersOnly: true, DeliverPolicy: jetstream.DeliverByStartSequencePolicy, OptStartSeq: after + 1,
		AckPolicy: jetstream.AckExplicitPolicy, AckWait: ringAgain, MaxAckPending: maxRinging, MaxWaiting: maxListeners,
	}
	if sessionID != "" {
		config.FilterSubject = subjectPrefix + address.SessionFilter(sessionID)
	}
	return j.bells(ctx, func(ctx context.Context) (jetstream.Consumer, error) { return j.stream.CreateConsumer(ctx, config) })
}

// Bells finds a queue, or returns ErrNotFound.
func (j *Journal) Bells(ctx context.Context, name string) (Bells, error) {
	return j.bells(ctx, func(ctx context.Context) (jetstream.Consumer, error) { return j.stream.Consumer(ctx, name) })
}

func (j *Journal) bells(ctx context.Context, get func(context.Context) (jetstream.Consumer, error)) (Bells, error) {
	switch consumer, err := ask(ctx, j.consumers, get); {
	case errors.Is(err, jetstream.ErrConsumerNotFound):
		return Bells{}, ErrNotFound
	case isFull(err), errors.Is(err, jetstream.ErrMaximumConsumersLimit):
		return Bells{}, fmt.Errorf("%w: %w", ErrFull, err)
	case err != nil:
		return Bells{}, fmt.Errorf("open a consumer of the journal: %w", err)
	default:
		return Bells{conn: j.jetStream.Conn(), consumer: consumer}, nil
	}
}

// DeleteBells removes a queue, if there is one.
func (j *Journal) DeleteBells(ctx context.Context, name string) error {
	_, err := ask(ctx, j.consumers, func(ctx context.Context) (struct{}, error) { return struct{}{}, j.stream.DeleteConsumer(ctx, name) })
	if err != nil && !errors.Is(err, jetstream.ErrConsumerNotFound) {
		return fmt.Errorf("delete a consumer of the journal: %w", err)
	}
	return nil
}

// Take returns up to so many of the bells that are due.
func (b Bells) Take(count int) ([]Bell, error) { return b.collect(b.consumer.FetchNoWait(count)) }

// Await returns the next bell to ring, or none if ctx, which needs a deadline, is done first.
func (b Bells) Await(ctx context.Context) ([]Bell, error) {
	if deadline, _ := ctx.Deadline(); time.Until(deadline) < minListen {
		return nil, nil
	}
	bells, err := b.collect(b.consumer.Fetch(1, jetstream.FetchContext(ctx)))
	if ctx.Err() != nil {
		err = nil
	}
	return bells, err
}

func (b Bells) collect(batch jetstream.MessageBatch, err error) (bells []Bell, _ error) {
	if err == nil {
		for message := range batch.Messages() {
			bell := Bell{Cord: message.Reply(), conn: b.conn}
			metadata, metadataErr := message.Metadata()
			handle, handleErr := address.ParseHandle(string(handleOf(message.Subject())))
			if metadataErr != nil || handleErr != nil { // Fray did not write it
				bell.Silence()
				continue
			}
			bell.Handle, bell.Position = handle, metadata.Sequence.Stream
			bells = append(bells, bell)
		}
		err = batch.Error()
	}
	switch {
	case err == nil || len(bells) > 0:
		return bells, nil
	case errors.Is(err, jetstream.ErrConsumerDeleted):
		return nil, ErrNotFound
	case strings.Contains(err.Error(), "MaxWaiting"):
		return nil, ErrCrowded
	default:
		return nil, fmt.Errorf("fetch from a consumer of the journal: %w", err)
	}
}

// Silence is done with a bell.
func (b Bell) Silence() { b.pull("+ACK") }

// RingWithin has a bell ring again after a time, or sooner.
func (b Bell) RingWithin(delay time.Duration) {
	switch {
	case delay <= 0:
		b.pull("-NAK")
	case delay < ringAgain:
		b.pull("-NAK " + delay.String())
	}
}

// pull waits for no answer: if it is lost, the bell rings again.
func (b Bell) pull(word string) { _ = b.conn.Publish(b.Cord, []byte(word)) }

// Ring has a bell ring again now, unless it has been silenced. If that fails, it does so by itself shortly.
func (j *Journal) Ring(ctx context.Context, cord string) {
	ctx, cancel := context.WithTimeout(ctx, tryTimeout)
	defer cancel()
	_, _ = j.jetStream.Conn().RequestWithContext(ctx, cord, []byte("-NAK"))
}
