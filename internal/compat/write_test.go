package compat

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/frayserver/fray/client"
	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/api"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/replay"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

// writer has a real node store one of everything, and keeps the calls that can be repeated.
type writer struct {
	t    *testing.T
	conn *nats.Conn
	// host calls, and keeps nothing.
	host     gt.Caller
	calls    []call
	contents contents
	// fight is the one being written, and seq its last event.
	fight fight
	seq   uint32
}

// write fills a folder with what this version stores.
func write(t *testing.T, dir string) {
	t.Helper()
	conn := testbed.Connect(t, testbed.Broker(t).URL())
	stop := startNode(t, conn)
	w := &writer{t: t, conn: conn, host: caller(t, conn), contents: contents{RulesVersion: engine.RulesVersion()}}
	w.writeFeed()
	w.writeSessionLog()
	w.writeRevocations()
	for _, s := range stories {
		w.fight = fight{Name: s.name}
		s.play(w)
		if w.contents.Fights = append(w.contents.Fights, w.fight); !w.fight.Timed {
			w.keep(&messages.GetCombatRequest{Handle: w.fight.Handle})
			w.keep(&messages.ListCombatsRequest{SessionId: s.name})
		}
		if s.name == exported {
			w.export(filepath.Join(dir, exportFile))
		}
	}
	stop()
	saveStreams(t, conn, dir)
	writeLines(t, filepath.Join(dir, callsFile), w.calls...)
	writeLines(t, filepath.Join(dir, contentsFile), w.contents)
}

// keep makes a call that must always get the same reply. Every other command names a seen_seq, as its copy is then looked for in another way.
func (w *writer) keep(request proto.Message) proto.Message {
	w.t.Helper()
	if kind, m := api.Of(request), request.ProtoReflect(); kind.IsCommand() {
		fields := m.Descriptor().Fields()
		m.Set(fields.ByName("request_id"), protoreflect.ValueOfString(fmt.Sprint("call-", len(w.calls))))
		if kind.OnCombat() && len(w.calls)%2 == 0 {
			m.Set(fields.ByName("seen_seq"), protoreflect.ValueOfUint32(w.seq))
		}
	}
	response, sent := send(w.t, w.conn, request)
	sent.Fight = w.fight.Name
	w.calls = append(w.calls, sent)
	if events := eventsOf(response); len(events) > 0 {
		w.seq = events[len(events)-1].GetSeq()
	}
	return response
}

func eventsOf(response proto.Message) []*messages.Event {
	if told, ok := response.(interface{ GetEvents() []*messages.Event }); ok {
		return told.GetEvents()
	}
	return nil
}

func (w *writer) start(start *messages.StartCombatRequest) (handle string) {
	start.SessionId, start.RngSeed = w.fight.Name, new(uint64(1))
	w.fight.Handle = w.keep(start).(*messages.StartCombatResponse).GetHandle()
	return w.fight.Handle
}

func (w *writer) playUntil(wanted func(*messages.View) bool) {
	playUntil(w.t, w.host, w.fight.Handle, wanted, func(move proto.Message) { w.keep(move) })
}

func (w *writer) export(path string) {
	fray := client.OverNATS(w.conn)
	defer fray.Close()
	file, err := replay.Fetch(w.t.Context(), fray, w.fight.Handle)
	check(w.t, err)
	out, err := os.Create(path)
	check(w.t, err)
	check(w.t, file.Write(out))
	check(w.t, out.Close())
}

// writeFeed leaves a feed with an item acknowledged, one out and one to come, and with a combat erased before it was read.
// That also leaves a gap in the journal.
func (w *writer) writeFeed() {
	t, f := w.t, feed{Name: "chronicle", SessionID: "feed"}
	w.keep(&messages.CreateFeedRequest{Name: f.Name, SessionId: f.SessionID, Viewer: &messages.Viewer{ActorIds: []string{"hero"}}, LeaseMs: 500})
	live := gt.Start(t, w.host, gt.Duel(f.SessionID)).GetHandle()
	acknowledge(t, w.host, f, nextItem(t, w.host, f))
	gt.Must[proto.Message](t, w.host, gt.Pass(live, 0))
	out := nextItem(t, w.host, f)
	erased := gt.Start(t, w.host, gt.Duel(f.SessionID))
	last := gt.Must[*messages.SubmitPlayerIntentResponse](t, w.host, gt.Pass(live, 1))
	gt.Must[proto.Message](t, w.host, &messages.DeleteCombatRequest{Handle: erased.GetHandle()})
	f.Owed = map[string]owed{
		live:               {FromSeq: out.GetBatch().GetFromSeq(), ThroughSeq: last.GetThroughSeq(), Attempts: 1},
		erased.GetHandle(): {FromSeq: 1, ThroughSeq: erased.GetView().GetSeq(), Erased: true},
	}
	w.contents.Feed = f
}

func (w *writer) writeSessionLog() {
	const session = "log"
	hero := gt.Duel(session).GetParty()[0]
	hero.ZoneId, hero.Initiative, hero.Hp = "", nil, new(int32(3))
	w.keep(&messages.RollDiceRequest{SessionId: session, Expression: "4d6kh3", Label: "Strength", Secret: true})
	// Clients store cursors, so this one must keep its meaning.
	cursor := gt.Must[*messages.ListSessionEventsResponse](w.t, w.host, &messages.ListSessionEventsRequest{SessionId: session}).GetCursor()
	w.keep(&messages.ResolveCheckRequest{SessionId: session, Member: hero, Check: &messages.Check{Skill: "athletics", Dc: new(int32(12))}})
	w.keep(&messages.ResolveShortRestRequest{SessionId: session, Party: []*messages.PartyMemberSpec{hero}})
	w.keep(&messages.ListSessionEventsRequest{SessionId: session})
	w.keep(&messages.ListSessionEventsRequest{SessionId: session, Cursor: cursor})
}

func (w *writer) writeRevocations() {
	gt.Must[proto.Message](w.t, w.host, &messages.RevokeTokenRequest{TokenId: "lost"})
	gt.Must[proto.Message](w.t, w.host, &messages.RevokeTokenRequest{SessionId: "log", Subject: "banned", ExpiresAt: timestamppb.New(time.Now().AddDate(200, 0, 0))})
	w.keep(&messages.ListRevocationsRequest{})
}
