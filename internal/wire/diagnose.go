package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

var plainKey = regexp.MustCompile(`^[\w-]{1,64}$`)

// diagnose explains JSON that protojson refused with cause. That error gives a
// byte position; this one gives the field's path and what would work.
func diagnose(data []byte, message protoreflect.MessageDescriptor, cause error) error {
	var checked json.RawMessage
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(data, &checked)); ok {
		line := 1 + bytes.Count(data[:syntax.Offset], []byte("\n"))
		return refusal.New(messages.CodeMalformed, "", "the request is not JSON: line %d: %s", line, syntax)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var tree any
	if decoder.Decode(&tree) == nil {
		if err := checkMessage(tree, message); err != nil {
			return err
		}
	}
	if strings.Contains(cause.Error(), "recursion") {
		return refusal.New(messages.CodeTooLarge, "", "the request nests more than %d deep", maxDepth/3)
	}
	// What is left is rare: a repeated key, two members of a oneof, bad UTF-8.
	return refusal.New(messages.CodeMalformed, "", "the request cannot be read: %s", refusal.Quote(cause.Error()))
}

func checkMessage(value any, message protoreflect.MessageDescriptor) error {
	object, ok := value.(map[string]any)
	if !ok {
		return mismatch("an object", value)
	}
	if message.ParentFile().Package() == "google.protobuf" {
		return nil
	}
	fields := message.Fields()
	for _, key := range slices.Sorted(maps.Keys(object)) {
		field := fields.ByTextName(key)
		if field == nil {
			field = fields.ByJSONName(key)
		}
		if field == nil {
			return unknownField(key, fields)
		}
		if err := checkField(object[key], field); err != nil {
			return err
		}
	}
	return nil
}

func unknownField(key string, fields protoreflect.FieldDescriptors) error {
	known := make([]string, fields.Len())
	for i := range known {
		known[i] = fields.Get(i).TextName()
	}
	return refusal.New(messages.CodeUnknownField, pathKey(key), "no such field%s", refusal.Suggest(key, known))
}

func pathKey(key string) string {
	if plainKey.MatchString(key) {
		return key
	}
	return refusal.Quote(key)
}

func checkField(value any, field protoreflect.FieldDescriptor) error {
	name := field.TextName()
	switch {
	case value == nil:
		return nil
	case field.IsMap():
		object, ok := value.(map[string]any)
		if !ok {
			return refusal.Under(name, mismatch("an object", value))
		}
		for _, key := range slices.Sorted(maps.Keys(object)) {
			if err := checkValue(object[key], field.MapValue()); err != nil {
				return refusal.Under(name+"."+pathKey(key), err)
			}
		}
		return nil
	case field.IsList():
		list, ok := value.([]any)
		if !ok {
			return refusal.Under(name, mismatch("a list", value))
		}
		for i, element := range list {
			if err := checkValue(element, field); err != nil {
				return refusal.Under(refusal.Index(name, i), err)
			}
		}
		return nil
	default:
		return refusal.Under(name, checkValue(value, field))
	}
}

func checkValue(value any, field protoreflect.FieldDescriptor) error {
	switch field.Kind() {
	case protoreflect.MessageKind:
		return checkMessage(value, field.Message())
	case protoreflect.StringKind:
		if _, ok := value.(string); !ok {
			return mismatch("a string", value)
		}
	case protoreflect.BoolKind:
		if _, ok := value.(bool); !ok {
			return mismatch("true or false", value)
		}
	case protoreflect.Int32Kind, protoreflect.Sint32Kind:
		if _, err := strconv.ParseInt(digits(value), 10, 32); err != nil {
			return mismatch("a whole number of at most 32 bits", value)
		}
	case protoreflect.Uint32Kind:
		return checkUnsigned(value, 32)
	case protoreflect.Uint64Kind:
		return checkUnsigned(value, 64)
	default:
	}
	return nil
}

func checkUnsigned(value any, bits int) error {
	if _, err := strconv.ParseUint(digits(value), 10, bits); err != nil {
		return mismatch("a whole number from 0, of at most "+strconv.Itoa(bits)+" bits", value)
	}
	return nil
}

// digits returns the text of a number, which protojson also accepts as a string
// or with a zero fraction.
func digits(value any) string {
	switch v := value.(type) {
	case json.Number:
		return strings.TrimSuffix(v.String(), ".0")
	case string:
		return v
	default:
		return ""
	}
}

func mismatch(want string, value any) error {
	got := "null"
	switch v := value.(type) {
	case map[string]any:
		got = "an object"
	case []any:
		got = "a list"
	case string:
		got = refusal.Quote(v)
	case json.Number:
		got = "the number " + strings.ReplaceAll(refusal.Quote(v.String()), `"`, "")
	case bool:
		got = strconv.FormatBool(v)
	}
	return refusal.Invalid("", "expected %s, not %s", want, got)
}
