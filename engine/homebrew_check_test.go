package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/frayserver/fray/engine"
)

// body is the least that a stat block needs.
const body = "size: medium, type: beast, ac: 10, hp: 50, speed: 30, abilities: [10, 10, 10, 10, 10, 10]"

func spell(fields string) string   { return "spells: {zap: {" + fields + "}}" }
func steps(list string) string     { return spell("do: [" + list + "]") }
func monster(fields string) string { return "monsters: {elf: {" + body + ", " + fields + "}}" }

func TestFaultyHomebrewIsRefusedByItsField(t *testing.T) {
	bomb := "defs:\n- &a0 {any: [{melee: true}]}\n"
	merges := "defs:\n- &a0 {name: x}\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("- &a%d {any: [%s]}\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
		merges += fmt.Sprintf("- &a%d {<<: [%s]}\n", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	for ruleset, cases := range map[string][][2]string{
		"srd": {
			{"spels: {}", `spels: no such key; did you mean "spells"?`},
			{"[]", "must be a mapping"},
			{"spells: {zap: }", "spells.zap: must be a mapping"},
			{"spells: [", "is not YAML or JSON"},
			{"spells: {}\n---\nitems: {}", "more than one YAML document"},
			{"spells: {}\nspells: {}", "spells: is written twice"},
			{"spells: {Big Zap!: {}}", `spells."big-zap!": "big-zap!" is no id`},
			{"#" + strings.Repeat("x", 128<<10), "has 131073 bytes; the limit is 131072"},
			{bomb + spell("requires: *a11"), "more than 40000 values"},
			{merges + "spells: {zap: *a11}", "more than 40000 values"},
			{spell("requires: &p {not: *p}"), "nests more than 40 deep, or holds itself"},
			{"spells: {zap: &z {<<: *z}}", "nests more than 40 deep, or holds itself"},
			{spell(`name: "a\e[2Jb"`), "spells.zap.name: must be one line of text"},
			{spell("level: 10"), "spells.zap.level: must be a whole number from 0 to 9, not 10"},
			{spell("range: -5"), "spells.zap.range: must be a whole number from 0"},
			{spell("concentration: yes"), "spells.zap.concentration: must be true or false"},
			{spell("lasts: a while"), `spells.zap.lasts: "a while" is no duration`},
			{spell("target: {shape: sphere, size: 9999}"), "spells.zap.target.size: must be a whole number from 0 to 5280"},
			{spell("level: 1, uses: 1, do: [{kill: true}]"), "spells.zap.uses: does not limit a spell"},
			{steps("{heal: {dice: 1d4, per_slot: 1d4}}"), "per_slot: does nothing in a cantrip"},
			{"features: {a: {passive: {lasts: 1 round, ac: 1}}}", "features.a.passive.lasts: works only in an effect that a step applies"},
			{"items: {a: {is: dagger, edge: {ac: 2}}}", "items.a.edge.ac: works only in the item's `passive`"},
			{"items: {a: {is: leather-armor, bonus: 1}}", "items.a.bonus: is for a weapon's attacks"},
			{"items: {a: {attuned_by: [fighter], passive: {ac: 1}}}", `no spellcasting class "fighter"`},
			{"weapons: {a: {category: simple, damage: 1d6, type: fire, ranged: true}}", "weapons.a.range: is required"},
			{spell("level: 1, range: 30"), "spells.zap: does nothing"},
			{spell("time: reaction, do: [{kill: true}]"), "spells.zap.time: needs `triggers`"},
			{spell("passive: {ac: 1}"), "spells.zap.passive: works only in a feature"},
			{spell("casts: [{spell: zap}]"), "spells.zap.casts[0]: leads back to spells.zap"},
			{spell("lists: [wizard], casts: [{list: wizard}]"), "spells.zap.casts[0]: leads back to spells.zap"},
			{spell("casts: [{spell: firebal}]"), `spells.zap.casts[0].spell: no spell "firebal"; did you mean "fireball"?`},
			{spell("spends: {manna: 1}, do: [{kill: true}]"), `spells.zap.spends.manna: no attack, activity or resource "manna"`},
			{steps("{damage: [{dice: 1d6, type: fier}]}"), `spells.zap.do[0].damage[0].type: no damage type "fier"; did you mean "fire"?`},
			{steps("{damage: [{dice: 101d6}]}"), "do[0].damage[0].dice: may have up to 100 dice"},
			{steps("{damage: [{per_level: 11d6}]}"), "do[0].damage[0].per_level: may have up to 10 dice"},
			{steps("{damage: [{type: fire}]}"), "do[0].damage[0].dice: is required"},
			{steps("{when: {melee: true}}"), "spells.zap.do[0]: has no verb"},
			{steps("{kill: true, push: 5}"), "do[0].push: is a second verb, beside `kill`"},
			{steps("{kill: true, when: {bloodied: false}}"), "do[0].when.bloodied: would not be tested"},
			{steps("{save: {ability: dex}}"), "do[0].save: needs one of: damage, fail, pass"},
			{steps("{save: {fail: [{kill: true}]}}"), "do[0].save.ability: is required"},
			{steps("{counter: true}"), "do[0].counter: works only in an activity with the trigger spell_cast"},
			{steps("{end: true}"), "do[0].end: works only in an effect's hook"},
			{steps("{to: bearer, kill: true}"), "do[0].to: has a bearer only in"},
			{steps("{teleport: true}"), "do[0].teleport: needs its activity's `target` to be a `space`"},
			{steps("{apply: {lasts: 1 minute}}"), "do[0].apply: does nothing, and nothing asks after it"},
			{steps("{apply: {area: {difficult: true}}}"), "do[0].apply.area: needs an `emanation`"},
			{steps("{remove: [bles]}"), `do[0].remove[0]: no effect "bles"; did you mean "bless"?`},
			{steps("{spawn: {template: wolff}}"), `do[0].spawn.template: no monster "wolff"`},
			{steps("{apply: {id: bless, ac: 1}}"), `do[0].apply.id: the effect "bless" is built in`},
			{steps("{apply: {id: glow, ac: 1}}, {apply: {id: glow, ac: 2}}"), "do[1].apply.id: is also the id of spells.zap.do[0].apply"},
			{steps("{apply: {gives: {second-wind: {do: [{kill: true}]}}}}"), `gives.second-wind: the activity "second-wind" is built in`},
			{"spells: {fireball: {do: [{kill: true}]}}", `spells.fireball: the spell "fireball" is built in`},
			{"items: {rage: {}}", `items.rage: a resource has the id "rage"`},
			{"features: {shield: {uses: 1, time: action, do: [{kill: true}]}}", `features.shield: the item "shield" is built in`},
			{"features: {bless: {passive: {ac: 1}}}", `features.bless: the effect "bless" is built in`},
			{"features: {a: {includes: [b]}, b: {includes: [a]}}", "features.b.includes[0]: leads back to features.a"},
			{"features: {a: {passive: {on: {turn_end: [{end: true}]}}}}", "end: cannot change a `passive`"},
			{"items: {dagger: {name: Mine}}", `items.dagger: the item "dagger" is built in`},
			{"items: {wand: {charges: 1, use: {spends: {charges: 2}, do: [{kill: true}]}}}", "items.wand.use.spends.charges: is more than"},
			{"monsters: {ogre: {" + body + "}}", `monsters.ogre: the monster "ogre" is built in`},
			{"monsters: {elf: {}}", "monsters.elf.size: is required"},
			{monster("features: [nimble-escap]"), `monsters.elf.features[0]: no feature "nimble-escap"`},
			{monster("multiattack: [[bite]]"), `monsters.elf.multiattack[0][0]: no attack or action "bite"`},
			{monster("attacks: [{id: bite, damage: [{dice: 1d4}]}]"), "monsters.elf.attacks[0]: needs a `reach` or a `range`"},
			{monster("attacks: [{id: bite, reach: 5, hit: [{strike: [bite]}]}]"), "strike[0]: leads back to monsters.elf.attacks[0]"},
			{monster("actions: {a: {performs: b}, b: {performs: a}}"), "actions.b.performs: leads back to monsters.elf.actions.a"},
			{monster("traits: {a: {passive: {on: {start: [{spawn: {template: elf}}]}}}}"), "spawn: leads back to monsters.elf"},
		},
		"razor": {
			{"monsters: {}", "monsters: no such key"},
			{"weapons: {pike: {damage: [{dice: 1d6, type: pierce}]}}", `weapons.pike.damage[0].type: no damage type "pierce"`},
			{"weapons: {pike: {damage: [{dice: 30d6, type: piercing}]}}", "weapons.pike.damage[0].dice: may add up to 20 dice"},
			{"weapons: {belt-knife: {damage: [{dice: 1d6, type: piercing}]}}", `the weapon "belt-knife" is built in`},
			{"creatures: {rat: {equipment: [pike]}}", `creatures.rat.equipment[0]: no weapon or item "pike"`},
			{"spells: {hex: {range: 3, rider: {effect_id: curse}}}", `spells.hex.rider.effect_id: no effect "curse"; did you mean "cursed"?`},
			{"effects: {itch: {lasting: true}}", "effects.itch: does nothing"},
			{"effects: {itch: {penalties: {atack: -1}}}", `did you mean "attack"?`},
			{"injuries: {sprain: {injury: minor, arm: {speed: -1}}}", "injuries.sprain: needs both `arm` and `leg`"},
			{"injury_pools: {entropy: {minor: [sprain]}}", `injury_pools.entropy.minor[0]: no injury "sprain"`},
		},
	} {
		for _, c := range cases {
			if faults := must(engine.CheckHomebrew(ruleset, c[0])); faults == nil || !strings.Contains(faults[0].Refusal.GetMessage(), c[1]) {
				t.Errorf("%.200s\ngot %v, want %s", c[0], faults, c[1])
			}
		}
	}
}

func TestFaultsHaveTheirLinesAndColumns(t *testing.T) {
	for text, want := range map[string]string{
		"spells:\n  zap:\n    levl: 1\n    do:\n      - {push: far}\n": "3:5 spells.zap.levl 5:10 spells.zap.do[0].push ",
		"defs:\n- &slip {levl: 1}\nspells: {a: *slip, b: *slip}\n":     "2:10 spells.a.levl ",
		"spells:\n  zap:\n    do:\n    - remove: [bless, nil]\n":       "4:23 spells.zap.do[0].remove[1] ",
		"spells:\n  zap: 1\n    do: 2\n":                               "3:0  ",
		"# nothing yet\n":                                              "",
	} {
		got := ""
		for _, fault := range must(engine.CheckHomebrew("", text)) {
			got += fmt.Sprintf("%d:%d %s ", fault.Line, fault.Column, fault.Refusal.GetField())
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
