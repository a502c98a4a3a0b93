package library

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/frayserver/fray/internal/document/syntax"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Limits of a file of homebrew. Its values are counted with aliases spelt out, since a few lines of those can stand for gigabytes.
const (
	MaxBytes  = 128 << 10
	maxValues = 40_000
	maxDepth  = 40
	maxFaults = 20
)

// IDPattern is what a new id must match.
var IDPattern = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,63}$`)

// Fault is something wrong in a file. Line and Column count from 1, and are 0 if unknown.
type Fault struct {
	Line, Column int
	Refusal      *messages.Error
	// reason is the refusal without its path.
	reason string
}

// reading is one file as it is read.
type reading struct {
	stored, builtIn bool
	values          int
	// found counts a fault under an anchor each time that it is used.
	found  int
	faults []Fault
}

// full reports whether no more faults are wanted. Each may cost a search for the nearest word.
func (r *reading) full() bool { return len(r.faults) == maxFaults || r.found == 3*maxFaults }

// read parses a file, and checks it against a form.
func (r *reading) read(data string, form *Form) *Node {
	root := &Node{Form: form, file: r}
	text, fault := syntax.Text(data)
	if root.Refuse(refusal.Count("", len(text), MaxBytes, "bytes")); r.faults != nil {
		return root
	}
	var written *yaml.Node
	if fault == nil {
		written, fault = syntax.Parse(text)
	}
	if fault != nil {
		root.line = fault.Line
		root.Fail(refusal.New(messages.CodeMalformed, "", "%s", fault.Cause))
	} else if written != nil {
		root.line, root.column = written.Line, written.Column
		r.fill(root, written, 0)
	}
	return root
}

// admits counts a value, and reports whether the file may have it.
func (r *reading) admits(n *Node, depth int) bool {
	switch r.values++; {
	case r.values == maxValues+1:
		n.Fail(refusal.New(messages.CodeTooLarge, "", "with its aliases spelt out, the file has more than %d values", maxValues))
	case r.values <= maxValues && depth > maxDepth:
		r.values = maxValues + 1
		n.Fail(refusal.New(messages.CodeTooLarge, "", "nests more than %d deep, or holds itself", maxDepth))
	}
	return r.values <= maxValues
}

func resolved(written *yaml.Node) *yaml.Node { return cmp.Or(written.Alias, written) }

var wanted = [...]string{Object: "a mapping", Mapping: "a mapping", Sequence: "a list", Text: "text", Number: "a whole number", Flag: "true or false"}

func (r *reading) fill(n *Node, written *yaml.Node, depth int) {
	if written = resolved(written); !r.admits(n, depth) {
		return
	}
	if n.Form.OrOne && written.Kind != yaml.MappingNode {
		n.Form = n.Form.Elem
	}
	switch kind, tag := n.Form.Kind, written.ShortTag(); {
	case kind == Unread:
	case (kind == Object || kind == Mapping) && written.Kind == yaml.MappingNode:
		r.fillKeys(n, written, depth, map[string]bool{})
		for _, field := range n.Form.Fields {
			if field.Required && !n.Has(field.Key) && r.values <= maxValues {
				n.Refuse(refusal.Missing(field.Key))
			}
		}
		if kind == Mapping {
			n.Refuse(refusal.Count("", len(n.kids), n.Form.Max, "entries"))
		}
	case kind == Sequence && written.Kind == yaml.SequenceNode:
		r.fillList(n, written, depth)
	case kind == Number && !r.stored && syntax.DoubtfulNumber(written) != nil:
		n.Refuse(syntax.DoubtfulNumber(written))
	case written.Kind == yaml.ScalarNode && (kind == Text && tag != "!!null" || kind == Number && tag == "!!int" || kind == Flag && tag == "!!bool"):
		n.Text = n.scalar(n.Form, n.spelt(n.Form, written.Value))
	default:
		n.Fail(refusal.Invalid("", "must be %s", wanted[kind]))
	}
}

func (r *reading) fillList(n *Node, written *yaml.Node, depth int) {
	if count := len(written.Content); n.Form.Min == n.Form.Max && count != n.Form.Min {
		n.Fail(refusal.Invalid("", "must have %d entries, not %d", n.Form.Min, count))
	} else {
		n.Refuse(refusal.Count("", count, n.Form.Max, "entries"))
	}
	for i := 0; i < len(written.Content) && r.values <= maxValues; i++ {
		element := written.Content[i]
		kid := &Node{Form: n.Form.Elem, Parent: n, Key: strconv.Itoa(i), line: element.Line, column: element.Column, file: r}
		n.kids = append(n.kids, kid)
		r.fill(kid, element, depth+1)
	}
}

// fillKeys reads the keys of a mapping that are not yet taken, and then those that it merges in with "<<".
func (r *reading) fillKeys(n *Node, written *yaml.Node, depth int, taken map[string]bool) {
	var merged []*yaml.Node
	own := map[string]*yaml.Node{}
	for pair := range slices.Chunk(written.Content, 2) {
		key, value := resolved(pair[0]), pair[1]
		kid := &Node{Parent: n, Key: key.Value, line: pair[0].Line, column: pair[0].Column, file: r}
		if key.Kind != yaml.ScalarNode || len(key.Value) > maxTextBytes {
			kid.Key = ""
		}
		kid.respellKey()
		switch first := own[kid.Key]; {
		case r.values > maxValues:
			return
		case first != nil:
			kid.Fail(refusal.New(messages.CodeDuplicateID, "", "is written twice, first as %s", refusal.Quote(first.Value)))
		case key.ShortTag() == "!!merge" && resolved(value).Kind == yaml.SequenceNode:
			merged = resolved(value).Content
		case key.ShortTag() == "!!merge":
			merged = []*yaml.Node{value}
		case !taken[kid.Key] && kid.findForm():
			n.kids = append(n.kids, kid)
			r.fill(kid, value, depth+1)
			own[kid.Key], taken[kid.Key] = key, true
			continue
		}
		own[kid.Key] = key
		r.admits(n, depth)
	}
	for _, other := range merged {
		if !r.admits(n, depth+1) {
			return
		}
		if other = resolved(other); other.Kind == yaml.MappingNode {
			r.fillKeys(n, other, depth+1, taken)
		} else {
			n.Fail(refusal.Invalid("", `"<<" takes a mapping, or a list of them`))
		}
	}
}

// findForm checks a node's key, and reports whether its parent may have it.
func (n *Node) findForm() bool {
	above := n.Parent.Form
	if above.Kind == Mapping {
		n.Form, n.Key = above.Elem, n.scalar(above.Keys, n.Key)
		return true
	}
	if field := above.Field(n.Key); field != nil {
		n.Form = field.Form
		return true
	}
	if !n.file.full() {
		keys := make([]string, len(above.Fields))
		for i := range keys {
			keys[i] = above.Fields[i].Key
		}
		n.Fail(refusal.New(messages.CodeUnknownField, "", "no such key%s", refusal.Suggest(n.Key, keys)))
	}
	return false
}

// scalar checks a node's value or key, and returns it in its usual spelling.
func (n *Node) scalar(form *Form, text string) string {
	switch {
	case n.file.full():
	case len(text) > maxTextBytes:
		n.Refuse(refusal.Count("", len(text), maxTextBytes, "bytes"))
	case form.Kind == Flag:
		return strconv.FormatBool(strings.EqualFold(text, "true"))
	case form.Kind == Number:
		number, err := strconv.Atoi(text)
		if err != nil || number < form.Min || number > form.Max {
			n.Refusef("must be a whole number from %d to %d, not %s", form.Min, form.Max, syntax.Printable(text))
		}
		return strconv.Itoa(number)
	case strings.ContainsFunc(text, unicode.IsControl):
		n.Refusef("must be one line of text")
	case form.Words != nil && !slices.Contains(form.Words, text):
		n.Refuse(refusal.Unknown(messages.CodeUnknownContent, "", form.What, text, form.Words))
	case form.IsID && !IDPattern.MatchString(text):
		n.Refusef("%s is no id: use up to 64 lower-case letters, digits and hyphens", refusal.Quote(text))
	case form.Parse != nil:
		n.Refuse(form.Parse(text))
	}
	return text
}
