package document

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/frayserver/fray/internal/document/syntax"
	"github.com/frayserver/fray/internal/spelling"
)

// speller returns a text as the API spells it.
type speller func(w *writer, text string) string

// spellers has the fields whose texts, or keys, are Fray's words or name content: each "Message.field",
// or "field" for any message's. The texts of any other field are the user's own.
var spellers = byField([]spelt{
	{asID, spelling.IDKeys + ` template form class subclass species background masteries innate_spells items
		weapon_id weapon_ids spell_id spell_ids item_id feature_id feature_ids reaction_id cause_id
		conditions condition damage_type resistances vulnerabilities immunities armor_resistances
		ability saves skill expertise spellcasting_ability weaving_ability defense sense size creature_type
		grade properties limb treatment environment ruleset light obscured shape profile morale when_broken mode
		initiative_ties turn_default prompt_default health departure ended_reason
		RazorWeapon.id RazorSpell.id RazorInjury.id RazorDamage.type Used.id`},
	{asChoice, `features feats with`},
	{asWord, `intent_type at_zero_hp monsters_at_zero_hp cover figures Trigger.type Event.type Prompt.trigger`},
	{asOption, `option`},
	{asResource, `resources resource_maximums resource_id Resources.left`},
	{asAnswer, `option_id default_option_id PromptOption.id`},
	// Loot is any id of the host's choosing.
	{nil, `Drop.item_id LootDrop.item_id`},
})

type spelt struct {
	spell  speller
	fields string
}

func byField(all []spelt) map[string]speller {
	table := map[string]speller{}
	for _, s := range all {
		for name := range strings.FieldsSeq(s.fields) {
			table[name] = s.spell
		}
	}
	return table
}

func spellerOf(f protoreflect.FieldDescriptor) speller {
	if spell, ok := spellers[string(f.ContainingMessage().Name())+"."+f.TextName()]; ok {
		return spell
	}
	return spellers[f.TextName()]
}

func asID(_ *writer, text string) string     { return spelling.ID(text) }
func asChoice(_ *writer, text string) string { return spelling.Choice(text) }
func asWord(_ *writer, text string) string   { return spelling.Word(text) }

// asOption knows the one option that is a word of the API, and no id.
func asOption(_ *writer, text string) string {
	if spelling.Word(text) == "bonus_action" {
		return "bonus_action"
	}
	return spelling.Choice(text)
}

// asResource keeps the ids that a razor sheet gives its charges.
func asResource(w *writer, text string) string {
	switch {
	case spelling.ID(text) == text || w.owns(ownID{"charges", text}):
		return text
	case spelling.Word(text) == "temp_hp":
		return "temp_hp"
	default:
		return spelling.ID(text)
	}
}

// asAnswer keeps a creature or a zone that follows the colon.
func asAnswer(w *writer, text string) string {
	reaction, choice, _ := strings.Cut(text, ":")
	// What a creature spawns has its id, a dot and a number.
	choice = strings.TrimSpace(choice)
	if spawner, _, _ := strings.Cut(choice, "."); choice != "" && (w.owns(ownID{"id", choice}) || w.owns(ownID{"id", spawner})) {
		return spelling.ID(reaction) + ":" + choice
	}
	return spelling.Choice(text)
}

// ownID is a name that a file gives to something, under a key.
type ownID struct{ key, name string }

func (w *writer) owns(id ownID) bool {
	if w.own == nil {
		w.own = map[ownID]bool{}
		w.gather(w.root, true)
	}
	return w.own[id]
}

// gather follows no alias, so it needs no bound in a text of homebrew.
func (w *writer) gather(node *yaml.Node, outermost bool) {
	if node.Kind != yaml.MappingNode {
		for _, inner := range node.Content {
			w.gather(inner, outermost)
		}
		return
	}
	for p := range slices.Chunk(node.Content, 2) {
		switch key, value := spelling.Fold(p[0].Value), resolved(p[1]); {
		case key == "metadata" || key == "ownweapons" || key == "ownspells":
			continue
		case key == "id" && outermost:
			w.own[ownID{key, value.Value}] = true
		case key == "charges" && value.Kind == yaml.MappingNode:
			for charge := range slices.Chunk(value.Content[:min(len(value.Content), 2*maxKeys)], 2) {
				w.own[ownID{key, charge[0].Value}] = true
			}
		case key == "homebrew" && outermost:
			// The engine reports a text that is faulty.
			if brew, _ := syntax.Parse(p[1].Value); brew != nil {
				w.gather(brew, false)
			}
			w.gather(p[1], false)
			continue
		}
		w.gather(p[1], outermost)
	}
}
