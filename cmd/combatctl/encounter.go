package main

import (
	"github.com/frayserver/fray/internal/document"
	"github.com/frayserver/fray/internal/program"
	"github.com/frayserver/fray/messages"
)

// readEncounter reads a file that holds a StartCombat request. blame places a refusal of the request in that file.
func readEncounter(path string) (start *messages.StartCombatRequest, blame func(error) error, err error) {
	start = &messages.StartCombatRequest{}
	file, err := document.Open(path)
	if err == nil {
		err = file.Decode(start)
	}
	if err != nil {
		return nil, nil, program.Exit(program.BadFile, err)
	}
	return start, func(err error) error { return program.Exit(program.BadFile, file.Explain(err)) }, nil
}
