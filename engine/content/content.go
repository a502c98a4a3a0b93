// Package content holds the built-in weapons, classes and monsters as YAML, in
// a folder for each ruleset. It holds data alone: each ruleset reads its own.
package content

import "embed"

// Files are the YAML files, such as "srd/weapons.yaml".
//
//go:embed srd
var Files embed.FS
