// Package version says which version of Fray is running.
package version

import "runtime/debug"

// release is set by a build that has no git checkout to tell it:
// -ldflags '-X github.com/frayserver/fray/internal/version.release=v1.2.3'.
var release string

// String is the release if one was set, or else what Go noted of the module: a tag, or a commit's pseudo-version.
// It is "devel" if Go noted none, as under "go run".
func String() string {
	if release != "" {
		return release
	}
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" && build.Main.Version != "(devel)" {
		return build.Main.Version
	}
	return "devel"
}
