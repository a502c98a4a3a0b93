package actors

import (
	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/document"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// readEncounter reads a file that holds a start, and has the engine check it.
func readEncounter(request *messages.ReadEncounterRequest) (*messages.ReadEncounterResponse, error) {
	start := &messages.StartCombatRequest{}
	err := document.Decode(request.GetName(), request.GetFile(), start)
	if err == nil {
		_, _, err = engine.Start(start)
	}
	if err != nil {
		return nil, refusal.Invalid("file", "%s", err)
	}
	return &messages.ReadEncounterResponse{Start: start}, nil
}
