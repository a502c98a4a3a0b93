package document

import (
	"fmt"

	"go.yaml.in/yaml/v3"

	"github.com/frayserver/fray/internal/refusal"
)

// Limits of a YAML file with its aliases spelt out. A few lines of them can stand
// for gigabytes, and the decoder compares each key of a mapping with every other.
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
func (left *allowance) admit(node *yaml.Node, depth int) error {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	if *left -= allowance(len(node.Value) + valueBytes); *left < 0 {
		return fmt.Errorf("line %d: with its aliases spelt out, the file is over the limit of %d bytes", node.Line, maxExpandedBytes)
	}
	if depth > maxDepth {
		return fmt.Errorf("line %d: nests more than %d deep", node.Line, maxDepth)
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

// checkKeys stops at the first repeated key, where the decoder would list every pair.
func checkKeys(mapping *yaml.Node) error {
	keys := len(mapping.Content) / 2
	if keys > maxKeys {
		return fmt.Errorf("line %d: a mapping has %d keys; the limit is %d", mapping.Line, keys, maxKeys)
	}
	lines := map[string]int{}
	for i := range keys {
		key := mapping.Content[2*i]
		if key.Kind != yaml.ScalarNode && (key.Kind != yaml.AliasNode || key.Alias.ShortTag() != "!!str") {
			return fmt.Errorf("line %d: a key must be text", key.Line)
		}
		text := key.Value
		if key.Kind == yaml.AliasNode {
			text = key.Alias.Value
		}
		if first, repeated := lines[text]; repeated {
			return fmt.Errorf("line %d: the key %s is already on line %d", key.Line, refusal.Quote(text), first)
		}
		lines[text] = key.Line
	}
	return nil
}
