- name: damage is an amount or dice, and only a typed one is resisted
  start: &table
    grid_scene: {width: 10, height: 4, doors: [{id: gate, from: "8,0", to: "8,2", locked: true}]}
    party:
      - {id: ann, zone_id: "0,0", initiative: 20, srd: {hp_max: 30, resistances: [fire], spell_slots: [2], equipment: [mace, chain-shirt], condition_immunities: [charmed]}}
      - {id: bob, zone_id: "0,1", initiative: 15, srd: {hp_max: 10}}
    encounter:
      - {id: foe, template: bandit, zone_id: "1,0", initiative: 10, drops: [{item_id: gold, quantity: 3}]}
      - {id: ogre, template: ogre, zone_id: "5,0", initiative: 5, drops: [{item_id: sack}]}
  steps:
    - {gm: [{damage: {target_id: ann, amount: 7, damage_type: fire}}], events: [{type: gm_commanded}, {damaged: {amount: 3}}]}
    - {gm: [{damage: {target_id: ann, dice: 2d6+1}}], dice: {d6: [2, 3]}, expect: {ann: {hp: 21}}}
    - {gm: [{damage: {target_id: ann, amount: 1, dice: 1d6}}], refused: invalid_field}
    - {gm: [{damage: {target_id: ann, amount: -1}}], refused: invalid_field}
    - {gm: [{damage: {target_id: ann, amount: 1, damage_type: ire}}], refused: unknown_content}
    - {gm: [{damage: {target_id: zed, amount: 1}}], refused: unknown_creature}
    - {gm: [{damage: {target_id: ann, dice: 1d4-9}}], dice: {d4: [1]}, expect: {ann: {hp: 21}}}
    - {gm: [{heal: {target_id: ann, dice: 1d4-9}}], dice: {d4: [1]}, expect: {ann: {hp: 21}}}
    - {gm: [{heal: {target_id: ann, dice: 1d4-9, temporary: true}}], dice: {d4: [1]}, expect: {ann: {temp_hp: 0}}}

- name: healing wakes the dying and stops at the maximum
  start: *table
  steps:
    - {gm: [{damage: {target_id: bob, amount: 10}}], expect: {bob: {conditions: [prone, unconscious]}}}
    - {gm: [{remove_condition: {target_id: bob, condition: unconscious}}], refused: not_allowed}
    - {gm: [{heal: {target_id: bob, amount: 50}}, {heal: {target_id: bob, amount: 4, temporary: true}}]}
  expect: {bob: {hp: 10, temp_hp: 4, conditions: [prone]}}

- name: counts are set within their bounds
  start: *table
  steps:
    - gm:
        - set_resource: {target_id: ann, resource_id: temp_hp, value: 5}
        - set_resource: {target_id: ann, resource_id: hp, value: 4}
        - set_resource: {target_id: ann, resource_id: slot-1, value: 1}
        - set_resource: {target_id: ann, resource_id: exhaustion, value: 2}
        - set_resource: {target_id: ann, resource_id: potion-of-healing, value: 2}
        - set_resource: {target_id: ann, resource_id: mace, value: 0}
      expect: {ann: {hp: 4, temp_hp: 5, speed: 20, held: [], resources: {slot-1: 1}, items: {potion-of-healing: 2}}}
    - {gm: [{set_resource: {target_id: ann, resource_id: slot-1, value: 3}}], refused: invalid_field}
    - {gm: [{set_resource: {target_id: ann, resource_id: luck, value: 1}}], refused: unknown_content}
    - {gm: [{set_resource: {target_id: bob, resource_id: hp}}, {set_resource: {target_id: foe, resource_id: hp}}]}
  expect: {bob: {dead: false, conditions: [prone, unconscious]}, foe: {dead: true}}

- name: the revived get their turns again, and are moved if their square is taken
  start: *table
  steps:
    - {gm: [{revive: {target_id: bob}}], refused: invalid_target}
    - gm: [{damage: {target_id: bob, amount: 20}}, {move: {target_id: ann, zone_id: "0,1"}}]
    - {gm: [{heal: {target_id: bob, amount: 1}}], refused: invalid_target}
    - {gm: [{revive: {target_id: bob}}], expect: {bob: {hp: 1, dead: false}}, events: [{moved: {actor_id: bob}}]}
    - {actor_id: ann, intent: &pass {intent_type: pass}, view: {current_actor_id: bob}}

