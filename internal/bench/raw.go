package bench

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/frayserver/fray/internal/journal"
)

// codeWriteInFlight comes now and then just after the ack of the subject's last append.
const codeWriteInFlight = 10164

// Compared is the flag of a load that can be held against the journal's own speed.
type Compared struct {
	Raw bool `help:"Also make fenced appends of the same size, with none of Fray, to a temporary stream like the journal's. The NATS user must be allowed to."`
}

// allowed finds out before a load runs, and not after, if it could not be compared.
func (c Compared) allowed(ctx context.Context, r *run) (err error) {
	if c.Raw {
		_, _, err = r.openJournal(ctx)
	}
	return err
}

// raw appends to a stream that is set up as the journal's is, and led by the same server.
type raw struct {
	jetStream jetstream.JetStream
	record    []byte
	// subjects are as long as those of some fights, and fences are the positions of their last records.
	subjects []string
	fences   []uint64
}

// withRaw makes such a stream for as long as use runs. Its records have the median size of some fights'.
func (r *run) withRaw(ctx context.Context, fights []*fight, use func(*raw) error) (err error) {
	js, stream, err := r.openJournal(ctx)
	if err != nil {
		return err
	}
	_, sizes, err := recordSizes(ctx, stream, fights[:min(len(fights), sampledFights)])
	if err != nil {
		return err
	}
	config, prefix := stream.CachedInfo().Config, "fray."+r.id+"."
	config.Name, config.Subjects = "FRAY_BENCH_"+r.id, []string{prefix + ">"}
	if _, err := js.CreateStream(ctx, config); err != nil {
		return fmt.Errorf("--raw: make the stream %s: %w", config.Name, err)
	}
	defer func() { err = errors.Join(err, js.DeleteStream(context.WithoutCancel(ctx), config.Name)) }()
	if config.Replicas > 1 {
		if err := MoveLeader(ctx, r.NATS, config.Name, stream.CachedInfo().Cluster.Leader); err != nil {
			return err
		}
	}
	w := &raw{jetStream: js, record: make([]byte, quantile(sizes, 0.5)), fences: make([]uint64, len(fights))}
	_, _ = rand.Read(w.record) // it never fails
	for _, f := range fights {
		w.subjects = append(w.subjects, prefix+f.handle)
	}
	return use(w)
}

func (r *run) openJournal(ctx context.Context) (jetstream.JetStream, jetstream.Stream, error) {
	if r.NATS == nil {
		return nil, nil, errors.New("reading the journal needs a connection to NATS")
	}
	js, _ := jetstream.New(r.NATS, jetstream.WithDefaultTimeout(patience/4)) // only a wrong option fails
	stream, err := js.Stream(ctx, journal.StreamName)
	if err != nil {
		return nil, nil, fmt.Errorf("open the stream %s, if the NATS user may: %w", journal.StreamName, err)
	}
	return js, stream, nil
}

func (w *raw) append(ctx context.Context, subject int) error {
	for {
		ack, err := w.jetStream.Publish(ctx, w.subjects[subject], w.record, jetstream.WithExpectLastSequencePerSubject(w.fences[subject]))
		if err == nil {
			w.fences[subject] = ack.Sequence
			return nil
		}
		if refused, ok := errors.AsType[*jetstream.APIError](err); !ok || refused.ErrorCode != codeWriteInFlight {
			return fmt.Errorf("a raw append: %w", err)
		}
		time.Sleep(time.Millisecond)
	}
}

// MoveLeader has a server lead a replicated stream. An append costs a hop less from a client of that server.
func MoveLeader(ctx context.Context, conn *nats.Conn, name, server string) error {
	js, _ := jetstream.New(conn) // only an option can fail
	request, _ := json.Marshal(map[string]any{"placement": map[string]string{"preferred": server}})
	return await(ctx, func() error {
		asking, cancel := context.WithTimeout(ctx, time.Second)
		defer cancel()
		stream, err := js.Stream(asking, name)
		if err != nil || stream.CachedInfo().Cluster.Leader == server {
			return err
		}
		// The next look tells whether it worked.
		_, _ = conn.RequestWithContext(asking, "$JS.API.STREAM.LEADER.STEPDOWN."+name, request)
		<-asking.Done()
		return fmt.Errorf("%s does not take the lead of %s", server, name)
	})
}
