package document

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/frayserver/fray/messages"
)

// aliases has each of some levels refer to the one before, width times.
func aliases(leaf string, levels, width int) string {
	text := "a0: &a0 " + leaf + "\n"
	for level := 1; level <= levels; level++ {
		text += fmt.Sprintf("a%d: &a%[1]d [%s]\n", level, strings.Repeat(fmt.Sprintf("*a%d,", level-1), width))
	}
	return text
}

func asJSON(data []byte, onlyJSON bool) ([]byte, error) {
	file, err := Parse(map[bool]string{false: "f", true: "f.json"}[onlyJSON], data)
	if err != nil {
		return nil, err
	}
	return file.JSON(Any)
}

func TestCostlyYAMLIsRefused(t *testing.T) {
	var keys strings.Builder
	for i := range maxKeys + 1 {
		fmt.Fprintf(&keys, "k%d: 1\n", i)
	}
	for text, want := range map[string]string{
		aliases(strings.Repeat("x", 100_000), 1, 100):  "f:1: with its aliases spelt out",
		aliases("x", 12, 9):                            "with its aliases spelt out",
		aliases("x", maxDepth, 1):                      "nests more than 100 deep",
		"&a [*a]":                                      "nests more than 100 deep",
		keys.String():                                  "has 1025 keys",
		"a: 1\nb: 2\n" + strings.Repeat("a: 1\n", 900): `f:3: the key "a" is already on line 1`,
		"a: &n 1\n*n : 2":                              "f:2: a key must be text",
	} {
		if _, err := asJSON([]byte(text), false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{
		"", `{"a": [1, 2.5e3, "\u00e9", null]}`, "\xef\xbb\xbf{}", "\xff\xfea\x00:\x00 \x001\x00", "a: 1\n---\n", "1: 2026-01-02\nb: |\n  text\n",
		"defs: &d {hp: 3}\nparty: [{<<: *d, id: a}, {<<: [*d, *d]}]", "&a [*a]", "&a {<<: *a}", "? [a]\n: .nan", "a: &n 1\n*n : 2", "a: !!binary /w==", "a: !!int x",
		"party: [{<<: {Hp: 010}, template: A B, resources: {A: 1}, zoneId: 4,2}]\nhomebrew: 'charges: {A: 1}'", "{a, b, a}", aliases("x", 3, 3), aliases("x", 12, 9), strings.Repeat("[", 200) + "a" + strings.Repeat("]", 200),
	} {
		f.Add([]byte(text), false)
	}
	f.Add([]byte("{\n\"a\": ,}"), true)
	f.Fuzz(func(t *testing.T, data []byte, onlyJSON bool) {
		if file, err := Parse("f", data); err == nil {
			if err := file.Decode(&messages.StartCombatRequest{}); err != nil && !strings.HasPrefix(err.Error(), "f:") {
				t.Fatalf("the error does not name the file: %v", err)
			}
		}
		document, err := asJSON(data, onlyJSON)
		if err != nil {
			if said := err.Error(); len(said) > 1024 || !utf8.ValidString(said) || strings.ContainsFunc(said, unicode.IsControl) {
				t.Fatalf("the error of %d bytes is no short line of text: %.200q", len(said), said)
			}
			return
		}
		// JSON spells a byte in at most six.
		if len(document) > 6*2*maxFileBytes {
			t.Fatalf("%d bytes read as %d", len(data), len(document))
		}
		if !json.Valid(document) {
			t.Fatalf("it read as %q, which is not JSON", document)
		}
		if again, err := asJSON(document, true); len(document) <= maxFileBytes && (err != nil || !bytes.Equal(again, document)) {
			t.Fatalf("%s read again is %s, %v", document, again, err)
		}
	})
}
