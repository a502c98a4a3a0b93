package terminal

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const redrawEvery = 100 * time.Millisecond

// Is reports whether a file is a terminal, and not a pipe or the like.
func Is(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// Progress draws a bar, if the file is a terminal, until erase is called. Any goroutine may call advance.
func Progress(file *os.File, total int, unit string) (advance func(int), erase func()) {
	if !Is(file) {
		return func(int) {}, func() {}
	}
	bar := progressbar.NewOptions(total, progressbar.OptionSetWriter(file), progressbar.OptionThrottle(redrawEvery),
		progressbar.OptionSetDescription(unit), progressbar.OptionShowCount(), progressbar.OptionSetWidth(30), progressbar.OptionClearOnFinish())
	// The work matters more than a bar that cannot be drawn.
	return func(done int) { _ = bar.Add(done) }, func() { _ = bar.Clear() }
}
