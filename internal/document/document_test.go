package document_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/frayserver/fray/internal/document"
	"github.com/frayserver/fray/messages"
)

func read(t *testing.T, name, text string) (*messages.StartCombatRequest, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	file, err := document.Open(path)
	if err != nil {
		return nil, err
	}
	start := &messages.StartCombatRequest{}
	return start, file.Decode(start)
}

func TestFormsOfOneFile(t *testing.T) {
	const asJSON = "{\r\n\t\"session_id\": \"2026-01-02\", \"rngSeed\": 18446744073709551615}"
	for name, text := range map[string]string{
		"plain.json": asJSON,
		"bom.json":   "\xef\xbb\xbf" + asJSON,
		"utf16.json": "\xff\xfe" + strings.Join(strings.Split(asJSON, ""), "\x00") + "\x00",
		"plain.yaml": "# a comment\n---\nsession_id: 2026-01-02\nrng_seed: 18446744073709551615\n---\n",
	} {
		if start, err := read(t, name, text); err != nil || start.GetSessionId() != "2026-01-02" || start.GetRngSeed() != 1<<64-1 {
			t.Errorf("%s: got %v, %v", name, start, err)
		}
	}
}

func TestABadFileSaysWhere(t *testing.T) {
	for _, c := range []struct{ name, text, want string }{
		{"a.json", "{\n\"party\": [,]}", "a.json:2: is not JSON: invalid character"},
		{"a.yaml", "party:\n  - id: a\n bad", "a.yaml:3: "},
		{"a.yaml", "party: [{naem: a}]", `party[0].naem: no such field; did you mean "name"?`},
		{"a.yaml", "", "is empty"},
		{"a.yaml", "ruleset: srd\n---\nruleset: srd", "more than one"},
	} {
		if _, err := read(t, c.name, c.text); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %s", c.text, err, c.want)
		}
	}
}
