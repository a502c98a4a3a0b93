package journal

import (
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/frayserver/fray/internal/testbed"
)

func TestOpenFindsTheJournalThatItMade(t *testing.T) {
	b := newBed(t)
	entry := b.add(ours, 1)
	again, err := Open(t.Context(), b.conn, Config{Replicas: 3})
	must(t, err)
	if head, err := again.Head(t.Context(), ours); err != nil || head.Position != entry.Position {
		t.Errorf("the head is at %d (%v), want %d", head.Position, err, entry.Position)
	}
}

func TestOpenRefusesAnUnsafeStream(t *testing.T) {
	t.Parallel()
	type config = jetstream.StreamConfig
	conn, js := connect(t)
	for _, c := range []struct {
		// named is the setting that the error must name, and empty for a safe stream.
		named  string
		change func(*config)
	}{
		{"", func(*config) {}},
		{"", func(c *config) { c.MaxBytes, c.Discard = 1<<20, jetstream.DiscardNew }},
		{"allow_direct", func(c *config) { c.AllowDirect = true }},
		{"max_age", func(c *config) { c.MaxAge = time.Hour }},
		{"max_msgs_per_subject", func(c *config) { c.MaxMsgsPerSubject = 100 }},
		{"retention", func(c *config) { c.Retention = jetstream.InterestPolicy }},
		{"retention", func(c *config) { c.Retention = jetstream.WorkQueuePolicy }},
		{"discard", func(c *config) { c.MaxBytes = 1 << 20 }},
		{"discard", func(c *config) { c.MaxMsgs = 100 }},
		{"storage", func(c *config) { c.Storage = jetstream.MemoryStorage }},
		{"no_ack", func(c *config) { c.NoAck = true }},
		{"persist_mode", func(c *config) { c.PersistMode = jetstream.AsyncPersistMode }},
		{"subjects", func(c *config) { c.Subjects = []string{"fray.journal.*"} }},
		{"subject_transform", func(c *config) {
			c.SubjectTransform = &jetstream.SubjectTransformConfig{Source: "fray.journal.>", Destination: "elsewhere.>"}
		}},
	} {
		stream := config{Name: StreamName, Subjects: []string{"fray.journal.>"}}
		c.change(&stream)
		_, err := js.CreateStream(t.Context(), stream)
		must(t, err)
		_, err = Open(t.Context(), conn, Config{Replicas: 1})
		if (err == nil) != (c.named == "") || err != nil && !strings.Contains(err.Error(), c.named) {
			t.Errorf("got %v, want a refusal of %q", err, c.named)
		}
		must(t, js.DeleteStream(t.Context(), StreamName))
	}
}

func TestOpenSaysThatJetStreamIsOff(t *testing.T) {
	t.Parallel()
	plain, err := server.NewServer(&server.Options{Host: "127.0.0.1", Port: server.RANDOM_PORT, NoSigs: true, NoLog: true})
	must(t, err)
	plain.Start()
	t.Cleanup(plain.Shutdown)
	if !plain.ReadyForConnections(time.Minute) {
		t.Fatal("NATS did not start")
	}
	if _, err := Open(t.Context(), testbed.Connect(t, plain.ClientURL()), Config{Replicas: 1}); err == nil || !strings.Contains(err.Error(), "-js") {
		t.Errorf("got %v, want advice to use -js", err)
	}
}
