// Package address owns the inside of the names that callers treat as opaque:
// handles and cursors, and the session ids within them.
package address

import (
	"crypto/sha256"
	"encoding/hex"
	"regexp"
	"strings"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const sessionForm = `[A-Za-z0-9_-]{1,64}`

var (
	sessionPattern = regexp.MustCompile(`^` + sessionForm + `$`)
	handlePattern  = regexp.MustCompile(`^[0-9a-f]{2}\.` + sessionForm + `\.[0-9a-f]{24}$`)
)

// Handle names a combat, as "<partition>.<session_id>.<id>". It is safe in a subject.
type Handle string

// CheckSession refuses a session id that could not stand as one token of a subject.
func CheckSession(id string) error {
	if id == "" {
		return refusal.Missing("session_id")
	}
	if !sessionPattern.MatchString(id) {
		return refusal.Invalid("session_id", `%s must be 1 to 64 letters, digits, "-" or "_"; no dot, wildcard or space`, refusal.Quote(id))
	}
	return nil
}

// NewHandle is the handle of the combat that a start request makes in a checked
// session. A resent start must find its combat, so this may never change.
func NewHandle(sessionID, requestID string) Handle {
	sum := sha256.Sum256([]byte(sessionID + "." + requestID))
	return Handle(hex.EncodeToString(sum[:1]) + "." + sessionID + "." + hex.EncodeToString(sum[1:13]))
}

// logID stands in the handle of a session's log where a combat has its hash.
const logID = ".000000000000000000000000"

// Log is the handle of a checked session's log of rolls, checks and rests. It may never change.
func Log(sessionID string) Handle {
	sum := sha256.Sum256([]byte(sessionID))
	return Handle(hex.EncodeToString(sum[:1]) + "." + sessionID + logID)
}

// IsLog reports whether the handle is a session's log and not a combat.
func (h Handle) IsLog() bool { return strings.HasSuffix(string(h), logID) }

// ParseHandle refuses text that neither NewHandle nor Log could have made.
func ParseHandle(text string) (Handle, error) {
	if text == "" {
		return "", refusal.Missing("handle")
	}
	if !handlePattern.MatchString(text) {
		return "", Unknown(Handle(text))
	}
	return Handle(text), nil
}

// Unknown is the refusal for a handle that names no combat.
func Unknown(h Handle) error {
	return refusal.New(messages.CodeUnknownHandle, "handle", "no combat %s", refusal.Quote(string(h)))
}

// Session is the id of the combat's session.
func (h Handle) Session() string {
	return string(h[strings.IndexByte(string(h), '.')+1 : strings.LastIndexByte(string(h), '.')])
}

// SessionFilter matches, in a subject, the handles of a checked session.
func SessionFilter(sessionID string) string { return "*." + sessionID + ".*" }
