# The usual sheet gives +1 in each ability, +2 in each defense, 30 HP and Speed 12.

- name: R15 X1 initiative is d20 and Reflex, and a tie goes to the higher Reflex
  defs:
    - &ann {id: ann, initiative: 20, razor: {hp_max: 30}, orders: {reactions: [{reaction_id: defense, option: reflex}]}}
    - &foe {<<: *ann, id: foe, initiative: 10}
    - &pal {<<: *ann, id: pal, initiative: 5}
    - &duel {ruleset: razor, party: [*ann], encounter: [*foe]}
    - &melee {ruleset: razor, grid_scene: {width: 30, height: 8}, party: [{<<: *ann, zone_id: "1,0"}], encounter: [{<<: *foe, zone_id: "0,0"}]}
    - &ann-passes {actor_id: ann, intent: {intent_type: pass}}
    - &foe-passes {actor_id: foe, intent: {intent_type: pass}}
    - &ann-strikes {actor_id: ann, intent: {intent_type: attack, weapon_id: physical-strike, target_id: foe}}
    - &foe-strikes {actor_id: foe, intent: {intent_type: attack, weapon_id: physical-strike, target_id: ann}}
  start:
    ruleset: razor
    party: [{id: kara, razor: {abilities: {agi: 12, cog: 9}}}, {id: vex, razor: {abilities: {agi: 17, cog: 11}}}]
    encounter: [{id: brute, razor: {abilities: {agi: 6, cog: 4}}}]
  dice: {d20: [14, 11, 19]}
  expect: {kara: {initiative: 17}, vex: {initiative: 17}, brute: {initiative: 18}}
  view: {order: [brute, vex, kara]}

- name: R15 a full tie goes to the first to join, naturals mean nothing, and penalties to all rolls count
  start:
    ruleset: razor
    party: [{id: ann, razor: {}}, {id: dazed, razor: {}, conditions: [confused, stunned]}]
    encounter: [{id: foe, razor: {}}, {id: quick, razor: {abilities: {agi: 19}}}]
  dice: {d20: [20, 20, 20, 17]}
  expect: {dazed: {initiative: 21}}
  view: {order: [quick, ann, foe, dazed]}

- name: R14 R16 the order repeats, and each Round replaces what AP are left
  start: *duel
  steps:
    - {<<: *foe-passes, refused: not_your_turn}
    - {<<: *ann-strikes, dice: {d20: [5, 10]}}
    - {<<: *ann-passes, expect: {ann: {resources: {ap: 2}}}, view: {round: 1, current_actor_id: foe}}
    - {<<: *foe-passes, expect: {ann: {resources: {ap: 4}}, foe: {resources: {ap: 4}}}, view: {round: 2, current_actor_id: ann}}

- name: R16 R17 actions and Reactions share a pool, defenses are free, and a refusal changes nothing
  start: *melee
  steps:
    - {<<: *ann-strikes, dice: {d20: [5, 10]}, expect: {ann: {resources: {ap: 2}}, foe: {resources: {ap: 4}}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "2,0"}, dice: {d20: [5, 10]}, expect: {ann: {resources: {ap: 1}}, foe: {resources: {ap: 3}}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,0"}}
    - {<<: *ann-strikes, refused: no_action_left, expect: {ann: {resources: {ap: 1}}}}
    - {<<: *ann-passes, view: {budget: {action_points: 3}}}
    - {<<: *foe-strikes, dice: {d20: [5, 10]}}
    - {<<: *foe-strikes, refused: no_action_left}

- name: R16 a lower allowance cuts AP at once, and a higher one waits for the Round
  start: *duel
  steps:
    - {gm: [{set_resource: {target_id: ann, resource_id: exhaustion, value: 2}}], expect: {ann: {resources: {ap: 3}}}}
    - {gm: [{remove_condition: {target_id: ann, condition: exhaustion}}], expect: {ann: {resources: {ap: 3}}}}
    - *ann-passes
    - {<<: *foe-passes, expect: {ann: {resources: {ap: 4}}}}

- name: R15 a late arrival rolls, and acts from the next Round
  start: *melee
  steps:
    - gm: [{add_creature: {encounter: {id: late, zone_id: "0,1", razor: {}}}}]
      dice: {d20: [13]}
      expect: {late: {initiative: 15, resources: {ap: 0}}}
      view: {order: [ann, late, foe]}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "3,0"}, dice: {d20: [5, 10]}, no_events: [{reacted: {actor_id: late}}]}
    - {<<: *ann-passes, view: {current_actor_id: foe}}
    - *foe-passes
    - {<<: *ann-passes, view: {current_actor_id: late, budget: {action_points: 4}}}

- name: R15 a side fights on while a member is conscious, and then Death Rolls are played out
  start: {<<: *duel, encounter: [{<<: *foe, hp: 1}]}
  steps:
    - {gm: [{damage: {target_id: foe, amount: 1}}], view: {ended: false}}
    - gm: [{damage: {target_id: foe, amount: 1}}]
      dice: {d20: [10, 11, 10, 10]}
      expect: {foe: {dead: true}}
      view: {outcome: {ended_reason: victory}}

- name: R15 Death Rolls are played out when the GM ends the fight
  start: {<<: *duel, party: [*ann, {<<: *pal, hp: 0, conditions: [unconscious]}]}
  steps:
    - {end: true, dice: {d20: [11, 11, 11]}, party: {pal: {hp: 0, stable: true}}}

- name: R20 a Turn is persistent damage oldest first, actions, radiation, the Consciousness Check, and then expiry
  start:
    <<: *duel
    party: [{<<: *ann, initiative: 1, hp: 4}]
    active_effects:
      - {effect_id: acid, target_id: ann, dice: 1d6}
      - {effect_id: burning, target_id: ann}
      - {effect_id: confused, target_id: ann, rounds_left: 2}
      - {effect_id: radiation-source, target_id: ann}
  steps:
    - {<<: *foe-passes, dice: {d6: [1], d4: [1]}}
    - *ann-passes
    - {<<: *foe-passes, dice: {d20: [15], d6: [1], d4: [1]}, events: [{damaged: {cause_id: acid}}, {damaged: {cause_id: burning, hp_after: 0}}]}
    - <<: *ann-passes
      dice: {d20: [13, 10]}
      events:
        - {save_rolled: {reason: radiation, roll: {total: 12}, success: true}}
        - {check_rolled: {reason: consciousness, success: true}}
        - {effect_ended: {effect_id: confused}}
        - {type: turn_ended}

- name: R20 persistent damage comes before the Death Roll, one who cannot act has a Turn, and the dead have none
  start:
    <<: *duel
    party: [*ann, {<<: *pal, initiative: 15, hp: 0, conditions: [unconscious]}]
    active_effects: [{effect_id: burning, target_id: pal}]
  steps:
    - <<: *ann-passes
      dice: {d4: [1], d20: [5]}
      events: [{turn_started: {actor_id: pal}}, {type: damaged}, {death_save_rolled: {death_saves: {failures: 2}}}, {turn_ended: {actor_id: pal}}]
    - *foe-passes
    - {<<: *ann-passes, dice: {d4: [1]}, expect: {pal: {dead: true}}}
    - *foe-passes
    - {<<: *ann-passes, no_events: [{turn_started: {actor_id: pal}}]}
