package srd

import (
	"cmp"
	"slices"

	"github.com/frayserver/fray/engine/internal/library"
	"github.com/frayserver/fray/engine/internal/table"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

// Gameplay Toolbox, Combat Encounter Difficulty.

// xpBudgets are those of one character, by level.
var xpBudgets = [...]struct{ low, moderate, high int32 }{
	1:  {50, 75, 100},
	2:  {100, 150, 200},
	3:  {150, 225, 400},
	4:  {250, 375, 500},
	5:  {500, 750, 1100},
	6:  {600, 1000, 1400},
	7:  {750, 1300, 1700},
	8:  {1000, 1700, 2100},
	9:  {1300, 2000, 2600},
	10: {1600, 2300, 3100},
	11: {1900, 2900, 4100},
	12: {2200, 3700, 4700},
	13: {2600, 4200, 5400},
	14: {2900, 4900, 6200},
	15: {3300, 5400, 7800},
	16: {3800, 6100, 9800},
	17: {4500, 7200, 11700},
	18: {5000, 8700, 14200},
	19: {5500, 10700, 17200},
	20: {6400, 13200, 22000},
}

func difficulty(request *messages.EncounterDifficultyRequest) (*messages.EncounterDifficultyResponse, error) {
	if err := cmp.Or(checkHeadcounts(request), checkEnvironment(request.GetEnvironment())); err != nil {
		return nil, err
	}
	levels, levelsErr := partyLevels(request)
	xp, xpErr := foesXP(request)
	if err := cmp.Or(levelsErr, xpErr); err != nil {
		return nil, err
	}
	rated := &messages.EncounterDifficultyResponse{Xp: xp}
	for _, level := range levels {
		rated.LowBudget += xpBudgets[level].low
		rated.ModerateBudget += xpBudgets[level].moderate
		rated.HighBudget += xpBudgets[level].high
	}
	switch {
	case xp <= rated.GetLowBudget():
		rated.Rating = "low"
	case xp <= rated.GetModerateBudget():
		rated.Rating = "moderate"
	case xp <= rated.GetHighBudget():
		rated.Rating = "high"
	default:
		rated.Rating = "beyond_high"
	}
	return rated, nil
}

func countOf(group *messages.MonsterCount) int32 {
	if group == nil || group.Count == nil {
		return 1
	}
	return group.GetCount()
}

// checkHeadcounts refuses an empty side, and more creatures than could fight.
func checkHeadcounts(request *messages.EncounterDifficultyRequest) error {
	creatures := len(request.GetPartyLevels()) + len(request.GetParty())
	switch {
	case creatures == 0:
		return refusal.New(messages.CodeMissingField, "party_levels", "needs at least one level, or else give a party")
	case len(request.GetMonsters())+len(request.GetEncounter()) == 0:
		return refusal.New(messages.CodeMissingField, "monsters", "needs at least one monster, or else give an encounter")
	}
	err := cmp.Or(table.CheckHeadcount("party_levels", len(request.GetPartyLevels())), table.CheckHeadcount("party", creatures))
	for i, group := range request.GetMonsters() {
		field := refusal.Index("monsters", i) + ".count"
		if creatures += int(countOf(group)); err == nil && countOf(group) < 1 {
			err = refusal.Invalid(field, "must be at least 1")
		} else if err == nil {
			err = table.CheckHeadcount(field, creatures)
		}
	}
	return cmp.Or(err, table.CheckHeadcount("encounter", creatures+len(request.GetEncounter())))
}

func partyLevels(request *messages.EncounterDifficultyRequest) ([]int32, error) {
	levels := slices.Clone(request.GetPartyLevels())
	for i, level := range levels {
		if err := refusal.Range(refusal.Index("party_levels", i), level, 1, int32(len(xpBudgets)-1)); err != nil {
			return nil, err
		}
	}
	for i, member := range request.GetParty() {
		field := refusal.Index("party", i)
		build := member.GetSrd()
		switch id := member.GetTemplate(); {
		case id == "":
		case build != nil:
			return nil, refusal.Invalid(field+".srd", "give a sheet or a template, not both")
		case builtIn().readyMade(id):
			build = builtIn().characters[id]
		default:
			return nil, refusal.Invalid(field+".template", "a stat block has no level, and so no budget; leave it out, or add a level for it to party_levels")
		}
		s, err := buildCharacter(build, builtIn())
		if err != nil {
			return nil, refusal.Under(field+".srd", err)
		}
		levels = append(levels, s.level)
	}
	return levels, nil
}

func foesXP(request *messages.EncounterDifficultyRequest) (total int32, err error) {
	inLair := slices.Contains(request.GetEnvironment(), lair)
	for i, group := range request.GetMonsters() {
		xp, err := templateXP(group.GetTemplate(), inLair)
		if err != nil {
			return 0, refusal.Under(refusal.Index("monsters", i), err)
		}
		total += countOf(group) * xp
	}
	partySide := "party"
	if party := request.GetParty(); len(party) > 0 {
		partySide = cmp.Or(party[0].GetSide(), partySide)
	}
	for i, member := range request.GetEncounter() {
		xp, err := memberXP(member, inLair)
		if err != nil {
			return 0, refusal.Under(refusal.Index("encounter", i), err)
		}
		if cmp.Or(member.GetSide(), "encounter") != partySide {
			total += xp
		}
	}
	return total, nil
}

func memberXP(member *messages.EncounterMemberSpec, inLair bool) (int32, error) {
	switch {
	case member.GetSrd() == nil:
		return templateXP(member.GetTemplate(), inLair)
	case member.GetTemplate() != "":
		return 0, refusal.Invalid("srd", "give a sheet or a template, not both")
	}
	s, err := buildCharacter(member.GetSrd(), builtIn())
	if err != nil {
		return 0, refusal.Under("srd", err)
	}
	return s.xp, nil
}

func templateXP(template string, inLair bool) (int32, error) {
	if template == "" {
		return 0, refusal.Missing("template")
	}
	if builtIn().readyMade(template) {
		return builtIn().characters[template].GetXp(), nil
	}
	s, err := library.LookUp(builtIn().monsters, messages.CodeUnknownContent, "template", template)
	switch {
	case err != nil:
		return 0, refusal.Under("template", err)
	case inLair && s.block.LairXP > 0:
		return s.block.LairXP, nil
	default:
		return s.xp, nil
	}
}
