package e2e

import (
	"testing"

	"google.golang.org/protobuf/proto"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/testbed"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func TestNodeAndGatewayAsSeparatePrograms(t *testing.T) {
	t.Parallel()
	natsURL, ambush := testbed.Broker(t).URL(), testbed.GoblinAmbush(t)
	want, turns := gt.Undisturbed(t, ambush)
	env := []string{"FRAY_NATS=" + natsURL, "FRAY_LISTEN=" + anyPort, "FRAY_JWT_SECRET=" + gt.Secret, "FRAY_EVENTS_FORMAT=protobuf"}
	node, gateway := launch(t, env, "combatd"), launch(t, env, "gateway")
	node.await(t, `"(serving)"`)
	url := "http://" + gateway.await(t, `"listen":"(.*?)"`)
	wantReady(t, url)

	conn := testbed.Connect(t, natsURL)
	published, err := conn.SubscribeSync(messages.EventsSubject(ambush.GetSessionId()))
	if err != nil || conn.Flush() != nil {
		t.Fatalf("subscribe: %v", err)
	}
	call, watcher := gt.OverConnect(t, url, gt.HostToken(t), wire.JSON), gt.Dial(t, url, gt.HostToken(t), wire.JSON)
	handle := gt.Start(t, call, ambush).GetHandle()
	gt.Must[proto.Message](t, gt.OverSocket(t, watcher), &messages.Subscribe{Handle: handle})
	if m, err := published.NextMsgWithContext(gt.Context(t)); err != nil || m.Header.Get(messages.HeaderContentType) != messages.ContentTypeProtobuf {
		t.Errorf("with FRAY_EVENTS_FORMAT=protobuf, the node published %v: %v", m, err)
	}
	gt.Advance(t, call, handle, turns/2)

	node.terminate(t)
	node = launch(t, nil, "combatd", "--nats", natsURL)
	node.await(t, `"(serving)"`)
	gt.Advance(t, call, handle, turns-turns/2)
	gt.Same(t, "events", gt.Follow(t, watcher, 0, len(want)), want)

	watcher.Close()
	gateway.terminate(t)
	node.terminate(t)
}

func TestServersSayWhyTheyCannotStart(t *testing.T) {
	t.Parallel()
	// Nothing can listen on port 0.
	const nowhere = "nats://" + anyPort
	launch(t, nil, "gateway", "--listen", anyPort, "--nats", nowhere).exits(t, 2, "FRAY_JWT_SECRET")
	launch(t, []string{"FRAY_JWT_SECRET=" + gt.Secret}, "gateway", "--listen", anyPort, "--nats", nowhere).exits(t, 1, "--nats")
	launch(t, nil, "combatd", "--nats", nowhere).exits(t, 1, "--nats")
	launch(t, nil, "combatd", "--nats", nowhere, "--replicas", "9").exits(t, 2, "--replicas", "--help")
}
