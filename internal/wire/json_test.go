package wire

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"testing"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/reflect/protoregistry"
	"google.golang.org/protobuf/types/known/structpb"
	"google.golang.org/protobuf/types/known/timestamppb"
)

var awkwardTexts = []string{"", "goblin-1", `a "quote", and a \`, "line\nbreak\x00\x7f", "<b>é 龍 🎲\u2028", "ends with,", "{["}

var anyValues = []any{nil, "", "é", 0, -1.5, false, true, []any{}, map[string]any{}, []any{nil, 0, map[string]any{"": nil, "a": []any{""}}}}

// fill sets about half of a message's fields, down to a depth.
func fill(r *rand.Rand, m protoreflect.Message, depth int) {
	switch known := m.Interface().(type) {
	case *timestamppb.Timestamp:
		known.Seconds, known.Nanos = r.Int64N(1<<32), r.Int32N(2)*r.Int32N(1e9)
		return
	case *structpb.Value:
		value, _ := structpb.NewValue(anyValues[r.IntN(len(anyValues))])
		known.Kind = value.GetKind()
		return
	}
	for _, i := range r.Perm(m.Descriptor().Fields().Len()) {
		switch field := m.Descriptor().Fields().Get(i); {
		case depth == 0 || r.IntN(2) == 0:
		case field.IsMap():
			for entries := m.Mutable(field).Map(); r.IntN(3) > 0; {
				entries.Set(drawn(r, field.MapKey(), protoreflect.Value{}, 0).MapKey(), drawn(r, field.MapValue(), entries.NewValue(), depth))
			}
		case field.IsList():
			for list := m.Mutable(field).List(); r.IntN(2) > 0; {
				list.Append(drawn(r, field, list.NewElement(), depth))
			}
		default:
			m.Set(field, drawn(r, field, m.NewField(field), depth))
		}
	}
}

func drawn(r *rand.Rand, field protoreflect.FieldDescriptor, blank protoreflect.Value, depth int) protoreflect.Value {
	text, number := awkwardTexts[r.IntN(len(awkwardTexts))], r.Uint64()*r.Uint64N(2)
	switch field.Kind() {
	case protoreflect.MessageKind:
		fill(r, blank.Message(), depth-1)
		return blank
	case protoreflect.StringKind:
		return protoreflect.ValueOf(text)
	case protoreflect.BytesKind:
		return protoreflect.ValueOf([]byte(text))
	case protoreflect.BoolKind:
		return protoreflect.ValueOf(number > 0)
	case protoreflect.Uint32Kind:
		return protoreflect.ValueOf(uint32(number))
	case protoreflect.Uint64Kind:
		return protoreflect.ValueOf(number)
	case protoreflect.Int64Kind:
		return protoreflect.ValueOf(int64(number))
	case protoreflect.DoubleKind:
		return protoreflect.ValueOf(r.Float64())
	default:
		return protoreflect.ValueOf(int32(number))
	}
}

// tokens is JSON as a reader sees it: in order, but with no spacing or choice of escapes.
func tokens(t *testing.T, text []byte) string {
	t.Helper()
	if !json.Valid(text) {
		t.Fatalf("not JSON: %s", text)
	}
	var all []any
	for decoder := json.NewDecoder(bytes.NewReader(text)); ; {
		token, err := decoder.Token()
		if err != nil {
			plain, _ := json.Marshal(all)
			return string(plain)
		}
		all = append(all, token)
	}
}

func TestEveryMessageIsWrittenAsTheProtobufLibraryWritesIt(t *testing.T) {
	r, types := rand.New(rand.NewPCG(1, 2)), 0
	protoregistry.GlobalTypes.RangeMessages(func(of protoreflect.MessageType) bool {
		if of.Descriptor().ParentFile().Package() != "fray.v1" {
			return true
		}
		types++
		for depth := range 12 {
			m := of.New()
			fill(r, m, depth%4)
			sameAsTheLibrary(t, m.Interface())
		}
		return !t.Failed()
	})
	if types < 100 {
		t.Errorf("only %d types were tried", types)
	}
}

func sameAsTheLibrary(t *testing.T, m proto.Message) {
	t.Helper()
	want, _ := jsonOptions.Marshal(m)
	got, err := JSON.Marshal(m)
	if err != nil || tokens(t, got) != tokens(t, want) {
		t.Errorf("%T, with error %v:\ngot  %s\nwant %s", m, err, got, want)
	}
	data, err := Protobuf.Marshal(m)
	byLibrary, byUs := m.ProtoReflect().New().Interface(), m.ProtoReflect().New().Interface()
	if err != nil || proto.Unmarshal(data, byLibrary) != nil || Protobuf.Unmarshal(data, byUs) != nil || !proto.Equal(byLibrary, m) || !proto.Equal(byUs, m) {
		t.Errorf("%T does not come back from protobuf: %s", m, want)
	}
	if !proto.Equal(m.(interface{ CloneMessageVT() proto.Message }).CloneMessageVT(), m) {
		t.Errorf("%T is not copied whole: %s", m, want)
	}
}
