// Package syntax parses JSON or YAML into one kind of tree, whose values know their lines. It does no I/O.
package syntax

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Fault is something wrong in a text. Line counts from 1, and is 0 for the whole text.
type Fault struct {
	Line  int
	Cause string
}

func (f *Fault) Error() string { return f.Cause }

// Faultf builds a Fault.
func Faultf(line int, format string, args ...any) *Fault {
	return &Fault{line, fmt.Sprintf(format, args...)}
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Text is a file's bytes as UTF-8, with "\n" for line ends. It follows a byte-order mark, and guesses nothing.
func Text(data string) (string, *Fault) {
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), data) // it replaces what it cannot decode
	text = lineEnds.Replace(text)
	if at := strings.IndexByte(text, 0); at >= 0 {
		return "", Faultf(lineAt(text, at), "has a zero byte, as UTF-16 with no byte-order mark does; save the file as UTF-8")
	}
	for at, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[at:], "\uFFFD") {
			return "", Faultf(lineAt(text, at), "the byte 0x%02X is not UTF-8, and may be Windows-1252; save the file as UTF-8", text[at])
		}
	}
	return text, nil
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:offset], "\n") }

// Parse returns the one value of a Text, or nil if it has none. Its aliases are not spelt out.
func Parse(text string) (*yaml.Node, *Fault) {
	if json.Valid([]byte(text)) {
		return ParseJSON(text)
	}
	documents, err := parseYAML(text)
	switch {
	case err != nil:
		return nil, explain(text, err)
	case len(documents) == 0:
		return nil, nil
	case len(documents) > 1:
		return nil, Faultf(documents[1].Line, "may not hold more than one YAML document")
	default:
		return documents[0], nil
	}
}

func parseYAML(text string) (documents []*yaml.Node, err error) {
	for decoder := yaml.NewDecoder(strings.NewReader(text)); len(documents) < 2; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if root := document.Content[0]; root.ShortTag() != "!!null" {
			documents = append(documents, root)
		}
	}
	return documents, nil
}

var yamlPrefix = regexp.MustCompile(`^yaml: (line \d+: )?`)

// explain finds the line with which a text comes to have its error. The parser gives
// the line before the enclosing block, which may be far above, or none.
func explain(text string, cause error) *Fault {
	lines := strings.SplitAfter(text, "\n")
	last := sort.Search(len(lines)-1, func(i int) bool {
		_, err := parseYAML(strings.Join(lines[:i+1], ""))
		return err != nil && err.Error() == cause.Error()
	})
	said := Printable(yamlPrefix.ReplaceAllString(cause.Error(), ""))
	if strings.HasPrefix(strings.TrimLeft(lines[last], " "), "\t") {
		said = "the line is indented with a tab; use spaces"
	} else if at := strings.Index(text, ":\u00a0"); at >= 0 && lineAt(text, at) <= last+1 {
		return Faultf(lineAt(text, at), "is not YAML or JSON: a no-break space follows the colon; use a plain one")
	}
	return Faultf(last+1, "is not YAML or JSON: %s", said)
}

// Printable makes a library's error, which may repeat a file's text, safe to pass on.
func Printable(text string) string {
	const most = 200
	if len(text) > most {
		text = text[:most] + "…"
	}
	return strings.Map(func(r rune) rune {
		if !strconv.IsPrint(r) {
			return ' '
		}
		return r
	}, text)
}
