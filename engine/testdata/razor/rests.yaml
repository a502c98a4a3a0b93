# The usual sheet gives +1 in each ability, +2 in each defense, 30 HP and Speed 12.

- name: R57 R58 X20 a Short Rest restores no more than half of anything
  defs:
    - &ann {id: ann, initiative: 20, razor: {hp_max: 30}, orders: {reactions: [{reaction_id: defense, option: reflex}]}}
    - &foe {<<: *ann, id: foe, initiative: 10}
    - &pal {<<: *ann, id: pal, initiative: 5}
    - &duel {ruleset: razor, party: [*ann], encounter: [*foe]}
    - &field {ruleset: razor, grid_scene: {width: 30, height: 8}, party: [{<<: *ann, zone_id: "0,0"}], encounter: [{<<: *foe, zone_id: "29,7"}]}
  start:
    <<: *duel
    party:
      - id: kara
        initiative: 20
        hp: 8
        resources: {armor-thp: 0}
        razor: {level: 3, hp_die: 10, hp_max: 30, armor_thp: 6, abilities: {str: 14, agi: 12, end: 12, cog: 9, int: 7, cha: 8}}
      - {id: vex, initiative: 15, resources: {arc: 1}, razor: {hp_max: 20, arc: 10, abilities: {str: 7, agi: 17, end: 9, cog: 11, int: 14, cha: 10}}}
  steps:
    - end: true
    - short_rest: {}
      dice: {d10: [7, 8]}
      events:
        - {healed: {amount: 9}}
        - {resource_changed: {resource_id: armor-thp, change: 2}}
        - {resource_changed: {resource_id: arc, change: 3}}
        - {healed: {amount: 6}}
        - {resource_changed: {resource_id: armor-thp, change: 1}}
        - {resource_changed: {resource_id: arc, change: 2}}
      party: {kara: {hp: 23, resources: {armor-thp: 3, hp-dice: 1}}, vex: {resources: {arc: 6}}}

- name: R56 R57 each increment gives one HP Die at most, and Subclass Points by END
  start:
    <<: *duel
    party: [{<<: *ann, hp: 1, resources: {subclass-points: 0}, razor: {level: 3, hp_max: 60, subclass_points: 20, abilities: {end: 14}}}]
  steps:
    - end: true
    - {short_rest: {razor: {increments: 7}}, refused: invalid_field}
    - {short_rest: {razor: {increments: 1}}, dice: {d8: [2]}, party: {ann: {hp: 6, resources: {hp-dice: 2, subclass-points: 3}}}}
    - {short_rest: {hit_dice: {ann: 0}, razor: {increments: 2}}, party: {ann: {hp: 6, resources: {hp-dice: 2, subclass-points: 9}}}}
    - {short_rest: {}, dice: {d8: [1, 1]}, party: {ann: {hp: 14, resources: {hp-dice: 0, subclass-points: 19}}}}

- name: R58 no gain is below 0
  start:
    <<: *duel
    party: [{<<: *ann, hp: 5, resources: {arc: 2, subclass-points: 2}, razor: {hp_max: 30, arc: 8, subclass_points: 8, abilities: {end: 2, int: 2}}}]
  steps:
    - end: true
    - {short_rest: {}, dice: {d8: [1]}, party: {ann: {hp: 5, resources: {arc: 2, subclass-points: 2, hp-dice: 0}}}}

- name: R56 C2 C6 an HP Die heals the Blessed the most, and the Cursed half
  start: {<<: *duel, party: [{<<: *ann, hp: 1, conditions: [blessed]}, {<<: *pal, hp: 1, conditions: [cursed]}]}
  steps:
    - end: true
    - {short_rest: {}, dice: {d8: [6]}, party: {ann: {hp: 10, conditions: [blessed]}, pal: {hp: 4}}}

