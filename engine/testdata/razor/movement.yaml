# The usual sheet gives +1 in each ability, +2 in each defense, 30 HP and Speed 12.

- name: R10 a diagonal costs 1 m, and a Move's budget is Speed
  defs:
    - &ann {id: ann, initiative: 20, razor: {hp_max: 30}, orders: {reactions: [{reaction_id: defense, option: reflex}]}}
    - &foe {<<: *ann, id: foe, initiative: 10}
    - &pal {<<: *ann, id: pal, initiative: 5}
    - &duel {ruleset: razor, party: [*ann], encounter: [*foe]}
    - &field {ruleset: razor, grid_scene: {width: 30, height: 8}, party: [{<<: *ann, zone_id: "0,0"}], encounter: [{<<: *foe, zone_id: "29,7"}]}
    - &melee {ruleset: razor, grid_scene: {width: 30, height: 8}, party: [{<<: *ann, zone_id: "1,0"}], encounter: [{<<: *foe, zone_id: "0,0"}]}
    - &ann-passes {actor_id: ann, intent: {intent_type: pass}}
    - &foe-passes {actor_id: foe, intent: {intent_type: pass}}
    - &ann-strikes {actor_id: ann, intent: {intent_type: attack, weapon_id: physical-strike, target_id: foe}}
    - &foe-strikes {actor_id: foe, intent: {intent_type: attack, weapon_id: physical-strike, target_id: ann}}
  start: *field
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "13,0"}, refused: not_enough_movement, expect: {ann: {resources: {ap: 4}}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "5,5"}, events: [{moved: {cost: 5}}], view: {budget: {movement: 7}}, expect: {ann: {resources: {ap: 3}}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "12,5"}, view: {budget: {movement: 0}}, expect: {ann: {zone_id: "12,5", resources: {ap: 3}}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "13,5"}, refused: not_enough_movement}
    - {actor_id: ann, intent: {intent_type: run}, refused: not_allowed}

- name: R10 a move passes a friend or an unconscious enemy, and ends on nobody
  start:
    ruleset: razor
    grid_scene: {width: 9, height: 1}
    party: [{<<: *ann, zone_id: "0,0"}, {<<: *pal, zone_id: "1,0"}]
    encounter: [{<<: *foe, zone_id: "6,0"}, {<<: *foe, id: sleeper, zone_id: "3,0", conditions: [unconscious]}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,0"}, refused: cell_occupied}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "3,0"}, refused: cell_occupied}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "7,0"}, refused: no_path}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "5,0"}, view: {budget: {movement: 7}}}
    - {actor_id: ann, intent: {intent_type: move, path: ["6,0", "7,0"]}, refused: cell_occupied}

- name: R10 one who is felled while passing a friend does not stay in its square
  start:
    ruleset: razor
    grid_scene: {width: 6, height: 2}
    party: [{<<: *ann, zone_id: "0,0", hp: 1}, {<<: *pal, zone_id: "1,0"}]
    encounter: [{<<: *foe, zone_id: "0,1"}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, path: ["1,0", "2,0"]}, dice: {d20: [11, 10], d4: [1]}, expect: {ann: {zone_id: "0,0", hp: 0}, pal: {zone_id: "1,0"}}}

- name: R10 one who meets a hidden enemy while passing a friend does not stay in its square
  start:
    ruleset: razor
    grid_scene: {width: 6, height: 1}
    party: [{<<: *ann, zone_id: "0,0"}, {<<: *pal, zone_id: "2,0"}]
    encounter: [{<<: *foe, zone_id: "3,0", conditions: [hidden]}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "5,0"}, expect: {ann: {zone_id: "1,0"}, foe: {hidden: false}}}

- name: R10 distance counts height, so a 2 m ledge is within reach and a 3 m one is not
  start:
    ruleset: razor
    grid_scene: {width: 3, height: 1, terraces: [{cells: ["0,0"], height: 2}, {cells: ["2,0"], height: 3}]}
    party: [{<<: *ann, zone_id: "1,0"}]
    encounter: [{<<: *foe, zone_id: "0,0"}, {<<: *foe, id: high, zone_id: "2,0"}]
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: high}, refused: out_of_range}
    - {<<: *ann-strikes, dice: {d20: [10, 10]}, events: [{attack_rolled: {roll: {total: 12}, defense_roll: {total: 12}}}]}

