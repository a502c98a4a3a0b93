package srd

import (
	"slices"
	"sync"

	"github.com/frayserver/fray/engine/internal/library"
)

// index is the built-in content as callers look it up.
var index = sync.OnceValue(func() library.Index {
	classes := library.List("class", "srd/classes")
	for i := range classes {
		classes[i].Unenforced = append(classes[i].Unenforced, classUnenforced...)
	}
	return library.NewIndex(
		library.List("monster", "srd/monsters"), library.List("spell", "srd/spells"), library.List("feature", "srd/features"),
		library.List("weapon", "srd/weapons"), library.List("item", "srd/gear"), library.List("slot-table", "srd/slots"),
		classes, effectsAndConditions(),
	)
})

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
