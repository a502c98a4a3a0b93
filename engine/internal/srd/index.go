package srd

import (
	"slices"
	"sync"

	"github.com/frayserver/fray/engine/internal/library"
)

// index is the built-in content as callers look it up.
var index = sync.OnceValue(func() library.Index {
	return library.NewIndex(
		monsterEntries(), library.List("spirit", "srd/spirits"), library.List("spell", "srd/spells"), library.List("feature", "srd/features"),
		library.List("weapon", "srd/weapons"), library.List("item", "srd/items"), library.List("slot-table", "srd/slots"),
		characterEntries(), effectsAndConditions(),
	)
})

// monsterEntries adds to the stat blocks as written what follows from the rest of the content.
func monsterEntries() []library.Entry {
	c, entries := builtIn(), library.List("monster", "srd/monsters")
	for i := range entries {
		entry := &entries[i]
		s := c.monsters[entry.ID]
		entry.CR, entry.CreatureType = s.block.CR, creatureTypeNames[s.kind]
		for _, id := range s.block.Features {
			entry.Unenforced = append(entry.Unenforced, c.features[id].Unenforced...)
		}
	}
	return entries
}

// effectsAndConditions lists every condition, though few are written as content.
func effectsAndConditions() []library.Entry {
	entries := library.List("effect", "srd/effects")
	for _, id := range conditionNames {
		if i := slices.IndexFunc(entries, func(e library.Entry) bool { return e.ID == id }); i >= 0 {
			entries[i].Kind = "condition"
		} else {
			entries = append(entries, library.Entry{Kind: "condition", ID: id, Name: id})
		}
	}
	return entries
}
