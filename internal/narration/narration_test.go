package narration_test

import (
	"strings"
	"testing"

	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/frayserver/fray/internal/narration"
	"github.com/frayserver/fray/internal/wire"
	"github.com/frayserver/fray/messages"
)

var names = map[string]string{"a": "Ann", "b": "Bob", "w1": "Wolf (w1)", "w2": "Wolf (w2)"}

var sentences = []struct{ event, want string }{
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
	{
		`{"attack_rolled": {"actor_id": "a", "target_id": "b", "weapon_id": "mace", "hit": true, "amended": true, "roll": {"total": 13}}}`,
		"With the roll changed, Ann attacks Bob with mace and hits: 13.",
	},
	{`{"save_rolled": {"actor_id": "a", "ability": "dex", "success": true, "amended": true, "roll": {"total": 15}}}`, "With the roll changed, Ann passes a DEX save: 15."},
	{`{"seed_revealed": {}}`, "The seed of the dice is revealed, so that anyone can check the rolls."},
	{`{"healed": {"target_id": "a", "amount": 1, "hp_after": 1}}`, "Ann regains 1 HP and has 1 HP."},
	{`{"death_save_rolled": {"actor_id": "a", "roll": {"total": 4}, "death_saves": {"failures": 2}}}`, "Ann fails a death save with 4 (0 passed, 2 failed)."},
	{`{"moved": {"actor_id": "a", "from_zone_id": "0,0", "path": ["1,1", "2,2"]}}`, "Ann moves from 0,0 to 2,2."},
	{`{"died": {"target_id": "\u001b[2J\u202e"}}`, "\ufffd[2J\ufffd dies."},
	{`{"combat_ended": {"outcome": {"ended_reason": "defeat", "rounds": 3}}}`, "The fight ends in defeat for the party, in round 3."},
	{`{"combat_started": {"view": {"combatants": [{"id": "a", "name": "Ann", "side": "party"}, {"id": "w1", "name": "Wolf", "side": "pack"}, {"id": "b", "name": "Bob", "side": "gang"}]}}}`, "A fight begins among 3 sides: Ann; Wolf (w1); Bob."},
	{`{"creature_added": {"combatant": {"id": "w2", "name": "Wolf", "zone_id": "1,1"}}}`, "Wolf (w2) joins the fight at 1,1."},
	{`{"departed": {"actor_id": "w1", "departure": "fled"}}`, "Wolf (w1) flees."},
	{`{"departed": {"actor_id": "b", "departure": "surrendered"}}`, "Bob surrenders."},
	{`{"departed": {"actor_id": "b", "departure": "removed"}}`, "Bob leaves the fight."},
	{`{"moved": {"actor_id": "a", "from_zone_id": "0,0", "path": ["1,0"], "manner": "pulled"}}`, "Ann is pulled from 0,0 to 1,0."},
	{`{"stats_changed": {"target_id": "a", "changed": ["reaction"]}}`, "Ann can take a Reaction again."},
	{`{"intent_declared": {"actor_id": "a", "intent": {"intent_type": "legendary_action", "feature_id": "pounce"}}}`, "Ann sets out to use pounce."},
	{
		`{"attack_rolled": {"actor_id": "a", "weapon_id": "dagger", "effect": 3, "target_zone_id": "1,0", "hit": true, "roll": {"total": 12}, "target_number": 10}}`,
		"Ann attacks the bonds at 1,0 with dagger and hits: 12 against 10.",
	},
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
	{`{"stabilized": {"target_id": "a"}}`, "Ann is stable."},
	{`{"check_rolled": {"actor_id": "a", "ability": "str", "skill": "athletics", "roll": {"total": 9}}}`, "Ann makes an athletics check: 9."},
	{`{"save_rolled": {"actor_id": "a", "ability": "dex", "reason": "fireball", "roll": {"total": 15}, "target_number": 14, "success": true}}`, "Ann passes a DEX save (fireball): 15 against 14."},
	{`{"save_rolled": {"actor_id": "a", "ability": "str", "success": false}}`, "Ann fails a STR save with no roll."},
	{`{"spell_cast": {"actor_id": "a", "id": "magic-missile", "level": 2, "target_ids": ["b", "w1", "b"]}}`, "Ann casts magic missile (level 2) on Bob and Wolf (w1)."},
	{`{"spell_cast": {"actor_id": "a", "id": "fireball", "level": 3, "target_zone_id": "4,4"}}`, "Ann casts fireball (level 3) at 4,4."},
	{`{"feature_used": {"actor_id": "a", "id": "second-wind", "target_ids": ["a"]}}`, "Ann uses second wind."},
	{`{"item_used": {"actor_id": "a", "id": "healers-kit", "target_ids": ["b"]}}`, "Ann uses healers kit on Bob."},
	{`{"spell_countered": {"actor_id": "a", "spell_id": "fireball", "countered_by_id": "b"}}`, "Bob counters Ann's fireball spell."},
	{`{"reacted": {"actor_id": "a", "reaction_id": "opportunity-attack"}}`, "Ann takes a reaction: opportunity attack."},
	{`{"effect_started": {"effect": {"effect_id": "bless", "target_id": "a"}}}`, "The bless effect on Ann begins."},
	{`{"effect_started": {"effect": {"effect_id": "aura-of-courage", "source_id": "a", "area": {"shape": "emanation"}}}}`, "The aura of courage effect begins around Ann."},
	{`{"effect_started": {"effect": {"effect_id": "in-aura-of-courage", "target_id": "a"}}}`, "Ann is in the area of aura of courage."},
	{`{"effect_ended": {"effect_id": "in-web", "target_id": "a", "reason": "left_area"}}`, "Ann is no longer in the area of web."},
	{`{"effect_ended": {"effect_id": "web", "reason": "expired"}}`, "The web effect ends (expired)."},
	{`{"hands_changed": {"actor_id": "a", "held": ["mace", "shield"]}}`, "Ann now holds mace and shield."},
	{`{"sheet_changed": {"actor_id": "a", "form": "dire-wolf"}}`, "Ann takes another shape: dire wolf."},
	{`{"hands_changed": {"actor_id": "a"}}`, "Ann now holds nothing."},
	{`{"prompt_opened": {"prompt": {"actor_id": "a"}}}`, "The fight waits for Ann to decide."},
	{`{"prompt_answered": {"actor_id": "a", "option_id": "decline"}}`, "Ann declines."},
	{`{"prompt_answered": {"actor_id": "a"}}`, "Ann has decided."},
	{`{"ruling_requested": {"ruling": {"actor_id": "a", "text": "I cut the rope"}}}`, `The GM is asked for a ruling about Ann: "I cut the rope".`},
	{`{"ruling_made": {"text": "It holds"}}`, `The GM makes a ruling: "It holds".`},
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
	{`{"rewound": {"voids_from_seq": 7, "voids_through_seq": 9, "view": {"round": 1, "combatants": [{"id": "w1", "name": "Wolf"}]}}}`, "The fight goes back to round 1: events 7 to 9 are undone."},
	{`{"combat_started": {"view": {"combatants": [{"id": "a", "side": "party"}, {"id": "b", "side": "party"}]}}}`, "A fight begins for Ann and Bob."},
	{`{"combat_started": {"view": {}}}`, "A fight begins."},
	{`{"initiative_rolled": {"actor_id": "a", "initiative": 12, "roll": {"total": 12, "dice": [{"sides": 20, "faces": [10]}], "modifiers": [{"value": 2}]}}}`, "Ann has initiative 12 (d20 [10] + 2)."},
	{`{"order_set": {"order": ["b", "a", "nameless"]}}`, "The order is Bob, Ann and nameless."},
	{`{"order_set": {}}`, "The order is set."},
	{`{"round_started": {"round": 2}}`, "Round 2 begins."},
	{`{"turn_started": {"actor_id": "a"}}`, "It is Ann's turn."},
	{`{"turn_ended": {"actor_id": "a"}}`, "Ann's turn ends."},
	{`{"rewound": {"voids_from_seq": 7, "voids_through_seq": 7, "view": {"round": 1}}}`, "The fight goes back to round 1: event 7 is undone."},
	{`{"intent_declared": {"actor_id": "a", "intent": {"intent_type": "pass"}}}`, "Ann passes."},
	{`{"intent_declared": {"actor_id": "a", "intent": {"intent_type": "attack", "target_id": "b", "weapon_id": "mace"}}}`, "Ann sets out to attack Bob with mace."},
	{`{"intent_declared": {"actor_id": "a", "intent": {"intent_type": "attack"}}}`, "Ann sets out to attack."},
	{`{"intent_declared": {"actor_id": "a", "intent": {"intent_type": "move", "path": ["1,1", "2,2"]}}}`, "Ann sets out to move to 2,2."},
	{`{"intent_declared": {"actor_id": "a", "intent": {"intent_type": "cast_spell", "spell_id": "spirit-guardians", "target_ids": ["b"]}}}`, "Ann sets out to cast spirit guardians."},
	{`{"intent_declared": {"actor_id": "a", "intent": {"intent_type": "give", "item_id": "mace", "target_id": "b"}}}`, "Ann sets out to give mace to Bob."},
	{`{"intent_declared": {"actor_id": "a", "intent": {"intent_type": "ready", "readied": {"intent_type": "attack"}}}}`, "Ann sets out to be ready to attack."},
	{`{"intent_declared": {"actor_id": "a", "intent": {"intent_type": "ready"}}}`, "Ann sets out to ready an action."},
	{`{"intent_declared": {"actor_id": "a", "intent": {"intent_type": "improvise", "text": "Can I swing?"}}}`, `Ann sets out to improvise: "Can I swing?"`},
	{`{"budget_changed": {"actor_id": "a", "budget": {"movement": 15, "attacks": 2, "bonus_actions": 1}}}`, "Ann has 2 attacks, 1 bonus action and 15 movement left this turn."},
	{`{"budget_changed": {"actor_id": "a", "budget": {}}}`, "Ann has nothing left this turn."},
	{`{"attack_rolled": {"target_id": "a", "weapon_id": "shortbow", "hit": true, "roll": {"total": 17}, "target_number": 15}}`, "An unseen creature attacks Ann with shortbow and hits: 17 against 15."},
	{`{"attack_rolled": {"actor_id": "a", "target_zone_id": "2,2", "weapon_id": "mace", "hit": true, "roll": {"total": 19}}}`, "Ann attacks an unseen creature at 2,2 with mace and hits: 19."},
	{`{"attack_averted": {"target_id": "b"}}`, "An unseen creature's attack misses Bob after all."},
	{`{"spell_countered": {"actor_id": "a", "spell_id": "fireball"}}`, "An unseen creature counters Ann's fireball spell."},
	{`{"hiding_changed": {"actor_id": "w1", "hidden": true, "vanished": true}}`, "Wolf (w1) vanishes from sight."},
	{`{"damaged": {"target_id": "w1", "health": "healthy", "parts": [{"damage_type": "poison", "adjustments": ["immunity"]}]}}`, "Wolf (w1) takes no poison damage (immunity) and is still healthy."},
	{`{"healed": {"target_id": "w1", "amount": 3, "health": "bloodied"}}`, "Wolf (w1) regains 3 HP and is bloodied."},
	{`{"died": {"target_id": "a", "reason": "massive_damage"}}`, "Ann dies of massive damage."},
	{`{"condition_added": {"target_id": "a", "condition": "stable"}}`, "Ann is stable."},
	{`{"stats_changed": {"target_id": "b", "changed": ["ac", "speed"]}}`, "There is a change to Bob's AC and Speed."},
	{`{"stats_changed": {"target_id": "b", "changed": ["death_saves"], "death_saves": {"failures": 1}}}`, "Bob's death saves stand at 0 passed and 1 failed."},
	{`{"resource_changed": {"actor_id": "a", "resource_id": "slot-2", "left": 1, "change": -1}}`, "Ann's supply of level 2 spell slots falls from 2 to 1."},
	{`{"resource_changed": {"actor_id": "a", "resource_id": "arrows", "item": true, "left": 20, "change": 5}}`, "Ann's supply of arrows rises from 15 to 20."},
	{`{"resource_changed": {"actor_id": "a", "resource_id": "fire-breath", "roll": {"dice": [{"sides": 6, "faces": [3]}]}}}`, "Ann's count of fire breath uses stays at 0 (d6 [3])."},
	{`{"ground_changed": {}}`, "Nothing is left on the ground."},
	{`{"ground_changed": {"ground_items": [{"item_id": "mace", "zone_id": "1,1", "quantity": 1}, {"item_id": "dagger", "zone_id": "2,1", "quantity": 2}]}}`, "The ground now holds mace at 1,1 and dagger (2) at 2,1."},
	{`{"effect_changed": {"effect": {"effect_id": "rage", "target_id": "a", "ends": {"round": 3, "creature_id": "a", "edge": "end"}}}}`, "The rage effect on Ann changes, and lasts until the end of Ann's turn in round 3."},
	{`{"prompt_opened": {"prompt": {"id": 9}}}`, "The fight waits for a decision."},
	{`{"prompt_answered": {"prompt_id": 9}}`, "A decision is made."},
	{`{"orders_set": {"actor_id": "a", "orders": {"reactions": [{"reaction_id": "shield"}, {"reaction_id": "opportunity-attack", "mode": "never"}]}}}`, "Ann has new standing orders: shield (armed) and opportunity attack (never)."},
	{`{"orders_set": {"actor_id": "a"}}`, "Ann now has the default standing orders."},
	{`{"timed_out": {"timer": "turn", "actor_id": "a"}}`, "Ann runs out of time."},
	{`{"timed_out": {"timer": "prompt"}}`, "The time for a decision runs out."},
	{`{"timed_out": {"timer": "idle"}}`, "The fight has been abandoned."},
	{`{"condition_added": {"target_id": "a", "condition": "exhaustion"}}`, "Ann is exhausted."},
	{`{"check_rolled": {"actor_id": "a", "skill": "stealth", "reason": "host", "roll": {"total": 9}}}`, "Ann makes a stealth check: 9."},
	{`{"effect_started": {"effect": {"effect_id": "concentration", "target_id": "a", "option": "hold-person"}}}`, "Ann begins to concentrate on hold person."},
	{`{"effect_ended": {"effect_id": "concentration", "target_id": "a", "reason": "failed_save"}}`, "Ann's concentration ends with a failed save."},
	{`{"resource_changed": {"actor_id": "a", "resource_id": "mace", "item": true, "change": -1}}`, "Ann no longer has the mace."},
	{`{"paused": {}}`, "The fight is paused."},
	{`{"resumed": {}}`, "The fight goes on."},
	{`{"options_set": {"options": {"auto_monsters": true, "turn_timer_ms": 60000, "prompt_timer_ms": 1500}}}`, "The fight now has automatic monsters, a turn timer of 1 minute and a prompt timer of 1.5 seconds."},
	{`{"control_assigned": {"actor_id": "a", "controller": "player:kim"}}`, `Ann is handed to the player "kim".`},
	{`{"control_assigned": {"actor_id": "a", "controller": "ai"}}`, "Ann is handed to the AI."},
	{`{"view_refreshed": {}}`, "The view of the fight is brought up to date."},
	{`{"gm_commanded": {"command": {"damage": {"target_id": "a", "dice": "2d6 + 1", "damage_type": "fire"}}}}`, "The GM deals 2d6+1 fire damage to Ann."},
	{`{"gm_commanded": {"command": {"call_check": {"target_id": "a", "secret": true, "check": {"ability": "wis", "save": true, "dc": 12}}}}}`, "The GM has Ann make a WIS save against 12, in secret."},
	{`{"gm_commanded": {"command": {"add_condition": {"target_id": "a", "condition": "exhaustion"}}}}`, "The GM applies a level of exhaustion to Ann."},
	{`{"narrated": {"text": "Ann cries \"Hold!\"\n\nNobody does.", "audience": "all"}}`, `The narrator speaks: "Ann cries 'Hold!' Nobody does."`},
	{`{"narrated": {"text": "A trap waits", "audience": "gm"}}`, `The narrator speaks to the GM: "A trap waits".`},
	{`{"by": "player:kim", "dice_rolled": {"label": "loot", "roll": {"total": 9, "dice": [{"sides": 6, "faces": [2, 4]}], "modifiers": [{"value": 3}]}}}`, `The player "kim" rolls 9 for "loot" (d6 [2 4] + 3).`},
	{`{"by": "player#00ff", "dice_rolled": {"roll": {"total": 9}}}`, "A player rolls 9."},
	{`{"by": "gm", "dice_rolled": {"roll": {"total": 9}}}`, "The GM rolls 9."},
	{`{"by": "dice-bot", "dice_rolled": {"roll": {"total": 9}}}`, `The caller "dice-bot" rolls 9.`},
	{`{"by": "host", "rested": {"rest": "long", "actor_ids": ["a", "b"], "minutes": 480}}`, "Ann and Bob take a long rest of 8 hours."},
	{`{"by": "host", "rested": {"rest": "short", "actor_ids": ["a"], "minutes": 10}}`, "Ann takes a short rest of 10 minutes."},
	{`{"type": "weather_changed"}`, "Something else happens (weather changed)."},
}

