package document

import (
	"cmp"
	"encoding/json"
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v3"

	"github.com/frayserver/fray/internal/document/syntax"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/internal/spelling"
	"github.com/frayserver/fray/messages"
)

// writer turns a tree that is within its bounds into JSON.
type writer struct {
	root *yaml.Node
	out  []byte
	// line is that of what it read last, and so of any fault.
	line int
	// own is nil until it is needed.
	own map[ownID]bool
}

func resolved(node *yaml.Node) *yaml.Node { return cmp.Or(node.Alias, node) }

// pair is an entry of a mapping. Of two with one name, the one of the lower rank is merged over the other.
type pair struct {
	name       string
	key, value *yaml.Node
	rank       int
}

// pairs lists a mapping's own entries, and then those that it merges in with "<<".
func pairs(node *yaml.Node) (all []pair) {
	rank := 0
	var add func(*yaml.Node)
	add = func(node *yaml.Node) {
		var merged []*yaml.Node
		for p := range slices.Chunk(node.Content, 2) {
			if p[0].ShortTag() == "!!merge" {
				merged = mergedBy(p[1])
			} else {
				all = append(all, pair{resolved(p[0]).Value, p[0], p[1], rank})
			}
		}
		for _, other := range merged {
			rank++
			add(resolved(other))
		}
	}
	add(node)
	return all
}

func mergedBy(value *yaml.Node) []*yaml.Node {
	if value = resolved(value); value.Kind == yaml.SequenceNode {
		return value.Content
	}
	return []*yaml.Node{value}
}

func (w *writer) value(node *yaml.Node, shape *Shape) error {
	node = resolved(node)
	w.line = node.Line
	switch {
	case shape.kind == unread || node.ShortTag() == "!!null" && node.Kind == yaml.ScalarNode:
		w.out = append(w.out, "null"...)
		return nil
	case !fits(node, shape.kind) && shape.lenient && node.Kind != yaml.ScalarNode:
		return w.value(node, Any)
	case !fits(node, shape.kind) && !shape.lenient:
		return cmp.Or(doubt(node, shape.kind), refusal.Invalid("", "must be %s", kindNames[shape.kind]))
	case node.Kind == yaml.MappingNode:
		return w.mapping(node, shape)
	case node.Kind == yaml.SequenceNode:
		return w.list(node, cmp.Or(shape.elem, Any))
	default:
		return w.scalar(node, shape)
	}
}

func fits(node *yaml.Node, want kind) bool {
	switch want {
	case object, mapping:
		return node.Kind == yaml.MappingNode
	case list:
		return node.Kind == yaml.SequenceNode
	case text, number:
		return node.Kind == yaml.ScalarNode
	case flag:
		return node.ShortTag() == "!!bool"
	default:
		return true
	}
}

func (w *writer) list(node *yaml.Node, elem *Shape) error {
	w.out = append(w.out, '[')
	for i, element := range node.Content {
		if i > 0 {
			w.out = append(w.out, ',')
			if err := syntax.Split(node.Content[i-1], element); err != nil && elem.kind == text && node.Style&yaml.FlowStyle != 0 {
				w.line = element.Line
				return err
			}
		}
		if err := w.value(element, elem); err != nil {
			return under(refusal.Index("", i), err)
		}
	}
	w.out = append(w.out, ']')
	return nil
}

func (w *writer) mapping(node *yaml.Node, shape *Shape) error {
	w.out = append(w.out, '{')
	all, seen, written := pairs(node), map[string]pair{}, 0
	for i, p := range all {
		if w.line = p.key.Line; i > 0 && p.value.Value == "" && syntax.Bare(p.value) && node.Style&yaml.FlowStyle != 0 {
			if err := syntax.Split(all[i-1].value, p.key); err != nil {
				return under(pathKey(all[i-1].name), err)
			}
		}
		key, inner, err := w.key(p.name, shape)
		if err != nil {
			return err
		}
		first, repeated := seen[key]
		if seen[key] = p; repeated && first.rank == p.rank {
			return refusal.New(messages.CodeDuplicateID, pathKey(p.name), "is already on line %d, as %s", first.key.Line, refusal.Quote(first.name))
		} else if repeated {
			continue
		}
		if written++; written > maxKeys {
			return refusal.Count("", written, maxKeys, "keys or more")
		} else if written > 1 {
			w.out = append(w.out, ',')
		}
		w.quote(key)
		w.out = append(w.out, ':')
		if err := w.value(p.value, inner); err != nil {
			return under(pathKey(key), err)
		}
	}
	w.out = append(w.out, '}')
	return nil
}

