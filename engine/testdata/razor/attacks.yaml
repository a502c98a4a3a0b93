# R21, R23 and R27 to R32.

- name: R21 R29 melee reaches 1 m, diagonals included, and adds Reflex
  defs:
    # Every modifier is 0, so a total is its die and whatever the scenario adds.
    - &plain {abilities: &sevens {str: 7, agi: 7, end: 7, cog: 7, int: 7, cha: 7}, hp_max: 40}
    - &ann {id: ann, initiative: 20, razor: *plain, orders: &reflex {reactions: [{reaction_id: defense, option: reflex}]}}
    - &foe {id: foe, initiative: 10, razor: *plain, orders: *reflex}
    - &field {width: 40, height: 3}
    - &attack {intent_type: attack, target_id: foe}
    - &gunner {<<: *ann, zone_id: "0,1", razor: {<<: *plain, equipment: [slug-pistol], arc: 9, spells: [cinder-dart]}}
    - &shoot {actor_id: ann, intent: {<<: *attack, weapon_id: slug-pistol}, dice: &miss {d20: [10, 19]}}
    - &punch {actor_id: ann, intent: {<<: *attack, weapon_id: physical-strike}, dice: *miss}
    - &dart {actor_id: ann, intent: {intent_type: cast_spell, spell_id: cinder-dart, target_id: foe}, dice: *miss}
    - &eight [{attack_rolled: {roll: {total: 8}}}]
    - &ten [{attack_rolled: {roll: {total: 10}}}]
    - &twelve [{attack_rolled: {roll: {total: 12}}}]
  start: {ruleset: razor, grid_scene: *field, party: [{<<: *ann, zone_id: "0,1", razor: {abilities: {str: 30, agi: 8, cog: 8}}}], encounter: [{<<: *foe, zone_id: "2,1"}]}
  steps:
    - {actor_id: ann, intent: *attack, refused: out_of_range}
    - {actor_id: ann, intent: {intent_type: attack, target_id: ann}, refused: invalid_target}
    - {gm: [{move: {target_id: foe, zone_id: "1,2"}}], expect: {ann: {resources: {ap: 4}}}}
    - {<<: *punch, events: *twelve}
    - {<<: *punch, events: *twelve}
    - {actor_id: ann, intent: *attack, refused: no_action_left}

- name: R23 one more hits, the same ties, and one less is defended
  start: {ruleset: razor, party: [*ann], encounter: [*foe]}
  steps:
    - {actor_id: ann, intent: *attack, dice: {d20: [10, 10]}, events: [{attack_rolled: {hit: false, tied: true}}]}
    - {actor_id: ann, intent: *attack, dice: {d20: [9, 10]}, events: [{attack_rolled: {hit: false, tied: false}}], expect: {foe: {hp: 40}}}
    - {rewind: 0}
    - {actor_id: ann, intent: *attack, dice: {d20: [11, 10], d4: [2]}, expect: {foe: {hp: 37}}}

- name: R27 a defense that fails by itself is not picked or rolled, counts as 0, and loses to a natural 1
  start: {ruleset: razor, party: [*ann], encounter: [{<<: *foe, conditions: [paralyzed], orders: {prompts: true}}]}
  steps:
    - {actor_id: ann, intent: *attack, dice: {d20: [1], d4: [2]}, events: [{attack_rolled: {hit: true, defense: none, defense_roll: null}}, {damaged: {amount: 3}}]}
    - {actor_id: ann, intent: *attack, dice: {d20: [4], d4: [2]}, events: [{damaged: {amount: 6}}]}
    - {gm: [{call_check: {target_id: foe, check: {defense: will, dc: 1}}}], events: [{save_rolled: {success: false, roll: null}}]}
  no_events: [{type: prompt_opened}]

- name: R28 a Defense Roll against a DC takes every modifier but cover, and earns nothing
  start:
    ruleset: razor
    grid_scene: *field
    party: [*gunner]
    encounter: [{<<: *foe, zone_id: "1,1", conditions: [stunned], orders: {prompts: true}}]
    active_effects: [{effect_id: significant-cover, target_id: foe}]
  steps: [{gm: [{call_check: {target_id: foe, check: {defense: reflex, dc: 9}}}], dice: {d20: [10]}, events: [{save_rolled: {success: true, roll: {total: 9}}}]}]
  no_events: [{type: prompt_opened}]

- name: R29 R30 both ranges are inclusive, and the long one is a Hindrance
  start: {ruleset: razor, grid_scene: *field, party: [*gunner], encounter: [{<<: *foe, zone_id: "10,1"}]}
  steps:
    - {<<: *shoot, events: *ten}
    - {gm: [{move: {target_id: foe, zone_id: "11,1"}}]}
    - {<<: *shoot, events: *eight}
    - {rewind: 0}
    - {gm: [{move: {target_id: foe, zone_id: "30,1"}}]}
    - {<<: *shoot, events: *eight}
    - {gm: [{move: {target_id: foe, zone_id: "31,1"}}]}
    - {<<: *shoot, dice: {}, refused: out_of_range}

- name: R30 a shot or a spell at 1 m has a Hindrance, measured to its target alone
  start: {ruleset: razor, grid_scene: *field, party: [*gunner], encounter: [{<<: *foe, zone_id: "1,1"}, {<<: *foe, id: far, zone_id: "2,0"}]}
  steps:
    - {<<: *shoot, events: *eight}
    - {<<: *dart, events: *eight}
    - {rewind: 0}
    - {<<: *shoot, intent: {intent_type: attack, target_id: far}, events: *ten}

