package wire

import (
	"testing"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/frayserver/fray/messages"
)

func TestAnUnknownNumberIsRefusedAtAnyDepth(t *testing.T) {
	type start = messages.StartCombatRequest
	for field, part := range map[string]func(*start) proto.Message{
		"":                func(s *start) proto.Message { return s },
		"grid_scene":      func(s *start) proto.Message { return s.GetGridScene() },
		"party[1].srd":    func(s *start) proto.Message { return s.GetParty()[1].GetSrd() },
		"metadata.fields": func(s *start) proto.Message { return s.GetMetadata().GetFields()["k"] },
	} {
		request := &start{
			GridScene: &messages.GridScene{}, Party: []*messages.PartyMemberSpec{{Conditions: []string{"prone"}}, {Srd: &messages.SrdSheet{}}},
			Metadata: &structpb.Struct{Fields: map[string]*structpb.Value{"k": structpb.NewBoolValue(true)}},
		}
		if read := new(start); Protobuf.ReadRequest(encode(t, Protobuf, request), read) != nil || !proto.Equal(read, request) {
			t.Fatalf("a good request was read as %v", read)
		}
		part(request).ProtoReflect().SetUnknown(protowire.AppendVarint(protowire.AppendTag(nil, 999, protowire.VarintType), 1))
		data, _ := proto.Marshal(request) // Fray's own encoder would drop it from metadata
		wantRefusal(t, Protobuf.ReadRequest(data, &start{}), messages.CodeUnknownField, field, "number 999")
	}
}

func TestBadProtobufIsRefused(t *testing.T) {
	for data, code := range map[string]string{
		"\x08\x01":     messages.CodeUnknownField, // request_id as a number
		"\x0a\x05cut":  messages.CodeMalformed,
		"\x0a\x01\xff": messages.CodeMalformed,
		"{}":           messages.CodeMalformed,
	} {
		wantRefusal(t, Protobuf.ReadRequest([]byte(data), &messages.StartCombatRequest{}), code, "", "StartCombatRequest")
	}
}

func TestAFieldOfALaterReleaseIsDroppedAtAnyDepth(t *testing.T) {
	type reply = messages.GetCombatResponse
	for name, part := range map[string]func(*reply) proto.Message{
		"the reply":      func(r *reply) proto.Message { return r },
		"a list's entry": func(r *reply) proto.Message { return r.GetView().GetCombatants()[1] },
		"a map's value":  func(r *reply) proto.Message { return r.GetView().GetOutcome().GetResidualResources()["ogre"] },
	} {
		known := &reply{SeedHash: "ab", View: &messages.View{
			Combatants: []*messages.CombatantView{{Id: "hero", Hp: new(int32(3))}, {Id: "ogre"}},
			Outcome:    &messages.Outcome{ResidualResources: map[string]*messages.Resources{"ogre": {Left: map[string]int32{"rage": 1}}}},
		}}
		later, read := proto.CloneOf(known), &reply{}
		part(later).ProtoReflect().SetUnknown(protowire.AppendVarint(protowire.AppendTag(nil, 999, protowire.VarintType), 1))
		if err := Protobuf.Unmarshal(encode(t, Protobuf, later), read); err != nil || !proto.Equal(read, known) {
			t.Errorf("in %s: got %v, %v", name, read, err)
		}
	}
}
