- name: C26a an ally's square costs 5 feet, and the move may not end there
  start:
    grid_scene: &corridor {width: 9, height: 1}
    party: [&ann {id: ann, zone_id: "0,0", initiative: 20}, {id: bob, zone_id: "1,0", initiative: 15}]
    encounter: [&far {id: far, template: bandit, zone_id: "8,0", initiative: 1}]
  steps:
    - &stop {actor_id: ann, intent: {intent_type: move, path: ["1,0"]}, refused: cell_occupied}
    - &cheap {actor_id: ann, intent: {intent_type: move, path: ["1,0", "2,0"]}, events: [{moved: {cost: 10}}], view: {budget: {movement: 20}}}

- name: C26b an Incapacitated enemy's square costs 10 feet, and the move may not end there
  start:
    grid_scene: *corridor
    party: [*ann]
    encounter: [{id: foe, template: bandit, zone_id: "1,0", initiative: 10, conditions: [incapacitated]}, *far]
  steps:
    - *stop
    - {actor_id: ann, intent: {intent_type: move, path: ["1,0", "2,0"]}, events: [{moved: {cost: 15}}]}

- name: C26c an alert enemy's square cannot be entered
  start:
    grid_scene: *corridor
    party: [*ann]
    encounter: [{id: foe, template: bandit, zone_id: "1,0", initiative: 10}]
  steps:
    - *stop
    - {actor_id: ann, intent: {intent_type: move, path: ["1,0", "2,0"]}, refused: cell_occupied}

- name: C26d a Tiny enemy's square costs 5 feet, and the move may not end there
  start:
    grid_scene: *corridor
    party: [*ann]
    encounter: [{id: foe, srd: {size: tiny}, zone_id: "1,0", initiative: 10}]
  steps: [*stop, *cheap]

- name: C27a six diagonals cost 30 feet
  start:
    grid_scene: {width: 10, height: 10}
    party: [*ann]
    encounter: [*far]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "7,7"}, refused: not_enough_movement}
    - {actor_id: ann, intent: {intent_type: move, path: ["1,1", "2,2", "3,3", "4,4", "5,5", "6,6"]}, view: {budget: {movement: 0}}}
  expect: {ann: {zone_id: "6,6"}}

- name: C27b Difficult Terrain for two reasons costs 10 feet a square
  start:
    grid_scene: {width: 10, height: 10, difficult_cells: ["0,0:9,9"]}
    party: [{id: ann, zone_id: "0,0", initiative: 20, srd: {condition_immunities: [restrained]}}]
    encounter: [*far]
    active_effects: [{effect_id: web, source_id: far, dc: 1, area: {origin_zone_id: "2,2"}}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, path: ["1,1", "2,2", "3,3", "4,4"]}, refused: not_enough_movement}
    - {actor_id: ann, intent: {intent_type: move, path: ["1,1", "2,2", "3,3"]}, dice: {d20: [20]}, view: {budget: {movement: 0}}}
  expect: {ann: {zone_id: "3,3"}}

- name: C27c a diagonal may not cut a wall's corner
  start:
    grid_scene: {width: 10, height: 10, blocked_cells: ["1,0"]}
    party: [*ann]
    encounter: [*far]
  steps:
    - {actor_id: ann, intent: {intent_type: move, path: ["1,1"]}, refused: no_path}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,1"}, events: [{moved: {path: ["0,1", "1,1"], cost: 10}}]}

# The case's squares, three columns to the right.
- name: C29 an Emanation runs from the edge of a Large creature's space, and leaves it out
  start:
    grid_scene: {width: 10, height: 2}
    party: [{id: giant, zone_id: "3,0", initiative: 20, srd: {size: large, spells: [spirit-guardians], spell_slots: [0, 0, 1], spell_save_dc: 15}}]
    encounter:
      - {id: east, template: bandit, zone_id: "7,0", initiative: 10}
      - {id: west, template: bandit, zone_id: "0,0", initiative: 9}
      - {id: beyond, template: bandit, zone_id: "8,0", initiative: 8}
  steps:
    - actor_id: giant
      intent: {intent_type: cast_spell, spell_id: spirit-guardians}
      preview: {targets: [{target_id: east}, {target_id: west}]}
    - actor_id: giant
      intent: {intent_type: cast_spell, spell_id: spirit-guardians}
      dice: {d20: [1, 1], d8: [1, 1, 1, 1, 1, 1]}
  expect: {east: {hp: 8, speed: 15}, west: {hp: 8, speed: 15}, beyond: {hp: 11, speed: 30}, giant: {speed: 30}}
