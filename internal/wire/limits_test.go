package wire

import (
	"strings"
	"testing"

	"github.com/frayserver/fray/messages"
)

func nested(opening, closing string, depth int) []byte {
	return []byte(`{"party": [{"metadata": {"k": ` + strings.Repeat(opening, depth) + "1" + strings.Repeat(closing, depth) + "}}]}")
}

func TestSizeIsBounded(t *testing.T) {
	for _, format := range []Format{JSON, Protobuf} {
		request := &messages.RollDiceRequest{Expression: strings.Repeat("1", MaxRequestBytes/2)}
		request.Expression += strings.Repeat("1", MaxRequestBytes-len(encode(t, format, request)))
		if err := format.ReadRequest(encode(t, format, request), &messages.RollDiceRequest{}); err != nil {
			t.Errorf("at the limit: %v", err)
		}
		request.Expression += "1"
		wantRefusal(t, format.ReadRequest(encode(t, format, request), &messages.RollDiceRequest{}), messages.CodeTooLarge, "", "bytes")
	}
}

func TestDepthIsBounded(t *testing.T) {
	for _, data := range [][]byte{nested(`{"k":`, "}", maxDepth), nested("[", "]", maxDepth), nested("[", "]", 100_000)} {
		wantRefusal(t, JSON.ReadRequest(data, &messages.StartCombatRequest{}), messages.CodeTooLarge, "", "deep")
	}
	deep := &messages.StartCombatRequest{}
	if err := JSON.Unmarshal(nested("[", "]", maxDepth), deep); err != nil {
		t.Fatal(err)
	}
	wantRefusal(t, Protobuf.ReadRequest(encode(t, Protobuf, deep), &messages.StartCombatRequest{}), messages.CodeTooLarge, "", "deep")
}

func TestTheDeepestJSONTravelsOnAsProtobuf(t *testing.T) {
	deepest, depth := &messages.StartCombatRequest{}, 0
	for ; depth < maxDepth; depth++ {
		request := &messages.StartCombatRequest{}
		if JSON.ReadRequest(nested(`{"k":`, "}", depth), request) != nil {
			break
		}
		deepest = request
	}
	if err := Protobuf.ReadRequest(encode(t, Protobuf, deepest), &messages.StartCombatRequest{}); err != nil || depth < 10 {
		t.Errorf("metadata %d deep: %v", depth, err)
	}
}
