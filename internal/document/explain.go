package document

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/frayserver/fray/internal/spelling"
	"github.com/frayserver/fray/messages"
)

// placed is an error with another text.
type placed struct {
	text  string
	cause error
}

func (p *placed) Error() string { return p.text }
func (p *placed) Unwrap() error { return p.cause }

func (f *File) onLine(line int, err error) error {
	if line == 0 {
		return fmt.Errorf("%s: %w", f.name, err)
	}
	return fmt.Errorf("%s:%d: %w", f.name, line, err)
}

// Explain opens a refusal of what the file holds with the file's name and the line of the field,
// or of the nearest thing around a field that is absent. Any other error is left as it is.
func (f *File) Explain(err error) error {
	if refused, ok := errors.AsType[*messages.Error](err); ok {
		return f.At(err, refused.GetField())
	}
	return err
}

// innerLine ends a refusal of homebrew that came as text. Its code may follow.
var innerLine = regexp.MustCompile(` \(line (\d+)\)( \(\w+\))?$`)

// At opens an error with the place of whichever path, such as "party[0].hp", leads furthest into the file.
func (f *File) At(err error, paths ...string) error {
	var best place
	for _, path := range paths {
		if found := f.find(path); found.depth > best.depth {
			best = found
		}
	}
	if match := innerLine.FindStringSubmatch(err.Error()); match != nil && best.value != nil {
		text := strings.TrimSuffix(err.Error(), match[0])
		// Only under "|" is each line of the text a line of the file.
		if inner, _ := strconv.Atoi(match[1]); best.value.Style&yaml.LiteralStyle != 0 {
			return f.onLine(best.value.Line+inner, &placed{text + match[2], err})
		}
		err = &placed{text + " (line " + match[1] + " of that text)" + match[2], err}
	}
	return f.onLine(best.line, err)
}

// place is as far as a path leads.
type place struct {
	value       *yaml.Node
	line, depth int
}

func (f *File) find(path string) place {
	at := place{value: f.root}
	for path != "" {
		key, value, rest := descend(at.value, strings.TrimPrefix(path, "."))
		if value == nil {
			break
		}
		at, path = place{resolved(value), key.Line, at.depth + 1}, rest
	}
	return at
}

// descend takes the first step of a path. An element of a list is its own key.
func descend(node *yaml.Node, path string) (key, value *yaml.Node, rest string) {
	if node.Kind == yaml.SequenceNode {
		digits, rest, _ := strings.Cut(strings.TrimPrefix(path, "["), "]")
		if i, err := strconv.Atoi(digits); err == nil && i >= 0 && i < len(node.Content) {
			return node.Content[i], node.Content[i], rest
		}
	}
	if node.Kind != yaml.MappingNode {
		return nil, nil, ""
	}
	all := pairs(node)
	// An id may hold a dot, so the longest key that fits is the one.
	slices.SortStableFunc(all, func(a, b pair) int { return cmp.Compare(len(b.name), len(a.name)) })
	for _, p := range all {
		for _, written := range []string{p.name, strconv.Quote(p.name)} {
			if rest, ok := strings.CutPrefix(path, written); ok && (rest == "" || rest[0] == '.' || rest[0] == '[') {
				return p.key, p.value, rest
			}
		}
	}
	end := strings.IndexAny(path+".", ".[")
	folded := spelling.Fold(strings.Trim(path[:end], `"`))
	if i := slices.IndexFunc(all, func(p pair) bool { return spelling.Fold(p.name) == folded }); i >= 0 {
		return all[i].key, all[i].value, path[end:]
	}
	return nil, nil, ""
}
