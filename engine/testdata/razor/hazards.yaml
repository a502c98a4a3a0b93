# The usual sheet gives +1 in each ability, +2 in each defense, 30 HP and Speed 12.

- name: R53 Exhaustion 1 takes 2 from checks and halves Speed
  defs:
    - &ann {id: ann, initiative: 20, razor: {hp_max: 30}, orders: {reactions: [{reaction_id: defense, option: reflex}]}}
    - &foe {<<: *ann, id: foe, initiative: 10}
    - &pal {<<: *ann, id: pal, initiative: 5}
    - &duel {ruleset: razor, party: [*ann], encounter: [*foe]}
    - &field {ruleset: razor, grid_scene: {width: 30, height: 8}, party: [{<<: *ann, zone_id: "0,0"}], encounter: [{<<: *foe, zone_id: "29,7"}]}
    - &melee {ruleset: razor, grid_scene: {width: 30, height: 8}, party: [{<<: *ann, zone_id: "1,0"}], encounter: [{<<: *foe, zone_id: "0,0"}]}
    - &ann-passes {actor_id: ann, intent: {intent_type: pass}}
    - &foe-passes {actor_id: foe, intent: {intent_type: pass}}
    - &pal-passes {actor_id: pal, intent: {intent_type: pass}}
    - &ann-strikes {actor_id: ann, intent: {intent_type: attack, weapon_id: physical-strike, target_id: foe}}
  start: {<<: *melee, party: [{<<: *ann, zone_id: "1,0", exhaustion: 1}]}
  steps:
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 9}}}], expect: {ann: {speed: 6, hp_max: 30, resources: {ap: 4}}}}
    - {gm: [{call_check: {target_id: ann, check: {defense: will}}}], dice: {d20: [10]}, events: [{save_rolled: {roll: {total: 12}}}]}
    - {<<: *ann-strikes, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 12}, defense_roll: {total: 12}}}]}
    - {actor_id: ann, intent: {intent_type: run}, view: {budget: {movement: 12}}}

- name: R53 X15 Exhaustion 2 takes 4 from checks and 2 from other rolls, and leaves 3 AP and no Run or Jump
  start:
    <<: *melee
    party: [{<<: *ann, zone_id: "1,0", exhaustion: 2, razor: &kara {hp_max: 30, speed: 10, abilities: {str: 14, agi: 12, end: 12, cog: 9, int: 7, cha: 8}}}]
  steps:
    - {gm: [{call_check: {target_id: ann, check: {skill: durability}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 8}}}], expect: {ann: {speed: 5, hp_max: 30, resources: {ap: 3}}}}
    - {gm: [{call_check: {target_id: ann, check: {defense: fortitude}}}], dice: {d20: [10]}, events: [{save_rolled: {roll: {total: 13}}}]}
    - {actor_id: ann, intent: {intent_type: run}, refused: incapacitated}
    - {actor_id: ann, intent: {intent_type: jump, target_zone_id: "2,0"}, refused: incapacitated}
    - {<<: *ann-strikes, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 11}, defense_roll: {total: 12}}}]}

- name: R53 X15 Exhaustion 3 also halves max HP, and leaves Speed 1 and 2 AP
  start: {<<: *melee, party: [{<<: *ann, zone_id: "1,0", exhaustion: 3, razor: *kara}]}
  steps:
    - {gm: [{call_check: {target_id: ann, check: {skill: durability}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 8}}}], expect: {ann: {speed: 1, hp: 15, hp_max: 15, resources: {ap: 2}}}}
    - {gm: [{call_check: {target_id: ann, check: {defense: fortitude}}}], dice: {d20: [10]}, events: [{save_rolled: {roll: {total: 13}}}]}
    - {actor_id: ann, intent: {intent_type: run}, refused: incapacitated}
    - {actor_id: ann, intent: {intent_type: jump, target_zone_id: "2,0"}, refused: incapacitated}
    - {<<: *ann-strikes, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 11}, defense_roll: {total: 12}}}]}
    - {gm: [{remove_condition: {target_id: ann, condition: exhaustion}}], expect: {ann: {hp: 15, hp_max: 30}}}

- name: R53 Exhaustion 4 is Unconscious at the same HP, until one Death Roll succeeds
  start: &spent {<<: *duel, party: [{<<: *ann, exhaustion: 3, orders: {reactions: [{reaction_id: final-stand}]}}, *pal]}
  steps:
    - {gm: [{add_condition: {target_id: ann, condition: exhaustion}}], expect: {ann: {hp: 15, conditions: [prone, unconscious]}}}
    - {gm: [{add_condition: {target_id: ann, condition: exhaustion}}], refused: invalid_field}
    - *foe-passes
    - {<<: *pal-passes, dice: {d20: [10]}, expect: {ann: {death_saves: {failures: 1}}}}
    - *foe-passes
    - {<<: *pal-passes, dice: {d20: [11]}, expect: {ann: {exhaustion: 3, hp: 15, death_saves: null, conditions: [prone]}}}

- name: R53 at Exhaustion 4 three failures kill
  start: *spent
  steps:
    - gm: [{add_condition: {target_id: ann, condition: exhaustion}}]
    - {end: true, dice: {d20: [10, 2, 1]}, expect: {ann: {dead: true}}, party: {ann: null}}