- name: R30 on zones, the same zone is point-blank
  start:
    ruleset: razor
    scene_zones: {zones: [{id: deck}, {id: hold}], edges: [{from: deck, to: hold, distance: 10}]}
    party: [{<<: *gunner, zone_id: deck}]
    encounter: [{<<: *foe, zone_id: deck}]
  steps:
    - {<<: *shoot, events: *eight}
    - {gm: [{move: {target_id: foe, zone_id: hold}}]}
    - {<<: *punch, dice: {}, refused: out_of_range}
    - {<<: *shoot, events: *ten}

- name: R30 2 m of height is an Edge, and 1 m is not
  start:
    ruleset: razor
    grid_scene: {<<: *field, terraces: [{cells: ["0,1"], height: 2}, {cells: ["5,0"], height: 1}]}
    party: [*gunner]
    encounter: [{<<: *foe, zone_id: "5,1"}]
  steps:
    - {<<: *shoot, events: *twelve}
    - {gm: [{move: {target_id: foe, zone_id: "5,0"}}]}
    - {<<: *shoot, events: *ten}

- name: R30 cover adds to Reflex alone, and Significant replaces Partial
  start: {ruleset: razor, party: [*ann], encounter: [*foe], active_effects: [{effect_id: partial-cover, target_id: foe}]}
  steps:
    - {<<: *punch, dice: &low {d20: [5, 10]}, events: [{attack_rolled: {cover: half, defense_roll: {total: 12}}}]}
    - {gm: [{add_effect: {effect_id: significant-cover, target_id: foe}}]}
    - {<<: *punch, dice: *low, events: [{attack_rolled: {cover: three_quarters, defense_roll: {total: 14}}}]}
    - {rewind: 0}
    - {actor_id: foe, orders: {reactions: [{reaction_id: defense, option: fortitude}]}}
    - {<<: *punch, dice: *low, events: &bare [{attack_rolled: {cover: "", defense_roll: {total: 10}}}]}
    - {actor_id: foe, orders: {reactions: [{reaction_id: defense, option: will}]}}
    - {<<: *punch, dice: *low, events: *bare}

- name: R30 weightless, melee has a Hindrance, a mundane shot fails, and a spell is as ever
  start: {ruleset: razor, grid_scene: *field, party: [*gunner], encounter: [{<<: *foe, zone_id: "1,1"}], active_effects: [{effect_id: weightless, target_id: ann}]}
  steps:
    - {<<: *punch, events: *eight}
    - {rewind: 0}
    - {gm: [{move: {target_id: foe, zone_id: "5,1"}}]}
    - {<<: *dart, events: *ten}
    - {actor_id: foe, orders: {prompts: true}}
    - {<<: *shoot, dice: {}, events: [{attack_rolled: {failure: weightless}}], no_events: [{type: prompt_opened}], expect: {ann: {resources: {ap: 0}}}}

- name: R31 the Blinded cannot shoot or cast, and strike with a Hindrance
  start: {ruleset: razor, party: [{<<: *gunner, zone_id: "", conditions: [blinded]}], encounter: [*foe]}
  steps: &unseen
    - {<<: *shoot, dice: {}, refused: invalid_target}
    - {<<: *dart, dice: {}, refused: invalid_target}
    - {<<: *punch, events: *eight}

- name: R31 it is the same against the Invisible
  start: {ruleset: razor, party: [{<<: *gunner, zone_id: ""}], encounter: [{<<: *foe, conditions: [invisible]}]}
  steps: *unseen

- name: R31 and against the Hidden
  start: {ruleset: razor, party: [{<<: *gunner, zone_id: ""}], encounter: [*foe], active_effects: [{effect_id: hidden, target_id: foe}]}
  steps:
    - {<<: *shoot, dice: {}, refused: unknown_creature}
    - {<<: *dart, dice: {}, refused: unknown_creature}
    - {<<: *punch, events: *eight}

- name: R31 a wall stops shots, spells and blows
  start: {ruleset: razor, grid_scene: {<<: *field, walls: [{from: "1,0", to: "1,3"}]}, party: [*gunner], encounter: [{<<: *foe, zone_id: "1,1"}]}
  steps:
    - {<<: *shoot, dice: {}, refused: out_of_range}
    - {<<: *dart, dice: {}, refused: out_of_range}
    - {<<: *punch, dice: {}, refused: out_of_range}

- name: R30 R32 the surprised face +4 with Fortitude and no counter, for all of Round 1 and no longer
  start: {ruleset: razor, party: [*ann], encounter: [{<<: *foe, initiative: 30, surprised: true, orders: {reactions: [{reaction_id: defense, option: reflex}, {reaction_id: counter, mode: always}]}}]}
  steps:
    - {<<: *punch, events: &ambushed [{attack_rolled: {roll: {total: 14}, defense: fortitude}}], expect: {foe: {resources: {ap: 0}}}}
    - {<<: *punch, events: *ambushed}
    - {actor_id: ann, intent: &pass {intent_type: pass}, expect: {foe: {conditions: [], resources: {ap: 4}}}}
    - {actor_id: foe, intent: *pass}
    - {<<: *punch, events: [{attack_rolled: {roll: {total: 10}, defense: reflex}}]}

- name: R32 the lowest Stealth contests each victim, who wins a tie
  start:
    ruleset: razor
    razor: {ambushers: party}
    party: [*ann, {<<: *ann, id: bob}]
    encounter: [*foe, {<<: *foe, id: wary}]
  dice: {d20: [18, 11, 10, 11]}
  expect: {foe: {conditions: [surprised]}, wary: {conditions: [], resources: {ap: 4}}}
