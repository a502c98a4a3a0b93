// Package embedded holds the files that the programs carry from folders outside internal. Only a package
// in such a folder can embed them, and what it exported would be promised for good, so it leaves them here.
package embedded

import "embed"

var (
	// Client has the JavaScript client's modules, under src, in a program that imports client/js.
	Client embed.FS
	// Examples has the encounters, scenarios and homebrew, in a program that imports examples.
	Examples embed.FS
)
