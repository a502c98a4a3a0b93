package wire

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

func encode(t *testing.T, format Format, m proto.Message) []byte {
	t.Helper()
	data, err := format.Marshal(m)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func wantRefusal(t *testing.T, err error, code, field, words string) {
	t.Helper()
	got := refusal.From(err)
	if err == nil || got.GetCode() != code || got.GetField() != field || !strings.Contains(got.GetMessage(), words) {
		t.Errorf("got %v at %q, want %s at %q saying %q", err, got.GetField(), code, field, words)
	}
}

func TestDetect(t *testing.T) {
	for _, c := range []struct {
		contentType, data string
		want              Format
	}{
		{JSON.ContentType(), "\x08\x01", JSON},
		{"Application/JSON; charset=utf-8", "\x08\x01", JSON},
		{Protobuf.ContentType(), "", Protobuf},
		{Protobuf.ContentType() + "; proto=fray.v1.EndCombatRequest", "", Protobuf},
		{"text/plain", "{}", JSON},
		{"", "", JSON},
		{"", "\n", JSON},
		{"", `{"broken`, JSON},
		{"", "\n{\n\t\"a\": 1\r\n}\n", JSON},
		{"", "\n{" + strings.Repeat(" ", 122) + "}", JSON},
		{"", ` {"broken": `, JSON},
		{"", "\ufeff{}", JSON},
		{"", "[]", JSON},
		{"", "\x12\x05cut", Protobuf},
	} {
		if got := Detect(c.contentType, []byte(c.data)); got != c.want {
			t.Errorf("%q as %q: got %s", c.data, c.contentType, got.ContentType())
		}
	}
}

func TestProtobufThatLooksLikeTextIsDetected(t *testing.T) {
	for n := 1; n < 300; n++ {
		for _, request := range []proto.Message{
			&messages.ListEventsRequest{AfterSeq: uint32(n)},
			&messages.StartCombatRequest{RequestId: strings.Repeat("1", n)},
			&messages.StartCombatRequest{RequestId: "{" + strings.Repeat("a", n) + "}"},
		} {
			if data := encode(t, Protobuf, request); Detect("", data) != Protobuf {
				t.Errorf("%q was taken for JSON", data)
			}
		}
	}
}

func TestJSONSpellsOutZerosButNotWhatIsHidden(t *testing.T) {
	var got map[string]any
	if err := json.Unmarshal(encode(t, JSON, &messages.CombatantView{ZoneId: "1,2", Hp: new(int32(0))}), &got); err != nil {
		t.Fatal(err)
	}
	for key, want := range map[string]any{"zone_id": "1,2", "hp": 0.0, "dead": false, "conditions": []any{}, "temp_hp": nil} {
		if value, present := got[key]; !reflect.DeepEqual(value, want) || present != (want != nil) {
			t.Errorf("%s is %#v, want %#v", key, value, want)
		}
	}
}

func TestUnmarshalSkipsTheFieldsOfLaterReleases(t *testing.T) {
	for format, data := range map[Format]string{JSON: `{"total": 7, "later": {}}`, Protobuf: "\x08\x07\xf8\x3e\x01"} {
		got := &messages.RollDiceResponse{}
		if err := format.Unmarshal([]byte(data), got); err != nil || got.GetTotal() != 7 {
			t.Errorf("%s: got %v, %v", format.ContentType(), got, err)
		}
		if format.Unmarshal([]byte(data[:len(data)-1]), got) == nil {
			t.Errorf("%s: half a message was read", format.ContentType())
		}
	}
}

func TestReadRequestTakesEverySpelling(t *testing.T) {
	seeded := &messages.StartCombatRequest{SessionId: "s", RngSeed: new(uint64(0))}
	for data, want := range map[string]*messages.StartCombatRequest{
		"": {}, " \n": {}, `{"party": null}`: {},
		`{"session_id": "s", "rng_seed": 0}`: seeded,
		`{"sessionId": "s", "rngSeed": "0"}`: seeded,
	} {
		got := &messages.StartCombatRequest{}
		if err := JSON.ReadRequest([]byte(data), got); err != nil || !proto.Equal(got, want) {
			t.Errorf("%q: got %v, %v", data, got, err)
		}
	}
}
