# The usual sheet gives +1 in each ability, +2 in each defense, 30 HP and Speed 12.

- name: R6 a check is the skill's ability, its bonus, and 2 for each Edge or Hindrance
  defs:
    - &ann {id: ann, initiative: 20, razor: {hp_max: 30}, orders: {reactions: [{reaction_id: defense, option: reflex}]}}
    - &foe {<<: *ann, id: foe, initiative: 10}
    - &pal {<<: *ann, id: pal, initiative: 5}
    - &duel {ruleset: razor, party: [*ann], encounter: [*foe]}
    - &field {ruleset: razor, grid_scene: {width: 30, height: 8}, party: [{<<: *ann, zone_id: "0,0"}], encounter: [{<<: *foe, zone_id: "29,7"}]}
    - &melee {ruleset: razor, grid_scene: {width: 30, height: 8}, party: [{<<: *ann, zone_id: "1,0"}], encounter: [{<<: *foe, zone_id: "0,0"}]}
    - &ann-passes {actor_id: ann, intent: {intent_type: pass}}
  start:
    <<: *duel
    party: [{<<: *ann, razor: {abilities: {str: 1, agi: 12, end: 14, cog: 17, int: 19, cha: 4}, skills: {stealth: 3, haggling: 4}}}]
  steps:
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 15}}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: parkour}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 12}}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: stunts}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 12}}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: durability}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 13}}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: first-aid}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 14}}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: critical-thinking}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 14}}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: awareness}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 15}}}]}
    - {gm: [{call_check: {target_id: ann, check: {ability: str, edges: 3, hindrances: 1, bonus: 1}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 12}}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: haggling, ability: cha}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 13}}}]}
    - {gm: [{call_check: {target_id: ann, check: {skill: haggling}}}], refused: missing_field}
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth, advantage: true}}}], refused: true}
    - {gm: [{call_check: {target_id: ann, check: {defense: reflex, skill: stealth}}}], refused: invalid_field}
    - {gm: [{call_check: {target_id: ann, check: {defense: reflex}}}], dice: {d20: [10]}, events: [{save_rolled: {roll: {total: 16}}}]}

- name: R5 R7 a check passes at its DC, a natural 20 always, and a natural 1 never
  start: *duel
  steps:
    - {gm: [{call_check: {target_id: ann, check: {ability: str, dc: 11}}}], dice: {d20: [10]}, events: &passed [{check_rolled: {success: true}}]}
    - {gm: [{call_check: {target_id: ann, check: {ability: str, dc: 11}}}], dice: {d20: [9]}, events: &failed [{check_rolled: {success: false}}]}
    - {gm: [{call_check: {target_id: ann, check: {ability: str, dc: 40}}}], dice: {d20: [20]}, events: *passed}
    - {gm: [{call_check: {target_id: ann, check: {ability: str, dc: 2}}}], dice: {d20: [1]}, events: *failed}

- name: R55 healing stops at max HP, restores no THP and cannot raise the dead
  start: {<<: *duel, party: [{<<: *ann, razor: {hp_max: 30, armor_thp: 6}}, *pal]}
  steps:
    - {gm: [{damage: {target_id: ann, dice: 1d6+4}}], dice: {d6: [6]}, expect: {ann: {hp: 26, temp_hp: 0}}}
    - {gm: [{heal: {target_id: ann, amount: 9}}], events: [{healed: {amount: 4}}], expect: {ann: {hp: 30, temp_hp: 0}}}
    - {gm: [{heal: {target_id: ann, amount: 5, temporary: true}}], expect: {ann: {temp_hp: 5, resources: {armor-thp: 0}}}}
    - {gm: [{damage: {target_id: pal, amount: 31, source_id: foe}}], events: [{died: {killer_id: foe}}]}
    - {gm: [{heal: {target_id: pal, amount: 9}}], refused: invalid_target}

- name: R55 the GM revives the dead, Prone and with their injuries
  start: {<<: *duel, party: [*ann, {<<: *pal, conditions: [poisoned], razor_state: {injuries: [{id: minor-open-wound}]}}]}
  steps:
    - {gm: [{revive: {target_id: pal}}], refused: true}
    - gm: [{damage: {target_id: pal, amount: 26}}]
    - {gm: [{revive: {target_id: pal, hp: 26}}], refused: invalid_field, expect: {pal: {dead: true}}}
    - {gm: [{revive: {target_id: pal, hp: 25}}], expect: {pal: {dead: false, hp: 25, hp_max: 25, conditions: [prone]}}}

- name: R67 the revived keep none of the time that they lay Stable
  start: {<<: *duel, party: [*ann, {<<: *pal, hp: 0, stable: true, razor_state: {stable_minutes: 50}}]}
  steps:
    - gm: [{damage: {target_id: pal, amount: 31}}, {revive: {target_id: pal}}]
    - {end: true, party: {pal: {hp: 1, razor_state: {stable_minutes: 0}}}}

