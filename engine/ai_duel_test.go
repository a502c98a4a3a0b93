package engine_test

import (
	"cmp"
	"flag"
	"fmt"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protojson"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/messages"
)

var duelSeeds = flag.Int("duel-seeds", 10, "the seeds for each side of each mirror match")

// The characters that mirror matches use, by a name that is no template's.
var duellists = map[string]string{
	"fighter":   `{"class": "fighter", "level": 5, "abilities": {"str": 18, "dex": 12, "con": 14}, "equipment": ["chain-mail", "shield", "longsword", "javelin"]}`,
	"barbarian": `{"class": "barbarian", "level": 5, "abilities": {"str": 18, "dex": 14, "con": 16}, "equipment": ["greataxe"]}`,
	"paladin":   `{"class": "paladin", "level": 5, "abilities": {"str": 18, "con": 14, "cha": 14}, "equipment": ["chain-mail", "shield", "warhammer"], "spells": ["divine-smite", "bless", "cure-wounds"]}`,
	"rogue":     `{"class": "rogue", "level": 5, "abilities": {"dex": 18, "con": 12}, "equipment": ["leather-armor", "shortbow", "rapier"]}`,
	"ranger":    `{"class": "ranger", "level": 5, "abilities": {"dex": 18, "con": 14}, "equipment": ["leather-armor", "longbow", "shortsword"]}`,
	"cleric":    `{"class": "cleric", "level": 5, "abilities": {"str": 14, "con": 14, "wis": 18}, "equipment": ["scale-mail", "shield", "mace"], "spells": ["sacred-flame", "healing-word", "guiding-bolt", "spirit-guardians"]}`,
	"wizard":    `{"class": "wizard", "level": 5, "abilities": {"dex": 14, "con": 14, "int": 18}, "equipment": ["light-crossbow", "dagger"], "spells": ["fire-bolt", "magic-missile", "web", "fireball", "misty-step"]}`,
}

// mirrors are one side each, and the map on which it meets its twin.
var mirrors = []struct{ side, scene string }{
	{"goblin-warrior*5", "field"},
	{"wolf*4", "field"},
	{"skeleton*3 zombie*3", "pillars"},
	{"bandit*4 bandit-captain", "zones"},
	{"ogre*2", "field"},
	{"guard*4 knight priest", "pillars"},
	{"ghoul*3 ghast", "room"},
	{"giant-spider*3", "pillars"},
	{"hobgoblin-warrior*3 bugbear-warrior*2", "zones"},
	{"owlbear brown-bear*2", "none"},
	{"hell-hound*2 imp", "room"},
	{"young-green-dragon kobold-warrior*4", "field"},
	{"adult-red-dragon", "field"},
	{"mage scout*2 berserker", "pillars"},
	{"harpy*2 griffon", "field"},
	{"hill-giant worg*2", "zones"},
	{"wight specter mummy", "room"},
	{"fighter rogue cleric wizard", "field"},
	{"barbarian paladin ranger", "zones"},
	{"fighter barbarian rogue", "none"},
}

func mirrorScene(scene string) *messages.StartCombatRequest {
	start := &messages.StartCombatRequest{Ruleset: "srd"}
	text := map[string]string{
		"none":  `{}`,
		"field": `{"grid_scene": {"width": 24, "height": 18}}`,
		"room":  `{"grid_scene": {"width": 10, "height": 14}}`,
		"pillars": `{"grid_scene": {"width": 24, "height": 18, "blocked_cells": ["8,3", "15,3", "8,4", "15,4", "8,9", "15,9", "8,10", "15,10", "11,6", "12,6", "11,13", "12,13"],
			"difficult_cells": ["11,8", "12,8", "11,9", "12,9", "11,10", "12,10"]}}`,
		"zones": `{"scene_zones": {"zones": [{"id": "west"}, {"id": "yard"}, {"id": "hall"}, {"id": "east"}],
			"edges": [{"from": "west", "to": "yard", "distance": 20}, {"from": "yard", "to": "hall", "distance": 20}, {"from": "hall", "to": "east", "distance": 20}]}}`,
	}[scene]
	if err := protojson.Unmarshal([]byte(text), start); err != nil {
		panic(err)
	}
	return start
}

// mirrorMatch has the west and the east play by two profiles. Both are in the party, so that the rules treat them alike.
func mirrorMatch(side, scene string, profiles [2]string) *messages.StartCombatRequest {
	start := mirrorScene(scene)
	for half, name := range [2]string{"west", "east"} {
		row := int32(2)
		for _, group := range strings.Fields(side) {
			kind, times, _ := strings.Cut(group, "*")
			for range cmp.Or(times, "1")[0] - '0' {
				member := &messages.PartyMemberSpec{Id: fmt.Sprint(name, len(start.GetParty())), Side: name, Tactics: &messages.Tactics{Profile: profiles[half]}}
				width := int32(1)
				if sheet := duellists[kind]; sheet != "" {
					member.Srd = &messages.SrdSheet{}
					if err := protojson.Unmarshal([]byte(sheet), member.GetSrd()); err != nil {
						panic(err)
					}
				} else {
					member.Template, member.AtZeroHp, width = kind, "dies", squaresOf(kind)
				}
				if grid := start.GetGridScene(); grid != nil {
					member.ZoneId = fmt.Sprint([2]int32{1, grid.GetWidth() - 1 - width}[half], ",", row)
				} else if start.GetSceneZones() != nil {
					member.ZoneId = name
				}
				start.Party, row = append(start.Party, member), row+width+1
			}
		}
	}
	return start
}

