package engine_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/refusal"
	"github.com/frayserver/fray/messages"
)

func mapping(t *testing.T, fields string) (tree map[string]any) {
	t.Helper()
	if err := yaml.Unmarshal([]byte("{"+fields+"}"), &tree); err != nil {
		t.Fatal(err)
	}
	return tree
}

func buildOf(t *testing.T, fields string) *messages.SrdSheet {
	t.Helper()
	build := &messages.SrdSheet{}
	data, err := json.Marshal(mapping(t, fields))
	if err == nil {
		err = protojson.Unmarshal(data, build)
	}
	if err != nil {
		t.Fatal(err)
	}
	return build
}

func derive(t *testing.T, build *messages.SrdSheet) *messages.DeriveSheetResponse {
	t.Helper()
	response, err := engine.DeriveSheet(&messages.DeriveSheetRequest{Srd: build})
	if err != nil {
		t.Fatal(err)
	}
	return response
}

// figureAt follows a path such as "attacks.longbow.bonus", finding the entries of a list by id or class.
func figureAt(tree any, path string) any {
	for key := range strings.SplitSeq(path, ".") {
		list, _ := tree.([]any)
		object, _ := tree.(map[string]any)
		tree = object[key]
		for _, entry := range list {
			if fields, _ := entry.(map[string]any); fields["id"] == key || fields["class"] == key {
				tree = entry
			}
		}
	}
	return tree
}

