package table

import (
	"bytes"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/frayserver/fray/messages"
)

func TestEveryFieldOfAnEncounterMemberCarriesOver(t *testing.T) {
	m := (&messages.EncounterMemberSpec{}).ProtoReflect()
	fields := m.Descriptor().Fields()
	if party := (&messages.PartyMemberSpec{}).ProtoReflect().Descriptor().Fields(); party.Len() != fields.Len() {
		t.Errorf("a party member has %d fields, and an encounter member %d", party.Len(), fields.Len())
	}
	samples := map[protoreflect.Kind]any{protoreflect.StringKind: "x", protoreflect.BoolKind: true, protoreflect.Int32Kind: int32(1)}
	for i := range fields.Len() {
		switch field := fields.Get(i); {
		case field.IsMap():
			m.Mutable(field).Map().Set(protoreflect.ValueOfString("x").MapKey(), protoreflect.ValueOfInt32(1))
		case field.IsList():
			m.Mutable(field).List().Append(m.Mutable(field).List().NewElement())
		case field.Message() != nil:
			m.Mutable(field)
		default:
			m.Set(field, protoreflect.ValueOf(samples[field.Kind()]))
		}
	}
	spec := m.Interface().(*messages.EncounterMemberSpec)
	want, _ := proto.Marshal(spec)
	if got, _ := proto.Marshal(asPartyMember(spec)); !bytes.Equal(got, want) {
		t.Errorf("%v became %v", spec, asPartyMember(spec))
	}
}
