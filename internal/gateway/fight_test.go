package gateway_test

import (
	"context"
	"encoding/json"
	"net/http"
	"testing"

	"connectrpc.com/connect"
	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/auth"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// natsSource is a plain subscriber to a session's events.
type natsSource struct{ *nats.Subscription }

func (s natsSource) NextBatch(ctx context.Context) (*messages.EventBatch, error) {
	message, err := s.NextMsgWithContext(ctx)
	if err != nil {
		return nil, err
	}
	batch := &messages.EventBatch{}
	return batch, wire.JSON.Unmarshal(message.Data, batch)
}

func (s *stack) listen(t *testing.T, subject string) natsSource {
	t.Helper()
	conn := testbed.Connect(t, s.broker.URL())
	subscription, err := conn.SubscribeSync(subject)
	if err == nil {
		err = conn.Flush()
	}
	if err != nil {
		t.Fatal(err)
	}
	return natsSource{subscription}
}

func TestAmbushPlaysToItsEndWhileOthersWatch(t *testing.T) {
	for _, over := range transports {
		t.Run(over.name, func(t *testing.T) {
			s, ambush := newStack(t), testbed.GoblinAmbush(t)
			want, turns := gt.Undisturbed(t, ambush)
			onNATS := s.listen(t, "fray.events.goblin-ambush")
			onSession := s.subscribe(t, gt.HostToken(t), over.format, &messages.Subscribe{SessionId: "goblin-ambush"})

			call := s.caller(t, over, gt.HostToken(t))
			started := gt.Start(t, call, ambush)
			handle := started.GetHandle()
			onCombat := s.subscribe(t, gt.HostToken(t), over.format, &messages.Subscribe{Handle: handle})
			gt.Same(t, "replies", append(started.GetEvents(), gt.Advance(t, call, handle, turns)...), want)

			ended := gt.Must[*messages.EndCombatResponse](t, call, &messages.EndCombatRequest{Handle: handle})
			if outcome := want[len(want)-1].GetCombatEnded().GetOutcome(); !proto.Equal(ended.GetOutcome(), outcome) {
				t.Errorf("the outcome is %v, want %v", ended.GetOutcome(), outcome)
			}
			gt.Same(t, "history", gt.History(t, call, handle), want)
			gt.Same(t, "on NATS", gt.Follow(t, onNATS, 0, len(want)), want)
			gt.Same(t, "on the session's socket", gt.Follow(t, onSession, 0, len(want)), want)
			gt.Same(t, "on the combat's socket", gt.Follow(t, onCombat, 0, len(want)), want)
		})
	}
}

func TestResendGetsTheFirstReplyOnEveryTransport(t *testing.T) {
	s := newStack(t)
	start := gt.Duel("s")
	start.RequestId = "start"
	started := gt.Start(t, s.host, start)
	pass := gt.Pass(started.GetHandle(), 0)
	pass.RequestId = "pass"
	passed := gt.Must[proto.Message](t, s.host, pass)
	for _, over := range transports {
		call := s.caller(t, over, gt.HostToken(t))
		again := []proto.Message{gt.Start(t, call, start), gt.Must[proto.Message](t, call, pass)}
		gt.Same(t, over.name, again, []proto.Message{started, passed})
	}
	if batches := s.batches(t); len(batches) != 2 {
		t.Errorf("%d commands were committed, want 2", len(batches))
	}
}

func TestRequestIDsAreScopedToTheBearer(t *testing.T) {
	s := newStack(t)
	pass := gt.Pass(gt.Start(t, s.host, gt.Duel("s")).GetHandle(), 0)
	pass.RequestId = "1"
	gt.Must[proto.Message](t, s.host, pass)
	player := gt.Token(t, auth.Claims{Role: auth.Player, Session: "s", Actors: []string{"hero"}})
	_, err := gt.OverConnect(t, s.url, player, wire.JSON)(pass)
	wantRefusal(t, err, messages.CodeNotYourTurn, "actor_id")
}

func TestJSONIsAsPromised(t *testing.T) {
	s := newStack(t)
	handle := gt.Start(t, s.host, gt.Duel("s")).GetHandle()
	for _, contentType := range []string{"application/json", "application/json;charset=UTF-8", "application/x-www-form-urlencoded", ""} {
		body, err := s.post(t, "GetCombat", `{"handle": "`+handle+`"}`, "Content-Type", contentType)
		if err != nil {
			t.Fatalf("as %q: %v", contentType, err)
		}
		var reply struct {
			View struct {
				Seq            int    `json:"seq"`
				CurrentActorID string `json:"current_actor_id"`
				Ended          *bool  `json:"ended"`
			}
		}
		if err := json.Unmarshal(body, &reply); err != nil || reply.View.Seq == 0 || reply.View.CurrentActorID != "hero" || reply.View.Ended == nil {
			t.Errorf("as %q: got %s, %v", contentType, body, err)
		}
	}
}

func TestStockConnectClientIsServed(t *testing.T) {
	s := newStack(t)
	httpClient := &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	for name, option := range map[string]connect.ClientOption{
		"protobuf": connect.WithClientOptions(), "JSON": connect.WithProtoJSON(), "gzip": connect.WithSendGzip(), "gRPC-Web": connect.WithGRPCWeb(),
	} {
		client := connect.NewClient[messages.RollDiceRequest, messages.RollDiceResponse](httpClient, s.url+"/fray.v1.CombatService/RollDice", option)
		request := connect.NewRequest(&messages.RollDiceRequest{Expression: "1d6+100"})
		if _, err := client.CallUnary(gt.Context(t), request); connect.CodeOf(err) != connect.CodeUnauthenticated {
			t.Errorf("%s, with no token: %v", name, err)
		}
		request.Header().Set("Authorization", "Bearer "+gt.HostToken(t))
		if response, err := client.CallUnary(gt.Context(t), request); err != nil || response.Msg.GetTotal() <= 100 {
			t.Errorf("%s: got %v, %v", name, response, err)
		}
	}
}
