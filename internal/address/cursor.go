package address

import (
	"strconv"
	"strings"

	"github.com/frayserver/fray/internal/refusal"
)

// Latest is the cursor that stands for a session's end.
const Latest = "latest"

const cursorPrefix = "c1-"

// Cursor names a position in the journal. The journal orders the records of all
// combats, so one position covers every combat of a session.
func Cursor(position uint64) string { return cursorPrefix + strconv.FormatUint(position, 36) }

// ParseCursor returns the position that Cursor named, and 0 for no cursor.
func ParseCursor(cursor string) (uint64, error) {
	if cursor == "" {
		return 0, nil
	}
	digits, ok := strings.CutPrefix(cursor, cursorPrefix)
	position, err := strconv.ParseUint(digits, 36, 63)
	if !ok || err != nil {
		return 0, refusal.Invalid("cursor", "%s is no cursor; use one from a batch, %q, or none", refusal.Quote(cursor), Latest)
	}
	return position, nil
}
