package journal

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

const (
	// LedgerName is the name of the ledger's stream.
	LedgerName   = "FRAY_LEDGER"
	ledgerPrefix = "fray.ledger."
	// ledgerFormat is the first byte of every note that this release writes.
	ledgerFormat = 1
)

// Ledger keeps the latest note under each key, for what belongs to no combat.
// A key is tokens of a subject, and a filter is a key that may hold wildcards.
// It is safe for concurrent use.
type Ledger struct {
	*store
}

// Note is a value in the ledger. Revisions rise across all keys.
type Note struct {
	Key      string
	Value    []byte
	Revision uint64
}

// OpenLedger finds the ledger's stream, or makes it.
func OpenLedger(ctx context.Context, conn *nats.Conn, replicas int) (*Ledger, error) {
	s, err := openStore(ctx, conn, jetstream.StreamConfig{
		Name: LedgerName, Subjects: []string{ledgerPrefix + ">"}, Storage: jetstream.FileStorage, Replicas: replicas, MaxMsgsPerSubject: 1,
	})
	if err == nil && s.stream.CachedInfo().Config.AllowDirect {
		err = errors.New("allow_direct is on, so reads could come from a stale replica")
	}
	if err != nil {
		return nil, fmt.Errorf("open the ledger's stream %s: %w", LedgerName, err)
	}
	return &Ledger{store: s}, nil
}

// Get is the latest note that matches a filter, or ErrNotFound.
func (l *Ledger) Get(ctx context.Context, filter string) (Note, error) {
	return l.read(ctx, func(ctx context.Context) (*jetstream.RawStreamMsg, error) {
		return l.stream.GetLastMsgForSubject(ctx, ledgerPrefix+filter)
	})
}

// Next is the first note after a revision that matches a filter, or ErrNotFound.
func (l *Ledger) Next(ctx context.Context, filter string, after uint64) (Note, error) {
	return l.read(ctx, func(ctx context.Context) (*jetstream.RawStreamMsg, error) {
		return l.stream.GetMsg(ctx, after+1, jetstream.WithGetMsgSubject(ledgerPrefix+filter))
	})
}

// Put replaces the note that has note.Revision, which is 0 if there is none, and
// returns the new one. It returns ErrStale if the key holds another.
func (l *Ledger) Put(ctx context.Context, note Note) (Note, error) {
	data := append([]byte{ledgerFormat}, note.Value...)
	ack, unanswered, err := l.publish(ctx, ledgerPrefix+note.Key, data, jetstream.WithExpectLastSequencePerSubject(note.Revision))
	switch stale := codeOf(err) == jetstream.JSErrCodeStreamWrongLastSequence; {
	case err == nil:
		note.Revision = ack.Sequence
		return note, nil
	case stale && unanswered:
		stored, err := l.Get(ctx, note.Key)
		if errors.Is(err, ErrNotFound) || err == nil && !bytes.Equal(stored.Value, note.Value) {
			return Note{}, ErrStale
		}
		return stored, err
	case stale:
		return Note{}, ErrStale
	case isFull(err) && !unanswered:
		return Note{}, fmt.Errorf("%w: %w", ErrFull, err)
	default:
		return Note{}, fmt.Errorf("write to the ledger: %w", err)
	}
}

// Delete removes the notes that match a filter, up to and with a revision, or all of them for 0.
func (l *Ledger) Delete(ctx context.Context, filter string, through uint64) error {
	if through > 0 {
		through++
	}
	return l.purge(ctx, filter, jetstream.WithPurgeSequence(through))
}

// Trim removes the notes that match a filter, but for so many of the latest.
func (l *Ledger) Trim(ctx context.Context, filter string, keep uint64) error {
	return l.purge(ctx, filter, jetstream.WithPurgeKeep(keep))
}

// Keys are those that match a filter, in order.
func (l *Ledger) Keys(ctx context.Context, filter string) (keys []string, err error) {
	state, err := l.state(ctx, ledgerPrefix+filter)
	for _, subject := range slices.Sorted(maps.Keys(state.Subjects)) {
		keys = append(keys, strings.TrimPrefix(subject, ledgerPrefix))
	}
	return keys, err
}

func (l *Ledger) purge(ctx context.Context, filter string, bound jetstream.StreamPurgeOpt) error {
	_, err := ask(ctx, l.store, func(ctx context.Context) (struct{}, error) {
		return struct{}{}, l.stream.Purge(ctx, jetstream.WithPurgeSubject(ledgerPrefix+filter), bound)
	})
	if err != nil {
		return fmt.Errorf("delete from the ledger: %w", err)
	}
	return nil
}

// read returns the key and revision of a note that it cannot read.
func (l *Ledger) read(ctx context.Context, get func(context.Context) (*jetstream.RawStreamMsg, error)) (Note, error) {
	message, err := ask(ctx, l.store, get)
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return Note{}, ErrNotFound
	}
	if err != nil {
		return Note{}, fmt.Errorf("read the ledger: %w", err)
	}
	note := Note{Key: strings.TrimPrefix(message.Subject, ledgerPrefix), Revision: message.Sequence}
	value, known := bytes.CutPrefix(message.Data, []byte{ledgerFormat})
	if !known {
		return note, fmt.Errorf("%w in the ledger at %d: this release reads format %d", ErrUnreadable, message.Sequence, ledgerFormat)
	}
	note.Value = value
	return note, nil
}
