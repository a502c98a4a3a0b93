package journal

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// maxReads bounds the reads in flight. JetStream drops its whole queue of
	// API requests when too many wait, and an election leaves them all unanswered.
	maxReads = 48
	// inFlightWait is the pause before a write that met another is sent again.
	inFlightWait = time.Millisecond
)

// store is a stream, reached in a way that outlasts an election.
type store struct {
	name      string
	jetStream jetstream.JetStream
	stream    jetstream.Stream
	reads     chan struct{}
	gate
	reading, writing lane
	// handles are idle ones for state.
	handles sync.Pool
}

// openStore finds a stream, or makes it. It waits for a cluster that has no leader yet.
func openStore(ctx context.Context, conn *nats.Conn, config jetstream.StreamConfig) (*store, error) {
	js, err := jetstream.New(conn)
	if err != nil {
		return nil, err
	}
	// Until there is a stream, there is nothing to probe.
	open := &lane{gate: &gate{probe: func(context.Context) error { return nil }}}
	stream, err := persist(ctx, open, func(try context.Context) (jetstream.Stream, error) {
		stream, err := js.Stream(try, config.Name)
		if errors.Is(err, nats.ErrNoResponders) && conn.ConnectedClusterName() == "" {
			return nil, jetstream.ErrJetStreamNotEnabled
		}
		if errors.Is(err, jetstream.ErrStreamNotFound) {
			stream, err = js.CreateStream(try, config)
		}
		if errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) { // another node is making it
			return nil, nats.ErrTimeout
		}
		return stream, err
	})
	if err != nil {
		return nil, err
	}
	return newStore(js, stream), nil
}

func newStore(js jetstream.JetStream, stream jetstream.Stream) *store {
	s := &store{name: stream.CachedInfo().Config.Name, jetStream: js, stream: stream, reads: make(chan struct{}, maxReads), gate: gate{probe: func(ctx context.Context) error {
		_, err := stream.GetMsg(ctx, math.MaxInt64) // no such record, which takes no disk to say
		return err
	}}}
	s.reading.gate, s.writing.gate = &s.gate, &s.gate
	_ = s.vigil.judge(stream.CachedInfo(), 0, time.Now()) // nothing is known yet, so nothing is behind
	return s
}

// ask makes a request of JetStream's API, once fewer than maxReads are in flight.
func ask[T any](ctx context.Context, s *store, request func(context.Context) (T, error)) (result T, err error) {
	select {
	case s.reads <- struct{}{}:
		defer func() { <-s.reads }()
		return hedge(ctx, &s.reading, request)
	case <-ctx.Done():
		return result, ctx.Err()
	}
}

// publish sends a fenced message until it is answered. It also reports whether a
// copy may have been stored without our hearing of it.
func (s *store) publish(ctx context.Context, subject string, data []byte, fence ...jetstream.PublishOpt) (ack *jetstream.PubAck, unanswered bool, err error) {
	options := append([]jetstream.PublishOpt{jetstream.WithRetryAttempts(0)}, fence...)
	ack, err = persist(ctx, &s.writing, func(ctx context.Context) (*jetstream.PubAck, error) {
		for {
			ack, err := s.jetStream.Publish(ctx, subject, data, options...)
			if codeOf(err) != codeWriteInFlight {
				unanswered = unanswered || isPassing(err) && !errors.Is(err, jetstream.ErrNoStreamResponse)
				return ack, err
			}
			time.Sleep(inFlightWait)
		}
	})
	if err == nil {
		s.vigil.reach(ack.Sequence)
	}
	return ack, unanswered, err
}

// state is the stream's, with those of its subjects that match a filter, if there is one.
func (s *store) state(ctx context.Context, filter string) (jetstream.StreamState, error) {
	info, err := ask(ctx, s, func(ctx context.Context) (*jetstream.StreamInfo, error) {
		known := s.vigil.reached.Load()
		// A handle of its own, because Info rewrites what concurrent reads consult.
		stream, idle := s.handles.Get().(jetstream.Stream)
		if !idle {
			var err error
			if stream, err = s.jetStream.Stream(ctx, s.name); err != nil {
				return nil, err
			}
		}
		defer s.handles.Put(stream)
		info, err := stream.Info(ctx, jetstream.WithSubjectFilter(filter))
		if err == nil {
			info = new(*info)
		}
		if err == nil && info.Cluster != nil && info.Cluster.Leader == "" {
			// During an election any replica answers, and may be behind.
			return nil, errors.New("it has no leader")
		}
		if err != nil {
			return nil, err
		}
		return info, s.vigil.judge(info, known, time.Now())
	})
	if err != nil {
		return jetstream.StreamState{}, fmt.Errorf("read the state of %s: %w", s.name, err)
	}
	return info.State, nil
}
