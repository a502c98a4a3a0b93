// Package scenario plays a scripted fight on the engine alone, with fixed dice,
// and says where it differs from what the script expects. docs/scenarios.md has
// the format.
package scenario

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/frayserver/fray/internal/document"
)

// Scenario is a start, some steps, and what must hold after them.
type Scenario struct {
	checks

	Name  string          `json:"name"`
	Start json.RawMessage `json:"start"`
	// Dice are the faces that the start must draw. Without them it draws from its seed.
	Dice    faces       `json:"dice"`
	Refused refusalWant `json:"refused"`
	Steps   []step      `json:"steps"`
	// Proves lists the ids of the content whose effect it checks.
	Proves []string `json:"proves"`
	// Defs is not read. It is a place for YAML anchors.
	Defs json.RawMessage `json:"defs"`
}

// step is one command.
type step struct {
	checks

	ActorID string          `json:"actor_id"`
	Intent  json.RawMessage `json:"intent"`
	Advance bool            `json:"advance"`
	End     bool            `json:"end"`
	// TargetID is whom the AI is to go for.
	TargetID string `json:"target_id"`
	// Answer is an option of the open prompt; empty for its default.
	Answer *string         `json:"answer"`
	Orders json.RawMessage `json:"orders"`
	GM     json.RawMessage `json:"gm"`
	Pause  bool            `json:"pause"`
	Resume bool            `json:"resume"`
	// TimeOut names the timer that runs out.
	TimeOut string `json:"time_out"`
	// Rewind returns to the state after that many steps.
	Rewind *int `json:"rewind"`
	// ShortRest, LongRest and NextFight are requests, which are given the ruleset and the party.
	ShortRest json.RawMessage `json:"short_rest"`
	LongRest  json.RawMessage `json:"long_rest"`
	NextFight json.RawMessage `json:"next_fight"`
	// Preview is what the preview of the intent must hold. The intent is then not carried out.
	Preview any `json:"preview"`

	Dice    faces       `json:"dice"`
	Refused refusalWant `json:"refused"`
}

// checks are what must hold after a step, or after the whole scenario.
type checks struct {
	// Expect has view fields by combatant.
	Expect map[string]any `json:"expect"`
	View   any            `json:"view"`
	// Party has fields of the members that a fight or a rest has left, by id.
	Party map[string]any `json:"party"`
	// Events must occur in this order, with any others between.
	Events []any `json:"events"`
	// NoEvents must not occur.
	NoEvents []any `json:"no_events"`
}

// refusalWant is empty for none, anyCode for true, and otherwise a code.
type refusalWant string

const anyCode refusalWant = "*"

func (r *refusalWant) UnmarshalJSON(data []byte) error {
	switch string(data) {
	case "true":
		*r = anyCode
	case "false", "null":
	default:
		if json.Unmarshal(data, (*string)(r)) != nil {
			return errors.New("refused: must be true, false or an error code")
		}
	}
	return nil
}

// Load reads a file of one scenario, or of a list of them.
func Load(path string) ([]*Scenario, error) {
	whole, err := document.Read(path)
	if err != nil {
		return nil, err
	}
	var documents []json.RawMessage
	if json.Unmarshal(whole, &documents) != nil || len(documents) == 0 {
		documents = []json.RawMessage{whole}
	}
	scenarios := make([]*Scenario, len(documents))
	for i, data := range documents {
		scenarios[i] = &Scenario{}
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(scenarios[i]); err != nil {
			return nil, fmt.Errorf("%s: scenario %d: %s", path, i+1, explain(err))
		}
		if scenarios[i].Start == nil {
			return nil, fmt.Errorf("%s: scenario %d: start: is required", path, i+1)
		}
	}
	return scenarios, nil
}

func explain(err error) string {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Sprintf("%s: cannot be a JSON %s", strings.ReplaceAll(mismatch.Field, "checks.", ""), mismatch.Value)
	}
	return strings.TrimPrefix(err.Error(), "json: ")
}
