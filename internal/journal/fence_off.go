//go:build nofence

package journal

import "github.com/nats-io/nats.go/jetstream"

// fence lets any writer append to a combat that has started. This build corrupts
// combats. It exists to show that the fault suite's audit notices.
func fence(previous uint64) []jetstream.PublishOpt {
	if previous == 0 {
		return []jetstream.PublishOpt{jetstream.WithExpectLastSequencePerSubject(0)}
	}
	return nil
}