func TestDerivedSheets(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ build, want string }{
		// The examples of Character Creation.
		"Wisdom 15 and Perception make a Passive Perception of 14": {
			`class: ranger, abilities: {wis: 15}, skills: [perception]`, `skills.perception: 4`,
		},
		"Constitution 17 at level 8": {`class: fighter, level: 8, abilities: {con: 17}`, `hp_max: 76`},
		"Constitution 18 is 8 more":  {`class: fighter, level: 8, abilities: {con: 18}`, `hp_max: 84`},
		"Hit Dice of one type are pooled": {
			`class: fighter, level: 5, multiclass: [{class: paladin, level: 5}]`,
			`resources.hit-dice: 10, hit_die_sides: {hit-dice: 10}, hp_max: 64, attacks_per_action: 2, resources.slot-1: 4, resources.slot-2: 2`,
		},
		"Hit Dice of two types are not": {
			`class: cleric, level: 5, multiclass: [{class: paladin, level: 5}]`,
			`resources.hit-dice: 5, resources.hit-dice-d10: 5, hit_die_sides: {hit-dice: 8, hit-dice-d10: 10}, hp_max: 58, resources.slot-4: 2`,
		},
		"the Proficiency Bonus goes by total level, and saves by the first class": {
			`class: fighter, level: 3, multiclass: [{class: rogue, level: 2}]`, `level: 5, proficiency_bonus: 3, proficiencies: [str, con], saves.con: 3, saves.dex: 0`,
		},
		"a Ranger 4 and Sorcerer 3": {
			`class: ranger, level: 4, abilities: {wis: 14, cha: 16}, spells: [cure-wounds], multiclass: [{class: sorcerer, level: 3, spells: [burning-hands]}]`,
			`resources.slot-1: 4, resources.slot-2: 3, resources.slot-3: 2, resources.slot-4: null, casting.ranger.prepared: 5, casting.ranger.highest_level: 1,
			casting.sorcerer.prepared: 6, casting.sorcerer.cantrips: 4, casting.sorcerer.highest_level: 2, casting.sorcerer.attack_bonus: 6,
			spells.cure-wounds.save_dc: 13, spells.burning-hands.save_dc: 14`,
		},
		"a Monk and Sorcerer has one way to work out AC": {
			`class: monk, abilities: {dex: 16, wis: 14, cha: 18}, multiclass: [{class: sorcerer, level: 3, subclass: draconic-sorcery}]`, `ac: 17, hp_max: 23`,
		},
		"Thirsting Blade adds nothing to Extra Attack": {
			`class: fighter, level: 5, multiclass: [{class: warlock, level: 5}], features: [pact-of-the-blade, thirsting-blade], equipment: [longsword]`, `attacks_per_action: 2`,
		},

		"Pact Magic is beside Spellcasting": {
			`class: warlock, level: 3, multiclass: [{class: wizard, level: 3}]`,
			`resources.pact-slots: 2, pact_slot_level: 2, resources.slot-1: 4, resources.slot-2: 2, resources.slot-3: null`,
		},
		"a later class gives only some training": {
			`class: wizard, multiclass: [{class: fighter}], equipment: [greatsword]`, `armor_training: [light, medium, shield], attacks.greatsword.proficient: true, hp_max: 12`,
		},
		"a feature goes by its class's level": {
			`class: barbarian, level: 2, multiclass: [{class: fighter, level: 10}]`, `resources.rage: 2, resources.second-wind: 4`,
		},
		"a dwarf soldier": {
			`class: fighter, species: dwarf, background: soldier, abilities: {str: 17, dex: 14, con: 14}, feats: [defense], masteries: [longsword], equipment: [chain-mail, longsword, shield]`,
			`hp_max: 13, ac: 19, senses.darkvision: 120, resistances: [poison], skills.athletics: 5, features.savage-attacker.enforcement: enforced,
			attacks.longsword: {id: longsword, bonus: 5, proficient: true, damage: 1d8+3 slashing, two_handed_damage: 1d10+3 slashing, reach: 5, normal_range: 0, long_range: 0, mastery: sap}`,
		},
		"Archery, Alert and Expertise": {
			`class: ranger, level: 5, background: criminal, species: halfling, abilities: {dex: 18}, feats: [archery], expertise: [stealth], equipment: [longbow, dagger]`,
			`attacks.longbow.bonus: 9, attacks.dagger.bonus: 7, initiative: 7, skills.stealth: 10, size: small, resources.hunters-mark: 3`,
		},
		"a monk's die and Speed": {
			`class: monk, level: 11, species: goliath, abilities: {dex: 20, wis: 16}`,
			`attacks.unarmed-strike.damage: 1d10+5 bludgeoning, attacks.unarmed-strike.bonus: 9, speed: 55, ac: 18, resources.monks-focus: 11`,
		},
		"Aura of Protection": {`class: paladin, level: 6, abilities: {cha: 16}`, `saves.str: 3, saves.cha: 9`},
		"Primal Champion stops at 25": {
			`class: barbarian, level: 20, abilities: {str: 22, con: 20}`, `abilities.str: 25, abilities.con: 24, hp_max: 285, ac: 17`,
		},
		"a Protector's training": {
			`class: cleric, features: [protector], equipment: [warhammer]`, `armor_training: [light, medium, heavy, shield], attacks.warhammer.bonus: 2`,
		},
		"without it":                      {`class: cleric, equipment: [warhammer]`, `attacks.warhammer.bonus: 0`},
		"a subclass is had only if named": {`class: cleric, level: 3`, `spells: []`},
		"a subclass's spells come by level": {
			`class: cleric, level: 3, subclass: life-domain`, `spells.aid.prepared: true, spells.revivify: null`,
		},
		"a lineage's spells go by character level and its own ability": {
			`class: wizard, level: 2, multiclass: [{class: fighter}], species: elf, features: ["drow:cha"], abilities: {int: 16, cha: 12}`,
			`spells.faerie-fire.save_dc: 11, resources.faerie-fire: 1, spells.darkness: null, senses.darkvision: 120`,
		},
		"Magic Initiate": {
			`class: rogue, background: sage, abilities: {wis: 14}, feats: ["magic-initiate-wizard:shield,light,fire-bolt"]`,
			`spells.fire-bolt.at_will: true, spells.fire-bolt.ability: wis, spells.shield.resource: shield-uses, resources.shield-uses: 1, resources.light: null`,
		},
		"an ancestry is shared by its traits": {`species: dragonborn, features: ["draconic-ancestry:cold"]`, `resistances: [cold], features.breath-weapon.choice: cold`},
		"an invocation takes no slot":         {`class: warlock, features: [armor-of-shadows]`, `spells.mage-armor.at_will: true, spells.mage-armor.prepared: false`},
		"a narrative feature":                 {`class: rogue`, `features.thieves-cant.enforcement: narrative`},
	} {
		response := derive(t, buildOf(t, c.build))
		if len(response.GetRefusals()) > 0 {
			t.Errorf("%s: %v", name, response.GetRefusals())
			continue
		}
		var tree any
		data, _ := protojson.MarshalOptions{UseProtoNames: true, EmitUnpopulated: true}.Marshal(response.GetSheet())
		if err := json.Unmarshal(data, &tree); err != nil {
			t.Fatal(err)
		}
		for path, want := range mapping(t, c.want) {
			if got := figureAt(tree, path); fmt.Sprint(got) != fmt.Sprint(want) {
				t.Errorf("%s: %s is %v, and should be %v", name, path, got, want)
			}
		}
	}
}

