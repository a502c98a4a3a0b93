package api

import (
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// Body returns what a ClientFrame, ServerFrame or RecordedCommand carries, or nil.
func Body(frame proto.Message) proto.Message {
	m := frame.ProtoReflect()
	field := m.WhichOneof(m.Descriptor().Oneofs().ByName("body"))
	if field == nil {
		return nil
	}
	return m.Get(field).Message().Interface()
}

// WithBody puts a message into the field of a frame that has its type.
func WithBody[F proto.Message](frame F, body proto.Message) F {
	m := frame.ProtoReflect()
	fields := m.Descriptor().Oneofs().ByName("body").Fields()
	wanted := body.ProtoReflect().Descriptor()
	for i := range fields.Len() {
		if field := fields.Get(i); field.Message() == wanted {
			m.Set(field, protoreflect.ValueOfMessage(body.ProtoReflect()))
			return frame
		}
	}
	panic("no frame carries a " + wanted.Name())
}
