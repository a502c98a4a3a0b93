// Package document reads the JSON and YAML files that people write, spells their keys and
// ids as the API does, and says on which line a fault is. docs/files.md has the rules.
package document

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/document/syntax"
	"github.com/frayserver/fray/internal/wire"
)

// maxFileBytes bounds a file, as UTF-8. A request within it has its own limit.
const maxFileBytes = 4 << 20

// maxSavedBytes allows for UTF-16 with its mark and CRLF.
const maxSavedBytes = 4*maxFileBytes + 2

// File is a parsed file. Its errors open with "name:line: ".
type File struct {
	name string
	root *yaml.Node
}

// Open reads and parses a file.
func Open(path string) (*File, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, maxSavedBytes+1))
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse parses a file's bytes. With a name that ends in ".json", they are never read as YAML.
func Parse(name string, data []byte) (*File, error) {
	f := &File{name: name}
	var fault *syntax.Fault
	if f.root, fault = parse(data, strings.EqualFold(filepath.Ext(name), ".json")); fault != nil {
		return nil, f.onLine(fault.Line, fault)
	}
	return f, nil
}

func parse(data []byte, onlyJSON bool) (root *yaml.Node, fault *syntax.Fault) {
	text, fault := syntax.Text(string(data))
	switch {
	case len(data) > maxSavedBytes || len(text) > maxFileBytes:
		return nil, syntax.Faultf(0, "is over the limit of %d bytes", maxFileBytes)
	case fault != nil:
	case onlyJSON:
		root, fault = syntax.ParseJSON(text)
	default:
		root, fault = syntax.Parse(text)
	}
	if fault != nil {
		return nil, fault
	}
	if root == nil || root.ShortTag() == "!!null" {
		return nil, syntax.Faultf(0, "is empty")
	}
	left := allowance(maxExpandedBytes)
	return root, left.admit(root, 0)
}

// IsList reports whether the file holds a list.
func (f *File) IsList() bool { return f.root.Kind == yaml.SequenceNode }

// JSON returns what the file holds, spelt as a shape has it.
func (f *File) JSON(shape *Shape) (json.RawMessage, error) {
	w := &writer{root: f.root}
	if err := w.value(f.root, shape); err != nil {
		return nil, f.onLine(w.line, err)
	}
	return w.out, nil
}

// Decode reads a file that holds one request.
func (f *File) Decode(m proto.Message) error {
	data, err := f.JSON(Request(m))
	if err != nil {
		return err
	}
	return f.Explain(wire.JSON.ReadRequest(data, m))
}