- name: R59 R60 a Long Rest removes a level of Exhaustion and then refills, and other THP expires
  start:
    <<: *duel
    party:
      - <<: *ann
        hp: 3
        temp_hp: 5
        exhaustion: 3
        resources: {armor-thp: 0, arc: 0, subclass-points: 0, hp-dice: 0, overclock: 0}
        razor: {level: 4, hp_max: 30, armor_thp: 6, arc: 7, subclass_points: 5, charges: {overclock: 2}}
  steps:
    - end: true
    - {long_rest: {razor: {hours: 9}}, refused: invalid_field}
    - long_rest: {}
      party: {ann: {hp: 30, temp_hp: 0, exhaustion: 2, resources: {armor-thp: 6, arc: 7, subclass-points: 5, hp-dice: 4, overclock: 2}}}

- name: R60 a Long Rest ends Bleeding and Blessed, and leaves Cursed, Petrified and Hacked
  start:
    <<: *duel
    party: [*ann, {<<: *pal, conditions: [hacked, bleeding, blessed, cursed, petrified, prone, restrained]}]
    active_effects: [{effect_id: poisoned, target_id: pal, rounds_left: 5}]
  steps:
    - {end: true, party: {pal: {conditions: [bleeding, blessed, cursed, hacked, petrified]}}}
    - {long_rest: {}, party: {pal: {conditions: [cursed, hacked, petrified]}}}

- name: R59 R60 an hour of exertion spoils a Long Rest, and 30 hours run from one's end to the next's
  start: {<<: *duel, party: [{<<: *ann, hp: 3, exhaustion: 2}]}
  steps:
    - end: true
    - {long_rest: {razor: {exertion_minutes: 60}}, party: {ann: {hp: 3, exhaustion: 2}}}
    - {long_rest: {razor: {exertion_minutes: 59}}, party: {ann: {hp: 30, exhaustion: 1, razor_state: {minutes_since_long_rest: 0}}}}
    - {long_rest: {razor: {elapsed_hours: 19}}, refused: not_allowed}
    - {short_rest: {}, party: {ann: {exhaustion: 1, razor_state: {minutes_since_long_rest: 60}}}}
    - {long_rest: {razor: {elapsed_hours: 19}}, party: {ann: {exhaustion: 0}}}

- name: R60 R47 R48 injuries go from an outcome through rests into the next fights
  start: {<<: *duel, party: [{<<: *ann, initiative: 1}], encounter: [{<<: *foe, razor: {equipment: [arming-sword]}}]}
  steps:
    - {actor_id: foe, intent: {intent_type: attack, target_id: ann}, dice: {d20: [19, 18, 2], d8: [1], d4: [2]}}
    - gm: [{add_effect: {target_id: ann, effect_id: broken-leg}}]
    - end: true
      party: {ann: {hp: 25, razor_state: {injuries: [{id: minor-open-wound, rests_left: 1}, {id: broken-leg, rests_left: 2}]}}}
    - short_rest: {}
    - next_fight: &again {party: [{id: ann, initiative: 20}], encounter: [*foe]}
      expect: {ann: {hp: 25, hp_max: 25, speed: 6, figures: {reflex: 0}}}
    - end: true
    - {long_rest: {}, party: {ann: {hp: 30, razor_state: {injuries: [{id: broken-leg, rests_left: 1}]}}}}
    - {next_fight: *again, expect: {ann: {hp: 30, hp_max: 30, speed: 6}}}
    - end: true
    - {long_rest: {razor: {elapsed_hours: 20}}, party: {ann: {razor_state: {injuries: []}}}}
    - {next_fight: *again, expect: {ann: {speed: 12, figures: {reflex: 2}}}}

- name: R48 R50 pushing through outlasts the fight, for 12 hours
  start: {<<: *duel, party: [{<<: *ann, razor_state: {injuries: [{id: broken-arm}]}}]}
  steps:
    - {actor_id: ann, intent: {intent_type: push_through}}
    - end: true
    - {short_rest: {razor: {elapsed_hours: 10}}, party: {ann: {exhaustion: 1, razor_state: {injuries: [{pushed_minutes_left: 60}]}}}}
    - {next_fight: *again, expect: {ann: {figures: {fortitude: 2}}}}
    - end: true
    - short_rest: {}
    - {next_fight: *again, expect: {ann: {figures: {fortitude: 0}}}}

