package refusal

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/messages"
)

func TestARefusalOpensWithItsField(t *testing.T) {
	for _, c := range []struct {
		err                  error
		code, field, message string
	}{
		{New("odd", "", "%d is odd", 3), "odd", "", "3 is odd"},
		{Missing("id"), messages.CodeMissingField, "id", "id: is required"},
		{Range("level", 0, 1, 20), messages.CodeInvalidField, "level", "level: must be from 1 to 20, not 0"},
		{Range("level", 21, 1, 20), messages.CodeInvalidField, "level", "level: must be from 1 to 20, not 21"},
		{Count("path", 3, 2, "steps"), messages.CodeTooLarge, "path", "path: has 3 steps; the limit is 2"},
		{Under("intent", Invalid("", "is 100%% wrong")), messages.CodeInvalidField, "intent", "intent: is 100% wrong"},
		{
			Under(Index("party", 1), Under("srd", Unknown(messages.CodeUnknownWeapon, Index("equipment", 0), "weapon", "longswrod", []string{"longsword"}))),
			messages.CodeUnknownWeapon, "party[1].srd.equipment[0]", `party[1].srd.equipment[0]: no weapon "longswrod"; did you mean "longsword"?`,
		},
	} {
		if got, want := From(c.err), (&messages.Error{Code: c.code, Field: c.field, Message: c.message}); !proto.Equal(got, want) {
			t.Errorf("got %v at %q, want %v at %q", got, got.GetField(), want, c.field)
		}
	}
}

func TestWhatIsWithinBoundsIsNotRefused(t *testing.T) {
	if err := errors.Join(Range("n", 1, 1, 20), Range("n", 20, 1, 20), Count("n", 2, 2, "steps"), Under("n", nil)); err != nil {
		t.Error(err)
	}
}

func TestAFaultIsKeptForTheLogAndWithheldFromTheCaller(t *testing.T) {
	fault := errors.New("a secret")
	err := Under("intent", fault)
	if !errors.Is(err, fault) {
		t.Errorf("the cause is lost: %v", err)
	}
	if told := From(err); told.GetCode() != messages.CodeInternal || strings.Contains(told.GetMessage(), "secret") {
		t.Errorf("the caller is told %v", told)
	}
}

func TestIsLooksThroughWrapping(t *testing.T) {
	wrapped := fmt.Errorf("step 2: %w", Missing("id"))
	if !Is(wrapped, messages.CodeMissingField) || Is(wrapped, messages.CodeInternal) || Is(nil, messages.CodeInternal) {
		t.Error("a code was mistaken")
	}
}

func TestQuoteIsShortAndPrintable(t *testing.T) {
	almost := strings.Repeat("a", maxQuotedBytes-1)
	for text, want := range map[string]string{
		"":              `""`,
		"a\n\x1b\"\xff": `"a\n\x1b\"\xff"`,
		almost + "b":    `"` + almost + `b"`,
		almost + "bc":   `"` + almost + `b"…`,
		almost + "é":    `"` + almost + `"…`,
	} {
		if got := Quote(text); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