// Each is legal and complete.
const (
	legalFighter = `class: fighter, level: 4, subclass: champion, species: dwarf, background: soldier, abilities: {str: 17, dex: 12, con: 14, int: 8, wis: 13},
		skills: [perception, survival], masteries: [longsword, javelin, longbow, maul], feats: [defense]`
	legalWarlock = `class: warlock, level: 2, species: orc, background: criminal, abilities: {cha: 17}, skills: [arcana, deception],
		features: [pact-of-the-blade, eldritch-mind, "agonizing-blast:eldritch-blast"], spells: [eldritch-blast, chill-touch, hex, bane, hellish-rebuke]`
)

func TestWhatIsWrongWithABuild(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		// Changes replace fields of the base. A fault that is wanted is its field, after "!" if it is a refusal and "?" if it is an unmade choice.
		base, changes, want string
	}{
		{legalFighter, ``, ``},
		{legalWarlock, ``, ``},
		{``, ``, `?class ?species ?background`},
		{legalFighter, `subclass: ""`, `?subclass`},
		{legalFighter, `level: 2`, `subclass masteries`},
		{legalFighter, `size: large, abilities: {str: 21}`, `size abilities.str`},
		{legalFighter, `feats: []`, `?features`},
		{legalFighter, `feats: [defense, archery]`, ``},
		{legalFighter, `feats: [defense, defense]`, `feats[1]`},
		{legalFighter, `feats: [defense, savage-attacker]`, ``},
		{legalFighter, `feats: [defense, savage-attacker, savage-attacker]`, `feats[2]`},
		{legalFighter, `feats: [defense, grappler, alert]`, `feats[2]`},
		{legalFighter, `feats: [defense, grappler], abilities: {str: 12}`, `feats[1]`},
		{legalFighter, `feats: [defense, boon-of-fate]`, `feats[1]`},
		{legalFighter, `feats: [defense, skilled], skills: [arcana, perception, survival]`, ``},
		{legalFighter, `feats: [defense, "magic-initiate-druid:guidance,fire-bolt"]`, `feats[1] ?feats[1]`},
		{legalFighter, `features: [rage]`, `features[0]`},
		{legalFighter, `skills: [perception, arcana]`, `skills ?skills`},
		{legalFighter, `expertise: [perception]`, `expertise`},
		{legalFighter, `masteries: [longsword]`, `?masteries`},
		{legalFighter, `spells: [shield]`, `spells[0]`},
		{legalFighter, `species: dragonborn`, `?features`},
		{legalFighter, `multiclass: [{class: monk}]`, `multiclass[0].class`},
		{legalFighter, `multiclass: [{class: monk}], abilities: {dex: 13, wis: 13}`, ``},
		{legalFighter, `multiclass: [{class: barbarian}], masteries: [longsword, javelin, longbow, maul, club, mace]`, ``},
		// What features add to the skills that a build may list.
		{legalFighter, `species: elf, features: [wood-elf], skills: [perception, survival, insight]`, ``},
		{legalFighter, `species: elf, features: [wood-elf], skills: [perception, history, arcana]`, `skills ?skills`},
		{legalFighter, `species: human, feats: [defense, alert], skills: [perception, survival, arcana]`, ``},
		{legalFighter, `species: human`, `?features ?skills`},
		{legalFighter, `feats: [defense, skilled], skills: [arcana, nature, religion, stealth, perception, survival]`, `skills`},
		{legalFighter, `level: 6, feats: [defense, ability-score-improvement, ability-score-improvement]`, ``},
		{legalFighter, `class: barbarian, subclass: path-of-the-berserker, feats: [], masteries: [club, maul, longbow], skills: [perception, survival, nature]`, `masteries[2]`},
		{legalFighter, `class: rogue, level: 6, subclass: thief, feats: [], masteries: [dagger, maul], skills: [], expertise: [stealth, insight, deception, perception]`, `masteries[1]`},
		{legalFighter, `class: rogue, level: 5, subclass: thief, feats: [], masteries: [dagger, club], skills: [insight], expertise: [stealth, deception, perception]`, `expertise`},
		{legalFighter, `class: ranger, level: 2, subclass: "", masteries: [dagger, club], skills: [perception, survival], expertise: [stealth]`, `?spells`},
		{legalFighter, `class: ranger, level: 9, subclass: "", masteries: [dagger, club], skills: [], expertise: [stealth, perception, survival]`, `?subclass ?spells`},

		{legalWarlock, `spells: [eldritch-blast, chill-touch, hex, bless, hold-person]`, `spells[3] spells[4]`},
		{legalWarlock, `spells: [eldritch-blast, hex, bane, hellish-rebuke, charm-person]`, `?spells spells`},
		{legalWarlock, `features: [eldritch-mind, thirsting-blade, "agonizing-blast:fire-bolt"]`, `features[1] features[1] features[2]`},
		{legalWarlock, `features: [eldritch-mind, "agonizing-blast:chill-touch", "agonizing-blast:eldritch-blast"]`, ``},
		{legalWarlock, `features: [eldritch-mind, "agonizing-blast:chill-touch", "agonizing-blast:chill-touch"]`, `features[2]`},
		{legalWarlock, `features: [eldritch-mind, agonizing-blast, lessons-of-the-first-ones], feats: [savage-attacker]`, `?features[1]`},
		{legalWarlock, `feats: [archery]`, `feats[0] feats[0]`},

		{legalFighter, `subclass: thief`, `!subclass ?subclass`},
		{legalFighter, `species: hobbit, background: pirate`, `!species !background`},
		{legalFighter, `feats: ["defense:fire", tough], equipment: [sord, club, shild]`, `!feats[1] !feats[0] !equipment[0] !equipment[2]`},
		{legalFighter, `species: dragonborn, features: ["draconic-ancestry:force"]`, `!features[0]`},
		{legalFighter, `multiclass: [{class: fighter}, {}, {class: wizzard}]`, `!multiclass[0].class !multiclass[1].class !multiclass[2].class`},
		{`multiclass: [{class: monk, level: 20}]`, ``, `!class !multiclass ?class ?species ?background`},
	} {
		fields := mapping(t, c.base)
		for key, value := range mapping(t, c.changes) {
			if fields == nil {
				fields = map[string]any{}
			}
			fields[key] = value
		}
		data, _ := json.Marshal(fields)
		build := buildOf(t, string(data[1:len(data)-1]))
		response, got := derive(t, build), []string(nil)
		for _, fault := range response.GetRefusals() {
			got = append(got, "!"+strings.TrimPrefix(fault.GetField(), "srd."))
		}
		for _, fault := range response.GetProblems() {
			got = append(got, map[string]string{messages.CodeMissingField: "?"}[fault.GetCode()]+strings.TrimPrefix(fault.GetField(), "srd."))
		}
		if !slices.Equal(got, strings.Fields(c.want)) {
			t.Errorf("%s: want %s, and got %v %v", c.changes, c.want, response.GetRefusals(), response.GetProblems())
		}
		_, _, err := engine.Start(&messages.StartCombatRequest{
			Party: []*messages.PartyMemberSpec{{Id: "hero", Srd: build}}, Encounter: []*messages.EncounterMemberSpec{{Id: "wolf", Template: "wolf"}},
		})
		if refused := strings.Contains(c.want, "!"); (err != nil) != refused || (response.GetSheet() == nil) != refused {
			t.Errorf("%s: a fight answers %v, and the sheet is %v", c.changes, err, response.GetSheet())
		}
	}
}

