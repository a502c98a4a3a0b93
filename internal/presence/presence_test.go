package presence

import (
	"fmt"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"go.uber.org/goleak"
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func board(t *testing.T, url string, every time.Duration) (*Board, *nats.Conn) {
	t.Helper()
	conn := testbed.Connect(t, url)
	b, err := NewBoard(conn, every)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	return b, conn
}

// watch returns a wait for a Presence that holds.
func watch(t *testing.T, b *Board) func(holds func(*messages.Presence) bool) *messages.Presence {
	t.Helper()
	told := make(chan *messages.Presence, 1024)
	stop, err := b.Watch("s", func(p *messages.Presence) { told <- p })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(stop)
	return func(holds func(*messages.Presence) bool) *messages.Presence {
		t.Helper()
		for {
			select {
			case p := <-told:
				if holds(p) {
					return p
				}
			case <-time.After(time.Minute):
				t.Fatal("it was never told")
			}
		}
	}
}

func count(n int) func(*messages.Presence) bool {
	return func(p *messages.Presence) bool { return len(p.GetPresent()) == n }
}

func player(subject string) *messages.Attendee {
	return &messages.Attendee{Role: "player", Subject: subject}
}

func TestANewWatcherNeedNotWaitForAnAnnouncement(t *testing.T) {
	t.Parallel()
	url := testbed.Broker(t).URL()
	there, conn := board(t, url, time.Hour)
	announcements, err := conn.SubscribeSync(subjectPrefix + "s")
	if err != nil {
		t.Fatal(err)
	}
	defer there.Attend("s", player("ann"))()
	if _, err := announcements.NextMsg(time.Minute); err != nil {
		t.Fatal(err)
	}
	here, _ := board(t, url, time.Hour)
	if got := watch(t, here)(count(1)); !proto.Equal(got.GetPresent()[0], player("ann")) {
		t.Errorf("got %v", got)
	}
}

func TestThoseOnASilentGatewayLeave(t *testing.T) {
	t.Parallel()
	url := testbed.Broker(t).URL()
	here, _ := board(t, url, 2*settle)
	there, conn := board(t, url, 2*settle)
	await := watch(t, here)
	defer there.Attend("s", player("ann"))()
	await(count(1))
	conn.Close()
	if left := await(count(0)).GetLeft(); len(left) != 1 || left[0].GetSubject() != "ann" {
		t.Errorf("%v left", left)
	}
}

func TestAPresenceListsABoundedNumber(t *testing.T) {
	t.Parallel()
	b, _ := board(t, testbed.Broker(t).URL(), time.Hour)
	for i := range maxListed + 10 {
		defer b.Attend("s", player(fmt.Sprint(i)))()
	}
	defer b.Attend("s", nil)()
	if got := watch(t, b)(func(p *messages.Presence) bool { return p.GetSpectators() == 1 }); len(got.GetPresent()) != maxListed {
		t.Errorf("%d are listed", len(got.GetPresent()))
	}
}

func TestAFieldOfALaterReleaseIsNotPassedOn(t *testing.T) {
	t.Parallel()
	url := testbed.Broker(t).URL()
	here, _ := board(t, url, 2*settle)
	there, _ := board(t, url, 2*settle)
	later := player("ann")
	later.ProtoReflect().SetUnknown(protowire.AppendString(protowire.AppendTag(nil, 999, protowire.BytesType), "secret"))
	defer there.Attend("s", later)()
	if got := watch(t, here)(count(1)); !proto.Equal(got.GetPresent()[0], player("ann")) {
		t.Errorf("got %v", got)
	}
}
