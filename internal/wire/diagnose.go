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

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/wrapperspb"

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
		// protojson stops at the first fault, and what follows that can be of any depth.
		if deeperThan(tree, maxDepth) {
			return tooDeep(maxJSONDepth)
		}
		if err := checkMessage(tree, message); err != nil {
			return err
		}
	}
	// What is left is rare: a repeated key, two members of a oneof, bad UTF-8.
	detail := strings.TrimSpace(strings.TrimPrefix(cause.Error(), "proto:"))
	return refusal.New(messages.CodeMalformed, locate(data, cause), "cannot be read: %s", refusal.Quote(detail))
}

func deeperThan(value any, depth int) bool {
	deeper := func(inner any) bool { return deeperThan(inner, depth-1) }
	switch v := value.(type) {
	case map[string]any:
		return depth == 0 || slices.ContainsFunc(slices.Collect(maps.Values(v)), deeper)
	case []any:
		return depth == 0 || slices.ContainsFunc(v, deeper)
	default:
		return false
	}
}

func checkMessage(value any, message protoreflect.MessageDescriptor) error {
	if message.FullName() == "google.protobuf.Value" {
		return nil
	}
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
		// A list can hold tens of thousands, and a string has only one spelling.
		if _, ok := value.(string); !ok {
			return mismatch("a string", value)
		}
		return nil
	case protoreflect.BoolKind:
		return checkScalar(value, &wrapperspb.BoolValue{}, "true or false")
	case protoreflect.Int32Kind, protoreflect.Sint32Kind:
		return checkScalar(value, &wrapperspb.Int32Value{}, "a whole number of at most 32 bits")
	case protoreflect.Int64Kind, protoreflect.Sint64Kind:
		return checkScalar(value, &wrapperspb.Int64Value{}, "a whole number of at most 64 bits")
	case protoreflect.Uint32Kind:
		return checkScalar(value, &wrapperspb.UInt32Value{}, "a whole number from 0, of at most 32 bits")
	case protoreflect.Uint64Kind:
		return checkScalar(value, &wrapperspb.UInt64Value{}, "a whole number from 0, of at most 64 bits")
	default:
		return nil
	}
}

// checkScalar has protojson read a value into the wrapper of its type, so that no
// spelling that it accepts, such as "7" or 1e3, is blamed for a fault elsewhere.
func checkScalar(value any, wrapper proto.Message, want string) error {
	if text, err := json.Marshal(value); err != nil || protojson.Unmarshal(text, wrapper) != nil {
		return mismatch(want, value)
	}
	return nil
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
