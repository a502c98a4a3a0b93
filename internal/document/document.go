// Package document reads the JSON and YAML files that people write. It knows
// nothing of what they describe.
package document

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/internal/wire"
)

// maxFileBytes bounds a file. A request within it has its own limit.
const maxFileBytes = 4 << 20

// Read returns what a file holds, as JSON. It follows a byte-order mark.
func Read(path string) (json.RawMessage, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	document, err := parse(file, strings.EqualFold(filepath.Ext(path), ".json"))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return document, nil
}

func parse(file io.Reader, onlyJSON bool) (json.RawMessage, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxFileBytes+1))
	switch {
	case err != nil:
		return nil, err
	case len(data) > maxFileBytes:
		return nil, fmt.Errorf("is over the limit of %d bytes", maxFileBytes)
	case onlyJSON || json.Valid(data):
		return fromJSON(data)
	default:
		document, err := fromYAML(data)
		return document, oneLine(err)
	}
}

// maxErrorBytes bounds what an error repeats of a file.
const maxErrorBytes = 200

// oneLine makes an error of the YAML decoder, which repeats the file's text as it is, safe to print.
func oneLine(err error) error {
	if err == nil {
		return nil
	}
	text := strings.Join(strings.Fields(err.Error()), " ")
	if len(text) > maxErrorBytes {
		text = text[:maxErrorBytes] + "…"
	}
	return errors.New(strings.Map(func(r rune) rune {
		if !strconv.IsPrint(r) {
			return utf8.RuneError
		}
		return r
	}, text))
}

// ReadMessage reads a file that holds one request.
func ReadMessage(path string, m proto.Message) error {
	document, err := Read(path)
	if err != nil {
		return err
	}
	if err := wire.JSON.ReadRequest(document, m); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// Decode reads the bytes of a file that holds one request.
func Decode(name string, data []byte, m proto.Message) error {
	document, err := parse(bytes.NewReader(data), strings.EqualFold(filepath.Ext(name), ".json"))
	if err != nil {
		return err
	}
	return wire.JSON.ReadRequest(document, m)
}

func fromJSON(data []byte) (json.RawMessage, error) {
	var document json.RawMessage
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(data, &document)); ok {
		return nil, fmt.Errorf("line %d: %w", 1+bytes.Count(data[:syntax.Offset], []byte("\n")), syntax)
	}
	var compact bytes.Buffer
	err := json.Compact(&compact, document)
	return compact.Bytes(), err
}

func fromYAML(data []byte) (document json.RawMessage, err error) {
	decoder, left := yaml.NewDecoder(bytes.NewReader(data)), allowance(maxExpandedBytes)
	for {
		var node yaml.Node
		if err := decoder.Decode(&node); errors.Is(err, io.EOF) && document != nil {
			return document, nil
		} else if errors.Is(err, io.EOF) {
			return nil, errors.New("is empty")
		} else if err != nil {
			return nil, err
		}
		keepAsText(&node)
		if err := left.admit(&node, 0); err != nil {
			return nil, err
		}
		var tree any
		if err := node.Decode(&tree); err != nil {
			return nil, err
		}
		if tree == nil {
			continue
		}
		if document != nil {
			return nil, fmt.Errorf("line %d: a file may not hold more than one YAML document", node.Line)
		}
		if document, err = json.Marshal(tree); err != nil {
			return nil, fmt.Errorf("holds a value that JSON cannot: %w", err)
		}
	}
}

// keepAsText stops YAML from reading a key as a number, or a value as a date.
// JSON has neither.
func keepAsText(node *yaml.Node) {
	for i, child := range node.Content {
		isKey := node.Kind == yaml.MappingNode && i%2 == 0
		if child.Kind == yaml.ScalarNode && (child.Tag == "!!timestamp" || isKey && child.Tag != "!!merge") {
			child.Tag = "!!str"
		}
		keepAsText(child)
	}
}
