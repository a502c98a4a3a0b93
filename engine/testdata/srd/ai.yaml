- name: it closes with the nearest enemy, attacks, and ends its turn
  start:
    grid_scene: {width: 20, height: 3}
    party: [{id: near, zone_id: "6,1", initiative: 5, srd: {hp_max: 20}}, {id: far, zone_id: "12,1", initiative: 4}]
    encounter: [{id: wolf, template: wolf, zone_id: "0,1", initiative: 20}]
  steps:
    - {advance: true, actor_id: near, refused: not_your_turn}
    - {advance: true, dice: {d20: [2]}, events: [{moved: {cost: 25}}, {attack_rolled: {target_id: near, weapon_id: bite}}]}
  view: {current_actor_id: near}

- name: with a bow as good as its sword, it shoots from where it stands
  start:
    grid_scene: {width: 20, height: 3}
    party: [{id: ann, zone_id: "5,1", initiative: 5}]
    encounter: [{id: bones, template: skeleton, zone_id: "0,1", initiative: 20}]
  steps:
    - {advance: true, dice: {d20: [2]}, events: [{attack_rolled: {weapon_id: shortbow}}], no_events: [{type: moved}]}

- name: it stands up first, and spares the dying
  start:
    party: [{id: dying, initiative: 1, hp: 0}, {id: ann, initiative: 5}]
    encounter: [{id: foe, template: bandit, initiative: 20, conditions: [prone]}]
  steps:
    - {advance: true, dice: {d20: [2]}, events: [{condition_removed: {condition: prone}}, {attack_rolled: {target_id: ann, weapon_id: scimitar}}]}

- name: with nobody in reach, it dashes
  start:
    grid_scene: {width: 30, height: 1}
    party: [{id: ann, zone_id: "29,0", initiative: 5}]
    encounter: [{id: wolf, template: wolf, zone_id: "0,0", initiative: 20}]
  steps: [{advance: true}]
  expect: {wolf: {zone_id: "16,0"}}

- name: it walks to a closed door, opens it, and goes through
  start:
    grid_scene: {width: 7, height: 1, doors: [{id: gate, from: "4,0", to: "4,1"}]}
    party: [{id: ann, zone_id: "6,0", initiative: 5}]
    encounter: [{id: wolf, template: wolf, zone_id: "0,0", initiative: 20}]
  steps:
    - {advance: true, dice: {d20: [2]}, events: [{door_changed: {open: true}}, {attack_rolled: {target_id: ann}}]}

- name: it makes every attack of its Multiattack
  start:
    party: [{id: ann, initiative: 5}]
    encounter: [{id: ghoul, template: ghoul, initiative: 20}]
  steps:
    - {advance: true, dice: {d20: [2, 3]}, events: [{attack_rolled: {weapon_id: bite}}, {attack_rolled: {weapon_id: bite}}]}

- name: it searches for a hidden enemy, and does not attack one
  start:
    grid_scene: {width: 7, height: 1}
    party: [{id: ann, zone_id: "1,0", initiative: 5}]
    encounter: [{id: foe, template: bandit, zone_id: "0,0", initiative: 20}]
    active_effects: [{effect_id: hidden, target_id: ann, dc: 20}]
  steps:
    - {advance: true, dice: {d20: [2]}, events: [{check_rolled: {skill: perception}}], no_events: [{type: attack_rolled}]}

- name: it stops hiding to search, so that two hiders meet
  start:
    grid_scene: {width: 7, height: 1, light: dark}
    party: [{id: ann, zone_id: "6,0", initiative: 5}]
    encounter: [{id: foe, template: bandit, zone_id: "0,0", initiative: 20}]
    active_effects: [{effect_id: hidden, target_id: ann, dc: 30}, {effect_id: hidden, target_id: foe, dc: 30}]
  steps: [{advance: true, dice: {d20: [20, 20]}}]
  expect: {foe: {hidden: false}, ann: {hidden: true}}
