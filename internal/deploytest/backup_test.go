//go:build unix

package deploytest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"google.golang.org/protobuf/proto"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/journal"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

func TestBackupAndRestore(t *testing.T) {
	t.Parallel()
	ambush := testbed.GoblinAmbush(t)
	want, turns := gt.Undisturbed(t, ambush)
	lost := newStack(composeContainers(t)).startAll(t)
	call := lost.gateway(t, 0)
	feed := &messages.ReadFeedRequest{Name: "bard", SessionId: ambush.GetSessionId(), WaitMs: 1000}
	gt.Must[proto.Message](t, call, &messages.CreateFeedRequest{Name: feed.GetName(), SessionId: feed.GetSessionId()})
	handle := gt.Start(t, call, ambush).GetHandle()
	told := nextItem(t, call, feed).GetBatch().GetThroughSeq()
	gt.Must[proto.Message](t, call, &messages.AckFeedRequest{Name: feed.GetName(), SessionId: feed.GetSessionId(), ItemHandle: handle, ThroughSeq: told})
	revoked := gt.Must[*messages.RevokeTokenResponse](t, call, &messages.RevokeTokenRequest{TokenId: "stolen"}).GetRevocation()
	gt.Advance(t, call, handle, turns/2)
	kept := gt.History(t, call, handle)
	duels, stop := keepDuelling(t, lost.gateway(t, 1))
	admin := lost.connect(t, "admin")
	backups := []snapshot{backUp(t, admin, journal.LedgerName), backUp(t, admin, journal.StreamName)}
	stop()
	gt.Advance(t, call, handle, turns-turns/2)
	lateCursor := gt.Must[*messages.ListSessionEventsResponse](t, call,
		&messages.ListSessionEventsRequest{SessionId: ambush.GetSessionId()}).GetCursor()
	duelled := map[string][]*messages.Event{}
	for _, duel := range duels {
		duelled[duel] = gt.History(t, call, duel)
	}
	lost.wantNoViolation(t)
	for _, p := range lost.processes {
		p.kill()
	}

	// No node may run yet: it would make an empty journal, and the restore would fail.
	fresh := newStack(composeContainers(t)).start(t, "nats-server")
	for _, backup := range backups {
		backup.restore(t, fresh.connect(t, "admin"))
	}
	call = fresh.start(t, "combatd", "gateway").gateway(t, 0)
	wantDurableJournal(t, fresh)
	gt.Same(t, "restored events", gt.History(t, call, handle), kept)
	gt.Same(t, "restored revocations", gt.Must[*messages.ListRevocationsResponse](t, call, &messages.ListRevocationsRequest{}).GetRevocations(), []*messages.Revocation{revoked})
	if from := nextItem(t, call, feed).GetBatch().GetFromSeq(); from != told+1 {
		t.Errorf("the feed had acknowledged event %d, and went on from %d", told, from)
	}
	for duel, all := range duelled {
		restored := gt.History(t, call, duel)
		gt.Same(t, "a fight that went on during the backup", restored, all[:len(restored)])
	}
	for _, ahead := range []proto.Message{
		&messages.AdvanceMonsterTurnRequest{Handle: handle, SeenSeq: new(uint32(len(want)))},
		&messages.ListEventsRequest{Handle: handle, AfterSeq: uint32(len(want))},
		&messages.ListSessionEventsRequest{SessionId: ambush.GetSessionId(), Cursor: lateCursor},
	} {
		if _, err := call(ahead); !refusal.Is(err, messages.CodeInvalidField) {
			t.Errorf("%v is ahead of the backup: got %v, want a refusal", ahead, err)
		}
	}
	gt.Advance(t, call, handle, turns-turns/2)
	gt.Same(t, "events after playing on", gt.History(t, call, handle), want)
	fresh.wantNoViolation(t)
}

// keepDuelling starts some fights, and plays them until stop is called.
func keepDuelling(t *testing.T, call gt.Caller) (handles []string, stop func()) {
	t.Helper()
	var players sync.WaitGroup
	ctx, cancel := context.WithCancel(t.Context())
	for i := range 4 {
		handle := gt.Start(t, call, gt.Duel(fmt.Sprint("duel-", i))).GetHandle()
		handles = append(handles, handle)
		players.Go(func() {
			for turn := 0; ctx.Err() == nil; turn++ {
				if _, err := call(gt.Pass(handle, turn)); err != nil {
					t.Errorf("turn %d: %v", turn, err)
					return
				}
			}
		})
	}
	stop = func() {
		cancel()
		players.Wait()
	}
	t.Cleanup(stop)
	return handles, stop
}

// snapshot is what "nats backup stream" keeps.
type snapshot struct {
	Config json.RawMessage `json:"config"`
	State  json.RawMessage `json:"state"`
	stream string
	chunks [][]byte
}

// askJetStream decodes the reply to a request into response.
func askJetStream(t *testing.T, admin *nats.Conn, subject string, request []byte, response any) {
	t.Helper()
	reply, err := admin.RequestWithContext(gt.Context(t), subject, request)
	check(t, err)
	if len(reply.Data) == 0 {
		return
	}
	var outcome struct{ Error *jetstream.APIError }
	check(t, errors.Join(json.Unmarshal(reply.Data, &outcome), json.Unmarshal(reply.Data, response)))
	if outcome.Error != nil {
		t.Fatalf("%s: %v", subject, outcome.Error)
	}
}

func backUp(t *testing.T, admin *nats.Conn, stream string) snapshot {
	t.Helper()
	s := snapshot{stream: stream}
	delivery, err := admin.SubscribeSync(admin.NewInbox())
	check(t, err)
	request := fmt.Appendf(nil, `{"deliver_subject": %q, "no_consumers": true}`, delivery.Subject)
	askJetStream(t, admin, "$JS.API.STREAM.SNAPSHOT."+stream, request, &s)
	for {
		chunk, err := delivery.NextMsgWithContext(gt.Context(t))
		check(t, err)
		if len(chunk.Data) == 0 {
			return s
		}
		s.chunks = append(s.chunks, chunk.Data)
		if chunk.Reply != "" { // the server paces itself by these
			check(t, chunk.Respond(nil))
		}
	}
}

func (s snapshot) restore(t *testing.T, admin *nats.Conn) {
	t.Helper()
	request, err := json.Marshal(s)
	check(t, err)
	var opened struct {
		Subject string `json:"deliver_subject"`
	}
	askJetStream(t, admin, "$JS.API.STREAM.RESTORE."+s.stream, request, &opened)
	for _, chunk := range append(s.chunks, nil) { // an empty one ends them
		askJetStream(t, admin, opened.Subject, chunk, &struct{}{})
	}
}
