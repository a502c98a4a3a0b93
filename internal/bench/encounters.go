package bench

import (
	"fmt"
	"strconv"
	"time"

	"github.com/frayserver/fray/messages"
)

const (
	sparringHP = 100_000
	// maxMoves is how long two sparring fighters last. Each takes half of the attacks,
	// at 4 HP on average, and so ends with a fifth of sparringHP.
	maxMoves = 40_000
)

func fighterID(seat int) string { return "fighter-" + strconv.Itoa(seat) }

// sparring is an even number of fighters in one zone, who act in the order of their
// seats. Those in even seats are the party, so each has an enemy in the next.
func sparring(fighters int) *messages.StartCombatRequest {
	start := &messages.StartCombatRequest{}
	for seat := range fighters {
		id, initiative := fighterID(seat), new(int32(fighters-seat))
		sheet := character("fighter", 16, 12, sparringHP, 16, "longsword")
		if seat%2 == 0 {
			start.Party = append(start.Party, &messages.PartyMemberSpec{Id: id, Initiative: initiative, Srd: sheet})
		} else {
			start.Encounter = append(start.Encounter, &messages.EncounterMemberSpec{Id: id, Initiative: initiative, Srd: sheet})
		}
	}
	return start
}

// ambush is examples/goblin-ambush.json, with secret dice.
func ambush() *messages.StartCombatRequest {
	start := &messages.StartCombatRequest{
		Ruleset: "srd", GridScene: &messages.GridScene{Width: 20, Height: 20},
		Party: []*messages.PartyMemberSpec{
			{Id: "fighter", Name: "Fighter", ZoneId: "2,8", Srd: character("fighter", 16, 12, 28, 18, "longsword")},
			{Id: "barbarian", Name: "Barbarian", ZoneId: "2,9", Srd: character("barbarian", 16, 14, 32, 14, "greataxe")},
			{Id: "paladin", Name: "Paladin", ZoneId: "2,10", Srd: character("paladin", 16, 10, 28, 18, "warhammer")},
			{Id: "rogue", Name: "Rogue", ZoneId: "2,11", Srd: character("rogue", 10, 16, 24, 15, "rapier")},
		},
	}
	for i := range 6 {
		goblin := &messages.EncounterMemberSpec{Id: fmt.Sprint("goblin-", i+1), Template: "goblin-warrior", ZoneId: fmt.Sprint("17,", 7+i)}
		start.Encounter = append(start.Encounter, goblin)
	}
	return start
}

// ownAmbush gives each character a sheet that few others have, as players would,
// so that a node saves no memory by sharing them.
func ownAmbush(number int) *messages.StartCombatRequest {
	start := ambush()
	for _, member := range start.GetParty() {
		sheet := member.GetSrd()
		*sheet.HpMax += int32(number % 16)
		sheet.Abilities.Int = new(int32(1 + number/16%30))
		sheet.Abilities.Wis = new(int32(1 + number/16/30%30))
		sheet.Abilities.Cha = new(int32(1 + number/16/30/30%30))
	}
	return start
}

// withDeadline gives a fight a turn timer that outlasts any run.
func withDeadline(start *messages.StartCombatRequest) *messages.StartCombatRequest {
	start.Options = &messages.CombatOptions{TurnTimerMs: uint32(tokenTTL / time.Millisecond)}
	return start
}

func character(class string, strength, dexterity, hp, ac int32, weapon string) *messages.SrdSheet {
	return &messages.SrdSheet{
		Class: class, Level: new(int32(3)), HpMax: &hp, Ac: &ac, Equipment: []string{weapon},
		Abilities: &messages.SrdAbilities{Str: &strength, Dex: &dexterity, Con: new(int32(14))},
	}
}
