// Package wording puts together lines of text, for a person or a language model.
package wording

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Printable replaces what could move the cursor or reorder text in a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Join puts a separator between the parts that are not empty.
func Join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

// When formats a phrase if a condition holds, and is otherwise empty.
func When(holds bool, format string, args ...any) string {
	if !holds {
		return ""
	}
	return fmt.Sprintf(format, args...)
}

// Lead puts words before a text, unless that is empty.
func Lead(words, text string) string {
	if text == "" {
		return ""
	}
	return words + text
}

var separators = strings.NewReplacer("-", " ", "_", " ")

// Words spells out an id such as "light-crossbow".
func Words(id string) string { return separators.Replace(id) }