- name: a condition lasts until it is removed, or for some of the target's turns
  start: *table
  steps:
    - {gm: [{add_condition: {target_id: ann, condition: charmed}}], refused: invalid_target}
    - {gm: [{remove_condition: {target_id: ann, condition: blinded}}], refused: not_allowed}
    - gm:
        - add_condition: {target_id: bob, condition: poisoned, rounds: 1}
        - add_condition: {target_id: bob, condition: frightened, source_id: foe}
        - add_condition: {target_id: bob, condition: exhaustion}
        - add_condition: {target_id: bob, condition: exhaustion}
        - remove_condition: {target_id: bob, condition: exhaustion}
    - {actor_id: ann, intent: *pass}
    - {actor_id: bob, intent: *pass, events: [{condition_removed: {condition: poisoned}}]}
    - {gm: [{remove_condition: {target_id: bob, condition: frightened}}], view: {effects: []}, expect: {bob: {exhaustion: 1}}}

- name: an effect is added, and removed by its kind or its id
  start: *table
  steps:
    - {gm: [{add_effect: {effect_id: mage-armor, target_id: bob}}], expect: {bob: {ac: 13}}}
    - {gm: [{remove_effect: {id: 1}}], expect: {bob: {ac: 10}}}
    - {gm: [{remove_effect: {id: 1}}], refused: invalid_field}
    - {gm: [{add_effect: {effect_id: fortune, target_id: bob}}], refused: unknown_content}
    - gm: [{add_effect: {effect_id: fog-cloud, source_id: bob, area: {origin_zone_id: "3,3"}}}]
    - {gm: [{remove_effect: {effect_id: fog-cloud}}], events: [{effect_ended: {effect_id: fog-cloud, reason: gm}}]}

- name: a check or a save is called for, in the open or in secret
  start: *table
  steps:
    - {gm: [{call_check: {target_id: ogre, check: {skill: athletics, dc: 14}}}], dice: {d20: [10]}, events: [{check_rolled: {success: true}, visibility: {restricted: false}}]}
    - {gm: [{call_check: {target_id: foe, secret: true, check: {ability: dex, save: true, dc: 12}}}], dice: {d20: [10]}, events: [{save_rolled: {success: false}, visibility: {restricted: true}}]}
    - {gm: [{call_check: {target_id: foe}}], refused: missing_field}

- name: a creature that is placed provokes nothing and spends nothing
  start: *table
  steps:
    - {gm: [{move: {target_id: ann, zone_id: "6,1"}}], refused: cell_occupied}
    - {gm: [{move: {target_id: ogre, zone_id: "7,0"}}], refused: no_path}
    - {gm: [{move: {target_id: ann, zone_id: "9,3"}}], view: {budget: {movement: 30}}, expect: {ann: {zone_id: "9,3"}}}

- name: a locked door obeys the GM, but does not close on a creature
  start: *table
  steps:
    - {gm: [{set_door: {door_id: gate, open: true}}, {move: {target_id: ogre, zone_id: "7,0"}}], view: {grid_scene: {doors: [{open: true}]}}}
    - {gm: [{set_door: {door_id: gate}}], refused: cell_occupied}

- name: a newcomer takes its place by initiative, and the order can be set
  start: *table
  steps:
    - {gm: [{add_creature: {encounter: {id: foe, template: wolf, zone_id: "3,3"}}}], refused: duplicate_id}
    - {gm: [{add_creature: {encounter: {id: wolf, template: wolf, zone_id: "3,3"}}}], dice: {d20: [15]}, view: {order: [ann, wolf, bob, foe, ogre]}}
    - {gm: [{reorder: {order: [ann, bob]}}], refused: invalid_field}
    - {gm: [{reorder: {order: [ann, ogre, wolf, bob, foe]}}], view: {current_actor_id: ann}}
    - {gm: [{remove_creature: {target_id: ann}}], view: {current_actor_id: ogre}}
    - {gm: [{remove_creature: {target_id: ann}}], refused: invalid_target}

