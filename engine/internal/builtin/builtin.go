// Package builtin carries the content's files to package library, so that the
// package which embeds them, where writers find them, need export nothing.
package builtin

import "embed"

// Files is set by importing engine/content.
var Files embed.FS
