// Package examples puts the example files into Fray's own programs. It has no API.
package examples

import (
	"embed"

	"github.com/frayserver/fray/internal/embedded"
)

//go:embed *.json *.yaml homebrew/*.yaml table/*.yaml
var files embed.FS

func init() { embedded.Examples = files }
