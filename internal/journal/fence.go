//go:build !nofence

package journal

import "github.com/nats-io/nats.go/jetstream"

// fence has JetStream refuse an append unless the subject's last record is at previous.
func fence(previous uint64) []jetstream.PublishOpt {
	return []jetstream.PublishOpt{jetstream.WithExpectLastSequencePerSubject(previous)}
}