func TestDeriveSheetTakesOneCharacter(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		request *messages.DeriveSheetRequest
		field   string
	}{
		{nil, "srd"},
		{&messages.DeriveSheetRequest{Template: "wolf"}, "template"},
		{&messages.DeriveSheetRequest{Template: "fighter-1", Srd: &messages.SrdSheet{}}, "srd"},
	} {
		if _, err := engine.DeriveSheet(c.request); err == nil || refusal.From(err).GetField() != c.field {
			t.Errorf("%v: got %v, and want a refusal of %s", c.request, err, c.field)
		}
	}
}

func TestASheetMayNameHomebrew(t *testing.T) {
	t.Parallel()
	request := &messages.DeriveSheetRequest{
		Srd:      buildOf(t, legalFighter),
		Homebrew: structpb.NewStringValue(`features: {hardy: {name: Hardy, group: origin-feat, hp_per_level: 2}}`),
	}
	request.Srd.Feats = append(request.Srd.Feats, "hardy")
	// 10, three times 6, and at each level 2 for Constitution, 1 for a dwarf and 2 for the feat.
	if response, err := engine.DeriveSheet(request); err != nil || response.GetSheet().GetHpMax() != 48 || len(response.GetProblems()) > 0 {
		t.Errorf("got %v, %v", response, err)
	}
	request.Homebrew = structpb.NewStringValue(`features: {hardy: {name: Hardy, hp_per_level: 1, includes: [hardy]}}`)
	if response, err := engine.DeriveSheet(request); err == nil && len(response.GetRefusals()) == 0 {
		t.Errorf("a feature that includes itself gives %v", response)
	}
	request.Homebrew = structpb.NewStringValue(`features: {hardy: {hp: 1}}`)
	if _, err := engine.DeriveSheet(request); err == nil || !strings.HasPrefix(refusal.From(err).GetField(), "homebrew") {
		t.Errorf("faulty homebrew gives %v", err)
	}
}