func squaresOf(template string) int32 {
	combat, _, err := engine.Start(&messages.StartCombatRequest{
		Party: []*messages.PartyMemberSpec{{Id: "it", Template: template}}, Encounter: []*messages.EncounterMemberSpec{{Id: "other"}},
	})
	if err != nil {
		panic(err)
	}
	return combat.View().GetCombatants()[0].GetSquares()
}

// winnerOf returns the winning side, and fails if the AI is refused or the fight drags on.
func winnerOf(t *testing.T, start *messages.StartCombatRequest, seed int) string {
	t.Helper()
	start.RngSeed = new(uint64(seed))
	combat, _, err := engine.Start(start)
	for turns := 0; err == nil && !combat.Ended(); turns++ {
		if turns > 100*len(start.GetParty()) {
			t.Fatalf("seed %d: the fight has not ended in 100 rounds", seed)
		}
		_, err = combat.Advance(nil)
	}
	if err != nil {
		t.Fatalf("seed %d: %v", seed, err)
	}
	return combat.View().GetOutcome().GetWinningSide()
}

func TestAIBeatsTheSimpleProfile(t *testing.T) {
	t.Parallel()
	wins, fights := 0, 0
	for _, m := range mirrors {
		won := 0
		t.Run(m.side, func(t *testing.T) {
			for side, profiles := range map[string][2]string{"west": {"aggressive", "simple"}, "east": {"simple", "aggressive"}} {
				start := mirrorMatch(m.side, m.scene, profiles)
				for seed := range *duelSeeds {
					if winnerOf(t, start, seed) == side {
						won++
					}
				}
			}
			t.Logf("%d of %d, on %q", won, 2**duelSeeds, m.scene)
		})
		wins, fights = wins+won, fights+2**duelSeeds
	}
	t.Logf("won %d of %d", wins, fights)
	if 100*wins < 65*fights {
		t.Error("that is under 65%")
	}
}

func TestNoTwoProfilesStall(t *testing.T) {
	t.Parallel()
	profiles := []string{"aggressive", "skirmisher", "defensive"}
	for _, m := range mirrors {
		t.Run(m.side, func(t *testing.T) {
			t.Parallel()
			for i, west := range profiles {
				for _, east := range profiles[i:] {
					start := mirrorMatch(m.side, m.scene, [2]string{west, east})
					for seed := range max(1, *duelSeeds/10) {
						winnerOf(t, start, seed)
					}
				}
			}
		})
	}
}

// Each class's ready-made character of level 5 meets its twin, on each kind of map.
func TestEachClassBeatsItsSimpleTwin(t *testing.T) {
	t.Parallel()
	for _, class := range strings.Fields("barbarian bard cleric druid fighter monk paladin ranger rogue sorcerer warlock wizard") {
		t.Run(class, func(t *testing.T) {
			t.Parallel()
			won, fights := 0, 0
			for _, scene := range []string{"pillars", "zones", "none"} {
				for side, profiles := range map[string][2]string{"west": {"aggressive", "simple"}, "east": {"simple", "aggressive"}} {
					start := mirrorMatch(class+"-5", scene, profiles)
					for seed := range *duelSeeds {
						if fights++; winnerOf(t, start, seed) == side {
							won++
						}
					}
				}
			}
			if t.Logf("%s won %d of %d", class, won, fights); 2*won <= fights {
				t.Error("that is no more than half")
			}
		})
	}
}

func TestACasterComesBackToTheFight(t *testing.T) {
	t.Parallel()
	combat := startFrom(t, `party: [{id: me, initiative: 20, srd: {class: cleric, level: 5, spells: [meld-into-stone]}}], encounter: [{id: foe, template: ogre, initiative: 1}]`)
	must(combat.Submit(&messages.SubmitPlayerIntentRequest{ActorId: "me", Intent: &messages.Intent{IntentType: "cast_spell", SpellId: "meld-into-stone"}}))
	for turns := 0; !combat.Ended(); turns++ {
		if must(combat.Advance(nil)); turns > 100 {
			t.Fatal("the fight has not ended in 50 rounds")
		}
	}
}

func TestAControllerLetsGoOfItsLastEnemy(t *testing.T) {
	t.Parallel()
	for seed := range 3 {
		winnerOf(t, mirrorMatch("succubus knight", "none", [2]string{"aggressive", "aggressive"}), seed)
	}
}
