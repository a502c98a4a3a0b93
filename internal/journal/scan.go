package journal

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/address"
)

const (
	// A fetch must be able to hold the largest record.
	fetchBytes = 16 << 20
	// fetchRecords sizes a fetch's channel, which by default takes 16 MB.
	fetchRecords = 1024
	fetchWait    = 250 * time.Millisecond
	// scanSetupTimeout bounds JetStream's search for each combat's last record.
	scanSetupTimeout = 10 * time.Second
	// A scan waits up to longestYield before each fetch while more than busyReads are in flight. After a
	// failover those are for combats whose callers are waiting, and most deadlines are far off.
	longestYield = 500 * time.Millisecond
	busyReads    = maxReads / 2
	// scanLinger is how long JetStream keeps a scan's consumer once nobody reads it.
	scanLinger = 10 * time.Second
)

var errScanGap = errors.New("a record was lost on its way")

// Sighting is a glance at a record, at its position.
type Sighting struct {
	*Glance

	Position uint64
	Handle   address.Handle
}

// Glance is the part of an entry that a scan sees.
func (e Entry) Glance() Sighting {
	return Sighting{Glance: &Glance{CommittedAtUnixMs: e.GetCommittedAtUnixMs(), Clock: e.GetClock()}, Position: e.Position, Handle: e.Handle}
}

// Scan shows the last record of each combat in some partitions, and every later
// one until follow has passed. After an error, some may have been missed.
func (j *Journal) Scan(ctx context.Context, partitions []address.Partition, follow time.Duration, see func(Sighting)) error {
	if err := j.scan(ctx, partitions, time.Now().Add(follow), see); err != nil {
		return fmt.Errorf("scan the journal: %w", err)
	}
	return nil
}

func (j *Journal) scan(ctx context.Context, partitions []address.Partition, until time.Time, see func(Sighting)) error {
	config := jetstream.ConsumerConfig{
		DeliverPolicy: jetstream.DeliverLastPerSubjectPolicy, AckPolicy: jetstream.AckNonePolicy,
		MemoryStorage: true, Replicas: 1, InactiveThreshold: scanLinger,
	}
	for _, p := range partitions {
		config.FilterSubjects = append(config.FilterSubjects, subjectPrefix+p.Filter())
	}
	// This waits out an election, during which the next request would only time out.
	if _, err := j.End(ctx); err != nil {
		return err
	}
	setup, cancel := context.WithTimeout(ctx, scanSetupTimeout)
	defer cancel()
	consumer, err := j.stream.CreateConsumer(setup, config)
	s := scanner{store: j.store, consumer: consumer, see: see}
	for err == nil && time.Now().Before(until) {
		_, err = s.fetch(ctx)
	}
	if err != nil {
		return err
	}
	end, err := j.End(ctx)
	for level := false; err == nil && !level && s.position < end; {
		level, err = s.fetch(ctx)
	}
	return err
}

type scanner struct {
	store    *store
	consumer jetstream.Consumer
	see      func(Sighting)
	// seen counts the records so far, of which the last was at position.
	seen, position uint64
}

// fetch shows the records that come within a short wait, and reports whether no more are left.
func (s *scanner) fetch(ctx context.Context) (level bool, err error) {
	for until := time.Now().Add(longestYield); len(s.store.reads) > busyReads && time.Now().Before(until); {
		time.Sleep(retryWait)
	}
	batch, err := s.consumer.Fetch(fetchRecords, jetstream.FetchMaxBytes(fetchBytes), jetstream.FetchMaxWait(fetchWait))
	if err != nil {
		return false, err
	}
	before := s.seen
	for message := range batch.Messages() {
		if err == nil {
			err = s.show(message)
		}
	}
	if err = errors.Join(err, batch.Error(), ctx.Err()); err != nil || s.seen > before {
		return false, err
	}
	// Silence may also mean that the consumer has gone with its server.
	ctx, cancel := context.WithTimeout(ctx, 4*tryTimeout)
	defer cancel()
	info, err := s.consumer.Info(ctx)
	if err != nil {
		return false, err
	}
	if info.Delivered.Consumer != s.seen {
		return false, errScanGap
	}
	return info.NumPending == 0, nil
}

func (s *scanner) show(message jetstream.Msg) error {
	metadata, err := message.Metadata()
	if s.seen++; err != nil || metadata.Sequence.Consumer != s.seen {
		return errors.Join(err, errScanGap)
	}
	s.position = metadata.Sequence.Stream
	// What cannot be read has no deadline here, and fails aloud when someone loads it.
	handle, err := address.ParseHandle(string(handleOf(message.Subject())))
	if glance := (&Glance{}); err == nil && (proto.UnmarshalOptions{DiscardUnknown: true}).Unmarshal(message.Data(), glance) == nil {
		s.see(Sighting{Glance: glance, Position: s.position, Handle: handle})
	}
	return nil
}
