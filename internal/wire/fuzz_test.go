package wire

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// maxRefusalBytes allows for a path of quoted keys as deep as a request may nest.
const maxRefusalBytes = 16 << 10

var seedFrames = []string{
	`{"id": 1, "subscribe": {"handle": "H", "after_seq": 3, "sentences": true, "viewer": {"actor_ids": ["a"]}}}`,
	`{"id": 2, "authenticate": {"token": "a.b.c"}}`,
	`{"id": "3", "rollDice": {"groups": [{"n": 1e1, "d": 20}], "modifier": -2, "rng_seed": "18446744073709551615"}}`,
	`{"submit_player_intent": {"actor_id": "a", "seen_seq": 0, "intent": {"intent_type": "ready", "readied": {"path": ["1,1"]}, "metadata": {"a": [1.5, null, {"b": true}]}}}}`,
	`{"submit_gm_commands": {"commands": [{"damage": {"dice": "2d6"}}, {"set_scene": {"positions": {"a": "0,0"}, "grid_scene": {"width": 3}}}]}}`,
	`{"start_combat": {"party": [{"id": "a", "hp": 0, "srd": {"abilities": {"str": 18}, "equipment": ["mace"]}}], "encounter": [{"razor": {}}]}}`,
}

func FuzzJSONFrame(f *testing.F) {
	for _, frame := range append(slices.Clone(seedFrames),
		``, `[]`, `{"id": -1}`, `{"pign": {}}`, `{"id": 1, "id": 2}`, `{"ping": {}, "unsubscribe": {}}`, `{"get_combat": {"handle": "\ud800"}}`,
		`{"start_combat": {"metadata": {"a": [0, 1e999]}}}`,
		`{"zzz": 1, "preview": {"intent": `+strings.Repeat(`{"readied":`, 3000)+`{"x": 1}`+strings.Repeat(`}`, 3002),
	) {
		f.Add([]byte(frame))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		frame := &messages.ClientFrame{}
		if err := JSON.ReadRequest(data, frame); err != nil {
			object := json.Valid(data) && bytes.HasPrefix(bytes.TrimSpace(data), []byte("{"))
			if refused := checkRefusal(t, err); object && refused.GetField() == "" && refused.GetCode() != messages.CodeTooLarge {
				t.Fatalf("the refusal of an object names no field: %v", err)
			}
			return
		}
		if len(bytes.TrimSpace(data)) > 0 && (!json.Valid(data) || Detect("", data) != JSON) {
			t.Fatal("what was accepted does not pass for JSON")
		}
		checkRoundTrip(t, JSON, frame)
		checkRoundTrip(t, Protobuf, frame)
	})
}

func FuzzProtobufFrame(f *testing.F) {
	for _, text := range seedFrames {
		frame := &messages.ClientFrame{}
		if err := protojson.Unmarshal([]byte(text), frame); err != nil {
			f.Fatal(err)
		}
		data, _ := proto.Marshal(frame)
		f.Add(data)
		f.Add(data[:len(data)-1])
		f.Add(append(data, 0xf8, 0x7f, 1))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		frame := &messages.ClientFrame{}
		if err := Protobuf.ReadRequest(data, frame); err != nil {
			_ = checkRefusal(t, err)
			return
		}
		known := &messages.ClientFrame{}
		if err := (proto.UnmarshalOptions{DiscardUnknown: true}).Unmarshal(data, known); err != nil || !proto.Equal(known, frame) {
			t.Fatalf("an unknown field was accepted in %v", frame)
		}
		checkRoundTrip(t, Protobuf, frame)
	})
}

func checkRefusal(t *testing.T, err error) *messages.Error {
	t.Helper()
	refused := refusal.From(err)
	said, field := refused.GetMessage(), refused.GetField()
	switch codes := []string{messages.CodeMalformed, messages.CodeUnknownField, messages.CodeInvalidField, messages.CodeTooLarge}; {
	case !slices.Contains(codes, refused.GetCode()):
		t.Fatalf("bad input is answered with %s: %v", refused.GetCode(), err)
	case len(said) > maxRefusalBytes:
		t.Fatalf("the refusal has %d bytes", len(said))
	case said == "" || !utf8.ValidString(said) || strings.ContainsFunc(said, unicode.IsControl):
		t.Fatalf("the refusal is no line of text: %q", said)
	case field != "" && !strings.HasPrefix(said, field+": "):
		t.Fatalf("%q does not open with its field, %q", said, field)
	}
	return refused
}

// checkRoundTrip holds that what a gateway accepts, a node reads alike.
func checkRoundTrip(t *testing.T, format Format, frame *messages.ClientFrame) {
	t.Helper()
	data, err := format.Marshal(frame)
	if err != nil {
		t.Fatalf("%v cannot be encoded: %v", frame, err)
	}
	again := &messages.ClientFrame{}
	if err := format.ReadRequest(data, again); len(data) <= MaxRequestBytes && (err != nil || !proto.Equal(frame, again)) {
		t.Fatalf("%v came back as %v, %v", frame, again, err)
	}
}
