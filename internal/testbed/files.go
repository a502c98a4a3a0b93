package testbed

import (
	"path/filepath"
	"runtime"
	"testing"

	"github.com/frayserver/fray/internal/document"
	"github.com/frayserver/fray/messages"
)

// Path names a file of the repository.
func Path(elements ...string) string {
	_, here, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(here), "..", "..", filepath.Join(elements...))
}

// ReadEncounter reads a file that holds a StartCombat request.
func ReadEncounter(path string) (*messages.StartCombatRequest, error) {
	file, err := document.Open(path)
	if err != nil {
		return nil, err
	}
	start := &messages.StartCombatRequest{}
	return start, file.Decode(start)
}

// Example reads an encounter under examples.
func Example(tb testing.TB, name string) *messages.StartCombatRequest {
	tb.Helper()
	start, err := ReadEncounter(Path("examples", name))
	if err != nil {
		tb.Fatal(err)
	}
	return start
}

// GoblinAmbush reads examples/goblin-ambush.json.
func GoblinAmbush(tb testing.TB) *messages.StartCombatRequest {
	tb.Helper()
	return Example(tb, "goblin-ambush.json")
}
