// Package journal keeps each combat's records in one JetStream stream, under a
// subject of its own. It owns the fence that lets only an up-to-date writer
// append, and knows nothing of what a record's state means.
package journal

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/frayserver/fray/internal/address"
)

const (
	// StreamName is the name of the journal's stream.
	StreamName    = "FRAY_JOURNAL"
	subjectPrefix = "fray.journal."
	// format is the version of Record that this release writes.
	format = 1
)

// Journal is safe for concurrent use.
type Journal struct {
	*store
	// pages has a token for each page of history that is being read.
	pages chan struct{}

	// Witness, if it is set before any use, is told of every erasure.
	Witness Witness
	// consumers has a queue of its own, so that a consumer's election holds up no read of a record.
	consumers *store
}

// Entry is a record at its position in the journal. Positions rise across all combats.
type Entry struct {
	*Record

	Position uint64
	Handle   address.Handle
}

// FromSeq is the seq of the record's first event, and 0 in a tombstone.
func (r *Record) FromSeq() uint32 {
	if len(r.GetEvents()) == 0 {
		return 0
	}
	return r.GetEvents()[0].GetSeq()
}

// ThroughSeq is the seq of the record's last event, and 0 in a tombstone.
func (r *Record) ThroughSeq() uint32 {
	if len(r.GetEvents()) == 0 {
		return 0
	}
	return r.GetEvents()[len(r.GetEvents())-1].GetSeq()
}

func handleOf(subject string) address.Handle {
	return address.Handle(strings.TrimPrefix(subject, subjectPrefix))
}

// Config is what the stream is made with. An existing one keeps what it has.
type Config struct {
	Replicas int
	// MaxBytes is 0 for no limit but the servers'.
	MaxBytes int64
}

// Open finds the journal's stream, or makes it. It waits for a cluster that has no leader yet.
func Open(ctx context.Context, conn *nats.Conn, config Config) (*Journal, error) {
	s, err := openStore(ctx, conn, jetstream.StreamConfig{
		Name: StreamName, Subjects: []string{subjectPrefix + ">"}, Storage: jetstream.FileStorage,
		Replicas: config.Replicas, MaxBytes: config.MaxBytes, Discard: jetstream.DiscardNew,
	})
	if errors.Is(err, jetstream.ErrJetStreamNotEnabled) {
		return nil, errors.New("open the journal: this NATS server has no JetStream; start it with -js")
	}
	if err == nil {
		err = checkSafe(&s.stream.CachedInfo().Config)
	}
	if err != nil {
		return nil, fmt.Errorf("open the journal's stream %s: %w", StreamName, err)
	}
	return &Journal{store: s, pages: make(chan struct{}, maxPages), consumers: newStore(s.jetStream, s.stream)}, nil
}

// Replicas is how many copies the journal had when it was opened.
func (j *Journal) Replicas() int { return j.stream.CachedInfo().Config.Replicas }

// checkSafe refuses a stream that someone has set up to lose or misreport records.
func checkSafe(config *jetstream.StreamConfig) error {
	switch {
	case !slices.Contains(config.Subjects, subjectPrefix+">") || config.SubjectTransform != nil:
		return errors.New("its subjects must include " + subjectPrefix + ">, with no subject_transform")
	case config.Storage != jetstream.FileStorage:
		return errors.New("its storage is memory, so a restart would lose every combat")
	case config.NoAck || config.PersistMode == jetstream.AsyncPersistMode:
		return errors.New("with no_ack or an async persist_mode, nothing tells that a record is stored")
	case config.DenyPurge || config.Sealed:
		return errors.New("it is sealed or has deny_purge, so no combat could be erased")
	case config.AllowDirect:
		return errors.New("allow_direct is on, so reads could come from a stale replica")
	case config.Retention != jetstream.LimitsPolicy || config.MaxAge > 0 || config.MaxMsgsPerSubject > 0:
		return errors.New("its retention, max_age or max_msgs_per_subject would drop records of live combats")
	case config.Discard != jetstream.DiscardNew && (config.MaxBytes > 0 || config.MaxMsgs > 0):
		return errors.New(`it has a size limit without "discard: new", so it would drop live combats when full`)
	default:
		return nil
	}
}
