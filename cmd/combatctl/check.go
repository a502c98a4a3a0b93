package main

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/narration"
)

// maxCheckedBytes is above the engine's limit, which is the one that a file is refused by.
const maxCheckedBytes = 4 << 20

type checkCommand struct {
	Files   []string `arg:"" name:"file" help:"Files of homebrew, such as examples/homebrew/marsh.yaml."`
	Ruleset string   `default:"srd" enum:"srd,razor" help:"The game that they are for: srd or razor."`
}

// Help is kong's hook.
func (*checkCommand) Help() string {
	return `Prints each fault as FILE:LINE:COLUMN: FIELD: REASON. Exits with 0 if StartCombat would take every file, 1 if not, and 2 on a wrong command line.

Example:

  combatctl check examples/homebrew/marsh.yaml`
}

func (c *checkCommand) Run() error {
	faulty := 0
	for _, path := range c.Files {
		faults, err := c.check(path)
		if err != nil {
			fmt.Println(narration.Printable(err.Error()))
		}
		for _, fault := range faults {
			place := strings.TrimSuffix(strings.TrimSuffix(fmt.Sprintf("%s:%d:%d", path, fault.Line, fault.Column), ":0"), ":0")
			fmt.Println(narration.Printable(place + ": " + fault.Refusal.GetMessage()))
		}
		if err != nil || faults != nil {
			faulty++
		} else {
			fmt.Println("ok  ", narration.Printable(path))
		}
	}
	if faulty > 0 {
		return fmt.Errorf("%d of %d files are faulty", faulty, len(c.Files))
	}
	return nil
}

func (c *checkCommand) check(path string) ([]engine.HomebrewFault, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(file, maxCheckedBytes))
	if err != nil {
		return nil, err
	}
	return engine.CheckHomebrew(c.Ruleset, string(text))
}
