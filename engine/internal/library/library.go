// Package library reads the built-in content, and finds entries by id. It knows
// nothing of what an entry means.
package library

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	_ "github.com/frayserver/fray/engine/content" // sets builtin.Files
	"github.com/frayserver/fray/engine/internal/builtin"
	"github.com/frayserver/fray/internal/refusal"
)

// Files are the built-in content, such as "srd/weapons.yaml".
var Files = builtin.Files

// Read returns the entries of a file such as "srd/weapons", by id. It panics on a
// faulty file: that is compiled in, so any test finds it.
func Read[T any](name string) (entries map[string]*T) {
	data, err := Files.ReadFile(name + ".yaml")
	if err == nil {
		decoder := yaml.NewDecoder(bytes.NewReader(data))
		decoder.KnownFields(true)
		err = decoder.Decode(&entries)
	}
	Must(name, err)
	return entries
}

// ReadAll is Read for a file, or for every file of a folder. No two may have an id.
func ReadAll[T any](folder string) map[string]*T {
	files, err := Files.ReadDir(folder)
	if err != nil {
		return Read[T](folder)
	}
	entries := map[string]*T{}
	for _, file := range files {
		for id, entry := range Read[T](folder + "/" + strings.TrimSuffix(file.Name(), ".yaml")) {
			if entries[id] != nil {
				Must(id, errors.New("it is in two files"))
			}
			entries[id] = entry
		}
	}
	return entries
}

// ReadMessages is Read for entries that are written as a message of the API.
func ReadMessages[T any, M interface {
	*T
	proto.Message
}](name string) map[string]M {
	entries := map[string]M{}
	for id, tree := range Read[map[string]any](name) {
		data, err := json.Marshal(tree)
		if entries[id] = new(T); err == nil {
			err = protojson.Unmarshal(data, entries[id])
		}
		Must(id, err)
	}
	return entries
}

// Must panics if some built-in content is faulty.
func Must(name string, err error) {
	if err != nil {
		panic(fmt.Sprintf("built-in content %s: %v", name, err))
	}
}

// Named is content that the rules or other built-in content refer to.
func Named[T any](entries map[string]*T, id string) *T {
	if entries[id] == nil {
		panic(fmt.Sprintf("built-in content refers to %q, which it lacks", id))
	}
	return entries[id]
}

// LookUp finds content by id, or refuses with the nearest id.
func LookUp[T any](entries map[string]*T, code, kind, id string) (*T, error) {
	if entry, ok := entries[id]; ok {
		return entry, nil
	}
	return nil, refusal.Unknown(code, "", kind, id, slices.Sorted(maps.Keys(entries)))
}
