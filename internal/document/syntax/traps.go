package syntax

import (
	"regexp"

	"go.yaml.in/yaml/v3"

	"github.com/frayserver/fray/internal/refusal"
)

// What YAML reads otherwise than its writer may mean, or differently from one parser to the next.
var (
	leadingZero = regexp.MustCompile(`^[-+]?0[\d_]+$`)
	exponent    = regexp.MustCompile(`^[-+]?\d+[eE][-+]?\d+$`)
	thousands   = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}\.000$`)
	oldFlag     = regexp.MustCompile(`^(?i:yes|no|on|off)$`)
	numeric     = regexp.MustCompile(`^-?\d[\d:]*$`)
)

// Bare reports whether a value is written in YAML with no quotes and no tag.
func Bare(value *yaml.Node) bool { return value.Kind == yaml.ScalarNode && value.Style == 0 }

// DoubtfulNumber refuses a value that may be meant as either of two numbers, or as text.
func DoubtfulNumber(value *yaml.Node) error {
	switch text := value.Value; {
	case !Bare(value):
	case leadingZero.MatchString(text):
		return refusal.Invalid("", "%s is ambiguous, since YAML may read a leading zero as octal; drop the zero, or quote it if it is text", Printable(text))
	case exponent.MatchString(text):
		return refusal.Invalid("", "%s is ambiguous, since YAML may read it as a number or as text; write it in digits, or quote it if it is text", Printable(text))
	case thousands.MatchString(text):
		return refusal.Invalid("", "%s is ambiguous, since the point may mark thousands; write it in digits alone", text)
	}
	return nil
}

// DoubtfulFlag refuses a value that only some YAML parsers read as true or false.
func DoubtfulFlag(value *yaml.Node) error {
	if Bare(value) && oldFlag.MatchString(value.Value) {
		return refusal.Invalid("", "%s is ambiguous in YAML; write true or false, or quote it if it is text", value.Value)
	}
	return nil
}

// Split refuses two neighbours that look like one value, such as a cell, which a comma has cut in two.
func Split(before, after *yaml.Node) error {
	if Bare(before) && Bare(after) && numeric.MatchString(before.Value) && numeric.MatchString(after.Value) {
		whole := before.Value + "," + after.Value
		return refusal.Invalid("", "inside [ ] or { }, YAML cuts %s in two at the comma; write a cell in quotes, as %s, and a number with no comma", Printable(whole), refusal.Quote(whole))
	}
	return nil
}
