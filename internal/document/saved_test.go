package document_test

import (
	"errors"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"google.golang.org/protobuf/proto"

	"github.com/frayserver/fray/engine"
	"github.com/frayserver/fray/internal/document"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func utf16(order unicode.Endianness, mark unicode.BOMPolicy, text string) string {
	saved, _ := unicode.UTF16(order, mark).NewEncoder().String(text)
	return saved
}

func TestAFileAsTypedIsTheRequestAsTheAPISpellsIt(t *testing.T) {
	for typed, strict := range map[string]string{
		`# Zoë's table
sessionId: 007
houseRules: {monstersAtZeroHp: Death Saves}
party:
  - id: Ann_Lee
    name: No
    zoneId: 4,2
    metadata: {hpMax: Goblin Warrior, template: Big Ogre, lit: "no"}
    resources: {Slot 1: 2}
    srd: {class: Ranger, hpMax: 0x10, spells: [Hunter’s Mark], equipment: [Longsword +1], feats: ["Magic Initiate (Druid): Wis, Guidance"]}
encounter:
  - &g {id: 1, template: Goblin Warrior, conditions: [Prone], tempHp: 1, drops: [{itemId: Bob's Key 🗝}]}
  - {<<: *g, id: 2, temp_hp: 2, drops: []}
`: `{"session_id": "007", "house_rules": {"monsters_at_zero_hp": "death_saves"},
"party": [{"id": "Ann_Lee", "name": "No", "zone_id": "4,2", "metadata": {"hpMax": "Goblin Warrior", "template": "Big Ogre", "lit": "no"}, "resources": {"slot-1": 2},
  "srd": {"class": "ranger", "hp_max": 16, "spells": ["hunters-mark"], "equipment": ["longsword-plus-1"], "feats": ["magic-initiate-druid:wis,guidance"]}}],
"encounter": [{"id": "1", "template": "goblin-warrior", "conditions": ["prone"], "temp_hp": 1, "drops": [{"item_id": "Bob's Key 🗝"}]},
  {"id": "2", "template": "goblin-warrior", "conditions": ["prone"], "temp_hp": 2}]}`,

		`{"party": [{"name": "\ud83d\udddd\/", "hp": 1e1, "resources": {"Over Clock": 1, "Subclass Points": 1},
"razor": {"charges": {"Over Clock": 2}, "ownWeapons": [{"id": "Old Pike"}], "held": ["Old Pike"]}}]}`: `{"party": [{"name": "🗝/", "hp": 10,
"resources": {"Over Clock": 1, "subclass-points": 1}, "razor": {"charges": {"Over Clock": 2}, "own_weapons": [{"id": "old-pike"}], "held": ["old-pike"]}}]}`,

		`{homebrew: "creatures: {bot: {charges: {Over_Clock: 2}}}", party: [{resources: {Over_Clock: 1}}]}`: `{"homebrew": "creatures: {bot: {charges: {Over_Clock: 2}}}",
"party": [{"resources": {"Over_Clock": 1}}]}`,
	} {
		want := &messages.StartCombatRequest{}
		if err := wire.JSON.ReadRequest([]byte(strict), want); err != nil {
			t.Fatal(err)
		}
		crlf := strings.ReplaceAll(typed, "\n", "\r\n")
		for form, saved := range map[string]string{
			"plain": typed, "marked": "\ufeff" + crlf, "CR": strings.ReplaceAll(typed, "\n", "\r"),
			"UTF-16LE": utf16(unicode.LittleEndian, unicode.UseBOM, crlf), "UTF-16BE": utf16(unicode.BigEndian, unicode.UseBOM, typed),
		} {
			if got, err := read(t, "a.yaml", saved); err != nil || !proto.Equal(got, want) {
				t.Errorf("%s: got %v, %v\nwant %v", form, got, err, want)
			}
		}
	}
}

func start(name, text string) error {
	file, err := document.Parse(name, []byte(text))
	if err != nil {
		return err
	}
	request := &messages.StartCombatRequest{}
	if err := file.Decode(request); err != nil {
		return err
	}
	_, _, err = engine.Start(request)
	return file.Explain(err)
}

func TestAFaultHasItsLineAndCause(t *testing.T) {
	// What follows this is on line 4.
	const ann = "encounter: [{id: foe, template: bandit}]\nparty:\n  - id: ann\n"
	for text, want := range map[string]string{
		ann + "    id: bob":                                        `a:4: the key "id" is already on line 3`,
		ann + "    temp_hp: 1\n    tempHp: 2":                      `a:5: party[0].tempHp: is already on line 4, as "temp_hp"`,
		ann + "    items: {Chain Mail: 1,\n      chain-mail: 2}":   `a:5: party[0].items.chain-mail: is already on line 4, as "Chain Mail"`,
		"{\"party\": [],\n\"party\": []}":                          `a:2: the key "party" is already on line 1`,
		ann + "    surprised: no":                                  "a:4: party[0].surprised: no is ambiguous in YAML; write true or false",
		ann + "    metadata: {country: NO}":                        "a:4: party[0].metadata.country: NO is ambiguous",
		ann + "    hp: 1e3":                                        "a:4: party[0].hp: 1e3 is ambiguous",
		ann + "    hp: 010":                                        "a:4: party[0].hp: 010 is ambiguous, since YAML may read a leading zero as octal",
		ann + "    hp: 1.000":                                      "a:4: party[0].hp: 1.000 is ambiguous",
		ann + "    hp: 4,2":                                        `a:4: party[0].hp: expected a whole number of at most 32 bits, not "4,2"`,
		ann + "    hp: .inf":                                       `a:4: party[0].hp: ".inf" is no value that JSON can hold`,
		ann + "  - {id: bob, zone_id: 4,2}":                        `a:4: party[1].zone_id: inside [ ] or { }, YAML cuts 4,2 in two at the comma; write a cell in quotes, as "4,2"`,
		ann + "grid_scene: {blocked_cells: [4,2]}":                 "a:4: grid_scene.blocked_cells: inside [ ] or { }, YAML cuts 4,2 in two",
		ann + "    name: Zo\xeb":                                   "a:4: the byte 0xEB is not UTF-8, and may be Windows-1252",
		utf16(unicode.LittleEndian, unicode.IgnoreBOM, ann):        "a:1: has a zero byte, as UTF-16 with no byte-order mark does",
		ann + "\thp: 1":                                            "a:4: is not YAML or JSON: the line is indented with a tab",
		ann + "    hp:\u00a01\n    side: a":                        "a:4: is not YAML or JSON: a no-break space",
		ann + "    hp: 1\n   side: a\n    name: b":                 "a:5: is not YAML or JSON",
		ann + "    hp: *full\n    side: a":                         "a:4: is not YAML or JSON: unknown anchor",
		ann + "    <<: 1":                                          `a:4: "<<" takes a mapping`,
		"{\n\"session_id\": \"\\ud83d\"}":                          `a:2: a \u escape is half`,
		ann + "    srd:\n      hpMaks: 3":                          "a:5: party[0].srd.hpMaks: no such field",
		ann + "    srd:\n      hpMax: -3":                          "a:5: party[0].srd.hp_max: must be from",
		ann + "    srd:\n      spells:\n      - Web\n      - Webb": `a:7: party[0].srd.spells[1]: no spell "webb"; did you mean "web"?`,
		ann + "  - name: Bob":                                      "a:4: party[1].id: is required",
		ann + "  - &b {id: b}\n  - <<: *b\n    hp: 1":              "a:4: party[2].id: ",
		ann + "homebrew:\n  spells:\n    Big Zap:\n      levl: 1":  "a:7: homebrew.spells.big-zap.levl: no such key",
		ann + "homebrew: |\n\n  spells:\n    zap:\n      levl: 1":  `a:8: homebrew.spells.zap.levl: no such key; did you mean "level"? (unknown_field)`,
		ann + "homebrew: |\n  spells:\n    zap: 1\n      do: 2":    "a:7: homebrew: is not YAML or JSON",
		ann + `homebrew: "spells:\n  zap: {levl: 1}"`:              `a:4: homebrew.spells.zap.levl: no such key; did you mean "level"? (line 2 of that text)`,
		"{\"party\": [{\"id\": \"a\"}],\n\"encounter\": [\n{\"id\": \"b\",\n\"template\": \"Gobin Warrior\"}]}": `a:4: encounter[0].template: no `,
	} {
		for _, saved := range []string{text, strings.ReplaceAll(text, "\n", "\r\n")} {
			if err := start("a", saved); err == nil || !strings.HasPrefix(err.Error(), want) {
				t.Errorf("%q\ngot  %v\nwant %s", saved, err, want)
			}
		}
	}
	for text, want := range map[string]string{
		"{\"party\": [],\n}":     "a.json:1: is not JSON: no comma may come before }",
		"{\n// ours\n\"a\": 1 }": "a.json:2: is not JSON, which has no comments",
	} {
		if err := start("a.json", text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestExplainKeepsTheRefusalAndLeavesOtherErrors(t *testing.T) {
	err := start("a", "party: []")
	if refused, ok := errors.AsType[*messages.Error](err); !ok || refused.GetField() != "party" {
		t.Errorf("got %v", err)
	}
	file, _ := document.Parse("a", []byte("{}"))
	if other := errors.New("no server"); file.Explain(other).Error() != "no server" || file.Explain(nil) != nil {
		t.Error("an error that is no refusal was changed")
	}
}
