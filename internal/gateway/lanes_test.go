package gateway_test

import (
	"testing"

	gt "github.com/frayserver/fray/internal/gateway/gatewaytest"
	"github.com/frayserver/fray/messages"
)

func TestFramesOnOneCombatRunInOrder(t *testing.T) {
	s := newStack(t)
	handles := []string{gt.Start(t, s.host, gt.Duel("s")).GetHandle(), gt.Start(t, s.host, gt.Duel("s")).GetHandle()}
	socket := s.dialRaw(t, gt.HostToken(t))
	const frames = 40
	for id := range frames {
		socket.send(t, id, gt.Pass(handles[id%2], id/2))
	}
	next := []uint32{0, 1}
	for range frames {
		frame := socket.read(t)
		combat := frame.GetId() % 2
		if frame.GetError() != nil || frame.GetId() != next[combat] {
			t.Fatalf("got %v, want the answer to frame %d", frame, next[combat])
		}
		next[combat] += 2
	}
}

func TestUnansweredFramesAreBounded(t *testing.T) {
	s := newStack(t)
	s.node.Close()
	// A listener that never answers keeps the first call waiting, and the rest behind it.
	s.listen(t, "fray.combat.>")
	socket := s.dialRaw(t, gt.HostToken(t))
	for id := range 300 {
		socket.send(t, id, &messages.GetCombatRequest{Handle: absentHandle})
	}
	frame := socket.read(t)
	for frame.GetId() < 256 {
		frame = socket.read(t)
	}
	wantRefusal(t, frame.GetError(), messages.CodeOverloaded, "")
}