// key returns a key as the API spells it, and the shape of its value.
func (w *writer) key(written string, shape *Shape) (string, *Shape, error) {
	if shape.kind != object {
		return w.spelt(written, shape), cmp.Or(shape.elem, Any), nil
	}
	if f, ok := shape.fields[spelling.Fold(written)]; ok {
		return f.key, f.shape, nil
	}
	if shape.lenient {
		return written, Unread, nil
	}
	return "", nil, refusal.New(messages.CodeUnknownField, pathKey(written), "no such field%s", refusal.Suggest(written, shape.keys()))
}

func (w *writer) spelt(written string, shape *Shape) string {
	if shape.spell == nil {
		return written
	}
	return shape.spell(w, written)
}

// doubt refuses a value that may be read in two ways. Where text belongs, there is only one.
func doubt(node *yaml.Node, want kind) error {
	switch want {
	case number:
		return syntax.DoubtfulNumber(node)
	case flag:
		return syntax.DoubtfulFlag(node)
	case anything:
		return cmp.Or(syntax.DoubtfulNumber(node), syntax.DoubtfulFlag(node))
	default:
		return nil
	}
}

var jsonNumber = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$`)

func (w *writer) scalar(node *yaml.Node, shape *Shape) error {
	if err := doubt(node, shape.kind); err != nil {
		return err
	}
	switch isNumber := node.ShortTag() == "!!int" || node.ShortTag() == "!!float"; {
	case shape.kind == number && !shape.lenient:
		// The API takes "3" and 3.0 for 3, so an expectation does too.
		value, err := strconv.ParseFloat(node.Value, 64)
		if err != nil || value != math.Trunc(value) || value < math.MinInt32 || value > math.MaxUint32 {
			return refusal.Invalid("", "must be a whole number of at most 32 bits, not %s", refusal.Quote(node.Value))
		}
		w.out = strconv.AppendInt(w.out, int64(value), 10)
	case shape.kind == text && (syntax.Bare(node) || !shape.lenient) || !isNumber && !fits(node, flag):
		if shape.kind == text {
			w.quote(w.spelt(node.Value, shape))
		} else {
			w.quote(node.Value)
		}
	case isNumber && jsonNumber.MatchString(node.Value):
		w.out = append(w.out, node.Value...)
	default:
		var value any
		err := node.Decode(&value)
		data, unfit := json.Marshal(value)
		if err != nil || unfit != nil {
			return refusal.Invalid("", "%s is no value that JSON can hold; quote it if it is text", refusal.Quote(node.Value))
		}
		w.out = append(w.out, data...)
	}
	return nil
}

func (w *writer) quote(text string) {
	encoder := json.NewEncoder(w)
	// Escapes would count against the size of a request.
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text)     // any string can be
	w.out = w.out[:len(w.out)-1] // its newline
}

// Write implements io.Writer.
func (w *writer) Write(data []byte) (int, error) {
	w.out = append(w.out, data...)
	return len(data), nil
}

var plainKey = regexp.MustCompile(`^[\w-]{1,64}$`)

func pathKey(key string) string {
	if plainKey.MatchString(key) {
		return key
	}
	return refusal.Quote(key[:min(len(key), 40)])
}

// maxPathBytes bounds the path in an error, which loses its outer steps.
const maxPathBytes = 200

// under is refusal.Under for a key or an index.
func under(step string, err error) error {
	refused, _ := errors.AsType[*messages.Error](err)
	switch path := refused.GetField(); {
	case len(path) > maxPathBytes:
		return err
	case path != "" && path[0] == '[':
		return refusal.Rename(refused, step+path)
	default:
		return refusal.Under(step, err)
	}
}
