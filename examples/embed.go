// Package examples holds the encounters that the table offers.
package examples

import "embed"

// Files has the encounters, under table.
//
//go:embed table/*.yaml
var Files embed.FS
