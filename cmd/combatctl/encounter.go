package main

import (
	"fmt"

	"github.com/frayserver/fray/internal/document"
	"github.com/frayserver/fray/internal/program"
	"github.com/frayserver/fray/messages"
)

// readEncounter reads a file that holds a StartCombat request. blame places a refusal of the request in that file.
func readEncounter(path string) (start *messages.StartCombatRequest, blame func(error) error, err error) {
	start = &messages.StartCombatRequest{}
	if err := document.ReadMessage(path, start); err != nil {
		return nil, nil, program.Exit(program.BadFile, err)
	}
	return start, func(err error) error { return program.Exit(program.BadFile, fmt.Errorf("%s: %w", path, err)) }, nil
}
