package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/frayserver/fray/internal/narration"
	"github.com/frayserver/fray/internal/scenario"
)

type runCommand struct {
	Files   []string `arg:"" name:"file" help:"Scenario files, such as examples/prone-bandit.scenario.json."`
	Verbose bool     `short:"v" help:"Print what happens, as sentences."`
}

func (c *runCommand) Run() error {
	total, failed := 0, 0
	for _, path := range c.Files {
		scenarios, err := scenario.Load(path)
		if err != nil {
			return err
		}
		for _, s := range scenarios {
			total++
			events, difference := s.Run()
			if c.Verbose {
				if err := new(narration.Narrator).Print(os.Stdout, events); err != nil {
					return err
				}
			}
			title := narration.Printable(strings.TrimSuffix(path+": "+s.Name, ": "))
			if difference == nil {
				fmt.Println("ok  ", title)
				continue
			}
			failed++
			fmt.Println("FAIL", title)
			for line := range strings.SplitSeq(difference.Error(), "\n") {
				fmt.Println("    ", narration.Printable(line))
			}
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d scenarios failed", failed, total)
	}
	return nil
}
