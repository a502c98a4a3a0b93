package bestiary

import (
	"github.com/frayserver/fray/messages"
)

// stage is a change to the usual setting, for what cannot be used there.
type stage struct {
	name    string
	arrange func(start *messages.StartCombatRequest, foe *messages.PartyMemberSpec, own *messages.EncounterMemberSpec)
	// condition is one that the foe has from the monster.
	condition string
}

// setting puts a monster beside a foe who cannot withstand it, a wounded ally of its kind and a corpse-to-be. A second foe stands
// far off, so that the fight goes on.
func (s stage) setting(m *monster) *messages.StartCombatRequest {
	foe := &messages.PartyMemberSpec{Id: "foe", ZoneId: "7,8", Initiative: new(int32(30)), Srd: &messages.SrdSheet{
		Size: "small", HpMax: new(int32(5000)), Ac: new(int32(1)), Equipment: []string{"longsword", "longbow", "scale-mail"},
		InnateSpells: map[string]int32{"magic-missile": 9, "sacred-flame": 9, "fire-bolt": 9}, SpellSaveDc: new(int32(40)),
	}}
	own := &messages.EncounterMemberSpec{Id: it, ZoneId: "8,8", Initiative: new(int32(10)), Template: m.entry.GetId()}
	start := &messages.StartCombatRequest{
		RngSeed: new(uint64(1)), HouseRules: &messages.SrdHouseRules{WaiveCastingTimes: true}, GridScene: &messages.GridScene{Width: 16, Height: 16},
		Party: []*messages.PartyMemberSpec{
			foe,
			{Id: "corpse", ZoneId: "7,7", Initiative: new(int32(2)), Hp: new(int32(1)), AtZeroHp: "dies"},
			{Id: "onlooker", ZoneId: "0,0", Initiative: new(int32(1)), Srd: &messages.SrdSheet{HpMax: new(int32(5000))}},
		},
		Encounter: []*messages.EncounterMemberSpec{
			own, {Id: "ally", ZoneId: "8,7", Initiative: new(int32(20)), Hp: new(int32(1000)), Srd: &messages.SrdSheet{
				HpMax: new(int32(5000)), CreatureType: m.entry.GetCreatureType(), Tags: m.Tags,
			}},
		},
	}
	if s.arrange != nil {
		s.arrange(start, foe, own)
	}
	return start
}

func stagesFor(m *monster) []stage {
	type (
		start = *messages.StartCombatRequest
		foe   = *messages.PartyMemberSpec
		own   = *messages.EncounterMemberSpec
	)
	stages := []stage{
		{name: "as usual"},
		{name: "Bloodied", arrange: func(_ start, _ foe, o own) { o.Hp = new(max(1, m.HP/2)) }},
		{name: "at a distance", arrange: func(_ start, f foe, _ own) { f.ZoneId = "3,8" }},
		{name: "in the dark", arrange: func(s start, _ foe, _ own) { s.GridScene.Light = "dark" }},
		{name: "underwater", arrange: func(s start, _ foe, _ own) { s.Environment = []string{"underwater"} }},
		{name: "with its foe about to be Bloodied", arrange: func(_ start, f foe, _ own) { f.Hp = new(int32(2501)) }},
		{name: "with its foe Bloodied", arrange: func(_ start, f foe, _ own) { f.Hp = new(int32(2000)) }},
		{name: "with its foe dying", arrange: func(_ start, f foe, _ own) { f.Hp = new(int32(0)) }},
		{name: "in one space", arrange: func(s start, _ foe, _ own) {
			s.GridScene = nil
			for _, member := range s.GetParty() {
				member.ZoneId = ""
			}
			for _, member := range s.GetEncounter() {
				member.ZoneId = ""
			}
		}},
	}
	for _, condition := range []string{"prone", "grappled", "charmed", "frightened", "restrained", "incapacitated"} {
		stages = append(stages, stage{name: "with its foe " + condition, condition: condition})
	}
	for _, option := range m.Options {
		stages = append(stages, stage{name: "as " + option, arrange: func(_ start, _ foe, o own) { o.Option = option }})
	}
	return stages
}

// loaded dice show one face on a d20, and 2 on the rest.
type loaded int32

// low is enough to hit the foe, and fails every save.
const low loaded = 2

func (face loaded) Roll(sides int32) int32 {
	if sides == 20 {
		return int32(face)
	}
	return min(2, sides)
}

// provocation is something that a monster may have a response to.
type provocation struct {
	face    loaded
	intent  *messages.Intent
	command *messages.GmCommand
}

var provocations = func() (all []provocation) {
	// A parry may be only for a narrow hit.
	for face := loaded(20); face > 1; face-- {
		for _, weapon := range []string{"longsword", "longbow"} {
			all = append(all, provocation{face: face, intent: &messages.Intent{IntentType: "attack", WeaponId: weapon, TargetId: it}})
		}
	}
	for _, spell := range []string{"magic-missile", "sacred-flame", "fire-bolt"} {
		for _, face := range []loaded{low, 20} {
			all = append(all, provocation{face: face, intent: &messages.Intent{IntentType: "cast_spell", SpellId: spell, TargetId: it}})
		}
	}
	for _, target := range []string{it, "ally"} {
		all = append(all, provocation{face: 20, intent: &messages.Intent{IntentType: "attack", TargetId: target}}, provocation{face: low, command: &messages.GmCommand{
			Command: &messages.GmCommand_CallCheck{CallCheck: &messages.GmCallCheck{TargetId: target, Check: &messages.Check{Ability: "dex", Save: true, Dc: new(int32(40))}}},
		}})
	}
	return append(all, provocation{face: low, intent: &messages.Intent{IntentType: "move", TargetZoneId: "6,9"}})
}()
