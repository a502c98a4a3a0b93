package document

import (
	"slices"

	"go.yaml.in/yaml/v3"

	"github.com/frayserver/fray/internal/document/syntax"
	"github.com/frayserver/fray/internal/refusal"
)

// Limits of a file with its aliases spelt out. A few lines of them can stand for gigabytes.
const (
	maxExpandedBytes = 2 * maxFileBytes
	maxDepth         = 100
	maxKeys          = 1024
	// valueBytes is what a value costs besides its text, as its quotes and comma do in JSON.
	valueBytes = 3
)

// allowance is how many bytes a file may still expand to.
type allowance int

// admit refuses a node that would cost too much to decode. One that holds itself is too deep.
func (left *allowance) admit(node *yaml.Node, depth int) *syntax.Fault {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if *left -= allowance(len(node.Value) + valueBytes); *left < 0 {
		return syntax.Faultf(node.Line, "with its aliases spelt out, the file is over the limit of %d bytes", maxExpandedBytes)
	}
	if depth > maxDepth {
		return syntax.Faultf(node.Line, "nests more than %d deep", maxDepth)
	}
	if node.Kind == yaml.MappingNode {
		if err := checkKeys(node); err != nil {
			return err
		}
	}
	for _, child := range node.Content {
		if err := left.admit(child, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// checkKeys refuses a mapping that JSON cannot hold, or that gives a key twice.
func checkKeys(mapping *yaml.Node) *syntax.Fault {
	keys := len(mapping.Content) / 2
	if keys > maxKeys {
		return syntax.Faultf(mapping.Line, "a mapping has %d keys; the limit is %d", keys, maxKeys)
	}
	lines := map[string]int{}
	for i := range keys {
		key := mapping.Content[2*i]
		if key.Kind != yaml.ScalarNode && (key.Kind != yaml.AliasNode || key.Alias.ShortTag() != "!!str") {
			return syntax.Faultf(key.Line, "a key must be text")
		}
		text := key.Value
		if key.Kind == yaml.AliasNode {
			text = key.Alias.Value
		}
		if first, repeated := lines[text]; repeated {
			return syntax.Faultf(key.Line, "the key %s is already on line %d", refusal.Quote(text), first)
		}
		lines[text] = key.Line
		if key.ShortTag() == "!!merge" && slices.ContainsFunc(mergedBy(mapping.Content[2*i+1]), func(other *yaml.Node) bool { return resolved(other).Kind != yaml.MappingNode }) {
			return syntax.Faultf(key.Line, `"<<" takes a mapping, or a list of them`)
		}
	}
	return nil
}
