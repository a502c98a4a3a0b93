# R22 and R24 to R26, with their orders and prompts.

- name: R22 with no pick, Will counts as 2 more than it is
  defs:
    # Every modifier is 0, so a total is its die and whatever the scenario adds.
    - &plain {abilities: &sevens {str: 7, agi: 7, end: 7, cog: 7, int: 7, cha: 7}, hp_max: 40}
    - &ann {id: ann, initiative: 20, razor: *plain, orders: &reflex {reactions: [{reaction_id: defense, option: reflex}]}}
    - &foe {id: foe, initiative: 10, razor: *plain, orders: *reflex}
    - &attack {intent_type: attack, target_id: foe}
    - &miss {actor_id: ann, intent: *attack, dice: {d20: [5, 15]}}
    - &field {width: 5, height: 3}
    - &west {<<: *ann, zone_id: "1,1"}
    - &east {<<: *foe, zone_id: "2,1"}
    - &fortitude {reaction_id: defense, option: fortitude}
    - &swordsman {<<: *foe, razor: {<<: *plain, equipment: [arming-sword]}, orders: &always {reactions: [*fortitude, {reaction_id: counter, mode: always}]}}
  start: {ruleset: razor, party: [*ann], encounter: [{id: foe, initiative: 10, razor: {abilities: {<<: *sevens, str: 8, agi: 8}}}]}
  steps: [{<<: *miss, events: [{attack_rolled: {defense: will, roll: {total: 3}}}]}]

- name: R22 a tie goes to Reflex, then Fortitude, and modifiers count
  start: {ruleset: razor, party: [*ann], encounter: [{id: foe, initiative: 10, razor: {abilities: {<<: *sevens, str: 11, agi: 11}}}]}
  steps:
    - {<<: *miss, events: &byReflex [{attack_rolled: {defense: reflex}}]}
    - {gm: [{add_effect: {effect_id: mild-shock, target_id: foe}}]}
    - {<<: *miss, events: [{attack_rolled: {defense: fortitude}}]}
    - {rewind: 0}
    - {gm: [{add_effect: {effect_id: mild-shock, target_id: foe}}, {add_effect: {effect_id: partial-cover, target_id: foe}}]}
    - {<<: *miss, events: *byReflex}

- name: R22 the prompt comes before both dice, and to decline is to make no pick
  start: {ruleset: razor, party: [*ann], encounter: [{<<: *foe, orders: {reactions: [{reaction_id: defense, mode: ask, option: fortitude}]}}]}
  steps:
    - &asked
      actor_id: ann
      intent: *attack
      view: {prompt: {actor_id: foe, trigger: attacked, subject_id: ann, default_option_id: fortitude, options: [{id: fortitude}, {id: reflex}, {id: will}, {id: decline}]}}
    - {actor_id: ann, answer: reflex, refused: true}
    - {actor_id: foe, answer: parry, refused: true}
    - {actor_id: foe, answer: reflex, dice: &lost {d20: [5, 15]}, events: *byReflex}
    - *asked
    - {actor_id: foe, answer: decline, dice: *lost, events: [{attack_rolled: {defense: will}}], expect: {ann: {resources: {ap: 0}}, foe: {resources: {ap: 4}}}}
    - {rewind: 0}
    - *asked
    - {actor_id: foe, answer: "", dice: *lost, events: [{attack_rolled: {defense: fortitude}}]}

- name: R22 an order that means nothing is refused
  start: {ruleset: razor, party: [*ann], encounter: [*swordsman]}
  steps:
    - {actor_id: foe, orders: {reactions: [{reaction_id: shield}]}, refused: unknown_content}
    - {actor_id: foe, orders: {reactions: [{reaction_id: defense, option: away}]}, refused: invalid_field}
    - {actor_id: foe, orders: {reactions: [{reaction_id: counter, option: will}]}, refused: invalid_field}
    - {actor_id: foe, orders: {reactions: [{reaction_id: counter, weapon_id: slug-pistol}]}, refused: unknown_weapon}
    - {actor_id: foe, orders: {reactions: [{reaction_id: defense, weapon_id: arming-sword}]}, refused: unknown_weapon}

