package wire

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"
)

// This file writes what protojson does with these options, many times faster, because it works out
// once for each type what protojson does for each message. Every batch of events is written as JSON.
// A message with a kind of field that events lack is left to protojson.
var jsonOptions = protojson.MarshalOptions{UseProtoNames: true, EmitDefaultValues: true}

// jsonPlans has a jsonPlan for each pointer type of a generated message.
var jsonPlans sync.Map

// jsonPlan is a message's fields in the order declared, or nil if protojson must write it.
type jsonPlan []jsonField

type jsonField struct {
	// index is that of the struct's field.
	index int
	key   string
	// choices, in a oneof, are the keys by the type that wraps each of its fields.
	choices map[reflect.Type]string
}

func planOf(message reflect.Type) jsonPlan {
	if plan, ok := jsonPlans.Load(message); ok {
		return plan.(jsonPlan)
	}
	plan := newPlan(message.Elem())
	jsonPlans.Store(message, plan)
	return plan
}

func newPlan(of reflect.Type) jsonPlan {
	sample := reflect.New(of)
	m := sample.Interface().(proto.Message).ProtoReflect()
	if m.Descriptor().ParentFile().Package() == "google.protobuf" { // these have forms of their own
		return nil
	}
	plan, fields := jsonPlan{}, m.Descriptor().Fields()
	for i := range fields.Len() {
		field := fields.Get(i)
		if !isPlain(field) {
			return nil
		}
		key, oneof := strconv.Quote(string(field.Name()))+":", field.ContainingOneof()
		if oneof == nil || oneof.IsSynthetic() {
			plan = append(plan, jsonField{index: indexOf(of, "protobuf", "name="+field.Name()), key: key})
			continue
		}
		if field == oneof.Fields().Get(0) {
			plan = append(plan, jsonField{index: indexOf(of, "protobuf_oneof", oneof.Name()), choices: map[reflect.Type]string{}})
		}
		last := plan[len(plan)-1]
		m.Set(field, m.NewField(field))
		last.choices[sample.Elem().Field(last.index).Elem().Type()] = key
	}
	return plan
}

func isPlain(field protoreflect.FieldDescriptor) bool {
	switch field.Kind() {
	case protoreflect.MessageKind:
		return !field.IsMap() || field.MapKey().Kind() == protoreflect.StringKind && isPlain(field.MapValue())
	case protoreflect.StringKind, protoreflect.BoolKind, protoreflect.Int32Kind, protoreflect.Sint32Kind, protoreflect.Uint32Kind:
		return true
	default:
		return false
	}
}

// indexOf finds the field of a generated struct that has a word in a tag.
func indexOf(of reflect.Type, tag string, word protoreflect.Name) int {
	return slices.IndexFunc(slices.Collect(of.Fields()), func(field reflect.StructField) bool {
		return slices.Contains(strings.Split(field.Tag.Get(tag), ","), string(word))
	})
}

type jsonWriter struct {
	text []byte
	// err is the first of protojson's.
	err error
}

var jsonWriters = sync.Pool{New: func() any { return &jsonWriter{} }}

func marshalJSON(m proto.Message) ([]byte, error) {
	w := jsonWriters.Get().(*jsonWriter)
	defer jsonWriters.Put(w)
	w.text, w.err = w.text[:0], nil
	w.message(reflect.ValueOf(m))
	return slices.Clone(w.text), w.err
}

func (w *jsonWriter) message(m reflect.Value) {
	plan := planOf(m.Type())
	if plan == nil || m.IsNil() {
		if text, err := jsonOptions.MarshalAppend(w.text, m.Interface().(proto.Message)); err == nil {
			w.text = text
		} else if w.err == nil {
			w.err = err
		}
		return
	}
	w.text = append(w.text, '{')
	fields := m.Elem()
	for _, field := range plan {
		key, value := field.key, fields.Field(field.index)
		switch kind := value.Kind(); {
		case (kind == reflect.Pointer || kind == reflect.Interface) && value.IsNil():
			continue
		case kind == reflect.Interface:
			key, value = field.choices[value.Elem().Type()], value.Elem().Elem().Field(0)
		}
		w.text = append(w.text, key...)
		w.element(value)
	}
	w.end('}')
}

// element writes a value, and a comma.
func (w *jsonWriter) element(v reflect.Value) {
	if v.Kind() == reflect.Pointer && v.Type().Elem().Kind() != reflect.Struct {
		v = v.Elem()
	}
	switch v.Kind() {
	case reflect.Pointer:
		w.message(v)
	case reflect.String:
		w.string(v.String())
	case reflect.Bool:
		w.text = strconv.AppendBool(w.text, v.Bool())
	case reflect.Int32:
		w.text = strconv.AppendInt(w.text, v.Int(), 10)
	case reflect.Uint32:
		w.text = strconv.AppendUint(w.text, v.Uint(), 10)
	case reflect.Slice:
		w.text = append(w.text, '[')
		for i := range v.Len() {
			w.element(v.Index(i))
		}
		w.end(']')
	default:
		w.mapping(v)
	}
	w.text = append(w.text, ',')
}

func (w *jsonWriter) mapping(v reflect.Value) {
	w.text = append(w.text, '{')
	keys := v.MapKeys()
	slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) })
	for _, key := range keys {
		w.string(key.String())
		w.text = append(w.text, ':')
		w.element(v.MapIndex(key))
	}
	w.end('}')
}

// end closes an object or a list, in place of its last comma.
func (w *jsonWriter) end(bracket byte) {
	if last := len(w.text) - 1; w.text[last] == ',' {
		w.text = w.text[:last]
	}
	w.text = append(w.text, bracket)
}

func (w *jsonWriter) string(s string) {
	for i := range len(s) {
		if c := s[i]; c < ' ' || c == '"' || c == '\\' || c >= utf8.RuneSelf {
			quoted, _ := json.Marshal(s) // a string always encodes
			w.text = append(w.text, quoted...)
			return
		}
	}
	w.text = append(append(append(w.text, '"'), s...), '"')
}
