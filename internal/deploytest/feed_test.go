//go:build unix

package deploytest

import (
	"syscall"
	"testing"

	"google.golang.org/protobuf/proto"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

func TestTheNarratorsFeedOutlastsAKilledNode(t *testing.T) {
	t.Parallel()
	const name, session = "bard", "tavern"
	s := newStack(composeContainers(t)).start(t, "nats-server", "combatd")
	host, narrator := overNATS(t, s.connect(t, "host")), overNATS(t, s.connect(t, "narrator"))
	gt.Must[proto.Message](t, narrator, &messages.CreateFeedRequest{Name: name, SessionId: session, WholeTurns: true, LeaseMs: 1000})
	handle := gt.Start(t, host, gt.Duel(session)).GetHandle()
	var told uint32
	next := func() *messages.FeedItem {
		item := nextItem(t, narrator, &messages.ReadFeedRequest{Name: name, SessionId: session, WaitMs: 1000})
		if from := item.GetBatch().GetFromSeq(); from != told+1 {
			t.Fatalf("after event %d came %d", told, from)
		}
		told = item.GetBatch().GetThroughSeq()
		gt.Must[proto.Message](t, narrator, &messages.AckFeedRequest{Name: name, SessionId: session, ItemHandle: handle, ThroughSeq: told})
		return item
	}
	next() // the opening
	for turn := range 4 {
		pass := gt.Pass(handle, turn)
		gt.Must[proto.Message](t, host, pass)
		if turn == 2 {
			check(t, s.processes[s.running("combatd")[0].Host].command.Process.Signal(syscall.SIGKILL))
		}
		if actor := next().GetTurn().GetActorId(); actor != pass.GetActorId() {
			t.Fatalf("turn %d is %q's, want %q's", turn, actor, pass.GetActorId())
		}
		gt.Must[proto.Message](t, narrator, &messages.NarrateRequest{Handle: handle, FromSeq: told, Text: "Nothing happens."})
	}
	gt.Must[proto.Message](t, host, &messages.DeleteCombatRequest{Handle: handle})
	if !next().GetOvertaken() {
		t.Error("the feed was not told of the turn that was erased")
	}
	gt.Must[proto.Message](t, narrator, &messages.DeleteFeedRequest{Name: name, SessionId: session})
	s.wantNoViolation(t)
}

func nextItem(t *testing.T, call gt.Caller, read *messages.ReadFeedRequest) *messages.FeedItem {
	t.Helper()
	var items []*messages.FeedItem
	testbed.Eventually(t, "an item comes", func() bool {
		items = gt.Must[*messages.ReadFeedResponse](t, call, read).GetItems()
		return len(items) > 0
	})
	return items[0]
}