- name: R9 the GM sets each count, within its limit
  start: {<<: *duel, party: [{<<: *ann, conditions: [cursed], razor: {hp_max: 30, armor_thp: 6, arc: 4, charges: {overclock: 2}, equipment: [arming-sword]}}]}
  steps:
    - gm:
        - {set_resource: {target_id: ann, resource_id: ap, value: 1}}
        - {set_resource: {target_id: ann, resource_id: arc, value: 2}}
        - {set_resource: {target_id: ann, resource_id: armor-thp, value: 3}}
        - {set_resource: {target_id: ann, resource_id: temp_hp, value: 4}}
        - {set_resource: {target_id: ann, resource_id: overclock, value: 1}}
        - {set_resource: {target_id: ann, resource_id: radiation, value: 2}}
        - {set_resource: {target_id: ann, resource_id: arming-sword, value: 0}}
        - {set_resource: {target_id: ann, resource_id: mending-draught, value: 3}}
      expect: {ann: {temp_hp: 7, held: [], items: {mending-draught: 3}, resources: {ap: 1, arc: 2, armor-thp: 3, overclock: 1, radiation: 2}}}
    - {gm: [{set_resource: {target_id: ann, resource_id: hp, value: 0}}], expect: {ann: {temp_hp: 7, conditions: [bleeding-to-death, cursed, prone]}}}
    - {gm: [{set_resource: {target_id: ann, resource_id: hp, value: 9}}], expect: {ann: {hp: 9, conditions: [cursed, prone]}}}
    - {gm: [{set_resource: {target_id: ann, resource_id: ap, value: 5}}], refused: invalid_field}
    - {gm: [{set_resource: {target_id: ann, resource_id: hp, value: 31}}], refused: invalid_field}
    - {gm: [{set_resource: {target_id: ann, resource_id: mana, value: 1}}], refused: unknown_content}

- name: R52 R54 the GM's conditions and effects are checked, and a refused batch changes nothing
  start: {<<: *field, party: [{<<: *ann, zone_id: "0,0", razor: {condition_immunities: [poisoned]}}]}
  steps:
    - {gm: [{add_condition: {target_id: ann, condition: radiation}}, {add_condition: {target_id: ann, condition: radiation}}, {remove_condition: {target_id: ann, condition: radiation}}], expect: {ann: {resources: {radiation: 1}}}}
    - {gm: [{add_condition: {target_id: ann, condition: stunned}}, {add_condition: {target_id: ann, condition: poisoned}}], refused: invalid_target, expect: {ann: {conditions: []}}}
    - {gm: [{add_condition: {target_id: ann, condition: charmed}}], refused: missing_field}
    - {gm: [{add_condition: {target_id: ann, condition: grappled, source_id: foe}}], refused: invalid_target}
    - {gm: [{add_condition: {target_id: ann, condition: sleepy}}], refused: unknown_content}
    - {gm: [{remove_condition: {target_id: ann, condition: exhaustion}}], refused: invalid_field}
    - {gm: [{remove_condition: {target_id: ann, condition: stunned}}], refused: not_allowed}
    - {gm: [{add_effect: {target_id: ann, effect_id: surprised}}], refused: invalid_field}
    - {gm: [{add_effect: {target_id: ann, effect_id: stunned, dice: 1d4}}], refused: invalid_field}
    - {gm: [{add_effect: {target_id: ann, effect_id: crushed-limb}}], refused: invalid_field}
    - {gm: [{add_effect: {target_id: ann, effect_id: crushed-limb, option: leg}}], expect: {ann: {speed: 6}}}
    - {gm: [{remove_effect: {target_id: ann, effect_id: crushed-limb}}], expect: {ann: {speed: 12}}}

- name: R18 a hold ends when the GM parts the two, by a move, a door or a new scene
  start:
    <<: *melee
    grid_scene: {width: 6, height: 1, doors: [{id: hatch, from: "1,0", to: "1,1", open: true}]}
    active_effects: [{effect_id: grappled, target_id: ann, source_id: foe}]
  steps:
    - {gm: [{move: {target_id: ann, zone_id: "2,0"}}], expect: &free {ann: {conditions: []}}}
    - rewind: 0
    - {gm: [{set_door: {door_id: hatch, open: false}}], expect: *free}
    - rewind: 0
    - {gm: [{set_scene: {grid_scene: {width: 9, height: 9}, positions: {ann: "5,5"}}}], expect: *free}

- name: R14 the GM reorders the turns, and removes a creature
  start: {<<: *duel, party: [*ann, *pal]}
  steps:
    - gm: [{reorder: {order: [ann, pal, foe]}}]
    - {<<: *ann-passes, view: {current_actor_id: pal}}
    - {gm: [{remove_creature: {target_id: pal}}], view: {current_actor_id: foe}}
