package refusal

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/frayserver/fray/messages"
)

const (
	maxIDBytes    = 64
	maxNameBytes  = 128
	maxWordsBytes = 1000
)

// ID refuses an id of the caller's choosing that is empty, long or not one line of text.
func ID(field, id string) error {
	if id == "" {
		return Missing(field)
	}
	return line(field, id, maxIDBytes)
}

// Name refuses a name that is long or not one line of text.
func Name(field, name string) error { return line(field, name, maxNameBytes) }

// Words refuses free text that is long or not UTF-8.
func Words(field, text string) error {
	if !utf8.ValidString(text) {
		return New(messages.CodeInvalidField, field, "is not UTF-8")
	}
	return Count(field, len(text), maxWordsBytes, "bytes")
}

func line(field, text string, maxBytes int) error {
	if !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl) {
		return Invalid(field, "%s must be text with no control characters", Quote(text))
	}
	return Count(field, len(text), maxBytes, "bytes")
}