func read(t *testing.T, texts ...string) (events []*messages.Event) {
	t.Helper()
	for _, text := range texts {
		event := &messages.Event{}
		if err := wire.JSON.ReadRequest([]byte(text), event); err != nil {
			t.Fatal(err)
		}
		events = append(events, event)
	}
	return events
}

func detail(m protoreflect.Message) protoreflect.OneofDescriptor {
	return m.Descriptor().Oneofs().Get(0)
}

func TestSentences(t *testing.T) {
	var together []*messages.Event
	covered := map[protoreflect.FieldDescriptor]bool{}
	for _, c := range sentences {
		alone := read(t, c.event)
		if narration.Tell(alone, names); alone[0].GetSentence() != c.want {
			t.Errorf("got  %q\nwant %q", alone[0].GetSentence(), c.want)
		}
		m := alone[0].ProtoReflect()
		together, covered[m.WhichOneof(detail(m))] = append(together, read(t, c.event)...), true
	}
	narration.Tell(together, names)
	for i, event := range together {
		if event.GetSentence() != sentences[i].want {
			t.Errorf("among others, got %q, want %q", event.GetSentence(), sentences[i].want)
		}
	}
	for types, i := detail(new(messages.Event).ProtoReflect()).Fields(), 0; i < types.Len(); i++ {
		if !covered[types.Get(i)] {
			t.Errorf("no sentence is expected of %s", types.Get(i).Name())
		}
	}
}

