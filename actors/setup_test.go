package actors

import (
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/messages"
)

func reinforce(handle string) *messages.SubmitGmCommandsRequest {
	arrival := &messages.EncounterMemberSpec{Id: "late", Template: "bandit", ZoneId: "4,4", Initiative: new(int32(1))}
	return &messages.SubmitGmCommandsRequest{Handle: handle, RequestId: "reinforce", Commands: []*messages.GmCommand{
		{Command: &messages.GmCommand_AddCreature{AddCreature: &messages.GmAddCreature{Member: &messages.GmAddCreature_Encounter{Encounter: arrival}}}},
	}}
}

func widen(handle string) *messages.SubmitGmCommandsRequest {
	return &messages.SubmitGmCommandsRequest{Handle: handle, RequestId: "widen", Commands: []*messages.GmCommand{
		{Command: &messages.GmCommand_SetScene{SetScene: &messages.GmSetScene{GridScene: &messages.GridScene{Width: 9, Height: 9}}}},
	}}
}

// setups gives, for each record, the position of its setup, or 0 if it holds its own.
func (b *bed) setups(n *Node) (positions []uint64) {
	b.t.Helper()
	for position := range b.records() {
		entry, err := n.journal.At(b.t.Context(), position+1)
		must(b.t, err)
		wantEqual(b.t, "whether a record holds a setup", len(entry.GetSetup()) > 0, entry.GetSetupAt() == 0)
		positions = append(positions, entry.GetSetupAt())
	}
	return positions
}

func TestResendsAndRestartsFollowAChangingSetup(t *testing.T) {
	for _, name := range []string{"one node", "restarts", "two nodes in turn"} {
		t.Run(name, func(t *testing.T) {
			b := newBed(t)
			nodes := []*Node{b.node(Options{})}
			if name == "two nodes in turn" {
				nodes = append(nodes, b.node(Options{}))
			}
			replies := []proto.Message{b.ok(duel("start"))}
			handle := replies[0].(*messages.StartCombatResponse).GetHandle()
			requests := []proto.Message{
				duel("start"), strike(handle, "strike"), reinforce(handle), nthPass(handle, 1), widen(handle), pass(handle, "last", "late"),
			}
			for i, request := range requests[1:] {
				replies = append(replies, b.to(nodes[i%len(nodes)]).ok(request))
				if name == "restarts" {
					nodes[0] = b.restart(nodes[0], Options{})
				}
				other := b.to(nodes[(i+1)%len(nodes)])
				for j, reply := range replies {
					wantEqual(t, "a resent command's reply", other.ok(requests[j]), reply)
				}
			}
			wantEqual(t, "where the setups are", b.setups(nodes[0]), []uint64{0, 1, 0, 3, 0, 5})
			view := b.view(handle)
			wantEqual(t, "the view", []any{view.GetOrder(), view.GetGridScene().GetWidth(), view.GetRound()}, []any{[]string{"hero", "foe", "late"}, int32(9), int32(2)})
			wantEqual(t, "the number of events", uint32(len(b.history(handle, 0))), view.GetSeq())
		})
	}
}
