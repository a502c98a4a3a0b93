// Package scenario plays a scripted fight on the engine alone, with fixed dice,
// and says where it differs from what the script expects. docs/scenarios.md has
// the format.
package scenario

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/frayserver/fray/internal/document"
	"github.com/frayserver/fray/internal/refusal"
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

	// path is where file has it.
	file *document.File
	path string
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

// UnmarshalText is given true and false as text too.
func (r *refusalWant) UnmarshalText(text []byte) error {
	switch *r = refusalWant(text); *r {
	case "true":
		*r = anyCode
	case "false":
		*r = ""
	}
	return nil
}

// Load reads a file of one scenario, or of a list of them.
func Load(path string) ([]*Scenario, error) {
	file, err := document.Open(path)
	if err != nil {
		return nil, err
	}
	shape := scenarioShape()
	if file.IsList() {
		shape = document.ListOf(shape)
	}
	data, err := file.JSON(shape)
	if err != nil {
		return nil, err
	}
	documents := []json.RawMessage{data}
	if file.IsList() && (json.Unmarshal(data, &documents) != nil || len(documents) == 0) {
		return nil, file.At(errors.New("has no scenario"))
	}
	scenarios := make([]*Scenario, len(documents))
	for i, data := range documents {
		s := &Scenario{file: file}
		if scenarios[i] = s; file.IsList() {
			s.path = refusal.Index("", i)
		}
		if err := json.Unmarshal(data, s); err != nil {
			return nil, file.At(explain(err), s.path)
		}
		if s.Start == nil {
			return nil, file.At(refusal.Missing("start"), s.path)
		}
	}
	return scenarios, nil
}

// explain words what the shape lets through, such as a fraction for a die's face.
func explain(err error) error {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s: cannot be the %s", strings.ReplaceAll(mismatch.Field, "checks.", ""), mismatch.Value)
	}
	return err
}