- name: R54 X15 a roll is due at the end of the second Turn in range, and of each one after
  start:
    <<: *field
    party: [{<<: *ann, zone_id: "0,0", razor: *kara, razor_state: {radiation: 1}}]
    active_effects: &source [{effect_id: radiation-source, area: {origin_zone_id: "1,1"}}]
  steps:
    - *ann-passes
    - *foe-passes
    - {<<: *ann-passes, dice: {d20: [6]}, events: [{save_rolled: {roll: {total: 11}, target_number: 12}}], expect: {ann: {resources: {radiation: 2}}}}
    - *foe-passes
    - {<<: *ann-passes, dice: {d20: [8]}, expect: {ann: {resources: {radiation: 3}, figures: {attack: -1}}}}
    - *foe-passes
    - {<<: *ann-passes, dice: {d20: [11]}, expect: {ann: {resources: {radiation: 3}}}}

- name: R54 a Turn that ends out of range starts the count again
  start: {<<: *field, active_effects: *source}
  steps:
    - *ann-passes
    - *foe-passes
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "3,1", end_turn: true}}
    - *foe-passes
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "2,1", end_turn: true}}
    - *foe-passes
    - {<<: *ann-passes, dice: {d20: [9]}, expect: {ann: {resources: {radiation: 1}}}}

- name: R54 R10 a source at the foot of a cliff is out of range of its top
  start: {<<: *field, grid_scene: {width: 30, height: 8, terraces: [{cells: ["0,0"], height: 5}]}, active_effects: *source}
  steps: [*ann-passes, *foe-passes, *ann-passes]

- name: R54 a source that is carried out of the fight goes with its carrier
  start: {<<: *duel, party: [*ann, *pal], active_effects: [{effect_id: radiation-source, target_id: pal}]}
  steps: [*ann-passes, *foe-passes, {actor_id: pal, intent: {intent_type: surrender}}, *ann-passes]

- name: R54 a wall does not stop radiation
  start:
    <<: *melee
    grid_scene: {width: 4, height: 1, walls: [{from: "1,0", to: "1,1"}]}
    active_effects: [{effect_id: radiation-source, target_id: foe}]
  steps: [*ann-passes, *foe-passes, {<<: *ann-passes, dice: {d20: [10]}}]

- name: R54 radiation 1 takes 2 from checks
  start: {<<: *duel, party: [{<<: *ann, razor_state: {radiation: 1}}]}
  steps:
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 9}}}]}
    - {gm: [{call_check: {target_id: ann, check: {defense: will}}}], dice: {d20: [10]}, events: [{save_rolled: {roll: {total: 12}}}]}
    - {<<: *ann-strikes, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 12}, defense_roll: {total: 12}}}]}

- name: R54 radiation 2 takes 2 from checks and defenses
  start: {<<: *duel, party: [{<<: *ann, razor_state: {radiation: 2}}]}
  steps:
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 9}}}]}
    - {gm: [{call_check: {target_id: ann, check: {defense: will}}}], dice: {d20: [10]}, events: [{save_rolled: {roll: {total: 10}}}]}
    - {<<: *ann-strikes, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 12}, defense_roll: {total: 12}}}]}

- name: R54 radiation 3 takes 4 from all rolls, and no more
  start: {<<: *duel, party: [{<<: *ann, razor_state: {radiation: 3}}]}
  steps:
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 7}}}]}
    - {gm: [{call_check: {target_id: ann, check: {defense: will}}}], dice: {d20: [10]}, events: [{save_rolled: {roll: {total: 8}}}]}
    - {<<: *ann-strikes, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 8}, defense_roll: {total: 12}}}], expect: {ann: {speed: 12}}}

- name: R54 radiation 4 takes 6 from all rolls, halves Speed, and allows no combat actions
  start: {<<: *melee, party: [{<<: *ann, zone_id: "1,0", razor: {arc: 1, spells: [cinder-dart]}, razor_state: {radiation: 4}}]}
  steps:
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 5}}}]}
    - {gm: [{call_check: {target_id: ann, check: {defense: will}}}], dice: {d20: [10]}, events: [{save_rolled: {roll: {total: 6}}}]}
    - {<<: *ann-strikes, refused: incapacitated}
    - {actor_id: ann, intent: {intent_type: grapple, target_id: foe}, refused: incapacitated}
    - {actor_id: ann, intent: {intent_type: cast_spell, spell_id: cinder-dart, target_id: foe}, refused: incapacitated}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,1"}, view: {budget: {movement: 5}}}
    - *ann-passes
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "0,5"}, no_events: [{type: reacted}]}

- name: R54 radiation 5 takes 10 from all rolls, keeps the limits of 4, and is the top
  start: {<<: *duel, party: [{<<: *ann, razor_state: {radiation: 5}}], active_effects: [{effect_id: radiation-source}]}
  steps:
    - {gm: [{call_check: {target_id: ann, check: {skill: stealth}}}], dice: {d20: [10]}, events: [{check_rolled: {roll: {total: 1}}}]}
    - {gm: [{call_check: {target_id: ann, check: {defense: will}}}], dice: {d20: [10]}, events: [{save_rolled: {roll: {total: 2}}}]}
    - {<<: *ann-strikes, refused: incapacitated}
    - *ann-passes
    - *foe-passes
    - {<<: *ann-passes, expect: {ann: {speed: 6, resources: {radiation: 5}}}}
