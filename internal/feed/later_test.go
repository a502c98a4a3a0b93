package feed_test

import (
	"bytes"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/feed"
	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

// Nodes are upgraded first, and a projection cannot judge a field that it does not know.
func TestASpectatorGetsNoFieldOfALaterRelease(t *testing.T) {
	r := newRig(t)
	frames := make(inbox, 16)
	after := uint64(len(gt.History(t, r.call, r.handle)))
	subscription, err := r.hub.Subscribe(gt.Context(t), feed.Request{Key: r.combatKey(), After: after, Format: wire.Protobuf, Sink: frames})
	if err != nil {
		t.Fatal(err)
	}
	defer subscription.Close()
	if err := subscription.CatchUp(gt.Context(t)); err != nil {
		t.Fatal(err)
	}
	const secret = "the bandit has 3 HP"
	r.away.Store(true) // the batch cannot come from the journal instead
	live, batch := r.pass(t), &messages.EventBatch{}
	if err := proto.Unmarshal(live.Data, batch); err != nil {
		t.Fatal(err)
	}
	for _, event := range batch.GetEvents() {
		event.ProtoReflect().SetUnknown(protowire.AppendString(protowire.AppendTag(nil, 999, protowire.BytesType), secret))
	}
	live.Data, _ = proto.Marshal(batch)
	r.deliver(t, live)
	shown, err := frames.NextBatch(gt.Context(t))
	if data, _ := proto.Marshal(shown); len(shown.GetEvents()) == 0 || bytes.Contains(data, []byte(secret)) {
		t.Errorf("got %v, %v", shown, err)
	}
}
