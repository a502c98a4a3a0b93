- name: a character at 0 HP falls Unconscious and Prone
  start: &hurt
    party: [{id: ann, initiative: 10, hp: 7, srd: {hp_max: 12}}, {id: bob, initiative: 15}]
    encounter: [{id: ogre, template: ogre, initiative: 20}]
  steps:
    - {actor_id: ogre, intent: &club {intent_type: attack, weapon_id: greatclub, target_id: ann}, dice: {d20: [15], d8: [7, 7]}}
  expect: {ann: {hp: 0, dead: false, health: down, conditions: [prone, unconscious], death_saves: {successes: 0, failures: 0}}}

- name: damage left over that equals the maximum kills
  start: *hurt
  steps:
    - {actor_id: ogre, intent: *club, dice: {d20: [15], d8: [7, 8]}, events: [{died: {target_id: ann, killer_id: ogre, reason: massive_damage}}]}
  expect: {ann: {hp: 0, dead: true, conditions: [], death_saves: null}}

- name: three successes make a creature stable, and it rolls no more
  start: &dying
    party: [{id: ann, initiative: 10, hp: 0, srd: {hp_max: 20}}, {id: bob, initiative: 20}]
    encounter: [{id: foe, template: bandit, initiative: 15}]
  steps:
    - &bob {actor_id: bob, intent: {intent_type: pass}}
    - {actor_id: foe, intent: &pass {intent_type: pass}, dice: {d20: [10]}, view: {current_actor_id: bob, round: 2}}
    - *bob
    - {actor_id: foe, intent: *pass, dice: {d20: [9]}, expect: {ann: {death_saves: {successes: 1, failures: 1}}}}
    - *bob
    - {actor_id: foe, intent: *pass, dice: {d20: [15]}}
    - *bob
    - {actor_id: foe, intent: *pass, dice: {d20: [12]}}
    - *bob
    - {actor_id: foe, intent: *pass, expect: {ann: {hp: 0, conditions: [prone, unconscious], death_saves: {stable: true, successes: 0, failures: 0}}}}
    - *bob
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: scimitar, target_id: ann}, dice: {d20: [2, 15], d6: [1, 1]}}
  expect: {ann: {death_saves: {stable: false, failures: 2}}}

- name: a 1 is two failures, and the third kills
  start: *dying
  steps:
    - *bob
    - {actor_id: foe, intent: *pass, dice: {d20: [4]}}
    - *bob
    - {actor_id: foe, intent: *pass, dice: {d20: [7]}}
    - *bob
    - {actor_id: foe, intent: *pass, dice: {d20: [1]}, events: [{died: {target_id: ann, reason: death_saves}}]}
    - *bob
    - {actor_id: foe, intent: *pass, no_events: [{turn_started: {actor_id: ann}}]}
  expect: {ann: {dead: true}}

- name: a 20 brings 1 HP, and the turn goes on
  start: *dying
  steps:
    - *bob
    - {actor_id: foe, intent: *pass, dice: {d20: [20]}}
  expect: {ann: {hp: 1, conditions: [prone], death_saves: null}}
  view: {current_actor_id: ann, budget: {actions: 1, movement: 30}}

- name: from afar, Unconscious and Prone cancel, and a hit is one failure
  start:
    grid_scene: {width: 10, height: 10}
    party: [{id: ann, zone_id: "0,0", initiative: 10, hp: 0, srd: {hp_max: 20}}, {id: bob, zone_id: "9,9", initiative: 15}]
    encounter: [{id: foe, template: bandit, zone_id: "4,0", initiative: 20}]
  steps:
    - {actor_id: foe, intent: {intent_type: attack, weapon_id: light-crossbow, target_id: ann}, dice: {d20: [12], d8: [3]}}
  expect: {ann: {death_saves: {failures: 1}}}

- name: at 0 HP, damage that equals the maximum kills
  start:
    party: [{id: ann, initiative: 10, hp: 0, srd: {hp_max: 10, ac: 16}}, {id: bob, initiative: 15}]
    encounter: [{id: goblin, template: goblin-warrior, initiative: 20}]
  steps:
    - {actor_id: goblin, intent: {intent_type: attack, weapon_id: scimitar, target_id: ann}, dice: {d20: [3, 14], d6: [2, 3], d4: [1, 2]}}
  expect: {ann: {dead: true}}

- name: the Speed of the dead is told before a Death Burst, whose save may open a prompt
  start:
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {hp_max: 30}}]
    encounter: [{id: foe, zone_id: "1,0", template: magmin, initiative: 10, hp: 1, conditions: [restrained]}, {id: other, zone_id: "19,0", template: bandit, initiative: 5}]
    grid_scene: {width: 20, height: 1}
  steps:
    - gm: [{damage: {target_id: foe, amount: "5"}}]
      dice: {d20: [20], d6: [1, 1]}
      events: [{type: died}, {stats_changed: {target_id: foe, speed: 30}}, {save_rolled: {actor_id: ann}}]
