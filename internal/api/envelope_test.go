package api

import (
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/messages"
)

func TestAnEnvelopeComesOffItsBody(t *testing.T) {
	for _, c := range []struct {
		request, body proto.Message
		envelope      Envelope
	}{
		{
			&messages.AdvanceMonsterTurnRequest{Handle: "h", RequestId: "r", SeenSeq: new(uint32(7)), ActorId: "ogre"},
			&messages.AdvanceMonsterTurnRequest{ActorId: "ogre"},
			Envelope{Handle: "h", RequestID: "r", SeenSeq: 7},
		},
		{&messages.EndCombatRequest{SeenSeq: new(uint32(0))}, &messages.EndCombatRequest{}, Envelope{}},
		{&messages.StartCombatRequest{RequestId: "r", SessionId: "s"}, &messages.StartCombatRequest{SessionId: "s"}, Envelope{SessionID: "s", RequestID: "r"}},
		{&messages.RollDiceRequest{Expression: "d6"}, &messages.RollDiceRequest{Expression: "d6"}, Envelope{}},
	} {
		if got := EnvelopeOf(c.request); got != c.envelope {
			t.Errorf("%T: got %+v, want %+v", c.request, got, c.envelope)
		}
		if StripEnvelope(c.request); !proto.Equal(c.request, c.body) {
			t.Errorf("%T: %v is left, want %v", c.request, c.request, c.body)
		}
	}
}

func TestOnlyACommandWithNoIDIsGivenOne(t *testing.T) {
	mint := func(request proto.Message) bool { return Of(request).MintRequestID(request) }
	one, two, named := &messages.EndCombatRequest{}, &messages.EndCombatRequest{}, &messages.EndCombatRequest{RequestId: "mine"}
	if !mint(one) || !mint(two) || one.GetRequestId() == two.GetRequestId() || len(one.GetRequestId()) > MaxRequestIDBytes {
		t.Errorf("minted %q and %q", one.GetRequestId(), two.GetRequestId())
	}
	if mint(named) || named.GetRequestId() != "mine" || mint(&messages.GetCombatRequest{}) {
		t.Error("an id was minted where none is needed")
	}
}
