package main

import (
	"os"

	"github.com/frayserver/fray/internal/terminal"
)

// output is the flag that every command has.
type output struct {
	JSON bool `name:"json" help:"Print JSON, one value to a line."`
}

// printJSON prints a message, or any other value, on one line.
func printJSON(value any) error { return terminal.JSON(os.Stdout, value) }
