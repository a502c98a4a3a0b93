package srd

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/frayserver/fray/engine/content"
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/internal/refusal"
)

// catalog is the built-in content, by id.
type catalog struct {
	weapons  map[string]*weapon
	classes  map[string]*class
	monsters map[string]*sheet
}

type weapon struct {
	Name       string
	Category   string
	Ranged     bool
	Damage     dice.Expression
	Type       damageType
	Properties set[property]
	Versatile  *dice.Expression
	Range      [2]int32
}

type class struct {
	HitDie      int32 `yaml:"hit_die"`
	Martial     bool
	MartialWith set[property] `yaml:"martial_with"`
}

var builtIn = sync.OnceValue(func() *catalog {
	c := &catalog{
		weapons:  readContent[weapon]("srd/weapons.yaml"),
		classes:  readContent[class]("srd/classes.yaml"),
		monsters: map[string]*sheet{},
	}
	for id, block := range readContent[statBlock]("srd/monsters.yaml") {
		c.monsters[id] = block.sheet(id)
	}
	return c
})

// readContent panics on a faulty file: it is compiled in, so any test finds it.
func readContent[T any](path string) (entries map[string]*T) {
	data, err := content.Files.ReadFile(path)
	if err == nil {
		decoder := yaml.NewDecoder(bytes.NewReader(data))
		decoder.KnownFields(true)
		err = decoder.Decode(&entries)
	}
	if err != nil {
		panic(fmt.Sprintf("built-in content %s: %v", path, err))
	}
	return entries
}

// lookUp finds content by id, or refuses with the nearest id.
func lookUp[T any](entries map[string]*T, code, kind, id string) (*T, error) {
	if entry, ok := entries[id]; ok {
		return entry, nil
	}
	return nil, refusal.Unknown(code, "", kind, id, slices.Sorted(maps.Keys(entries)))
}
