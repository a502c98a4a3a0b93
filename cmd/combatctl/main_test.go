package main

import (
	"log/slog"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func TestEveryCommandHasJSONAndAnExampleThatParses(t *testing.T) {
	commands := kong.Must(&grammar{}).Model.Leaves(false)
	if len(commands) == 0 {
		t.Fatal("the grammar has no command")
	}
	for _, command := range commands {
		t.Run(command.Name, func(t *testing.T) {
			if !slices.ContainsFunc(command.Flags, func(flag *kong.Flag) bool { return flag.Name == "json" && flag.IsBool() }) {
				t.Error("it has no --json")
			}
			for _, flag := range command.Flags {
				if flag.Help == "" {
					t.Errorf("--%s has no help", flag.Name)
				}
			}
			_, examples, _ := strings.Cut(command.Detail, "Example")
			own := 0
			for line := range strings.Lines(examples) {
				if words, ok := strings.CutPrefix(line, "  combatctl "); ok {
					parsed, err := kong.Must(&grammar{}, kong.Bind(new(slog.LevelVar), slog.New(slog.DiscardHandler))).Parse(strings.Fields(words))
					if err != nil {
						t.Errorf("%s: %v", line, err)
					} else if parsed.Selected().Name == command.Name {
						own++
					}
				}
			}
			if command.Help == "" || own == 0 {
				t.Errorf("its help has no example: %q, %q", command.Help, command.Detail)
			}
		})
	}
}