- name: R24 a step goes into any free square, costs nothing and provokes nothing
  start:
    ruleset: razor
    grid_scene: {<<: *field, blocked_cells: ["1,0:3,0", "1,2:2,2"], difficult_cells: ["3,1"]}
    party: [*west]
    encounter: [{<<: *east, orders: &askStep {reactions: [&nimble {reaction_id: defense, option: reflex}, {reaction_id: reflex-step, mode: ask}]}}, {<<: *foe, id: pal, zone_id: "3,2"}]
  steps:
    - {<<: *miss, view: {prompt: {trigger: defended, default_option_id: decline, options: [{zone_id: "3,1"}, {id: decline}]}}}
    - {actor_id: foe, answer: decline, expect: {foe: {zone_id: "2,1"}}}
    - *miss
    - {actor_id: foe, answer: "reflex-step:3,1"}
  expect: {foe: {zone_id: "3,1", reaction_used: false, resources: {ap: 4}}}

- name: R24 orders step away or toward, and with none there is no step
  start: {ruleset: razor, grid_scene: {width: 6, height: 1}, party: [{<<: *ann, zone_id: "0,0", razor: {<<: *plain, equipment: [slug-pistol]}}], encounter: [{<<: *foe, zone_id: "4,0"}]}
  steps:
    - {<<: *miss, expect: {foe: {zone_id: "4,0"}}}
    - {actor_id: foe, orders: {reactions: [*nimble, {reaction_id: reflex-step, option: toward}]}}
    - {<<: *miss, expect: {foe: {zone_id: "3,0"}}}
    - {rewind: 0}
    - {actor_id: foe, orders: {reactions: [*nimble, {reaction_id: reflex-step}]}}
    - {<<: *miss, expect: {foe: {zone_id: "5,0"}}}
    - {<<: *miss, expect: {foe: {zone_id: "5,0"}}}
    - {rewind: 0}
    - {actor_id: foe, orders: {reactions: [*nimble, {reaction_id: reflex-step, mode: ask, option: toward}]}}
    - {<<: *miss, view: {prompt: {default_option_id: "reflex-step:3,0"}}}

- name: R24 there is no step when Prone, at Speed 0 or unable to act, or after a hit
  start: {ruleset: razor, grid_scene: *field, party: [*west], encounter: [{<<: *east, orders: *askStep}]}
  steps:
    - {gm: [{add_condition: {target_id: foe, condition: prone}}]}
    - *miss
    - {rewind: 0}
    - {gm: [{add_condition: {target_id: foe, condition: grappled, source_id: ann}}]}
    - *miss
    - {rewind: 0}
    - {gm: [{add_creature: {encounter: {<<: *foe, id: late, zone_id: "0,1", orders: *askStep}}}]}
    - {<<: *miss, intent: {intent_type: attack, target_id: late}}
    - {<<: *miss, dice: {d20: [11, 10], d4: [1]}}
  no_events: [{type: prompt_opened}]

- name: R25 Will lowers the attack win or lose, overflow included, and a win gives nothing more
  start: {ruleset: razor, grid_scene: *field, party: [*west], encounter: [{<<: *east, orders: {reactions: [{reaction_id: defense, option: will}, {reaction_id: reflex-step}, {reaction_id: counter, mode: always}]}}]}
  steps:
    - {<<: *miss, dice: {d20: [11, 10]}, events: [{attack_rolled: {hit: false, tied: false, roll: {total: 9}}}]}
    - {<<: *miss, dice: {d20: [15, 10], d4: [1]}, expect: {foe: {hp: 36}}}
  no_events: [{type: reacted}]

- name: R26 a counter is declined with no order, and by default when asked
  start: {ruleset: razor, party: [*ann], encounter: [{<<: *swordsman, orders: {reactions: [*fortitude]}}]}
  steps:
    - {<<: *miss, no_events: [{type: reacted}]}
    - {actor_id: foe, orders: {reactions: [*fortitude, {reaction_id: counter, mode: ask}]}}
    - {<<: *miss, view: {prompt: {trigger: defended, default_option_id: decline, options: [{weapon_id: arming-sword}, {weapon_id: physical-strike}, {id: decline}]}}}
    - {actor_id: foe, answer: ""}
  expect: {foe: {hp: 40}}

