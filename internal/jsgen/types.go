package main

import (
	"errors"
	"fmt"
	"strings"

	"google.golang.org/protobuf/compiler/protogen"
	"google.golang.org/protobuf/reflect/protoreflect"
)

const typesPreamble = `
// A plain name is a message as Fray sends it, with zeros and empty lists spelled out.
// A name that ends in Request or Input is one as Fray takes it, where any field may be left out.

/** Metadata, which is opaque to Fray. */
export type JsonObject = { [key: string]: JsonValue };
export type JsonValue = null | boolean | number | string | JsonValue[] | JsonObject;`

// direction is who writes a message. The two differ as internal/wire's encoder and decoder do.
type direction bool

const (
	fromFray direction = false
	toFray   direction = true
)

func writeTypes(out *protogen.GeneratedFile, messages []*protogen.Message, clientFrame *protogen.Message) error {
	out.P(header)
	out.P(typesPreamble)
	taken := map[*protogen.Message]bool{}
	reach(clientFrame, taken)
	var errs []error
	for _, m := range messages {
		switch {
		case name(m) == "Event":
			errs = append(errs, writeEvent(out, m))
		case !onlyTaken(m):
			errs = append(errs, writeInterface(out, name(m), m.Comments.Leading, m.Fields, fromFray))
		}
		if taken[m] || onlyTaken(m) {
			errs = append(errs, writeInterface(out, typeName(m, toFray), m.Comments.Leading, m.Fields, toFray))
		}
	}
	return errors.Join(errs...)
}

func reach(m *protogen.Message, reached map[*protogen.Message]bool) {
	if m == nil || reached[m] {
		return
	}
	reached[m] = true
	for _, field := range m.Fields {
		reach(field.Message, reached)
	}
}

func onlyTaken(m *protogen.Message) bool {
	return strings.HasSuffix(name(m), "Request") || name(m) == "ClientFrame"
}

func typeName(m *protogen.Message, d direction) string {
	if d == toFray && !onlyTaken(m) {
		return name(m) + "Input"
	}
	return name(m)
}

func writeInterface(out *protogen.GeneratedFile, called string, comment protogen.Comments, fields []*protogen.Field, d direction) error {
	out.P()
	writeDoc(out, "", commentLines(comment))
	out.P("export interface ", called, " {")
	for _, field := range fields {
		written, err := fieldType(field, d)
		if err != nil {
			return err
		}
		writeDoc(out, "  ", commentLines(field.Comments.Leading))
		if d == toFray || field.Desc.HasPresence() {
			out.P("  ", field.Desc.Name(), "?: ", written, ";")
		} else {
			out.P("  ", field.Desc.Name(), ": ", written, ";")
		}
	}
	out.P("}")
	return nil
}

// writeEvent makes Event a union, so that a test of its type tells which detail it has.
func writeEvent(out *protogen.GeneratedFile, event *protogen.Message) error {
	var common, details []*protogen.Field
	for _, field := range event.Fields {
		if field.Oneof != nil && !field.Oneof.Desc.IsSynthetic() {
			details = append(details, field)
		} else {
			common = append(common, field)
		}
	}
	out.P()
	writeDoc(out, "", commentLines(event.Comments.Leading))
	out.P("export type Event = { [T in keyof EventDetails]-?: EventOf<T> }[keyof EventDetails];")
	out.P()
	out.P("/** EventOf is an event of one type. */")
	out.P("export type EventOf<T extends keyof EventDetails> = EventCommon & EventDetails & { type: T } & Required<Pick<EventDetails, T>>;")
	return errors.Join(
		writeInterface(out, "EventCommon", "EventCommon is what events of every type have.", common, fromFray),
		writeInterface(out, "EventDetails", "EventDetails has a field for each type of event.", details, fromFray),
	)
}

func fieldType(field *protogen.Field, d direction) (string, error) {
	if field.Desc.IsMap() {
		value, err := valueType(field.Message.Fields[1], d)
		return "{ [key: string]: " + value + " }", err
	}
	value, err := valueType(field, d)
	switch {
	case !field.Desc.IsList():
		return value, err
	case strings.Contains(value, " "):
		return "(" + value + ")[]", err
	default:
		return value + "[]", err
	}
}

func valueType(field *protogen.Field, d direction) (string, error) {
	switch field.Desc.Kind() {
	case protoreflect.BoolKind:
		return "boolean", nil
	case protoreflect.StringKind, protoreflect.BytesKind:
		return "string", nil
	case protoreflect.Int32Kind, protoreflect.Sint32Kind, protoreflect.Uint32Kind, protoreflect.FloatKind, protoreflect.DoubleKind:
		return "number", nil
	case protoreflect.Int64Kind, protoreflect.Sint64Kind, protoreflect.Uint64Kind:
		if d == toFray {
			return "number | bigint | string", nil
		}
		return "string", nil
	case protoreflect.MessageKind:
		switch m := field.Message.Desc; {
		case m.FullName() == "google.protobuf.Struct":
			return "JsonObject", nil
		case m.FullName() == "google.protobuf.Value":
			return "JsonValue", nil
		case m.FullName() == "google.protobuf.Timestamp":
			return "string", nil
		case m.FullName().Parent() == field.Desc.ParentFile().Package():
			return typeName(field.Message, d), nil
		}
	}
	return "", fmt.Errorf("%s has a type that jsgen does not know; add it to valueType", field.Desc.FullName())
}