- name: the map is replaced by zones, by nothing, and by a grid again
  start: *table
  steps:
    - {gm: [{set_scene: {grid_scene: {width: 4, height: 4}}}], refused: invalid_field}
    - gm: [{damage: {target_id: foe, amount: 11}}, {add_effect: {effect_id: fog-cloud, source_id: bob, area: {origin_zone_id: "3,3"}}}]
    - {gm: [{set_scene: {scene_zones: &cave {zones: [{id: cave}]}, positions: {ann: cave, bob: cave, ogre: cave, foe: moon}}}], refused: invalid_field}
    - {gm: [{set_scene: {scene_zones: *cave, positions: {ann: cave, bob: cave, ogre: cave}}}], events: [{effect_ended: {effect_id: fog-cloud}}], expect: {ogre: {zone_id: cave}}}
    - {gm: [{set_scene: {}}], view: {scene_zones: null}, expect: {ann: {zone_id: ""}}}
    - {gm: [{set_scene: {grid_scene: &room {width: 4, height: 4}, positions: {ann: "0,0", bob: "2,2", ogre: "1,1"}}}], refused: cell_occupied}
    - {gm: [{set_scene: {grid_scene: *room, positions: {ann: "0,0", bob: "3,3", ogre: "1,1"}}}], expect: {ogre: {zone_id: "1,1", squares: 2}}}

- name: a call with a bad command changes nothing
  start: *table
  steps:
    - gm:
        - damage: {target_id: foe, amount: 11}
        - add_creature: {party: {id: cat, zone_id: "3,3", initiative: 1}}
        - set_door: {door_id: gate, open: true}
        - set_scene: {grid_scene: {width: 20, height: 20}}
        - heal: {target_id: zed, amount: 1}
      refused: unknown_creature
    - {gm: [{}], refused: missing_field}
  expect: {foe: {hp: 11}}
  view: {order: [ann, bob, foe, ogre], grid_scene: {width: 10, doors: [{open: false}]}}

- name: the fight is judged only after a call's last command
  start: *table
  steps:
    - gm: [{remove_creature: {target_id: foe}}, {damage: {target_id: ogre, amount: 99}}, {add_creature: {encounter: {id: wolf, template: wolf, zone_id: "1,0", initiative: 1}}}]
  view: {ended: false}

- name: a ruling stays open across turns until the GM closes it
  start: *table
  steps:
    - {actor_id: ann, intent: {intent_type: improvise, text: Trip him., target_id: foe, end_turn: true}, view: {current_actor_id: bob, rulings: [{id: 10}]}}
    - {gm: [{rule: {ruling_id: 1}}], refused: invalid_field}
    - {gm: [{rule: {ruling_id: 10, text: He falls.}}, {add_condition: {target_id: foe, condition: prone}}], events: [{ruling_made: {text: He falls., lapsed: false}}], view: {rulings: []}}

- name: the GM sets off a Ready whose trigger is in words
  start: *table
  steps:
    - {gm: [{trigger_ready: {actor_id: ann}}], refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: ready, end_turn: true, trigger: {type: custom, text: He lies.}, readied: {intent_type: attack, weapon_id: mace}}}
    - {gm: [{trigger_ready: {actor_id: ann, subject_id: ogre}}], refused: out_of_range}
    - {gm: [{trigger_ready: {actor_id: ann, subject_id: foe}}], dice: {d20: [10], d6: [4]}, expect: {foe: {hp: 7}, ann: {reaction_used: true}}, view: {rulings: []}}

- name: a rewind undoes deaths, arrivals and a new map
  start: *table
  steps:
    - gm: [{damage: {target_id: ann, amount: 5}}]
    - gm: [{damage: {target_id: foe, amount: 11}}, {add_creature: {party: {id: cat, zone_id: "3,3", initiative: 1}}}, {set_scene: {grid_scene: {width: 20, height: 20}}}]
    - {rewind: 1, events: [{rewound: {reason: gm}}], view: {order: [ann, bob, foe, ogre], grid_scene: {width: 10}}}
    - {actor_id: ann, intent: *pass}
  expect: {ann: {hp: 25}, foe: {hp: 11, dead: false}}

