package bus_test

import (
	"context"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"go.uber.org/goleak"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/actors"
	"github.com/frayserver/fray/internal/bus"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// brief is the patience of a call that is to go unanswered.
const brief = 100 * time.Millisecond

var (
	quiet = slog.New(slog.DiscardHandler)
	roll  = &messages.RollDiceRequest{Expression: "d6"}
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func connect(t *testing.T, url string) *nats.Conn {
	t.Helper()
	conn, err := bus.Connect(bus.Config{URL: url}, "test", quiet)
	must(t, err)
	t.Cleanup(conn.Close)
	return conn
}

func wantRefusal(t *testing.T, err error, code, field string) {
	t.Helper()
	//nolint:errorlint // Call promises an error that needs no unwrapping
	if refused, _ := err.(*messages.Error); refused.GetCode() != code || refused.GetField() != field {
		t.Errorf("got %v, want %s of field %q", err, code, field)
	}
}

func TestCallReachesANodeAsItsCaller(t *testing.T) {
	conn := connect(t, testbed.Broker(t).URL())
	node, err := actors.Start(t.Context(), conn, actors.Options{Logger: testbed.Logger(t)})
	must(t, err)
	t.Cleanup(node.Close)
	response, err := bus.NewSender(conn, time.Minute).Call(t.Context(), "ann", testbed.GoblinAmbush(t))
	must(t, err)
	started := response.(*messages.StartCombatResponse)
	pass := &messages.SubmitPlayerIntentRequest{
		Handle: started.GetHandle(), RequestId: "pass", ActorId: started.GetView().GetCurrentActorId(), Intent: &messages.Intent{IntentType: "pass"},
	}

	first, err := bus.NewSender(conn, time.Minute).Call(t.Context(), "ann", pass)
	must(t, err)
	if again, err := bus.NewSender(conn, time.Minute).Call(t.Context(), "ann", pass); err != nil || !proto.Equal(again, first) {
		t.Errorf("the repeat got %v (%v), want %v", again, err, first)
	}
	_, err = bus.NewSender(conn, time.Minute).Call(t.Context(), "bob", pass)
	wantRefusal(t, err, messages.CodeNotYourTurn, "actor_id")
}

func TestCallSendsNothingThatCannotTravel(t *testing.T) {
	conn := connect(t, testbed.Broker(t).URL())
	for _, c := range []struct {
		request     proto.Message
		code, field string
	}{
		{&messages.GetCombatRequest{}, messages.CodeMissingField, "handle"},
		{&messages.GetCombatRequest{Handle: "*.table.>"}, messages.CodeUnknownHandle, "handle"},
		{&messages.GetCombatRequest{Handle: "two words\r\n"}, messages.CodeUnknownHandle, "handle"},
		{&messages.RollDiceRequest{Expression: "\xff"}, messages.CodeMalformed, ""},
		{&messages.RollDiceRequest{Expression: strings.Repeat("1", int(conn.MaxPayload()))}, messages.CodeTooLarge, ""},
	} {
		_, err := bus.NewSender(conn, brief).Call(t.Context(), "", c.request)
		wantRefusal(t, err, c.code, c.field)
	}
	if sent := conn.Stats().OutMsgs; sent != 0 {
		t.Errorf("%d messages were sent", sent)
	}
}

func TestCallIsUnavailableWithoutAReadableReply(t *testing.T) {
	conn := connect(t, testbed.Broker(t).URL())
	_, err := bus.NewSender(conn, brief).Call(t.Context(), "", roll)
	wantRefusal(t, err, messages.CodeUnavailable, "")

	for _, reply := range []*nats.Msg{nil, {Data: []byte("{}")}, {Header: nats.Header{messages.HeaderErrorCode: {"no_body"}}}} {
		ctx, giveUp := context.WithCancel(t.Context())
		stranger, err := conn.Subscribe(messages.APISubject(messages.CallRollDice), func(m *nats.Msg) {
			if reply == nil || m.RespondMsg(reply) != nil {
				giveUp()
			}
		})
		must(t, err)
		_, err = bus.NewSender(conn, brief).Call(ctx, "", roll)
		wantRefusal(t, err, messages.CodeUnavailable, "")
		must(t, stranger.Unsubscribe())
		giveUp()
	}
}

func TestNothingIsBufferedWhileNATSIsAway(t *testing.T) {
	server := testbed.Broker(t)
	conn := connect(t, server.URL())
	away := conn.StatusChanged(nats.RECONNECTING)
	server.Close()
	select {
	case <-away:
	case <-time.After(time.Minute):
		t.Fatal("the connection is not redialling")
	}
	_, err := bus.NewSender(conn, brief).Call(t.Context(), "", roll)
	wantRefusal(t, err, messages.CodeUnavailable, "")
	if held, err := conn.Buffered(); err != nil || held != 0 {
		t.Errorf("%d bytes wait to be sent (%v)", held, err)
	}
}

func TestConnectDoesNotRepeatAPassword(t *testing.T) {
	address := strings.TrimPrefix(testbed.Broker(t).URL(), "nats://")
	for _, password := range []string{"hunter2%zz", "hunter2/x", "hunter2 x"} {
		conn, err := bus.Connect(bus.Config{URL: "nats://ann:" + password + "@" + address}, "test", quiet)
		conn.Close()
		if err == nil || strings.Contains(err.Error(), "hunter2") || !strings.Contains(err.Error(), "--nats") {
			t.Errorf("with the password %q: %v", password, err)
		}
	}
}

func TestConnectNamesTheFlagAtFault(t *testing.T) {
	url, absent := testbed.Broker(t).URL(), filepath.Join(t.TempDir(), "absent")
	for _, c := range []struct {
		config bus.Config
		want   string
	}{
		{bus.Config{Cert: absent}, "--nats-cert and --nats-key"},
		{bus.Config{Key: absent}, "--nats-cert and --nats-key"},
		{bus.Config{Password: "hunter2"}, "--nats-password needs --nats-user"},
		{bus.Config{Creds: absent, User: "ann"}, "not both"},
		{bus.Config{Creds: absent}, "--nats-creds: "},
		{bus.Config{CA: absent}, "--nats-ca: "},
		{bus.Config{CA: testbed.Path("go.mod")}, "--nats-ca: "},
		{bus.Config{Cert: absent, Key: absent}, "--nats-cert: "},
	} {
		c.config.URL = url
		conn, err := bus.Connect(c.config, "test", quiet)
		conn.Close()
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: got %v, want %q", c.config, err, c.want)
		}
	}
}

func TestRepliesComeToTheInboxOfARole(t *testing.T) {
	if inbox := connect(t, testbed.Broker(t).URL()).NewInbox(); !strings.HasPrefix(inbox, "_INBOX.test.") {
		t.Errorf("got %s", inbox)
	}
}
