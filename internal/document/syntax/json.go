package syntax

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// ParseJSON is Parse for a text that may only be JSON. The YAML parser refuses some JSON, such as an escaped emoji.
// Its numbers have the TaggedStyle, since JSON leaves no doubt about them.
func ParseJSON(text string) (*yaml.Node, *Fault) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	if wrong, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(json.RawMessage))); ok {
		return nil, explainJSON(text, wrong)
	}
	r := &jsonReader{decoder: json.NewDecoder(strings.NewReader(text)), text: text, line: 1, column: 1}
	r.decoder.UseNumber()
	root := r.value()
	return root, r.fault
}

func explainJSON(text string, wrong *json.SyntaxError) *Fault {
	at := max(0, int(wrong.Offset)-1)
	switch before := strings.TrimSpace(text[:at]); {
	case strings.HasSuffix(before, ",") && (text[at] == '}' || text[at] == ']') && strings.HasPrefix(wrong.Error(), "invalid character"):
		return Faultf(lineAt(text, len(strings.TrimRight(text[:at], " \t\n"))), "is not JSON: no comma may come before %c", text[at])
	case text[at] == '#' || strings.HasPrefix(text[at:], "//") || strings.HasPrefix(text[at:], "/*"):
		return Faultf(lineAt(text, at), "is not JSON, which has no comments; a .yaml file may have them, after #")
	default:
		return Faultf(lineAt(text, at), "is not JSON: %s", Printable(wrong.Error()))
	}
}

// jsonReader reads valid JSON. Its line and column are those of the byte at offset.
type jsonReader struct {
	decoder              *json.Decoder
	text                 string
	offset, line, column int
	fault                *Fault
}

// advance moves to the start of the next token.
func (r *jsonReader) advance() {
	start := len(r.text) - len(strings.TrimLeft(r.text[r.decoder.InputOffset():], " \t\n,:"))
	for _, c := range r.text[r.offset:start] {
		if r.column++; c == '\n' {
			r.line, r.column = r.line+1, 1
		}
	}
	r.offset = start
}

func (r *jsonReader) value() *yaml.Node {
	r.advance()
	node := &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.TaggedStyle, Tag: "!!null", Line: r.line, Column: r.column}
	token, _ := r.decoder.Token()
	switch token := token.(type) {
	case json.Delim:
		if node.Kind, node.Tag = yaml.MappingNode, "!!map"; token == '[' {
			node.Kind, node.Tag = yaml.SequenceNode, "!!seq"
		}
		for r.decoder.More() {
			node.Content = append(node.Content, r.value())
		}
		_, _ = r.decoder.Token()
	case string:
		node.Style, node.Tag, node.Value = yaml.DoubleQuotedStyle, "!!str", token
		if strings.ContainsRune(token, utf8.RuneError) && r.fault == nil {
			written := strings.ToLower(r.text[r.offset:r.decoder.InputOffset()])
			if strings.Count(token, "\uFFFD") > strings.Count(written, "\uFFFD")+strings.Count(written, `\ufffd`) {
				r.fault = Faultf(r.line, `a \u escape is half of a surrogate pair`)
			}
		}
	case json.Number:
		if node.Tag, node.Value = "!!int", token.String(); strings.ContainsAny(node.Value, ".eE") {
			node.Tag = "!!float"
		}
	case bool:
		node.Tag, node.Value = "!!bool", strconv.FormatBool(token)
	}
	return node
}
