package engine_test

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/engine/internal/library"
)

// sections has the section of a file of homebrew that takes what each built-in file or folder has.
var sections = map[string]string{
	"srd/monsters": "monsters", "srd/spirits": "monsters", "srd/spells": "spells", "srd/features": "features", "srd/items": "items", "srd/weapons": "weapons", "srd/effects": "effects",
	"razor/creatures": "creatures", "razor/weapons": "weapons", "razor/spells": "spells", "razor/drinks": "drinks",
	"razor/effects": "effects", "razor/conditions": "effects", "razor/injuries": "injuries", "razor/injury-pools": "injury_pools",
}

// builtInFile is a file of the built-in content, written as homebrew. Its lines come one later.
type builtInFile struct{ path, ruleset, section, text string }

func builtInFiles(tb testing.TB) (files []builtInFile) {
	tb.Helper()
	err := fs.WalkDir(library.Files, ".", func(path string, entry fs.DirEntry, err error) error {
		if parts := strings.Split(strings.TrimSuffix(path, ".yaml"), "/"); err == nil && !entry.IsDir() && sections[parts[0]+"/"+parts[1]] != "" {
			section, text := sections[parts[0]+"/"+parts[1]], string(must(library.Files.ReadFile(path)))
			files = append(files, builtInFile{path, parts[0], section, section + ":\n " + strings.ReplaceAll(text, "\n", "\n ")})
		}
		return err
	})
	if err != nil || len(files) < len(sections) {
		tb.Fatalf("found %d files: %v", len(files), err)
	}
	return files
}

func TestTheBuiltInContentWouldPassAsHomebrew(t *testing.T) {
	for _, file := range builtInFiles(t) {
		for _, fault := range engine.FaultsAsBuiltIn(file.ruleset, file.text) {
			t.Errorf("content/%s:%d: %s", file.path, fault.Line-1, fault.Refusal.GetMessage())
		}
	}
}