// Even one with every field withheld must be told, and not as something unknown.
func TestEveryTypeAndCommandHasItsOwnSentence(t *testing.T) {
	check := func(name protoreflect.Name, text, unknown string) {
		events := read(t, text)
		narration.Tell(events, nil)
		if got := events[0].GetSentence(); strings.HasPrefix(got, unknown) || flaw.MatchString(got) {
			t.Errorf("%s is told as %q", name, got)
		}
	}
	for types, i := detail(new(messages.Event).ProtoReflect()).Fields(), 0; i < types.Len(); i++ {
		name := types.Get(i).Name()
		check(name, `{"`+string(name)+`": {}}`, "Something else")
	}
	for commands, i := detail(new(messages.GmCommand).ProtoReflect()).Fields(), 0; i < commands.Len(); i++ {
		name := commands.Get(i).Name()
		check(name, `{"gm_commanded": {"command": {"`+string(name)+`": {}}}}`, "The GM gives a command")
	}
}

func TestPrintLearnsNamesAndLeavesOutBookkeeping(t *testing.T) {
	var out strings.Builder
	err := new(narration.Narrator).Print(&out, read(t,
		`{"combat_started": {"view": {"combatants": [{"id": "a", "name": "Ann", "side": "party"}, {"id": "w1", "name": "Wolf"}]}}}`,
		`{"round_started": {"round": 1}}`, `{"turn_started": {"actor_id": "w1"}}`,
		`{"intent_declared": {}}`, `{"budget_changed": {}}`, `{"effect_changed": {}}`, `{"resource_changed": {}}`, `{"ground_changed": {}}`, `{"orders_set": {}}`,
		`{"gm_commanded": {}}`, `{"options_set": {}}`, `{"control_assigned": {}}`, `{"view_refreshed": {}}`, `{"turn_ended": {}}`,
		`{"condition_added": {"condition": "stable"}}`, `{"stats_changed": {"changed": ["ac"]}}`,
		`{"effect_started": {"effect": {"effect_id": "in-web", "target_id": "a"}}}`, `{"effect_ended": {"effect_id": "in-web", "target_id": "a"}}`,
		`{"creature_added": {"combatant": {"id": "w2", "name": "Wolf"}}}`, `{"hiding_changed": {"actor_id": "r", "name": "Rat"}}`, `{"died": {"target_id": "w1"}}`,
		`{"rewound": {"voids_from_seq": 7, "voids_through_seq": 9, "view": {"round": 1, "combatants": [{"id": "w1", "name": "Wolf"}]}}}`, `{"died": {"target_id": "w1"}}`,
	))
	const want = `A fight begins: Ann against Wolf.

Round 1 begins.
It is Wolf's turn.
  Wolf (w2) joins the fight.
  Rat is revealed.
  Wolf (w1) dies.
  The fight goes back to round 1: events 7 to 9 are undone.
  Wolf dies.
`
	if err != nil || out.String() != want {
		t.Errorf("got %v and\n%s", err, &out)
	}
}