func TestTheFaultsOfAHugeBuildAreBounded(t *testing.T) {
	t.Parallel()
	many := func(id string) []string { return slices.Repeat([]string{id}, 5000) }
	response := derive(t, &messages.SrdSheet{Class: "wizard", Features: many("rage"), Feats: many("nothing"), Spells: many("nothing"), Equipment: many("nothing")})
	if refusals := response.GetRefusals(); len(refusals) != 100 || refusals[0].GetCode() != messages.CodeTooLarge || len(response.GetProblems()) != 100 {
		t.Errorf("got %d refusals and %d problems, and want 100 of each, the first for size", len(refusals), len(response.GetProblems()))
	}
}

// classes has each one's subclass, and its Hit Points at level 20 with a Constitution of 10.
var classes = map[string]struct {
	subclass string
	hp       int32
}{
	"barbarian": {"path-of-the-berserker", 12 + 19*7 + 20*2}, "bard": {"college-of-lore", 8 + 19*5}, "cleric": {"life-domain", 8 + 19*5},
	"druid": {"circle-of-the-land", 8 + 19*5}, "fighter": {"champion", 10 + 19*6}, "monk": {"warrior-of-the-open-hand", 8 + 19*5},
	"paladin": {"oath-of-devotion", 10 + 19*6}, "ranger": {"hunter", 10 + 19*6}, "rogue": {"thief", 8 + 19*5},
	"sorcerer": {"draconic-sorcery", 6 + 19*4 + 20}, "warlock": {"fiend-patron", 8 + 19*5}, "wizard": {"evoker", 6 + 19*4},
}

func TestEveryClassBuildsAtEveryLevel(t *testing.T) {
	t.Parallel()
	species := []string{"dragonborn", "dwarf", "elf", "gnome", "goliath", "halfling", "human", "orc", "tiefling"}
	for class, c := range classes {
		for level := int32(1); level <= 20; level++ {
			response := derive(t, &messages.SrdSheet{Class: class, Subclass: c.subclass, Level: &level, Species: species[int(level)%len(species)]})
			if sheet := response.GetSheet(); sheet.GetLevel() != level || level == 20 && sheet.GetHpMax() != c.hp {
				t.Errorf("%s %d: %d HP; refusals %v", class, level, sheet.GetHpMax(), response.GetRefusals())
			}
		}
	}
}

func TestReadyMadeCharactersAreLegal(t *testing.T) {
	t.Parallel()
	for class := range classes {
		for _, level := range []int32{1, 5, 10} {
			id := fmt.Sprint(class, "-", level)
			response, err := engine.DeriveSheet(&messages.DeriveSheetRequest{Template: id})
			if err != nil || response.GetSheet().GetLevel() != level || len(response.GetProblems()) > 0 {
				t.Errorf("%s: %v %v %v", id, err, response.GetRefusals(), response.GetProblems())
			}
		}
	}
}

func TestReadyMadeCharactersAreRatedAndListed(t *testing.T) {
	t.Parallel()
	rated, err := rate(t, `"party": [{"template": "fighter-5"}, {"srd": {"class": "monk", "multiclass": [{"class": "rogue", "level": 2}]}}], "monsters": [{"template": "ogre"}]`)
	if err != nil || rated.GetLowBudget() != 500+150 {
		t.Errorf("levels 5 and 3 are rated %v, %v", rated, err)
	}
	found, err := engine.SearchContent(&messages.SearchContentRequest{Kind: "character", Query: "wizard-10"})
	if err != nil || len(found.GetEntries()) == 0 || found.GetEntries()[0].GetId() != "wizard-10" {
		t.Errorf("the search finds %v, %v", found, err)
	}
}

func TestAMulticlassCharacterRests(t *testing.T) {
	t.Parallel()
	build := buildOf(t, `class: warlock, level: 3, multiclass: [{class: paladin, level: 2}]`)
	rested, err := engine.ResolveShortRest(&messages.ResolveShortRestRequest{
		Party:   []*messages.PartyMemberSpec{{Id: "hero", Srd: build, Hp: new(int32(1)), Resources: map[string]int32{"pact-slots": 0, "slot-1": 0}}},
		HitDice: map[string]int32{"hero": 3},
	})
	if err != nil {
		t.Fatal(err)
	}
	// Two d10s cannot heal its 29 missing Hit Points, so a d8 follows them.
	for id, want := range map[string]int32{"hit-dice-d10": 0, "hit-dice": 2, "pact-slots": 2, "slot-1": 0} {
		if got := rested.GetParty()[0].GetResources()[id]; got != want {
			t.Errorf("it has %d of %s, and should have %d", got, id, want)
		}
	}
}
