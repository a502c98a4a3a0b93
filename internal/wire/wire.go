// Package wire turns messages into JSON or protobuf and back, and explains what
// is wrong with input that does not fit. It knows no transport.
package wire

import (
	"bytes"
	"encoding/json"
	"fmt"
	"mime"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	// MaxRequestBytes bounds a request on every transport.
	MaxRequestBytes = 256 << 10
	// maxDepth bounds how deeply the messages of a request nest. A level of
	// metadata counts as up to three.
	maxDepth = 64
)

// Format is an encoding of messages.
type Format uint8

// The formats.
const (
	JSON Format = iota
	Protobuf
)

// ContentType is the format's value for messages.HeaderContentType.
func (f Format) ContentType() string {
	if f == JSON {
		return messages.ContentTypeJSON
	}
	return messages.ContentTypeProtobuf
}

// Detect returns the format that contentType names, or else the one that data has.
func Detect(contentType string, data []byte) Format {
	if contentType == messages.ContentTypeProtobuf {
		return Protobuf
	}
	if mediaType, _, _ := mime.ParseMediaType(contentType); mediaType == messages.ContentTypeJSON {
		return JSON
	}
	// No protobuf message opens with "{", but "\n{" opens one whose first field
	// is 123 bytes long.
	if len(data) == 0 || data[0] == '{' || json.Valid(data) {
		return JSON
	}
	return Protobuf
}

// Marshal encodes a message. JSON has snake_case names, and spells out zeros,
// so that only what is hidden or has explicit presence can be absent.
func (f Format) Marshal(m proto.Message) ([]byte, error) {
	if f == JSON {
		return protojson.MarshalOptions{UseProtoNames: true, EmitDefaultValues: true}.Marshal(m)
	}
	return proto.Marshal(m)
}

// Unmarshal decodes what Fray itself sent. It skips the fields of later releases.
func (f Format) Unmarshal(data []byte, m proto.Message) error {
	var err error
	if f == JSON {
		err = protojson.UnmarshalOptions{DiscardUnknown: true}.Unmarshal(data, m)
	} else {
		err = proto.Unmarshal(data, m)
	}
	if err != nil {
		return fmt.Errorf("decode %s: %w", m.ProtoReflect().Descriptor().Name(), err)
	}
	return nil
}

// ReadRequest decodes a caller's input strictly. Its error is a refusal.
func (f Format) ReadRequest(data []byte, m proto.Message) error {
	if len(data) > MaxRequestBytes {
		return refusal.New(messages.CodeTooLarge, "", "the request is over the limit of %d bytes", MaxRequestBytes)
	}
	if f == Protobuf {
		if err := (proto.UnmarshalOptions{RecursionLimit: maxDepth}).Unmarshal(data, m); err != nil {
			return refusal.New(messages.CodeMalformed, "", "the request is not a protobuf %s nested at most %d deep",
				m.ProtoReflect().Descriptor().Name(), maxDepth)
		}
		return refuseUnknownNumbers(m.ProtoReflect())
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return nil
	}
	if err := (protojson.UnmarshalOptions{RecursionLimit: maxDepth / 3}).Unmarshal(data, m); err != nil {
		return diagnose(data, m.ProtoReflect().Descriptor(), err)
	}
	return nil
}
