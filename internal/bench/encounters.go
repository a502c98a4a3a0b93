package bench

import (
	"strconv"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"

	_ "github.com/frayserver/fray/examples" // fills embedded.Examples
	"github.com/frayserver/fray/internal/embedded"
	"github.com/frayserver/fray/internal/wire"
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
		sheet := &messages.SrdSheet{
			Class: "fighter", Level: new(int32(3)), Abilities: &messages.SrdAbilities{Str: new(int32(16))},
			HpMax: new(int32(sparringHP)), Ac: new(int32(16)), Equipment: []string{"longsword"},
		}
		if seat%2 == 0 {
			start.Party = append(start.Party, &messages.PartyMemberSpec{Id: id, Initiative: initiative, Srd: sheet})
		} else {
			start.Encounter = append(start.Encounter, &messages.EncounterMemberSpec{Id: id, Initiative: initiative, Srd: sheet})
		}
	}
	return start
}

var example = sync.OnceValue(func() *messages.StartCombatRequest {
	start := &messages.StartCombatRequest{}
	data, err := embedded.Examples.ReadFile("goblin-ambush.json")
	if err == nil {
		err = wire.JSON.ReadRequest(data, start)
	}
	if err != nil {
		panic(err) // it is part of the program
	}
	start.RngSeed = nil
	return start
})

// ambush is the goblin ambush, with secret dice.
func ambush() *messages.StartCombatRequest { return proto.CloneOf(example()) }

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
