package terminal_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/frayserver/fray/internal/terminal"
	"github.com/frayserver/fray/messages"
)

// unruly has an escape, a C1 control, a delete, a reordering mark, a tab and line breaks.
const unruly = "a\x1b[2J\u009b\x7f\u202e\t\r\nb"

func TestAPageWritesNoControlCharacter(t *testing.T) {
	var out strings.Builder
	page := terminal.NewPage(&out)
	page.Line("%s", unruly)
	page.Table([][]string{{unruly, "x"}, {"é", "y"}})
	page.Flow([]string{unruly})
	page.Ask(unruly)
	const tame = "a�[2J������b"
	if want := tame + "\n" + tame + "  x\né             y\n  " + tame + "\n" + tame + " "; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}

func TestJSONEscapesControlCharactersAndKeepsThem(t *testing.T) {
	for _, value := range []any{&messages.Zone{Name: unruly}, map[string]string{"name": unruly}} {
		var out strings.Builder
		var back struct{ Name string }
		if err := terminal.JSON(&out, value); err != nil {
			t.Fatal(err)
		}
		line := strings.TrimSuffix(out.String(), "\n")
		if err := json.Unmarshal([]byte(line), &back); err != nil || back.Name != unruly || strings.ContainsFunc(line, func(r rune) bool { return r < ' ' || r > '~' }) {
			t.Errorf("%q: %v", line, err)
		}
	}
}
