// Package content is the built-in weapons, spells and creatures as YAML, in a
// folder for each ruleset. It has no API: engine.GetContent returns its entries.
package content

import (
	"embed"

	"github.com/frayserver/fray/engine/internal/builtin"
)

//go:embed srd razor
var files embed.FS

func init() { builtin.Files = files }
