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
	file, err := document.Parse(cmp.Or(request.GetName(), "file"), request.GetFile())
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
		// The sentence opens with the file's name and line, in place of the field.
		sentence := strings.TrimSuffix(err.Error(), " ("+refusal.Code(err)+")")
		return nil, &messages.Error{Code: messages.CodeInvalidField, Field: "file", Message: sentence}
	}
	return &messages.ReadEncounterResponse{Start: start}, nil
}