- name: R11 each size has its footprint, and distance runs from the nearest square
  start:
    ruleset: razor
    grid_scene: {width: 30, height: 12}
    party: [{<<: *ann, zone_id: "3,2", razor: {abilities: {str: 14, end: 12}}}]
    encounter:
      - {<<: *foe, zone_id: "0,0", razor: {size: large}}
      - {<<: *foe, id: huge, zone_id: "5,0", razor: {size: huge}}
      - {<<: *foe, id: massive, zone_id: "12,0", razor: {size: massive}}
      - {<<: *foe, id: tiny, zone_id: "25,0", razor: {size: tiny}}
      - {<<: *foe, id: small, zone_id: "26,0", razor: {size: small}}
  steps:
    - {actor_id: ann, intent: {intent_type: attack, target_id: huge}, refused: out_of_range}
    - {<<: *ann-strikes, dice: {d20: [2, 10]}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "2,2"}, refused: cell_occupied}
  expect:
    ann: {squares: 1, figures: {lift_kg: 70, run_minutes: 4, jump_metres: 2}}
    foe: {squares: 3}
    huge: {squares: 6}
    massive: {squares: 10}
    tiny: {squares: 1}
    small: {squares: 1}

- name: R12 a climb costs twice its height, and a drop of 2 m is a step
  start:
    <<: *field
    grid_scene: {width: 30, height: 8, terraces: [{cells: ["1,0"], height: 2}, {cells: ["3,0"], height: 3}]}
  steps:
    - {actor_id: ann, intent: {intent_type: run, path: ["1,0"]}, view: {budget: {movement: 20}}}
    - {actor_id: ann, intent: {intent_type: move, path: ["2,0"]}, view: {budget: {movement: 19}}}
    - {actor_id: ann, intent: {intent_type: move, path: ["3,0"]}, view: {budget: {movement: 13}}}
    - {actor_id: ann, intent: {intent_type: move, path: ["4,0"]}, view: {budget: {movement: 7}}, expect: {ann: {hp: 30, conditions: []}}}

- name: R12 water, difficult ground and crawling cost double, and crawling adds to the others
  start: {<<: *field, grid_scene: {width: 30, height: 8, water_cells: ["1,0"], difficult_cells: ["2,0", "4,0"]}}
  steps:
    - {actor_id: ann, intent: {intent_type: move, path: ["1,0"]}, view: {budget: {movement: 10}}}
    - {actor_id: ann, intent: {intent_type: move, path: ["2,0"]}, view: {budget: {movement: 8}}}
    - {actor_id: ann, intent: {intent_type: drop_prone}, expect: {ann: {resources: {ap: 3}}}}
    - {actor_id: ann, intent: {intent_type: move, path: ["3,0"]}, view: {budget: {movement: 6}}}
    - {actor_id: ann, intent: {intent_type: move, path: ["4,0"]}, view: {budget: {movement: 3}}}

- name: R12 a swimmer cannot jump
  start: {<<: *field, grid_scene: {width: 30, height: 8, water_cells: ["0,0:5,5"]}}
  steps:
    - {actor_id: ann, intent: {intent_type: jump, target_zone_id: "2,0"}, refused: not_allowed}

- name: R12 a Run is twice Speed for 2 AP
  start: *field
  steps:
    - {actor_id: ann, intent: {intent_type: run, target_zone_id: "25,0"}, refused: not_enough_movement}
    - {actor_id: ann, intent: {intent_type: run}, view: {budget: {movement: 24}}, expect: {ann: {resources: {ap: 2}}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "24,0"}, view: {budget: {movement: 0}}, expect: {ann: {resources: {ap: 2}}}}

- name: R12 a flier moves at its Speed over any ground, and a walker cannot leave it
  start:
    <<: *field
    grid_scene: {width: 30, height: 8, water_cells: ["1,0:9,7"]}
    party: [{<<: *ann, zone_id: "0,0", razor: {flies: true}}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "4,0"}, view: {budget: {movement: 8}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "8,0,8"}, view: {budget: {movement: 0}}, expect: {ann: {altitude: 8}}}
    - *ann-passes
    - {actor_id: foe, intent: {intent_type: move, target_zone_id: "29,7,1"}, refused: not_allowed}

- name: R12 a jump crosses Reflex in metres, from the movement budget
  start:
    <<: *field
    grid_scene: {width: 30, height: 8, terraces: [{cells: ["1,0:2,7"], height: -9}, {cells: ["4,0"], height: 1}]}
    party: [{<<: *ann, zone_id: "0,0", razor: {hp_max: 30, abilities: {agi: 12}}}]
  steps:
    - {actor_id: ann, intent: {intent_type: jump, target_zone_id: "4,1"}, refused: out_of_range}
    - {actor_id: ann, intent: {intent_type: jump, target_zone_id: "3,0"}, view: {budget: {movement: 9}}, events: [{moved: {manner: jumped}}], expect: {ann: {zone_id: "3,0", hp: 30, resources: {ap: 3}}}}
    - {actor_id: ann, intent: {intent_type: jump, target_zone_id: "4,0"}, refused: no_path}
    - {actor_id: ann, intent: {intent_type: jump, target_zone_id: "2,0"}, dice: {d10: [7]}, expect: {ann: {hp: 23, conditions: [prone]}}}
    - {actor_id: ann, intent: {intent_type: jump, target_zone_id: "1,0"}, refused: incapacitated}

