package wire

import (
	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// refuseUnknownNumbers refuses the first field that protobuf decoding kept aside.
func refuseUnknownNumbers(m protoreflect.Message) error {
	if unknown := m.GetUnknown(); len(unknown) > 0 {
		number, _, _ := protowire.ConsumeTag(unknown)
		return refusal.New(messages.CodeUnknownField, "", "%s has no field number %d of that type", m.Descriptor().Name(), number)
	}
	var err error
	m.Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		err = refuseUnknownNumbersIn(field, value)
		return err == nil
	})
	return err
}

func refuseUnknownNumbersIn(field protoreflect.FieldDescriptor, value protoreflect.Value) error {
	name := string(field.Name())
	switch {
	case field.IsMap():
		var err error
		if field.MapValue().Message() != nil {
			value.Map().Range(func(_ protoreflect.MapKey, entry protoreflect.Value) bool {
				err = refuseUnknownNumbers(entry.Message())
				return err == nil
			})
		}
		return refusal.Under(name, err)
	case field.Message() == nil:
		return nil
	case field.IsList():
		for i := range value.List().Len() {
			if err := refuseUnknownNumbers(value.List().Get(i).Message()); err != nil {
				return refusal.Under(refusal.Index(name, i), err)
			}
		}
		return nil
	default:
		return refusal.Under(name, refuseUnknownNumbers(value.Message()))
	}
}
