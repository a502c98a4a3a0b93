package bestiary

import (
	"hash/crc32"
	"slices"
	"testing"

	"github.com/frayserver/fray/messages"
)

const maxRounds = 60

// match sets a monster against a warrior and a mage who grow with it.
func match(m *monster) *messages.StartCombatRequest {
	level, hp := min(20, 4*m.Proficiency-7), 4+m.HP/2
	scores := &messages.SrdAbilities{Str: new(10 + 2*m.Proficiency), Dex: new(int32(14)), Int: new(10 + 2*m.Proficiency)}
	return &messages.StartCombatRequest{
		RngSeed: new(uint64(crc32.ChecksumIEEE([]byte(m.entry.GetId())))),
		GridScene: &messages.GridScene{
			Width: 16, Height: 12, BlockedCells: []string{"6,1", "6,10"}, DifficultCells: []string{"7,5", "7,6"}, HalfCoverCells: []string{"4,7"},
		},
		Party: []*messages.PartyMemberSpec{
			{Id: "warrior", ZoneId: "3,5", Srd: &messages.SrdSheet{
				Class: "fighter", Level: &level, HpMax: &hp, Abilities: scores, Equipment: []string{"chain-shirt", "maul", "longbow"},
			}},
			{Id: "mage", ZoneId: "1,7", Srd: &messages.SrdSheet{
				Class: "wizard", Level: &level, HpMax: &hp, Abilities: scores, Equipment: []string{"light-crossbow"}, Spells: []string{"fire-bolt", "magic-missile"},
			}},
		},
		// It goes first, or the least of them would never have a turn.
		Encounter: []*messages.EncounterMemberSpec{{Id: it, ZoneId: "8,4", Template: m.entry.GetId(), Initiative: new(int32(40))}},
	}
}

func TestEveryMonsterFights(t *testing.T) {
	t.Parallel()
	forEach(t, func(t *testing.T, m *monster) {
		t.Helper()
		now, _, err := begin(match(m))
		fought := false
		for err == nil && !now.view.GetEnded() {
			if now.view.GetRound() > maxRounds {
				t.Fatalf("the fight does not end: %v", now.view)
			}
			var events []*messages.Event
			now, events, err = now.after(&messages.AdvanceMonsterTurnRequest{})
			fought = fought || slices.ContainsFunc(events, func(e *messages.Event) bool {
				declared := e.GetIntentDeclared()
				return declared.GetActorId() == it && declared.GetIntent().GetIntentType() != "pass"
			})
		}
		if err != nil {
			t.Fatalf("round %d, the turn of %s: %v", now.view.GetRound(), now.view.GetCurrentActorId(), err)
		}
		// Every creature has an Unarmed Strike.
		if own := now.view.GetCombatants()[2]; !fought && len(own.GetWeaponIds()) > 1 {
			t.Errorf("it has %v, and only ever passed", own.GetWeaponIds()[1:])
		}
	})
}
