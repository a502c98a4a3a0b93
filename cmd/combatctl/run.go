package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/frayserver/fray/internal/narration"
	"github.com/frayserver/fray/internal/scenario"
	"github.com/frayserver/fray/internal/terminal"
	"github.com/frayserver/fray/internal/wording"
)

type runCommand struct {
	Files   []string `arg:"" name:"file" help:"Scenario files, such as examples/prone-bandit.scenario.json."`
	Verbose bool     `short:"v" help:"Print what happens, as sentences."`

	output
}

// Help is kong's hook.
func (*runCommand) Help() string {
	return `Exits with 0 if all holds, and otherwise with 1, even for a file that is no scenario. With --json, each line is one scenario's result.

Example:

  combatctl run -v examples/prone-bandit.scenario.json`
}

type scenarioResult struct {
	File       string   `json:"file"`
	Name       string   `json:"name"`
	OK         bool     `json:"ok"`
	Difference string   `json:"difference,omitempty"`
	Story      []string `json:"story,omitempty"`
}

func (c *runCommand) Run(ctx context.Context) error {
	total, failed := 0, 0
	for _, path := range c.Files {
		scenarios, err := scenario.Load(path)
		if err != nil {
			return err
		}
		for _, s := range scenarios {
			if err := ctx.Err(); err != nil {
				return err
			}
			ok, err := c.run(path, s)
			if err != nil {
				return err
			}
			if total++; !ok {
				failed++
			}
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d scenarios failed", failed, total)
	}
	return nil
}

func (c *runCommand) run(path string, s *scenario.Scenario) (ok bool, err error) {
	events, difference := s.Run()
	result := scenarioResult{File: path, Name: s.Name, OK: difference == nil}
	if difference != nil {
		result.Difference = difference.Error()
	}
	if !c.Verbose {
		events = nil
	}
	var narrator narration.Narrator
	if c.JSON {
		for _, event := range events {
			if sentence := narrator.Sentence(event); sentence != "" {
				result.Story = append(result.Story, sentence)
			}
		}
		return result.OK, printJSON(result)
	}
	if err := narrator.Print(os.Stdout, events); err != nil {
		return false, err
	}
	page, title := terminal.NewPage(os.Stdout), wording.Join(": ", path, s.Name)
	if result.OK {
		page.Line("ok   %s", title)
		return true, page.Err()
	}
	page.Line("FAIL %s", title)
	for line := range strings.SplitSeq(result.Difference, "\n") {
		page.Line("     %s", line)
	}
	return false, page.Err()
}
