// Package content holds the built-in weapons, spells and creatures as YAML, in a
// folder for each ruleset. It knows nothing of what they mean.
package content

import "embed"

// Files are the YAML files, such as "srd/weapons.yaml".
//
//go:embed srd razor
var Files embed.FS
