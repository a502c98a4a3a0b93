package library

import (
	"bytes"
	"cmp"
	"encoding/json"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/document/syntax"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Node is a value in a file of homebrew, with its aliases spelt out. A nil one is absent, and holds nothing.
type Node struct {
	Form   *Form
	Parent *Node
	// Key is what its parent has it under, or its index in a list.
	Key string
	// Text is that of a Text, a Number or a Flag.
	Text string
	kids []*Node

	line, column int
	file         *reading
}

// Kids are the values of an Object, a Mapping or a Sequence, as they are written.
func (n *Node) Kids() []*Node {
	if n == nil {
		return nil
	}
	return n.kids
}

// Get follows some keys.
func (n *Node) Get(keys ...string) *Node {
	for _, key := range keys {
		i := slices.IndexFunc(n.Kids(), func(kid *Node) bool { return kid.Key == key })
		if i < 0 {
			return nil
		}
		n = n.kids[i]
	}
	return n
}

// Has reports whether any of some keys is given, as other than false or empty.
func (n *Node) Has(keys ...string) bool {
	return slices.ContainsFunc(n.Kids(), func(kid *Node) bool { return slices.Contains(keys, kid.Key) && !kid.blank() })
}

func (n *Node) blank() bool {
	return n.Form.Kind == Flag && n.Text == "false" || n.Form.Kind == Text && n.Text == "" || (n.Form.Kind == Sequence || n.Form.Kind == Mapping) && n.kids == nil
}

// Given lists the keys of which Has holds, but for some.
func (n *Node) Given(but ...string) (keys []string) {
	for _, kid := range n.Kids() {
		if !kid.blank() && !slices.Contains(but, kid.Key) {
			keys = append(keys, kid.Key)
		}
	}
	return keys
}

// String is its Text.
func (n *Node) String() string {
	if n == nil {
		return ""
	}
	return n.Text
}

// Int is a Number's value.
func (n *Node) Int() int {
	number, _ := strconv.Atoi(n.String())
	return number
}

// Is reports whether it is an Object of the Go type with a name.
func (n *Node) Is(name string) bool { return n != nil && n.Form.Kind == Object && n.Form.Name == name }

// Within is the nearest node above it that Is any of some names.
func (n *Node) Within(names ...string) *Node {
	for n != nil {
		if n = n.Parent; slices.ContainsFunc(names, n.Is) {
			break
		}
	}
	return n
}

// All yields it and all that is in it.
func (n *Node) All() iter.Seq[*Node] { return func(yield func(*Node) bool) { n.walk(yield) } }

func (n *Node) walk(yield func(*Node) bool) bool {
	return n == nil || yield(n) && !slices.ContainsFunc(n.kids, func(kid *Node) bool { return !kid.walk(yield) })
}

// Sorted is its Kids in the order of their keys, which is the same whether a file came as text or as an object.
func (n *Node) Sorted() []*Node {
	return slices.SortedFunc(slices.Values(n.Kids()), func(a, b *Node) int { return strings.Compare(a.Key, b.Key) })
}

// Same reports whether two nodes are written alike.
func (n *Node) Same(other *Node) bool {
	return n.Text == other.Text && slices.EqualFunc(n.Sorted(), other.Sorted(), func(a, b *Node) bool { return a.Key == b.Key && a.Same(b) })
}

var plainKey = regexp.MustCompile(`^[\w-]{1,64}$`)

// Path names it as a field, such as "spells.zap.do[0]".
func (n *Node) Path() string {
	if n.Parent == nil {
		return ""
	}
	above, key := n.Parent.Path(), n.Key
	if n.Parent.Form.Kind == Sequence {
		return above + "[" + key + "]"
	}
	if !plainKey.MatchString(key) {
		key = refusal.Quote(key)
	}
	return strings.TrimPrefix(above+"."+key, ".")
}

// Defines is the new id that it is, or is under; or empty.
func (n *Node) Defines() string {
	switch {
	case n.Form.IsID:
		return n.Text
	case n.Parent != nil && n.Parent.Form.Kind == Mapping && n.Parent.Form.Keys.IsID:
		return n.Key
	default:
		return ""
	}
}

// Sound reports whether its file has no fault so far.
func (n *Node) Sound() bool { return n.file.faults == nil }

// IsBuiltIn reports whether its file is a part of the built-in content.
func (n *Node) IsBuiltIn() bool { return n.file.builtIn }

// Heeded reports whether Refuse would record a fault, which may be costly to word.
func (n *Node) Heeded() bool { return !n.file.stored && !n.file.full() }

// Refuse records a fault, if err is one, in the node or in the field of it that err names.
// Homebrew that is already stored is not refused, so that it opens under any later rule.
func (n *Node) Refuse(err error) {
	if err != nil && !n.file.stored {
		n.Fail(err)
	}
}

// Refusef is Refuse for an invalid value.
func (n *Node) Refusef(format string, args ...any) { n.Refuse(refusal.Invalid("", format, args...)) }

// Fail is Refuse for a fault that leaves nothing to play with.
func (n *Node) Fail(err error) {
	if err == nil || n.file.full() {
		return
	}
	n.file.found++
	refused := refusal.From(err)
	if refused.GetCode() == messages.CodeInternal {
		refused = refusal.From(refusal.Invalid("", "%s", syntax.Printable(err.Error())))
	}
	at := n
	for _, key := range strings.FieldsFunc(refused.GetField(), func(r rune) bool { return strings.ContainsRune(".[]", r) }) {
		if at.Get(key) == nil {
			break
		}
		at = at.Get(key)
	}
	fault := Fault{Line: at.line, Column: at.column, Refusal: refused, reason: refused.GetMessage()}
	if n.Parent != nil {
		fault.Refusal = refusal.From(refusal.Under(n.Path(), refused))
	}
	// A fault under an anchor is told once.
	if !slices.ContainsFunc(n.file.faults, func(f Fault) bool {
		return f.Line == fault.Line && f.Column == fault.Column && f.reason == fault.reason
	}) {
		n.file.faults = append(n.file.faults, fault)
	}
}

var builtInPrefix = regexp.MustCompile(`^built-in content(?: ?[\w-]*:)? `)

// Try runs code that panics on faulty content, as that which compiles the built-in content does, and blames the node.
func (n *Node) Try(compile func()) {
	defer func() {
		if cause := recover(); cause != nil {
			text, _ := cause.(string)
			n.Fail(refusal.Invalid("", "%s", syntax.Printable(cmp.Or(builtInPrefix.ReplaceAllString(text, ""), "cannot be compiled"))))
		}
	}()
	compile()
}

// Decode reads a node as the built-in content is read. It returns a value even if that fails.
func Decode[T any](n *Node) *T {
	value, data := new(T), n.appendTo(nil)
	if message, ok := any(value).(proto.Message); ok {
		n.Fail(protojson.Unmarshal(data, message))
		return value
	}
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	n.Fail(decoder.Decode(value))
	return value
}

// appendTo writes it as JSON, but for keys that are numbers.
func (n *Node) appendTo(data []byte) []byte {
	brackets := "{}"
	switch n.Form.Kind {
	case Text:
		return appendQuoted(data, n.Text)
	case Number, Flag:
		return append(data, n.Text...)
	case Sequence:
		brackets = "[]"
	default:
	}
	data = append(data, brackets[0])
	for i, kid := range n.kids {
		if i > 0 {
			data = append(data, ", "...)
		}
		if n.Form.Kind == Mapping && n.Form.Keys.Kind == Number {
			data = append(data, kid.Key+": "...)
		} else if n.Form.Kind != Sequence {
			data = append(appendQuoted(data, kid.Key), ": "...)
		}
		data = kid.appendTo(data)
	}
	return append(data, brackets[1])
}

func appendQuoted(data []byte, text string) []byte {
	quoted, _ := json.Marshal(text) // any string can be
	return append(data, quoted...)
}