- name: R12 a Large creature jumps 1 m up and no more
  start:
    <<: *field
    grid_scene: {width: 30, height: 8, terraces: [{cells: ["3,0"], height: 1}, {cells: ["4,0"], height: 3}]}
    party: [{<<: *ann, zone_id: "0,0", razor: {size: large}}]
  steps:
    - {actor_id: ann, intent: {intent_type: jump, target_zone_id: "1,0"}, view: {budget: {movement: 11}}}
    - {actor_id: ann, intent: {intent_type: jump, target_zone_id: "2,0"}, refused: no_path}

- name: R12 a fall deals 1d10 for each 50 m begun and leaves one Prone, unless it is of 2 m or less
  start: *field
  steps:
    - {gm: [{move: {target_id: ann, zone_id: "0,0,2"}}], expect: {ann: {altitude: 0, hp: 30, conditions: []}}}
    - gm: [{move: {target_id: ann, zone_id: "0,0,3"}}]
      dice: {d10: [4]}
      events: [{damaged: {cause_id: fall, parts: [{damage_type: bludgeoning}]}}]
      expect: {ann: {hp: 26, conditions: [prone]}}
    - {gm: [{move: {target_id: ann, zone_id: "0,0,50"}}], dice: {d10: [1]}}
    - {gm: [{move: {target_id: ann, zone_id: "0,0,51"}}], dice: {d10: [1, 2]}}
    - {gm: [{move: {target_id: ann, zone_id: "0,0,101"}}], dice: {d10: [1, 2, 3]}, expect: {ann: {hp: 16}}}

- name: R12 a flier falls when Prone or at Speed 0
  start:
    <<: *field
    party: [{<<: *ann, zone_id: "0,0,10", razor: {hp_max: 30, flies: true}}, {<<: *pal, zone_id: "5,0,10", razor: {hp_max: 30, flies: true}}]
  steps:
    - {actor_id: ann, intent: {intent_type: drop_prone}, dice: {d10: [3]}, expect: {ann: {altitude: 0, hp: 27}}}
    - {gm: [{add_condition: {target_id: pal, condition: restrained}}], dice: {d10: [5]}, expect: {pal: {altitude: 0, hp: 25, conditions: [prone, restrained]}}}

- name: R12 weightless, a turn takes the better of Parkour and Stunts at DC 10, and a failure ends the move
  start:
    <<: *field
    party: [{<<: *ann, zone_id: "0,0", razor: {hp_max: 30, skills: {stunts: 2}}}]
    active_effects: [{effect_id: weightless}]
  steps:
    - {actor_id: ann, intent: {intent_type: jump, target_zone_id: "1,0"}, refused: not_allowed}
    - {actor_id: ann, intent: {intent_type: move, path: ["0,0,1", "0,0,2", "0,0,3"]}, view: {budget: {movement: 9}}}
    - {actor_id: ann, intent: {intent_type: move, path: ["1,0,3", "2,0,3"]}, dice: {d20: [7]}, events: [{check_rolled: {skill: stunts, target_number: 10, success: true}}], view: {budget: {movement: 7}}}
    - {actor_id: ann, intent: {intent_type: move, path: ["3,0,3", "3,1,3"]}, dice: {d20: [6]}, view: {budget: {movement: 0}}, expect: {ann: {zone_id: "3,0", altitude: 3}}}
    - {gm: [{remove_effect: {id: 1}}], dice: {d10: [2]}, expect: {ann: {altitude: 0, hp: 28}}}

- name: R12 a weightless fight can begin in the air
  start:
    <<: *field
    party: [{<<: *ann, zone_id: "0,0,5"}, {<<: *pal, zone_id: "3,0,5"}]
    active_effects: [{effect_id: weightless, target_id: ann}]
  dice: {d10: [4]}
  expect: {ann: {altitude: 5, hp: 30}, pal: {altitude: 0, hp: 26}}

