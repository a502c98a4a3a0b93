// Package address owns the inside of the names that callers treat as opaque:
// handles and cursors, and the session ids within them.
package address

import (
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	hexDigits      = "0123456789abcdef"
	sessionLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-"
)

func isSession(id string) bool {
	return id != "" && len(id) <= 64 && strings.TrimLeft(id, sessionLetters) == ""
}

func isHex(text string, digits int) bool {
	return len(text) == digits && strings.TrimLeft(text, hexDigits) == ""
}

// Handle names a combat, as "<partition>.<session_id>.<id>". It is safe in a subject.
type Handle string

// CheckSession refuses a session id that could not stand as one token of a subject.
func CheckSession(id string) error {
	if id == "" {
		return refusal.Missing("session_id")
	}
	if !isSession(id) {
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
	partition, rest, _ := strings.Cut(text, ".")
	if session, id, _ := strings.Cut(rest, "."); !isHex(partition, 2) || !isSession(session) || !isHex(id, 24) {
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
