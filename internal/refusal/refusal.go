// Package refusal words the errors that callers see: a stable code, and a
// sentence that opens with the field at fault. It knows no rule.
package refusal

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/frayserver/fray/messages"
)

// maxQuotedBytes bounds how much of a caller's text an error repeats.
const maxQuotedBytes = 80

// New builds a refusal of a field, or of the whole request if field is empty.
// Callers' text goes through Quote.
func New(code, field, format string, args ...any) error {
	sentence := fmt.Sprintf(format, args...)
	if field != "" {
		sentence = field + ": " + sentence
	}
	return &messages.Error{Code: code, Field: field, Message: sentence}
}

// Missing refuses a request for lack of a field.
func Missing(field string) error {
	return New(messages.CodeMissingField, field, "is required")
}

// Invalid refuses the value of a field.
func Invalid(field, format string, args ...any) error {
	return New(messages.CodeInvalidField, field, format, args...)
}

// Range refuses a value outside low to high, and returns nil for one inside.
func Range(field string, value, low, high int32) error {
	if value < low || value > high {
		return Invalid(field, "must be from %d to %d, not %d", low, high, value)
	}
	return nil
}

// Count refuses a list or text longer than limit, and returns nil otherwise.
func Count(field string, count, limit int, unit string) error {
	if count > limit {
		return New(messages.CodeTooLarge, field, "has %d %s; the limit is %d", count, unit, limit)
	}
	return nil
}

// Unknown refuses a name that is not among those known, and says what would work.
func Unknown(code, field, kind, name string, known []string) error {
	return New(code, field, "no %s %s%s", kind, Quote(name), Suggest(name, known))
}

// Under moves a refusal of a field to that field's place under parent. It lets
// a check name fields from where it stands, and builds paths only on failure.
// An error that is no refusal is left as it is, so that its cause reaches the log.
func Under(parent string, err error) error {
	if err == nil {
		return nil
	}
	refused, ok := errors.AsType[*messages.Error](err)
	if !ok {
		return err
	}
	if refused.GetField() == "" {
		return New(refused.GetCode(), parent, "%s", refused.GetMessage())
	}
	return Rename(refused, parent+"."+refused.GetField())
}

// Rename gives a refusal of a field another name for that field.
func Rename(refused *messages.Error, field string) error {
	return New(refused.GetCode(), field, "%s", strings.TrimPrefix(refused.GetMessage(), refused.GetField()+": "))
}

// Index names an element of a list.
func Index(field string, i int) string { return field + "[" + strconv.Itoa(i) + "]" }

// Quote makes a caller's text safe to repeat: escaped, and cut if it is long.
func Quote(text string) string {
	if len(text) > maxQuotedBytes {
		return strconv.Quote(strings.ToValidUTF8(text[:maxQuotedBytes], "")) + "…"
	}
	return strconv.Quote(text)
}

// From returns the refusal that err holds. Any other error becomes "internal",
// with its text withheld.
func From(err error) *messages.Error {
	if refused, ok := errors.AsType[*messages.Error](err); ok {
		return refused
	}
	return &messages.Error{Code: messages.CodeInternal, Message: "the server failed; its log has the cause"}
}

// Is reports whether err is a refusal with the given code.
func Is(err error, code string) bool {
	return err != nil && From(err).GetCode() == code
}

// Code is how a call went: "ok", or the code that its caller is told.
func Code(err error) string {
	if err == nil {
		return "ok"
	}
	return From(err).GetCode()
}
