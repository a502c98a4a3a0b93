package wire

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

var diagnoses = []struct{ data, code, field, words string }{
	{`{"sesion_id": "s"}`, messages.CodeUnknownField, "sesion_id", `did you mean "session_id"?`},
	{`{"party": [{}, {"srd": {"abilities": {"strr": 1}}}]}`, messages.CodeUnknownField, "party[1].srd.abilities.strr", `did you mean "str"?`},
	{`{"party": [{"srd": {"abilities": {"luckiness": 1}}}]}`, messages.CodeUnknownField, "party[0].srd.abilities.luckiness", `use one of "str", "dex"`},
	{`{"gridScene": {"widht": null}}`, messages.CodeUnknownField, "grid_scene.widht", `"width"`},
	{`{"a\nb.c": 1}`, messages.CodeUnknownField, `"a\nb.c"`, "no such field"},
	{`{"metadata": {"any": [{"thing": null}]}, "zzz": 1}`, messages.CodeUnknownField, "zzz", "no such field"},
	{`{"party": [{"hp": 1e1, "initiative": 2.00}], "rng_seed": "3", "zzz": 1}`, messages.CodeUnknownField, "zzz", "no such field"},

	{`[]`, messages.CodeInvalidField, "", "expected an object, not a list"},
	{`null`, messages.CodeInvalidField, "", "expected an object, not null"},
	{`{"session_id": 5}`, messages.CodeInvalidField, "session_id", "expected a string, not the number 5"},
	{`{"party": {}}`, messages.CodeInvalidField, "party", "expected a list, not an object"},
	{`{"party": [null]}`, messages.CodeInvalidField, "party[0]", "expected an object, not null"},
	{`{"party": [{"conditions": ["prone", null]}]}`, messages.CodeInvalidField, "party[0].conditions[1]", "expected a string, not null"},
	{`{"party": [{"hp": 1.5}]}`, messages.CodeInvalidField, "party[0].hp", "whole number"},
	{`{"party": [{"hp": "+1"}]}`, messages.CodeInvalidField, "party[0].hp", `not "+1"`},
	{`{"party": [{"hp": 2147483648}]}`, messages.CodeInvalidField, "party[0].hp", "32 bits"},
	{`{"rng_seed": -1}`, messages.CodeInvalidField, "rng_seed", "from 0"},
	{`{"rng_seed": true}`, messages.CodeInvalidField, "rng_seed", "not true"},
	{`{"metadata": "text"}`, messages.CodeInvalidField, "metadata", "expected an object"},

	{"{\n\"session_id\": \"s\",\n}", messages.CodeMalformed, "", "line 3"},
	{`{"session_id": "s"`, messages.CodeMalformed, "", "not JSON"},
	{`{} {}`, messages.CodeMalformed, "", "not JSON"},
	{`{"session_id": "a", "sessionId": "b"}`, messages.CodeMalformed, "sessionId", "duplicate"},
	{`{"metadata": {"max recursion depth": 1, "max recursion depth": 2}}`, messages.CodeMalformed, `metadata."max recursion depth"`, "duplicate"},
	{"{\"session_id\": \"\xff\"}", messages.CodeMalformed, "session_id", "UTF-8"},
	{"{\"ruleset\": \"é\",\n\"party\": [{}, {\"name\": \"ééé\", \"metadata\": {\"a\": [0, 1e999]}}]}", messages.CodeMalformed, "party[1].metadata.a[1]", "1e999"},
}

func TestBadJSONIsExplained(t *testing.T) {
	for _, c := range diagnoses {
		t.Run(c.data, func(t *testing.T) {
			wantRefusal(t, JSON.ReadRequest([]byte(c.data), &messages.StartCombatRequest{}), c.code, c.field, c.words)
		})
	}
}

func TestEveryKindOfFieldIsExplained(t *testing.T) {
	err := JSON.ReadRequest([]byte(`{"intent": {"end_turn": "yes"}}`), &messages.SubmitPlayerIntentRequest{})
	wantRefusal(t, err, messages.CodeInvalidField, "intent.end_turn", "true or false")
	err = JSON.ReadRequest([]byte(`{"seen_seq": 4294967296}`), &messages.SubmitPlayerIntentRequest{})
	wantRefusal(t, err, messages.CodeInvalidField, "seen_seq", "32 bits")
	err = JSON.ReadRequest([]byte(`{"residual_hp": {"ogre": "many"}}`), &messages.Outcome{})
	wantRefusal(t, err, messages.CodeInvalidField, "residual_hp.ogre", "whole number")
	err = JSON.ReadRequest([]byte(`{"residual_hp": []}`), &messages.Outcome{})
	wantRefusal(t, err, messages.CodeInvalidField, "residual_hp", "expected an object")
}

func FuzzAnyInputIsReadOrRefusedInPlainText(f *testing.F) {
	for _, c := range diagnoses {
		f.Add([]byte(c.data))
	}
	f.Add([]byte("\x22\x03\xf8\x3e\x01"))
	f.Add([]byte(`{"` + strings.Repeat("k", 5000) + `": 1}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		err := Detect("", data).ReadRequest(data, &messages.StartCombatRequest{})
		if err == nil {
			return
		}
		text := refusal.From(err).GetMessage()
		if refusal.Is(err, messages.CodeInternal) || len(text) > 1000 || !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
			t.Errorf("%q: %q", data, err)
		}
	})
}
