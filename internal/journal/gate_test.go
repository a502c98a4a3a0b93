package journal

import (
	"bytes"
	"sync"
	"testing"

	"github.com/frayserver/fray/internal/testbed"
)

const readSubject = "$JS.API.STREAM.MSG.GET." + StreamName

func TestNoReadIsRepeatedUntilAProbeIsAnswered(t *testing.T) {
	const readers = 20
	b := newBed(t)
	b.add(ours, 1)
	link := testbed.NewLink(t, b.conn.ConnectedUrl())
	reader := openBed(t, testbed.Connect(t, link.URL), Config{})
	requests, err := b.conn.SubscribeSync(readSubject)
	must(t, err)
	must(t, b.conn.Flush())

	release := link.ToClient.Hold(t)
	var reads sync.WaitGroup
	for range readers {
		reads.Go(func() {
			if head, err := reader.Head(t.Context(), ours); err != nil || head.Position != 1 {
				t.Errorf("got position %d, %v", head.Position, err)
			}
		})
	}
	// These probes span the time for three more copies of each read.
	heads := 0
	for probes := 0; probes < int(3*tryTimeout/probeEvery); {
		request, err := requests.NextMsgWithContext(t.Context())
		must(t, err)
		if bytes.Contains(request.Data, []byte(ours)) {
			heads++
		} else {
			probes++
		}
	}
	if heads > readers {
		t.Errorf("%d reads were sent for %d readers", heads, readers)
	}
	release()
	reads.Wait()
}
