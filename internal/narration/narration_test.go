package narration_test

import (
	"testing"

	"github.com/frayserver/fray/internal/narration"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

func TestSentences(t *testing.T) {
	var narrator narration.Narrator
	for _, c := range []struct{ event, want string }{
		{
			`{"combat_started": {"view": {"combatants": [{"id": "a", "name": "Ann", "side": "party"}, {"id": "w1", "name": "Wolf"}, {"id": "w2", "name": "Wolf"}]}}}`,
			"A fight begins: Ann against Wolf (w1) and Wolf (w2).",
		},
		{
			`{"attack_rolled": {"actor_id": "a", "target_id": "w1", "weapon_id": "light-crossbow", "hit": true, "target_number": 12, "roll": {"total": 14,
				"dice": [{"sides": 20, "faces": [15], "dropped": [2]}], "modifiers": [{"value": -1}], "advantage": ["target_prone"]}}}`,
			"Ann attacks Wolf (w1) with light crossbow and hits: 14 against 12 (d20 [15] - 1; advantage: target prone).",
		},
		{
			`{"damaged": {"target_id": "w1", "health": "bloodied", "parts": [{"damage_type": "fire", "amount": 6, "adjustments": ["vulnerability"], "roll": {"dice": [{"sides": 6, "faces": [3]}]}}]}}`,
			"Wolf (w1) takes 6 fire damage (d6 [3]; vulnerability) and is bloodied.",
		},
		{`{"healed": {"target_id": "a", "amount": 1, "hp_after": 1}}`, "Ann regains 1 HP and has 1 HP."},
		{`{"death_save_rolled": {"actor_id": "a", "roll": {"total": 4}, "death_saves": {"failures": 2}}}`, "Ann fails a death save with 4 (0 passed, 2 failed)."},
		{`{"moved": {"actor_id": "a", "from_zone_id": "0,0", "path": ["1,1", "2,2"]}}`, "Ann moves from 0,0 to 2,2."},
		{`{"died": {"target_id": "\u001b[2J\u202e"}}`, "\ufffd[2J\ufffd dies."},
		{`{"combat_ended": {"outcome": {"ended_reason": "defeat", "rounds": 3}}}`, "The fight ends in defeat for the party, in round 3."},
		{`{"turn_ended": {"actor_id": "a"}}`, ""},
		{`{"combat_started": {"view": {"combatants": [{"id": "a", "name": "Ann", "side": "party"}, {"id": "w1", "name": "Wolf", "side": "pack"}, {"id": "b", "name": "Bob", "side": "gang"}]}}}`, "A fight begins among 3 sides: Ann; Wolf; Bob."},
		{`{"creature_added": {"combatant": {"id": "w2", "name": "Wolf", "zone_id": "1,1"}}}`, "Wolf (w2) joins the fight at 1,1."},
		{`{"departed": {"actor_id": "w1", "departure": "fled"}}`, "Wolf (w1) flees."},
		{`{"departed": {"actor_id": "b", "departure": "surrendered"}}`, "Bob surrenders."},
		{`{"departed": {"actor_id": "b", "departure": "removed"}}`, "Bob leaves the fight."},
		{`{"moved": {"actor_id": "a", "from_zone_id": "0,0", "path": ["1,0"], "manner": "pushed"}}`, "Ann is pushed from 0,0 to 1,0."},
		{`{"moved": {"actor_id": "a", "from_zone_id": "0,0", "path": ["1,0"], "manner": "dragged"}}`, "Ann is dragged from 0,0 to 1,0."},
		{`{"moved": {"actor_id": "a", "from_zone_id": "0,0", "path": ["1,0"], "manner": "teleported"}}`, "Ann teleports from 0,0 to 1,0."},
		{`{"moved": {"actor_id": "a", "from_zone_id": "0,0", "path": ["1,0"], "manner": "placed"}}`, "Ann is moved from 0,0 to 1,0."},
		{`{"moved": {"actor_id": "a", "from_zone_id": "0,0", "path": ["0,0"], "manner": "fell"}}`, "Ann falls and lands at 0,0."},
		{`{"moved": {"actor_id": "a", "from_zone_id": "0,0", "path": ["1,0"], "altitudes": [5]}}`, "Ann moves from 0,0 to 1,0, at a height of 5."},
		{`{"hiding_changed": {"actor_id": "a", "hidden": true}}`, "Ann is hidden."},
		{`{"hiding_changed": {"actor_id": "a", "zone_id": "1,0"}}`, "Ann is revealed at 1,0."},
		{`{"door_changed": {"door_id": "gate", "open": true, "actor_id": "a"}}`, `Ann opens the door "gate".`},
		{`{"door_changed": {"door_id": "gate"}}`, `The door "gate" closes.`},
		{`{"scene_changed": {}}`, "The scene changes."},
		{`{"attack_rolled": {"actor_id": "a", "target_zone_id": "2,2", "weapon_id": "mace", "roll": {"total": 3}}}`, "Ann attacks the space at 2,2 with mace and misses: 3."},
		{`{"attack_rolled": {"actor_id": "a", "target_id": "b", "target_zone_id": "2,2", "weapon_id": "mace", "hit": true, "cover": "half", "roll": {"total": 19}}}`, "Ann attacks Bob at 2,2 with mace and hits: 19 (half cover)."},
		{`{"attack_averted": {"actor_id": "a", "target_id": "b"}}`, "Ann's attack misses Bob after all."},
		{`{"damaged": {"target_id": "a", "hp_after": 2, "parts": [{"amount": 3, "roll": {"modifiers": [{"value": 3}]}}]}}`, "Ann takes 3 damage and has 2 HP."},
		{`{"stats_changed": {"target_id": "a", "hp": 2, "ac": 18, "speed": 0, "changed": ["ac", "speed"]}}`, "Ann now has AC 18 and Speed 0."},
		{`{"stats_changed": {"target_id": "b", "changed": ["ac"]}}`, ""},
		{`{"stabilized": {"target_id": "a"}}`, "Ann is stable."},
		{`{"check_rolled": {"actor_id": "a", "ability": "str", "skill": "athletics", "roll": {"total": 9}}}`, "Ann makes an athletics check: 9."},
		{`{"save_rolled": {"actor_id": "a", "ability": "dex", "reason": "fireball", "roll": {"total": 15}, "target_number": 14, "success": true}}`, "Ann passes a DEX save (fireball): 15 against 14."},
		{`{"save_rolled": {"actor_id": "a", "ability": "str", "success": false}}`, "Ann fails a STR save with no roll."},
		{`{"spell_cast": {"actor_id": "a", "id": "magic-missile", "level": 2, "target_ids": ["b", "w1", "b"]}}`, "Ann casts magic missile (level 2) on Bob and Wolf (w1)."},
		{`{"spell_cast": {"actor_id": "a", "id": "fireball", "level": 3, "target_zone_id": "4,4"}}`, "Ann casts fireball (level 3) at 4,4."},
		{`{"feature_used": {"actor_id": "a", "id": "second-wind", "target_ids": ["a"]}}`, "Ann uses second wind."},
		{`{"item_used": {"actor_id": "a", "id": "healers-kit", "target_ids": ["b"]}}`, "Ann uses healers kit on Bob."},
		{`{"spell_countered": {"actor_id": "a", "spell_id": "fireball", "countered_by_id": "b"}}`, "Bob counters Ann's fireball."},
		{`{"reacted": {"actor_id": "a", "reaction_id": "opportunity-attack"}}`, "Ann takes a reaction: opportunity attack."},
		{`{"effect_started": {"effect": {"effect_id": "bless", "target_id": "a"}}}`, "The bless effect on Ann begins."},
		{`{"effect_ended": {"effect_id": "web", "reason": "expired"}}`, "The web effect ends (expired)."},
		{`{"hands_changed": {"actor_id": "a", "held": ["mace", "shield"]}}`, "Ann now holds mace and shield."},
		{`{"hands_changed": {"actor_id": "a"}}`, "Ann now holds nothing."},
		{`{"prompt_opened": {"prompt": {"actor_id": "a"}}}`, "The fight waits for Ann to decide."},
		{`{"prompt_answered": {"actor_id": "a", "option_id": "decline"}}`, "Ann declines."},
		{`{"prompt_answered": {"actor_id": "a"}}`, "Ann has decided."},
		{`{"ruling_requested": {"ruling": {"actor_id": "a", "text": "I cut the rope"}}}`, `The GM is asked for a ruling about Ann: "I cut the rope".`},
		{`{"ruling_made": {"text": "It holds"}}`, `The GM rules: "It holds".`},
		{`{"ruling_made": {"lapsed": true}}`, "A question for the GM lapses."},
		{`{"attack_rolled": {"actor_id": "a", "target_id": "b", "weapon_id": "axe", "tied": true, "roll": {"total": 9}, "defense": "reflex", "defense_roll": {"total": 9}, "cover": "half"}}`, "Ann attacks Bob with axe and ties: 9 against reflex 9 (half cover)."},
		{`{"attack_rolled": {"actor_id": "a", "target_id": "b", "weapon_id": "axe", "hit": true, "roll": {"total": 1}, "defense": "none"}}`, "Ann attacks Bob with axe and hits: 1 against no defense."},
		{`{"attack_rolled": {"actor_id": "a", "target_id": "b", "weapon_id": "pistol", "failure": "weightless"}}`, "Ann's attack on Bob with pistol fails (weightless)."},
		{`{"damaged": {"target_id": "a", "hp_after": 9, "temp_hp_after": 2, "parts": [{"amount": 4}]}}`, "Ann takes 4 damage and has 9 HP, with 2 temporary HP left."},
		{`{"save_rolled": {"actor_id": "a", "ability": "will", "roll": {"total": 9}}}`, "Ann makes a will save: 9."},
		{`{"check_rolled": {"actor_id": "a", "reason": "limb", "roll": {"total": 2}}}`, "Ann rolls for the limb: 2."},
		{`{"effect_started": {"effect": {"effect_id": "crushed-limb", "target_id": "a", "option": "leg"}}}`, "The crushed limb effect on Ann begins (leg)."},
		{`{"reacted": {"actor_id": "a", "reaction_id": "reflex-step"}}`, "Ann steps aside."},
		{`{"reacted": {"actor_id": "a", "reaction_id": "counter"}}`, "Ann takes the blow in order to counter."},
		{`{"reacted": {"actor_id": "a", "reaction_id": "final-stand"}}`, "Ann refuses to fall."},
		{`{"condition_added": {"target_id": "a", "condition": "final-stand"}}`, "Ann is making a final stand."},
		{`{"condition_removed": {"target_id": "a", "condition": "bleeding-to-death"}}`, "Ann is no longer bleeding to death."},
		{`{"condition_added": {"target_id": "a", "condition": "stable"}}`, ""},
		{`{"effect_changed": {}}`, ""},
		{`{"resource_changed": {}}`, ""},
		{`{"ground_changed": {}}`, ""},
		{`{"orders_set": {}}`, ""},
		{`{"gm_commanded": {}}`, ""},
		{`{"rewound": {"voids_from_seq": 7, "voids_through_seq": 9, "view": {"round": 1, "combatants": [{"id": "w1", "name": "Wolf"}]}}}`, "The fight goes back to round 1: events 7 to 9 are undone."},
		{`{"died": {"target_id": "w1"}}`, "Wolf dies."},
	} {
		event := &messages.Event{}
		if err := wire.JSON.ReadRequest([]byte(c.event), event); err != nil {
			t.Fatal(err)
		}
		if got := narrator.Sentence(event); got != c.want {
			t.Errorf("got  %q\nwant %q", got, c.want)
		}
	}
}
