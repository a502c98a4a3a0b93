package journal

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"go.uber.org/goleak"

	"github.com/frayserver/fray/internal/address"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

var (
	ours   = address.NewHandle("table", "ours")
	theirs = address.NewHandle("table", "theirs")
)

func connect(t *testing.T) (*nats.Conn, jetstream.JetStream) {
	t.Helper()
	conn := testbed.Connect(t, testbed.Broker(t).URL())
	js, err := jetstream.New(conn)
	must(t, err)
	return conn, js
}

// bed is an empty journal on a server of one test's own.
type bed struct {
	*Journal

	t     *testing.T
	conn  *nats.Conn
	heads map[address.Handle]Entry
}

func newBed(t *testing.T) *bed {
	t.Helper()
	t.Parallel()
	conn, _ := connect(t)
	return openBed(t, conn, Config{Replicas: 1})
}

func openBed(t *testing.T, conn *nats.Conn, config Config) *bed {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	j, err := Open(ctx, conn, config)
	must(t, err)
	return &bed{Journal: j, t: t, conn: conn, heads: map[address.Handle]Entry{}}
}

// following is a record to come after the last that add gave a combat. Each of
// its events takes about eventBytes.
func (b *bed) following(handle address.Handle, events, eventBytes int) *Record {
	record, seq := &Record{Number: b.heads[handle].GetNumber() + 1}, uint32(0)
	if head, ok := b.heads[handle]; ok {
		record.Previous, seq = head.Position, head.ThroughSeq()
	}
	for range events {
		seq++
		record.Events = append(record.Events, &messages.Event{Seq: seq, Type: strings.Repeat("x", eventBytes)})
	}
	return record
}

func (b *bed) put(handle address.Handle, record *Record) Entry {
	b.t.Helper()
	entry, err := b.Append(b.t.Context(), handle, record)
	must(b.t, err)
	b.heads[handle] = entry
	return entry
}

func (b *bed) add(handle address.Handle, events int) Entry {
	b.t.Helper()
	return b.put(handle, b.following(handle, events, 0))
}

func (b *bed) wantEnd(want uint64) {
	b.t.Helper()
	if got, err := b.End(b.t.Context()); err != nil || got != want {
		b.t.Fatalf("the journal ends at %d (%v), want %d", got, err, want)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}
