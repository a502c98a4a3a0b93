// Package js puts the JavaScript client into Fray's own programs. It has no API.
package js

import (
	"embed"

	"github.com/frayserver/fray/internal/embedded"
)

//go:embed src/*.js
var files embed.FS

func init() { embedded.Client = files }
