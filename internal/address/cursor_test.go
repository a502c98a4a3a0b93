package address

import (
	"math"
	"testing"

	"github.com/frayserver/fray/messages"
)

func TestACursorNamesItsPosition(t *testing.T) {
	// Clients keep cursors, so the written ones must stay readable.
	cursors := map[string]uint64{"": 0, "c1-0": 0, "c1-10": 36}
	for _, position := range []uint64{0, 1, 35, 1 << 40, math.MaxInt64} {
		cursors[Cursor(position)] = position
	}
	for cursor, want := range cursors {
		if got, err := ParseCursor(cursor); err != nil || got != want {
			t.Errorf("%q is at %d (%v), want %d", cursor, got, err, want)
		}
	}
}

func TestParseCursorRefusesOtherText(t *testing.T) {
	for _, text := range []string{Latest, "7", "c1-", "c2-7", "c1--7", "c1-7 ", Cursor(math.MaxUint64)} {
		_, err := ParseCursor(text)
		wantRefusal(t, text, err, messages.CodeInvalidField, "cursor")
	}
}
