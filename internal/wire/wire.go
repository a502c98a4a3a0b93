// Package wire turns messages into JSON or protobuf and back, and explains what
// is wrong with input that does not fit. It knows no transport.
package wire

import (
	"bytes"
	"encoding/json"
	"fmt"
	"mime"
	"strings"
	"unicode/utf8"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

const (
	// MaxRequestBytes bounds a request on every transport.
	MaxRequestBytes = 256 << 10
	// maxDepth bounds how deeply the messages of a request nest.
	maxDepth = 64
	// maxJSONDepth is lower because a level of metadata is up to three messages,
	// and what is accepted as JSON travels on as protobuf.
	maxJSONDepth = maxDepth / 3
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
	switch mediaType, _, _ := mime.ParseMediaType(contentType); mediaType {
	case messages.ContentTypeJSON:
		return JSON
	case messages.ContentTypeProtobuf:
		return Protobuf
	default:
		return sniff(data)
	}
}

// sniff tells the formats apart by content. No protobuf message opens with "{",
// but many are text: " 1" and " {" both set field 4, and "\n{" opens a field 1 of
// 123 bytes. Text that is neither format counts as JSON, so that its sender can
// read the refusal.
func sniff(data []byte) Format {
	switch {
	case len(data) == 0 || data[0] == '{':
		return JSON
	case !utf8.Valid(data) || bytes.ContainsFunc(data, isBinary):
		return Protobuf
	case bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) && json.Valid(data):
		return JSON
	case proto.Unmarshal(data, &emptypb.Empty{}) == nil:
		return Protobuf
	default:
		return JSON
	}
}

func isBinary(r rune) bool { return r < ' ' && r != '\t' && r != '\n' && r != '\r' }

// generated is a message with code of its own to encode and decode it. That checks
// neither text nor depth, so it reads no caller's input that has not been checked.
type generated interface {
	MarshalVT() ([]byte, error)
	UnmarshalVT(data []byte) error
}

// Marshal encodes a message. JSON has snake_case names, and spells out zeros,
// so that only what is hidden or has explicit presence can be absent.
func (f Format) Marshal(m proto.Message) ([]byte, error) {
	if f == JSON {
		return marshalJSON(m)
	}
	if m, ok := m.(generated); ok {
		return m.MarshalVT()
	}
	return proto.Marshal(m)
}

// Unmarshal decodes what Fray itself sent, into an empty message. It drops the fields
// of later releases, since a projection could not tell whether they are secret.
func (f Format) Unmarshal(data []byte, m proto.Message) error {
	var err error
	if f == JSON {
		err = protojson.UnmarshalOptions{DiscardUnknown: true}.Unmarshal(data, m)
	} else if quick, ok := m.(generated); ok && allKnown(data, m.ProtoReflect().Descriptor()) {
		err = quick.UnmarshalVT(data)
	} else {
		err = proto.UnmarshalOptions{DiscardUnknown: true}.Unmarshal(data, m)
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
		return readProtobuf(data, m)
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return nil
	}
	switch err := (protojson.UnmarshalOptions{RecursionLimit: maxJSONDepth}).Unmarshal(data, m); {
	case err == nil:
		return nil
	case isTooDeep(err):
		return tooDeep(maxJSONDepth)
	default:
		return diagnose(data, m.ProtoReflect().Descriptor(), err)
	}
}

func readProtobuf(data []byte, m proto.Message) error {
	if quick, ok := m.(generated); ok && isPlainRequest(data, m.ProtoReflect().Descriptor(), 0) && quick.UnmarshalVT(data) == nil {
		return nil
	}
	switch err := (proto.UnmarshalOptions{RecursionLimit: maxDepth}).Unmarshal(data, m); {
	case err == nil:
		return refuseUnknownNumbers(m.ProtoReflect())
	case isTooDeep(err):
		return tooDeep(maxDepth)
	default:
		return refusal.New(messages.CodeMalformed, "", "the request is not a protobuf %s", m.ProtoReflect().Descriptor().Name())
	}
}

// isTooDeep reads the error's text, because neither decoder exports this one.
func isTooDeep(err error) bool { return strings.HasSuffix(err.Error(), " recursion depth") }

func tooDeep(limit int) error {
	return refusal.New(messages.CodeTooLarge, "", "the request nests more than %d deep", limit)
}
