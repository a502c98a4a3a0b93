package compat

import (
	"errors"
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// streamLine is a line of a stream's file: first the stream, and then each message.
type streamLine struct {
	Stream    *jetstream.StreamConfig    `json:"stream,omitempty"`
	Consumers []jetstream.ConsumerConfig `json:"consumers,omitempty"`

	Sequence uint64      `json:"sequence,omitempty"`
	Subject  string      `json:"subject,omitempty"`
	Header   nats.Header `json:"header,omitempty"`
	Data     []byte      `json:"data,omitempty"`
}

// saveStreams writes a file for each stream of a server.
func saveStreams(t *testing.T, conn *nats.Conn, dir string) {
	t.Helper()
	js, err := jetstream.New(conn)
	check(t, err)
	names := js.StreamNames(t.Context())
	for name := range names.Name() {
		stream, err := js.Stream(t.Context(), name)
		check(t, err)
		info := stream.CachedInfo()
		lines, consumers := []streamLine{{Stream: &info.Config}}, stream.ListConsumers(t.Context())
		for consumer := range consumers.Info() {
			if consumer.Config.Durable != "" {
				lines[0].Consumers = append(lines[0].Consumers, consumer.Config)
			}
		}
		check(t, consumers.Err())
		for sequence := uint64(1); sequence <= info.State.LastSeq; sequence++ {
			message, err := stream.GetMsg(t.Context(), sequence)
			if errors.Is(err, jetstream.ErrMsgNotFound) {
				continue
			}
			check(t, err)
			lines = append(lines, streamLine{Sequence: sequence, Subject: message.Subject, Header: message.Header, Data: message.Data})
		}
		writeLines(t, filepath.Join(dir, name+streamSuffix), lines...)
	}
	check(t, names.Err())
}

// loadStreams makes a folder's streams on a server. Records point to each other by position, so each gets its own again.
// Consumers begin afresh, as they do after a restore from a backup.
func loadStreams(t *testing.T, conn *nats.Conn, dir string) {
	t.Helper()
	js, err := jetstream.New(conn)
	check(t, err)
	files, err := filepath.Glob(filepath.Join(dir, "*"+streamSuffix))
	check(t, err)
	for _, file := range files {
		lines := readLines[streamLine](t, file)
		stream, err := js.CreateStream(t.Context(), *lines[0].Stream)
		check(t, err)
		gap, last := strings.Replace(lines[0].Stream.Subjects[0], ">", "gap", 1), uint64(0)
		for _, line := range lines[1:] {
			// The fence was for the first writing, and may name a message that has since gone.
			maps.DeleteFunc(line.Header, func(name string, _ []string) bool { return strings.HasPrefix(name, "Nats-Expected-") })
			for last < line.Sequence {
				message := &nats.Msg{Subject: line.Subject, Header: line.Header, Data: line.Data}
				if last+1 < line.Sequence {
					message = &nats.Msg{Subject: gap}
				}
				ack, err := js.PublishMsg(t.Context(), message)
				check(t, err)
				last = ack.Sequence
			}
		}
		check(t, stream.Purge(t.Context(), jetstream.WithPurgeSubject(gap)))
		for _, consumer := range lines[0].Consumers {
			_, err := stream.CreateConsumer(t.Context(), consumer)
			check(t, err)
		}
	}
}