- name: R54 each level of radiation has its treatment
  start: &ward
    <<: *duel
    party:
      - {<<: *ann, id: one, razor_state: {radiation: 1}}
      - {<<: *ann, id: two, razor_state: {radiation: 2}}
      - {<<: *ann, id: three, razor_state: {radiation: 3}}
      - {<<: *ann, id: four, razor_state: {radiation: 4}}
      - {<<: *ann, id: five, razor_state: {radiation: 5}}
  steps:
    - end: true
    - {short_rest: {razor: {increments: 5}}, party: {one: {razor_state: {radiation: 1}}}}
    - {short_rest: {}, party: {one: &clear {razor_state: {radiation: 0}}, two: {razor_state: {radiation: 2}}}}
    - {short_rest: {razor: {treatment: medical-care}}, party: {two: *clear, three: {razor_state: {radiation: 3}}}}
    - {short_rest: {razor: {treatment: hospital}}, party: {three: *clear, four: *clear, five: *clear}}
    - {long_rest: {razor: {elapsed_hours: 100}}, party: {four: *clear, five: *clear}}

- name: R54 R60 a Long Rest clears radiation 1 and 2, and level 5 kills in 24 hours and level 4 in 72
  start: *ward
  steps:
    - end: true
    - long_rest: {razor: {hours: 23}}
      party: {one: *clear, two: *clear, three: {razor_state: {radiation: 3}}, five: {razor_state: {radiation_minutes_left: 60}}}
    - {short_rest: {}, events: [{died: {target_id: five, reason: radiation}}], party: {five: null}}
    - {short_rest: {razor: {elapsed_hours: 46}}, party: {four: {razor_state: {radiation_minutes_left: 60}}}}
    - {short_rest: {}, party: {four: null, three: {hp: 30}}}

- name: R12 each 30 minutes of a swim is a DC 10 Fortitude roll against Exhaustion
  start: *duel
  steps:
    - end: true
    - {short_rest: {razor: {elapsed_hours: 2, swim_minutes: 119}}, dice: {d20: [8, 7, 8]}, party: {ann: {exhaustion: 1}}}

- name: R57 R67 the Stable wake after an hour, and one who is Bleeding to Death can rest
  start: {<<: *duel, party: [{<<: *ann, hp: 0}, {<<: *pal, hp: 0, stable: true}]}
  steps:
    - end: true
    - {short_rest: {razor: {increments: 5}}, dice: {d8: [4]}, party: {ann: {hp: 5}, pal: {hp: 0, stable: true}}}
    - {short_rest: {razor: {increments: 1}}, party: {pal: {hp: 1, stable: false}}}

- name: R65 one who is taken out of the fight Dying makes its Death Rolls before a rest
  start: {<<: *duel, party: [*ann, {<<: *pal, hp: 0, conditions: [unconscious]}]}
  steps:
    - gm: [{remove_creature: {target_id: pal}}]
    - {end: true, party: {pal: {hp: 0, conditions: [unconscious]}}}
    - {short_rest: {razor: {increments: 1}}, dice: {d20: [11, 11, 11]}, party: {pal: {hp: 0, stable: true}}}

- name: R52 untimed conditions and items go into the next fight, and timed conditions into the outcome
  start:
    <<: *duel
    party: [{<<: *ann, conditions: [poisoned, prone], razor: {hp_max: 30, equipment: [ironskin-tonic]}}]
    active_effects: [{effect_id: stunned, target_id: ann, rounds_left: 3}]
  steps:
    - {actor_id: ann, intent: {intent_type: use_item, item_id: ironskin-tonic}, dice: {d4: [1, 2]}}
    - {end: true, view: {outcome: {active_effects: [{effect_id: stunned}]}}}
    - next_fight: {<<: *field, party: [{id: ann, zone_id: "2,2"}, {<<: *pal, zone_id: "3,3"}]}
      dice: {d20: [15]}
      expect: {ann: {zone_id: "2,2", initiative: 17, temp_hp: 3, conditions: [poisoned], items: {ironskin-tonic: 0}}, pal: {hp: 30}}
