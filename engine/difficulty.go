package engine

import (
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// EncounterDifficulty rates some monsters against a party's XP budget.
func EncounterDifficulty(request *messages.EncounterDifficultyRequest) (*messages.EncounterDifficultyResponse, error) {
	ruleset, err := findRuleset(request.GetRuleset())
	if err != nil {
		return nil, err
	}
	if ruleset.Difficulty == nil {
		return nil, refusal.New(messages.CodeNotAllowed, "ruleset", "%q has no XP budget or other measure of an encounter's difficulty", ruleset.Name)
	}
	if err := refuseForeign(ruleset, request); err != nil {
		return nil, err
	}
	return ruleset.Difficulty(request)
}