- name: victory counts the dead, the fled and the surrendered, and not the removed
  start: *table
  steps:
    - gm:
        - add_creature: {encounter: {id: wolf, template: wolf, zone_id: "3,3", initiative: 1, drops: [{item_id: pelt}]}}
        - remove_creature: {target_id: wolf}
        - add_creature: {encounter: {id: bones, template: skeleton, zone_id: "3,3", initiative: 1}}
        - damage: {target_id: bones, amount: 50, source_id: bob}
    - {actor_id: ann, intent: *pass}
    - {actor_id: bob, intent: *pass}
    - {actor_id: foe, intent: {intent_type: surrender}}
    - {actor_id: ogre, intent: {intent_type: flee}}
    - {gm: [{heal: {target_id: ann, amount: 1}}], refused: combat_ended}
  view:
    outcome:
      ended_reason: victory
      winning_side: party
      xp: 525
      deaths: [{id: bones, killer_id: bob}]
      loot_drops: [{item_id: gold, quantity: 3}, {item_id: sack, quantity: 1}]

- name: a party that flees keeps its XP and leaves the loot
  start: *table
  steps:
    - gm: [&slay {damage: {target_id: foe, amount: 11}}, {damage: {target_id: bob, amount: 10}}]
    - {actor_id: ann, intent: {intent_type: flee}}
  view: {outcome: {ended_reason: flee, winning_side: encounter, xp: 25, loot_drops: []}}

- name: a party that surrenders is defeated
  start: *table
  steps:
    - gm: [*slay]
    - {actor_id: ann, intent: {intent_type: surrender}}
    - {actor_id: bob, intent: {intent_type: surrender}}
  view: {outcome: {ended_reason: defeat, xp: 25, loot_drops: []}}

- name: a forced end gives the XP and loot of those beaten so far
  start: *table
  steps: [{gm: [*slay]}, {end: true}]
  view: {outcome: {ended_reason: forced, winning_side: "", xp: 25, loot_drops: [{item_id: gold}]}}

- name: a third side is everyone's enemy, and an allied monster is worth no XP
  start: &melee
    grid_scene: {width: 10, height: 4}
    party: [{id: ann, zone_id: "9,3", initiative: 5}]
    encounter:
      - {id: foe, template: bandit, zone_id: "1,0", initiative: 20}
      - {id: wolf, template: wolf, side: wild, zone_id: "0,0", initiative: 10}
      - {id: guide, template: bandit, side: party, zone_id: "9,2", initiative: 1}
  steps:
    - {actor_id: foe, intent: {intent_type: move, path: ["2,0"]}, dice: {d20: [1]}, events: [{attack_rolled: {actor_id: wolf}}]}
    - {gm: [*slay, {damage: {target_id: guide, amount: 11}}], view: {ended: false}}
    - gm: [{damage: {target_id: wolf, amount: 50}}]
  view: {outcome: {ended_reason: victory, xp: 75}}

- name: the party's fall ends a fight that other sides still contest
  start: *melee
  steps: [{gm: [{set_resource: {target_id: ann, resource_id: hp}}]}]
  view: {outcome: {ended_reason: defeat, winning_side: ""}}

- name: a new map may be too small for the dead, and for a place that a Ready watches
  start: *table
  steps:
    - {actor_id: ann, intent: {intent_type: ready, end_turn: true, trigger: {type: enters, zone_id: "9,3"}, readied: {intent_type: move, target_zone_id: "0,3"}}}
    - gm: [{add_condition: {target_id: bob, condition: frightened, source_id: ogre}}, {damage: {target_id: ogre, amount: 99}}]
    - gm: [{set_scene: {grid_scene: {width: 6, height: 1, blocked_cells: ["5,0"], light: dark}, positions: {bob: "3,0"}}}]
    - {actor_id: bob, intent: {intent_type: move, target_zone_id: "2,0"}}
    - {actor_id: bob, intent: {intent_type: attack, target_id: foe, end_turn: true}, dice: {d20: [2]}}
    - {gm: [{trigger_ready: {actor_id: ann}}], refused: true}
    - {gm: [{revive: {target_id: ogre}}], refused: cell_occupied}
    - {gm: [{set_scene: {scene_zones: *cave, positions: {ann: cave, bob: cave, foe: cave}}}, {revive: {target_id: ogre}}]}
  expect: {ogre: {zone_id: cave, hp: 1}}
