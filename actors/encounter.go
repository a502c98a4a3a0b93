package actors

import (
	"cmp"
	"strings"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/document"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// readEncounter reads a file that holds a start, and has the engine check it.
func readEncounter(request *messages.ReadEncounterRequest) (*messages.ReadEncounterResponse, error) {
	if err := refusal.Name("name", request.GetName()); err != nil {
		return nil, err
	}
	start := &messages.StartCombatRequest{}
	file, err := document.Parse(cmp.Or(request.GetName(), "unnamed"), request.GetFile())
	if err == nil {
		err = file.Decode(start)
	}
	if err == nil {
		if _, _, err = engine.Start(start); refusal.Is(err, messages.CodeInternal) {
			return nil, err
		}
		err = file.Explain(err)
	}
	if err != nil {
		// A refusal's text ends with its code, and this one has its own.
		return nil, refusal.Invalid("file", "%s", strings.TrimSuffix(err.Error(), " ("+refusal.Code(err)+")"))
	}
	return &messages.ReadEncounterResponse{Start: start}, nil
}
