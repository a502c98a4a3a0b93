package play

import (
	"strconv"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// maxFieldDepth is that of "readied.trigger.type".
const maxFieldDepth = 3

// setField sets a field such as "template" or "trigger.distance", for the choices that LegalActions
// does not list. A list has "+" between its values, and no value clears the field.
func setField(m protoreflect.Message, path, value string) error {
	names := strings.Split(path, ".")
	if err := refusal.Count("a field's path", len(names), maxFieldDepth, "parts"); err != nil {
		return err
	}
	var field protoreflect.FieldDescriptor
	for _, name := range names {
		if field != nil {
			if field.Message() == nil || field.IsList() || field.IsMap() {
				return refusal.Invalid(string(field.Name()), "has no fields to set")
			}
			m = m.Mutable(field).Message()
		}
		fields := m.Descriptor().Fields()
		if field = fields.ByName(protoreflect.Name(name)); field == nil {
			known := make([]string, fields.Len())
			for i := range known {
				known[i] = string(fields.Get(i).Name())
			}
			return refusal.Unknown(messages.CodeUnknownField, "", "field", name, known)
		}
	}
	if m.Clear(field); value == "" {
		return nil
	}
	return assign(m, field, value)
}

func assign(m protoreflect.Message, field protoreflect.FieldDescriptor, value string) error {
	name := string(field.Name())
	switch kind := field.Kind(); {
	case kind == protoreflect.StringKind && field.IsList():
		for part := range strings.SplitSeq(value, "+") {
			m.Mutable(field).List().Append(protoreflect.ValueOfString(part))
		}
	case kind == protoreflect.StringKind:
		m.Set(field, protoreflect.ValueOfString(value))
	case kind == protoreflect.BoolKind:
		truth, err := strconv.ParseBool(value)
		if err != nil {
			return refusal.Invalid(name, "is true or false")
		}
		m.Set(field, protoreflect.ValueOfBool(truth))
	case kind == protoreflect.Int32Kind:
		n, err := strconv.ParseInt(value, 10, 32)
		if err != nil {
			return refusal.Invalid(name, "is a whole number")
		}
		m.Set(field, protoreflect.ValueOfInt32(int32(n)))
	default:
		return refusal.Invalid(name, "cannot be set whole; name a field of it, as in trigger.type=moves")
	}
	return nil
}