- name: R13 Speed is halved for a broken leg, cut by flat penalties, halved for each other effect, and then limited
  start: {<<: *duel, party: [{<<: *ann, razor: {speed: 45}}]}
  steps:
    - {gm: [{add_effect: {target_id: ann, effect_id: twisted-ankles}}], expect: {ann: {speed: 43}}}
    - {gm: [{add_condition: {target_id: ann, condition: stunned}}], expect: {ann: {speed: 21}}}
    - {gm: [{add_effect: {target_id: ann, effect_id: broken-leg}}], expect: {ann: {speed: 10}}}
    - {gm: [{add_condition: {target_id: ann, condition: exhaustion}}], expect: {ann: {speed: 5}}}
    - {gm: [{add_condition: {target_id: ann, condition: exhaustion}}], expect: {ann: {speed: 5}}}
    - {gm: [{add_condition: {target_id: ann, condition: exhaustion}}], expect: {ann: {speed: 1}}}
    - {gm: [{add_condition: {target_id: ann, condition: grappled}}], expect: {ann: {speed: 0}}}

- name: R13 Speed is never below 0
  start: {<<: *duel, party: [{<<: *ann, razor: {speed: 1}, razor_state: {injuries: [{id: twisted-ankles}]}}]}
  expect: {ann: {speed: 0}}

- name: R19 X16 leaving reach provokes an attack for 1 AP, before the step
  start:
    <<: *melee
    party: [{<<: *ann, id: vex, zone_id: "1,0", razor: {hp_max: 20, abilities: {str: 7, agi: 17, end: 9, cog: 11, int: 14, cha: 10}}}]
    encounter: [{<<: *foe, id: kara, zone_id: "0,0", razor: {abilities: {str: 14, agi: 12, end: 12, cog: 9, int: 7, cha: 8}, equipment: [arming-sword]}}]
  steps:
    - {actor_id: vex, intent: {intent_type: move, target_zone_id: "3,0"}, dice: {d20: [13, 6], d8: [2]}}
  events: [{reacted: {actor_id: kara}}, {attack_rolled: {roll: {total: 16}, defense_roll: {total: 12}}}, {damaged: {amount: 6}}, {type: moved}]
  expect: {vex: {hp: 14, zone_id: "3,0", resources: {ap: 3}}, kara: {resources: {ap: 3}}}

- name: R19 a step within reach does not provoke, and an enemy attacks once a Turn
  start: *melee
  steps:
    - {actor_id: ann, intent: {intent_type: move, path: ["1,1"]}}
    - {actor_id: ann, intent: {intent_type: move, path: ["2,1", "1,1", "2,1", "1,1"]}, dice: {d20: [5, 10]}, expect: {foe: {resources: {ap: 3}}}}
    - *ann-passes
    - *foe-passes
    - {actor_id: ann, intent: {intent_type: move, path: ["2,1"]}, dice: {d20: [5, 10]}}

- name: R19 no attack comes from an enemy with no AP, no sight of the mover, or orders against it
  start:
    <<: *melee
    party: [{<<: *ann, zone_id: "1,1"}]
    encounter:
      - {<<: *foe, zone_id: "0,0"}
      - {<<: *foe, id: blind, zone_id: "0,1", conditions: [blinded]}
      - {<<: *foe, id: meek, zone_id: "0,2", orders: {reactions: [{reaction_id: opportunity-attack, mode: never}]}}
  steps:
    - gm: [{set_resource: {target_id: foe, resource_id: ap, value: 0}}]
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "4,1"}}
  no_events: [{type: attack_rolled}]

- name: R19 being moved and the Reflex step provoke nothing, and a jump does
  start:
    <<: *melee
    party: [{<<: *ann, zone_id: "1,0", initiative: 1, orders: {reactions: [{reaction_id: defense, option: reflex}, {reaction_id: reflex-step}]}}]
  steps:
    - {<<: *foe-strikes, dice: {d20: [5, 10]}, events: [{moved: {actor_id: ann}}], expect: {foe: {resources: {ap: 2}}}}
    - gm: [{move: {target_id: ann, zone_id: "1,0"}}, {move: {target_id: ann, zone_id: "5,0"}}, {move: {target_id: ann, zone_id: "1,0"}}]
    - *foe-passes
    - {actor_id: ann, intent: {intent_type: jump, target_zone_id: "3,0"}, dice: {d20: [10, 10]}, expect: {ann: {zone_id: "3,0"}, foe: {resources: {ap: 1}}}}

- name: R19 flying up out of reach provokes
  start: {<<: *melee, party: [{<<: *ann, zone_id: "1,0", razor: {flies: true}}]}
  steps:
    - {actor_id: ann, intent: {intent_type: move, path: ["1,0,1", "1,0,2"]}}
    - {actor_id: ann, intent: {intent_type: move, path: ["1,0,3"]}, dice: {d20: [5, 10]}}
