package testbed

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gofrs/flock"
)

// Build compiles some of combatd, gateway, combatctl and natsd with the given build tags, and returns their folder.
// All test packages share that folder, and go build leaves alone what is up to date, so each program is linked once.
func Build(ctx context.Context, tags string, names ...string) (dir string, err error) {
	dir = Path(".tools", "programs", tags)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return "", err
	}
	lock := flock.New(filepath.Join(dir, "lock"))
	if err := lock.Lock(); err != nil {
		return "", err
	}
	defer func() { _ = lock.Unlock() }()
	build := exec.CommandContext(ctx, "go", "build", "-buildvcs=false", "-ldflags=-s -w", "-tags="+tags, "-o", dir+string(filepath.Separator))
	for _, name := range names {
		folder := "./cmd/"
		if name == "natsd" {
			folder = "./internal/deploytest/"
		}
		build.Args = append(build.Args, folder+name)
	}
	build.Dir = Path()
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("build %s: %w\n%s", strings.Join(names, ", "), err, output)
	}
	NoteSources()
	return dir, nil
}

// NoteSources has the test cache, which knows only what a test imports or reads, note what the programs are made from.
var NoteSources = sync.OnceFunc(func() {
	for _, dir := range []string{"actors", "client", "cmd", "deploy", "engine", "examples", "internal", "messages"} {
		_ = filepath.WalkDir(Path(dir), func(_ string, entry fs.DirEntry, err error) error {
			if err == nil && entry.Name() == "node_modules" {
				return fs.SkipDir
			}
			return err
		})
	}
})

// buildAll builds them together, so that no build falls in the middle of a test, while its deadlines run.
var buildAll = sync.OnceValues(func() (string, error) {
	return Build(context.Background(), "", "combatd", "gateway", "combatctl", "natsd")
})

// Program is the path of one of the programs, built with no tags.
func Program(tb testing.TB, name string) string {
	tb.Helper()
	dir, err := buildAll()
	if err != nil {
		tb.Fatal(err)
	}
	return filepath.Join(dir, name)
}

// Environ is this process's variables, less Fray's own, and then those given.
func Environ(more ...string) []string {
	return append(slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "FRAY_") }), more...)
}
