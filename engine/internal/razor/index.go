package razor

import (
	"sync"

	"github.com/frayserver/fray/engine/internal/library"
)

// index is the built-in content as callers look it up. A kind that other games have goes by its usual name.
var index = sync.OnceValue(func() library.Index {
	return library.NewIndex(
		library.List("monster", "razor/creatures"), library.List("spell", "razor/spells"), library.List("weapon", "razor/weapons"),
		library.List("item", "razor/drinks"), library.List("condition", "razor/conditions"), library.List("effect", "razor/effects"),
		library.List("injury", "razor/injuries"), library.List("injury-pool", "razor/injury-pools"), library.List("state", "razor/states"),
	)
})
