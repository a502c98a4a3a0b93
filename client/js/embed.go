// Package js holds the JavaScript client's source, for a Go program to serve.
package js

import "embed"

// Files has the modules, under src.
//
//go:embed src/*.js
var Files embed.FS
