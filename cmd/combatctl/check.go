package main

import (
	"fmt"
	"io"
	"os"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/program"
	"github.com/frayserver/fray/internal/terminal"
	"github.com/frayserver/fray/internal/wording"
)

// maxCheckedBytes is above the engine's limit, which is the one that a file is refused by.
const maxCheckedBytes = 4 << 20

type checkCommand struct {
	Files   []string `arg:"" name:"file" help:"Files of homebrew, such as examples/homebrew/marsh.yaml."`
	Ruleset string   `default:"srd" enum:"srd,razor" help:"The game that they are for: srd or razor."`

	output
}

// Help is kong's hook.
func (*checkCommand) Help() string {
	return `Prints each fault as FILE:LINE:COLUMN: FIELD: REASON. Exits with 0 if StartCombat would take every file, 1 if not, and 3 if one cannot be read. With --json, each line is one file's result.

Example:

  combatctl check examples/homebrew/marsh.yaml`
}

type checkResult struct {
	File   string       `json:"file"`
	OK     bool         `json:"ok"`
	Faults []checkFault `json:"faults"`
	// Error is why the file could not be checked.
	Error string `json:"error,omitempty"`
}

type checkFault struct {
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Code    string `json:"code"`
	Field   string `json:"field"`
	Message string `json:"message"`
}

func (c *checkCommand) Run() error {
	faulty, code := 0, program.Failed
	for _, path := range c.Files {
		faults, err := c.check(path)
		result := checkResult{File: path, OK: err == nil && faults == nil, Faults: []checkFault{}}
		if err != nil {
			result.Error, code = err.Error(), program.BadFile
		}
		for _, f := range faults {
			result.Faults = append(result.Faults, checkFault{f.Line, f.Column, f.Refusal.GetCode(), f.Refusal.GetField(), f.Refusal.GetMessage()})
		}
		if !result.OK {
			faulty++
		}
		if err := c.print(result); err != nil {
			return err
		}
	}
	if faulty > 0 {
		return program.Exit(code, fmt.Errorf("%d of %d files are faulty", faulty, len(c.Files)))
	}
	return nil
}

func (c *checkCommand) print(result checkResult) error {
	if c.JSON {
		return printJSON(result)
	}
	page := terminal.NewPage(os.Stdout)
	if result.OK {
		page.Line("ok   %s", result.File)
	} else if result.Error != "" {
		page.Line("%s", result.Error)
	}
	for _, f := range result.Faults {
		page.Line("%s%s%s: %s", result.File, wording.When(f.Line > 0, ":%d", f.Line), wording.When(f.Column > 0, ":%d", f.Column), f.Message)
	}
	return page.Err()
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
