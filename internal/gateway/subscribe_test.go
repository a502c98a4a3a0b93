package gateway_test

import (
	"cmp"
	"strconv"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/coder/websocket"

	"github.com/frayserver/fray/internal/api"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func TestSubscribeFromEverySeq(t *testing.T) {
	s := newStack(t)
	handle := gt.Start(t, s.host, gt.Duel("s")).GetHandle()
	for turn := range 3 {
		gt.Must[proto.Message](t, s.host, gt.Pass(handle, turn))
	}
	var clients []*gt.Socket
	for after := range len(gt.History(t, s.host, handle)) + 1 {
		clients = append(clients, s.subscribe(t, gt.HostToken(t), wire.JSON, &messages.Subscribe{Handle: handle, AfterSeq: uint32(after)}))
	}
	gt.Must[proto.Message](t, s.host, gt.Pass(handle, 3))
	want := gt.History(t, s.host, handle)
	for after, client := range clients {
		gt.Same(t, "after "+strconv.Itoa(after), gt.Follow(t, client, after, len(want)), want[after:])
	}
}

func TestJoinWhileTheFightRuns(t *testing.T) {
	s, ambush := newStack(t), testbed.GoblinAmbush(t)
	want, turns := gt.Undisturbed(t, ambush)
	handle := gt.Start(t, s.host, ambush).GetHandle()
	var clients []*gt.Socket
	for i := range turns {
		played := make(chan error, 1)
		go func() {
			_, err := s.host(&messages.AdvanceMonsterTurnRequest{Handle: handle})
			played <- err
		}()
		if i%(turns/6+1) == 0 {
			clients = append(clients,
				s.subscribe(t, gt.HostToken(t), wire.Protobuf, &messages.Subscribe{Handle: handle}),
				s.subscribe(t, gt.HostToken(t), wire.Protobuf, &messages.Subscribe{SessionId: ambush.GetSessionId()}))
		}
		if err := <-played; err != nil {
			t.Fatal(err)
		}
	}
	for i, client := range clients {
		gt.Same(t, "client "+strconv.Itoa(i), gt.Follow(t, client, 0, len(want)), want)
	}
}

func take(t *testing.T, source gt.Source, count int) (batches []*messages.EventBatch) {
	t.Helper()
	for range count {
		batches = append(batches, gt.Next(t, source))
	}
	return batches
}

func TestSessionResumesFromACursor(t *testing.T) {
	s := newStack(t)
	first, second := gt.Start(t, s.host, gt.Duel("s")).GetHandle(), gt.Start(t, s.host, gt.Duel("s")).GetHandle()
	before := s.subscribe(t, gt.HostToken(t), wire.JSON, &messages.Subscribe{SessionId: "s"})
	cursor := take(t, before, 2)[1].GetCursor()
	before.Close()

	gt.Must[proto.Message](t, s.host, gt.Pass(second, 0))
	brief := gt.Start(t, s.host, gt.Duel("s")).GetHandle()
	gt.Start(t, s.host, gt.Duel("other"))
	gt.Must[proto.Message](t, s.host, gt.Pass(first, 0))
	gt.Must[proto.Message](t, s.host, &messages.EndCombatRequest{Handle: brief})
	resumed := s.subscribe(t, gt.HostToken(t), wire.JSON, &messages.Subscribe{SessionId: "s", Cursor: cursor})
	gt.Must[proto.Message](t, s.host, gt.Pass(second, 1))

	got := take(t, resumed, 5)
	gt.Same(t, "batches", got, s.batches(t)[2:])
	for i, handle := range []string{second, brief, first, brief, second} {
		if got[i].GetHandle() != handle {
			t.Errorf("batch %d is of %s, want %s", i, got[i].GetHandle(), handle)
		}
	}
}

func TestSessionFromLatest(t *testing.T) {
	s := newStack(t)
	handle := gt.Start(t, s.host, gt.Duel("s")).GetHandle()
	client := gt.Dial(t, s.url, gt.HostToken(t), wire.JSON)
	subscribed := gt.Must[*messages.Subscribed](t, gt.OverSocket(t, client), &messages.Subscribe{SessionId: "s", Cursor: "latest"})
	gt.Must[proto.Message](t, s.host, gt.Pass(handle, 0))
	gt.Start(t, s.host, gt.Duel("s"))

	want := s.batches(t)[1:]
	gt.Same(t, "from latest", take(t, client, 2), want)
	again := s.subscribe(t, gt.HostToken(t), wire.JSON, &messages.Subscribe{SessionId: "s", Cursor: subscribed.GetCursor()})
	gt.Same(t, "from the cursor that latest stood for", take(t, again, 2), want)
}

func TestNoBatchFollowsUnsubscribed(t *testing.T) {
	s := newStack(t)
	started := gt.Start(t, s.host, gt.Duel("s"))
	handle := started.GetHandle()
	witnesses := []*gt.Socket{
		s.subscribe(t, gt.HostToken(t), wire.JSON, &messages.Subscribe{Handle: handle}),
		s.subscribe(t, gt.HostToken(t), wire.JSON, &messages.Subscribe{SessionId: "s"}),
	}
	socket := s.dialRaw(t, gt.HostToken(t))
	socket.send(t, 1, &messages.Subscribe{Handle: handle})
	socket.send(t, 2, &messages.Subscribe{SessionId: "s"})
	socket.send(t, 3, &messages.Unsubscribe{Handle: handle})
	socket.send(t, 4, &messages.Unsubscribe{SessionId: "s"})
	socket.send(t, 5, &messages.Unsubscribe{SessionId: "never-followed"})
	for unsubscribed := 0; unsubscribed < 3; {
		if frame := socket.read(t); frame.GetError() != nil {
			t.Fatal(frame)
		} else if frame.GetUnsubscribe() != nil {
			unsubscribed++
		}
	}
	passed := gt.Must[*messages.SubmitPlayerIntentResponse](t, s.host, gt.Pass(handle, 0))
	for _, witness := range witnesses {
		gt.Follow(t, witness, 0, int(passed.GetThroughSeq()))
	}
	socket.send(t, 6, &messages.GetCombatRequest{Handle: handle})
	if frame := socket.read(t); frame.GetId() != 6 {
		t.Errorf("after unsubscribing came %v", frame)
	}
}

func TestSubscribingAgainReplacesTheSubscription(t *testing.T) {
	s := newStack(t)
	started := gt.Start(t, s.host, gt.Duel("s"))
	handle := started.GetHandle()
	client := s.subscribe(t, gt.HostToken(t), wire.JSON, &messages.Subscribe{Handle: handle})
	gt.Follow(t, client, 0, len(started.GetEvents()))
	gt.Must[proto.Message](t, gt.OverSocket(t, client), &messages.Subscribe{Handle: handle, AfterSeq: 1})
	for turn := range 3 {
		gt.Must[proto.Message](t, s.host, gt.Pass(handle, turn))
	}
	want := gt.History(t, s.host, handle)
	gt.Same(t, "events", gt.Follow(t, client, 1, len(want)), want[1:])
}

func TestBadSubscriptionsAreRefused(t *testing.T) {
	s := newStack(t)
	handle := gt.Start(t, s.host, gt.Duel("s")).GetHandle()
	call := gt.OverSocket(t, gt.Dial(t, s.url, gt.HostToken(t), wire.JSON))
	for _, c := range []struct {
		request     proto.Message
		code, field string
	}{
		{&messages.Subscribe{}, messages.CodeMissingField, "handle"},
		{&messages.Subscribe{Handle: handle, SessionId: "s"}, messages.CodeInvalidField, "session_id"},
		{&messages.Subscribe{Handle: absentHandle}, messages.CodeUnknownHandle, "handle"},
		{&messages.Subscribe{Handle: "*.s.*"}, messages.CodeUnknownHandle, "handle"},
		{&messages.Subscribe{Handle: handle, AfterSeq: 1 << 20}, messages.CodeInvalidField, "after_seq"},
		{&messages.Subscribe{Handle: handle, Cursor: "latest"}, messages.CodeInvalidField, "cursor"},
		{&messages.Subscribe{SessionId: ">"}, messages.CodeInvalidField, "session_id"},
		{&messages.Subscribe{SessionId: "s", AfterSeq: 1}, messages.CodeInvalidField, "after_seq"},
		{&messages.Subscribe{SessionId: "s", Cursor: "yesterday"}, messages.CodeInvalidField, "cursor"},
		{&messages.Subscribe{SessionId: "s", Cursor: "c1-zzzz"}, messages.CodeInvalidField, "cursor"},
		{&messages.Unsubscribe{}, messages.CodeMissingField, "handle"},
		{&messages.Unsubscribe{SessionId: "*"}, messages.CodeInvalidField, "session_id"},
	} {
		_, err := call(c.request)
		wantRefusal(t, err, c.code, c.field)
	}
}

func TestSubscriptionsOfASocketAreBounded(t *testing.T) {
	call := gt.OverSocket(t, gt.Dial(t, newStack(t).url, gt.HostToken(t), wire.Protobuf))
	for i := range 256 {
		gt.Must[proto.Message](t, call, &messages.Subscribe{SessionId: strconv.Itoa(i)})
	}
	_, err := call(&messages.Subscribe{SessionId: "one-more"})
	wantRefusal(t, err, messages.CodeTooLarge, "subscribe")
	gt.Must[proto.Message](t, call, &messages.Subscribe{SessionId: "0"})
	gt.Must[proto.Message](t, call, &messages.Unsubscribe{SessionId: "0"})
	gt.Must[proto.Message](t, call, &messages.Subscribe{SessionId: "one-more"})
}

func TestAnAnswerCanLeaveItsEventsToTheBatch(t *testing.T) {
	s := newStack(t)
	started := gt.Start(t, s.host, gt.Duel("s"))
	handle, seq := started.GetHandle(), started.GetView().GetSeq()
	socket := s.dialRaw(t, gt.HostToken(t))
	socket.ask(t, &messages.Subscribe{Handle: handle, AfterSeq: seq}, "ok")
	send := func(body proto.Message) {
		socket.write(t, websocket.MessageBinary, encode(t, api.WithBody(&messages.ClientFrame{Id: 2, OmitEvents: true}, body)))
	}
	pass := gt.Pass(handle, 0)
	pass.RequestId = "once"
	send(pass)
	one, other := socket.read(t), socket.read(t)
	batch, answer := cmp.Or(one.GetBatch(), other.GetBatch()), cmp.Or(one.GetSubmitPlayerIntent(), other.GetSubmitPlayerIntent())
	if want := (&messages.SubmitPlayerIntentResponse{FromSeq: seq + 1, ThroughSeq: batch.GetThroughSeq()}); !proto.Equal(answer, want) || len(batch.GetEvents()) == 0 {
		t.Errorf("got the answer %v and the batch %v", answer, batch)
	}
	// It is no part of the command, so a repeat without it has the events.
	gt.Same(t, "the repeat's events", gt.Must[*messages.SubmitPlayerIntentResponse](t, s.host, pass).GetEvents(), batch.GetEvents())
	for _, body := range []proto.Message{&messages.ListEventsRequest{Handle: handle}, &messages.Unsubscribe{Handle: handle}, gt.Duel("s")} {
		send(body)
		wantRefusal(t, socket.read(t).GetError(), messages.CodeInvalidField, "omit_events")
	}
}
