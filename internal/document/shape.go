package document

import (
	"maps"
	"slices"
	"sync"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/frayserver/fray/internal/spelling"
)

// Shape is what belongs in one place of a file. It settles how keys and values there are read.
type Shape struct {
	kind kind
	// fields are an object's, by their folded keys.
	fields map[string]field
	// elem is that of a list's or a mapping's values.
	elem *Shape
	// spell, if any, is for a text, or for a mapping's keys.
	spell speller
	// lenient leaves it to the API to refuse a wrong key or type, since a scenario may want that refusal.
	lenient bool
}

type field struct {
	key   string
	shape *Shape
}

type kind uint8

const (
	anything kind = iota
	unread
	object
	mapping
	list
	text
	number
	flag
)

var kindNames = [...]string{object: "an object", mapping: "an object", list: "a list", text: "text", number: "a whole number", flag: "true or false"}

// The shapes that hold no others.
var (
	// Any is kept as it is written.
	Any = &Shape{}
	// Unread is a place for YAML anchors, and reads as null.
	Unread = &Shape{kind: unread}
	Text   = &Shape{kind: text}
	Number = &Shape{kind: number}
	Flag   = &Shape{kind: flag}
	// ContentID is a text that names content, Word a literal such as "not_your_turn", and Answer an option of a prompt.
	ContentID = &Shape{kind: text, spell: asID}
	Word      = &Shape{kind: text, spell: asWord}
	Answer    = &Shape{kind: text, spell: asAnswer}
)

// Object has the given keys, in any spelling, and no others.
func Object(parts ...map[string]*Shape) *Shape {
	shape := &Shape{kind: object, fields: map[string]field{}}
	for _, part := range parts {
		for key, inner := range part {
			shape.fields[spelling.Fold(key)] = field{key, inner}
		}
	}
	return shape
}

// ListOf is a list.
func ListOf(elem *Shape) *Shape { return &Shape{kind: list, elem: elem} }

// ByID is a mapping whose keys are the user's own, and are kept as they are written.
func ByID(elem *Shape) *Shape { return &Shape{kind: mapping, elem: elem} }

// Request is the shape of a message that the API will read.
func Request(m proto.Message) *Shape { return shapeOf(m, true) }

// Pattern is the shape of some fields of a message, to compare one with.
func Pattern(m proto.Message) *Shape { return shapeOf(m, false) }

type shapeKey struct {
	message protoreflect.MessageDescriptor
	lenient bool
}

var (
	shapesMutex sync.Mutex
	shapes      = map[shapeKey]*Shape{}
)

func shapeOf(m proto.Message, lenient bool) *Shape {
	shapesMutex.Lock()
	defer shapesMutex.Unlock()
	return describe(m.ProtoReflect().Descriptor(), lenient)
}

func describe(message protoreflect.MessageDescriptor, lenient bool) *Shape {
	// These are metadata, which is the user's, and homebrew, which the engine spells.
	if message.ParentFile().Package() == "google.protobuf" {
		return Any
	}
	if known := shapes[shapeKey{message, lenient}]; known != nil {
		return known
	}
	shape := &Shape{kind: object, fields: map[string]field{}, lenient: lenient}
	shapes[shapeKey{message, lenient}] = shape
	for i := range message.Fields().Len() {
		f := message.Fields().Get(i)
		inner := describeValue(f, lenient)
		if f.IsMap() {
			inner = &Shape{kind: mapping, elem: describeValue(f.MapValue(), lenient), spell: spellerOf(f), lenient: lenient}
		} else if f.IsList() {
			inner = &Shape{kind: list, elem: inner, lenient: lenient}
		}
		shape.fields[spelling.Fold(f.TextName())] = field{f.TextName(), inner}
	}
	return shape
}

func describeValue(f protoreflect.FieldDescriptor, lenient bool) *Shape {
	switch f.Kind() {
	case protoreflect.MessageKind:
		return describe(f.Message(), lenient)
	case protoreflect.StringKind, protoreflect.BytesKind:
		return &Shape{kind: text, spell: spellerOf(f), lenient: lenient}
	case protoreflect.BoolKind:
		return &Shape{kind: flag, lenient: lenient}
	case protoreflect.DoubleKind, protoreflect.FloatKind:
		return Any
	default:
		return &Shape{kind: number, lenient: lenient}
	}
}

func (s *Shape) keys() (keys []string) {
	for _, folded := range slices.Sorted(maps.Keys(s.fields)) {
		keys = append(keys, s.fields[folded].key)
	}
	return keys
}
