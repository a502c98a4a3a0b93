package address

import (
	"strconv"
	"strings"
	"testing"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

func wantRefusal(t *testing.T, input string, err error, code, field string) {
	t.Helper()
	if !refusal.Is(err, code) || refusal.From(err).GetField() != field {
		t.Errorf("%q: got %v, want %s of %s", input, err, code, field)
	}
}

// Stored combats are found by this hash, so no release may change it.
func TestNewHandleNeverChanges(t *testing.T) {
	if got, want := NewHandle("goblin-ambush", "first"), Handle("46.goblin-ambush.6f584f2c375859fac13f5829"); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAHandleCarriesItsSession(t *testing.T) {
	for _, session := range []string{"a", "Table_7-b", strings.Repeat("x", 64)} {
		if err := CheckSession(session); err != nil {
			t.Error(err)
		}
		made := NewHandle(session, "any * text . at > all")
		if parsed, err := ParseHandle(string(made)); err != nil || parsed != made || parsed.Session() != session {
			t.Errorf("%s parses as %q (%v)", made, parsed, err)
		}
	}
}

func TestHandlesDifferAndReachEveryPartition(t *testing.T) {
	const count = 4096
	handles, partitions := map[Handle]bool{}, map[Handle]bool{}
	for i := range count {
		handle := NewHandle("table", strconv.Itoa(i))
		handles[handle], partitions[handle[:2]] = true, true
	}
	if len(handles) != count || len(partitions) != 256 {
		t.Errorf("%d ids gave %d handles in %d partitions", count, len(handles), len(partitions))
	}
}

func TestASessionIDMustBeOneTokenOfASubject(t *testing.T) {
	wantRefusal(t, "", CheckSession(""), messages.CodeMissingField, "session_id")
	for _, id := range []string{"a.b", "*", "a>", "a b", "a\t", "a\n", "\na", "é", "\x00", strings.Repeat("x", 65)} {
		wantRefusal(t, id, CheckSession(id), messages.CodeInvalidField, "session_id")
	}
}

func TestParseHandleRefusesWhatNewHandleCannotMake(t *testing.T) {
	_, err := ParseHandle("")
	wantRefusal(t, "", err, messages.CodeMissingField, "handle")
	good := string(NewHandle("table", "id"))
	for _, text := range []string{
		"table", good + "\n", " " + good, good + ".GetCombat", good[1:], good[:len(good)-1], strings.ToUpper(good),
		strings.Replace(good, "table", "*", 1), strings.Replace(good, "table", "", 1), SessionFilter("table"), ">",
	} {
		_, err := ParseHandle(text)
		wantRefusal(t, text, err, messages.CodeUnknownHandle, "handle")
	}
}
