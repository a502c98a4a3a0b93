package journal

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/frayserver/fray/internal/testbed"
)

func hasCode(ack *nats.Msg, code jetstream.ErrorCode) bool {
	return bytes.Contains(ack.Data, fmt.Appendf(nil, `"err_code":%d`, code))
}

func TestAnAppendWithNoAckFindsOutWhoseRecordIsStored(t *testing.T) {
	for name, own := range map[string]bool{"its own": true, "a rival's": false} {
		t.Run(name, func(t *testing.T) {
			b := newBed(t)
			link := testbed.NewLink(t, b.conn.ConnectedUrl())
			writer := openBed(t, testbed.Connect(t, link.URL), Config{})
			b.add(ours, 1)
			record := b.following(ours, 2, 0)
			if !own {
				b.add(ours, 1)
			}
			probes, err := b.conn.SubscribeSync(readSubject)
			must(t, err)
			must(t, b.conn.Flush())

			release := link.ToClient.Hold(t)
			var entry Entry
			appended := make(chan error, 1)
			go func() {
				var err error
				entry, err = writer.Append(t.Context(), ours, record)
				appended <- err
			}()
			testbed.Eventually(t, "the writer gives up on the ack", func() bool { sent, _, _ := probes.Pending(); return sent > 0 })
			release()
			if err := <-appended; !own {
				wantError(t, err, ErrStale)
			} else if err != nil || entry.Position != 2 || entry.Handle != ours {
				t.Errorf("got %v at %d", err, entry.Position)
			}
			b.wantEnd(2)
		})
	}
}
