package engine

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"sync"

	"github.com/frayserver/fray/engine/internal/library"
)

// rulesRevision goes up with each release whose code gives some command other events.
const rulesRevision = 1

// RulesVersion names the rules and the built-in content, as in "1.8c3f02aa". Engines
// with the same one give the same events for the same seed and commands.
func RulesVersion() string { return rulesVersion() }

var rulesVersion = sync.OnceValue(func() string {
	hash := sha256.New()
	err := fs.WalkDir(library.Files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(library.Files, path)
		// A checkout on Windows may have changed the line ends.
		hash.Write(bytes.ReplaceAll(text, []byte("\r"), nil))
		return err
	})
	if err != nil {
		panic(err) // the files are embedded
	}
	return fmt.Sprintf("%d.%x", rulesRevision, hash.Sum(nil)[:4])
})
