package engine

import (
	"github.com/frayserver/fray/engine/internal/dice"
	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/engine/internal/razor"
	"github.com/frayserver/fray/engine/internal/srd"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// rulesets are the games that the engine plays. The first is the default.
var rulesets = []*table.Ruleset{srd.Ruleset, razor.Ruleset}

// homebrews are how each takes a host's own content, by its name.
var homebrews = map[string]library.Homebrew{srd.Ruleset.Name: srd.Homebrew, razor.Ruleset.Name: razor.Homebrew}

func findRuleset(name string) (*table.Ruleset, error) {
	var known []string
	for _, ruleset := range rulesets {
		if name == "" || name == ruleset.Name {
			return ruleset, nil
		}
		known = append(known, ruleset.Name)
	}
	return nil, refusal.Unknown(messages.CodeInvalidField, "ruleset", "ruleset", name, known)
}

// Preload reads the built-in content now, which the first combat of each ruleset would otherwise wait for.
func Preload() {
	for _, ruleset := range rulesets {
		_, _ = table.New(&messages.StartCombatRequest{}, nil, ruleset, dice.Seed{}) // an empty table cannot be refused
	}
}
