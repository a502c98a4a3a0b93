package wire

import (
	"unicode/utf8"

	"google.golang.org/protobuf/encoding/protowire"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// plainDepth is far enough below maxDepth that no way of counting matters.
const plainDepth = 8

// isPlainRequest reports that the generated decoder, which checks little, may read some protobuf:
// it is shallow, its fields are known, and its text is UTF-8. Anything else takes the slow way.
func isPlainRequest(data []byte, of protoreflect.MessageDescriptor, depth int) bool {
	for fields := of.Fields(); len(data) > 0; {
		number, kind, length := protowire.ConsumeTag(data)
		field := fields.ByNumber(number)
		if length < 0 || field == nil || field.IsMap() {
			return false
		}
		data = data[length:]
		var value []byte
		switch field.Kind() {
		case protoreflect.StringKind:
			if value, length = protowire.ConsumeBytes(data); kind != protowire.BytesType || !utf8.Valid(value) {
				return false
			}
		case protoreflect.MessageKind:
			if value, length = protowire.ConsumeBytes(data); kind != protowire.BytesType || depth == plainDepth || !isPlainRequest(value, field.Message(), depth+1) {
				return false
			}
		case protoreflect.BoolKind, protoreflect.Int32Kind, protoreflect.Uint32Kind:
			if _, length = protowire.ConsumeVarint(data); kind != protowire.VarintType {
				return false
			}
		default:
			return false
		}
		if length < 0 {
			return false
		}
		data = data[length:]
	}
	return true
}

// allKnown reports that some protobuf has no unknown field, which the generated decoder would keep.
func allKnown(data []byte, of protoreflect.MessageDescriptor) bool {
	for fields := of.Fields(); len(data) > 0; {
		number, kind, length := protowire.ConsumeTag(data)
		field := fields.ByNumber(number)
		if length < 0 || field == nil {
			return false
		}
		data = data[length:]
		if inner := field.Message(); inner != nil && kind == protowire.BytesType {
			var value []byte
			if value, length = protowire.ConsumeBytes(data); !allKnown(value, inner) {
				return false
			}
		} else {
			length = protowire.ConsumeFieldValue(number, kind, data)
		}
		if length < 0 {
			return false
		}
		data = data[length:]
	}
	return true
}