- name: R26 the half has no overflow, injury or rider, and the counter costs no AP
  start:
    ruleset: razor
    party: [{<<: *ann, razor: {<<: *plain, abilities: {agi: 19, cog: 7}, own_weapons: [{id: fang, damage: [{dice: 1d10, type: piercing}], properties: [injury], rider: {effect_id: poisoned}}]}}]
    encounter: [*swordsman]
  steps:
    - {gm: [{set_resource: {target_id: foe, resource_id: ap, value: 0}}]}
    - {<<: *miss, dice: {d20: [19, 20, 12, 5], d10: [7], d8: [4]}}
  expect: {foe: {hp: 37, conditions: [], resources: {ap: 0}}, ann: {hp: 34}}

- name: R26 a counter cannot be countered, and takes the weapon that is ordered
  start: {ruleset: razor, party: [{<<: *ann, orders: *always}], encounter: [{<<: *swordsman, orders: {reactions: [*fortitude, {reaction_id: counter, weapon_id: physical-strike}]}}]}
  steps: [{<<: *miss, dice: {d20: [5, 15, 5, 15], d4: [1]}}]
  events: [{damaged: {amount: 0}}, {attack_rolled: {actor_id: foe, weapon_id: physical-strike, hit: false}}]
  no_events: [{reacted: {actor_id: ann}}]

- name: R26 armed orders accept only what cannot fell, and one who falls does not strike
  start: {ruleset: razor, party: [*ann], encounter: [{<<: *swordsman, hp: 3, orders: {reactions: [*fortitude, {reaction_id: counter}]}}]}
  steps:
    - {<<: *miss, dice: {d20: [5, 15, 5, 15], d4: [2]}, expect: {foe: {hp: 2}}}
    - {<<: *miss, no_events: [{type: reacted}]}
    - {rewind: 1}
    - {actor_id: foe, orders: *always}
    - {<<: *miss, dice: {d20: [5, 15], d4: [4]}, expect: {foe: {hp: 0, conditions: [bleeding-to-death, prone]}}}

- name: R26 there is no counter to a tie, beyond 1 m, with no Reactions, or on a charmer
  start: {ruleset: razor, grid_scene: *field, party: [{<<: *west, razor: {<<: *plain, equipment: [slug-pistol]}}], encounter: [{<<: *swordsman, zone_id: "3,1"}]}
  steps:
    - *miss
    - {rewind: 0}
    - {gm: [&near {move: {target_id: foe, zone_id: "2,1"}}]}
    - {<<: *miss, dice: {d20: [12, 10]}, events: [{attack_rolled: {tied: true}}]}
    - {gm: [{add_condition: {target_id: foe, condition: restrained}}]}
    - *miss
    - {rewind: 0}
    - {gm: [*near, {add_condition: {target_id: foe, condition: charmed, source_id: ann}}]}
    - *miss
  no_events: [{type: reacted}]

- name: R19 R26 an Opportunity Attack can be countered, and the move goes on
  start: {ruleset: razor, grid_scene: *field, party: [*west], encounter: [{<<: *swordsman, zone_id: "2,1", initiative: 30}]}
  steps: [{actor_id: foe, intent: &leave {intent_type: move, target_zone_id: "4,1"}, dice: {d20: [5, 15, 11, 10], d4: [4], d8: [3]}}]
  expect: {foe: {hp: 38, zone_id: "4,1"}, ann: {hp: 36, resources: {ap: 3}}}

- name: R19 one who is knocked out by an Opportunity Attack provokes no more
  start:
    ruleset: razor
    grid_scene: *field
    party: [*west, {<<: *ann, id: bob, zone_id: "1,0"}]
    encounter: [{<<: *east, initiative: 30, razor: {<<: *plain, hp_max: 5}}, {<<: *foe, id: pal, zone_id: "4,0"}]
  steps: [{actor_id: foe, intent: *leave, dice: {d20: [11, 10], d4: [4]}}]
  expect: {foe: {zone_id: "2,1", death_saves: {failures: 0}}, bob: {resources: {ap: 4}}}
