package library

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// Entry is a piece of content as a caller may look it up.
type Entry struct {
	Kind, ID, Name string
	// Unenforced is what the engine leaves to the GM.
	Unenforced []string
	// CR and CreatureType are a monster's, if its ruleset has them.
	CR, CreatureType string
	// Definition is the entry as written, in JSON's types. It is shared, so never change it.
	Definition map[string]any
}

// Index is all of a ruleset's entries, by kind and then id.
type Index []Entry

// NewIndex puts entries in order.
func NewIndex(lists ...[]Entry) Index {
	index := slices.Concat(lists...)
	slices.SortFunc(index, func(a, b Entry) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.ID, b.ID)) })
	return index
}

// List returns the entries of a file or folder. It reads the keys that mean the same in
// every file: `name`, `unenforced`, and `internal`, which leaves an entry out.
func List(kind, file string) (entries []Entry) {
	for id, written := range ReadAll[map[string]any](file) {
		definition := withTextKeys(*written).(map[string]any)
		if definition["internal"] == true {
			continue
		}
		name, _ := definition["name"].(string)
		entries = append(entries, Entry{Kind: kind, ID: id, Name: cmp.Or(name, id), Unenforced: unenforced(definition), Definition: definition})
	}
	return entries
}

// withTextKeys copies a tree. YAML may have a number for a key, and JSON may not.
func withTextKeys(tree any) any {
	switch node := tree.(type) {
	case map[string]any:
		return copyMapping(node)
	case map[any]any:
		return copyMapping(node)
	case []any:
		list := make([]any, len(node))
		for i, value := range node {
			list[i] = withTextKeys(value)
		}
		return list
	default:
		return tree
	}
}

func copyMapping[K comparable](mapping map[K]any) map[string]any {
	object := make(map[string]any, len(mapping))
	for key, value := range mapping {
		object[fmt.Sprint(key)] = withTextKeys(value)
	}
	return object
}

// unenforced gathers the clauses of an entry and of its parts, such as a monster's actions.
func unenforced(tree any) (clauses []string) {
	switch node := tree.(type) {
	case map[string]any:
		own, _ := node["unenforced"].([]any)
		for _, clause := range own {
			clauses = append(clauses, fmt.Sprint(clause))
		}
		for _, key := range slices.Sorted(maps.Keys(node)) {
			clauses = append(clauses, unenforced(node[key])...)
		}
	case []any:
		for _, value := range node {
			clauses = append(clauses, unenforced(value)...)
		}
	}
	return clauses
}

// Kinds lists the kinds that the index has, in order.
func (index Index) Kinds() (kinds []string) {
	for _, entry := range index {
		if len(kinds) == 0 || kinds[len(kinds)-1] != entry.Kind {
			kinds = append(kinds, entry.Kind)
		}
	}
	return kinds
}
