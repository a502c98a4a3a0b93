package library

import (
	"cmp"
	"encoding"
	"fmt"
	"reflect"
	"strings"
)

// Form is what may be written in one place of a file. Homebrew is read by it, and the JSON Schemas are made from it.
type Form struct {
	Kind Kind

	// Name, the Go type's, and Fields are an Object's.
	Name   string
	Fields []Field
	// Keys are a Mapping's, and Elem the values of that or a Sequence. With OrOne, a value may stand for the whole Mapping.
	Keys, Elem *Form
	OrOne      bool
	// Min and Max bound a Number, or the length of anything else but an Object.
	Min, Max int

	// What is a Text's kind in a refusal. The Text must be among any Words, and pass any Parse.
	What  string
	Words []string
	Parse func(text string) error
	// IsID marks a Text that names something new. Refers is the kind of thing that it must name.
	IsID   bool
	Refers string
}

// Kind is a kind of Form.
type Kind uint8

// The kinds.
const (
	Object Kind = iota
	Mapping
	Sequence
	Text
	Number
	Flag
	// Unread is a place for YAML anchors.
	Unread
)

// Field is a key of an Object. Owner is the struct that declares it, as GoName.
type Field struct {
	*Form

	Key      string
	Required bool
	Owner    reflect.Type
	GoName   string
}

// The bounds of whatever has none of its own.
const (
	maxListed    = 64
	maxSection   = 256
	maxNumber    = 1000
	maxTextBytes = 200
)

// Leaf is the form within any lists and mappings.
func (f *Form) Leaf() *Form {
	for f.Elem != nil {
		f = f.Elem
	}
	return f
}

// Field is nil for a key that an Object lacks.
func (f *Form) Field(key string) *Field {
	for i := range f.Fields {
		if f.Fields[i].Key == key {
			return &f.Fields[i]
		}
	}
	return nil
}

// Hint says what a field's Go type does not.
type Hint func(*Field)

// Between bounds a field's numbers.
func Between(low, high int) Hint {
	return func(f *Field) {
		if leaf := f.Leaf(); leaf.Kind == Number {
			leaf.Min, leaf.Max = low, high
		}
	}
}

// AtMost bounds the length of a field.
func AtMost(length int) Hint { return func(f *Field) { f.Max = length } }

// OneOf closes the vocabulary of a field's texts.
func OneOf(what string, words ...string) Hint {
	return func(f *Field) { f.Leaf().What, f.Leaf().Words = what, words }
}

// Refers has a field's texts name things of a kind.
func Refers(kind string) Hint {
	return func(f *Field) {
		if leaf := f.Leaf(); leaf.Kind == Text {
			leaf.Refers = kind
		}
	}
}

// OfKeys applies a hint to the keys of a mapping.
func OfKeys(hint Hint) Hint { return func(f *Field) { hint(&Field{Form: f.Keys}) } }

// Defines is the hint for a text that is a new id.
func Defines(f *Field) { f.Leaf().IsID = true }

// Required is the hint for a field with no default.
func Required(f *Field) { f.Required = true }

// Hinted gives a hint to some Fields, with spaces between: each "type.key", or ".key" for any type's.
type Hinted struct {
	Fields string
	Hint   Hint
}

// Describer works out forms from Go types, so that a new field needs no more than its declaration.
type Describer struct {
	// Special, if given, has the forms of the types that read themselves, and nil for the rest.
	Special func(*Describer, reflect.Type) *Form
	// Hints are applied in order.
	Hints []Hinted

	objects map[reflect.Type]*Form
	used    map[string]bool
}

// File is the form of a whole file, whose sections are the fields of T. It panics on a hint for no field.
func File[T any](d *Describer) *Form {
	d.objects, d.used = map[reflect.Type]*Form{}, map[string]bool{}
	file := d.Describe(reflect.TypeFor[T]())
	for _, section := range file.Fields {
		if section.Kind == Mapping {
			section.Max, section.Keys.IsID = maxSection, true
		}
	}
	for _, hinted := range d.Hints {
		for name := range strings.FieldsSeq(hinted.Fields) {
			if !d.used[name] {
				panic(fmt.Sprintf("the schema has no field %s, for which there is a hint", name))
			}
		}
	}
	return file
}

// Describe returns the form of a type. Only an Object's is shared.
func (d *Describer) Describe(t reflect.Type) *Form {
	if t.Kind() == reflect.Pointer {
		return d.Describe(t.Elem())
	}
	if d.Special != nil {
		if form := d.Special(d, t); form != nil {
			return form
		}
	}
	if reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()) {
		return &Form{Kind: Text, Max: maxTextBytes, Parse: func(text string) error {
			return reflect.New(t).Interface().(encoding.TextUnmarshaler).UnmarshalText([]byte(text))
		}}
	}
	switch t.Kind() {
	case reflect.Struct:
		return d.object(t)
	case reflect.Map:
		return &Form{Kind: Mapping, Keys: d.Describe(t.Key()), Elem: d.Describe(t.Elem()), Max: maxListed}
	case reflect.Slice:
		return &Form{Kind: Sequence, Elem: d.Describe(t.Elem()), Max: maxListed}
	case reflect.Array:
		return &Form{Kind: Sequence, Elem: d.Describe(t.Elem()), Min: t.Len(), Max: t.Len()}
	case reflect.String:
		return &Form{Kind: Text, Max: maxTextBytes}
	case reflect.Bool:
		return &Form{Kind: Flag}
	case reflect.Interface:
		return &Form{Kind: Unread}
	case reflect.Int, reflect.Int16, reflect.Int32:
		return &Form{Kind: Number, Max: maxNumber}
	default:
		panic(fmt.Sprintf("the schema has a %s, which has no form", t))
	}
}

func (d *Describer) object(t reflect.Type) *Form {
	if d.objects[t] == nil {
		d.objects[t] = &Form{Kind: Object, Name: t.Name()}
		d.addFields(d.objects[t], t)
	}
	return d.objects[t]
}

// addFields names keys as the YAML decoder does or, in a message of the API, as JSON does.
func (d *Describer) addFields(object *Form, owner reflect.Type) {
	for declared := range owner.Fields() {
		key, options, _ := strings.Cut(cmp.Or(declared.Tag.Get("yaml"), declared.Tag.Get("json")), ",")
		if options == "inline" {
			d.addFields(object, declared.Type)
			continue
		}
		if !declared.IsExported() || key == "-" {
			continue
		}
		field := Field{Form: d.Describe(declared.Type), Key: cmp.Or(key, strings.ToLower(declared.Name)), Owner: owner, GoName: declared.Name}
		for _, hinted := range d.Hints {
			for name := range strings.FieldsSeq(hinted.Fields) {
				if strings.TrimPrefix(name, object.Name) == "."+field.Key {
					d.used[name] = true
					hinted.Hint(&field)
				}
			}
		}
		object.Fields = append(object.Fields, field)
	}
}
