package compat

import (
	"encoding/json"
	"sync"
	"testing"

	"github.com/nats-io/nats.go"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/actors"
	"github.com/frayserver/fray/internal/api"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/messages"
)

// startNode starts a node that erases and ends nothing, however old.
func startNode(t *testing.T, conn *nats.Conn) (stop func()) {
	t.Helper()
	node, err := actors.Start(t.Context(), conn, actors.Options{Logger: testbed.Logger(t)})
	check(t, err)
	stop = sync.OnceFunc(node.Close)
	t.Cleanup(stop)
	return stop
}

// ask sends JSON as a plain NATS client does, and ends the test if it is refused.
func ask(t *testing.T, conn *nats.Conn, subject string, request json.RawMessage) json.RawMessage {
	t.Helper()
	reply, err := conn.RequestWithContext(gt.Context(t), subject, request)
	check(t, err)
	if reply.Header.Get(messages.HeaderErrorCode) != "" {
		t.Fatalf("%s %.200s: %s", subject, request, reply.Data)
	}
	return reply.Data
}

// send is ask for a message. It returns the response, and the call as it went.
func send(t *testing.T, conn *nats.Conn, request proto.Message) (proto.Message, call) {
	t.Helper()
	kind := api.Of(request)
	sent := call{Subject: messages.APISubject(kind.Name)}
	if kind.OnCombat() {
		sent.Subject = messages.CombatSubject(api.EnvelopeOf(request).Handle, kind.Name)
	}
	var err error
	sent.Request, err = protojson.MarshalOptions{UseProtoNames: true}.Marshal(request)
	check(t, err)
	sent.Reply = ask(t, conn, sent.Subject, sent.Request)
	response := kind.NewResponse()
	check(t, protojson.Unmarshal(sent.Reply, response))
	return response, sent
}

// caller is send, for gatewaytest's helpers.
func caller(t *testing.T, conn *nats.Conn) gt.Caller {
	t.Helper()
	return func(request proto.Message) (proto.Message, error) {
		response, _ := send(t, conn, request)
		return response, nil
	}
}

// nextMove takes a fight on by its defaults and the AI.
func nextMove(handle string, view *messages.View) proto.Message {
	switch prompt := view.GetPrompt(); {
	case view.GetPaused():
		return &messages.ResumeCombatRequest{Handle: handle}
	case prompt != nil:
		return &messages.AnswerPromptRequest{Handle: handle, ActorId: prompt.GetActorId(), PromptId: prompt.GetId()}
	default:
		return &messages.AdvanceMonsterTurnRequest{Handle: handle}
	}
}

func viewOf(t *testing.T, host gt.Caller, handle string) *messages.View {
	t.Helper()
	return gt.Must[*messages.GetCombatResponse](t, host, &messages.GetCombatRequest{Handle: handle}).GetView()
}

// maxMoves is far more than any of these fights takes.
const maxMoves = 1000

// playUntil has move make moves until the fight is as wanted. The view is read with host.
func playUntil(t *testing.T, host gt.Caller, handle string, wanted func(*messages.View) bool, move func(proto.Message)) {
	t.Helper()
	for range maxMoves {
		view := viewOf(t, host, handle)
		if wanted(view) {
			return
		}
		move(nextMove(handle, view))
	}
	t.Fatalf("after %d moves, %s is not yet as wanted", maxMoves, handle)
}
