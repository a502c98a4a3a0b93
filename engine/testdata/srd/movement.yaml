- name: a diagonal costs 5 feet, and movement may be split
  start: &field
    grid_scene: {width: 10, height: 10}
    party: [{id: ann, zone_id: "0,0", initiative: 20}]
    encounter: [{id: foe, template: bandit, zone_id: "9,9", initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "7,7"}, refused: not_enough_movement}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "2,2"}, events: [{moved: {from_zone_id: "0,0", path: ["1,1", "2,2"], cost: 10}}]}
    - {actor_id: ann, intent: {intent_type: move, path: ["3,3", "4,4", "5,5", "6,6"]}, view: {budget: {movement: 0}}}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "6,7"}, refused: not_enough_movement}
  expect: {ann: {zone_id: "6,6"}}

- name: moves that are refused
  start: *field
  steps:
    - {actor_id: ann, intent: {intent_type: move}, refused: missing_field}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "10,0"}, refused: invalid_field}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "-1,0"}, refused: invalid_field}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "a1"}, refused: invalid_field}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "0,0"}, refused: invalid_field}
    - {actor_id: ann, intent: {intent_type: move, path: ["1,0", "3,0"]}, refused: invalid_field}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "9,9"}, refused: cell_occupied}
  expect: {ann: {zone_id: "0,0"}}
  view: {budget: {movement: 30}}

- name: an ally's square may be crossed but not kept; an able enemy's not even crossed
  start:
    grid_scene: {width: 8, height: 1}
    party: [{id: ann, zone_id: "0,0", initiative: 20}, {id: bob, zone_id: "1,0", initiative: 15}]
    encounter: [{id: foe, template: bandit, zone_id: "4,0", initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,0"}, refused: cell_occupied}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "5,0"}, refused: no_path}
    - {actor_id: ann, intent: {intent_type: move, path: ["1,0", "2,0", "3,0", "4,0", "5,0"]}, refused: cell_occupied}
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "2,0"}, events: [{moved: {cost: 10}}]}

- name: an Incapacitated enemy is Difficult Terrain, and a corpse is nothing
  start:
    grid_scene: {width: 9, height: 1}
    party: [{id: ann, zone_id: "0,0", initiative: 20}]
    encounter:
      - {id: sleeper, template: bandit, zone_id: "1,0", initiative: 10, conditions: [unconscious]}
      - {id: corpse, template: bandit, zone_id: "2,0", initiative: 9, hp: 0}
      - {id: foe, template: bandit, zone_id: "8,0", initiative: 8}
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "2,0"}, events: [{moved: {cost: 15}}]}

- name: a Large creature needs all four squares
  start:
    grid_scene: {width: 6, height: 4}
    party: [{id: ann, zone_id: "4,1", initiative: 5}]
    encounter: [{id: ogre, template: ogre, zone_id: "0,0", initiative: 10}]
  steps:
    - {actor_id: ogre, intent: {intent_type: move, target_zone_id: "3,0"}, refused: cell_occupied}
    - {actor_id: ogre, intent: {intent_type: move, target_zone_id: "0,3"}, refused: invalid_field}
    - {actor_id: ogre, intent: {intent_type: move, target_zone_id: "2,0"}, view: {budget: {movement: 30}}}
  expect: {ogre: {squares: 2}}

- name: with no scene there is nowhere to move to
  start:
    party: [{id: ann, initiative: 20}]
    encounter: [{id: foe, template: bandit, initiative: 10}]
  steps:
    - {actor_id: ann, intent: {intent_type: move, target_zone_id: "1,1"}, refused: not_allowed}
